//! A missing or malformed file is named, with the place and the cause.

use fyrox::{
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph},
};
use matchy_cat::{
    Launch,
    content::{GENERATORS, LOOKS, MISCHIEF, PROGRESSION, TUNING},
    scripts::{Board, CareStation, Cat, GeneratorCard, Meter, MeterKind},
};
use matchy_rules::Phase;
use matchy_sprites::{Picture, plane};
use matchy_tests::*;

const STATION: &str = "data/prefabs/food_station.rgs";
const CLIP: &str = "data/clips/cat/pat_melt.ron";

fn open(project: &Project, launch: Launch) -> Result<Play, String> {
    Play::open(project, Setting::LANDSCAPE_MOUSE, launch, Storage::default())
        .map_err(|fault| fault.to_string())
}

#[track_caller]
fn assert_fault(project: &Project, expected: &[&str]) {
    let message = open(project, Launch::default()).err().expect("it should not open");
    assert!(
        expected.iter().all(|part| message.contains(part)),
        "{message:?} lacks one of {expected:?}"
    );
}

#[test]
fn every_missing_file_is_named() {
    for file in [
        FIRST_ROOM,
        STATION,
        GENERATORS,
        LOOKS,
        TUNING,
        CLIP,
        "data/clips/cat.ron",
        "data/resources.registry",
    ] {
        let project = Project::copy();
        project.remove(file);
        assert_fault(&project, &[file, "No such file"]);
    }
}

#[test]
fn every_cut_off_file_is_named_with_its_last_line() {
    for file in [FIRST_ROOM, STATION, GENERATORS, LOOKS, TUNING, CLIP, "baked/atlas/sprites.ron"] {
        let project = Project::copy();
        let text = project.read(file);
        let half = &text[..text.len() / 2];
        project.write(file, half);
        assert_fault(&project, &[&format!("{file}, line {}", half.matches('\n').count() + 1)]);
    }
}

#[test]
fn a_garbled_scene_or_prefab_gives_the_line() {
    for file in [FIRST_ROOM, STATION] {
        let project = Project::copy();
        let line = project.replace(file, "<bool:true>", "<bool:maybe>");
        assert_fault(&project, &[&format!("{file}, line {line}:"), "maybe"]);
        project.write(file, "<!doctype html>");
        assert_fault(&project, &[file, "not a Fyrox scene"]);
    }
}

/// Spoils each link between a file's first nodes in turn, as a bad merge might.
#[test]
fn a_broken_node_tree_is_refused_before_the_engine_can_panic() {
    let project = Project::copy();
    for file in [FIRST_ROOM, "data/prefabs/board.rgs"] {
        let text = project.read(file);
        let nodes = &text[..text.find("SoundContext").unwrap()];
        let links = [
            "Root[Index<u32:",
            "Parent[Index<u32:",
            "Item0[Index<u32:",
            "Item1[Generation<u32:",
            "Payload[IsSome<u8:",
        ];
        for start in links
            .into_iter()
            .flat_map(|link| nodes.match_indices(link).take(2).map(|(at, link)| at + link.len()))
        {
            let wrong = if text[start..].starts_with("1>") { "0" } else { "1" };
            project.write(file, format!("{}{wrong}{}", &text[..start], &text[start + 1..]));
            println!("{file}: {}", &text[start - 22..start + 22]);
            assert_fault(&project, &[file, "Restore an earlier version"]);
        }
        project.write(file, text);
    }
}

#[test]
fn a_wrong_table_entry_gives_its_place_and_cause() {
    let project = Project::copy();
    let line = project.replace(GENERATORS, "reward:", "rewrad:");
    assert_fault(
        &project,
        &[&format!("{GENERATORS}, line {line},"), "rewrad", "Did you mean `reward`?"],
    );
    let cases = [
        (GENERATORS, "RedFish: 6", "RedFish: 21", ["generator \"pat_head\"", "from 1 to 20"]),
        (
            GENERATORS,
            "duration: 2.2",
            "duration: NaN",
            ["generator \"pat_head\"", "duration is NaN"],
        ),
        (
            GENERATORS,
            "pat_melt",
            "pat_molt",
            ["generator \"pat_head\"", "no animation \"pat_molt\""],
        ),
        (
            GENERATORS,
            "pat_melt",
            "land",
            ["generator \"pat_head\"", "needs a signal named \"complete\""],
        ),
        (GENERATORS, "cat/hand", "cat/claw", ["generator \"pat_head\"", "no sprite \"cat/claw\""]),
        (MISCHIEF, "countdown: 4", "countdown: 0", ["countdown is 0", "from 2 to 12"]),
        (MISCHIEF, "kind: Block", "kind: Convert", ["Convert is listed twice", "Delete one"]),
        (MISCHIEF, "mischief_sulk", "idle_willing", ["Sulk", "needs a signal"]),
        (PROGRESSION, "Hunger: 12", "Hunger: 0", ["line 3", "nonzero"]),
        (PROGRESSION, "(\"roll_ball", "(\"roll_bal", ["roll_bal", "no such generator"]),
        (PROGRESSION, "(\"snow", "(\"tartan", ["tartan", "no such coat"]),
        (PROGRESSION, "(\"crown", "(\"cape", ["cape", "Wearable"]),
        (PROGRESSION, "gift: Album", "gift: Mischief", ["Mischief", "an earlier unlock"]),
        (LOOKS, "RedFish:", "// RedFish:", ["colours", "RedFish is missing"]),
        (LOOKS, "Hunger:", "// Hunger:", ["needs", "Hunger is missing"]),
        (
            TUNING,
            "wave_timeout: 3.0",
            "wave_timeout: -3.0",
            ["wave_timeout is -3", "from 0.1 to 30"],
        ),
    ];
    for (file, old, new, [place, cause]) in cases {
        let project = Project::copy();
        project.replace(file, old, new);
        assert_fault(&project, &[file, place, cause]);
    }
}

