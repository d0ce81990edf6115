//! One day's weather, deliveries and scenes.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Day {
    pub title: String,
    pub weather: Weather,
    /// The ingredients that arrive this morning, and stay.
    #[serde(default)]
    pub stock: Vec<String>,
    /// The recipes that are in the book from this morning.
    #[serde(default)]
    pub recipes: Vec<String>,
    /// Knots of the story, in order.
    pub scenes: Vec<(String, TimeOfDay)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Weather {
    Clear,
    Rain,
    Fog,
    Wind,
    Snow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum TimeOfDay {
    Morning,
    Afternoon,
    Evening,
    Night,
}
