//! The RON tables.

use super::{GENERATORS, HELPERS, HelperLooks, LEVELS, LOOKS, MISCHIEF, PROGRESSION, read};
use crate::Fault;
use fyrox::{asset::io::ResourceIo, core::color::Color};
use matchy_atlas::{Atlas, COATS};
use matchy_rules::{
    Catalogue, Colour, ComboProgress, Gift, Helper, HelperKind, Need, SetupError, Subject, Tile,
    Tuning, table,
};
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
    /// What a full segment of the need meter looks like for each need.
    #[serde(default, deserialize_with = "table::unique_keys")]
    pub need_segments: BTreeMap<Need, String>,
    pub willingness: String,
    #[serde(default)]
    pub wildcard: String,
    #[serde(default)]
    pub blocker: String,
    #[serde(default)]
    pub times: String,
    #[serde(default)]
    pub extra_turn: String,
    #[serde(default)]
    pub mischief: String,
    #[serde(default)]
    pub ending: String,
    /// From the worst mood to the best.
    #[serde(default)]
    collars: Vec<(u8, u8, u8)>,
    pub helpers: HelperLooks,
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

    pub fn tile(&self, tile: Tile) -> &str {
        match tile {
            Tile::Colour(colour) => self.icon(colour),
            Tile::Wild => &self.wildcard,
            Tile::Blocker => &self.blocker,
        }
    }

    /// The collar's colour for a mood from 0 to 1.
    pub fn collar(&self, mood: f32) -> Option<Color> {
        let place = mood.clamp(0.0, 1.0) * self.collars.len().checked_sub(1)? as f32;
        let [from, to] = [place.floor(), place.ceil()].map(|stop| {
            let (red, green, blue) = self.collars[stop as usize];
            Color::opaque(red, green, blue).as_frgba()
        });
        Some(from.lerp(&to, place.fract()).into())
    }

    /// What a helper is about, as icons, and whether each is met: the matches that its combo takes,
    /// or its care, what it adds or its ability.
    pub fn signs(&self, helper: &Helper, progress: &ComboProgress) -> Vec<(&str, bool)> {
        let looks = &self.helpers;
        match &helper.kind {
            HelperKind::Reactive { on, .. } if on.combo().is_none() => vec![(&looks.care, true)],
            HelperKind::Reactive { on, .. } => {
                let (pips, any) = (on.pips(progress), looks.any_colour.as_str());
                let icon = |colour: Option<Colour>| colour.map_or(any, |colour| self.icon(colour));
                pips.iter().map(|pip| (icon(pip.colour), pip.is_met || pips.len() == 1)).collect()
            }
            HelperKind::Passive { gives } => {
                let amounts = [gives.points.0, gives.multiplier.0, gives.turns];
                let icons = [&looks.points, &looks.link, &self.extra_turn].into_iter().zip(amounts);
                icons.filter(|it| it.1 > 0).map(|(icon, _)| (icon.as_str(), true)).collect()
            }
            HelperKind::Active { .. } => vec![(looks.kind(helper).0, true)],
        }
    }

    /// The sprites that spell a number, which may have a point, a plus or an x in it.
    pub fn spell(&self, number: &str) -> Vec<String> {
        let sprite = |sign| match sign {
            '.' => self.helpers.decimal_point.clone(),
            '+' => self.helpers.plus.clone(),
            'x' => self.times.clone(),
            digit => format!("digits/{digit}"),
        };
        number.chars().map(sprite).collect()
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

/// Names the file and the entry that is at fault, of the helpers or the levels.
pub fn helper_fault(error: SetupError) -> Fault {
    match &error.subject {
        Subject::Level(id) => Fault::new(LEVELS, &error).at(format!("level {id:?}")),
        Subject::Helper(id) => Fault::new(HELPERS, &error).at(format!("helper {id:?}")),
        _ => Fault::new(HELPERS, &error).at("scoring"),
    }
}

/// Every table, as read.
pub struct Tables {
    pub catalogue: Catalogue,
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
        for (need, icon) in self.looks.needs.iter().chain(&self.looks.need_segments) {
            check(LOOKS, need.to_string(), icon)?;
        }
        check(LOOKS, "willingness".into(), &self.looks.willingness)?;
        let Looks { wildcard, blocker, times, extra_turn, mischief, ending, .. } = &self.looks;
        for sprite in [wildcard, blocker, times, extra_turn, mischief, ending] {
            self.check_sprite(sprite).or_else(|cause| {
                if sprite.is_empty() { Ok(()) } else { Err(Fault::new(LOOKS, cause)) }
            })?;
        }
        for trick in &self.catalogue.mischief.tricks {
            check(MISCHIEF, trick.kind.to_string(), &trick.icon)?;
        }
        let generators = &self.catalogue.generators;
        for (index, generator) in generators.iter().enumerate() {
            let place = format!("generator {:?}", generator.id);
            if generators[..index].iter().any(|earlier| earlier.id == generator.id) {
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
        self.check_progression()?;
        self.check_helpers()
    }

    fn check_helpers(&self) -> Result<(), Fault> {
        let in_looks = |cause| Fault::new(LOOKS, cause).at("helpers");
        self.looks.helpers.sprites().try_for_each(|it| self.check_sprite(it)).map_err(in_looks)?;
        for helper in &self.catalogue.helpers.helpers {
            let subject = Subject::Helper(helper.id.clone());
            self.check_sprite(&helper.portrait)
                .map_err(|cause| helper_fault(SetupError { subject, cause }))?;
            if let Some(ability) = helper.ability()
                && self.looks.helpers.ability(ability).is_none()
            {
                return Err(in_looks(format!("abilities lacks {ability}. Give it a sprite")));
            }
        }
        self.catalogue.helper_faults().into_iter().next().map(helper_fault).map_or(Ok(()), Err)
    }

    fn check_progression(&self) -> Result<(), Fault> {
        let progression = &self.catalogue.progression;
        if progression.stubbornness.is_empty() {
            return Err(Fault::new(PROGRESSION, "it is empty, so no generator would fit. Add a 0")
                .at("stubbornness"));
        }
        for (index, unlock) in progression.unlocks.iter().enumerate() {
            let has_sprites = |coat| {
                self.atlas.sprites.keys().any(|it| it.starts_with(&format!("{COATS}/{coat}/")))
            };
            let cause = match &unlock.gift {
                gift if progression.unlocks[..index]
                    .iter()
                    .any(|earlier| earlier.gift == *gift) =>
                {
                    Some("an earlier unlock gives the same. Delete one".into())
                }
                Gift::Generator(id) if self.catalogue.generator(id).is_none() => Some(format!(
                    "{GENERATORS} has no such generator. Add it, or delete this unlock"
                )),
                Gift::Coat(coat) if !has_sprites(coat) => Some(format!(
                    "there is no such coat. Add data/art/{COATS}/{coat}.ron and run `cargo xtask art`"
                )),
                _ => self.check_sprite(&unlock.icon).err(),
            };
            if let Some(cause) = cause {
                return Err(Fault::new(PROGRESSION, cause).at(format!("{:?}", unlock.gift)));
            }
        }
        Ok(())
    }
}