#[test]
fn a_miswired_room_names_the_node() {
    type Change = fn(&mut Graph);
    let cases: [(Change, [&str; 2]); 10] = [
        (
            |graph| *script_mut::<CareStation>(graph, "FoodStation").cost = 41,
            ["/FoodStation\"", "from 1 to 40"],
        ),
        (
            |graph| script_mut::<CareStation>(graph, "FoodStation").successes.clear(),
            ["/FoodStation\"", "successes is empty"],
        ),
        (
            |graph| graph.remove_node(find(graph, "IdleAnchor")),
            ["/Cat\"", "Home points at a deleted node"],
        ),
        (
            |graph| graph.remove_node(find(graph, "NeedMeter")),
            ["no enabled node", "Meter script that shows Need"],
        ),
        (
            |graph| *script_mut::<Meter>(graph, "NeedMeter").shows = MeterKind::RedFish,
            ["/NeedMeter\"", "only one"],
        ),
        (
            |graph| *script_mut::<Board>(graph, "Board").rows = 0,
            ["/Board\"", "each side must be 4 to 12"],
        ),
        (
            |graph| *script_mut::<Cat>(graph, "Cat").carried_clip = "flown".into(),
            ["/Cat\"", "no animation \"flown\""],
        ),
        (
            |graph| script_mut::<GeneratorCard>(graph, "PatCard").generator.0.push('s'),
            ["/PatCard\"", "no generator \"pat_heads\""],
        ),
        (|graph| plane::set_zoom(graph, find(graph, "Stage"), f32::NAN), ["/Stage\"", "finite"]),
        (
            |graph| {
                graph
                    .try_get_mut_of_type::<Picture>(find(graph, "Board/Frame"))
                    .unwrap()
                    .sprite
                    .0
                    .push('s')
            },
            ["/Board/Frame\"", "no sprite \"board/frames\""],
        ),
    ];
    for (change, [place, cause]) in cases {
        let project = Project::copy();
        project.edit(FIRST_ROOM, change);
        assert_fault(&project, &[FIRST_ROOM, place, cause]);
    }
}

#[test]
fn a_bad_address_is_explained() {
    let fault = |seed, board| Launch::from_address(seed, board, true).unwrap_err().to_string();
    assert!(fault("-1", None).contains("seed: \"-1\" is not a whole number"));
    assert!(fault("1", Some("GOPB,GOP")).contains("board: row 2 has 3 tiles"));
    assert_eq!(
        Launch::from_address("1", Some("nonsense"), false).unwrap().board,
        None,
        "it needs ?inspect"
    );
    let small = Launch::from_address("1", Some("RRGR,OPBY,BYOP,PGYB"), true).unwrap();
    assert!(
        open(&Project::committed(), small)
            .err()
            .unwrap()
            .contains("is 4 x 4, but this room's board is 7 x 7")
    );
}

#[test]
fn when_the_marker_never_comes_nothing_is_spent_and_the_cat_goes_home() {
    let mut play = Play::new(Setting::LANDSCAPE_MOUSE);
    let before = play.afford_the_food();
    let player = find(play.graph(), "Cat/Animations");
    for stalled in [false, true] {
        play.carry_cat_to_station();
        play.until(|now| now.reaction.is_some());
        for clip in play
            .graph_mut()
            .try_get_mut_of_type::<AnimationPlayer>(player)
            .unwrap()
            .animations_mut()
            .iter_mut()
        {
            clip.signals_mut().iter_mut().for_each(|signal| signal.enabled = false);
            clip.set_speed(if stalled { 0.0 } else { 1.0 });
        }
        let frames = play.film(|now| now.phase == Phase::Deciding);
        assert_eq!(frames.len() > 4 * 60, stalled, "only the stalled clip waits for the timeout");
        play.wait(1.0);
        let after = play.snapshot();
        assert_eq!(
            (after.willingness, &after.needs, after.turns_used),
            (before.willingness, &before.needs, before.turns_used)
        );
        assert!(play.position("Cat").metric_distance(&play.position("IdleAnchor")) < 0.01);
    }
}

#[test]
fn a_bad_address_names_its_parameter() {
    for (seed, board, parameter) in [("cat", None, "seed"), ("1", Some("RRG"), "board")] {
        let fault = Launch::from_address(seed, board, true).unwrap_err();
        assert_eq!(Launch::parameter_at_fault(&fault), Some(parameter));
    }
}
