//! What stays put while tiles move: the board's shape, its ground, and the covers over the tiles.

use super::Grid;
use crate::places::care::{content::Content, scripts::prelude::*, tables::BoardLooks};
use matchy_rules::{Board, Cell, Colour};
use std::collections::BTreeMap;

/// Seconds that a picture takes to come or go.
const FADE_TIME: f32 = 0.2;
/// In front of the tiles, and behind one that is dragged.
const COVER_DEPTH: f32 = -0.001;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    /// Under a tile whose colour a card lacks.
    Wanted,
    Ground,
    Cushion,
    Yarn,
    Mark,
    Tantrum,
}

#[derive(Clone, Debug)]
struct Patch {
    node: Handle<Node>,
    is_due: bool,
    presence: f32,
}

#[derive(Clone, Debug)]
pub struct Floor {
    grid: Grid,
    /// The parents of the shape, of what is under the tiles and of what is over them.
    layers: [Handle<Node>; 3],
    patches: BTreeMap<(Part, Cell), Patch>,
    clock: f32,
}

impl Floor {
    /// Make it before any tile, which is then drawn over it. `cell` is the sprite of one cell.
    pub fn new(
        graph: &mut Graph,
        grid: Grid,
        board: &Board,
        cell: &str,
        looks: &BoardLooks,
    ) -> Self {
        let layers = [(); 3].map(|()| nodes::spawn(graph, grid.node, "", Vector2::zeros()));
        plane::set_depth(graph, layers[2], COVER_DEPTH);
        if Self::has_holes(board) {
            let edge = looks.edge.iter().map(|sprite| (&**sprite, BoardLooks::EDGE_SIZE));
            for (sprite, size) in edge.chain([(cell, 1.0)]) {
                for (cell, _) in board.pieces() {
                    let node = nodes::spawn(graph, layers[0], sprite, grid.cell_size() * size);
                    plane::set_position(graph, node, grid.centre(Grid::spot(cell)));
                }
            }
        }
        Self { grid, layers, patches: BTreeMap::new(), clock: 0.0 }
    }

    pub fn has_holes(board: &Board) -> bool {
        board.size().cells().any(|cell| board.piece(cell).is_none())
    }

    fn set(&mut self, graph: &mut Graph, part: Part, cell: Cell, sprite: Option<&str>) {
        let (grid, sprite) = (self.grid, sprite.filter(|sprite| !sprite.is_empty()));
        if let Some(patch) = self.patches.get_mut(&(part, cell)) {
            patch.is_due = sprite.is_some();
        } else if let Some(sprite) = sprite {
            let (size, shift) = if part == Part::Tantrum { (0.36, 0.3) } else { (1.0, 0.0) };
            let parent = self.layers[if part <= Part::Ground { 1 } else { 2 }];
            let node = nodes::spawn(graph, parent, sprite, grid.cell_size() * size);
            plane::set_position(graph, node, grid.centre(Grid::spot(cell).add_scalar(shift)));
            nodes::set_opacity(graph, node, 0.0);
            self.patches.insert((part, cell), Patch { node, is_due: true, presence: 0.0 });
        }
    }

    /// Takes up a board's ground and covers.
    pub fn show(&mut self, graph: &mut Graph, board: &Board, has_bells: bool, content: &Content) {
        let looks = &content.board_looks;
        for (cell, _) in board.pieces() {
            let contents = board.contents(cell);
            let [yarn, mark, tantrum] = looks.covers(contents);
            let cushion = (has_bells && board.is_lowest(cell)).then_some(&*looks.cushion);
            for (part, sprite) in [
                (Part::Ground, looks.ground(contents)),
                (Part::Cushion, cushion),
                (Part::Yarn, yarn),
                (Part::Mark, mark),
                (Part::Tantrum, tantrum),
            ] {
                self.set(graph, part, cell, sprite);
            }
        }
    }

    /// Lights the cells of a board's tiles that have one of these colours.
    pub fn light(
        &mut self,
        graph: &mut Graph,
        board: &Board,
        colours: &[Colour],
        content: &Content,
    ) {
        for (cell, _) in board.pieces() {
            let is_wanted = board.get(cell).is_some_and(|colour| colours.contains(&colour));
            self.set(graph, Part::Wanted, cell, is_wanted.then_some(&*content.board_looks.wanted));
        }
    }

    pub fn update(&mut self, graph: &mut Graph, motion: Motion, dt: f32) {
        self.clock += dt;
        for (&(part, _), patch) in &mut self.patches {
            let before = patch.presence;
            patch.presence =
                (before + if patch.is_due { dt } else { -dt } / FADE_TIME).clamp(0.0, 1.0);
            let throb =
                if part == Part::Mark && patch.is_due { motion.throb(self.clock) } else { 0.0 };
            if patch.presence != before || throb > 0.0 {
                let swell =
                    f32::from(part >= Part::Yarn) * motion.amount() * (1.0 - patch.presence);
                nodes::set_opacity(graph, patch.node, patch.presence);
                plane::set_zoom(graph, patch.node, 1.0 + 0.5 * swell + 0.06 * throb);
            }
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        self.layers.into_iter().for_each(|layer| nodes::remove(graph, layer));
    }
}
