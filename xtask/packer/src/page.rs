//! Telling the page and its service worker what their release is made of.

use crate::{
    Files, digest,
    pack::{Pack, When},
};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::collections::BTreeMap;

const INDEX: &str = "index.html";
const WORKER: &str = "sw.js";

/// `packs` begins with the unpacker's, and then the program's.
pub fn assemble(mut page: Files, packs: Vec<Pack>) -> Result<Files> {
    let all = page.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
    let page_name = digest(all);
    let name = digest([page_name.as_bytes(), &serde_json::to_vec(&packs)?]);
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
    let release = json!({ "name": name, "unpacker": unpacker, "packs": others }).to_string();
    // A file's name must not be able to close the script element.
    let release = format!(">{}</script>", release.replace('<', "\\u003c"));
    files.insert(INDEX.into(), fill(INDEX, &index, ">null</script>", &release)?);

    let mut offline: BTreeMap<_, _> = files.iter().map(|it| (it.0.clone(), it.1.len())).collect();
    for pack in packs {
        offline.extend((pack.when != When::Asked).then(|| (pack.url.clone(), pack.contents.len())));
        files.insert(pack.url, pack.contents);
    }
    let release = json!({ "name": name, "files": offline }).to_string();
    files.insert(WORKER.into(), fill(WORKER, &worker, "JSON.parse(\"null\")", &release)?);
    Ok(files)
}

fn fill(path: &str, text: &str, blank: &str, filling: &str) -> Result<Vec<u8>> {
    ensure!(text.matches(blank).count() == 1, "{path} must have `{blank}` exactly once");
    Ok(text.replace(blank, filling).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::Group;

    fn release(script: &str, room: &str) -> Files {
        let page = [
            (INDEX, "<script src=\"main.js\"></script><script>null</script>"),
            (WORKER, "const release = JSON.parse(\"null\");"),
            ("main.js", script),
        ];
        let pack = |(name, text): (&str, &str)| {
            let group = Group { when: When::Start, name: name.into(), brotli: false };
            Pack::new(&group, &[("</script>".into(), text.into())].into(), "".as_ref()).unwrap()
        };
        let packs = [("unpack", ""), ("room", room)].map(pack).into();
        assemble(page.map(|(path, text)| (path.into(), text.into())).into(), packs).unwrap()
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
