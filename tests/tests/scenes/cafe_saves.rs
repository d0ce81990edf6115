//! The café's part of the save.

use matchy_tests::*;
use rand_core::{RngCore, SeedableRng};
use serde_json::json;

const MONDAY: &str = "data/cafe/story/day1.ink";

fn open(project: &Project, storage: &Storage) -> Play {
    Play::in_cafe(project, Setting::PORTRAIT_TOUCH, storage)
}

fn act(play: &mut Play, actions: &[&str]) {
    actions.iter().for_each(|action| play.act(action));
}

/// A second game, on a copy of the storage.
fn reloaded(project: &Project, play: &Play) -> Play {
    let copy = Storage::default();
    copy.contents().parts = play.storage.contents().parts.clone();
    open(project, &copy)
}

#[test]
fn a_reload_anywhere_resumes_there_with_nothing_lost_or_counted_twice() {
    let project = Project::committed();
    let mut play = open(&project, &Storage::default());
    let mut kinds = Vec::new();
    play.read_until(|play| {
        let now = play.cafe();
        let kind = json!([now["screen"], now["day"], now["visitors"], play.offers("Answer:0")]);
        if !kinds.contains(&kind) {
            kinds.push(kind);
            let again = reloaded(&project, play);
            assert_eq!(
                (again.cafe(), again.offers("Answer:0")),
                (now.clone(), play.offers("Answer:0"))
            );
        }
        now["day"] == 2 && now["screen"] == "Counter"
    });
    assert!(kinds.len() > 12, "{kinds:?}");
    act(&mut play, &["Station:machine", "Pick:espresso", "Pick:strong"]);
    let mut again = reloaded(&project, &play);
    assert_eq!(again.cafe()["cup"], json!(["espresso", "strong"]));
    again.act("Undo");
    assert_eq!(again.cafe()["cup"], json!(["espresso"]));
    // In the middle of the first sip.
    play.act("Serve");
    assert_eq!(reloaded(&project, &play).cafe(), play.wait_for_cafe());
}

#[test]
fn three_stories_are_kept_apart_and_a_finished_day_is_replayed_in_a_free_one() {
    let (project, storage) = (Project::committed(), Storage::default());
    let mut play = open(&project, &storage);
    let start = play.cafe();
    let first = play.read_until(|play| play.cafe()["day"] == 2 && play.offers("Answer:0"));
    act(&mut play, &["Menu", "Replay", "Replay:1"]);
    assert_eq!(play.cafe(), start);
    let second = play.read_to("Counter");
    act(&mut play, &["Menu", "Slot:2"]);
    assert_eq!(play.cafe(), start);
    let mut play = open(&project, &storage);
    for (slot, expected) in [("Slot:1", &second), ("Slot:0", &first)] {
        act(&mut play, &["Menu", slot]);
        assert_eq!(play.wait_for_cafe(), *expected);
    }
    act(&mut play, &["Menu", "Replay"]);
    assert!(!play.offers("Replay:1") && play.words().iter().any(|it| it.contains("free slot")));
    act(&mut play, &["Close", "Erase:1", "Decline", "Slot:1"]);
    assert_eq!(play.wait_for_cafe(), second);
    act(&mut play, &["Menu", "Erase:1", "Confirm", "Close"]);
    assert_eq!(play.cafe(), start);
    act(&mut play, &["Menu", "Slot:0"]);
    assert_eq!(play.wait_for_cafe(), first);
    act(&mut play, &["Menu", "Replay", "Replay:1"]);
    play.read_until(|play| play.cafe()["day"] == 2);
    act(&mut play, &["Menu", "Erase:2", "Confirm", "Replay"]);
    assert!(play.offers("Replay:1"), "a replayed day can be replayed again");
}

