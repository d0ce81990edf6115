//! Turning the Ink files into the JSON that a [`Cafe`](crate::Cafe) runs.

use super::source::Source;
use crate::{
    Files, Problem,
    talk::{MAIN_STORY, OPENING},
};
use bladeink_compiler::{Compiler, CompilerError, CompilerOptions};
use matchy_rules::table;
use std::{cell::RefCell, collections::BTreeSet, panic};

/// Compiles `story/main.ink` and what it includes.
pub fn compile(files: &Files) -> Result<String, Problem> {
    compile_from(files, MAIN_STORY)
}

/// Compiles `story/opening.ink` and what it includes.
pub fn compile_opening(files: &Files) -> Result<String, Problem> {
    compile_from(files, OPENING)
}

fn compile_from(files: &Files, root: &str) -> Result<String, Problem> {
    // The compiler is young, and a half-typed line must not take an editor down with it.
    let compiled =
        panic::catch_unwind(|| run_compiler(files, root.trim_start_matches("story/")))
            .map_err(|_| Problem::new(root, 1, "the Ink compiler broke down on this story"))?;
    compiled.map_err(|error| {
        let (CompilerError::InvalidSource { message, file, line }
        | CompilerError::UnsupportedFeature { message, file, line }) = error;
        if let (Some(file), Some(line)) = (&file, line) {
            return Problem::new(&format!("story/{file}"), line, message);
        }
        // Errors about names come with no place, but do quote the name.
        let source = Source::read(files);
        let mut quoted = message.split(['\'', '`', '"']).skip(1).step_by(2);
        let place = quoted.find_map(|name| source.mention_of(name.trim_start_matches("-> ")));
        place.map_or_else(|| Problem::new(root, 1, &*message), |it| it.problem(&*message))
    })
}

fn run_compiler(files: &Files, root: &str) -> Result<String, CompilerError> {
    let included = RefCell::new(BTreeSet::new());
    let read = |name: &str| {
        let invalid = |cause| CompilerError::invalid_source(format!("`{name}` {cause}"));
        // A circle of includes would overflow the stack, which cannot be caught.
        if !included.borrow_mut().insert(name.to_owned()) {
            return Err(invalid("is included twice"));
        }
        let bytes = files.get(&format!("story/{name}")).ok_or_else(|| invalid("is missing"))?;
        table::text(bytes).map_err(|it| {
            CompilerError::invalid_source(it.cause).with_file(name).with_line(it.line)
        })
    };
    let options = CompilerOptions { source_filename: Some(root.into()), ..Default::default() };
    Compiler::with_options(options).compile_with_file_handler(&read(root)?, read)
}
