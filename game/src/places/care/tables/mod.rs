//! The RON tables.

mod board_looks;
mod helper_looks;
mod looks;

pub use board_looks::{BoardLooks, Face, Occasion};
pub use helper_looks::HelperLooks;
pub use looks::Looks;

use crate::{assets::check_sprite, fault::Fault};
use matchy_atlas::{Atlas, COATS};
use matchy_rules::{Catalogue, Colour, Course, Gift, SetupError, Subject, Tuning};

pub const ROOMS: &str = "data/tables/rooms.ron";
pub const GENERATORS: &str = "data/tables/generators.ron";
pub const MISCHIEF: &str = "data/tables/mischief.ron";
pub const PROGRESSION: &str = "data/tables/progression.ron";
pub const HELPERS: &str = "data/tables/helpers.ron";
pub const LEVELS: &str = "data/tables/levels.ron";
pub const LOOKS: &str = "data/tables/looks.ron";
pub const TUNING: &str = "data/tables/tuning.ron";
/// A project may be without these.
pub const BOARD: &str = "data/tables/board.ron";
pub const BOARD_LOOKS: &str = "data/tables/board_looks.ron";
pub const DAYS: &str = "data/tables/days.ron";
pub const HOME: &str = "data/tables/home.ron";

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
    pub course: Course,
    pub looks: Looks,
    pub board_looks: BoardLooks,
    pub tuning: Tuning,
    pub atlas: Atlas,
}

impl Tables {
    /// The cause of a fault, if the atlas has no such sprite.
    pub fn check_sprite(&self, name: &str) -> Result<(), String> {
        check_sprite(&self.atlas, name)
    }

    pub fn check(&self) -> Result<(), Fault> {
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
        self.check_helpers()?;
        self.check_course()
    }

    fn check_course(&self) -> Result<(), Fault> {
        let (course, catalogue) = (&self.course, &self.catalogue);
        for (file, fault) in
            [(BOARD, course.board_fault(catalogue)), (DAYS, course.day_fault(catalogue))]
        {
            fault.map_or(Ok(()), |(place, error)| Err(Fault::new(file, error).at(place)))?;
        }
        let (home, icons) = (&course.home, course.board.lessons.iter().flat_map(|it| &it.icon));
        let furniture = home.furniture.iter().map(|piece| &piece.sprite);
        let at_home = furniture.chain(home.bonds.iter().map(|it| &it.icon)).chain(&home.keepsakes);
        (icons.map(|it| (BOARD, it)).chain(at_home.map(|it| (HOME, it))))
            .chain(self.board_looks.sprites().map(|it| (BOARD_LOOKS, it)))
            .try_for_each(|(file, sprite)| {
                self.check_sprite(sprite).map_err(|it| Fault::new(file, it))
            })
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
