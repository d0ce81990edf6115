//! Playing through pointer events and keys alone.

use crate::Play;
use fyrox::core::algebra::Vector2;
use matchy_cat::{
    Intent, PointerAction,
    snapshot::{CssRect, Snapshot},
};
use matchy_rules::{Board, Cell, Colour, Phase, Swap};

type Point = Vector2<f32>;

/// Seconds for a new screen to settle. A tap on the same spot any sooner is half of a double tap.
const LOOKING_TIME: f32 = 0.55;

pub fn centre([x, y, width, height]: CssRect) -> Point {
    Point::new(x + width / 2.0, y + height / 2.0)
}

pub fn holds([x, y, width, height]: CssRect, point: impl Into<Point>) -> bool {
    let point = point.into();
    (x..=x + width).contains(&point.x) && (y..=y + height).contains(&point.y)
}

pub fn overlap(a: CssRect, b: CssRect) -> bool {
    (0..2).all(|axis| a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2])
}

/// The board as its tiles' pictures show it.
pub fn pictured_board(play: &Play) -> Vec<String> {
    let (now, tiles) = (play.snapshot(), play.drawn("Board/Cells"));
    let letter = |row, column| {
        let at = cell_centre(&now, Cell::new(row, column));
        let here = tiles.iter().filter(|tile| tile.centre().metric_distance(&at) < 9.0);
        // The colour on a parcel is no tile.
        let is_parcel = here.clone().any(|tile| tile.sprite.starts_with("clutter/parcel"));
        let letter = |sprite: &str| match sprite.split_once('/')? {
            ("tiles", _) if is_parcel => None,
            ("tiles", "wild") => Some("*".into()),
            ("tiles", "hairball") | ("toys", _) | ("clutter", "bell") => Some("@".into()),
            ("clutter", name) if name.starts_with("parcel") => Some("@".into()),
            ("tiles", colour) => Some(colour[..1].to_uppercase()),
            _ => None,
        };
        let letters = here.filter_map(|tile| letter(&tile.sprite)).collect::<String>();
        if letters.is_empty() { ".".into() } else { letters }
    };
    (0..now.board.len())
        .map(|row| (0..now.board[0].len()).map(|column| letter(row, column)).collect())
        .collect()
}

pub fn cell_centre(snapshot: &Snapshot, cell: Cell) -> Point {
    let [x, y, width, _] = snapshot.board_rect;
    let side = width / snapshot.board[0].len() as f32;
    Point::new(x + side * (cell.column as f32 + 0.5), y + side * (cell.row as f32 + 0.5))
}

/// A swap of a colour that a generator still lacks if there is one, or else the lowest.
pub fn best_swap(snapshot: &Snapshot) -> Swap {
    best_swap_among(snapshot, &[])
}

/// The same on a board with things, where a toy is best of all.
fn best_swap_among(snapshot: &Snapshot, things: &[String]) -> Swap {
    let board = Board::parse(snapshot.board.iter().map(String::as_str)).unwrap();
    let board = board.with_things(things.iter().map(String::as_str)).unwrap();
    if let Some((toy, _)) = board.pieces().find(|(_, piece)| piece.toy().is_some()) {
        return Swap { from: toy, to: toy };
    }
    let lacks = |colour: Colour| {
        let mut costs = snapshot.generators.iter().filter_map(|it| it.costs.get(&colour));
        costs.any(|cost| snapshot.bank[&colour] < *cost)
    };
    let score = |swap: &Swap| {
        [swap.from, swap.to].into_iter().filter(|&cell| board.get(cell).is_some_and(lacks)).count()
    };
    board.moves().max_by_key(score).unwrap()
}

impl Play {
    /// One pointer event, then one frame.
    pub fn point(&mut self, action: PointerAction, at: Point) {
        let pointer = self.setting.pointer;
        self.game().point(pointer, action, at);
        self.step();
    }

    /// One key, and the frames that it takes to show.
    pub fn key(&mut self, intent: Intent) {
        self.game().intend(intent);
        self.wait(0.07);
    }

    /// Presses Tab until this action has the focus.
    #[track_caller]
    pub fn tab_to(&mut self, id: &str) {
        for _ in 0..=self.full_snapshot().actions.len() {
            if self.full_snapshot().focus.as_deref() == Some(id) {
                return;
            }
            self.key(Intent::FocusNext);
        }
        assert_eq!(self.full_snapshot().focus.as_deref(), Some(id), "in {:?}", self.action_ids());
    }

