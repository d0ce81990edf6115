//! A line for the text box: `Dob: Sleeves. #worried`.

use crate::{Cast, problem::unknown};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub speaker: Speaker,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speaker {
    Narrator,
    Owner,
    Visitor { id: String, expression: String },
}

impl Line {
    pub(crate) fn parse(text: &str, tags: &[String], cast: &Cast) -> Result<Self, String> {
        let is_name = |word: &str| {
            word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphanumeric)
        };
        let (speaker, text) = match text.split_once(':').filter(|(name, _)| is_name(name)) {
            None => (Speaker::Narrator, text),
            Some(("You", said)) => (Speaker::Owner, said),
            Some((name, said)) => (visitor(name, tags, cast)?, said),
        };
        if !matches!(speaker, Speaker::Visitor { .. }) && !tags.is_empty() {
            return Err("only a visitor's line takes a tag; is the speaker missing?".into());
        }
        Ok(Self { speaker, text: text.trim().into() })
    }
}

fn visitor(name: &str, tags: &[String], cast: &Cast) -> Result<Speaker, String> {
    let visitor = cast.visitors.iter().find(|it| it.speaker == name);
    let id = visitor.ok_or_else(|| unknown("speaker", name))?.id.clone();
    match tags {
        [tag] if cast.expressions.contains(tag) => {
            Ok(Speaker::Visitor { id, expression: tag.clone() })
        }
        [tag] => Err(unknown("expression", tag)),
        _ => Err("a visitor's line takes one tag, which is the expression".into()),
    }
}
