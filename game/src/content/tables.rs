//! The RON tables.

use super::{GENERATORS, LOOKS, read};
use crate::Fault;
use fyrox::{asset::io::ResourceIo, core::color::Color};
use matchy_atlas::Atlas;
use matchy_rules::{Colour, Generator, Need, Tuning, table};
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::BTreeMap;

/// The one icon and hue that each thing has wherever it appears.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    #[serde(deserialize_with = "table::unique_keys")]
    colours: BTreeMap<Colour, ColourLook>,
    #[serde(deserialize_with = "table::unique_keys")]
    needs: BTreeMap<Need, String>,
    pub willingness: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ColourLook {
    icon: String,
    hue: (u8, u8, u8),
}

impl Looks {
    pub fn icon(&self, colour: Colour) -> &str {
        self.colours.get(&colour).map_or("", |look| &look.icon)
    }

    pub fn hue(&self, colour: Colour) -> Color {
        let (red, green, blue) = self.colours.get(&colour).map_or((255, 255, 255), |look| look.hue);
        Color::opaque(red, green, blue)
    }

    pub fn need_icon(&self, need: Need) -> Option<&str> {
        self.needs.get(&need).map(String::as_str)
    }
}

pub async fn load<T: DeserializeOwned>(io: &dyn ResourceIo, file: &str) -> Result<T, Fault> {
    parse_table(file, &read(io, file.as_ref()).await?)
}

pub fn parse_table<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Fault> {
    table::parse(bytes).map_err(|error| {
        Fault::new(file, error.cause).at(format!("line {}, column {}", error.line, error.column))
    })
}

/// Every table, as read.
pub struct Tables {
    pub generators: Vec<Generator>,
    pub looks: Looks,
    pub tuning: Tuning,
    pub atlas: Atlas,
}

impl Tables {
    /// The cause of a fault, if the atlas has no such sprite.
    pub fn check_sprite(&self, name: &str) -> Result<(), String> {
        self.atlas.window(name).map(drop).ok_or_else(|| {
            format!("there is no sprite {name:?}. Pick another, or add it to data/art and run `cargo xtask art`")
        })
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let check = |file, place: String, sprite: &str| {
            self.check_sprite(sprite).map_err(|cause| Fault::new(file, cause).at(place))
        };
        for colour in Colour::all() {
            if !self.looks.colours.contains_key(&colour) {
                return Err(Fault::new(LOOKS, format!("{colour} is missing. Add it")).at("colours"));
            }
            check(LOOKS, colour.to_string(), self.looks.icon(colour))?;
        }
        for (need, icon) in &self.looks.needs {
            check(LOOKS, need.to_string(), icon)?;
        }
        check(LOOKS, "willingness".into(), &self.looks.willingness)?;
        for (index, generator) in self.generators.iter().enumerate() {
            let place = format!("generator {:?}", generator.id);
            if self.generators[..index].iter().any(|earlier| earlier.id == generator.id) {
                return Err(Fault::new(
                    GENERATORS,
                    "an earlier entry has the same id. Give each its own",
                )
                .at(place));
            }
            for sprite in generator.assets.iter().chain([&generator.icon]) {
                check(GENERATORS, place.clone(), sprite)?;
            }
        }
        Ok(())
    }
}
