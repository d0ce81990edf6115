//! What nearly every script of the toast's corner imports.

pub(super) use crate::{
    audio::PlaySound,
    input::PointerAction,
    kit::SoundName,
    places::toast::{messages::*, stay::*},
    prelude::*,
};
pub(super) use fyrox::core::color::Color;
pub(super) use matchy_toast_rules::{Care, Command, Doneness, Event};

use crate::services::{Game, Services};
use fyrox::script::PluginsRefMut;

/// The stay to read, and the services.
pub(super) fn lend<'a>(plugins: &'a mut PluginsRefMut) -> Option<(&'a Stay, &'a mut Services)> {
    let (ToastPlace(stay), services) = Game::lend(plugins)?;
    Some((stay.as_ref()?, services))
}
