//! The tiles on screen, and the steps that bring them up to date with the rules.

use super::{
    Grid,
    tile::{Movement, Pull, Tile},
};
use crate::{
    kit::flight::FLIGHT_TIME,
    places::care::{content::Content, scripts::prelude::*},
};
use matchy_rules::{Board, Cascade, Cell, Fall, Swap, TrickKind};
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

/// How far a tile moves out of the way, as a share of how far its neighbour is pulled at it.
const GIVE_WAY: f32 = 0.6;

/// Seconds between the waves of a cascade, which would otherwise flash three times a second.
const BREATH: f32 = 0.18;

/// Each step starts when every tile has finished the last.
#[derive(Clone, Debug)]
enum Step {
    Slide(Swap),
    Pop {
        cleared: Vec<Cell>,
        depth: usize,
    },
    Drop(Box<matchy_rules::Wave>),
    /// These cells trade tiles, to end as the board has them.
    Shuffle(Vec<Cell>, Board),
    /// These cells take the board's tiles, once what the cat threw has reached them.
    Replace(Vec<Cell>, Board),
    Breathe,
    Settle,
}

#[derive(Clone, Debug)]
pub struct Playback {
    pub grid: Grid,
    pub motion: Motion,
    is_dropping: bool,
    /// Seconds before the next step may start.
    pause: f32,
    content: Arc<Content>,
    tiles: BTreeMap<Cell, Tile>,
    steps: VecDeque<Step>,
}

impl Playback {
    pub fn new(grid: Grid, content: Arc<Content>) -> Self {
        Self {
            grid,
            motion: Motion::Full,
            is_dropping: false,
            pause: 0.0,
            content,
            tiles: BTreeMap::new(),
            steps: VecDeque::new(),
        }
    }

