//! The paths, names and methods of earlier releases.

use crate::{
    fault::Fault,
    places::care::Care,
    services::{Arrival, Game, Place},
};
use fyrox::{core::pool::Handle, scene::Scene};
use std::any::Any;

/// Check Room.
pub mod check {
    pub use crate::places::care::check::Verdict;
}

/// Loading a room, and the tables, art and sounds that go with it.
pub mod content {
    pub use crate::{
        assets::{Loader, ReadOnlyIo, load_atlas, load_pages, parse_table},
        audio::{Playlist, Recorded, SOUNDS, Sounds},
        kit::PLACES,
        places::cafe::IngredientLooks,
        places::care::menus::MenuFiles,
        places::care::{
            content::{Chapter, Content, Destination, Still},
            loading::OVERLAY,
            tables::{
                BOARD_LOOKS, BoardLooks, DAYS, Face, GENERATORS, HELPERS, HelperLooks, LEVELS,
                LOOKS, Looks, MISCHIEF, PROGRESSION, ROOMS, TUNING,
            },
        },
        ui::MENUS,
        words::STRINGS,
    };
}

/// The menus of the star levels and the helper cats.
pub mod menu {
    pub use crate::places::care::messages::MenuPage as Page;
}

/// The scripts that artists put on nodes.
pub mod scripts {
    pub use crate::{
        kit::{
            Anchor, CatAnchor, ClipName, Control, Door, DropArea, LayoutSlot, Limb, SaveWarning,
            SettingsPanel, Shape, SoundName, Table,
        },
        places::cafe::scripts::{
            ByHour, Cafe, CafeCat, CafeMeter, CafeScreens, CafeSpeaker, CafeVisitor, Cup,
            DrinkStation, Falling, Illustration, InWeather, IngredientId, Keepsake, Measure, Seat,
            Shift, WorkCup,
        },
        places::care::{
            fields::{GeneratorId, MeterKind, NeedKind, PoolEntry},
            scripts::{
                Album, Board, CardRack, CareStation, Cat, Countdown, Deck, Effects, Ending,
                FurnitureSpot, GeneratorCard, Grid, Guide, Handhold, Jar, LoadoutPicker, Menus,
                Meter, MoodPart, NeedAct, Notes, PawTrack, Room, Scoreboard, Speaker, Wearable,
            },
        },
        places::porch::Porch,
        places::toast::scripts::{
            Decoration, Drawer, Gifts, JamKnife, PeekingCat, PetButter, Slice, SliceLook,
            StationKind, ToastCorner, ToastGlimpse, ToastMeter, ToastSpeaker, ToastStat,
            ToastStation, WishBubble,
        },
        ui::ControlKind,
    };
}

/// For a host that never calls the plugin's update, and loads the cat's rooms and menus itself.
impl Game {
    /// Puts a loaded room into play.
    pub fn open(&mut self, scene: Handle<Scene>, content: content::Content) {
        self.services.enter_scene(scene);
        self.services.screen.atlas = content.atlas.clone().into();
        if let Some((care, services)) = self.split::<Care>() {
            care.enter(Box::new(content), Arrival::NextScene, services);
        }
    }

    /// The room that it is waiting to be given: the first, or the next.
    pub fn wanted_room(&self) -> Option<content::Destination> {
        let care = (self.place()? as &dyn Any).downcast_ref::<Care>()?;
        match care.content {
            None => Some(care.room_for(Arrival::Launch, &self.services)),
            Some(_) => Some(content::Destination::File(self.services.travel.destination()?.into())),
        }
    }

    /// Whether it is time to load the menus and hand them to [`Game::add_menus`]. True only once.
    pub fn asks_for_menus(&mut self) -> bool {
        self.services.travel.scene.is_some() && self.services.interface.library.take_order()
    }

    pub fn add_menus(&mut self, menus: Result<content::MenuFiles, Fault>) {
        match menus {
            Ok(menus) => self.services.interface.library.receive(menus.0),
            Err(fault) => self.services.fail(&fault),
        }
    }
}
