//! What goes into a cup, what it makes, and whether it is what was wanted.

mod cup;
mod drink;
mod ingredient;
mod name;
mod order;
mod search;
mod whim;

pub use drink::{Drink, Recipe};
pub use ingredient::{Ingredient, Kind, Taste};
pub use order::Outcome;

pub(crate) use cup::Cup;
pub(crate) use order::{Order, Wish};
pub(crate) use search::simplest_drink;
pub(crate) use whim::make_up_order;
