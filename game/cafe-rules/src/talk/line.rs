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

/// FNV-1a, because the standard hasher may change between releases.
pub(crate) fn hash_line(so_far: u32, text: &str) -> u32 {
    let bytes = text.bytes().chain([b'\n']);
    bytes.fold(so_far, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Line {
    /// A number to remember it by, which changes when its words do.
    pub fn fingerprint(&self) -> u32 {
        hash_line(0, &self.text)
    }

    /// The id of the visitor who says it.
    pub fn visitor(&self) -> Option<&str> {
        if let Speaker::Visitor { id, .. } = &self.speaker { Some(id) } else { None }
    }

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
