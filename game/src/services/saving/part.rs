//! The parts of the save other than the cat's, and their text form.

use matchy_rules::{Save, SaveError, Settings, table};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::BTreeSet;

/// What a place keeps between visits. A field that a later version adds needs `#[serde(default)]`.
pub trait Part: Default + Serialize + DeserializeOwned {
    /// Its place's id.
    const NAME: &'static str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<P> {
    version: u32,
    data: P,
}

/// Nothing at all is the part of a new player.
pub fn parse<P: Part>(bytes: &[u8]) -> Result<P, SaveError> {
    match bytes.len() {
        0 => Ok(P::default()),
        length if length > Save::MOST_BYTES => Err(SaveError::TooLarge),
        _ => Ok(table::parse::<Versioned<P>>(bytes)?.data),
    }
}

pub fn to_text<P: Part>(data: &P) -> String {
    table::to_text(&Versioned { version: P::VERSION, data }).unwrap_or_default()
}

/// What belongs to no place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ShellPart {
    /// Until the player changes one, those of the cat's part count, where older releases kept them.
    pub settings: Option<Settings>,
    /// `None` follows the browser's or the system's.
    pub language: Option<String>,
    /// Where the player last was. `None` is the cat's rooms.
    pub place: Option<String>,
    /// The places whose doors the cat has pointed out.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub doors_shown: BTreeSet<String>,
}

impl Part for ShellPart {
    const NAME: &'static str = "shell";
    const VERSION: u32 = 1;
}
