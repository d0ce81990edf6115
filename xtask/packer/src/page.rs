//! Telling the page and its service worker what their release is made of.

use crate::{
    Files,
    content::Place,
    digest,
    pack::{Pack, When},
};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::collections::BTreeMap;

const INDEX: &str = "index.html";
const WORKER: &str = "sw.js";

/// `packs` begins with the unpacker's, and then the program's. `modules` has the file of each
/// module of the program, by its number.
pub fn assemble(
    mut page: Files,
    packs: Vec<Pack>,
    modules: &[String],
    places: &[Place],
) -> Result<Files> {
    let all = page.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
    let page_name = digest(all);
    let name = digest([page_name.as_bytes(), &serde_json::to_vec(&(&packs, modules, places))?]);
    let mut text = |path| {
        let bytes = page.remove(path).with_context(|| format!("the site has no {path}"))?;
        String::from_utf8(bytes).with_context(|| format!("{path} is not text"))
    };
    let (mut index, worker) = (text(INDEX)?, text(WORKER)?);

    let mut files = Files::new();
    for (path, bytes) in page {
        // The icons and the manifest keep their addresses, by which an installed game is known.
        let is_code = path.ends_with(".js") || path.ends_with(".css");
        let moved = if is_code { format!("page-{page_name}/{path}") } else { path.clone() };
        index = index.replace(&format!("\"{path}\""), &format!("\"{moved}\""));
        files.insert(moved, bytes);
    }
    let (unpacker, others) = packs.split_first().context("there is no unpacker")?;
    let release = json!({
        "name": name,
        "unpacker": unpacker,
        "packs": others,
        "modules": modules,
        "places": places,
    })
    .to_string();
    // A file's name must not be able to close the script element.
    let release = format!(">{}</script>", release.replace('<', "\\u003c"));
    files.insert(INDEX.into(), fill(INDEX, &index, ">null</script>", &release)?);

    let mut offline = lengths(&packs, |pack| matches!(pack.when, When::Start | When::Later));
    offline.extend(files.iter().map(|(path, bytes)| (path.clone(), bytes.len())));
    let bundle = |id: &String| (id.clone(), lengths(&packs, |pack| pack.places.contains(id)));
    let places = BTreeMap::from_iter(places.iter().map(|place| bundle(&place.id)));
    let release = json!({ "name": name, "files": offline, "places": places }).to_string();
    files.extend(packs.into_iter().map(|pack| (pack.url, pack.contents)));
    files.insert(WORKER.into(), fill(WORKER, &worker, "JSON.parse(\"null\")", &release)?);
    Ok(files)
}

fn lengths(packs: &[Pack], is_wanted: impl Fn(&Pack) -> bool) -> BTreeMap<String, usize> {
    let wanted = packs.iter().filter(|pack| is_wanted(pack));
    wanted.map(|pack| (pack.url.clone(), pack.contents.len())).collect()
}

fn fill(path: &str, text: &str, blank: &str, filling: &str) -> Result<Vec<u8>> {
    ensure!(text.matches(blank).count() == 1, "{path} must have `{blank}` exactly once");
    Ok(text.replace(blank, filling).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grouping, pack::Group};

    fn release(script: &str, room: &str) -> Files {
        let page = [
            (INDEX, "<script src=\"main.js\"></script><script>null</script>"),
            (WORKER, "const release = JSON.parse(\"null\");"),
            ("main.js", script),
        ];
        let pack = |(name, text): (&str, &str)| {
            let group = Group { name: name.into(), ..grouping::of_unpacker() };
            Pack::new(&group, &[("</script>".into(), text.into())].into(), "".as_ref()).unwrap()
        };
        let packs = [("unpack", ""), ("room", room)].map(pack).into();
        assemble(page.map(|(path, text)| (path.into(), text.into())).into(), packs, &[], &[])
            .unwrap()
    }

    #[test]
    fn two_releases_disagree_about_no_file_but_the_page_and_its_worker() {
        let old = release("a", "kitchen");
        assert_eq!(old, release("a", "kitchen"));
        for new in [release("b", "kitchen"), release("a", "garden")] {
            let clashes = |path: &&String| new.get(*path).is_some_and(|it| *it != old[*path]);
            assert_eq!(Vec::from_iter(old.keys().filter(clashes)), [INDEX, WORKER]);
            assert_eq!(old.keys().filter(|path| !new.contains_key(*path)).count(), 1);
        }
        assert_eq!(str::from_utf8(&old[INDEX]).unwrap().matches("</script>").count(), 2);
    }
}
