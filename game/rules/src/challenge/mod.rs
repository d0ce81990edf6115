//! One challenge: its state, and what may be done in it.

mod helping;
mod scheming;
mod scoring;
mod turn;

use crate::{
    Bank, Board, Cascade, Colour, Generator, MischiefState, Mood, NeedLevel, Refusal, Setup,
    SetupError, StartingPoint, Station, Subject, Tally, Transaction, Willingness,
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
    Resolving { cascade: Arc<Cascade>, time_left: Duration },
    Scheming { time_left: Duration },
    Interacting(Transaction),
    Complete,
}

/// The state of a game. [`Challenge::apply`] is the only way to change it.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    setup: Arc<Setup>,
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
    activity: Activity,
    edition: Edition,
}

impl Challenge {
    pub fn new(setup: Setup, opening: StartingPoint) -> Result<Self, SetupError> {
        Self::of_edition(Edition::Current, setup, opening)
    }

    pub(crate) fn of_edition(
        edition: Edition,
        setup: Setup,
        opening: StartingPoint,
    ) -> Result<Self, SetupError> {
        if let Some(fault) = setup.faults().into_iter().next() {
            return Err(fault);
        }
        let mut bank = Bank::empty(setup.caps.clone());
        bank.deposit(&opening.bank);
        let mut random = Random::new(opening.seed, Stream::Tiles);
        let size = setup.board_size;
        let board = opening.board.unwrap_or_else(|| Board::deal(size, &mut random));
        Subject::OpeningBoard.require(board.size() == size, || {
            let (rows, columns) = (board.size().rows(), board.size().columns());
            format!(
                "it is {rows} x {columns}, but this room's board is {} x {}",
                size.rows(),
                size.columns()
            )
        })?;
        let left_over = opening.need.filter(|&need| need > NeedLevel::ZERO);
        let board = if board.is_playable() { board } else { board.reshuffled(&mut random) };
        let is_fresh = opening.scheme.is_none();
        let scheme = setup.mischief.as_ref().and_then(|mischief| {
            let resumed = opening.scheme.filter(|scheme| mischief.trick(scheme.next).is_some());
            let scheme = resumed.or_else(|| MischiefState::hatch(mischief, None, &mut random))?;
            // Helpers may have put the trick off.
            let longest =
                setup.helpers.as_ref().map_or(mischief.countdown, |_| edition.longest_delay());
            Some(MischiefState { countdown: scheme.countdown.clamp(1, longest), ..scheme })
        });
        let tally = setup.helpers.as_ref().map(|table| {
            let mut tally = opening.tally;
            tally.seat(&tally.ids(), table);
            tally
        });
        let mut challenge = Self {
            tally: tally.unwrap_or_default(),
            board,
            scheme,
            random,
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
        };
        if is_fresh {
            challenge.delay_mischief(challenge.standing_boost().turns);
        }
        Ok(challenge)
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
