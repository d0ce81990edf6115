//! Loads the game from `matchy-dylib`, and again whenever that is rebuilt.
//!
//! The engine's own loader unloads the old library, which leaves every node, widget and task that
//! its code made pointing at nothing. This one keeps each version loaded until the program ends.

use fyrox::plugin::{DynamicPlugin, Plugin};
use std::{
    env::{
        self,
        consts::{DLL_PREFIX, DLL_SUFFIX},
    },
    error::Error,
    fs,
    path::PathBuf,
    time::SystemTime,
};
use tempfile::TempDir;

pub struct ReloadingGame {
    plugin: Box<dyn Plugin>,
    library: Library,
}

struct Library {
    file: PathBuf,
    entry: &'static str,
    /// Each version is loaded from a copy, so that the linker can replace the original.
    copies: TempDir,
    loaded: Vec<SystemTime>,
}

impl ReloadingGame {
    /// `entry` names a function of `matchy-dylib`.
    pub fn load(entry: &'static str) -> Result<Self, Box<dyn Error>> {
        let file =
            env::current_exe()?.with_file_name(format!("{DLL_PREFIX}matchy_dylib{DLL_SUFFIX}"));
        let mut library = Library { file, entry, copies: TempDir::new()?, loaded: Vec::new() };
        Ok(Self { plugin: library.open()?, library })
    }
}

impl Library {
    /// Cargo links the finished library into place, so it is never seen half written.
    fn built_at(&self) -> std::io::Result<SystemTime> {
        fs::metadata(&self.file)?.modified()
    }

    #[expect(unsafe_code, reason = "loading a library cannot be checked by the compiler")]
    fn open(&mut self) -> Result<Box<dyn Plugin>, Box<dyn Error>> {
        let missing = |error| {
            format!(
                "{}: {error}. Start with `cargo xtask edit`, which builds it",
                self.file.display()
            )
        };
        self.loaded.push(self.built_at().map_err(missing)?);
        let copy = self.copies.path().join(format!("{}{DLL_SUFFIX}", self.loaded.len()));
        fs::copy(&self.file, &copy)?;
        // SAFETY: the library is this workspace's own, built by the same compiler against the same
        // engine, and its entries have this signature.
        let plugin = unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(copy.as_os_str())?));
            library.get::<fn() -> Box<dyn Plugin>>(self.entry.as_bytes())?()
        };
        // Where the system allows it, so that a program that is killed leaves nothing large behind.
        fs::remove_file(copy).ok();
        Ok(plugin)
    }
}

impl DynamicPlugin for ReloadingGame {
    fn display_name(&self) -> String {
        self.library.file.display().to_string()
    }

    fn is_reload_needed_now(&self) -> bool {
        self.library.built_at().is_ok_and(|time| self.library.loaded.last() != Some(&time))
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        &*self.plugin
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        &mut *self.plugin
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(
        &mut self,
        fill_and_register: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>,
    ) -> Result<(), String> {
        match self.library.open() {
            Ok(plugin) => self.plugin = plugin,
            // The engine has taken the scripts out by now, so the old code must go back in.
            Err(error) => fyrox::core::log::Log::err(format!("Keeping the old code: {error}")),
        }
        fill_and_register(&mut *self.plugin)
    }
}
