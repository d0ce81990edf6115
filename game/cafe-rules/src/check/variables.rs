//! Finding variables that are used and never declared, which the compiler lets through.

use super::source::Source;
use crate::{Problem, problem::unknown};

/// `story` is the compiled JSON, in which a use is told from prose without parsing Ink.
pub(super) fn check(story: &str, source: &Source) -> Vec<Problem> {
    let uses = [r#""VAR?":""#, r#""VAR=":""#, r#""temp=":""#].map(|key| story.split(key).skip(1));
    let names = uses.into_iter().flatten().filter_map(|rest| rest.split('"').next());
    let is_declared = |name: &str| {
        ["VAR=", "temp="].iter().any(|key| story.contains(&format!(r#"{{"{key}":"{name}"}}"#)))
    };
    let problem = |name| Some(source.mention_of(name)?.problem(unknown("variable", name)));
    names.filter(|name| !is_declared(name)).filter_map(problem).collect()
}
