//! The icons and hues of the rules' things.

use super::helper_looks::HelperLooks;
use fyrox::core::color::Color;
use matchy_rules::{Colour, ComboProgress, Helper, HelperKind, Need, Tile, table};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The one icon and hue that each thing has wherever it appears.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    #[serde(deserialize_with = "table::unique_keys")]
    pub(super) colours: BTreeMap<Colour, ColourLook>,
    #[serde(deserialize_with = "table::unique_keys")]
    pub(super) needs: BTreeMap<Need, String>,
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
pub(super) struct ColourLook {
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
