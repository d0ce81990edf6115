//! Copying a site into a folder that may hold other things.

use crate::{
    site::{self, Build, Site},
    tools,
};
use anyhow::{Context, Result, ensure};
use std::{
    collections::BTreeSet,
    fs,
    path::{Component, Path},
};

/// Lists what the last export wrote, which is all that the next may replace or delete.
const MANIFEST: &str = ".matchy-cat-export";

/// Exports the data in `content`, unless one of the game's rooms has a fault.
pub fn release(content: &Path, out: &Path) -> Result<()> {
    tools::run_on_rooms("check", content, &[])?;
    write(&site::build(Build::Release, content)?, out)
}

fn write(site: &Site, out: &Path) -> Result<()> {
    let manifest = fs::read_to_string(out.join(MANIFEST)).unwrap_or_default();
    let stays_inside =
        |path: &&str| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    let ours: BTreeSet<&str> = manifest.lines().filter(stays_inside).collect();
    let wanted: BTreeSet<&str> = site.keys().map(String::as_str).collect();
    for path in wanted.difference(&ours).map(|path| out.join(path)) {
        ensure!(
            !path.exists(),
            "{} was not written by an export. Move it, or choose another folder",
            path.display()
        );
    }
    let record = |paths: &BTreeSet<&str>| {
        fs::write(
            out.join(MANIFEST),
            paths.iter().map(|path| format!("{path}\n")).collect::<String>(),
        )
    };
    // Recorded first, so that an export cut short can be run again.
    fs::create_dir_all(out)
        .and_then(|()| record(&(&ours | &wanted)))
        .with_context(|| format!("writing to {}", out.display()))?;
    for (path, source) in site {
        let target = out.join(path);
        fs::create_dir_all(target.parent().unwrap_or(out))
            .and_then(|()| fs::write(&target, slimmed(source, fs::read(source)?)))
            .with_context(|| format!("writing {}", target.display()))?;
    }
    for stale in ours.difference(&wanted).map(|path| out.join(path)).filter(|path| path.is_file()) {
        fs::remove_file(&stale).with_context(|| format!("removing {}", stale.display()))?;
    }
    Ok(record(&wanted)?)
}

/// Half of a scene's text is indentation, which the game would have to read past. Its lines stay
/// where they are, so that a fault names the right one.
fn slimmed(file: &Path, bytes: Vec<u8>) -> Vec<u8> {
    if file.extension().is_none_or(|end| end != "rgs") || !bytes.starts_with(b"FTAX") {
        return bytes;
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| line.iter().skip_while(|&&byte| byte == b'\t')).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    fn site(sources: &TempDir, paths: &[&str]) -> Site {
        let source = sources.path().join("source");
        fs::write(&source, "ours").unwrap();
        paths.iter().map(|&path| (path.to_owned(), source.clone())).collect()
    }

    #[test]
    fn only_files_of_an_earlier_export_are_deleted() {
        let folder = TempDir::new().unwrap();
        let out = folder.path().join("out");
        write(&site(&folder, &["index.html", "data/old.rgs"]), &out).unwrap();
        fs::write(out.join("data/theirs.txt"), "theirs").unwrap();
        fs::write(out.join(MANIFEST), "index.html\ndata/old.rgs\n../source\n").unwrap();
        write(&site(&folder, &["index.html"]), &out).unwrap();
        let exists = ["index.html", "data/theirs.txt", "../source", "data/old.rgs"]
            .map(|path| out.join(path).exists());
        assert_eq!(exists, [true, true, true, false]);
    }

    #[test]
    fn only_a_text_scene_loses_its_indentation() {
        let text = b"FTAX:0;\n\t\tA[B<str:\"\t\">]\n";
        assert_eq!(slimmed("a.rgs".as_ref(), text.into()), b"FTAX:0;\nA[B<str:\"\t\">]\n");
        assert_eq!(slimmed("a.ron".as_ref(), text.into()), text);
        assert_eq!(slimmed("a.rgs".as_ref(), b"FBAF\n\t".into()), b"FBAF\n\t");
    }

    #[test]
    fn a_strangers_file_is_never_overwritten() {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("index.html"), "theirs").unwrap();
        let error = write(&site(&folder, &["a.js", "index.html"]), folder.path()).unwrap_err();
        assert!(error.to_string().contains("index.html was not written by an export"));
        assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "theirs");
        assert!(!folder.path().join("a.js").exists());
    }
}
