//! Turns gestures into swaps, and plays out each cascade.

mod aim;
mod floor;
mod grid;
mod keys;
mod playback;
mod steps;
mod tile;

pub use grid::Grid;

use super::prelude::*;
use crate::{input::PointerAction, kit::ShowSlack, services::Services, ui::Steer};
use aim::Aim;
use floor::Floor;
use matchy_rules::{BoardSize, Cell, Layout, LayoutError, Swap};
use playback::Playback;
use std::collections::BTreeMap;

/// How far a tile follows the pointer before it swaps, as a share of a cell.
const SWAP_DISTANCE: f32 = 0.35;

/// The match-3 board. A room has exactly one.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9001")]
#[visit(optional)]
pub struct Board {
    /// Cells from top to bottom.
    #[reflect(min_value = 4.0, max_value = 12.0)]
    pub rows: InheritableVariable<u32>,
    /// Cells from left to right.
    #[reflect(min_value = 4.0, max_value = 12.0)]
    pub columns: InheritableVariable<u32>,
    /// Holes, clutter and toys, as rows of words with commas between them. Matchy Cat > Paint Board
    /// fills it in. Empty is a plain rectangle.
    pub layout: InheritableVariable<String>,
    /// A picture of one cell, as large as the whole grid may be. Tiles become its children.
    pub cells: Link,
    /// The panel behind the cells. It keeps its margin around them.
    pub frame: Link,
    /// The picture that marks a tapped tile.
    pub selection: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// The sprite and the size that the artist gave the cells, and the frame's size.
    authored: Option<(String, [Vector2<f32>; 2])>,
    playback: Option<Playback>,
    /// Whether the marks have yet to take up the latest report.
    are_marks_stale: bool,
    takes_input: bool,
    /// The cell under a pointer that is down and has not swapped yet, and how far it is pulled.
    grip: Option<(Cell, Point)>,
    selected: Option<Cell>,
    /// A swap that was asked for too soon. It is made when the player next has control.
    kept: Option<Swap>,
    /// The tile that each of those cells had when it was chosen. If that has gone, so has the choice.
    chosen_tiles: BTreeMap<Cell, Handle<Node>>,
    /// Where the arrow keys have come to, and whether they are the board's now.
    cursor: Option<Cell>,
    has_focus: bool,
    suggested: Option<Swap>,
    aim: Option<Aim>,
    report: Option<Report>,
}

impl Default for Board {
    fn default() -> Self {
        let link = Link::default;
        Self {
            rows: 7.into(),
            columns: 7.into(),
            layout: Default::default(),
            cells: link(),
            frame: link(),
            selection: link(),
            live: Live::default(),
        }
    }
}

impl Board {
    /// `None` until a challenge has begun.
    pub(crate) fn grid(&self) -> Option<Grid> {
        self.live.playback.as_ref().map(|playback| playback.grid)
    }

    /// What its Layout says, cut or padded to its Rows and Columns. `None` if that is nothing.
    pub fn painted(&self) -> Result<Option<Layout>, LayoutError> {
        let size = BoardSize::new(*self.rows as usize, *self.columns as usize).ok();
        let size = size.filter(|_| !self.layout.trim().is_empty());
        size.map(|size| Ok(Layout::parse(self.layout.split(','))?.resized(size))).transpose()
    }

