//! What users had of the latest release still works. `tests/released/README.md` lists it.

use fyrox::graph::SceneGraph;
use matchy_cat::content::OVERLAY;
use matchy_rules::{Phase, Recording, Save, StartingPoint};
use matchy_sprites::Picture;
use matchy_tests::*;
use serde_json::Value;

const SAVES: &str = "game/rules/tests/fixtures";

fn kept(file: &str) -> String {
    Project::committed().read(&format!("{RELEASED}/{file}"))
}

/// Each room has no fault, loses no script, and plays to a win with everything unlocked.
fn assert_rooms_play(project: &Project, rooms: &[String]) {
    assert!(!rooms.is_empty());
    for room in rooms {
        assert_eq!(project.check(room).faults, []);
        let in_file = project.read(room).matches("ScriptData").count();
        assert_eq!(count_scripts(&project.scene(room)), in_file, "{room}");
        let mut save = collector(project, &["finn", "dash"]);
        save.room = Some(room.clone());
        let mut play = Play::visit(project, Setting::PORTRAIT_TOUCH, &Storage::of(&save), 1);
        play.keep_the_loadout();
        let end = play.play_until(|now| now.phase == Phase::Complete);
        assert!(end.room == *room && end.album.len() > 2, "{room}");
    }
}

#[test]
fn the_released_rooms_prefabs_tables_menus_and_art_play_as_they_are() {
    let project = Project::released();
    assert!(project.read("data/prefabs/cat.rgs").len() > 16_000_000, "it holds its own clips");
    assert_rooms_play(&project, &rooms_to_try(&project));
    let (purr, sounds) = (project.root().join("data/sounds/purr.ogg"), project.playlist());
    assert!(purr.exists() && project.sounds(sounds).contains_key("purr"));
}

#[test]
fn the_released_overlays_pictures_work_as_sheets_and_its_strings_as_words() {
    let project = Project::released();
    project.edit(OVERLAY, |graph| {
        let gear = find(graph, "GearFace");
        *graph.try_get_mut_of_type::<Picture>(gear).unwrap().sprite = "ui/gift".into();
    });
    let storage = Storage::of(&collector(&project, &["finn"]));
    let mut play = Play::by_address(&project, &storage, |game| game.speaking("de"));
    assert_eq!((play.count_drawn("ui/gift"), play.full_snapshot().language), (1, "en"));
    ["Pick:pat_head", "Next", "OpenAlbum", "Pick:ginger", "NextPage"]
        .into_iter()
        .for_each(|it| play.enter(it));
    assert!(play.count_drawn("coats/ginger/body") >= play.snapshot().choices.len());
    ["Close", "Open", "Music", "Motion", "StartOver", "Decline"]
        .into_iter()
        .for_each(|it| play.act(it));
    // Where the release had it.
    assert_eq!(play.snapshot().controls["Music"], [104.0, 205.0, 196.0, 46.0]);
    ["Close", "OpenLevels"].into_iter().for_each(|action| play.act(action));
    let now = play.snapshot();
    assert!(now.generators.iter().any(|it| it.id == "pat_head") && now.settings.reduced_motion);
    assert_eq!((now.coat.as_deref(), now.settings.music.share()), (Some("ginger"), 0.5));
    assert_eq!(now.menu.unwrap().words[0], "Star levels");
}

#[test]
fn rooms_made_with_the_released_prefabs_play_with_todays() {
    let (released, project) = (Project::released(), Project::copy());
    for file in [released.files("data/rooms"), released.files("data/templates")].concat() {
        project.write(&file, released.read(&file));
    }
    assert_rooms_play(&project, &released.rooms());
    let template = "data/templates/room.rgs".as_ref();
    assert_eq!(room_tools::check(project.root(), template, None).faults, []);
}

/// Every value in `old` is in `new` too, at the same place. A list may have grown.
fn assert_within(old: &Value, new: &Value, path: &str, same: fn(&Value, &Value) -> bool) {
    let parts: Vec<(String, &Value)> = match old {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => return assert!(same(old, new), "{path} was {old}, and is {new}"),
    };
    for (key, part) in parts {
        let (path, now) = (format!("{path}/{key}"), new.pointer(&format!("/{key}")));
        assert_within(part, now.unwrap_or_else(|| panic!("{path} is gone")), &path, same);
    }
}

#[test]
fn every_released_save_opens_whole_and_plays_on() {
    let project = Project::committed();
    let mut saves = Vec::from_iter(project.files(SAVES).iter().map(|file| project.read(file)));
    saves.push(kept("save.ron"));
    for text in saves {
        let (save, storage) = (Save::parse(text.as_bytes()).unwrap(), Storage::holding(&text));
        storage.contents().now = save.clock.unwrap_or_default();
        let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
        let now = play.snapshot();
        assert_eq!((now.affection, &now.unlocks), (save.affection, &save.unlocks));
        assert_eq!((&now.helpers.owned, &now.bests), (&save.helpers.owned, &save.helpers.bests));
        assert_eq!((&now.album, &now.coat), (&save.album, &save.coat));
        assert_eq!(
            text.contains(&now.board.join(",")),
            save.has_begun_challenge() && text.contains("board:Some")
        );
        play.keep_the_loadout();
        play.play_until(|now| now.turns_used >= 2);
        assert_eq!(storage.contents().set_aside, [""; 0]);
    }
}

#[test]
fn the_released_recording_ends_as_it_did() {
    let recording = Recording::parse(kept("recording.ron").as_bytes()).unwrap();
    assert!(recording.commands.len() > 20 && recording.setup.helpers.is_some());
    assert_eq!(recording.replay(|_, _| {}).unwrap().bookmark(), recording.outcome);
}

#[test]
fn a_program_written_against_the_release_plays_and_finds_the_same_snapshot() {
    let (project, save) =
        (Project::released(), Project::committed().read(&format!("{SAVES}/save-3.ron")));
    let visit = released_program::visit(project.root(), Some(save), 12).unwrap();
    let released: Value = serde_json::from_str(&kept("snapshot.json")).unwrap();
    let same_kind = |old: &Value, new: &Value| {
        old.is_null() || std::mem::discriminant(old) == std::mem::discriminant(new)
    };
    assert_within(&released, &visit.snapshot, "", same_kind);
    for field in ["board", "bank", "willingness", "turnsUsed", "helpers", "run"] {
        assert_within(&released[field], &visit.snapshot[field], field, Value::eq);
    }
    // The release broke the chain at a match that only a helper wanted. With its rules, the same
    // commands end as they did, and with today's they differ in the tally alone.
    let parse = |text: &str| Recording::parse(text.as_bytes()).unwrap();
    let (now, then) = (parse(&visit.recording).outcome, parse(&kept("recording.ron")).outcome);
    let (start, version_on) = visit.recording.split_once("version").unwrap();
    let of_its_time = parse(&format!("{start}version{}", version_on.replacen('2', "1", 1)));
    assert_eq!(of_its_time.replay(|_, _| {}).unwrap().bookmark(), then);
    assert_eq!(now, StartingPoint { tally: now.tally.clone(), ..then });
    assert_eq!(visit.snapshot["score"]["points"], 2264);
    let mut corrected = Save::parse(kept("save.ron").as_bytes()).unwrap();
    let run = corrected.helpers.runs.get_mut("garden_party").unwrap();
    run.under_way.as_mut().unwrap().0.tally = now.tally;
    // A later format only adds fields, at the end.
    let as_today = corrected.to_text().unwrap();
    assert!(visit.save.starts_with(as_today.strip_suffix(')').unwrap()), "{}", visit.save);
}
