//! What lasts from one challenge to the next: the cat's coat, and how its mood shows.

use super::Set;
use crate::{
    kit::Coat,
    places::care::{content::Content, scripts::prelude::*},
};
use matchy_rules::Challenge;

/// Seconds that a change of mood takes to show.
const MOOD_SWING: f32 = 2.0;

/// A part of the rig that shows the mood. It moves by this much in the best mood, and as far the
/// other way in the worst.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c312")]
#[visit(optional)]
pub struct MoodPart {
    /// The node that moves.
    pub node: Handle<Node>,
    /// Design pixels upwards.
    pub lift: f32,
    /// Radians clockwise.
    pub turn: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Appearance {
    /// From 0 to 1. It glides after the rules' mood.
    mood: Option<f32>,
    coat: Coat,
}

impl Appearance {
    pub fn new(graph: &Graph, cat: Handle<Node>) -> Self {
        Self { coat: Coat::of(graph, cat), mood: None }
    }

    pub fn update(&mut self, set: &mut Set, challenge: &Challenge, content: &Content, dt: f32) {
        self.coat.wear(set.graph, &content.atlas, set.coat);
        let wanted = challenge.mood().0 as f32 / challenge.setup().tuning.best_mood.0 as f32;
        let mood = self.mood.get_or_insert(wanted);
        glide(mood, wanted, MOOD_SWING, dt);
        if let Some(colour) = content.looks.collar(*mood) {
            nodes::edit(set.graph, *set.cat.collar, |collar| *collar.tint = colour);
        }
        let cheer = 2.0 * *mood - 1.0;
        for part in set.cat.mood_parts.iter().filter(|part| (part.lift + part.turn).is_finite()) {
            let position = plane::position(set.graph, part.node) - Point::y() * part.lift * cheer;
            plane::set_position(set.graph, part.node, position);
            plane::turn(set.graph, part.node, part.turn * cheer);
        }
    }
}
