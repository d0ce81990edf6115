//! Shows the furniture that the player has put at an anchor.

use super::prelude::*;
use crate::{places::care::Care, services::Game};
use matchy_rules::Furniture;

/// An anchor for one piece of furniture. Put it on a picture whose pivot is on the floor. The cat
/// takes the picture's scale while it uses the piece.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d90a4")]
#[visit(optional)]
#[non_exhaustive]
pub struct FurnitureSpot {
    /// Anchors with the same id show the same piece, in whichever room they are. Its name is the
    /// message `anchor-ID`.
    pub id: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<(Furniture, Handle<Node>)>,
}

impl FurnitureSpot {
    /// What stands here, and a node where the cat's feet go.
    pub(crate) fn furnished(&self) -> Option<&(Furniture, Handle<Node>)> {
        self.live.as_ref()
    }
}

impl ScriptTrait for FurnitureSpot {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((Care { content: Some(content), .. }, services)) =
            Game::lend(&mut context.plugins)
        else {
            return Ok(());
        };
        let placed = services.progress.save.household.furniture.get(&*self.id);
        let piece = placed.and_then(|id| content.course.home.piece(id));
        if piece == self.live.as_ref().map(|live| &live.0) {
            return Ok(());
        }
        let (graph, own) = (&mut context.scene.graph, context.handle);
        let seat = self.live.take().map(|live| live.1);
        nodes::set_sprite(graph, own, piece.map_or("", |piece| &piece.sprite));
        // The seat outlasts its piece, since the cat may be on its way there.
        let seat = seat.or(nodes::children(graph, own).last().copied());
        if let Some(piece) = piece {
            let seat = seat.unwrap_or_else(|| nodes::spawn(graph, own, "", Vector2::zeros()));
            nodes::edit(graph, own, |picture| {
                *picture.size = Vector2::new(piece.size.0, piece.size.1)
            });
            plane::set_position(graph, seat, Point::new(piece.seat.0, -piece.seat.1));
            self.live = Some((piece.clone(), seat));
        }
        Ok(())
    }
}