    /// Shrinks the cells and their frame to the largest square cells that fit. A board with holes
    /// has an edge of its own in place of the frame.
    fn lay(&mut self, graph: &mut Graph, report: &Report, sender: &ScriptMessageSender) {
        let (cell, [room, frame]) = self
            .live
            .authored
            .get_or_insert_with(|| {
                let sprite = nodes::picture(graph, *self.cells).map(|it| it.sprite.to_string());
                (
                    sprite.unwrap_or_default(),
                    [*self.cells, *self.frame].map(|it| nodes::size(graph, it)),
                )
            })
            .clone();
        let (board, content) = (report.challenge.board(), &report.content);
        let (grid, has_holes) =
            (Grid::fitted(*self.cells, board.size(), room), Floor::has_holes(board));
        plane::set_visible(graph, *self.frame, !has_holes || content.board_looks.edge.is_empty());
        nodes::edit(graph, *self.frame, |picture| *picture.size = frame + grid.extent() - room);
        nodes::edit(graph, *self.selection, |selection| *selection.size = grid.tile_size() * 1.12);
        nodes::set_sprite(graph, *self.cells, if has_holes { "" } else { &cell });
        nodes::edit(graph, *self.cells, |cells| {
            *cells.size = grid.extent();
            *cells.pivot = Vector2::repeat(0.5);
            *cells.repeat = Vector2::new(board.size().columns() as u32, board.size().rows() as u32);
        });
        sender.send_global(ShowSlack(room.y - grid.extent().y));
        self.live.playback.take().into_iter().for_each(|old| old.remove(graph));
        self.live.cursor.take_if(|cell| !board.size().contains(*cell));
        let floor = Floor::new(graph, grid, board, &cell, &content.board_looks);
        let playback = Playback::new(grid, floor, &report.challenge, content.clone());
        self.live.playback.insert(playback).deal(graph, board);
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report, sender: &ScriptMessageSender) {
        let is_redealt = self
            .live
            .report
            .as_ref()
            .is_none_or(|it| it.challenge.board() != report.challenge.board());
        if matches!(report.what, Change::Began(_)) || (report.brings_generators() && is_redealt) {
            self.lay(graph, report, sender);
        }
        let live = &mut self.live;
        (live.report, live.are_marks_stale) = (Some(report.clone()), true);
        live.takes_input = report.is_players_turn() || report.will_be_players_turn();
        if !live.takes_input {
            (live.grip, live.selected, live.kept) = (None, None, None);
        }
        let Some(playback) = &mut live.playback else { return };
        match &report.what {
            Change::Event(Event::Swapped(_) | Event::HelperActed(_)) => {
                report.challenge.resolving().into_iter().for_each(|cascade| playback.queue(cascade))
            }
            Change::Event(Event::ColoursBanked { .. }) if playback.is_resolving() => {
                // The rules stopped waiting for the show, so it must not be behind them.
                playback.deal(graph, report.challenge.board());
            }
            Change::Event(Event::TrickLanded(outcome)) => {
                playback.meddle(outcome, report.challenge.board())
            }
            Change::Refused(Command::Swap(swap), Refusal::Busy) if live.takes_input => {
                live.kept = Some(*swap)
            }
            Change::Refused(Command::Swap(swap), Refusal::NoLine) => playback.rebound(*swap, 0.8),
            Change::Refused(Command::Swap(swap), Refusal::Blocked) => playback.rebound(*swap, 0.15),
            _ => {}
        }
    }

    fn command_for(&mut self, graph: &Graph, gesture: &Gesture) -> Option<Command> {
        if gesture.is_by_key {
            return gesture.is_tap().then(|| self.press_key())?;
        }
        let Some(aim) = &self.live.aim else {
            return self.swap_for(graph, gesture).map(Command::Swap);
        };
        let target = self.grid()?.cell_at(graph, gesture.at)?;
        (gesture.action == PointerAction::Release)
            .then(|| Command::UseHelper(aim.helper.clone(), Some(target)))
    }

    fn swap_for(&mut self, graph: &Graph, gesture: &Gesture) -> Option<Swap> {
        let (grid, live) = (self.grid()?, &mut self.live);
        match gesture.action {
            PointerAction::Press => {
                let cell = grid.cell_at(graph, gesture.at).filter(|_| live.takes_input);
                let cell = cell
                    .filter(|&cell| live.playback.as_ref().is_some_and(|it| !it.is_fixed(cell)));
                live.grip = cell.map(|cell| (cell, Point::zeros()));
                None
            }
            PointerAction::Move => {
                let (from, _) = live.grip?;
                let pull = grid.pull(graph, gesture.pressed_at, gesture.at)?;
                live.grip = Some((from, pull));
                let to = grid.neighbour(from, pull).filter(|_| pull.norm() >= SWAP_DISTANCE)?;
                (live.grip, live.selected) = (None, None);
                Some(Swap { from, to })
            }
            PointerAction::Release => {
                let (to, _) = live.grip.take().filter(|(_, pull)| pull.norm() < SWAP_DISTANCE)?;
                match live.selected.take() {
                    Some(from) if from.is_beside(to) => return Some(Swap { from, to }),
                    _ if live.playback.as_ref()?.holds_toy(to) => {
                        return Some(Swap { from: to, to });
                    }
                    Some(from) if from == to => {}
                    _ => live.selected = Some(to),
                }
                None
            }
            PointerAction::Cancel => {
                live.grip = None;
                None
            }
        }
    }
}

