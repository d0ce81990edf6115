//! Helper cats, as designers write them.

mod ability;
mod combo;
mod faults;

pub use ability::Ability;
pub use combo::{ComboProgress, Pip, Trigger};

use crate::{Percent, Points, Scoring};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;

/// The most helpers that can be in play at once.
pub const DECK_SIZE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HelperTable {
    pub scoring: Scoring,
    pub helpers: Vec<Helper>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helper {
    pub id: String,
    /// The sprite on its card.
    pub portrait: String,
    pub kind: HelperKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(deny_unknown_fields)]
pub enum HelperKind {
    Reactive {
        on: Trigger,
        gives: Boost,
    },
    /// Its points go on every match, and its turns on every countdown.
    Passive {
        gives: Boost,
    },
    Active {
        ability: Ability,
        /// Used turns before it can be tapped again.
        cooldown: u32,
        #[serde(default)]
        gives: Boost,
    },
}

/// All that a helper can give. There is no willingness and no care in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boost {
    pub points: Points,
    /// Added to the multiplier until the chain breaks.
    pub multiplier: Percent,
    /// Added to the countdown to mischief.
    pub turns: u32,
}

impl HelperTable {
    pub fn helper(&self, id: &str) -> Option<&Helper> {
        self.helpers.iter().find(|helper| helper.id == id)
    }
}

impl Helper {
    pub fn gives(&self) -> Boost {
        let (HelperKind::Reactive { gives, .. }
        | HelperKind::Passive { gives }
        | HelperKind::Active { gives, .. }) = self.kind;
        gives
    }

    pub fn trigger(&self) -> Option<&Trigger> {
        if let HelperKind::Reactive { on, .. } = &self.kind { Some(on) } else { None }
    }

    pub fn ability(&self) -> Option<Ability> {
        if let HelperKind::Active { ability, .. } = self.kind { Some(ability) } else { None }
    }

    /// Zero unless it is active.
    pub fn cooldown(&self) -> u32 {
        if let HelperKind::Active { cooldown, .. } = self.kind { cooldown } else { 0 }
    }
}
