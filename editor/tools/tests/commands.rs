//! What `check` and `balance` print, and how they end.

use fyrox::graph::SceneGraph;
use matchy_cat::scripts::CareStation;
use matchy_tests::{FIRST_ROOM, Project, find, script_mut};
use std::process::Command;

/// The lines that it prints, and whether it succeeds.
fn run(project: &Project, arguments: &[&str]) -> (Vec<String>, bool) {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_room-tools"));
    let output = tool.args(arguments).current_dir(project.root()).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(Into::into).collect();
    (lines, output.status.success())
}

#[test]
fn a_prefabs_fault_is_told_once_and_a_skipped_room_and_bad_art_are_named() {
    let (project, prefab) = (Project::copy(), "data/prefabs/brush_station.rgs");
    let unknown = "00000000-0000-4000-8000-000000000001";
    project.replace(prefab, "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9002", unknown);
    project.write("data/rooms/draft.rgs", "not yet");
    project.write("data/art/sign.svg", "<svg");
    project.write("data/art/sign.psd", "layers");
    let (lines, has_passed) = run(&project, &["check"]);
    let starts =
        ["data/rooms/draft.rgs: skipped", "note: data/art/sign.psd", "data/art/sign.svg: ", prefab];
    assert!(!has_passed && lines.len() == starts.len(), "{lines:#?}");
    assert!(lines.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{lines:#?}");
    assert!(lines[3].contains(unknown));
}

#[test]
fn balance_has_a_result_for_each_need_and_ends_as_those_say() {
    let project = Project::copy();
    let balance = || {
        let (lines, has_passed) = run(&project, &["balance", FIRST_ROOM]);
        let results = lines.iter().filter_map(|line| line.strip_prefix("data/rooms/kitchen.rgs: "));
        let results =
            results.map(|it| (it.split(':').next().unwrap().to_owned(), it.ends_with("on target")));
        (Vec::from_iter(results), lines.last().unwrap().clone(), has_passed)
    };
    // With no rack there are no loadouts, whose tables take minutes.
    project.edit(FIRST_ROOM, |graph| {
        ["CardRack", "BrushStation", "PlayStation"]
            .into_iter()
            .for_each(|it| graph.remove_node(find(graph, it)));
        *script_mut::<CareStation>(graph, "WaterStation").reduction = 10;
    });
    let results = [("Hunger", true), ("Hunger", true), ("Thirst", false), ("Thirst", false)];
    let results = Vec::from(results.map(|(need, is_met)| (need.into(), is_met)));
    assert_eq!(balance(), (results.clone(), "2 aims are missed.".into(), false));
    project.edit(FIRST_ROOM, |graph| graph.remove_node(find(graph, "WaterStation")));
    assert_eq!(balance(), (results[..2].into(), "Every aim is met.".into(), true));
}
