//! The tiles on screen, and the steps that bring them up to date with the rules.

use super::{
    Grid,
    tile::{Motion, Pull, Tile},
};
use crate::{content::Content, scripts::prelude::*};
use matchy_rules::{Board, Cascade, Cell, Colour, Fall, Swap};
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

/// How far a tile moves out of the way, as a share of how far its neighbour is pulled at it.
const GIVE_WAY: f32 = 0.6;

/// Each step starts when every tile has finished the last.
#[derive(Clone, Debug)]
enum Step {
    Slide(Swap),
    Pop { cleared: Vec<Cell>, depth: usize },
    Drop { cleared: Vec<Cell>, falls: Vec<Fall> },
    Shuffle(Board),
    Settle,
}

#[derive(Clone, Debug)]
pub struct Playback {
    pub grid: Grid,
    pub verve: Verve,
    is_dropping: bool,
    content: Arc<Content>,
    tiles: BTreeMap<Cell, Tile>,
    steps: VecDeque<Step>,
}

impl Playback {
    pub fn new(grid: Grid, content: Arc<Content>) -> Self {
        Self {
            grid,
            verve: Verve::Lively,
            is_dropping: false,
            content,
            tiles: BTreeMap::new(),
            steps: VecDeque::new(),
        }
    }

    pub fn is_resolving(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Drops everything and pours in a whole board.
    pub fn deal(&mut self, graph: &mut Graph, board: &Board) {
        self.steps.clear();
        for tile in std::mem::take(&mut self.tiles).into_values() {
            nodes::remove(graph, tile.node);
        }
        for (cell, colour) in board.tiles() {
            let from_row = cell.row as f32 - board.size().rows() as f32;
            self.add(
                graph,
                cell,
                colour,
                Motion::Fall { from_row, delay: 0.03 * cell.column as f32 },
            );
        }
    }

    pub fn queue(&mut self, cascade: &Cascade) {
        self.steps.push_back(Step::Slide(cascade.swap));
        for (depth, wave) in cascade.waves.iter().enumerate() {
            self.steps.push_back(Step::Pop { cleared: wave.cleared.clone(), depth });
            self.steps
                .push_back(Step::Drop { cleared: wave.cleared.clone(), falls: wave.falls.clone() });
        }
        self.steps.extend(cascade.reshuffled.then(|| Step::Shuffle(cascade.settled.clone())));
        self.steps.push_back(Step::Settle);
    }

    pub fn rebound(&mut self, Swap { from, to }: Swap) {
        for (cell, other) in [(from, to), (to, from)] {
            if let Some(tile) = self.tiles.get_mut(&cell) {
                tile.start(Motion::Rebound { towards: Grid::spot(other) });
            }
        }
    }

    /// `pulled` is a tile that leans out of its cell, and by how many cells.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        dt: f32,
        pulled: Option<(Cell, Point)>,
        sender: &ScriptMessageSender,
    ) {
        let is_still = !self.tiles.iter().any(|(&cell, tile)| tile.is_moving(Grid::spot(cell)));
        if is_still && let Some(step) = self.steps.pop_front() {
            if std::mem::replace(&mut self.is_dropping, matches!(step, Step::Drop { .. })) {
                sender.send_global(Cue::TilesLanded);
            }
            self.begin(step, graph, sender);
        }
        let pushed =
            pulled.and_then(|(cell, pull)| Some((self.grid.neighbour(cell, pull)?, -pull)));
        for (&cell, tile) in &mut self.tiles {
            let pull = match (pulled, pushed) {
                (Some((held, pull)), _) if held == cell => Pull::Led(pull),
                (_, Some((other, push))) if other == cell => Pull::Nudged(push * GIVE_WAY),
                _ => Pull::Nudged(Point::zeros()),
            };
            tile.update(graph, self.grid, Grid::spot(cell), pull, self.verve, dt);
        }
    }

    fn begin(&mut self, step: Step, graph: &mut Graph, sender: &ScriptMessageSender) {
        match step {
            Step::Slide(Swap { from, to }) => {
                let lifted =
                    [(from, to), (to, from)].map(|(from, to)| (self.tiles.remove(&from), from, to));
                for (tile, from, to) in lifted {
                    self.put(tile, to, Motion::Slide { from: Grid::spot(from) });
                }
            }
            Step::Pop { cleared, depth } => self.pop(graph, &cleared, depth, sender),
            Step::Drop { cleared, falls } => {
                for cell in cleared {
                    if let Some(tile) = self.tiles.remove(&cell) {
                        sender.send_global(Cue::Cleared(
                            tile.colour,
                            self.grid.world_centre(graph, cell),
                        ));
                        nodes::remove(graph, tile.node);
                    }
                }
                // Falls come bottom first, so each finds its cell empty.
                for Fall { from_row, to, colour } in falls {
                    let motion = Motion::Fall { from_row: from_row as f32, delay: 0.0 };
                    match usize::try_from(from_row) {
                        Ok(row) => {
                            let tile = self.tiles.remove(&Cell { row, ..to });
                            self.put(tile, to, motion);
                        }
                        Err(_) => self.add(graph, to, colour, motion),
                    }
                }
            }
            Step::Shuffle(board) => {
                sender.send_global(Cue::Shuffling);
                self.shuffle_into(graph, &board);
            }
            Step::Settle => sender.send_global(Request(Command::Settle)),
        }
    }

    /// Swells the cleared tiles. A wave with any spectacle also knocks the others outwards.
    fn pop(&mut self, graph: &Graph, cleared: &[Cell], depth: usize, sender: &ScriptMessageSender) {
        let middle = cleared.iter().copied().map(Grid::spot).sum::<Point>() / cleared.len() as f32;
        let at = Placement::of(graph, self.grid.node).apply(self.grid.centre(middle));
        let wave = Wave { depth, tiles: cleared.len(), at };
        let force = wave.spectacle() as f32 * self.verve.amount();
        for (cell, tile) in &mut self.tiles {
            if cleared.contains(cell) {
                tile.start(Motion::Pop);
            } else {
                let way = Grid::spot(*cell) - middle;
                tile.knock(way * force / (1.0 + 0.3 * way.norm_squared()));
            }
        }
        sender.send_global(Cue::Wave(wave));
    }

    /// Sends each tile to a cell of its colour. Any that has none takes a new colour on the way.
    fn shuffle_into(&mut self, graph: &mut Graph, board: &Board) {
        let mut loose: Vec<_> = std::mem::take(&mut self.tiles).into_iter().collect();
        for (cell, colour) in board.tiles().take(loose.len()) {
            let (from, mut tile) = loose
                .remove(loose.iter().rposition(|(_, tile)| tile.colour == colour).unwrap_or(0));
            tile.colour = colour;
            nodes::set_sprite(graph, tile.node, self.content.looks.icon(colour));
            self.put(Some(tile), cell, Motion::Shuffle { from: Grid::spot(from) });
        }
    }

    fn add(&mut self, graph: &mut Graph, cell: Cell, colour: Colour, motion: Motion) {
        let node = nodes::spawn(
            graph,
            self.grid.node,
            self.content.looks.icon(colour),
            self.grid.tile_size(),
        );
        nodes::set_opacity(graph, node, 0.0);
        self.tiles.insert(cell, Tile::new(node, colour, motion));
    }

    fn put(&mut self, tile: Option<Tile>, cell: Cell, motion: Motion) {
        if let Some(mut tile) = tile {
            tile.start(motion);
            self.tiles.insert(cell, tile);
        }
    }
}
