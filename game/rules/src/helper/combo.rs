//! What sets a reactive helper off, and how near it is.

use crate::Colour;
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;

/// The first five are combos. They watch the colour of each match, and a firing uses its matches up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(deny_unknown_fields)]
pub enum Trigger {
    ExactColour(Colour),
    /// So many matches running of one colour: this one, or else any.
    CountInARow {
        count: u8,
        #[serde(default)]
        colour: Option<Colour>,
    },
    /// These matches running, in this order.
    Sequence(Vec<Colour>),
    /// Each of these in any order, whatever comes between.
    Set(Vec<Colour>),
    /// A sequence so many times, whatever comes between one and the next.
    PatternCount {
        pattern: Vec<Colour>,
        times: u8,
    },
    Care,
    /// The care that ends the challenge.
    Win,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComboProgress {
    /// The matches that count so far.
    pub seen: Vec<Colour>,
    /// How many times a pattern has been completed.
    pub rounds: u8,
}

/// One match that a combo asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pip {
    /// `None` while any colour will do.
    pub colour: Option<Colour>,
    pub is_met: bool,
}

impl ComboProgress {
    /// Keeps the longest run of recent matches that begins `pattern`. Returns whether it is whole.
    fn follow(&mut self, pattern: &[Colour], colour: Colour) -> bool {
        self.seen.push(colour);
        while !pattern.starts_with(&self.seen) {
            self.seen.remove(0);
        }
        self.seen == pattern
    }
}

impl Trigger {
    /// The name of its kind, if it is a combo.
    pub fn combo(&self) -> Option<&'static str> {
        (!matches!(self, Self::Care | Self::Win)).then(|| self.into())
    }

    /// Whether a match of this colour can count towards it.
    pub(crate) fn asks_for(&self, colour: Colour) -> bool {
        self.pips(&ComboProgress::default())
            .iter()
            .any(|pip| pip.colour.is_none_or(|it| it == colour))
    }

    /// Takes in one match. Returns whether that fires it.
    pub fn hear(&self, progress: &mut ComboProgress, matched: Colour) -> bool {
        let fires = match self {
            Self::ExactColour(colour) => matched == *colour,
            Self::CountInARow { count, colour } => {
                progress.follow(&vec![colour.unwrap_or(matched); usize::from(*count)], matched)
            }
            Self::Sequence(colours) => progress.follow(colours, matched),
            Self::Set(colours) => {
                if colours.contains(&matched) && !progress.seen.contains(&matched) {
                    progress.seen.push(matched);
                }
                colours.iter().all(|colour| progress.seen.contains(colour))
            }
            Self::PatternCount { pattern, times } => {
                if progress.follow(pattern, matched) {
                    progress.seen.clear();
                    progress.rounds = progress.rounds.saturating_add(1);
                }
                progress.rounds >= *times
            }
            Self::Care | Self::Win => false,
        };
        if fires {
            *progress = ComboProgress::default();
        }
        fires
    }

    /// Every match that it takes, and which of them have been made.
    pub fn pips(&self, ComboProgress { seen, rounds }: &ComboProgress) -> Vec<Pip> {
        let in_order = |colours: Vec<Option<Colour>>, met: usize| {
            let pips = colours.into_iter().enumerate();
            pips.map(|(place, colour)| Pip { colour, is_met: place < met }).collect()
        };
        let each = |colours: &[Colour]| colours.iter().copied().map(Some).collect();
        match self {
            Self::ExactColour(colour) => in_order(vec![Some(*colour)], 0),
            Self::CountInARow { count, colour } => {
                in_order(vec![colour.or(seen.first().copied()); usize::from(*count)], seen.len())
            }
            Self::Sequence(colours) => in_order(each(colours), seen.len()),
            Self::Set(colours) => (colours.iter())
                .map(|colour| Pip { colour: Some(*colour), is_met: seen.contains(colour) })
                .collect(),
            Self::PatternCount { pattern, times } => in_order(
                each(&pattern.repeat(usize::from(*times))),
                pattern.len() * usize::from(*rounds) + seen.len(),
            ),
            Self::Care | Self::Win => Vec::new(),
        }
    }
}
