//! Marks where the cat's feet go, or anything else's.

use crate::prelude::*;

/// A place for the cat to sit: its home, or its place at a station.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9004")]
#[visit(optional)]
pub struct CatAnchor {}

impl ScriptTrait for CatAnchor {}

/// Where the middle of something's base goes, such as the café's cup or the toast.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9053")]
#[visit(optional)]
#[non_exhaustive]
pub struct Anchor {}

impl ScriptTrait for Anchor {}
