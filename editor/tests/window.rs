//! The real editor, in a real window.
#![cfg(target_os = "linux")]

use matchy_tests::{Display, FIRST_ROOM, Project, count_scripts};

#[test]
fn the_editor_opens_the_room_and_saves_it_with_every_script_in_place() {
    let (project, display) = (Project::copy(), Display::start(1280, 720));
    let scripts = count_scripts(&project.scene(FIRST_ROOM));
    let _editor = display.launch(env!("CARGO_BIN_EXE_editor"), &[], project.root());
    display.window("FyroxEd");
    Display::wait_for("the room to be saved", || {
        display.xdotool(&["mousemove", "640", "300", "click", "3", "key", "ctrl+s", "sleep", "2"]);
        project.read("output.log").contains("was successfully saved").then_some(())
    });
    assert_eq!(count_scripts(&project.scene(FIRST_ROOM)), scripts);
}
