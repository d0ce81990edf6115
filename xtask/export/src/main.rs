//! The packing half of `cargo xtask export`, for the checkout in the working folder.

mod output;

use anyhow::{Context, Result, bail, ensure};
use matchy_packer::{Files, LINKED};
use matchy_site::Sources;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Turns off the page's offer of full screen.
fn forbid_full_screen(site: &mut Files) -> Result<()> {
    const OFFER: &str = r#"data-full-screen="yes""#;
    let page = site.get_mut("index.html").context("the site has no index.html")?;
    let text = str::from_utf8(page)?;
    ensure!(text.contains(OFFER), "index.html must have `{OFFER}`");
    *page = text.replace(OFFER, r#"data-full-screen="no""#).into();
    Ok(())
}

fn pack(built: &Path, content: &Path, has_full_screen: bool) -> Result<Files> {
    let read = |file: &Path| fs::read(file).with_context(|| format!("reading {}", file.display()));
    let mut site = Sources::new(Path::new("."), built, content).gather()?;
    site.insert(LINKED.into(), built.join(LINKED));
    let loose = site.into_iter().map(|(path, file)| Ok((path, read(&file)?)));
    let mut loose = loose.collect::<Result<_>>()?;
    if !has_full_screen {
        forbid_full_screen(&mut loose)?;
    }
    let spare_list = String::from_utf8(read(Path::new("executor-wasm/spare-code.txt"))?)?;
    matchy_packer::pack(loose, &spare_list, &built.join("packs"))
}

fn run() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    let [built, content, out, full_screen, zip @ ..] = &arguments[..] else {
        bail!("start it with `cargo xtask export`");
    };
    let release = pack(built, content, full_screen == Path::new("yes"))?;
    output::write(&release, out)?;
    zip.iter().try_for_each(|file| output::zip(&release, file))
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
