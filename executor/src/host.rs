//! Saving to a file, watching the data folder, and reporting to the terminal.

use crate::{gamepad::Gamepads, import::Import};
use matchy_atlas::{ATLAS_FOLDER, BAKED_SOUNDS, RECORDED_SOUNDS};
use matchy_cat::{Fault, Host, Intent};
use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::mpsc::Receiver,
    time::SystemTime,
};

/// What the game reloads when it is saved or baked.
const WATCHED: &[&str] = &[
    ATLAS_FOLDER,
    BAKED_SOUNDS,
    RECORDED_SOUNDS,
    matchy_baker::BAKED_STORY_FOLDER,
    "data/cafe",
    "data/clips",
    "data/places",
    "data/prefabs",
    "data/tables",
    "data/rooms",
    "data/ui",
    "data/words",
];

pub struct Desktop {
    /// Without one, nothing is read or kept.
    save_file: Option<PathBuf>,
    changes: Option<Receiver<anyhow::Result<()>>>,
    /// Opened when they are first asked for, which the editor and the tests never do.
    gamepads: Option<Gamepads>,
    import: Import,
    exported: Option<PathBuf>,
}

impl Desktop {
    pub fn new(save_file: Option<PathBuf>) -> Self {
        Self { save_file, changes: None, gamepads: None, import: Import::default(), exported: None }
    }

    /// The cat's part is the save file itself, and each other part lies beside it.
    fn with_file<T: Default>(
        &self,
        part: Option<&str>,
        action: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, String> {
        let Some(save) = &self.save_file else { return Ok(T::default()) };
        let file = part.map_or_else(|| save.clone(), |part| save.with_added_extension(part));
        action(&file).map_err(|error| format!("{}: {error}", file.display()))
    }
}

fn read(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// Writes beside the file and renames, so that a crash cannot leave half of one.
fn write(file: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    let draft = file.with_added_extension("new");
    fs::write(&draft, text)?;
    fs::rename(draft, file)
}

fn set_aside(file: &Path) -> io::Result<()> {
    let mut places =
        (1..u32::MAX).map(|number| file.with_added_extension(format!("unreadable-{number}")));
    fs::rename(file, places.find(|place| !place.exists()).ok_or(ErrorKind::AlreadyExists)?)
}

/// Writes a file in the working folder, under a name that no other has.
fn hand_out(stem: &str, text: &str) -> Option<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| PathBuf::from(format!("{stem}-{number}.ron")));
    let file = names.find(|name| !name.exists())?;
    fs::write(&file, text).inspect_err(|error| eprintln!("{}: {error}", file.display())).ok()?;
    println!("Wrote {}", file.display());
    Some(file)
}

pub fn stop(fault: &Fault) -> ! {
    eprintln!("{fault}");
    std::process::exit(1)
}

impl Host for Desktop {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        self.with_file(None, read)
    }

    fn write_save(&mut self, text: &str) -> Result<(), String> {
        self.with_file(None, |file| write(file, text))
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        self.with_file(None, set_aside)
    }

    fn read_save_part(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.with_file(Some(name), read)
    }

    fn write_save_part(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.with_file(Some(name), |file| write(file, text))
    }

    fn set_save_part_aside(&mut self, name: &str) -> Result<(), String> {
        self.with_file(Some(name), set_aside)
    }

    fn hand_out_recording(&mut self, text: &str) {
        hand_out("recording", text);
    }

    fn hand_out_save(&mut self, text: &str) {
        self.exported = hand_out("matchy-cat-save", text);
    }

    fn exported_file(&self) -> Option<String> {
        Some(self.exported.as_ref()?.display().to_string())
    }

    fn offers_import(&self) -> bool {
        true
    }

    fn ask_for_save(&mut self) {
        self.import.ask();
    }

    fn import_file(&mut self, file: &Path) {
        self.import.choose(file);
    }

    fn take_import(&mut self) -> Option<Vec<u8>> {
        self.import.take()
    }

    fn preferred_languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn take_intents(&mut self) -> Vec<Intent> {
        self.gamepads.get_or_insert_with(Gamepads::new).take_intents()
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
            .filter_map(|change| change.inspect_err(|error| eprintln!("{error:#}")).ok())
            .count()
            > 0
    }

    fn tell(&mut self, news: &str) {
        println!("{news}");
    }

    fn show_fault(&mut self, fault: &Fault) {
        stop(fault)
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
