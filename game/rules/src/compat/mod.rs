//! What earlier releases offered: the names of some types, and thin views of others.

mod cascade;

pub use cascade::{Cascade, Fall, Wave};

pub use crate::{
    journey::RoomSetup as Venue,
    mischief::{MischiefState as Scheme, TrickOutcome as Prank},
    progression::ChallengeOptions as Cast,
    setup::StartingPoint as Opening,
};
