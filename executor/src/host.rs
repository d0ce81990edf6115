//! Saving to a file, watching the data folder, and reporting to the terminal.

use matchy_atlas::{ATLAS_FOLDER, BAKED_SOUNDS, RECORDED_SOUNDS};
use matchy_cat::{Fault, Host};
use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
    time::SystemTime,
};

/// What the game reloads when it is saved or baked.
const WATCHED: &[&str] =
    &[ATLAS_FOLDER, BAKED_SOUNDS, RECORDED_SOUNDS, "data/tables", "data/rooms"];

pub struct Desktop {
    /// Without one, nothing is read or kept.
    save_file: Option<PathBuf>,
    changes: Option<Receiver<anyhow::Result<()>>>,
}

impl Desktop {
    pub fn new(save_file: Option<PathBuf>) -> Self {
        Self { save_file, changes: None }
    }

    fn with_file<T: Default>(
        &self,
        action: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, String> {
        let Some(file) = &self.save_file else { return Ok(T::default()) };
        action(file).map_err(|error| format!("{}: {error}", file.display()))
    }
}

/// Writes a file in the working folder, under a name that no other has.
fn hand_out(stem: &str, text: &str) {
    let mut names = (1..u32::MAX).map(|number| PathBuf::from(format!("{stem}-{number}.ron")));
    let file = names.find(|name| !name.exists()).unwrap_or_default();
    match fs::write(&file, text) {
        Ok(()) => println!("Wrote {}", file.display()),
        Err(error) => eprintln!("{}: {error}", file.display()),
    }
}

impl Host for Desktop {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        self.with_file(|file| match fs::read(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            outcome => outcome.map(Some),
        })
    }

    /// Writes beside the save and renames, so that a crash cannot leave half a file.
    fn write_save(&mut self, text: &str) -> Result<(), String> {
        self.with_file(|file| {
            fs::create_dir_all(file.parent().unwrap_or(file))?;
            let draft = file.with_added_extension("new");
            fs::write(&draft, text)?;
            fs::rename(draft, file)
        })
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        self.with_file(|file| {
            let mut places = (1..u32::MAX)
                .map(|number| file.with_added_extension(format!("unreadable-{number}")));
            fs::rename(file, places.find(|place| !place.exists()).ok_or(ErrorKind::AlreadyExists)?)
        })
    }

    fn hand_out_recording(&mut self, text: &str) {
        hand_out("recording", text);
    }

    fn hand_out_save(&mut self, text: &str) {
        hand_out("matchy-cat-save", text);
    }

    fn now(&self) -> Option<u64> {
        Some(SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs())
    }

    fn warn(&mut self, cause: &str) {
        eprintln!("{cause}");
    }

    fn data_changed(&mut self) -> bool {
        let changes =
            self.changes.get_or_insert_with(|| matchy_baker::watch(Path::new("."), WATCHED));
        changes
            .try_iter()
            .filter_map(|change| {
                change.inspect_err(|error| eprintln!("Keeping the old art. {error:#}")).ok()
            })
            .count()
            > 0
    }

    fn tell(&mut self, news: &str) {
        println!("{news}");
    }

    fn show_fault(&mut self, fault: &Fault) {
        eprintln!("{fault}");
        std::process::exit(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saves_round_trip_and_each_unreadable_one_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let mut host = Desktop::new(Some(folder.path().join("new folder/save.ron")));
        for text in ["first", "second"] {
            assert_eq!(host.read_save(), Ok(None));
            host.write_save(text).unwrap();
            assert_eq!(host.read_save(), Ok(Some(text.into())));
            host.set_save_aside().unwrap();
        }
        let kept = |number| {
            fs::read_to_string(
                folder.path().join(format!("new folder/save.ron.unreadable-{number}")),
            )
        };
        assert_eq!([kept(1).unwrap(), kept(2).unwrap()], ["first", "second"]);
    }
}
