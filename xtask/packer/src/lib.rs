//! Turns the loose files of the web game into a release: a few packs, and a page that names them.
//!
//! Every file in a folder of a release is named after its contents, so that a browser can never
//! mix two releases.

mod atlas;
mod blank;
mod bundle;
mod cache;
mod content;
mod grouping;
mod keys;
mod pack;
mod page;
mod pictures;
mod scenes;
mod scripts;
mod split;
#[cfg(test)]
mod tests;

pub use scenes::slimmed;

use anyhow::{Context, Result, anyhow};
use content::Content;
use flate2::{Compression, write::GzEncoder};
use matchy_atlas::BAKED_FOLDER;
use pack::{Group, Pack};
use split::SpareList;
use std::{collections::BTreeMap, io::Write, path::Path, thread};

/// By path within the site.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const PROGRAM: &str = "matchy-cat_bg.wasm";
/// The program as the linker left it. Without it, the main module keeps every constant.
pub const LINKED: &str = "executor_wasm.wasm";
pub const UNPACKER: &str = "unpack.wasm";

/// `spare_list` is the text of `spare-code.txt`, and `cache` a folder to keep slow results in.
pub fn pack(mut site: Files, spare_list: &str, cache: &Path) -> Result<Files> {
    cache::tidy(cache);
    let program = site.get_mut(PROGRAM).with_context(|| format!("the site has no {PROGRAM}"))?;
    blank::blank(program).with_context(|| format!("{PROGRAM} cannot be made smaller"))?;
    bundle_up(site, &SpareList::parse(spare_list)?, cache)
}

fn bundle_up(mut site: Files, spare_list: &SpareList, cache: &Path) -> Result<Files> {
    let linked = site.remove(LINKED);
    let mut take = |path| site.remove(path).with_context(|| format!("the site has no {path}"));
    let unpacker = Files::from([(UNPACKER.into(), gzipped(&take(UNPACKER)?)?)]);
    let modules = split::split(&take(PROGRAM)?, linked.as_deref(), spare_list)
        .with_context(|| format!("{PROGRAM} cannot be split"))?;
    let module_files = Vec::from_iter(modules.iter().map(|(part, _)| part.file()));
    let (data, mut page): (Files, Files) = site.into_iter().partition(|it| is_game_file(&it.0));
    for (path, script) in page.iter_mut().filter(|it| it.0.ends_with(".js")) {
        *script = scripts::slimmed(str::from_utf8(script).context(path.clone())?).into();
    }
    let content = Content::read(&data)?;
    let mut groups = group_data(data, &content)?;
    for (part, wasm) in modules {
        groups.entry(grouping::of_code(&part)).or_default().insert(part.file(), wasm);
    }
    let groups = Vec::from_iter([(grouping::of_unpacker(), unpacker)].into_iter().chain(groups));
    let packs = thread::scope(|scope| {
        let jobs =
            groups.iter().map(|(group, files)| scope.spawn(|| Pack::new(group, files, cache)));
        let jobs: Vec<_> = jobs.collect();
        jobs.into_iter()
            .map(|job| job.join().map_err(|_| anyhow!("packing panicked"))?)
            .collect::<Result<Vec<_>>>()
    })?;
    page::assemble(page, packs, &module_files, &content.places)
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

fn group_data(mut data: Files, content: &Content) -> Result<BTreeMap<Group, Files>> {
    let mut groups = BTreeMap::<_, Files>::new();
    for page in atlas::rearrange(&mut data, content)? {
        groups.entry(grouping::of_page(&page)).or_default().insert(page.path(), page.bytes);
    }
    for (path, bytes) in data {
        let is_scene = path.ends_with(".rgs") || path.ends_with(".ui");
        let bytes = if is_scene { slimmed(&path, bytes) } else { bytes };
        groups.entry(grouping::of_file(&path, content)).or_default().insert(path, bytes);
    }
    Ok(groups)
}

/// A short name for some contents.
fn digest<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = sha1_smol::Sha1::new();
    pieces.into_iter().for_each(|piece| hash.update(piece));
    hash.digest().to_string()[..12].into()
}
