//! Looking after the toast, by its buttons and by hand.

use fyrox::core::algebra::Vector3;
use matchy_cat::{Intent, Launch, PointerAction, scripts::ToastStation, snapshot::Details};
use matchy_sprites::plane::{self, Point};
use matchy_tests::*;
use rand_core::RngCore;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const DAY: u64 = 24 * 3600;
const TUNING: &str = "data/toast/tuning.ron";
const GIFTS: &str = "sprinkles bow_tie butter rye cream jam_hat sourdough strawberry moustache cinnamon banana egg brioche crown pet_butter";

fn visit(project: &Project, setting: Setting, storage: &Storage) -> Play {
    let launch = Launch { room: Some(TOAST.into()), ..Launch::default() };
    let mut play = Play::open(project, setting, launch, storage.clone()).unwrap();
    play.wait(0.6);
    play
}

fn open(storage: &Storage) -> Play {
    visit(&Project::committed(), Setting::PORTRAIT_TOUCH, storage)
}

/// A save whose toast has this warmth, mood, energy and crustiness, and these other fields.
fn saved(points: [u32; 4], more: &str) -> Storage {
    let ([warmth, mood, energy, crust], storage) = (points.map(|it| it * 3600), Storage::default());
    let levels = format!("warmth:{warmth},mood:{mood},energy:{energy},crustiness:{crust}");
    storage
        .contents()
        .parts
        .insert("toast".into(), format!("(version:1,data:(toast:(levels:({levels}),{more})))"));
    storage
}

fn with_every_gift() -> Storage {
    saved(
        [50, 60, 50, 50],
        &format!("affection:200,unlocks:{:?}", Vec::from_iter(GIFTS.split(' '))),
    )
}

fn toast(play: &Play) -> Value {
    let Details::Elsewhere(mut now) = play.full_snapshot().details else { panic!("it is a room") };
    now["toast"].take()
}

fn level(play: &Play, stat: &str) -> i64 {
    toast(play)[stat].as_i64().unwrap()
}

fn middle(play: &Play, action: &str) -> Point {
    centre(play.full_snapshot().actions.into_iter().find(|it| it.id == action).expect(action).rect)
}

/// The clips that it plays in the next seconds.
fn clips(play: &mut Play, seconds: u32) -> BTreeSet<String> {
    (0..seconds * 5)
        .map(|_| (play.wait(0.2), toast(play)["clip"].as_str().unwrap().into()).1)
        .collect()
}

#[test]
fn it_says_hello_with_nothing_to_read_and_everything_is_within_reach() {
    for setting in Setting::ALL {
        let mut play = visit(&Project::committed(), setting, &with_every_gift());
        assert_eq!(toast(&play)["clip"], "hello");
        for expected in ["Cuddle", "Pick:crown"] {
            let now = play.full_snapshot();
            assert!(play.offers(expected) && now.texts.is_empty());
            for (place, action) in now.actions.iter().enumerate() {
                let [x, y, width, height] = action.rect;
                assert!(width.min(height) > 43.9 && x.min(y) >= 0.0, "{action:?}");
                assert!(
                    x + width <= setting.size[0] && y + height <= setting.size[1],
                    "{action:?}"
                );
                assert_eq!(
                    now.actions[..place].iter().find(|it| overlap(it.rect, action.rect)),
                    None,
                    "{action:?} in {setting:?}"
                );
            }
            play.act("Decorate");
        }
    }
}

#[test]
fn each_care_is_the_same_by_its_button_by_hand_and_by_key() {
    type Hand = fn(&mut Play);
    fn carry_to(play: &mut Play, station: &str) {
        play.drag(middle(play, "Toast"), middle(play, station));
    }
    let stroke: Hand = |play| {
        let at = middle(play, "Toast");
        play.pull(at - Point::x() * 30.0, at + Point::x() * 30.0);
        play.point(PointerAction::Move, at);
        play.point(PointerAction::Release, at);
    };
    let cares: [(&str, Hand, &str, &str); 5] = [
        ("Cuddle", stroke, "mood", "cuddle_"),
        ("HeatUp", |play| carry_to(play, "Station:HeatUp"), "warmth", "toasting"),
        (
            "FeedJam",
            |play| play.drag(middle(play, "Station:FeedJam"), middle(play, "Toast")),
            "energy",
            "jam_",
        ),
        ("FeedJam", |play| carry_to(play, "Station:FeedJam"), "energy", "jam_"),
        ("Nap", |play| carry_to(play, "Station:Nap"), "energy", "asleep"),
    ];
    for (button, by_hand, stat, clip) in cares {
        let ways: [&dyn Fn(&mut Play); 3] =
            [&|play| play.tap(middle(play, button)), &by_hand, &|play| play.enter(button)];
        let gains = ways.map(|way| {
            let mut play = open(&Storage::default());
            let before = level(&play, stat);
            way(&mut play);
            play.wait(0.1);
            assert!(
                toast(&play)["clip"].as_str().unwrap().starts_with(clip),
                "{button}: {}",
                toast(&play)
            );
            play.wait(2.0);
            level(&play, stat) - before
        });
        assert!(
            gains.iter().all(|it| *it > 4 && (it - gains[0]).abs() <= 2),
            "{button}: {gains:?}"
        );
    }
}

