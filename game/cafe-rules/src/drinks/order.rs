//! What a visitor asks for, what would suit them, and how a drink is judged.

use super::{Drink, Kind, Recipe};
use matchy_rules::table::unique_keys;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// What they needed, whether or not they asked for it.
    Suits,
    Asked,
    /// It holds something that they warned of.
    Slip,
    Other,
    /// The visitor's special drink, for the first time.
    Special,
}

impl Outcome {
    pub(crate) const ALL: [Self; 5] =
        [Self::Special, Self::Suits, Self::Asked, Self::Slip, Self::Other];

    /// The text of its branch in the story.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Suits => "suits",
            Self::Asked => "asked",
            Self::Slip => "slip",
            Self::Other => "other",
            Self::Special => "special",
        }
    }

    pub(crate) fn closeness(self) -> u32 {
        match self {
            Self::Special => 3,
            Self::Suits => 2,
            Self::Asked => 1,
            Self::Slip | Self::Other => 0,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Order {
    pub id: String,
    pub visitor: String,
    pub asked: Wish,
    pub suits: Wish,
    /// What suits in these moods instead.
    #[serde(default, deserialize_with = "unique_keys")]
    pub by_mood: BTreeMap<String, Wish>,
    #[serde(default)]
    pub slip: Vec<String>,
    /// The recipe of the visitor's special drink, while it is there to be found.
    #[serde(skip)]
    pub special: Option<Recipe>,
    /// The ingredients of a drink that suits, if the order was made up.
    #[serde(skip)]
    pub example: Vec<String>,
}

impl Order {
    pub fn suiting(&self, mood: &str) -> &Wish {
        self.by_mood.get(mood).unwrap_or(&self.suits)
    }

    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        Outcome::ALL.into_iter().filter(|outcome| match outcome {
            Outcome::Slip => !self.slip.is_empty(),
            Outcome::Special => self.special.is_some(),
            _ => true,
        })
    }

    /// Something extra is forgiven, but not ice in what should be hot.
    fn is_special(&self, drink: &Drink) -> bool {
        self.special.as_ref().is_some_and(|recipe| {
            drink.follows(recipe)
                && drink.part(Kind::Temperature).is_none_or(|it| recipe.calls_for(it))
        })
    }

    pub fn judge(&self, drink: &Drink, mood: &str) -> Outcome {
        if self.slip.iter().any(|name| drink.has(name)) {
            Outcome::Slip
        } else if self.is_special(drink) {
            Outcome::Special
        } else if self.suiting(mood).is_met_by(drink) {
            Outcome::Suits
        } else if self.asked.is_met_by(drink) {
            Outcome::Asked
        } else {
            Outcome::Other
        }
    }
}

/// The least and the most of a meter.
type Band = Option<(i8, i8)>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Wish {
    pub words: String,
    pub recipe: Option<String>,
    pub with: Vec<String>,
    pub without: Vec<String>,
    sweet: Band,
    rich: Band,
    lively: Band,
    soothing: Band,
}

impl Wish {
    pub fn of(recipe: &Recipe) -> Self {
        Self { words: recipe.name.clone(), recipe: Some(recipe.id.clone()), ..Self::default() }
    }

    /// Both at once, in these words.
    pub fn and(&self, other: &Self, words: String) -> Self {
        let both = |ours: Band, theirs: Band| match (ours, theirs) {
            (Some(ours), Some(theirs)) => Some((ours.0.max(theirs.0), ours.1.min(theirs.1))),
            _ => ours.or(theirs),
        };
        Self {
            words,
            recipe: self.recipe.clone().or(other.recipe.clone()),
            with: [&self.with[..], &other.with].concat(),
            without: [&self.without[..], &other.without].concat(),
            sweet: both(self.sweet, other.sweet),
            rich: both(self.rich, other.rich),
            lively: both(self.lively, other.lively),
            soothing: both(self.soothing, other.soothing),
        }
    }

    pub fn is_met_by(&self, drink: &Drink) -> bool {
        let follows = |id| drink.recipes.iter().any(|it| &it.id == id && drink.follows(it));
        self.with.iter().all(|name| drink.has(name))
            && !self.without.iter().any(|name| drink.has(name))
            && self.recipe.as_ref().is_none_or(follows)
            && self.tastes_right(drink)
    }

    fn tastes_right(&self, drink: &Drink) -> bool {
        let taste = drink.taste();
        let within =
            |band: Band, meter| band.is_none_or(|(low, high)| (low..=high).contains(&meter));
        within(self.sweet, taste.sweet)
            && within(self.rich, taste.rich)
            && within(self.lively, taste.lively)
            && within(self.soothing, taste.soothing)
    }
}
