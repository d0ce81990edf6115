//! The tiles on screen, and the steps that bring them up to date with the rules.

use super::{
    Grid,
    floor::Floor,
    steps::Step,
    tile::{Movement, Pull, Tile},
};
use crate::{
    kit::flight::FLIGHT_TIME,
    places::care::{content::Content, scripts::prelude::*, tables::Occasion},
};
use matchy_rules::{
    Blast, Board, Cell, Challenge, Colour, Descent, FullCascade, FullWave, Origin, Piece, Swap,
    TrickOutcome,
};
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

/// How far a tile moves out of the way, as a share of how far its neighbour is pulled at it.
const GIVE_WAY: f32 = 0.6;

/// Seconds between the waves of a cascade, which would otherwise flash three times a second.
const BREATH: f32 = 0.18;

#[derive(Clone, Debug)]
pub struct Playback {
    pub grid: Grid,
    pub motion: Motion,
    is_dropping: bool,
    /// Seconds before the next step may start.
    pause: f32,
    content: Arc<Content>,
    floor: Floor,
    has_bells: bool,
    tiles: BTreeMap<Cell, Tile>,
    steps: VecDeque<Step>,
}

impl Playback {
    pub fn new(grid: Grid, floor: Floor, challenge: &Challenge, content: Arc<Content>) -> Self {
        let has_bell = challenge.board().pieces().any(|(_, piece)| piece == Piece::Bell);
        Self {
            grid,
            motion: Motion::Full,
            is_dropping: false,
            pause: 0.0,
            content,
            floor,
            has_bells: has_bell || challenge.rules().bells > 0,
            tiles: BTreeMap::new(),
            steps: VecDeque::new(),
        }
    }

    pub fn is_resolving(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn is_at_rest(&self) -> bool {
        self.steps.is_empty() && self.is_still()
    }

    fn is_still(&self) -> bool {
        !self.tiles.iter().any(|(&cell, tile)| tile.is_moving(Grid::spot(cell)))
    }

    /// The node of the tile that is in a cell, or on its way there.
    pub fn node_in(&self, cell: Cell) -> Handle<Node> {
        self.tiles.get(&cell).map(|tile| tile.node).unwrap_or_default()
    }

    pub fn holds_toy(&self, cell: Cell) -> bool {
        self.tiles.get(&cell).is_some_and(|tile| tile.piece.toy().is_some())
    }

    pub fn is_fixed(&self, cell: Cell) -> bool {
        self.tiles.get(&cell).is_none_or(|tile| tile.piece.is_parcel())
    }

    pub fn remove(self, graph: &mut Graph) {
        self.tiles.into_values().for_each(|tile| nodes::remove(graph, tile.node));
        self.floor.remove(graph);
    }

    /// Drops everything and pours in a whole board.
    pub fn deal(&mut self, graph: &mut Graph, board: &Board) {
        self.steps.clear();
        for tile in std::mem::take(&mut self.tiles).into_values() {
            nodes::remove(graph, tile.node);
        }
        for (cell, piece) in board.pieces() {
            let from = Grid::spot(cell) - Point::y() * board.size().rows() as f32;
            let fall = Movement::Fall { from, delay: 0.03 * cell.column as f32 };
            self.add(graph, cell, piece, if piece.is_parcel() { Movement::Appear } else { fall });
        }
        self.floor.show(graph, board, self.has_bells, &self.content);
    }

    pub fn queue(&mut self, cascade: &FullCascade) {
        if cascade.is_strike {
            self.pause = STRIKE_TIME;
        }
        self.steps.extend(Step::of_cascade(cascade));
    }

    /// Any trick may also spread yarn or throw a tantrum. What the cat throws lands first.
    pub fn meddle(&mut self, outcome: &TrickOutcome, board: &Board) {
        let shuffle = match outcome {
            TrickOutcome::Meddled { kind, cells, reshuffled } => {
                Step::of_meddling(*kind, cells, *reshuffled, board)
            }
            _ => None,
        };
        self.pause = if shuffle.is_some() { 0.0 } else { FLIGHT_TIME };
        self.steps.extend(shuffle.into_iter().chain([Step::Match(board.clone())]));
    }

    /// Brings the marks up to date, once the tiles are where the board has them.
    pub fn show_marks(&mut self, graph: &mut Graph, board: &Board, wanted: &[Colour]) {
        self.floor.light(graph, board, wanted, &self.content);
        self.floor.show(graph, board, self.has_bells, &self.content);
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
        let is_still = self.is_still();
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
        self.floor.update(graph, self.motion, dt);
        let pushed =
            pulled.and_then(|(cell, pull)| Some((self.grid.neighbour(cell, pull)?, -pull)));
        let pushed = pushed.filter(|&(cell, _)| !self.is_fixed(cell));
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
            Step::Join(Swap { from, to }) => {
                for (_, tile) in self.tiles.iter_mut().filter(|(cell, _)| [from, to].contains(cell))
                {
                    tile.start(Movement::Join { at: Grid::spot(to) });
                }
                sender.send_global(BoardCue::Happened(
                    Occasion::Pair,
                    self.grid.world_centre(graph, to),
                ));
            }
            Step::Blasts(blasts) => self.set_off(graph, &blasts, sender),
            Step::Throw(cell, toy) => {
                sender.send_global(BoardCue::Thrown(toy, self.grid.world_centre(graph, cell)));
                self.pause = FLIGHT_TIME;
            }
            Step::Breathe => self.pause = BREATH,
            Step::Pop { cleared, depth } => self.pop(graph, &cleared, depth, sender),
            Step::Drop(wave) => self.drop(graph, *wave, sender),
            Step::Shuffle(cells, board) => {
                sender.send_global(BoardCue::Shuffling);
                self.shuffle_into(graph, &cells, &board);
            }
            Step::Match(board) => {
                for (cell, piece) in board.pieces() {
                    if self.tiles.get(&cell).is_none_or(|tile| tile.piece != piece) {
                        self.take_away(graph, cell);
                        self.add(graph, cell, piece, Movement::Appear);
                    }
                }
                self.floor.show(graph, &board, self.has_bells, &self.content);
            }
            Step::Settle => sender.send_global(Request(Command::Settle)),
        }
    }

