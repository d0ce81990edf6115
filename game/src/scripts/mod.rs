//! The scripts that artists put on nodes, one to a file or folder.
//!
//! A designer's field is an `InheritableVariable`, so that it follows its prefab. Run-time state is
//! in one hidden, unsaved `live` field. Every script is `#[visit(optional)]`, because the engine
//! silently drops a script that has gained a field since its scene was saved.

mod album;
mod board;
mod card_rack;
mod care_station;
mod cat;
mod cat_anchor;
mod clips;
mod countdown;
mod deck;
mod drop_area;
mod effects;
mod ending;
mod fields;
mod generator_card;
mod guide;
mod handhold;
mod layout_slot;
mod loadout_picker;
mod menus;
mod meter;
mod room;
mod scoreboard;
mod settings;
mod speaker;
mod wearable;

pub use album::Album;
pub use board::{Board, Grid};
pub use card_rack::CardRack;
pub use care_station::CareStation;
pub use cat::{Cat, Limb, MoodPart, NeedAct};
pub use cat_anchor::CatAnchor;
pub use clips::Clips;
pub use countdown::Countdown;
pub use deck::Deck;
pub use drop_area::{DropArea, Shape};
pub use effects::Effects;
pub use ending::Ending;
pub use fields::{ClipName, GeneratorId, NeedKind, PoolEntry, SoundName};
pub use generator_card::GeneratorCard;
pub use guide::Guide;
pub use handhold::Handhold;
pub use layout_slot::LayoutSlot;
pub use loadout_picker::LoadoutPicker;
pub use menus::Menus;
pub use meter::{Meter, MeterKind};
pub use room::Room;
pub use scoreboard::Scoreboard;
pub use settings::{Control, ControlKind, SettingsPanel};
pub use speaker::Speaker;
pub use wearable::Wearable;

use crate::Orientation;
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

/// What nearly every script imports.
mod prelude {
    pub use crate::{
        kit::{motion::*, nodes, row},
        messages::*,
    };
    pub use fyrox::{
        core::{
            algebra::Vector2, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
            variable::InheritableVariable, visitor::prelude::*,
        },
        plugin::error::GameResult,
        scene::{graph::Graph, node::Node},
        script::{
            ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptMessageSender,
            ScriptTrait,
        },
    };
    pub use matchy_rules::{Command, Event, Phase, Refusal};
    pub use matchy_sprites::{
        SpriteName,
        plane::{self, Placement, Point},
    };

    /// A field that points at another node.
    pub type Link = InheritableVariable<Handle<Node>>;

    pub fn verve(context: &ScriptContext) -> Verve {
        let game = context.plugins.of_type_ref::<crate::Game>();
        game.map(|game| game.services.verve()).unwrap_or_default()
    }
}

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Album>("Album")
        .add::<Board>("Board")
        .add::<CardRack>("CardRack")
        .add::<CareStation>("CareStation")
        .add::<Cat>("Cat")
        .add::<CatAnchor>("CatAnchor")
        .add::<Clips>("Clips")
        .add::<Control>("Control")
        .add::<Countdown>("Countdown")
        .add::<Deck>("Deck")
        .add::<DropArea>("DropArea")
        .add::<Effects>("Effects")
        .add::<Ending>("Ending")
        .add::<GeneratorCard>("GeneratorCard")
        .add::<Guide>("Guide")
        .add::<Handhold>("Handhold")
        .add::<LayoutSlot>("LayoutSlot")
        .add::<LoadoutPicker>("LoadoutPicker")
        .add::<Menus>("Menus")
        .add::<Meter>("Meter")
        .add::<Room>("Room")
        .add::<Scoreboard>("Scoreboard")
        .add::<SettingsPanel>("SettingsPanel")
        .add::<Speaker>("Speaker")
        .add::<Wearable>("Wearable");
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<ControlKind, _>();
    editors.register_inheritable_enum::<MeterKind, _>();
    editors.register_inheritable_enum::<NeedKind, _>();
    editors.register_inheritable_enum::<Orientation, _>();
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_inspectable::<Limb>();
    editors.register_inheritable_vec_collection::<Limb>();
    editors.register_inheritable_inspectable::<MoodPart>();
    editors.register_inheritable_vec_collection::<MoodPart>();
    editors.register_inheritable_inspectable::<NeedAct>();
    editors.register_inheritable_vec_collection::<NeedAct>();
    editors.register_inheritable_inspectable::<PoolEntry>();
    editors.register_inheritable_vec_collection::<PoolEntry>();
}
