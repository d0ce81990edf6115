//! What there are forms for, and where the entries of each are kept.

use super::{
    document::Document,
    syntax::Route,
    table::{Format, Table},
};
use matchy_cafe_rules::{Day, Ingredient, Recipe};
use matchy_cat::content::{DAYS, GENERATORS, HELPERS, IngredientLooks, LEVELS, PROGRESSION};
use matchy_rules::{DayTable, Generator, HelperTable, Level, Progression};
use strum_macros::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray)]
#[strum(serialize_all = "title_case")]
#[non_exhaustive]
pub enum Subject {
    Generators,
    UnlockOrder,
    StarLevels,
    LevelDays,
    Helpers,
    Ingredients,
    Recipes,
    #[strum(serialize = "Café Days")]
    CafeDays,
}

pub const CAFE_DAYS: &str = "data/cafe/days.ron";
pub const INGREDIENTS: &str = "data/cafe/ingredients.ron";
pub const RECIPES: &str = "data/cafe/recipes.ron";

/// One thing of a subject. It may have a part in each of the subject's tables.
#[derive(Clone)]
pub struct Entry {
    pub label: String,
    pub id: Option<String>,
    /// By the order of the tables.
    pub parts: Vec<Route>,
}

impl Subject {
    /// An older project may lack any but the first.
    pub(super) fn formats(self) -> Vec<Format> {
        match self {
            Self::Generators => vec![Format::of::<Vec<Generator>>(GENERATORS)],
            Self::UnlockOrder => vec![Format::of::<Progression>(PROGRESSION)],
            Self::StarLevels | Self::LevelDays => {
                vec![Format::of::<Vec<Level>>(LEVELS), Format::of::<DayTable>(DAYS)]
            }
            Self::Helpers => vec![Format::of::<HelperTable>(HELPERS)],
            Self::Ingredients => vec![
                Format::of::<Vec<Ingredient>>(INGREDIENTS),
                Format::of::<IngredientLooks>("data/cafe/looks.ron"),
            ],
            Self::Recipes => vec![Format::of::<Vec<Recipe>>(RECIPES)],
            Self::CafeDays => vec![Format::of::<Vec<Day>>(CAFE_DAYS)],
        }
    }

    pub fn is_of_cafe(self) -> bool {
        matches!(self, Self::Ingredients | Self::Recipes | Self::CafeDays)
    }

    /// The label and the id of each message that an entry has.
    pub(super) fn messages(self, id: &str) -> Vec<(&'static str, String)> {
        match self {
            Self::Generators => vec![("Name", format!("generator-{id}"))],
            Self::StarLevels => vec![("Name", format!("level-{id}"))],
            Self::LevelDays => vec![("Name", format!("day-{id}"))],
            Self::Helpers => ["Name", "Description", "Flavour"]
                .map(|label| (label, format!("helper-{id}-{}", label.to_lowercase())))
                .into(),
            _ => Vec::new(),
        }
    }

    pub(super) fn entries(self, tables: &[Table]) -> Vec<Entry> {
        let (main, second) = (&tables[0].document, tables.get(1).map(|it| &it.document));
        let list = match self {
            Self::UnlockOrder => main.field(&[], "unlocks"),
            Self::Helpers => main.field(&[], "helpers"),
            _ => None,
        };
        let entry = |(route, _): (Route, _)| {
            let id = main.word_of(&route, "id");
            let twin = second.zip(id.as_ref()).and_then(|(table, id)| table.field(&[], id));
            let label = id.clone().or(main.word_of(&route, "title")).unwrap_or_else(|| {
                let gift = main.field(&route, "gift").and_then(|it| main.root.at(&it));
                let wins = main.word_of(&route, "affection").unwrap_or_default();
                format!("{wins}: {}", gift.map_or("", |gift| main.source(gift)))
            });
            Entry { label, id, parts: [route].into_iter().chain(twin).collect() }
        };
        let entries = main.items(&list.unwrap_or_default()).map(entry);
        match self {
            Self::LevelDays => entries.flat_map(|level| days_of(&level, main, second)).collect(),
            _ => entries.collect(),
        }
    }
}

/// A day's room and need are in its level, and its plan is at the same place in the level's plans.
fn days_of(level: &Entry, levels: &Document, plans: Option<&Document>) -> Vec<Entry> {
    let Some(days) = levels.field(&level.parts[0], "days") else { return Vec::new() };
    let day = |(place, (route, _)): (usize, (Route, _))| {
        let plans = plans.zip(level.parts.get(1));
        let plan = plans.and_then(|(table, all)| Some((table, table.items(all).nth(place)?.0)));
        let id = plan.as_ref().and_then(|(table, plan)| table.word_of(plan, "id"));
        let label = format!("{} {}: {}", level.label, place + 1, id.as_deref().unwrap_or("plain"));
        Entry { label, id, parts: [route].into_iter().chain(plan.map(|it| it.1)).collect() }
    };
    levels.items(&days).enumerate().map(day).collect()
}
