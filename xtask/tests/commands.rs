//! The command line, and what keeps the commands quick to build.

use serde_json::Value;
use std::{collections::BTreeSet, fs, path::PathBuf, process::Command};

fn xtask(line: &str) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_xtask")).args(line.split(' ')).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn every_released_command_and_option_is_still_taken() {
    for line in [
        "play --port 1",
        "play --port=1",
        "test",
        "art",
        "export --out a --content b --zip c",
        "bench other --site a --only frames --only memory",
        "check a b",
        "balance a b",
        "strip a b --out c --room d",
        "replay a",
        "edit a b",
        "reload",
        "setup",
    ] {
        let (name, (is_taken, help)) =
            (line.split(' ').next().unwrap(), xtask(&format!("{line} -h")));
        assert!(is_taken && help.contains(&format!("Usage: cargo xtask {name}")), "{help}");
        assert_eq!(xtask(&format!("help {name}")).1, help);
        assert!(xtask("--help").1.contains(&format!("\n  {name} ")));
    }
}

#[test]
fn a_mistake_is_named_before_anything_is_built() {
    for (line, cause) in [
        ("paly", "no command \"paly\""),
        ("play --prot 1", "--prot"),
        ("play --port", "missing argument"),
        ("play --port 70000", "from 0 to 65535"),
        ("play now", "\"now\""),
        ("export", "--out DIR is missing"),
        ("export --out a --content nowhere", "nowhere has no data folder"),
        ("bench --only speed", "download, frames, stalls"),
        ("replay", "FILE is missing"),
        ("replay a b", "\"b\""),
        ("test rules handlign", "no area \"handlign\""),
    ] {
        let (is_taken, words) = xtask(line);
        assert!(
            !is_taken && words.contains(cause) && words.matches("[0:").count() <= 1,
            "{line}: {words}"
        );
    }
}

/// Each crate that a choice of packages compiles, with its features.
fn crates(choice: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--locked", "--prefix", "none", "--format", "{p} {f}"]);
    let output = cargo.args(choice.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| line.trim_end_matches(" (*)").into()).collect()
}

#[test]
fn each_command_compiles_only_what_it_needs() {
    let names = |package: &str| {
        let crates = crates(&format!("--edges no-dev --package {package}"));
        Vec::from_iter(crates.iter().filter_map(|it| it.split(' ').next()).map(String::from))
    };
    assert_eq!(names("xtask"), ["anyhow", "lexopt", "xtask"]);
    for (package, needed, unneeded) in [
        ("matchy-replay", "matchy-rules", "resvg"),
        ("matchy-baker", "resvg", "wasm-bindgen-cli-support"),
        ("matchy-site", "wasm-bindgen-cli-support", "brotli"),
        ("matchy-export", "brotli", "fyrox"),
    ] {
        let has = |name: &str| names(package).iter().any(|it| it == name);
        assert!(has(needed) && !has(unneeded), "{package}");
    }
}

/// One feature more or less on any crate below the engine compiles all of it again.
#[test]
fn the_editor_the_game_and_the_tools_share_the_engine_that_the_tests_build() {
    let tested = crates("--workspace");
    for choice in ["--workspace", "--package editor", "--package executor"] {
        let built = crates(&format!("--edges no-dev {choice}"));
        let others = Vec::from_iter(built.difference(&tested));
        assert!(others.is_empty(), "{choice} has other features. See game/Cargo.toml: {others:#?}");
    }
}

/// Targets with no tests of their own say so, which spares compiling them twice.
#[test]
fn no_test_is_in_a_target_that_is_never_tested() {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["metadata", "--no-deps", "--format-version", "1"]).output().unwrap();
    let workspace: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = workspace["packages"].as_array().unwrap().iter();
    let targets = packages.flat_map(|package| package["targets"].as_array().unwrap());
    let untested = Vec::from_iter(targets.filter(|target| target["test"] == false));
    assert!(!untested.is_empty());
    for target in untested {
        let mut files = vec![PathBuf::from(target["src_path"].as_str().unwrap())];
        while let Some(file) = files.pop() {
            let code = fs::read_to_string(&file).unwrap();
            let has_tests = code.contains("#[test]") || code.contains("/// ```");
            assert!(!has_tests, "{file:?} has a test. Take `test = false` out of its Cargo.toml");
            let lines = code.lines().filter_map(|it| it.strip_suffix(';')?.split_once("mod "));
            let modules =
                lines.flat_map(|(_, name)| [format!("{name}.rs"), format!("{name}/mod.rs")]);
            files.extend(modules.map(|it| file.with_file_name(it)).filter(|it| it.exists()));
        }
    }
}
