//! Finding, or installing, a Rust that can build for the web.

use crate::{
    project::{cache_folder, target_folder},
    steps::{ask, command, is_on_path, step},
};
use anyhow::{Result, bail};
use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

pub const WASM: &str = "wasm32-unknown-unknown";
/// For machines whose rustup cannot add the target.
const CONDA_RUST: &str = "1.96.0";

pub struct WebToolchain {
    /// The folder of its programs, unless they are the user's own.
    programs: Option<PathBuf>,
}

impl WebToolchain {
    pub fn get() -> Result<Self> {
        if has_wasm_target("rustc".as_ref()) {
            return Ok(Self { programs: None });
        }
        let prefix = cache_folder()?.join("rust-wasm");
        let programs = prefix.join("bin");
        if has_wasm_target(&programs.join("rustc")) {
            return Ok(Self { programs: Some(programs) });
        }
        let doing = format!("Installing Rust's {WASM} target");
        if step(&doing, command("rustup").args(["target", "add", WASM])).is_ok() {
            return Ok(Self { programs: None });
        }
        if !is_on_path("micromamba") {
            bail!("Rust's web target is missing. Install it with:\n\n    rustup target add {WASM}");
        }
        let doing = format!(
            "Installing Rust {CONDA_RUST} from conda-forge into {} instead",
            prefix.display()
        );
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
        step(
            &doing,
            command("micromamba")
                .args(["create", "--yes", "--channel", "conda-forge", "--prefix"])
                .arg(prefix)
                .args(packages),
        )?;
        Ok(Self { programs: Some(programs) })
    }

    /// Apart from the desktop's, because the two may be built by different compilers.
    pub fn target_folder() -> Result<PathBuf> {
        Ok(target_folder()?.join("web"))
    }

    /// A cargo subcommand aimed at the web player.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = command(
            self.programs.as_ref().map_or("cargo".into(), |programs| programs.join("cargo")),
        );
        if let Some(programs) = &self.programs {
            let inherited = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths(
                [programs.clone()].into_iter().chain(env::split_paths(&inherited)),
            )?;
            // `cargo run` left these pointing at the toolchain that built xtask.
            cargo
                .env("PATH", path)
                .env_remove("CARGO")
                .env_remove("RUSTC")
                .env_remove("LD_LIBRARY_PATH");
        }
        cargo.env("CARGO_TARGET_DIR", Self::target_folder()?);
        cargo.args([subcommand, "--locked", "--target", WASM]);
        cargo.args(["--package", "executor-wasm", "--package", "unpack"]);
        Ok(cargo)
    }
}

fn has_wasm_target(rustc: &Path) -> bool {
    ask(command(rustc).args(["--print", "target-libdir", "--target", WASM]))
        .is_some_and(|folder| Path::new(&folder).is_dir())
}