#[test]
fn a_poke_a_drop_elsewhere_and_a_cancelled_drag_give_no_care() {
    let mut play = open(&Storage::default());
    let (home, at) = (play.position("Slice"), middle(&play, "Toast"));
    play.act("Toast");
    assert!(toast(&play)["clip"].as_str().unwrap().starts_with("poke_"));
    play.drag(at, [350.0, 400.0].into());
    play.wait(1.0);
    play.pull(at, middle(&play, "Station:HeatUp"));
    // Only the last move lifts it, and its clip starts on the step after that.
    play.step();
    assert_eq!(toast(&play)["clip"], "held");
    play.point(PointerAction::Cancel, at);
    play.wait(1.0);
    assert_eq!(json!([toast(&play)["doing"], toast(&play)["affection"]]), json!(["Standing", 0]));
    assert!(play.position("Slice").metric_distance(&home) < 0.1);
}

#[test]
fn the_bread_browns_until_it_is_popped_or_smokes_and_never_behind_the_settings() {
    let mut play = open(&Storage::default());
    let pale = play.alpha("Browning");
    play.act("HeatUp");
    play.wait(2.0);
    assert!(play.position("Slice").metric_distance(&play.position("Toaster/Anchor")) < 0.1);
    assert!(
        play.alpha("Browning") > pale + 30
            && play.alpha("Singe") == 0
            && play.count_drawn("toast/ui/pop") == 2
    );
    play.act("HeatUp");
    assert_eq!(json!([toast(&play)["clip"], toast(&play)["affection"]]), json!(["pop_golden", 3]));
    ["HeatUp", "Open"].into_iter().for_each(|it| play.act(it));
    let waiting = level(&play, "crustiness");
    play.wait(20.0);
    assert_eq!(level(&play, "crustiness"), waiting);
    play.act("Close");
    let seen = clips(&mut play, 20);
    assert!(
        seen.contains("scorching") && seen.contains("pop_burnt") && play.alpha("Singe") == 255,
        "{seen:?}"
    );
    play.act("HeatUp");
    assert_eq!(toast(&play)["clip"], "refuse_heat");
}

#[test]
fn every_trouble_shows_and_each_feeling_has_a_jam_of_its_own() {
    let mut jams = BTreeMap::new();
    for (levels, feeling, clip) in [
        ([55, 70, 60, 50], "Happy", "body_happy"),
        ([78, 70, 60, 50], "Cosy", "body_cosy"),
        ([30, 60, 60, 50], "Glum", "cold"),
        ([100, 70, 60, 50], "Glum", "hot"),
        ([55, 60, 25, 50], "Sleepy", "tired"),
        ([55, 70, 99, 50], "Giddy", "restless"),
        ([55, 60, 60, 15], "Glum", "soggy"),
        ([55, 48, 60, 82], "Cross", "stiff"),
        ([55, 60, 60, 97], "Cross", "singed"),
        ([55, 10, 60, 50], "Sad", "tearful"),
        ([55, 100, 60, 50], "Giddy", "elated"),
    ] {
        let mut play = open(&saved(levels, ""));
        let seen = clips(&mut play, 9);
        assert!(
            seen.contains(clip) && toast(&play)["feeling"] == feeling,
            "{clip}: {seen:?} {}",
            toast(&play)
        );
        let shown = play.drawn("Toasti/Jam")[0].colour;
        assert_eq!(toast(&play)["jam"], json!([shown.r, shown.g, shown.b]));
        jams.insert(feeling, Vector3::new(shown.r, shown.g, shown.b).cast::<f32>());
    }
    for jam in jams.values() {
        let alike = jams.values().filter(|other| other.metric_distance(jam) < 50.0);
        assert_eq!((jams.len(), alike.count()), (7, 1), "{jams:?}");
    }
}

#[test]
fn the_jam_blends_over_seconds() {
    let mut play = open(&Storage::default());
    play.act("Nap");
    let blues =
        Vec::from_iter((0..300).map(|_| (play.step(), toast(&play)["jam"][2].as_i64().unwrap()).1));
    assert!(
        blues[299] - blues[0] > 100
            && blues.windows(2).all(|it| (0..=3).contains(&(it[1] - it[0]))),
        "{blues:?}"
    );
}

