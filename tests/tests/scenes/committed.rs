//! The committed scenes and prefabs themselves.

use fyrox::{
    core::math::curve::Curve,
    scene::{Scene, animation::AnimationPlayer},
};
use matchy_tests::*;

fn scenes(project: &Project) -> Vec<String> {
    project.files("data").into_iter().filter(|file| file.ends_with(".rgs")).collect()
}

/// The engine drops a script that fails to load without a word.
#[test]
fn every_scene_loads_with_every_script_that_its_file_holds() {
    let project = Project::committed();
    assert!(scenes(&project).contains(&FIRST_ROOM.to_owned()));
    for file in scenes(&project) {
        assert_eq!(
            count_scripts(&project.scene(&file)),
            project.read(&file).matches("ScriptData").count(),
            "{file}"
        );
    }
}

fn curves(scene: &Scene) -> Vec<Curve> {
    let players = scene.graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    let mut curves = Vec::new();
    for clip in players.flat_map(|player| player.animations().iter()) {
        for track in clip.tracks_data().data_ref().tracks() {
            curves.extend_from_slice(track.data_container().curves_ref());
        }
    }
    for curve in &mut curves {
        curve.id = Default::default();
        curve.keys.iter_mut().for_each(|key| key.id = Default::default());
    }
    curves
}

#[test]
fn a_release_has_the_same_curves_as_the_scenes_that_it_was_made_from() {
    // These prefabs hold their own clips, as an artist's may.
    let (project, release) = (Project::released(), Project::released());
    for file in scenes(&project) {
        let slim = matchy_packer::slimmed(&file, project.read(&file).into());
        let slim = String::from_utf8(slim).unwrap();
        assert_eq!(slim.lines().count(), project.read(&file).lines().count(), "{file}");
        assert!(!slim.contains(">Location<"), "{file} has keys that are not folded");
        release.write(&file, &slim);
    }
    let wanted = curves(&project.scene(FIRST_ROOM));
    assert!(wanted.iter().any(|curve| !curve.is_empty()));
    assert!(curves(&release.scene(FIRST_ROOM)) == wanted);
}

/// The web build cannot look for files, so it knows only those in the registry.
#[test]
fn every_scene_is_in_the_registry_under_the_id_in_its_meta_file() {
    let project = Project::committed();
    let registry = project.read("data/resources.registry");
    for file in scenes(&project) {
        let meta = project.read(&format!("{file}.meta"));
        let id = meta.split('"').nth(1).unwrap();
        assert!(registry.lines().any(|line| line.contains(id) && line.contains(&file)), "{file}");
    }
}

#[test]
fn the_room_is_built_from_prefabs() {
    let graph = Project::committed().scene(FIRST_ROOM).graph;
    for name in [
        "Backdrop",
        "Board",
        "Cat",
        "FoodStation",
        "RedFishMeter",
        "WillingnessMeter",
        "NeedMeter",
        "PatCard",
    ] {
        assert!(graph[find(&graph, name)].is_resource_instance_root(), "{name}");
    }
}

#[test]
fn the_snapshot_keeps_its_published_names() {
    let mut play = Play::new(Setting::LANDSCAPE_MOUSE);
    play.afford_the_pat();
    play.tap_card();
    let json = serde_json::to_value(play.until(|now| now.reaction.is_some())).unwrap();
    let exact = serde_json::json!({
        "/phase": "Interacting", "/bankCap/GreenTuna": 20, "/willingness": 0, "/activeNeed": "Hunger",
        "/needs": {"Hunger": 100}, "/shown/willingness": 0, "/shown/need": 100,
        "/interaction": {"id": "pat_head", "state": "Performing"},
        "/boardRect": [320.0, 41.0, 310.0, 310.0],
        "/generators/0/id": "pat_head", "/generators/0/costs": {"RedFish": 6, "YellowCupcake": 5},
        "/generators/0/reward": 10, "/generators/0/enabled": false,
        "/station/id": "food", "/station/cost": 10, "/station/reduction": 34, "/station/enabled": false,
    });
    for (path, value) in exact.as_object().unwrap() {
        assert_eq!(json.pointer(path), Some(value), "{path}");
    }
    let present = "/board/6 /bank/RedFish /shown/bank/RedFish /reaction /lastSwap/waves/0/board/6 \
                   /lastSwap/waves/0/cleared/2/1 /catRect/3 /generators/0/rect/3 /station/dropRect/3";
    for path in present.split_whitespace() {
        assert!(json.pointer(path).is_some_and(|value| !value.is_null()), "{path}");
    }
}
