//! What the game needs from the page, the desktop or the test that runs it.

mod outline;
pub mod snapshot;

pub use outline::{Outline, OutlinedAction};

use crate::{fault::Fault, input::Intent, render::Insets};
use matchy_rules::Board;
use snapshot::{FullSnapshot, Snapshot};
use std::path::{Path, PathBuf};

/// How to open the game.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The scene to play, instead of the first room.
    pub room: Option<PathBuf>,
    /// The first challenge's seed. Each later one uses the next number.
    pub seed: u64,
    /// The first challenge's board, instead of a dealt one.
    pub board: Option<Board>,
    /// Whether to hand the host a snapshot with each frame.
    pub inspect: bool,
}

/// What a fault of the launch names in place of a file.
const ADDRESS: &str = "the page's address";
pub(crate) const OPENING_BOARD: &str = "the opening board";

impl Launch {
    /// The parameter of the address that a fault is about, if it is about one.
    pub fn parameter_at_fault(fault: &Fault) -> Option<&str> {
        match fault.file.as_str() {
            ADDRESS => fault.place.as_deref(),
            OPENING_BOARD => Some("board"),
            _ => None,
        }
    }

    /// From the `seed` and `board` parameters of a web address.
    pub fn from_address(seed: &str, board: Option<&str>, inspect: bool) -> Result<Self, Fault> {
        let fault = |parameter, cause: String| Fault::new(ADDRESS, cause).at(parameter);
        let seed = seed.parse().map_err(|_| {
            fault("seed", format!("{seed:?} is not a whole number from 0 to {}", u64::MAX))
        })?;
        let board = board.filter(|_| inspect).map(|rows| Board::parse(rows.split(','))).transpose();
        Ok(Self {
            room: None,
            seed,
            board: board.map_err(|error| fault("board", error.to_string()))?,
            inspect,
        })
    }

    /// Adds the `things` parameter of a web address to its board.
    pub fn with_things(self, things: Option<&str>) -> Result<Self, Fault> {
        let Some(things) = things.filter(|_| self.inspect) else { return Ok(self) };
        let fault = |cause: String| Fault::new(ADDRESS, cause).at("things");
        let board =
            self.board.ok_or_else(|| fault("there is no board to put them on. Add one".into()))?;
        let board =
            board.with_things(things.split(',')).map_err(|error| fault(error.to_string()))?;
        Ok(Self { board: Some(board), ..self })
    }
}

/// The errors are sentences for the log: the game plays on without its save.
pub trait Host {
    /// The cat's part of the save.
    fn read_save(&self) -> Result<Option<Vec<u8>>, String>;

    fn write_save(&mut self, text: &str) -> Result<(), String>;

    /// Moves an unreadable save to a place of its own, where nothing will overwrite it.
    fn set_save_aside(&mut self) -> Result<(), String>;

    /// Another part of the save, by a name such as `shell`. A host that does not store these still
    /// keeps the cat's progress and the settings.
    fn read_save_part(&self, _name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }

    fn write_save_part(&mut self, _name: &str, _text: &str) -> Result<(), String> {
        Ok(())
    }

    /// [`Host::set_save_aside`], for another part.
    fn set_save_part_aside(&mut self, _name: &str) -> Result<(), String> {
        Ok(())
    }

    /// Tells the player why the game has stopped.
    fn show_fault(&mut self, fault: &Fault);

    /// Gives the player a recording of the challenge, to attach to a bug report.
    fn hand_out_recording(&mut self, _text: &str) {}

    /// Puts a text on the clipboard. If it returns false, the engine's own clipboard is used.
    fn copy_text(&mut self, _text: &str) -> bool {
        false
    }

    /// Seconds since 1970, or `None` where needs should not drift.
    fn now(&self) -> Option<u64> {
        None
    }

    /// Gives the player their save as a file.
    fn hand_out_save(&mut self, _text: &str) {}

    /// The name of the file that [`Host::hand_out_save`] last wrote, if the player has not been shown.
    fn exported_file(&self) -> Option<String> {
        None
    }

    /// A file was dropped on the window, and is to be imported.
    fn import_file(&mut self, _file: &Path) {}

    /// Whether [`Host::ask_for_save`] does anything.
    fn offers_import(&self) -> bool {
        false
    }

    /// Has the player choose a file, which [`Host::take_import`] returns once they have.
    fn ask_for_save(&mut self) {}

    /// A file that is too large to be a save may be cut short, but not to a save's size.
    fn take_import(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Tells the player why something that they asked for was not done.
    fn warn(&mut self, _cause: &str) {}

    /// Whether a player sees what [`Host::warn`] is given. If not, the settings show it as well.
    fn shows_warnings(&self) -> bool {
        false
    }

    /// Tells the player that a part of their save is a newer release's, which this one leaves alone.
    fn ask_to_update(&mut self) {
        self.warn(
            "Your progress was saved by a newer Matchy Cat. It is safe, but this version cannot open \
             it or add to it. Update the game to carry on.",
        );
    }

    /// The player has begun, or stopped, waiting for a scene or a menu that is still on its way.
    fn show_waiting(&mut self, _is_waiting: bool) {}

    /// Whether the player has asked, since the last call, to go back and wait no longer.
    fn take_turning_back(&mut self) -> bool {
        false
    }

    /// The player's languages, best first, as tags such as `pt-BR`.
    fn preferred_languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// What keys, gamepads and screen readers have asked of the host since the last call.
    fn take_intents(&mut self) -> Vec<Intent> {
        Vec::new()
    }

    /// Called several times a second, and soon after each intent.
    fn show_outline(&mut self, _outline: &Outline) {}

    /// Whether the system asks programs to keep motion down.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn offers_full_screen(&self) -> bool {
        true
    }

    /// `None` leaves full screen to the engine's window.
    fn is_full_screen(&self) -> Option<bool> {
        None
    }

    /// Called only if [`Host::is_full_screen`] has an answer.
    fn set_full_screen(&mut self, _is_full: bool) {}

    /// In texels. Sharper art that would not fit is left unfetched.
    fn longest_texture_side(&self) -> u32 {
        u32::MAX
    }

    /// Whether the game is to stand still, as it does during a portal's break.
    fn is_paused(&self) -> bool {
        false
    }

    /// The edges of the window that a notch or a system bar covers.
    fn insets(&self) -> Insets {
        Insets::default()
    }

    /// Whether tables, art or rooms have been saved since this was last asked.
    fn data_changed(&mut self) -> bool {
        false
    }

    /// Tells a developer of something that went well.
    fn tell(&mut self, _news: &str) {}

    /// Called as each frame of a playable room is drawn, with its size in physical pixels.
    fn on_frame(&mut self, _size: (u32, u32), _snapshot: Option<Snapshot>) {}

    /// [`Host::on_frame`], for any place.
    fn on_any_frame(&mut self, size: (u32, u32), snapshot: Option<FullSnapshot>) {
        self.on_frame(size, snapshot.and_then(|it| it.details.into_room()));
    }
}

/// The editor's host. Scripts do not run there, so it is never asked for anything.
pub(crate) struct NoHost;

impl Host for NoHost {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }

    fn write_save(&mut self, _text: &str) -> Result<(), String> {
        Err("there is nowhere to save".into())
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        Ok(())
    }

    fn show_fault(&mut self, fault: &Fault) {
        fyrox::core::log::Log::err(fault.to_string());
    }
}
