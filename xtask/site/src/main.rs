//! The serving half of `cargo xtask play`, for the project in the working folder.

mod serve;

use anyhow::{Context, Result};
use matchy_site::Sources;
use std::{env, path::Path, process::ExitCode};

/// Its arguments are the folder of the built wasm, and a port if one was asked for.
fn run() -> Result<()> {
    let mut arguments = env::args_os().skip(1);
    let built = arguments.next().context("start it with `cargo xtask play`")?;
    let port = arguments.next().map(|port| port.to_string_lossy().parse()).transpose()?;
    let sources = Sources::new(Path::new("."), built.as_ref(), Path::new("."));
    serve::serve(serve::listen(port)?, || sources.gather())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
