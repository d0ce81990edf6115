//! How the player likes the game to sound and move.

use serde::{Deserialize, Serialize};

/// From silent at 0 to full at 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Volume(u8);

impl Volume {
    /// The nearest tenth of the way from silent to full.
    pub fn from_share(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * 10.0).round() as u8 * 10)
    }

    pub fn share(self) -> f32 {
        f32::from(self.0.min(100)) / 100.0
    }

    /// Squared, because the ear hears equal steps of amplitude as ever smaller.
    pub fn gain(self) -> f32 {
        self.share().powi(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub music: Volume,
    pub effects: Volume,
    /// `None` follows the system's setting.
    pub reduced_motion: Option<bool>,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { music: Volume(70), effects: Volume(100), reduced_motion: None, full_screen: false }
    }
}