    /// Presses an action with Tab and Enter.
    #[track_caller]
    pub fn enter(&mut self, id: &str) {
        self.tab_to(id);
        self.key(Intent::Accept);
    }

    pub fn action_ids(&self) -> Vec<String> {
        self.full_snapshot().actions.into_iter().map(|action| action.id).collect()
    }

    /// Taps an action, and lets the next screen settle.
    #[track_caller]
    pub fn act(&mut self, id: &str) {
        let action = self.full_snapshot().actions.into_iter().find(|action| action.id == id);
        self.tap(centre(action.unwrap_or_else(|| panic!("{id} in {:?}", self.action_ids())).rect));
        self.wait(LOOKING_TIME);
    }

    pub fn tap(&mut self, at: Point) {
        self.point(PointerAction::Press, at);
        self.point(PointerAction::Release, at);
    }

    /// Presses and moves, without letting go.
    pub fn pull(&mut self, from: Point, to: Point) {
        self.point(PointerAction::Press, from);
        for step in 1..=4 {
            self.point(PointerAction::Move, from.lerp(&to, step as f32 / 4.0));
        }
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.pull(from, to);
        self.point(PointerAction::Release, to);
    }

    pub fn swap(&mut self, swap: Swap) {
        let snapshot = self.snapshot();
        self.drag(cell_centre(&snapshot, swap.from), cell_centre(&snapshot, swap.to));
    }

    /// The first swap that the game would make.
    pub fn any_swap(&self) -> Swap {
        let [from, to] = self.full_snapshot().extras.unwrap().moves[0]
            .map(|[row, column]| Cell::new(row, column));
        Swap { from, to }
    }

    pub fn tap_card(&mut self) {
        self.tap(centre(self.snapshot().generators[0].rect));
    }

    /// Taps a control of the settings panel, and lets the panel settle.
    #[track_caller]
    pub fn operate(&mut self, control: &str) {
        let controls = self.snapshot().controls;
        self.tap(centre(
            *controls.get(control).unwrap_or_else(|| panic!("{control} in {controls:?}")),
        ));
        self.wait(LOOKING_TIME);
    }

    /// Taps a button of the menu that is up, and lets the next page settle.
    #[track_caller]
    pub fn choose(&mut self, button: &str) {
        let buttons = self.snapshot().menu.expect("no menu is up").buttons;
        self.tap(centre(*buttons.get(button).unwrap_or_else(|| panic!("{button} in {buttons:?}"))));
        self.wait(LOOKING_TIME);
    }

    /// Goes on from the loadout picker, if it is up.
    pub fn keep_the_loadout(&mut self) {
        self.wait(0.5);
        if self.snapshot().controls.contains_key("Go") {
            self.operate("Go");
        }
    }

    pub fn carry_cat_to_station(&mut self) {
        let snapshot = self.snapshot();
        self.drag(centre(snapshot.cat_rect), centre(snapshot.station.drop_rect));
    }

    #[track_caller]
    pub fn settle(&mut self) -> Snapshot {
        self.until(|now| matches!(now.phase, Phase::Deciding | Phase::Complete))
    }

    /// Makes one sensible decision: a care if it can, or else a generator, or else a swap.
    #[track_caller]
    pub fn decide(&mut self) {
        let now = self.snapshot();
        if now.station.enabled {
            self.carry_cat_to_station();
        } else if let Some(generator) = now.generators.iter().find(|generator| generator.enabled) {
            self.tap(centre(generator.rect));
        } else {
            self.swap(best_swap_among(&now, &self.full_snapshot().extras.unwrap().things));
        }
        assert_ne!(self.snapshot().phase, Phase::Deciding, "a decision was ignored in {now:#?}");
    }

    /// Plays sensibly until `done` holds between two decisions, then lets the flights land.
    #[track_caller]
    pub fn play_until(&mut self, done: impl Fn(&Snapshot) -> bool) -> Snapshot {
        for _ in 0..300 {
            if done(&self.settle()) {
                return self.until(|now| now.flights.is_empty());
            }
            self.decide();
        }
        panic!("300 decisions were not enough");
    }

    pub fn afford_the_pat(&mut self) -> Snapshot {
        self.play_until(|now| now.generators[0].enabled)
    }

    pub fn afford_the_food(&mut self) -> Snapshot {
        self.play_until(|now| now.station.enabled)
    }
}