#[test]
fn a_month_away_leaves_it_cold_stale_and_overjoyed_and_a_clock_set_back_costs_nothing() {
    let storage = Storage::default();
    storage.contents().now = 100 * DAY;
    let mut play = open(&storage);
    play.act("Cuddle");
    let left = toast(&play);
    drop(play);
    storage.contents().now = DAY;
    let mut play = open(&storage);
    assert!(
        ["warmth", "mood", "energy", "crustiness"]
            .iter()
            .all(|it| (level(&play, it) - left[it].as_i64().unwrap()).abs() <= 1)
    );
    // With the tab hidden meanwhile.
    storage.contents().now = 130 * DAY;
    play.wait(0.2);
    let now = toast(&play);
    assert_eq!(
        json!([now["clip"], now["troubles"], now["affection"]]),
        json!(["overjoyed", ["Cold", "Stiff", "Tired"], 1])
    );
}

#[test]
fn a_gift_is_presented_and_a_topping_stays_where_it_is_put() {
    let storage = Storage::default();
    // So that it stands still to be measured.
    storage.contents().prefers_reduced_motion = true;
    let mut play = open(&storage);
    assert!(!play.offers("Decorate"));
    ["Cuddle", "HeatUp"].into_iter().for_each(|it| play.act(it));
    play.wait(2.0);
    play.act("HeatUp");
    assert!(toast(&play)["unlocks"] == json!(["sprinkles"]) && play.alpha("Prize") > 0);
    assert!(clips(&mut play, 4).contains("gift"));
    let cheek = middle(&play, "Toast") + Point::new(36.0, 20.0);
    play.act("Decorate");
    assert!(!play.offers("Pick:crown") && !play.offers("Cuddle") && play.outline().has_sheet);
    let mood = level(&play, "mood");
    play.drag(middle(&play, "Pick:sprinkles"), cheek);
    play.wait(0.1);
    assert!(toast(&play)["clip"] == "show_off" && level(&play, "mood") > mood + 5);
    let worn = toast(&play)["toppings"].clone();
    play.wait(3.0);
    play.pull(play.position("Toppings/Sprinkles"), [20.0, 300.0].into());
    play.point(PointerAction::Cancel, cheek);
    play.step();
    assert_eq!(toast(&play)["toppings"], worn);

    let mut play = open(&storage);
    play.wait(3.0);
    assert!(
        toast(&play)["toppings"] == worn
            && play.position("Toppings/Sprinkles").metric_distance(&cheek) < 25.0
    );
    play.act("Decorate");
    play.drag(play.position("Toppings/Sprinkles"), [20.0, 300.0].into());
    play.key(Intent::Back);
    assert!(
        toast(&play)["toppings"] == json!({})
            && play.alpha("Toppings/Sprinkles") == 0
            && play.offers("Cuddle")
    );
}

#[test]
fn the_butter_follows_it_to_the_toaster_and_the_cat_comes_to_look() {
    assert_eq!(open(&Storage::default()).alpha("PetButter"), 0);
    let mut play = open(&with_every_gift());
    assert!(!play.offers("Cat") && clips(&mut play, 16).contains("spot_cat") && play.offers("Cat"));
    play.act("HeatUp");
    play.wait(3.0);
    assert!(play.position("PetButter").metric_distance(&play.position("Toaster/PetAnchor")) < 0.1);
    assert!(play.alpha("PetButter/Puddle") > 0);
}

#[test]
fn with_reduced_motion_it_does_not_jump_or_flip() {
    let reach = |is_reduced| {
        let storage = saved([55, 100, 60, 50], "");
        storage.contents().prefers_reduced_motion = is_reduced;
        let mut play = open(&storage);
        let floor = play.position("Slice").y;
        (0..400)
            .map(|_| (play.step(), (play.position("Toasti/Bread").y - floor).abs()).1)
            .fold(0.0, f32::max)
    };
    assert!(reach(false) > 80.0 && reach(true) < 35.0, "{} {}", reach(false), reach(true));
}

