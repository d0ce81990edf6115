//! The packing half of `cargo xtask export`, for the checkout in the working folder.

mod output;

use anyhow::{Context, Result, bail};
use matchy_packer::Files;
use matchy_site::Sources;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

fn pack(built: &Path, content: &Path) -> Result<Files> {
    let read = |file: &Path| fs::read(file).with_context(|| format!("reading {}", file.display()));
    let site = Sources::new(Path::new("."), built, content).gather()?;
    let loose = site.into_iter().map(|(path, file)| Ok((path, read(&file)?)));
    let spare_list = String::from_utf8(read(Path::new("executor-wasm/spare-code.txt"))?)?;
    matchy_packer::pack(loose.collect::<Result<_>>()?, &spare_list, &built.join("packs"))
}

fn run() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    let [built, content, out, zip @ ..] = &arguments[..] else {
        bail!("start it with `cargo xtask export`");
    };
    let release = pack(built, content)?;
    output::write(&release, out)?;
    zip.iter().try_for_each(|file| output::zip(&release, file))
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
