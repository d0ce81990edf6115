//! Writing a release where there may be other things.

use anyhow::{Context, Result, ensure};
use matchy_packer::Files;
use std::{
    collections::BTreeSet,
    fs,
    io::{Cursor, Write},
    path::{Component, Path},
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

/// Lists what the last export wrote, which is all that the next may replace or delete.
const MANIFEST: &str = ".matchy-cat-export";
const ZIP_MARK: &str = "A Matchy Cat export";

pub fn write(site: &Files, out: &Path) -> Result<()> {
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
    for (path, bytes) in site {
        let target = out.join(path);
        fs::create_dir_all(target.parent().unwrap_or(out))
            .and_then(|()| fs::write(&target, bytes))
            .with_context(|| format!("writing {}", target.display()))?;
    }
    for stale in ours.difference(&wanted).map(|path| out.join(path)).filter(|path| path.is_file()) {
        fs::remove_file(&stale).with_context(|| format!("removing {}", stale.display()))?;
    }
    Ok(record(&wanted)?)
}

/// With `index.html` at its top, where portals look for it. The packs are compressed already.
pub fn zip(files: &Files, out: &Path) -> Result<()> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    let is_ours = |old| ZipArchive::new(old).is_ok_and(|old| old.comment() == ZIP_MARK.as_bytes());
    ensure!(
        fs::File::open(out).map_or(true, is_ours),
        "{} was not written by an export. Move it, or choose another name",
        out.display()
    );
    archive.set_comment(ZIP_MARK)?;
    fs::write(out, archive.finish()?.into_inner())
        .with_context(|| format!("writing {}", out.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    fn site(paths: &[&str]) -> Files {
        paths.iter().map(|&path| (path.to_owned(), "ours".into())).collect()
    }

    #[test]
    fn only_files_of_an_earlier_export_are_deleted() {
        let folder = TempDir::new().unwrap();
        let out = folder.path().join("out");
        write(&site(&["index.html", "data/old.rgs"]), &out).unwrap();
        fs::write(out.join("data/theirs.txt"), "theirs").unwrap();
        fs::write(out.join("../source"), "theirs").unwrap();
        fs::write(out.join(MANIFEST), "index.html\ndata/old.rgs\n../source\n").unwrap();
        write(&site(&["index.html"]), &out).unwrap();
        let exists = ["index.html", "data/theirs.txt", "../source", "data/old.rgs"]
            .map(|path| out.join(path).exists());
        assert_eq!(exists, [true, true, true, false]);
    }

    #[test]
    fn a_zip_holds_the_release_and_replaces_only_an_earlier_one() {
        let folder = TempDir::new().unwrap();
        let (out, theirs) = (folder.path().join("game.zip"), folder.path().join("theirs.zip"));
        zip(&site(&["old.js"]), &out).unwrap();
        zip(&site(&["index.html", "packs/a.bin"]), &out).unwrap();
        let mut archive = ZipArchive::new(fs::File::open(&out).unwrap()).unwrap();
        assert_eq!(archive.len(), 2);
        assert_eq!(
            std::io::read_to_string(archive.by_name("packs/a.bin").unwrap()).unwrap(),
            "ours"
        );
        fs::write(&theirs, "theirs").unwrap();
        assert!(
            zip(&site(&[]), &theirs).unwrap_err().to_string().contains("not written by an export")
        );
        assert_eq!(fs::read_to_string(theirs).unwrap(), "theirs");
    }

    #[test]
    fn a_strangers_file_is_never_overwritten() {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("index.html"), "theirs").unwrap();
        let error = write(&site(&["a.js", "index.html"]), folder.path()).unwrap_err();
        assert!(error.to_string().contains("index.html was not written by an export"));
        assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "theirs");
        assert!(!folder.path().join("a.js").exists());
    }
}
