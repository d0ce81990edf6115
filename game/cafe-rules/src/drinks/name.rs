//! What to call any mix.

use super::{Drink, Ingredient, Kind};

impl Drink<'_> {
    /// As a menu would put it: "strong iced vanilla oat latte with cinnamon".
    pub fn name(&self) -> String {
        if self.parts.is_empty() {
            return "empty cup".into();
        }
        let recipe = self.recipe();
        let is_extra = |it: &&Ingredient| !recipe.is_some_and(|recipe| recipe.calls_for(it));
        let extras = |kind| self.parts.iter().copied().filter(move |it| it.kind == kind);
        let extras = |kind| extras(kind).filter(is_extra);
        let (temperature, noun) = self.temperature_and_noun();

        let mut before: Vec<String> = extras(Kind::Strength).map(|it| it.name.clone()).collect();
        let mut after = Vec::new();
        before.extend(temperature);
        let flavours: Vec<_> =
            extras(Kind::Flavour).filter_map(|it| it.adjective.clone()).collect();
        before.extend(list(&flavours));
        if let Some(liquid) = self.part(Kind::Liquid).filter(|_| self.part(Kind::Base).is_some()) {
            if is_extra(&liquid) || extras(Kind::Texture).next().is_some() {
                after.extend(self.liquid_name());
            } else {
                before.extend(liquid.adjective.clone());
            }
        }
        let plain_flavours = extras(Kind::Flavour).filter(|it| it.adjective.is_none());
        let on_top = extras(Kind::Topping).chain(extras(Kind::Drawing));
        after.extend(plain_flavours.chain(on_top).map(|it| it.name.clone()));

        before.push(noun);
        before.extend(list(&after).map(|extras| format!("with {extras}")));
        before.join(" ")
    }

    /// The fullest name that has no more letters than this, or else the shortest.
    pub fn name_within(&self, letters: usize) -> String {
        let name = self.name();
        let without_extras = name.split(" with ").next().unwrap_or_default();
        let fitting = [&*name, without_extras].into_iter().find(|it| it.chars().count() <= letters);
        fitting.map_or_else(|| self.short_name(), String::from)
    }

    /// As a visitor would remember it: "iced latte".
    pub(crate) fn short_name(&self) -> String {
        match self.temperature_and_noun() {
            (Some(temperature), noun) => format!("{temperature} {noun}"),
            (None, noun) => noun,
        }
    }

    fn temperature_and_noun(&self) -> (Option<String>, String) {
        let temperature = self.part(Kind::Temperature).map(|it| it.name.clone());
        if let Some(recipe) = self.recipe() {
            return match &recipe.iced_name {
                Some(name) if temperature.is_some() => (None, name.clone()),
                _ => (temperature, recipe.name.clone()),
            };
        }
        let base = self.part(Kind::Base).map(|it| it.name.clone());
        (temperature, base.or_else(|| self.liquid_name()).unwrap_or_else(|| "water".into()))
    }

    fn liquid_name(&self) -> Option<String> {
        let liquid = &self.part(Kind::Liquid)?.name;
        Some(self.part(Kind::Texture).map_or(liquid.clone(), |it| format!("{} {liquid}", it.name)))
    }
}

/// "a, b and c"
fn list(items: &[String]) -> Option<String> {
    let (last, rest) = items.split_last()?;
    Some(if rest.is_empty() { last.clone() } else { format!("{} and {last}", rest.join(", ")) })
}
