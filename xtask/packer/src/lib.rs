//! Turns the loose files of the web game into a release: a few packs, and a page that names them.
//!
//! Every file in a folder of a release is named after its contents, so that a browser can never
//! mix two releases.

mod blank;
mod cache;
mod grouping;
mod keys;
mod pack;
mod page;
mod pictures;
mod scenes;
mod split;

pub use scenes::slimmed;

use anyhow::{Context, Result, anyhow};
use flate2::{Compression, write::GzEncoder};
use grouping::Grouping;
use matchy_atlas::BAKED_FOLDER;
use pack::{Group, Pack, When};
use split::SpareList;
use std::{collections::BTreeMap, io::Write, path::Path, thread};

/// By path within the site.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const PROGRAM: &str = "matchy-cat_bg.wasm";
pub const UNPACKER: &str = "unpack.wasm";

/// `spare_list` is the text of `spare-code.txt`, and `cache` a folder to keep slow results in.
pub fn pack(mut site: Files, spare_list: &str, cache: &Path) -> Result<Files> {
    cache::tidy(cache);
    let mut take = |path| site.remove(path).with_context(|| format!("the site has no {path}"));
    let alone = |when, name: &str, brotli, path: &str, bytes| {
        (Group { when, name: name.into(), brotli }, Files::from([(path.to_owned(), bytes)]))
    };
    let mut groups =
        vec![alone(When::Start, "unpack", false, UNPACKER, gzipped(&take(UNPACKER)?)?)];
    let mut program = take(PROGRAM)?;
    let modules = blank::blank(&mut program)
        .and_then(|()| split::split(&program, &SpareList::parse(spare_list)))
        .with_context(|| format!("{PROGRAM} cannot be made smaller"))?;
    groups.extend(modules.into_iter().enumerate().map(|(part, wasm)| match part {
        0 => alone(When::Start, "program", true, PROGRAM, wasm),
        _ => {
            alone(When::Later, &format!("spare-{part}"), true, &format!("spare-{part}.wasm"), wasm)
        }
    }));
    let (data, page): (Files, Files) = site.into_iter().partition(|it| is_game_file(&it.0));
    // Sounds and rooms are wanted sooner than spare code.
    groups.splice(2..2, group_data(data, cache)?);
    let packs = thread::scope(|scope| {
        let jobs =
            groups.iter().map(|(group, files)| scope.spawn(|| Pack::new(group, files, cache)));
        let jobs: Vec<_> = jobs.collect();
        jobs.into_iter()
            .map(|job| job.join().map_err(|_| anyhow!("packing panicked"))?)
            .collect::<Result<Vec<_>>>()
    })?;
    page::assemble(page, packs)
}

/// Every browser can undo this much for itself.
fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn is_game_file(path: &str) -> bool {
    ["data", BAKED_FOLDER].iter().any(|folder| Path::new(path).starts_with(folder))
}

fn group_data(data: Files, cache: &Path) -> Result<BTreeMap<Group, Files>> {
    let grouping = Grouping::of(&data);
    let mut groups = BTreeMap::<_, Files>::new();
    for (path, bytes) in data {
        let group = grouping.group(&path);
        let bytes = match path.rsplit('.').next() {
            Some("png") if group.brotli => pictures::inflated(&bytes)
                .with_context(|| format!("{path} is not a PNG picture"))?,
            Some("png") => cache::kept(cache, &group.name, &bytes, pictures::smallest)
                .with_context(|| format!("compressing {path}"))?,
            Some("rgs" | "ui") => slimmed(&path, bytes),
            _ => bytes,
        };
        groups.entry(group).or_default().insert(path, bytes);
    }
    Ok(groups)
}

/// A short name for some contents.
fn digest<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = sha1_smol::Sha1::new();
    pieces.into_iter().for_each(|piece| hash.update(piece));
    hash.digest().to_string()[..12].into()
}