#[test]
fn the_cafe_shows_it_as_it_is_a_tap_goes_to_it_and_visitors_remark_on_it() {
    let (project, storage) = (Project::committed(), with_every_gift());
    let mut play = open(&storage);
    ["Decorate", "Pick:bow_tie", "Pick:rye"].into_iter().for_each(|it| play.enter(it));
    play.key(Intent::Back);
    play.act("Nap");
    drop(play);
    storage.contents().now = DAY;
    let mut play = Play::in_cafe(&project, Setting::PORTRAIT_TOUCH, &storage);
    let shown = Vec::from_iter(play.drawn("ToastDoor").into_iter().map(|it| it.sprite));
    assert!(
        ["slice/rye", "toppings/bow_tie", "slice/nightcap"]
            .iter()
            .all(|it| shown.contains(&format!("toast/{it}"))),
        "{shown:?}"
    );
    // Whichever story is played.
    ["Menu", "Slot:2"].into_iter().for_each(|it| play.act(it));
    let says = |start: &'static str| {
        move |play: &Play| play.cafe()["line"].as_str().is_some_and(|it| it.starts_with(start))
    };
    let remark = play.read_until(says("Your toast is asleep at the plate."));
    play.act("Door:toast");
    assert_eq!(json!([toast(&play)["clip"], toast(&play)["skin"]]), json!(["overjoyed", "rye"]));
    play.act("Door:cafe");
    assert_eq!(play.wait_for_cafe(), remark);
}

#[test]
fn damage_to_its_part_costs_neither_the_cat_nor_the_cafe() {
    let (project, storage) = (
        Project::committed(),
        Storage::of(&veteran(&Project::committed(), matchy_rules::Need::Play)),
    );
    let story = Play::in_cafe(&project, Setting::PORTRAIT_TOUCH, &storage).read_to("Counter");
    let broken = "(version:1,data:(toast:(lev";
    storage.contents().parts.insert("toast".into(), broken.into());
    let play = open(&storage);
    assert!(toast(&play)["feeling"] == "Happy" && play.alpha("SaveWarning") > 0);
    assert_eq!(storage.contents().set_aside, [broken]);
    assert_eq!(
        (
            Play::in_cafe(&project, Setting::PORTRAIT_TOUCH, &storage).cafe(),
            storage.save().affection
        ),
        (story, 30)
    );
}

#[test]
fn starting_over_in_its_corner_leaves_no_toast_behind() {
    let storage = with_every_gift();
    let mut play = open(&storage);
    ["Open", "StartOver", "Confirm"].into_iter().for_each(|it| play.act(it));
    assert_eq!(play.full_snapshot().place, "care");
    assert_eq!(storage.contents().parts["toast"], "");
}

#[test]
fn a_monkey_cannot_wedge_it() {
    let (mut play, mut random) = (open(&with_every_gift()), rand_pcg::Pcg32::new(5, 0));
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    for _ in 0..if is_soak() { 100_000 } else { 4000 } {
        let mut actions = play.full_snapshot().actions;
        actions.retain(|it| it.id != "Open" && !it.id.starts_with("Door"));
        let at = actions
            .get(below(actions.len() + 1))
            .map_or(Point::new(-1e9, 400.0), |it| centre(it.rect));
        use PointerAction::*;
        match below(100) {
            0 => play.resize(Setting::ALL[below(4)].size),
            1..20 => play.tap(at),
            _ => play.point([Press, Move, Move, Release, Cancel][below(5)], at),
        }
    }
    play.point(PointerAction::Cancel, Point::zeros());
    play.key(Intent::Back);
    play.wait(30.0);
    assert!(
        play.position("Slice").metric_distance(&play.position("Plate/Home")) < 0.1,
        "{}",
        toast(&play)
    );
    assert!(play.quads().iter().flat_map(|it| it.corners).all(|it| it.norm().is_finite()));
    assert_eq!(play.storage.contents().fault, None);
}

#[test]
fn a_mistake_in_its_table_or_its_scene_is_named() {
    let project = Project::copy();
    let findings = |project: &Project| {
        Vec::from_iter(project.check(TOAST).faults.iter().map(ToString::to_string)).join("\n")
    };
    assert_eq!(findings(&project), "");
    let table = project.read(TUNING);
    for (old, new, cause) in [
        ("steaming:", "steming:", "Did you mean `steaming`"),
        ("warmth: 50", "warmth: 150", "tuning.ron, start.warmth: a level must be from 0 to 100"),
        ("\"egg\"", "\"bacon\"", "a Decoration script whose Id is \"bacon\""),
    ] {
        project.replace(TUNING, old, new);
        assert!(findings(&project).contains(cause), "{}", findings(&project));
        project.write(TUNING, &table);
    }
    project.edit(TOAST, |graph| {
        *script_mut::<ToastStation>(graph, "Napkin").anchor = Default::default();
        plane::set_position(graph, find(graph, "Jar"), [-100.0, 0.0].into());
    });
    let found = findings(&project);
    assert!(
        found.contains("Napkin\": its Anchor is not set") && found.contains("overlaps"),
        "{found}"
    );
}
