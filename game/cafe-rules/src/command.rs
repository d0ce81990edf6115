//! What can be asked of the café, and how it answers.

use crate::{Answer, DayEnd, Find, Line, Outcome, Request, TimeOfDay};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Goes on from a line, from the day's end, or from the story's.
    Next,
    /// Gives one of the answers on offer, counted from 0.
    Answer(usize),
    /// Puts an ingredient in the cup. It replaces another of its kind if there is no room.
    Add(String),
    /// Takes an ingredient out again.
    Remove(String),
    /// Fills a fresh cup from a recipe in the book.
    Make(String),
    PourAway,
    /// Takes back the latest change to the cup.
    Undo,
    Serve,
    /// Sets one of the story's variables from outside, for the scenes that have yet to begin.
    Observe(String, String),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    DayBegan(usize),
    SceneBegan(String, TimeOfDay),
    /// The saved scene has been rewritten, and starts again.
    SceneRestarted,
    Arrived(String),
    Left(String),
    MoodChanged {
        visitor: String,
        mood: String,
    },
    Said(Line),
    Offered(Vec<Answer>),
    Answered(Answer),
    Ordered(Request),
    /// Ingredients by id.
    CupChanged {
        added: Vec<String>,
        removed: Vec<String>,
    },
    Served {
        visitor: String,
        drink: String,
        outcome: Outcome,
    },
    /// `hearts` is the level now, which need not have changed.
    GrewCloser {
        visitor: String,
        hearts: u8,
    },
    Found(Find),
    Noted {
        visitor: String,
        text: String,
    },
    DayEnded(DayEnd),
    /// The story's last day is over.
    StoryEnded,
    /// A mistake in the story. The line is skipped, or the scene if it cannot go on.
    Fault(String),
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the café is not waiting for that")]
    NotNow,
    #[error("there is no such answer")]
    NoSuchAnswer,
    #[error("`{0}` is not on the shelves")]
    NotInStock(String),
    #[error("`{0}` is not in the book")]
    NotInBook(String),
    #[error("the cup needs `{0}` first")]
    Needs(String),
    #[error("the cup would be just as it is")]
    NoChange,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("the cup is empty")]
    EmptyCup,
}
