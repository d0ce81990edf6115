//! Each place's part of the save is stored apart, and rooms are kept by id.

use matchy_rules::{Gift, Need};
use matchy_tests::*;

fn on_the_porch(project: &Project, storage: &Storage) -> Play {
    Play::by_address(project, storage, |game| game.opening_in("porch"))
}

fn rings(play: &Play) -> u64 {
    serde_json::to_value(play.full_snapshot()).unwrap()["porch"]["rings"].as_u64().unwrap()
}

/// A player with a veteran's cat, two rings of the bell, reduced motion and German.
fn traveller(project: &Project) -> (Play, Storage) {
    let storage = Storage::of(&veteran(project, Need::Play));
    let mut play = on_the_porch(project, &storage);
    for action in ["Bell", "Bell", "Open", "Motion", "Language", "Language:de"] {
        play.act(action);
    }
    (play, storage)
}

/// The bell's rings, the language, whether motion is reduced, and the cat's affection.
fn progress(project: &Project, storage: &Storage) -> (u64, &'static str, bool, u32) {
    let mut play = on_the_porch(project, storage);
    let (rings, language) = (rings(&play), play.full_snapshot().language);
    play.act("Door:care");
    (rings, language, play.snapshot().settings.reduced_motion, play.snapshot().affection)
}

#[test]
fn damage_to_one_part_costs_no_other_and_a_newer_part_is_left_alone() {
    let project = Project::with_porch();
    let (_, whole) = traveller(&project);
    for (part, left) in [
        ("porch", (0, "de", true, 30)),
        ("shell", (2, "en", true, 30)),
        ("care", (2, "de", true, 0)),
    ] {
        for text in ["(version:1,da", "(version:99,hats:[])"] {
            let storage = Storage::of(&whole.save());
            storage.contents().parts = whole.contents().parts.clone();
            match part {
                "care" => storage.contents().save = Some(text.into()),
                _ => _ = storage.contents().parts.insert(part.into(), text.into()),
            }
            assert_eq!(progress(&project, &storage), left, "{part}: {text}");
            if text.contains("99") {
                let mut play = on_the_porch(&project, &storage);
                ["Bell", "Open", "StartOver", "Confirm"].into_iter().for_each(|it| play.act(it));
                let contents = storage.contents();
                let stored = contents.parts.get(part).or(contents.save.as_ref());
                assert_eq!((stored.unwrap().as_str(), contents.set_aside.len()), (text, 0));
                assert!(contents.warning.as_ref().unwrap().contains("Update the game"));
            } else {
                assert_eq!(storage.contents().set_aside, [text]);
            }
        }
    }
}

#[test]
fn an_export_holds_every_part_whether_it_is_imported_or_used_as_the_save() {
    let project = Project::with_porch();
    let (mut play, storage) = traveller(&project);
    play.act("Export");
    let file = String::from_utf8(storage.contents().on_disk.take().unwrap()).unwrap();
    assert_eq!(progress(&project, &Storage::holding(&file)), (2, "de", true, 30));

    let elsewhere = Storage::default();
    let mut play = on_the_porch(&project, &elsewhere);
    ["Bell", "Open"].into_iter().for_each(|action| play.act(action));
    elsewhere.contents().on_disk =
        Some(file.replace("(version:1,data:(rings", "(version:2,data:(rings").into());
    play.act("Import");
    assert!(elsewhere.contents().warning.take().unwrap().contains("newer Matchy Cat"));
    elsewhere.contents().on_disk = Some(file.into());
    play.act("Import");
    assert_eq!(play.full_snapshot().texts[0].text, "Use this save?");
    assert_eq!(["settings/file", "settings/bin"].map(|it| play.count_drawn(it)), [1, 0]);
    play.act("Confirm");
    assert_eq!(progress(&project, &elsewhere), (2, "de", true, 30));
}

#[test]
fn two_tabs_share_each_part_and_one_that_storage_refuses_is_written_later() {
    let (project, storage) = (Project::with_porch(), Storage::default());
    let (mut first, mut second) =
        (on_the_porch(&project, &storage), on_the_porch(&project, &storage));
    first.act("Bell");
    second.act("Bell");
    storage.contents().is_full = true;
    first.act("Bell");
    storage.contents().is_full = false;
    first.wait(2.1);
    second.step();
    assert_eq!([rings(&first), rings(&second)], [3, 3]);
}

#[test]
fn a_room_whose_scene_is_moved_or_renamed_stays_the_players() {
    const GARDEN: &str = "data/rooms/garden.rgs";
    let mut save = veteran(&Project::committed(), Need::Play);
    save.room = Some(GARDEN.into());
    let played = Storage::of(&save);
    let mut play = Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, &played, 1);
    play.keep_the_loadout();
    play.play_until(|now| now.turns_used == 1);
    let board = play.snapshot().board;
    // The second is as a release that had no ids left it.
    let old =
        played.contents().save.as_ref().unwrap().split(",room_ids").next().unwrap().to_owned()
            + ")";
    for (storage, new) in
        [(played, "data/rooms/lawn.rgs"), (Storage::holding(&old), "data/outdoors/garden.rgs")]
    {
        let project = Project::copy();
        project.write(new, project.read(GARDEN));
        project.remove(GARDEN);
        for file in
            ["data/resources.registry", "data/tables/rooms.ron", "data/tables/progression.ron"]
        {
            project.replace(file, GARDEN, new);
        }
        let now = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1).snapshot();
        assert_eq!((now.room.as_str(), &now.board), (new, &board));
        assert!(
            now.unlocks.contains(&Gift::Room(new.into()))
                && now.unlocks.len() == save.unlocks.len()
        );
    }
}
