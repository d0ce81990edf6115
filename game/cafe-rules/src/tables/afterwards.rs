//! The days after the story, and what their orders are made of.

use super::Day;
use crate::drinks::Wish;
use matchy_rules::table::unique_keys;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Afterwards {
    /// They come round for ever. With none, the café stays shut.
    pub days: Vec<Day>,
    /// How many visits each guest has before the first comes round again.
    pub visits: usize,
    /// By visitor.
    #[serde(deserialize_with = "unique_keys")]
    pub regulars: BTreeMap<String, Regular>,
    /// What is asked for by name, what is asked for by its whims alone, and the thought bubble.
    pub named: String,
    pub unnamed: String,
    pub thought: String,
    pub whims: Vec<Wish>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Regular {
    pub never: Vec<String>,
    /// Their ways of ordering, each with `{}` for the drink.
    pub asks: Vec<String>,
}
