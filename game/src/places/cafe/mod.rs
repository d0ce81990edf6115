//! The café: visitors who talk, and the drinks that are made for them.
//!
//! The `session` holds the rules and all that is on screen. The `Cafe` script alone changes it, and
//! the other `scripts` and the `sheets` show it.

#[cfg(not(target_arch = "wasm32"))]
mod check;
mod content;
mod looks;
mod messages;
mod parts;
mod place;
mod reading;
mod saves;
pub mod scripts;
mod session;
mod sheets;
mod stage;
#[cfg(not(target_arch = "wasm32"))]
mod start;

pub use looks::Looks as IngredientLooks;
pub use place::KIND;
#[cfg(not(target_arch = "wasm32"))]
pub use start::start_on;
