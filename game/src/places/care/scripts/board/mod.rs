//! Turns gestures into swaps, and plays out each cascade.

mod aim;
mod grid;
mod keys;
mod playback;
mod tile;

pub use grid::Grid;

use super::prelude::*;
use crate::{input::PointerAction, services::Services, ui::Steer};
use aim::Aim;
use matchy_rules::{Cell, Deed, Swap, TrickOutcome};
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
    playback: Option<Playback>,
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

    /// Shrinks the cells and their frame to the largest square cells that fit.
    fn fit(&self, graph: &mut Graph, report: &Report) -> Grid {
        let room = nodes::size(graph, *self.cells);
        let grid = Grid::fitted(*self.cells, report.challenge.board().size(), room);
        nodes::edit(graph, *self.frame, |frame| *frame.size += grid.extent() - room);
        nodes::edit(graph, *self.selection, |selection| *selection.size = grid.tile_size() * 1.12);
        nodes::edit(graph, *self.cells, |cells| {
            *cells.size = grid.extent();
            *cells.pivot = Vector2::repeat(0.5);
            *cells.repeat = Vector2::new(*self.columns, *self.rows);
        });
        grid
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report) {
        if self.live.playback.is_none() {
            self.live.playback =
                Some(Playback::new(self.fit(graph, report), report.content.clone()));
        }
        let live = &mut self.live;
        live.report = Some(report.clone());
        live.takes_input = report.is_players_turn() || report.will_be_players_turn();
        if !live.takes_input {
            (live.grip, live.selected, live.kept) = (None, None, None);
        }
        let Some(playback) = &mut live.playback else { return };
        match &report.what {
            Change::Began(_) => playback.deal(graph, report.challenge.board()),
            Change::Event(Event::Swapped(cascade)) => playback.queue(cascade),
            Change::Event(Event::HelperActed(Deed { cascade: Some(cascade), .. })) => {
                playback.queue(cascade)
            }
            Change::Event(Event::ColoursBanked { .. }) if playback.is_resolving() => {
                // The rules stopped waiting for the show, so it must not be behind them.
                playback.deal(graph, report.challenge.board());
            }
            Change::Event(Event::TrickLanded(TrickOutcome::Meddled {
                kind,
                cells,
                reshuffled,
            })) => playback.meddle(*kind, cells, *reshuffled, report.challenge.board()),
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
            self.hear(&mut context.scene.graph, report);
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
