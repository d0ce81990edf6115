//! One challenge: its state, and what may be done in it.

mod helping;
mod scheming;
mod scoring;
mod swapping;
mod turn;

use crate::{
    Bank, Board, BoardRules, Colour, FullCascade, Generator, Layout, MischiefState, Mood,
    NeedLevel, Refusal, Setup, SetupError, StartingPoint, Station, Subject, Tally, Transaction,
    Willingness,
    edition::Edition,
    random::{Random, Stream},
};
use serde::Serialize;
use std::{borrow::Cow, collections::BTreeMap, sync::Arc, time::Duration};

/// Who has the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Deciding,
    Resolving,
    Interacting,
    /// The cat's turn.
    Mischief,
    Complete,
}

#[derive(Clone, Debug, PartialEq)]
enum Activity {
    Deciding,
    Resolving { cascade: Arc<FullCascade>, time_left: Duration },
    Scheming { time_left: Duration },
    Interacting(Transaction),
    Complete,
}

/// The state of a game. [`Challenge::apply`] is the only way to change it.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    setup: Arc<Setup>,
    rules: Arc<BoardRules>,
    seed: u64,
    random: Random,
    board: Board,
    bank: Bank,
    willingness: Willingness,
    need: NeedLevel,
    mood: Mood,
    turns_used: u32,
    scheme: Option<MischiefState>,
    tally: Tally,
    /// The rest that each helper had left as it was taken out of the deck.
    benched: BTreeMap<String, u32>,
    /// Whether the first swap is still to come.
    is_unplayed: bool,
    activity: Activity,
    edition: Edition,
}

impl Challenge {
    pub fn new(setup: Setup, opening: StartingPoint) -> Result<Self, SetupError> {
        Self::with_rules(setup, BoardRules::default(), opening)
    }

    /// A challenge whose board may have a shape, toys and clutter.
    pub fn with_rules(
        setup: Setup,
        rules: BoardRules,
        opening: StartingPoint,
    ) -> Result<Self, SetupError> {
        Self::of_edition(Edition::Current, setup, rules, opening)
    }

    pub(crate) fn of_edition(
        edition: Edition,
        setup: Setup,
        rules: BoardRules,
        opening: StartingPoint,
    ) -> Result<Self, SetupError> {
        if let Some(fault) = setup.faults().into_iter().next() {
            return Err(fault);
        }
        rules.validate(&Subject::Room)?;
        let mut bank = Bank::empty(setup.caps.clone());
        bank.deposit(&opening.bank);
        let left_over = opening.need.filter(|&need| need > NeedLevel::ZERO);
        let tally = setup.helpers.as_ref().map(|table| {
            let mut tally = opening.tally;
            tally.seat(&tally.ids(), table);
            tally
        });
        let tally = tally.unwrap_or_default();
        let layout = rules.layout.clone().unwrap_or_else(|| Layout::plain(setup.board_size));
        let mut challenge = Self {
            is_unplayed: !tally.is_under_way(),
            tally,
            board: opening.board.clone().unwrap_or_else(|| layout.undealt()),
            scheme: None,
            random: Random::new(opening.seed, Stream::Tiles),
            seed: opening.seed,
            bank,
            willingness: opening.willingness.min(setup.max_willingness),
            need: left_over.unwrap_or(setup.full_need).min(setup.full_need),
            mood: opening.mood.unwrap_or(setup.tuning.starting_mood).min(setup.tuning.best_mood),
            turns_used: 0,
            benched: BTreeMap::new(),
            activity: Activity::Deciding,
            edition,
            setup: Arc::new(setup),
            rules: Arc::new(rules),
        };
        challenge.lay_board(opening.board.is_none().then_some(&layout))?;
        challenge.start_scheming(opening.scheme);
        Ok(challenge)
    }

