//! Finding lines that recall something that the player may not have seen or done.
//!
//! A line says what it recalls in a comment: `// recalls: words of an earlier line`. It has to if it
//! reminds the player of their own words or deeds. In any other line, the names and quotations count.
//! A visitor's last drink counts in every line.

use super::prose::Prose;
use crate::{Cafe, Problem};
use std::collections::BTreeSet;

const COMMENT: &str = "recalls:";
/// In the comment, for a line that stands by itself.
const NOTHING: &str = "nothing";
const REMINDERS: [&str; 8] = [
    "you said",
    "you told",
    "you asked",
    "you gave",
    "you promised",
    "you made me",
    "you wrote",
    "you tried",
];
/// Nobody needs these introduced.
const CALENDAR: [&str; 14] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
    "Sundays",
    "June",
    "August",
    "October",
    "Christmas",
    "Easter",
    "May",
];

enum Proof {
    /// One of the other lines that have the words must have been shown.
    Lines(Vec<usize>),
    /// This visitor must have been served.
    Drink(String),
}

struct Recall {
    words: String,
    proof: Proof,
    /// Whether the writer has said that it is one, or some route has shown the words first.
    is_certain: bool,
    /// A route that has not.
    missed_by: Option<u64>,
}

/// For each line of the prose.
pub(super) struct Recalls(Vec<Vec<Recall>>);

impl Recalls {
    pub fn new(prose: &Prose) -> Self {
        let vocabulary = BTreeSet::from_iter(prose.lines.iter().flat_map(|it| words(&it.1)));
        let recalls_of = |place: usize| {
            let (line, text) = &prose.lines[place];
            let stated = line.comment.strip_prefix(COMMENT).map(str::trim);
            let recall = |words: &str| {
                let has_them = |&it: &usize| it != place && prose.lines[it].1.contains(words);
                let proof = Proof::Lines((0..prose.lines.len()).filter(has_them).collect());
                Recall { words: words.into(), proof, is_certain: stated.is_some(), missed_by: None }
            };
            let mut recalls = match stated {
                Some(NOTHING) => Vec::new(),
                Some(words) => vec![recall(words)],
                None => names(text, &vocabulary).chain(quotations(text)).map(recall).collect(),
            };
            let served = text.split("{served_").skip(1).filter_map(|it| it.split('}').next());
            recalls.extend(served.map(|id| Recall {
                words: format!("a drink for {id}"),
                proof: Proof::Drink(id.into()),
                is_certain: true,
                missed_by: None,
            }));
            recalls
        };
        Self((0..prose.lines.len()).map(recalls_of).collect())
    }

    /// `has_shown` says which lines the route with this seed has shown before this one.
    pub fn note(&mut self, line: usize, has_shown: &[bool], cafe: &Cafe, seed: u64) {
        for recall in &mut self.0[line] {
            let is_proven = match &recall.proof {
                Proof::Lines(lines) => lines.iter().any(|&it| has_shown[it]),
                Proof::Drink(id) => cafe.acquaintance(id).is_some_and(|it| !it.served.is_empty()),
            };
            if is_proven {
                recall.is_certain = true;
            } else {
                recall.missed_by.get_or_insert(seed);
            }
        }
    }

    pub fn problems(&self, prose: &Prose) -> Vec<Problem> {
        let mut problems = Vec::new();
        for ((line, text), recalls) in prose.lines.iter().zip(&self.0) {
            let text = text.to_lowercase();
            let is_reminder = REMINDERS.iter().any(|it| text.contains(it));
            if is_reminder && !line.comment.starts_with(COMMENT) {
                let advice =
                    format!("`// {COMMENT}` and some words that were shown then, or `{NOTHING}`");
                problems.push(
                    line.problem(format!("this reminds the player of something. Add {advice}")),
                );
            }
            for Recall { words, missed_by, .. } in recalls.iter().filter(|it| it.is_certain) {
                problems.extend(missed_by.map(|seed| {
                    line.problem(format!(
                        "this recalls {words:?}, which route {seed} has not shown"
                    ))
                }));
            }
        }
        problems
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic())
}

/// Words that have a capital inside a sentence, and that the story never has without one.
fn names<'a>(text: &'a str, vocabulary: &BTreeSet<&str>) -> impl Iterator<Item = &'a str> {
    let inside = text.split(['.', '?', '!', '"']).flat_map(|it| words(it.trim()).skip(1));
    inside.filter(|word| {
        let is_capitalised =
            word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
        is_capitalised && !vocabulary.contains(&*word.to_lowercase()) && !CALENDAR.contains(word)
    })
}

/// Those of more than one word.
fn quotations(text: &str) -> impl Iterator<Item = &str> {
    let quoted = text.split('"').skip(1).step_by(2);
    quoted
        .map(|it| it.trim_matches(|it: char| it.is_ascii_punctuation()))
        .filter(|it| it.contains(' '))
}