    pub fn is_resolving(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The node of the tile that is in a cell, or on its way there.
    pub fn node_in(&self, cell: Cell) -> Handle<Node> {
        self.tiles.get(&cell).map(|tile| tile.node).unwrap_or_default()
    }

    /// Drops everything and pours in a whole board.
    pub fn deal(&mut self, graph: &mut Graph, board: &Board) {
        self.steps.clear();
        for tile in std::mem::take(&mut self.tiles).into_values() {
            nodes::remove(graph, tile.node);
        }
        for (cell, kind) in board.tiles() {
            let from_row = cell.row as f32 - board.size().rows() as f32;
            self.add(
                graph,
                cell,
                kind,
                Movement::Fall { from_row, delay: 0.03 * cell.column as f32 },
            );
        }
    }

    pub fn queue(&mut self, cascade: &Cascade) {
        if cascade.is_swapped() {
            self.steps.push_back(Step::Slide(cascade.swap));
        } else {
            self.pause = STRIKE_TIME;
        }
        for (depth, wave) in cascade.waves.iter().enumerate() {
            self.steps.extend((depth > 0).then_some(Step::Breathe));
            self.steps.push_back(Step::Pop { cleared: wave.cleared.clone(), depth });
            self.steps.push_back(Step::Drop(wave.clone().into()));
        }
        self.steps.extend(cascade.reshuffled.then(|| Self::whole_shuffle(&cascade.settled)));
        self.steps.push_back(Step::Settle);
    }

    fn whole_shuffle(board: &Board) -> Step {
        Step::Shuffle(board.size().cells().collect(), board.clone())
    }

    pub fn meddle(&mut self, kind: TrickKind, cells: &[Cell], reshuffled: bool, board: &Board) {
        let (cells, board) = (cells.to_vec(), board.clone());
        self.pause = if kind == TrickKind::Shuffle { 0.0 } else { FLIGHT_TIME };
        self.steps.push_back(match kind {
            _ if reshuffled => Self::whole_shuffle(&board),
            TrickKind::Shuffle => Step::Shuffle(cells, board),
            _ => Step::Replace(cells, board),
        });
    }

    /// The two tiles go `share` of the way to each other's cells, and come back.
    pub fn rebound(&mut self, Swap { from, to }: Swap, share: f32) {
        for (cell, other) in [(from, to), (to, from)] {
            if let Some(tile) = self.tiles.get_mut(&cell) {
                tile.start(Movement::Rebound {
                    towards: Grid::spot(cell).lerp(&Grid::spot(other), share),
                });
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
        self.pause = (self.pause - dt).max(0.0);
        if is_still
            && self.pause == 0.0
            && let Some(step) = self.steps.pop_front()
        {
            if std::mem::replace(&mut self.is_dropping, matches!(step, Step::Drop(_))) {
                sender.send_global(BoardCue::TilesLanded);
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
            tile.update(graph, self.grid, Grid::spot(cell), pull, self.motion, dt);
        }
    }

    fn begin(&mut self, step: Step, graph: &mut Graph, sender: &ScriptMessageSender) {
        match step {
            Step::Slide(Swap { from, to }) => {
                let lifted =
                    [(from, to), (to, from)].map(|(from, to)| (self.tiles.remove(&from), from, to));
                for (tile, from, to) in lifted {
                    self.put(tile, to, Movement::Slide { from: Grid::spot(from) });
                }
            }
            Step::Breathe => self.pause = BREATH,
            Step::Pop { cleared, depth } => self.pop(graph, &cleared, depth, sender),
            Step::Drop(wave) => self.drop(graph, *wave, sender),
            Step::Shuffle(cells, board) => {
                sender.send_global(BoardCue::Shuffling);
                self.shuffle_into(graph, &cells, &board);
            }
            Step::Replace(cells, board) => {
                for (cell, kind) in board.tiles().filter(|(cell, _)| cells.contains(cell)) {
                    self.take_away(graph, cell);
                    self.add(graph, cell, kind, Movement::Appear);
                }
            }
            Step::Settle => sender.send_global(Request(Command::Settle)),
        }
    }

    /// Swells the cleared tiles. A wave with any spectacle also knocks the others outwards.
    fn pop(&mut self, graph: &Graph, cleared: &[Cell], depth: usize, sender: &ScriptMessageSender) {
        let (middle, at) = self.middle_of(graph, cleared);
        let wave = Wave { depth, tiles: cleared.len(), at };
        let force = wave.spectacle() as f32 * self.motion.amount();
        for (cell, tile) in &mut self.tiles {
            if cleared.contains(cell) {
                tile.start(Movement::Pop);
            } else {
                let way = Grid::spot(*cell) - middle;
                tile.knock(way * force / (1.0 + 0.3 * way.norm_squared()));
            }
        }
        sender.send_global(BoardCue::Wave(wave));
    }

    /// The middle of some cells, as a spot and in the flat world.
    fn middle_of(&self, graph: &Graph, cells: &[Cell]) -> (Point, Point) {
        let middle = cells.iter().copied().map(Grid::spot).sum::<Point>() / cells.len() as f32;
        (middle, Placement::of(graph, self.grid.node).apply(self.grid.centre(middle)))
    }

    fn drop(&mut self, graph: &mut Graph, wave: matchy_rules::Wave, sender: &ScriptMessageSender) {
        for &cell in &wave.cleared {
            self.take_away(graph, cell);
            if let Some(score) = wave.scores.iter().find(|score| score.of.cells.contains(&cell)) {
                sender.send_global(BoardCue::Cleared(
                    score.of.colour,
                    self.grid.world_centre(graph, cell),
                ));
            }
        }
        for score in wave.scores {
            let (_, at) = self.middle_of(graph, &score.of.cells);
            sender.send_global(BoardCue::Scored(score, at));
        }
        for cell in wave.wildcards {
            self.add(graph, cell, matchy_rules::Tile::Wild, Movement::Appear);
            sender.send_global(BoardCue::WildcardLeft);
        }
        // Falls come bottom first, so each finds its cell empty.
        for Fall { from_row, to, tile } in wave.falls {
            let movement = Movement::Fall { from_row: from_row as f32, delay: 0.0 };
            match usize::try_from(from_row) {
                Ok(row) => {
                    let tile = self.tiles.remove(&Cell { row, ..to });
                    self.put(tile, to, movement);
                }
                Err(_) => self.add(graph, to, tile, movement),
            }
        }
    }

    /// Sends each tile to a cell of its kind. Any that has none changes on the way.
    fn shuffle_into(&mut self, graph: &mut Graph, cells: &[Cell], board: &Board) {
        let mut loose: Vec<_> = cells.iter().filter_map(|it| self.tiles.remove_entry(it)).collect();
        for (cell, kind) in board.tiles().filter(|(cell, _)| cells.contains(cell)).take(loose.len())
        {
            let (from, mut tile) =
                loose.remove(loose.iter().rposition(|(_, tile)| tile.kind == kind).unwrap_or(0));
            tile.kind = kind;
            nodes::set_sprite(graph, tile.node, self.content.looks.tile(kind));
            plane::set_angle(graph, tile.node, 0.0);
            self.put(Some(tile), cell, Movement::Shuffle { from: Grid::spot(from) });
        }
    }

    fn take_away(&mut self, graph: &mut Graph, cell: Cell) {
        if let Some(tile) = self.tiles.remove(&cell) {
            nodes::remove(graph, tile.node);
        }
    }

    fn add(&mut self, graph: &mut Graph, cell: Cell, kind: matchy_rules::Tile, movement: Movement) {
        let node = nodes::spawn(
            graph,
            self.grid.node,
            self.content.looks.tile(kind),
            self.grid.tile_size(),
        );
        nodes::set_opacity(graph, node, 0.0);
        self.tiles.insert(cell, Tile::new(node, kind, movement));
    }

    fn put(&mut self, tile: Option<Tile>, cell: Cell, movement: Movement) {
        if let Some(mut tile) = tile {
            tile.start(movement);
            self.tiles.insert(cell, tile);
        }
    }
}