    /// Deals a layout, or else makes the board that it was given playable.
    fn lay_board(&mut self, layout: Option<&Layout>) -> Result<(), SetupError> {
        let ([given, size], terms) = ([self.board.size(), self.setup.board_size], self.terms());
        Subject::OpeningBoard.require(given == size, || {
            let [given, size] = [given, size].map(|it| format!("{} x {}", it.rows(), it.columns()));
            format!("it is {given}, but this room's board is {size}")
        })?;
        Subject::OpeningBoard.require(self.board.has_room_for_a_move(), || {
            "its holes and parcels leave no room for a swap that makes a line".into()
        })?;
        self.board = self.board.clone().under(&terms);
        if self.setup.mischief.is_none() {
            self.board.unmark();
        }
        let Some(layout) = layout else {
            if !self.board.is_playable() {
                self.board = self.board.reshuffled(&terms, &mut self.random);
            }
            return Ok(());
        };
        for tries_left in (0..=self.rules.luck).rev() {
            self.board = Board::deal(layout, &terms, &mut self.random);
            if tries_left == 0 || self.has_useful_swap() {
                break;
            }
        }
        Ok(())
    }

    /// An opening that resumes from here. A cascade counts as settled, a reservation as released,
    /// and a care as cheered by the helpers.
    pub fn bookmark(&self) -> StartingPoint {
        let mut settled = self.clone();
        if let Activity::Resolving { cascade, .. } = &self.activity {
            settled.bank.deposit(&cascade.gains());
            settled.score_cascade(cascade);
        }
        settled.cheer_care();
        let Self { bank, scheme, tally, .. } = settled;
        StartingPoint {
            seed: self.seed,
            board: Some(self.board.clone()),
            need: Some(self.need),
            mood: Some(self.mood),
            bank: Colour::all().map(|colour| (colour, bank.held(colour))).collect(),
            willingness: self.willingness,
            scheme,
            tally,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The settled board. During a cascade it is the board that the cascade will end on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn bank(&self) -> &Bank {
        &self.bank
    }

    pub fn willingness(&self) -> Willingness {
        self.willingness
    }

    pub fn need(&self) -> NeedLevel {
        self.need
    }

    pub fn mood(&self) -> Mood {
        self.mood
    }

    pub fn turns_used(&self) -> u32 {
        self.turns_used
    }

    pub fn phase(&self) -> Phase {
        match self.activity {
            Activity::Deciding => Phase::Deciding,
            Activity::Resolving { .. } => Phase::Resolving,
            Activity::Interacting(_) => Phase::Interacting,
            Activity::Scheming { .. } => Phase::Mischief,
            Activity::Complete => Phase::Complete,
        }
    }

    pub fn transaction(&self) -> Option<&Transaction> {
        match &self.activity {
            Activity::Interacting(transaction) => Some(transaction),
            _ => None,
        }
    }

    /// The generator, if it can be paid for and would help. A cascade does not dim it.
    pub fn available_generator(&self, id: &str) -> Result<Cow<'_, Generator>, Refusal> {
        let generator = self.generator(id).ok_or_else(|| Refusal::UnknownId(id.into()))?;
        self.check_unreserved()?;
        if self.willingness >= self.setup.max_willingness {
            return Err(Refusal::FullyWilling);
        }
        let missing = self.bank.shortfall(&generator.costs);
        if missing.is_empty() { Ok(generator) } else { Err(Refusal::MissingColours(missing)) }
    }

    /// The station, if it is the live one and can be paid for. A cascade does not dim it.
    pub fn available_station(&self, id: &str) -> Result<&Station, Refusal> {
        let station = self.setup.station(id).ok_or_else(|| Refusal::UnknownId(id.into()))?;
        self.check_unreserved()?;
        if station.need != self.setup.need {
            return Err(Refusal::NotNeeded);
        }
        let missing = station.cost.minus(self.willingness);
        if missing == Willingness::ZERO { Ok(station) } else { Err(Refusal::Unwilling { missing }) }
    }

    fn check_unreserved(&self) -> Result<(), Refusal> {
        match self.activity {
            Activity::Deciding | Activity::Resolving { .. } | Activity::Scheming { .. } => Ok(()),
            Activity::Interacting(_) => Err(Refusal::Busy),
            Activity::Complete => Err(Refusal::Over),
        }
    }
}
