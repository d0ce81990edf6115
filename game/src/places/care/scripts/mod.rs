//! The scripts of a room, one to a file or folder.
//!
//! A designer's field is an `InheritableVariable`, so that it follows its prefab. Run-time state is
//! in one hidden, unsaved `live` field. Every script is `#[visit(optional)]`, because the engine
//! silently drops a script that has gained a field since its scene was saved.

mod album;
mod board;
mod card_rack;
mod care_station;
mod cat;
mod countdown;
mod deck;
mod effects;
mod ending;
mod furniture_spot;
mod generator_card;
mod guide;
mod handhold;
mod jar;
mod loadout_picker;
mod menus;
mod meter;
mod notes;
mod paw_track;
mod prelude;
mod room;
mod scoreboard;
mod speaker;
mod wearable;

pub use album::Album;
pub use board::{Board, Grid};
pub use card_rack::CardRack;
pub use care_station::CareStation;
pub use cat::{Cat, MoodPart, NeedAct};
pub use countdown::Countdown;
pub use deck::Deck;
pub use effects::Effects;
pub use ending::Ending;
pub use furniture_spot::FurnitureSpot;
pub use generator_card::GeneratorCard;
pub use guide::Guide;
pub use handhold::Handhold;
pub use jar::Jar;
pub use loadout_picker::LoadoutPicker;
pub use menus::Menus;
pub use meter::Meter;
pub use notes::Notes;
pub use paw_track::PawTrack;
pub use room::Room;
pub use scoreboard::Scoreboard;
pub use speaker::Speaker;
pub use wearable::Wearable;

use super::fields::{MeterKind, NeedKind, PoolEntry};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Album>("Album")
        .add::<Board>("Board")
        .add::<CardRack>("CardRack")
        .add::<CareStation>("CareStation")
        .add::<Cat>("Cat")
        .add::<Countdown>("Countdown")
        .add::<Deck>("Deck")
        .add::<Effects>("Effects")
        .add::<Ending>("Ending")
        .add::<FurnitureSpot>("FurnitureSpot")
        .add::<GeneratorCard>("GeneratorCard")
        .add::<Guide>("Guide")
        .add::<Handhold>("Handhold")
        .add::<Jar>("Jar")
        .add::<LoadoutPicker>("LoadoutPicker")
        .add::<Menus>("Menus")
        .add::<Meter>("Meter")
        .add::<Notes>("Notes")
        .add::<PawTrack>("PawTrack")
        .add::<Room>("Room")
        .add::<Scoreboard>("Scoreboard")
        .add::<Speaker>("Speaker")
        .add::<Wearable>("Wearable");
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<MeterKind, _>();
    editors.register_inheritable_enum::<NeedKind, _>();
    editors.register_inheritable_inspectable::<MoodPart>();
    editors.register_inheritable_vec_collection::<MoodPart>();
    editors.register_inheritable_inspectable::<NeedAct>();
    editors.register_inheritable_vec_collection::<NeedAct>();
    editors.register_inheritable_inspectable::<PoolEntry>();
    editors.register_inheritable_vec_collection::<PoolEntry>();
}
