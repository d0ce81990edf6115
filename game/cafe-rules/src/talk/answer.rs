//! Something that the player may say or do: `* [Long day? #warm]`.

use crate::{Cast, problem::unknown};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    pub text: String,
    pub manner: Option<Manner>,
    /// The topic that it raises. It is offered only once that is known.
    pub topic: Option<String>,
    /// Whether the player's cat does the answering.
    pub is_cat: bool,
    /// Whether it does so from the visitor's lap.
    pub is_lap: bool,
}

/// How the owner comes across.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Manner {
    Warm,
    Wry,
    Frank,
}

impl Manner {
    pub(crate) fn named(label: &str) -> Option<Self> {
        [Self::Warm, Self::Wry, Self::Frank].into_iter().find(|it| it.label() == label)
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Warm => "warm",
            Self::Wry => "wry",
            Self::Frank => "frank",
        }
    }
}

impl Answer {
    pub(crate) fn parse(text: &str, tags: &[String], cast: &Cast) -> Result<Self, String> {
        let mut answer = Self { text: text.trim().into(), ..Self::default() };
        for tag in tags {
            if let Some(topic) = tag.strip_prefix("topic:").map(str::trim) {
                if !cast.topics.contains_key(topic) {
                    return Err(unknown("topic", topic));
                }
                answer.topic = Some(topic.into());
            } else if tag == "cat" || tag == "lap" {
                answer.is_cat = true;
                answer.is_lap |= tag == "lap";
            } else {
                answer.manner = Some(Manner::named(tag).ok_or_else(|| unknown("answer tag", tag))?);
            }
        }
        Ok(answer)
    }
}
