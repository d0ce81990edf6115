//! Clips as files: reading them, saving them as the editor does, and moving them out of a prefab.

use fyrox::{
    core::{algebra::Vector2, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    scene::{
        animation::{AnimationContainer, AnimationPlayer, prelude::Animation},
        base::BaseBuilder,
        graph::Graph,
        node::Node,
    },
};
use matchy_cat::{Game, Rehearsal};
use matchy_clips::{Clip, Rig};
use matchy_sprites::{Picture, flatten_branches, plane};
use matchy_tests::*;
use room_tools::ClipFiles;
use std::collections::BTreeMap;

const CAT: &str = "data/prefabs/cat.rgs";
const LIST: &str = "data/clips/cat.ron";
const MELT: &str = "data/clips/cat/pat_melt.ron";

fn clips(graph: &mut Graph) -> &mut AnimationContainer {
    let player = find(graph, "Animations");
    graph[player].cast_mut::<AnimationPlayer>().unwrap().animations_mut()
}

fn clip<'a>(graph: &'a mut Graph, name: &str) -> (Handle<Animation>, &'a mut Animation) {
    clips(graph).find_by_name_mut(name).unwrap()
}

fn texts(project: &Project) -> BTreeMap<String, String> {
    project
        .files("data/clips")
        .into_iter()
        .map(|file| (file.clone(), project.read(&file)))
        .collect()
}

fn faults(project: &Project) -> Vec<String> {
    let faults = project.check(FIRST_ROOM).faults;
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn every_committed_clip_is_a_listed_file_that_the_editor_would_write_back_whole() {
    let project = Project::committed();
    let mut unread = texts(&project);
    for file in project.files("data").into_iter().filter(|file| file.ends_with(".rgs")) {
        assert!(!project.read(&file).contains("TracksData"), "{file} holds clips of its own");
        let graph = project.scene(&file).graph;
        for (player, folder) in matchy_cat::clips::Clips::players(&graph) {
            unread.remove(&format!("data/clips/{folder}.ron")).unwrap();
            let rig = Rig::new(&graph, player);
            for animation in graph[player].cast::<AnimationPlayer>().unwrap().animations().iter() {
                let file = format!("data/clips/{folder}/{}.ron", animation.name());
                let read = Clip::parse(unread.remove(&file).unwrap().as_bytes()).unwrap();
                assert_eq!(rig.clip(animation).unwrap(), read, "{file}");
            }
        }
    }
    assert_eq!(Vec::from_iter(unread.keys()), [""; 0]);
}

#[test]
fn a_clip_that_is_typed_by_hand_plays() {
    let project = Project::copy();
    let typed = r#"(seconds: 2, signals: [(1, "complete")], // Up by 40, and there it stays.
        parts: {"Neck": {y: [(0, 100, Linear), (1, 140)]}, "Hand": {opacity: [(0, 1)]}})"#;
    project.write(MELT, format!("\u{feff}{}", typed.replace('\n', "\r\n")));
    let mut graph = project.scene(FIRST_ROOM).graph;
    let (neck, hand) = (find(&graph, "Cat/Neck"), find(&graph, "Cat/Hand"));
    let rest = plane::position(&graph, neck);
    let player = graph[find(&graph, "Cat/Animations")].cast::<AnimationPlayer>().unwrap();
    let mut melt = player.animations().find_by_name_ref("pat_melt").unwrap().1.clone();
    for (time, height) in [(0.25, 110.0), (1.5, 140.0)] {
        melt.set_time_position(time).tick(0.0);
        fyrox::scene::animation::AnimationPoseExt::apply(melt.pose(), &mut graph);
        assert_eq!(plane::position(&graph, neck), Vector2::new(rest.x, -height));
        assert_eq!(*graph[hand].cast::<Picture>().unwrap().opacity, 1.0);
    }
    assert_eq!(faults(&project), [""; 0]);
}

