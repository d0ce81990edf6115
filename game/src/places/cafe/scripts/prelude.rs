//! What nearly every script of the café imports.

pub(super) use crate::{
    audio::PlaySound,
    kit::SoundName,
    places::cafe::{messages::*, session::*, stage::Doing},
    prelude::*,
};
pub(super) use fyrox::core::color::Color;
pub(super) use matchy_cafe_rules::{Event, Prompt};

use crate::services::{Game, Services};
use fyrox::script::PluginsRefMut;

/// The session to read, and the services.
pub(super) fn lend<'a>(plugins: &'a mut PluginsRefMut) -> Option<(&'a Session, &'a mut Services)> {
    let (CafePlace(session), services) = Game::lend(plugins)?;
    Some((session.as_ref()?, services))
}
