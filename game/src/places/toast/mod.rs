//! The toast's corner of the café's counter.
//!
//! A `Stay` holds the toast. The `ToastCorner` script alone changes it, and the other `scripts` show it.

mod bar;
mod check;
mod messages;
mod parts;
mod place;
pub mod scripts;
mod stay;

pub use place::KIND;