    /// The toys leave their cells, for the effects to show.
    fn set_off(&mut self, graph: &mut Graph, blasts: &[Blast], sender: &ScriptMessageSender) {
        for &Blast { toy, from, at, ref cells, .. } in blasts {
            let joined = self.tiles.iter().filter(|it| it.1.is_joining()).map(|it| *it.0);
            for cell in Vec::from_iter(joined.chain(self.holds_toy(from).then_some(from))) {
                self.take_away(graph, cell);
            }
            let point = |cell| self.grid.world_centre(graph, cell);
            let ends = [cells.first(), cells.last()].map(|end| point(*end.unwrap_or(&at)));
            sender.send_global(BoardCue::Blast(ToyBlast {
                toy,
                from: point(from),
                at: point(at),
                ends,
            }));
        }
        let flies = blasts.iter().any(|blast| blast.from != blast.at);
        self.pause = BLAST_TIME + if flies { TOY_FLIGHT_TIME } else { 0.0 };
    }

    /// Swells the cleared tiles. A wave with any spectacle also knocks the others outwards.
    fn pop(&mut self, graph: &Graph, cleared: &[Cell], depth: usize, sender: &ScriptMessageSender) {
        let (middle, at) = self.middle_of(graph, cleared);
        let wave = Wave { depth, tiles: cleared.len(), at };
        let force = wave.spectacle() as f32 * self.motion.amount();
        for (cell, tile) in &mut self.tiles {
            if cleared.contains(cell) {
                tile.start(Movement::Pop);
            } else if !tile.piece.is_parcel() {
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

    fn drop(&mut self, graph: &mut Graph, wave: FullWave, sender: &ScriptMessageSender) {
        // First, so that their sounds have room in the mix.
        for (cell, clutter) in wave.undone {
            sender.send_global(BoardCue::Happened(
                clutter.into(),
                self.grid.world_centre(graph, cell),
            ));
        }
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
        for (cell, piece) in wave.left {
            self.add(graph, cell, piece, Movement::Appear);
            match piece {
                Piece::Tile(_) => sender.send_global(BoardCue::WildcardLeft),
                Piece::Toy(_) => sender.send_global(BoardCue::Happened(
                    Occasion::NewToy,
                    self.grid.world_centre(graph, cell),
                )),
                _ => {}
            }
        }
        self.floor.light(graph, &wave.after, &[], &self.content);
        self.floor.show(graph, &wave.after, self.has_bells, &self.content);
        self.descend(graph, &wave.descents);
    }

    fn descend(&mut self, graph: &mut Graph, descents: &[Descent]) {
        let lift = |it: &Descent| {
            if let Origin::Cell(cell) = it.from { self.tiles.remove(&cell) } else { None }
        };
        let lifted = Vec::from_iter(descents.iter().map(lift));
        for (&Descent { from, to, piece, .. }, tile) in descents.iter().zip(lifted) {
            let fall = |from| Movement::Fall { from, delay: 0.0 };
            match from {
                Origin::Cell(cell) => self.put(tile, to, fall(Grid::spot(cell))),
                Origin::Above { top, height } => {
                    let from = Grid::spot(top) - Point::y() * height as f32;
                    self.add(graph, to, piece, fall(from)).entrance = top.row as f32;
                }
                _ => _ = self.add(graph, to, piece, Movement::Appear),
            }
        }
    }

    /// Sends each tile to a cell of its kind. Any that has none changes on the way.
    fn shuffle_into(&mut self, graph: &mut Graph, cells: &[Cell], board: &Board) {
        let mut loose: Vec<_> = cells.iter().filter_map(|it| self.tiles.remove_entry(it)).collect();
        for (cell, piece) in
            board.pieces().filter(|(cell, _)| cells.contains(cell)).take(loose.len())
        {
            let (from, old) =
                loose.remove(loose.iter().rposition(|(_, tile)| tile.piece == piece).unwrap_or(0));
            nodes::remove(graph, old.node);
            self.add(graph, cell, piece, Movement::Shuffle { from: Grid::spot(from) });
        }
    }

    fn take_away(&mut self, graph: &mut Graph, cell: Cell) {
        if let Some(tile) = self.tiles.remove(&cell) {
            nodes::remove(graph, tile.node);
        }
    }

    fn add(
        &mut self,
        graph: &mut Graph,
        cell: Cell,
        piece: Piece,
        movement: Movement,
    ) -> &mut Tile {
        let (size, looks) = (self.grid.tile_size(), &self.content.looks);
        let node = match self.content.board_looks.faces(piece, looks)[..] {
            [face] if face.angle == 0.0 => nodes::spawn(graph, self.grid.node, face.sprite, size),
            ref faces => {
                let node = nodes::spawn(graph, self.grid.node, "", size);
                for face in faces {
                    let part = nodes::spawn(graph, node, face.sprite, size * face.size);
                    plane::set_angle(graph, part, face.angle);
                }
                node
            }
        };
        nodes::set_opacity(graph, node, 0.0);
        self.tiles.entry(cell).insert_entry(Tile::new(node, piece, movement)).into_mut()
    }

    fn put(&mut self, tile: Option<Tile>, cell: Cell, movement: Movement) {
        if let Some(mut tile) = tile {
            tile.start(movement);
            self.tiles.insert(cell, tile);
        }
    }
}
