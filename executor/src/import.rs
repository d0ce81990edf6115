//! Having the player choose a save to import, while the game goes on.

use fyrox::core::futures::executor::block_on;
use matchy_rules::Save;
use rfd::AsyncFileDialog;
use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

#[derive(Default)]
pub struct Import {
    dialog: Option<JoinHandle<Option<PathBuf>>>,
    chosen: Option<PathBuf>,
}

impl Import {
    /// Opens the system's file dialog, unless it is open already.
    pub fn ask(&mut self) {
        self.dialog.get_or_insert_with(|| {
            println!("Choose a save in the file dialog, or drop one on the game's window.");
            let picking = AsyncFileDialog::new().set_title("Matchy Cat").pick_file();
            thread::spawn(|| Some(block_on(picking)?.path().into()))
        });
    }

    pub fn choose(&mut self, file: &Path) {
        self.chosen = Some(file.into());
    }

    /// No more of the file than shows that it is too large. One that cannot be read comes as empty, and
    /// is refused.
    pub fn take(&mut self) -> Option<Vec<u8>> {
        let picked = self.dialog.take_if(|it| it.is_finished()).and_then(|it| it.join().ok()?);
        let (file, mut bytes) = (picked.or(self.chosen.take())?, Vec::new());
        let most = Save::MOST_BYTES as u64 + 1;
        if let Err(error) = File::open(&file).and_then(|it| it.take(most).read_to_end(&mut bytes)) {
            eprintln!("{}: {error}", file.display());
        }
        Some(bytes)
    }
}