#[test]
fn an_edit_to_the_story_restarts_only_a_scene_whose_read_part_has_changed() {
    let (project, storage) = (Project::copy(), Storage::default());
    let before = open(&project, &storage)
        .read_until(|it| it.cafe()["speaker"] == "dob" && it.cafe()["screen"] == "Counter");
    project.replace(MONDAY, "It is ten o'clock.", "It is nearly ten.");
    project.replace(MONDAY, "Lubbly.", "Luvvly.");
    assert_eq!(open(&project, &storage).cafe(), before);
    project.replace(MONDAY, "A bicycle has been", "A unicycle has been");
    let play = open(&project, &storage);
    assert!(play.cafe()["line"].as_str().unwrap().starts_with("A unicycle"), "{}", play.cafe());
    assert!(play.words().iter().any(|it| it.contains("starts again")), "{:?}", play.words());
    assert_eq!(play.cafe()["recipes"], before["recipes"]);
}

#[test]
fn a_damaged_part_is_set_aside_and_the_player_is_told() {
    let (project, storage) = (Project::committed(), Storage::default());
    open(&project, &storage).read_to("Counter");
    let cut = storage.contents().parts["cafe"][..200].to_owned();
    storage.contents().parts.insert("cafe".into(), cut.clone());
    let play = open(&project, &storage);
    assert!(play.cafe()["screen"] == "Cafe" && play.alpha("SaveWarning") == 255);
    assert_eq!(storage.contents().set_aside, [cut]);
    assert_eq!(open(&project, &storage).alpha("SaveWarning"), 0);
}

#[test]
fn a_monkey_breaks_nothing_and_its_game_reloads() {
    let (project, mut random) = (Project::committed(), rand_pcg::Pcg32::seed_from_u64(3));
    let mut play = open(&project, &Storage::default());
    play.read_to("Counter");
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    for _ in 0..if is_soak() { 20_000 } else { 900 } {
        let mut actions = play.full_snapshot().actions;
        actions.retain(|it| !["Open", "Door:care", "Door:toast", "Confirm"].contains(&&*it.id));
        match below(12) {
            0 => play.resize(Setting::ALL[below(4)].size),
            1 => play.key(matchy_cat::Intent::Back),
            _ if actions.is_empty() => play.step(),
            2 => {
                let [from, to] = [(); 2].map(|()| centre(actions[below(actions.len())].rect));
                play.drag(from, to);
            }
            _ => play.tap(centre(actions[below(actions.len())].rect)),
        }
        play.wait(0.1 * below(3) as f32);
    }
    play.read_until(|play| {
        play.offers("Close") || play.offers("Decline") || play.cafe()["screen"] == "Counter"
    });
    let (now, again) = (play.cafe(), reloaded(&project, &play).cafe());
    assert!(
        ["day", "cup", "closeness", "recipes"].iter().all(|it| now[it] == again[it]),
        "{now} {again}"
    );
    assert_eq!(play.storage.contents().fault, None);
}

#[test]
fn a_save_from_any_day_of_the_five_day_cafe_goes_on_into_the_whole_story() {
    let project = Project::committed();
    // With the day that each opens on, and Dob's hearts as they were.
    for (name, day, hearts) in [
        ("day-1", 1, 0),
        ("day-2", 2, 0),
        ("day-3", 3, 1),
        ("day-4", 4, 1),
        ("day-5", 5, 2),
        ("finished", 6, 2),
    ] {
        let storage =
            Storage::with_cafe_part(&project.read(&format!("tests/saves/cafe-1/{name}.ron")));
        let mut play = open(&project, &storage);
        assert_eq!(
            (&play.cafe()["day"], &play.cafe()["closeness"]["dob"]),
            (&json!(day), &json!(hearts)),
            "{name}"
        );
        play.read_until(|play| play.cafe()["speaker"] == "wyn");
        act(&mut play, &["Menu", "Replay", "Replay:2", "Journal", "Journal:Days"]);
        assert!(play.words().contains(&"Somebody drank the second cup.".into()), "{name}");
        assert!(
            storage.contents().set_aside.is_empty()
                && storage.contents().parts["cafe"].starts_with("(version:2")
        );
    }
}
