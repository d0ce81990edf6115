//! The scripts that artists put on a café's nodes.

mod cafe;
mod cat;
mod cup;
mod falling;
mod illustration;
mod keepsake;
mod light;
mod meter;
mod pour;
mod prelude;
mod screens;
mod seat;
mod shift;
mod speaker;
mod station;
mod visitor;
mod work_cup;

pub use cafe::Cafe;
pub use cat::CafeCat;
pub use cup::Cup;
pub use falling::Falling;
pub use illustration::Illustration;
pub use keepsake::Keepsake;
pub use light::{ByHour, InWeather};
pub use meter::{CafeMeter, Measure};
pub use screens::CafeScreens;
pub use seat::Seat;
pub use shift::Shift;
pub use speaker::CafeSpeaker;
pub use station::{DrinkStation, IngredientId};
pub use visitor::CafeVisitor;
pub use work_cup::WorkCup;

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<ByHour>("ByHour")
        .add::<Cafe>("Cafe")
        .add::<CafeCat>("CafeCat")
        .add::<CafeMeter>("CafeMeter")
        .add::<CafeScreens>("CafeScreens")
        .add::<CafeSpeaker>("CafeSpeaker")
        .add::<Cup>("Cup")
        .add::<DrinkStation>("DrinkStation")
        .add::<Falling>("Falling")
        .add::<Illustration>("Illustration")
        .add::<InWeather>("InWeather")
        .add::<Keepsake>("Keepsake")
        .add::<Seat>("Seat")
        .add::<Shift>("Shift")
        .add::<CafeVisitor>("CafeVisitor")
        .add::<WorkCup>("WorkCup");
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Measure, _>();
}
