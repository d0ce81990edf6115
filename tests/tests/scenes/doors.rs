//! Going to another kind of place, and back.

use matchy_cat::{
    Intent, Launch,
    content::PLACES,
    scripts::{Door, Porch},
};
use matchy_rules::{Need, Phase};
use matchy_sprites::plane;
use matchy_tests::*;
use serde_json::{Value, json};

fn now(play: &Play) -> Value {
    serde_json::to_value(play.full_snapshot()).unwrap()
}

fn visit(project: &Project, storage: &Storage) -> Play {
    Play::visit(project, Setting::PORTRAIT_TOUCH, storage, 1)
}

#[test]
fn a_door_leads_to_its_place_and_the_challenge_is_there_on_return() {
    let (project, storage) = (Project::with_porch(), Storage::default());
    let mut play = visit(&project, &storage);
    let before = play.play_until(|now| now.willingness.0 == 10);
    play.enter("Door:porch");
    assert_eq!((now(&play)["place"].as_str(), play.action_ids().len()), (Some("care"), 0));
    play.wait(0.6);
    play.enter("Bell");
    let there = now(&play);
    assert_eq!(
        json!([there["place"], there["phase"], there["porch"]]),
        json!(["porch", "Deciding", {"rings": 1}])
    );
    assert_eq!(play.action_ids(), ["Bell", "Door:care", "Open"]);
    assert!(
        play.scene_count() == 1 && play.graph().node_count() < 20 && !storage.contents().is_waiting
    );
    assert_eq!(now(&visit(&project, &storage))["porch"]["rings"], 1, "a plain address opens it");

    play.act("Door:care");
    let after = play.snapshot();
    assert_eq!(
        (after.board, after.bank, after.willingness),
        (before.board, before.bank, before.willingness)
    );
    assert_eq!(now(&visit(&project, &storage))["place"], "care");
    // Nor is a cascade lost that is under way as the door is tapped.
    play.swap(best_swap(&play.snapshot()));
    let board = play.snapshot().board;
    ["Door:porch", "Door:care"].into_iter().for_each(|door| play.act(door));
    assert_eq!(play.snapshot().board, board);
    play.play_until(|now| now.phase == Phase::Complete);
    ["Door:porch", "Door:care"].into_iter().for_each(|door| play.act(door));
    assert_eq!((play.snapshot().needs[&Need::Hunger].0, play.snapshot().affection), (100, 1));
}

#[test]
fn an_address_or_the_editor_opens_a_place_and_one_that_is_unknown_is_explained() {
    let (project, storage) = (Project::with_porch(), Storage::default());
    let mut play = Play::by_address(&project, &storage, |game| game.opening_in("porch"));
    ["Open", "Motion", "Close", "Door:care"].into_iter().for_each(|action| play.act(action));
    let new = play.until(|now| now.hint.is_some());
    assert!(new.settings.reduced_motion && new.mood.0 == 50, "a new player's room");

    let play = Play::by_address(&project, &storage, |game| game.opening_in("moon"));
    let warning = storage.contents().warning.take().unwrap();
    assert!(
        now(&play)["place"] == "care"
            && warning.contains("\"moon\". There are: care, porch, cafe, toast"),
        "{warning}"
    );

    let launch = Launch { room: Some(PORCH.into()), ..Launch::default() };
    let mut play =
        Play::open(&project, Setting::LANDSCAPE_MOUSE, launch, Storage::default()).unwrap();
    play.act("Door:care");
    assert_eq!(play.snapshot().room, FIRST_ROOM);
}

#[test]
fn a_place_that_cannot_be_loaded_leaves_the_room_playable_and_the_door_can_be_tried_again() {
    let (project, storage) = (Project::with_porch(), Storage::default());
    let scene = project.read(PORCH);
    project.write(PORCH, &scene[..3000]);
    let mut play = visit(&project, &storage);
    play.act("Door:porch");
    let warning = storage.contents().warning.take().unwrap();
    assert!(warning.starts_with("That door is stuck. data/places/porch.rgs, line"), "{warning}");
    play.play_until(|now| now.turns_used == 1);
    project.write(PORCH, scene);
    play.act("Door:porch");
    assert_eq!((now(&play)["place"].as_str(), &storage.contents().fault), (Some("porch"), &None));
}

#[test]
fn starting_over_in_another_place_forgets_it_and_goes_home() {
    let (project, storage) = (Project::with_porch(), Storage::default());
    let mut play = visit(&project, &storage);
    play.play_until(|now| now.willingness.0 == 10);
    ["Door:porch", "Bell", "Open", "StartOver", "Confirm"].into_iter().for_each(|it| play.act(it));
    let fresh = play.snapshot();
    assert!(
        fresh.willingness.0 == 0 && fresh.mood.0 == 50 && fresh.bank.values().all(|it| it.0 == 0)
    );
    play.key(Intent::Back);
    play.act("Door:porch");
    assert_eq!(now(&play)["porch"]["rings"], 0);
}

#[test]
fn the_check_knows_doors_and_other_places() {
    let project = Project::with_porch();
    let causes =
        |scene| Vec::from_iter(project.check(scene).faults.iter().map(ToString::to_string));
    assert_eq!([causes(FIRST_ROOM), causes(PORCH)].concat(), [""; 0]);
    let room = project.read(FIRST_ROOM);
    project.edit(FIRST_ROOM, |graph| {
        plane::set_position(graph, find(graph, "Door"), [-70.0, -60.0].into())
    });
    assert!(causes(FIRST_ROOM)[0].contains("a tap on it goes to node"), "{:?}", causes(FIRST_ROOM));
    project.write(FIRST_ROOM, room);
    project.edit(PORCH, |graph| {
        script_mut::<Door>(graph, "Door/Frame").place.set_value_and_mark_modified("moon".into());
        *script_mut::<Porch>(graph, "Porch").bell = Default::default();
    });
    project.remove("data/words/tr/porch.ftl");
    let expected = [
        "its Bell is not set",
        "\"moon\", which is no other place. Type one of [care, cafe, toast]",
        "tr/porch.ftl",
    ];
    let found = causes(PORCH);
    assert!(
        found.len() == 3 && found.iter().zip(expected).all(|(it, cause)| it.contains(cause)),
        "{found:#?}"
    );
    for (table, cause) in [
        ("[]", "\"porch\", which is no other place"),
        (r#"[(id: "moon", scene: "")]"#, "no such kind of place"),
        (r#"[(id: "porch", scene: ""), (id: "porch", scene: "")]"#, "listed twice"),
        (r#"[(id: "porch", scen: "")]"#, "Did you mean `scene`"),
    ] {
        project.write(PLACES, table);
        assert!(causes(FIRST_ROOM)[0].contains(cause), "{table}");
    }
}
