//! What a visit leaves for the next.

use matchy_rules::{Need, Phase, Volume};
use matchy_tests::*;

fn visit(storage: &Storage) -> Play {
    Play::visit(&Project::committed(), Setting::LANDSCAPE_MOUSE, storage, 1)
}

fn feed(play: &mut Play) {
    play.play_until(|now| now.needs[&Need::Hunger].0 == 66);
}

#[test]
fn hunger_and_mood_come_back_and_willingness_does_not() {
    let storage = Storage::default();
    visit(&storage).play_until(|now| now.mood.0 == 60 && now.willingness.0 == 10);
    let next = visit(&storage);
    let now = next.snapshot();
    assert_eq!(
        (now.shown.need.0, now.mood.0, now.willingness.0, next.alpha("SaveWarning")),
        (66, 60, 0, 0)
    );
}

#[test]
fn a_damaged_save_is_set_aside_untouched() {
    for text in ["(version:1,needs:{Hun", "(version:0,hats:[])"] {
        let storage = Storage::holding(text);
        let mut play = visit(&storage);
        assert_eq!((play.snapshot().shown.need.0, play.alpha("SaveWarning")), (100, 255));
        feed(&mut play);
        assert_eq!(storage.contents().set_aside, [text]);
        assert_eq!(visit(&storage).snapshot().shown.need.0, 66);
    }
}

#[test]
fn a_newer_save_is_left_where_it_is_and_the_player_is_told_to_update() {
    let storage = Storage::holding("(version:99,hats:[])");
    let mut play = visit(&storage);
    feed(&mut play);
    let contents = storage.contents();
    assert_eq!(
        (contents.save.as_deref(), contents.set_aside.len()),
        (Some("(version:99,hats:[])"), 0)
    );
    assert!(contents.warning.as_ref().unwrap().contains("Update the game"));
    assert_eq!(play.alpha("SaveWarning"), 255);
}

#[test]
fn a_save_that_cannot_be_set_aside_is_never_overwritten() {
    let storage = Storage::holding("damaged");
    storage.contents().is_full = true;
    let mut play = visit(&storage);
    storage.contents().is_full = false;
    feed(&mut play);
    assert_eq!(
        (storage.contents().save.as_deref(), play.alpha("SaveWarning")),
        (Some("damaged"), 255)
    );
}

#[test]
fn with_full_storage_the_game_plays_on_and_saves_by_itself_once_there_is_room() {
    let storage = Storage::default();
    storage.contents().is_full = true;
    let mut play = visit(&storage);
    feed(&mut play);
    assert_eq!(play.alpha("SaveWarning"), 255);
    storage.contents().is_full = false;
    play.wait(2.1);
    assert_eq!((storage.save().needs[&Need::Hunger].0, play.alpha("SaveWarning")), (66, 0));
}

#[test]
fn a_tab_takes_up_what_another_has_won_and_never_saves_over_it() {
    let storage = Storage::default();
    let (mut first, mut second) = (visit(&storage), visit(&storage));
    second.afford_the_pat();
    first.step();
    assert_eq!(first.snapshot().bank, second.snapshot().bank);
    second.tap_card();
    first.play_until(|now| now.phase == Phase::Complete);
    // The second was in the middle of a pat, whose commit would have been saved.
    second.wait(5.0);
    let now = second.snapshot();
    assert_eq!((now.affection, now.active_need, now.willingness.0), (1, Need::Hunger, 0));
    assert_eq!((storage.save().affection, storage.save().unlocks.len()), (1, 1));
}

#[test]
fn another_tabs_settings_and_album_do_not_disturb_a_challenge() {
    let storage = Storage::default();
    let mut play = visit(&storage);
    play.play_until(|now| now.willingness.0 == 10);
    let mut theirs = storage.save();
    theirs.album.insert("theirs".into());
    theirs.settings.reduced_motion = Some(true);
    storage.contents().save = Some(theirs.to_text().unwrap());
    play.step();
    let now = play.snapshot();
    assert!(now.willingness.0 == 10 && now.settings.reduced_motion);
    feed(&mut play);
    assert!(storage.save().album.contains("theirs"));
}

#[test]
fn what_a_newer_release_saves_in_another_tab_is_never_overwritten() {
    let storage = Storage::default();
    let mut play = visit(&storage);
    storage.contents().save = Some("(version:99)".into());
    feed(&mut play);
    assert_eq!(storage.contents().save.as_deref(), Some("(version:99)"));
    assert!(storage.contents().warning.as_ref().unwrap().contains("Update the game"));
    assert_eq!(play.alpha("SaveWarning"), 255);
}