impl Live {
    /// Drops any choice of a tile that has since cleared or fallen.
    fn follow_tiles(&mut self) {
        let Some(playback) = &self.playback else { return };
        let kept = self.kept.iter().flat_map(|swap| [swap.from, swap.to]);
        let cells = Vec::from_iter(kept.chain(self.grip.map(|it| it.0)).chain(self.selected));
        self.chosen_tiles.retain(|cell, _| cells.contains(cell));
        let mut has_moved = |cell| {
            *self.chosen_tiles.entry(cell).or_insert_with(|| playback.node_in(cell))
                != playback.node_in(cell)
        };
        self.kept.take_if(|swap| has_moved(swap.from) | has_moved(swap.to));
        self.grip.take_if(|grip| has_moved(grip.0));
        self.selected.take_if(|cell| has_moved(*cell));
    }

    /// The kept swap, once the rules and the tiles are both ready for it.
    fn take_due_swap(&mut self) -> Option<Swap> {
        let is_due =
            self.report.as_ref()?.is_players_turn() && !self.playback.as_ref()?.is_resolving();
        self.kept.take_if(|_| is_due)
    }
}

impl ScriptTrait for Board {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture, Touch, Suggested, Aiming, Steer, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Surroundings { motion, pointer, .. } = Surroundings::of(&context.plugins);
        let focus = Services::of(&mut context.plugins).and_then(|it| it.interface.focus());
        self.live.has_focus = focus == Some("Board");
        let cursor = self.grid().filter(|_| self.live.has_focus).map(|it| self.cursor_cell(it));
        let (graph, live, now) = (&mut context.scene.graph, &mut self.live, context.elapsed_time);
        live.follow_tiles();
        if let Some(swap) = live.take_due_swap() {
            context.message_sender.send_global(Request(Command::Swap(swap)));
        }
        let Some(playback) = &mut live.playback else { return Ok(()) };
        if let (Some(aim), Some(report)) = (&mut live.aim, &live.report) {
            let pointed = cursor.or_else(|| playback.grid.cell_at(graph, pointer?));
            aim.update(graph, playback.grid, report, pointed, motion, context.dt);
        }
        if let Some(Report { challenge, .. }) =
            live.report.as_ref().filter(|_| live.are_marks_stale)
            && playback.is_at_rest()
        {
            let lacking = Vec::from_iter(challenge.lacking().into_keys());
            playback.show_marks(graph, challenge.board(), &lacking);
            live.are_marks_stale = false;
        }
        let marked =
            live.grip.map(|(cell, _)| cell).or(live.selected).or(live.kept.map(|swap| swap.from));
        plane::set_visible(graph, *self.selection, marked.is_some());
        if let Some(cell) = marked {
            nodes::place(graph, *self.selection, playback.grid.world_centre(graph, cell));
            plane::set_zoom(graph, *self.selection, 1.0 + 0.05 * motion.throb(now));
        }
        let coaxed =
            live.suggested.map(|swap| (swap.from, Grid::step(swap) * 0.16 * motion.throb(now)));
        let pulled = live.grip.map(|(cell, pull)| (cell, pull.cap_magnitude(SWAP_DISTANCE)));
        let pulled = pulled.or(live.kept.map(|swap| (swap.from, Grid::step(swap) * SWAP_DISTANCE)));
        playback.motion = motion;
        playback.update(graph, context.dt, pulled.or(coaxed), context.message_sender);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, report, context.message_sender);
        } else if let Some(gesture) = message.downcast_ref() {
            if let Some(command) = self.command_for(&context.scene.graph, gesture) {
                context.message_sender.send_global(Request(command));
            }
        } else if let Some(&Steer(way)) = message.downcast_ref() {
            self.steer(way)
                .into_iter()
                .for_each(|it| context.message_sender.send_global(Request(it)));
        } else if let Some(UiEvent::Back) = message.downcast_ref() {
            self.live.selected = None;
        } else if let Some(&Touch::Pressed(node)) = message.downcast_ref() {
            self.live.selected.take_if(|_| node != context.handle);
        } else if let Some(&Suggested(suggestion)) = message.downcast_ref() {
            self.live.suggested = match suggestion {
                Some(Suggestion::Swap(swap)) => Some(swap),
                _ => None,
            };
        } else if let Some(Aiming(aim)) = message.downcast_ref() {
            let aim = aim.clone().map(|(helper, ability)| Aim::new(helper, ability));
            if let Some(old) = std::mem::replace(&mut self.live.aim, aim) {
                old.remove(&mut context.scene.graph);
            }
        }
        Ok(())
    }
}
