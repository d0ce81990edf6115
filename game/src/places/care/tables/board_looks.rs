//! How toys, clutter and days look and sound. A project without this table has none of them.

use super::looks::Looks;
use matchy_rules::{Clutter, Contents, Demand, Ground, Piece, Toy, ToyKind, table};
use serde::Deserialize;
use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};
use strum_macros::Display;

/// Something that happens on the board.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Occasion {
    Laser,
    Catnip,
    Feather,
    Pair,
    NewToy,
    Jar,
    LongCascade,
    Parcel,
    Yarn,
    Milk,
    Bell,
    Foil,
    /// A day is won with turns to spare.
    Finale,
}

impl From<Toy> for Occasion {
    fn from(toy: Toy) -> Self {
        match toy.kind() {
            ToyKind::Catnip => Self::Catnip,
            ToyKind::Feather => Self::Feather,
            _ => Self::Laser,
        }
    }
}

impl From<Clutter> for Occasion {
    fn from(clutter: Clutter) -> Self {
        match clutter {
            Clutter::Yarn => Self::Yarn,
            Clutter::Milk => Self::Milk,
            Clutter::Bell => Self::Bell,
            Clutter::Mark => Self::Foil,
            _ => Self::Parcel,
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Show {
    /// The thing itself, and what flies from it.
    pub sprite: String,
    pub effect: String,
    pub sound: String,
    /// The cat takes these in turn.
    pub clips: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardLooks {
    #[serde(deserialize_with = "table::unique_keys")]
    shows: BTreeMap<Occasion, Show>,
    /// From one layer upwards.
    parcels: Vec<String>,
    /// Under each cell of a board with holes, from back to front.
    pub edge: Vec<String>,
    pub(crate) wanted: String,
    tantrum: String,
    /// On each cell where a bell would ring.
    pub(crate) cushion: String,
    #[serde(deserialize_with = "table::unique_keys")]
    pub(crate) demands: BTreeMap<Demand, String>,
    /// Each level's picture on the map, by its id.
    #[serde(deserialize_with = "table::unique_keys")]
    pub(crate) levels: BTreeMap<String, String>,
    #[serde(deserialize_with = "table::unique_keys")]
    pub(crate) helper_sounds: BTreeMap<String, String>,
}

/// One picture of a piece.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Face<'a> {
    pub sprite: &'a str,
    /// As a share of a tile's.
    pub size: f32,
    pub angle: f32,
}

impl BoardLooks {
    /// The side of an edge's sprite, as a share of a cell's.
    pub const EDGE_SIZE: f32 = 60.0 / 44.0;

    pub(crate) fn show(&self, occasion: Occasion) -> &Show {
        static NONE: Show = Show {
            sprite: String::new(),
            effect: String::new(),
            sound: String::new(),
            clips: Vec::new(),
        };
        self.shows.get(&occasion).unwrap_or(&NONE)
    }

    /// From back to front. A parcel shows the colour that it holds.
    pub fn faces<'a>(&'a self, piece: Piece, looks: &'a Looks) -> Vec<Face<'a>> {
        let face = |sprite| Face { sprite, size: 1.0, angle: 0.0 };
        match piece {
            Piece::Toy(toy) => {
                let angle = if toy == Toy::ColumnLaser { FRAC_PI_2 } else { 0.0 };
                vec![Face { angle, ..face(&self.show(toy.into()).sprite) }]
            }
            Piece::Bell => vec![face(&self.show(Occasion::Bell).sprite)],
            Piece::Parcel { layers, holds } => {
                let paper = self.parcels.iter().take(layers.into()).next_back();
                let label = holds.map(|colour| Face { size: 0.48, ..face(looks.icon(colour)) });
                [face(paper.map_or(&looks.blocker, |it| it))].into_iter().chain(label).collect()
            }
            _ => vec![face(looks.tile(piece.tile()))],
        }
    }

    /// What lies under a cell's piece, if anything.
    pub fn ground(&self, contents: Contents) -> Option<&str> {
        (contents.ground == Ground::Milk).then(|| &*self.show(Occasion::Milk).sprite)
    }

    /// What lies over it, from back to front. A tantrum's sign is a small one in the corner.
    pub fn covers(&self, contents: Contents) -> [Option<&str>; 3] {
        [
            contents.has_yarn.then(|| &*self.show(Occasion::Yarn).sprite),
            contents.is_marked.then(|| &*self.show(Occasion::Foil).sprite),
            (contents.ground == Ground::Tantrum).then_some(&*self.tantrum),
        ]
    }

    pub(crate) fn demand(&self, demand: Demand) -> &str {
        self.demands.get(&demand).map_or("", String::as_str)
    }

    pub(crate) fn sprites(&self) -> impl Iterator<Item = &String> {
        let shows = self.shows.values().flat_map(|show| [&show.sprite, &show.effect]);
        let lists = self.parcels.iter().chain(&self.edge).chain(self.demands.values());
        (shows.chain(lists).chain(self.levels.values()))
            .chain([&self.wanted, &self.tantrum, &self.cushion])
            .filter(|sprite| !sprite.is_empty())
    }

    pub(crate) fn sounds(&self) -> impl Iterator<Item = &String> {
        let shows = self.shows.values().map(|show| &show.sound);
        shows.chain(self.helper_sounds.values()).filter(|sound| !sound.is_empty())
    }

    pub(crate) fn clips(&self) -> impl Iterator<Item = &String> {
        self.shows.values().flat_map(|show| &show.clips)
    }
}