fn import(play: &mut Play, file: impl Into<Vec<u8>>) {
    play.storage.contents().on_disk = Some(file.into());
    play.operate("Import");
}

#[test]
fn a_save_is_exported_and_imported_elsewhere_and_asks_before_it_replaces_progress() {
    let project = Project::committed();
    let mut save = veteran(&project, Need::Play);
    (save.room, save.coat) = (Some("data/rooms/attic.rgs".into()), Some("snow".into()));
    let mut here = visit(&Storage::of(&save));
    here.operate("Go");
    let before = here.play_until(|now| now.turns_used == 2);
    here.operate("Open");
    here.operate("Export");
    let file = here.storage.contents().on_disk.take().unwrap();

    for has_progress in [false, true] {
        let mut there = visit(&Storage::default());
        if has_progress {
            there.play_until(|now| now.turns_used == 1);
        }
        there.operate("Open");
        import(&mut there, file.clone());
        if has_progress {
            there.operate("Decline");
            assert_eq!(there.storage.save().affection, 0);
            import(&mut there, file.clone());
            there.operate("Confirm");
        }
        let now = there.snapshot();
        assert_eq!((&now.room, &now.board, &now.bank), (&before.room, &before.board, &before.bank));
        assert_eq!(there.storage.save(), here.storage.save());
    }
}

#[test]
fn an_import_brings_its_volumes_and_leaves_this_devices_screen_as_it_is() {
    let mut save = veteran(&Project::committed(), Need::Play);
    (save.settings.full_screen, save.settings.music) = (true, Volume::from_share(0.2));
    let mut play = visit(&Storage::default());
    play.operate("Open");
    import(&mut play, save.to_text().unwrap());
    let settings = play.snapshot().settings;
    assert_eq!((settings.full_screen, settings.music), (false, save.settings.music));
}

#[test]
fn an_import_that_is_too_large_or_no_save_is_refused_with_its_cause_and_changes_nothing() {
    let mut play = visit(&Storage::default());
    feed(&mut play);
    play.operate("Open");
    let (save, board) = (play.storage.contents().save.clone().unwrap(), play.snapshot().board);
    for (file, cause) in [
        ((save.clone() + &" ".repeat(1_000_000)).into_bytes(), "too large"),
        (b"\x89PNG\r\n".to_vec(), "not a Matchy Cat save"),
        (Vec::new(), "not a Matchy Cat save"),
        (b"(version: 99)".to_vec(), "newer Matchy Cat"),
        (format!("(x:{}", "[".repeat(100_000)).into_bytes(), "not a Matchy Cat save"),
    ] {
        import(&mut play, file);
        let warning = play.storage.contents().warning.take().unwrap();
        assert!(play.full_snapshot().texts.iter().any(|it| it.text == warning), "{warning}");
        assert!(warning.contains(cause) && play.count_drawn("settings/off") == 1, "{warning}");
        assert_eq!(
            (play.storage.contents().save.as_ref(), &play.snapshot().board),
            (Some(&save), &board)
        );
    }
}

#[test]
fn a_save_full_of_things_that_do_not_exist_still_plays() {
    let text = r#"(version:2,needs:{Hunger:4294967295,Play:7},mood:4294967295,guidance_seen:true,
        settings:(music:255,effects:0,reduced_motion:None,full_screen:false),affection:4294967295,
        unlocks:[Generator("gone"),Generator("roll_ball"),Mischief,Album,Coat("tartan"),Room("/etc")],
        loadout:["gone","gone"],coat:Some("tartan"),accessory:Some("cape"),album:["gone"],
        clock:Some(18446744073709551615),last_need:Some(Play),room:Some("../../elsewhere.rgs"),
        under_way:Some((need:Hunger,board:Some("@@@@@@@,@@@@@@@,*******,@@@@@@@,@@@@@@@,@@@@@@@,@@@@@@@"),
        bank:{RedFish:4294967295},scheme:Some((countdown:4294967295,next:Sulk,sulk:Some("gone"),craving:None)))))"#;
    let mut play = visit(&Storage::holding(text));
    assert_eq!((play.snapshot().room.as_str(), play.alpha("SaveWarning")), (FIRST_ROOM, 0));
    play.play_until(|now| now.phase == matchy_rules::Phase::Complete);
    play.operate("OpenAlbum");
    assert_eq!(play.storage.save().affection, u32::MAX);
}
