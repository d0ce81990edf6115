//! The names that earlier releases gave to some types.

pub use crate::{
    journey::RoomSetup as Venue,
    mischief::{MischiefState as Scheme, TrickOutcome as Prank},
    progression::ChallengeOptions as Cast,
    setup::StartingPoint as Opening,
};
