//! The Ink files as numbered lines. Compiled Ink keeps no positions, so problems are placed here.

use crate::{Files, MAIN_STORY, Problem};
use matchy_rules::table;

pub(super) struct Source(pub Vec<SourceLine>);

pub(super) struct SourceLine {
    file: String,
    number: usize,
    /// The knot that it is in.
    pub knot: String,
    /// Trimmed, and with no comment.
    pub text: String,
    /// What follows `//`.
    pub comment: String,
}

/// The files that an Ink file includes, for a reader that cannot list a folder.
pub fn includes(ink: &[u8]) -> Vec<String> {
    let lines = Source::read(&Files::from([(MAIN_STORY.into(), ink.into())])).0;
    let names = lines.iter().filter_map(|line| line.text.strip_prefix("INCLUDE "));
    names.map(|name| format!("story/{}", name.trim())).collect()
}

impl Source {
    pub fn read(files: &Files) -> Self {
        let mut lines = Vec::new();
        for (file, bytes) in files.iter().filter(|(file, _)| file.ends_with(".ink")) {
            let mut knot = String::new();
            let text = without_block_comments(&table::text(bytes).unwrap_or_default());
            for (line, number) in text.lines().zip(1..) {
                let (text, comment) = line.split_once("//").unwrap_or((line, ""));
                let (text, comment) = (text.trim().to_owned(), comment.trim().to_owned());
                if text.starts_with("==") {
                    knot = text.trim_matches(['=', ' ']).into();
                }
                if !text.is_empty() {
                    lines.push(SourceLine {
                        file: file.clone(),
                        number,
                        knot: knot.clone(),
                        text,
                        comment,
                    });
                }
            }
        }
        Self(lines)
    }

    /// The first line with this whole name in it, preferring logic to prose.
    pub fn mention_of(&self, name: &str) -> Option<&SourceLine> {
        let is_in_name = |it: char| it.is_alphanumeric() || "_.".contains(it);
        let mentions =
            |line: &&SourceLine| line.text.split(|it| !is_in_name(it)).any(|it| it == name);
        let is_logic = |line: &&SourceLine| line.text.contains(['~', '{', '>', '=']);
        let mut lines = self.0.iter().filter(mentions);
        lines.clone().find(is_logic).or_else(|| lines.next())
    }
}

impl SourceLine {
    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::new(&self.file, self.number, cause)
    }

    pub fn is_choice(&self) -> bool {
        self.text.starts_with(['*', '+'])
    }

    /// Whether it only declares, sets or branches, and so prints nothing.
    pub fn is_logic(&self) -> bool {
        let (body, starts) = (self.body(), ["=", "~", "}", "VAR ", "INCLUDE ", "CONST ", "TODO"]);
        let opens_block = body.matches('{').count() > body.matches('}').count();
        let is_case = self.text.starts_with('-') && body.ends_with(':');
        starts.iter().any(|it| body.starts_with(it)) || opens_block || is_case
    }

    /// What follows the marks of a choice or gather and its label, up to any divert.
    pub fn body(&self) -> &str {
        let text = self.text.split("->").next().unwrap_or_default();
        let body = text.trim_start_matches(['*', '+', '-', ' ', '\t']);
        let is_labelled = body.len() < text.len() && body.starts_with('(');
        body.split_once(')').filter(|_| is_labelled).map_or(body, |(_, rest)| rest).trim()
    }
}

/// Keeps their line ends, so that the numbers stay right.
fn without_block_comments(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once("/*") {
        let (comment, after) = rest.split_once("*/").unwrap_or((rest, ""));
        kept.push_str(before);
        kept.extend(comment.matches('\n'));
        text = after;
    }
    kept + text
}
