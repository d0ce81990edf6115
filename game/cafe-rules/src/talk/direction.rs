//! A line for the rules and not the reader: `@enter dob hurried`.
//!
//! These are printed lines, not external functions, because Ink runs ahead and rewinds, and only
//! what it prints is sure to come once and in order. They also play in Inky as they are.

use crate::{Find, Tables, Tune, problem::unknown};

pub(crate) enum Direction {
    Enter {
        visitor: String,
        mood: Option<String>,
    },
    Leave(String),
    Mood {
        visitor: String,
        mood: String,
    },
    Closer(String),
    Find(Find),
    Note {
        visitor: String,
        text: String,
    },
    Recap(String),
    Order(String),
    /// This visitor orders something that the rules make up.
    Whim(String),
    Music(Option<Tune>),
    Show(Option<String>),
}

impl Direction {
    /// `text` is what follows the `@`.
    pub fn parse(text: &str, tables: &Tables) -> Result<Self, String> {
        let cast = &tables.cast;
        let known = |what, id: &str, is_known: bool| {
            if is_known { Ok(id.to_owned()) } else { Err(unknown(what, id)) }
        };
        let visitor = |id| known("visitor", id, cast.visitor(id).is_some());
        let mood = |id| known("mood", id, cast.moods.iter().any(|it| it == id));

        Ok(match *text.split_whitespace().collect::<Vec<_>>() {
            ["enter", id] => Self::Enter { visitor: visitor(id)?, mood: None },
            ["enter", id, how] => Self::Enter { visitor: visitor(id)?, mood: Some(mood(how)?) },
            ["leave", id] => Self::Leave(visitor(id)?),
            ["mood", id, how] => Self::Mood { visitor: visitor(id)?, mood: mood(how)? },
            ["closer", id] => Self::Closer(visitor(id)?),
            ["topic", id] => {
                Self::Find(Find::Topic(known("topic", id, cast.topics.contains_key(id))?))
            }
            ["keepsake", id] => {
                Self::Find(Find::Keepsake(known("keepsake", id, cast.keepsakes.contains_key(id))?))
            }
            ["recipe", id] => {
                Self::Find(Find::Recipe(known("recipe", id, tables.recipe(id).is_some())?))
            }
            ["note", id, ref words @ ..] if !words.is_empty() => {
                Self::Note { visitor: visitor(id)?, text: words.join(" ") }
            }
            ["recap", ref words @ ..] if !words.is_empty() => Self::Recap(words.join(" ")),
            ["order", id] => Self::Order(known("order", id, tables.order(id).is_some())?),
            ["whim", id] => {
                Self::Whim(known("regular", id, tables.afterwards.regulars.contains_key(id))?)
            }
            ["ending", id] => {
                Self::Find(Find::Ending(known("ending", id, cast.ending(id).is_some())?))
            }
            ["music", "usual"] => Self::Music(None),
            ["music", id] => Self::Music(Some(Tune::named(id).ok_or_else(|| unknown("tune", id))?)),
            ["show", "none"] => Self::Show(None),
            ["show", id] => {
                Self::Show(Some(known("picture", id, cast.pictures.iter().any(|it| it == id))?))
            }
            _ => return Err(unknown("direction", &format!("@{text}"))),
        })
    }
}