#[test]
fn a_faulty_clip_is_named_with_the_place_and_the_cause() {
    let project = Project::copy();
    let part = |part: &str| format!("(seconds: 1,\nparts: {{{part}}})");
    for (text, expected) in [
        (part(r#""Hed": {x: [(0, 1)]}"#), r#"part "Hed": the rig has no node"#),
        (part(r#""Head": {angel: [(0, 1)]}"#), "Did you mean `angle`?"),
        (part(r#""Head": {x: [(0, 1, Linaer)]}"#), "line 2, column"),
        (part(r#""Head": {x: [(0, 1)], x: [(0, 2)]}"#), "x is listed twice"),
        (part(r#""Head": {}, "Head": {}"#), "Head is listed twice"),
        (part(r#""Head": {x: []}"#), "x has no key"),
        (part(r#""Head": {x: [(1, 1), (0.5, 1)]}"#), "0.5 s after 1 s"),
        (part(r#""Head": {x: [(0, NaN)]}"#), "a number of x is NaN"),
        (part(r#""Head": {x: [(0, 1, Slopes(inf, 0))]}"#), "is inf"),
        (part(r#""Cat": {opacity: [(0, 1)]}"#), "no field \"opacity\""),
        (part(r#""Hand": {field("size", Vector2F32, 0): [(0, 1)]}"#), "Vector2F32, 1)"),
        (part(r#""Hand": {field("fill", F32, 7): [(0, 1)]}"#), "must be given as"),
        ("(seconds: -1)".into(), "seconds is -1, but must be from 0 to 600"),
        ("(seconds: 1, start: NaN)".into(), "start is NaN"),
        (" ".repeat(500_001), "larger than 500 kB"),
    ] {
        project.write(MELT, &text);
        let found = faults(&project);
        assert!(found.len() == 1 && found[0].starts_with(MELT), "{found:?}");
        assert!(found[0].contains(expected), "{found:?} lacks {expected:?}");
    }
    for (list, expected) in
        [(r#"["a", "a"]"#, "listed twice"), (r#"["../a"]"#, "cannot name a file")]
    {
        project.write(LIST, list);
        let found = faults(&project);
        assert!(found[0].starts_with(LIST) && found[0].contains(expected), "{found:?}");
    }
}

#[test]
fn a_save_touches_only_the_clips_that_changed() {
    let project = Project::copy();
    project.replace(MELT, "(\n", "( // The favourite.\n");
    let mut expected = texts(&project);
    project.edit(CAT, |graph| {
        clip(graph, "land").1.set_speed(2.0);
        clip(graph, "shrug").1.set_name("whatever");
        let gone = clip(graph, "welcome").0;
        clips(graph).remove(gone).unwrap();
    });
    let file = |name: &str| format!("data/clips/cat/{name}.ron");
    let shrug = expected.remove(&file("shrug")).unwrap();
    expected.insert(file("whatever"), shrug);
    expected.remove(&file("welcome"));
    let mut saved = texts(&project);
    let [old, new] = [&mut expected, &mut saved]
        .map(|texts| [file("land"), LIST.into()].map(|it| texts.remove(&it).unwrap()));
    assert!(saved == expected);
    assert!(new[0] != old[0] && new[0].replace("    speed: 2,\n", "") == old[0]);
    let list = old[1].replace("    \"shrug\",\n", "").replace("    \"welcome\",\n", "");
    assert_eq!(new[1], list.replace("]", "    \"whatever\",\n]"));
    assert!(!project.read(CAT).contains("TracksData"));
}

#[test]
fn all_that_the_animation_editor_can_set_on_a_flat_rig_is_saved() {
    let text = r#"(
    seconds: 2,
    start: 0.5,
    looped: true,
    enabled: true,
    speed: -1.5,
    signals: [(1, "sound:\"purr\"")],
    muted_signals: [(0.7, "complete")],
    parts: {
        "Hand": {
            z: [(0, -3, Hold), (1, 2, Linear), (2, 0.125, Slopes(-1.5, 0))],
            angle_x: [(0, 720.5)],
            scale_z: [(0, 0)],
            field("base.visibility", Bool, 0): [(0, 1)],
            field("size", Vector2F32, 0): [(0, 4)],
            field("size", Vector2F32, 1): [(0, 5)],
            field("tint.r", U8, 0): [(0, 200)],
        },
    },
    muted_parts: {
        "Hand": {
            angle: [(0, 90)],
        },
    },
)
"#;
    let graph = Project::committed().scene(CAT).graph;
    let rig = Rig::new(&graph, find(&graph, "Animations"));
    let animation = rig.animation("odd", &Clip::parse(text.as_bytes()).unwrap()).unwrap();
    assert_eq!(rig.clip(&animation).unwrap().to_string(), text);
}

#[test]
fn clips_that_cannot_be_written_stay_in_the_prefab_until_they_can() {
    type Change = fn(&mut Graph);
    let twin: Change = |graph| {
        let twin =
            graph.add_node(Node::new(Picture::new(BaseBuilder::new(), "", Vector2::zeros())));
        graph[twin].set_name("Hand");
        graph.link_nodes(twin, find(graph, "Head"));
    };
    let cases: [(Change, &str); 4] = [
        (twin, "the only node there of its name"),
        (|graph| clip(graph, "land").1.set_name("SHRUG"), "two clips have this name"),
        (|graph| clip(graph, "land").1.set_name("a/b"), "cannot name a file"),
        (|graph| clip(graph, "land").1.set_name("draft"), "it holds another clip"),
    ];
    for (change, cause) in cases {
        let project = Project::copy();
        project.write("data/clips/cat/draft.ron", "(seconds: 1)");
        let (before, mut scene) = (texts(&project), project.scene(CAT));
        let (mut files, _) = ClipFiles::open(project.root(), &mut scene.graph);
        clip(&mut scene.graph, "pat_melt").1.set_speed(3.0);
        change(&mut scene.graph);
        let found = files.save(&mut scene.graph);
        assert!(found.len() == 1 && found[0].cause.contains(cause), "{found:?}");
        assert!(texts(&project) == before, "{cause}");
        if cause.contains("another") {
            project.save(CAT, &mut scene);
            assert_eq!(clip(&mut project.scene(CAT).graph, "pat_melt").1.speed(), 3.0);
            project.edit(CAT, |graph| clip(graph, "draft").1.set_name("land"));
            assert!(
                project.read(MELT).contains("speed: 3")
                    && !project.read(CAT).contains("TracksData")
            );
        }
    }
}

#[test]
fn the_editor_leaves_a_clip_that_it_cannot_read_as_it_is() {
    let project = Project::copy();
    let mut scene = project.scene(CAT);
    *clips(&mut scene.graph) = AnimationContainer::new();
    project.replace(MELT, "seconds", "secnods");
    let before = texts(&project);
    let (mut files, found) = ClipFiles::open(project.root(), &mut scene.graph);
    assert!(found.len() == 1 && found[0].file == MELT);
    assert!(clip(&mut scene.graph, "land").1.length() > 0.0);
    assert_eq!(files.save(&mut scene.graph), []);
    assert!(texts(&project) == before);
}

/// For each clip: its length and marker, then where every picture is at each of 18 moments.
fn films(project: &Project) -> Vec<(String, [f32; 2], Vec<Vec<matchy_sprites::Quad>>)> {
    let (_engine, loader) = room_tools::headless_engine(project.root(), Game::default()).unwrap();
    let (mut scene, content) = block_on(loader.load_room(None)).unwrap();
    let graph = &mut scene.graph;
    let film = |clip: String| {
        let mut rehearsal = Rehearsal::start(graph, &content, &clip).unwrap();
        let timing = [rehearsal.seconds, rehearsal.marker_after.unwrap_or(0.0)];
        let mut frames = Vec::new();
        for _ in 0..18 {
            rehearsal.pose(graph, rehearsal.seconds / 17.0);
            frames.push(flatten_branches(graph, &content.atlas, &rehearsal.cast));
        }
        rehearsal.finish(graph);
        (clip, timing, frames)
    };
    Rehearsal::clips(&project.scene(FIRST_ROOM).graph).into_iter().map(film).collect()
}

#[test]
fn the_released_clips_look_the_same_once_they_are_files_with_fewer_keys() {
    let project = Project::released();
    let before = films(&project);
    for name in ["cat", "food_station", "water_station", "brush_station", "play_station"] {
        let prefab = format!("data/prefabs/{name}.rgs");
        room_tools::extract_clips(project.root(), prefab.as_ref()).unwrap();
        assert!(!project.read(&prefab).contains("TracksData"));
    }
    let (after, mut worst) = (films(&project), (0.0, ""));
    assert_eq!((before.len(), after.len()), (85, 85));
    for ((name, timing, frames), (new_name, new_timing, new_frames)) in before.iter().zip(&after) {
        assert!(name == new_name && (0..2).all(|it| (timing[it] - new_timing[it]).abs() < 0.001));
        for (old, new) in frames.iter().zip(new_frames) {
            // A picture that is all but clear may be drawn in one and not the other.
            let shows = |node| {
                [old, new].iter().flat_map(|it| *it).any(|it| it.node == node && it.colour.a > 16)
            };
            let [old, new] =
                [old, new].map(|it| Vec::from_iter(it.iter().filter(|it| shows(it.node))));
            assert!(old.iter().map(|it| it.node).eq(new.iter().map(|it| it.node)), "{name}");
            for (old, new) in old.iter().zip(new) {
                assert!(old.colour.a.abs_diff(new.colour.a) <= 16, "{name}: {old:?}, {new:?}");
                let strays = (0..4).map(|it| old.corners[it].metric_distance(&new.corners[it]));
                worst =
                    strays.fold(worst, |worst, it| if it > worst.0 { (it, name) } else { worst });
            }
        }
    }
    println!("The furthest that a corner strays: {worst:?}");
    assert!(worst.0 < 4.0, "{worst:?}");
}
