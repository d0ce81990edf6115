//! What a challenge's board has beyond lines of tiles. The default has none of it.

use crate::{Colour, ColourAmount, Knack, Layout, SetupError, Subject, ToyKind, table};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What toys and clutter pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Payouts {
    /// What has to spill from full meters for the jar to drop a toy.
    pub jar: ColourAmount,
    /// For each layer of a parcel that holds a colour.
    pub parcel: ColourAmount,
    pub bell: ColourAmount,
    /// For a foiled trick. At zero the cat marks no cells, and cannot be foiled.
    pub foil: ColourAmount,
}

impl Default for Payouts {
    fn default() -> Self {
        let [jar, parcel, bell, foil] = [10, 3, 8, 0].map(ColourAmount);
        Self { jar, parcel, bell, foil }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardRules {
    /// `None` is a full rectangle.
    pub layout: Option<Layout>,
    /// What big matches leave. They take the place of the bonus, and bring the jar.
    pub toys: Vec<ToyKind>,
    pub payouts: Payouts,
    /// How often each colour is dealt, against [`BoardRules::USUAL_WEIGHT`] for any not listed.
    #[serde(deserialize_with = "table::unique_keys")]
    pub deal: BTreeMap<Colour, u32>,
    /// It is not dealt while a parcel holds it, or while bells fall.
    pub withheld: Option<Colour>,
    /// New bells fall while the board has fewer than this.
    pub bells: u32,
    /// How often new tiles are drawn again, unseen, if they would leave no useful swap.
    pub luck: u32,
    /// By the id of the helper that has it.
    #[serde(deserialize_with = "table::unique_keys")]
    pub knacks: BTreeMap<String, Knack>,
    /// New helpers, which show what they do after the first swap.
    pub debuts: Vec<String>,
}

impl BoardRules {
    pub const USUAL_WEIGHT: u32 = 10;

    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// The first number that is beyond its limits.
    pub(crate) fn validate(&self, subject: &Subject) -> Result<(), SetupError> {
        let Payouts { jar, parcel, bell, foil } = self.payouts;
        subject.within("jar", jar.0, 1..=999)?;
        for (field, amount) in [("parcel", parcel), ("foil", foil)] {
            subject.within(field, amount.0, 0..=99)?;
        }
        subject.within("bell", bell.0, 1..=99)?;
        for (colour, &weight) in &self.deal {
            subject.within(&format!("the deal's weight of {colour}"), weight, 3..=30)?;
        }
        subject.within("bells", self.bells, 0..=5)?;
        subject.within("luck", self.luck, 0..=50)
    }
}
