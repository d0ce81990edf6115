//! The project's commands. Run them as `cargo xtask <command>`.

mod arguments;
mod project;
mod steps;
mod system;
mod tasks;
mod test;
mod toolchain;
mod tools;
mod web;

use anyhow::Result;
use arguments::Request;
use std::process::ExitCode;

fn run() -> Result<()> {
    match arguments::read(tasks::TASKS, std::env::args_os().skip(1))? {
        Request::Help(help) => {
            println!("{help}");
            Ok(())
        }
        Request::Run(task, arguments) => {
            steps::say(task.doing);
            (task.run)(&arguments)
        }
    }
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
