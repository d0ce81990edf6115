//! A mix of ingredients, and the recipe that it amounts to.

use super::{Ingredient, Kind, Taste};
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    pub id: String,
    pub name: String,
    /// For when "iced" before the name would be nonsense.
    #[serde(default)]
    pub(crate) iced_name: Option<String>,
    /// Ingredients or families.
    pub of: Vec<String>,
}

impl Recipe {
    /// A family means its first ingredient in `stock`. The error is a name that none answers to.
    pub(crate) fn parts_from<'a>(
        &self,
        stock: &[&'a Ingredient],
    ) -> Result<Vec<&'a Ingredient>, &String> {
        let first = |name: &String| stock.iter().copied().find(|it| it.answers_to(name));
        self.of.iter().map(|name| first(name).ok_or(name)).collect()
    }

    pub(super) fn calls_for(&self, ingredient: &Ingredient) -> bool {
        self.of.iter().any(|name| ingredient.answers_to(name))
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Drink<'a> {
    pub(super) recipes: &'a [Recipe],
    pub(super) parts: Vec<&'a Ingredient>,
}

impl<'a> Drink<'a> {
    /// Where a kind has no more room, the newcomer replaces the oldest.
    pub(crate) fn mix(recipes: &'a [Recipe], added: impl Iterator<Item = &'a Ingredient>) -> Self {
        let mut drink = Self { recipes, parts: Vec::new() };
        for ingredient in added {
            drink.parts.retain(|it| it.id != ingredient.id);
            if !drink.has_room_for(ingredient)
                && let Some(oldest) = drink.parts.iter().position(|it| it.kind == ingredient.kind)
            {
                drink.parts.remove(oldest);
            }
            drink.parts.push(ingredient);
        }
        // Foam goes when its milk does, and a drawing with the foam.
        while let Some(place) = drink.parts.iter().position(|it| !drink.supports(it)) {
            drink.parts.remove(place);
        }
        drink
    }

    /// The cup's layers, from the first poured.
    pub fn parts(&self) -> &[&'a Ingredient] {
        &self.parts
    }

    pub fn taste(&self) -> Taste {
        Taste::of(&self.parts)
    }

    /// The longest recipe that it follows.
    pub fn recipe(&self) -> Option<&'a Recipe> {
        self.recipes.iter().rev().filter(|it| self.follows(it)).max_by_key(|it| it.of.len())
    }

    pub fn ids(&self) -> Vec<String> {
        self.parts.iter().map(|it| it.id.clone()).collect()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.parts.iter().any(|it| it.answers_to(name))
    }

    /// Whether it holds what an ingredient needs, such as milk to foam.
    pub fn supports(&self, ingredient: &Ingredient) -> bool {
        ingredient.needs.as_ref().is_none_or(|name| self.has(name))
    }

    /// Flavours and toppings leave a recipe what it was, but an espresso with milk is no espresso.
    pub(super) fn follows(&self, recipe: &Recipe) -> bool {
        recipe.of.iter().all(|name| self.has(name))
            && self.part(Kind::Liquid).is_none_or(|liquid| recipe.calls_for(liquid))
    }

    pub(super) fn part(&self, kind: Kind) -> Option<&'a Ingredient> {
        self.parts.iter().copied().find(|it| it.kind == kind)
    }

    pub(super) fn has_room_for(&self, ingredient: &Ingredient) -> bool {
        self.parts.iter().filter(|it| it.kind == ingredient.kind).count() < ingredient.kind.room()
    }
}
