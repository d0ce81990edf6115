//! `cargo xtask art`, for the project in the working folder.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let only_changes = env::args().any(|argument| argument == "--changes");
    let bake = if only_changes { matchy_baker::refresh } else { matchy_baker::rebake };
    bake(".".as_ref())
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
