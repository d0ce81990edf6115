//! What nearly every script of a room imports.

pub(crate) use crate::{
    kit::flight::Landed,
    places::care::{fields::*, messages::*},
    prelude::*,
    ui::{ControlKind, UiEvent},
};
pub(crate) use matchy_rules::{Command, Event, Phase, Refusal};
