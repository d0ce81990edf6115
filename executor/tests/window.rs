//! The desktop game in a real window.
#![cfg(target_os = "linux")]

use matchy_tests::{Display, Project};

const GAME: &str = env!("CARGO_BIN_EXE_executor");

fn last_words(project: &Project) -> String {
    let display = Display::start(1400, 800);
    let mut game = display.launch(GAME, &["--save", "save.ron"], project.root());
    assert_eq!(
        Display::wait_for("the game to stop", || game.0.try_wait().unwrap()).code(),
        Some(1)
    );
    project.read("output.log")
}

#[test]
fn a_deleted_prefab_is_named_in_the_terminal() {
    let project = Project::copy();
    project.remove("data/prefabs/board.rgs");
    assert!(last_words(&project).contains("data/prefabs/board.rgs: it cannot be read"));
}
