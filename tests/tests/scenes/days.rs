//! The first wins, the days, today's board, and the cat's own page.

use fyrox::graph::SceneGraph;
use matchy_cat::{scripts::Board, snapshot::RoomExtras};
use matchy_rules::{Gift, Mood, Need, Phase, Save};
use matchy_tests::*;

const HOUR: u64 = 3600;
/// Noon on the day of the 31st of today's boards.
const NOON: u64 = 1_798_718_400;

fn visit(storage: &Storage) -> Play {
    let mut play = Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, storage, 1);
    play.keep_the_loadout();
    play
}

fn extras(play: &Play) -> RoomExtras {
    play.full_snapshot().extras.unwrap()
}

fn said(play: &Play) -> String {
    Vec::from_iter(play.full_snapshot().texts.into_iter().map(|it| it.text)).join(" ")
}

fn sprites(play: &Play, path: &str) -> Vec<String> {
    play.drawn(path).into_iter().filter(|it| it.colour.a > 200).map(|it| it.sprite).collect()
}

fn win(play: &mut Play) {
    play.play_until(|now| now.phase == Phase::Complete);
    play.until(|now| now.again_rect.is_some());
    play.wait(0.6);
}

/// A player with so many wins, and the gifts for them.
fn after(wins: u32) -> Save {
    let unlocks = Project::committed().catalogue().progression.unlocks;
    let mut save = Save::new(Mood(70));
    save.unlocks =
        unlocks.into_iter().filter(|it| it.affection <= wins).map(|it| it.gift).collect();
    (save.affection, save.guidance_seen) = (wins, true);
    save
}

#[test]
fn the_jar_the_helper_the_score_and_the_map_show_one_win_at_a_time_and_each_win_promises_the_next()
{
    let mut play = visit(&Storage::default());
    let (mut shown, mut promises) = (Vec::new(), Vec::new());
    for _ in 0..6 {
        play.wait(1.0);
        let (now, badges) = (play.snapshot(), extras(&play).badges);
        let has = [
            badges.contains_key("Jar"),
            now.generators.len() > 1,
            !now.seats.is_empty(),
            badges.contains_key("Score"),
            now.controls.contains_key("OpenLevels"),
        ];
        shown.push(has.iter().filter(|&&it| it).count());
        assert!(has.is_sorted_by(|a, b| a >= b), "{has:?}");
        win(&mut play);
        let need = sprites(&play, "NextNeed").concat();
        promises
            .push((sprites(&play, "GiftIcon").concat(), sprites(&play, "NextGiftIcon").concat()));
        play.act("Next");
        assert_eq!(need, format!("needs/{}", play.snapshot().active_need).to_lowercase());
    }
    assert_eq!(shown, [0, 1, 2, 3, 4, 5]);
    assert_eq!(promises[0].0, "toys/laser");
    assert!(promises.windows(2).all(|pair| pair[0].1 == pair[1].0), "{promises:?}");
}

#[test]
fn the_cat_acts_out_a_new_card_and_an_outfit_waits_for_a_tap() {
    let mut play = visit(&Storage::of(&after(1)));
    play.play_until(|now| now.phase == Phase::Complete);
    play.until(|now| now.cat.clip.starts_with("chin_"));

    let mut play = visit(&Storage::of(&after(14)));
    win(&mut play);
    let now = play.snapshot();
    assert_eq!((now.unlocks.last(), now.coat), (Some(&Gift::Coat("ginger".into())), None));
    assert!(!sprites(&play, "FindsCount").is_empty(), "the album's finds are counted");
    play.act("Wear");
    assert_eq!(
        (play.snapshot().phase, play.storage.save().coat),
        (Phase::Complete, Some("ginger".into()))
    );
}

#[test]
fn the_picker_leaves_the_board_in_view_shows_amounts_and_opens_again_until_the_first_swap() {
    for setting in Setting::ALL {
        let project = Project::committed();
        let mut play =
            Play::visit(&project, setting, &Storage::of(&veteran(&project, Need::Hygiene)), 1);
        play.wait(1.0);
        let now = play.snapshot();
        assert!(!overlap(now.controls["Inert"], now.board_rect), "{setting:?}");
        let chosen = Vec::from_iter(now.choices.iter().filter(|it| it.chosen).map(|it| &*it.id));
        assert!(chosen.contains(&"scratch_chin") && chosen.contains(&"offer_box"), "{chosen:?}");
        assert!(said(&play).contains("6 5"), "{}", said(&play));
        play.operate("Go");
        play.act("Repick");
        assert_eq!(play.snapshot().choices.len(), 5);
        play.decide();
        play.settle();
        assert!(
            play.snapshot().choices.is_empty() && !play.action_ids().contains(&"Repick".into())
        );
    }
}

#[test]
fn a_day_says_what_it_asks_counts_its_turns_ends_in_a_finale_and_can_be_played_again() {
    let mut play = visit(&Storage::of(&after(5)));
    play.operate("OpenLevels");
    play.choose("Level:house_cat");
    assert!(said(&play).starts_with("Green Paws An L or a T"), "{}", said(&play));
    let start = extras(&play).day.unwrap();
    play.play_until(|now| now.turns_used == 3);
    let left = start.turns_left.unwrap() - 3;
    let digits = sprites(&play, "TurnsLeft").concat().replace("digits/", "");
    assert_eq!((extras(&play).day.unwrap().turns_left, digits), (Some(left), left.to_string()));

    play.play_until(|now| now.needs[&Need::Hunger].0 < 40 && now.station.enabled);
    play.decide();
    play.settle();
    play.wait(0.3);
    assert!(sprites(&play, "Effects").contains(&"days/paw".into()), "the spare turns fly");
    win(&mut play);
    let paws = extras(&play).paws;
    assert!(paws >= 2 && sprites(&play, "Ending/Paws").len() == paws as usize);

    play.act("Next");
    play.operate("OpenLevels");
    play.choose("Days");
    play.choose("Day:green_paws");
    assert_eq!((extras(&play).day, play.snapshot().run), (Some(start), None));
    assert_eq!(play.storage.save().helpers.runs["house_cat"].day, 1, "the run waits");
}

#[test]
fn every_day_opens_in_its_room_drawn_as_the_rules_have_it() {
    let project = Project::committed();
    let mut play = visit(&Storage::of(&collector(&project, &[])));
    let course = room_tools::course(project.root()).unwrap();
    for (place, level) in project.catalogue().levels.iter().enumerate() {
        for (day, plan) in level.days.iter().zip(course.days_of(&level.id)) {
            play.operate("OpenLevels");
            play.choose("Days");
            (0..place).for_each(|_| play.choose("NextPage"));
            play.choose(&format!("Day:{}", plan.id));
            play.wait(0.6);
            let now = play.snapshot();
            assert_eq!(
                (&now.room, now.active_need, &extras(&play).day.unwrap().id),
                (&day.room, day.need, &plan.id)
            );
            assert_eq!(pictured_board(&play), now.board, "{}", plan.id);
        }
    }
}

#[test]
fn todays_board_is_the_same_for_two_players_and_its_result_can_be_copied() {
    let project = Project::committed();
    let [mut play, other] = [after(9), collector(&project, &["dash"])].map(|save| {
        let storage = Storage::of(&save);
        storage.contents().now = NOON;
        let mut play = visit(&storage);
        play.operate("OpenLevels");
        play.choose("Today");
        assert!(!play.snapshot().menu.unwrap().buttons.contains_key("Copy"));
        play.choose("Play");
        play
    });
    assert_eq!((play.snapshot().board, other.snapshot().seats.len()), (other.snapshot().board, 0));
    play.play_until(|now| now.phase == Phase::Complete);
    let turns = play.snapshot().turns_used;
    play.until(|now| now.menu.is_some());
    play.wait(1.0);
    play.choose("Copy");
    let copied = play.storage.contents().clipboard.clone().unwrap();
    assert!(
        copied.starts_with(&format!("Matchy Cat No. 31: {turns} turns, "))
            && copied.ends_with('\u{1f43e}'),
        "{copied}"
    );
}

#[test]
fn paws_unlock_furniture_which_stands_where_it_is_put_and_the_cat_uses_each_piece() {
    let project = Project::committed();
    let home = room_tools::course(project.root()).unwrap().home;
    let mut save = collector(&project, &[]);
    let offered = |save: &Save| {
        let mut play = visit(&Storage::of(save));
        play.operate("OpenLevels");
        play.choose("Household");
        (play.action_ids().iter().filter(|id| id.starts_with("Furniture:")).count(), play)
    };
    assert_eq!(offered(&save).0, 3, "forty paws");
    let course = room_tools::course(project.root()).unwrap();
    save.household.paws =
        course.all_days(&project.catalogue()).map(|it| (it.2.id.clone(), 3)).collect();
    for (piece, anchor) in home.furniture.iter().zip(["Corner", "Floor"].iter().cycle()) {
        let (count, mut play) = offered(&save);
        play.choose(&format!("Anchor:{}", anchor.to_lowercase()));
        play.choose(&format!("Furniture:{}", piece.id));
        play.choose("Close");
        let node = format!("{anchor}Furniture");
        assert_eq!((count, sprites(&play, &node)), (5, vec![piece.sprite.clone()]));
        let home = play.snapshot().cat_rect;
        play.wait(5.0);
        play.until(|now| now.cat.clip == piece.clip);
        assert!((play.position("Cat").x - play.position(&node).x).abs() < 30.0);
        play.until(|now| now.cat.doing == "Idling");
        play.wait(1.0);
        assert!(centre(play.snapshot().cat_rect).metric_distance(&centre(home)) < 4.0);
        assert_eq!(extras(&play).paws, 120, "paws are never spent");
    }
}

#[test]
fn the_cat_is_named_with_the_sheets_keys_greets_by_its_bond_and_brings_a_keepsake() {
    let storage = Storage::of(&after(5));
    let mut play = visit(&storage);
    play.operate("OpenLevels");
    play.choose("Household");
    play.choose("Rename");
    " MR  TOX<M".chars().for_each(|key| play.choose(&format!("Key:{key}")));
    play.choose("Done");
    assert!(said(&play).contains("Mr Tom") && storage.save().household.name == "Mr Tom");

    for (wins, greeting, idle) in [
        (5, "greet_wary", "bond_ignore"),
        (9, "greet_warm", "bond_blink"),
        (30, "greet_devoted", "bond_knead"),
    ] {
        let mut play = visit(&Storage::of(&after(wins)));
        play.until(|now| now.cat.clip == greeting);
        let has_idled = (0..600).any(|_| {
            play.wait(0.1);
            play.snapshot().cat.clip == idle
        });
        assert!(has_idled, "{idle}");
    }

    storage.contents().now += 7 * HOUR;
    let mut play = visit(&storage);
    play.wait(1.0);
    assert_eq!(
        (sprites(&play, "GiftIcon"), storage.save().household.keepsakes),
        (vec!["keepsakes/leaf".to_owned()], vec!["keepsakes/leaf".to_owned()])
    );
}

#[test]
fn a_rooms_painted_layout_is_played_at_home_and_one_that_cannot_be_is_found() {
    let project = Project::copy();
    let paint = |first_rows: &str| {
        let layout = format!("{first_rows}{}", ", _ _ _ _ _ _ _".repeat(5));
        project.edit(FIRST_ROOM, |graph| *script_mut::<Board>(graph, "Board").layout = layout);
        Vec::from_iter(project.check(FIRST_ROOM).faults.iter().map(ToString::to_string)).concat()
    };
    assert!(paint("_ _ _ _ _ _ _, 1 1 1 1 1 1 1").contains("row 3, column 1, no tile can fall in"));
    assert!(paint("_ _ _ _ _ _ _, _ _ q _ _ _ _").contains("row 2: \"q\" is not a cell"));
    assert_eq!(paint(". _ _ _ _ _ ., _ _ _ 2R _ _ m"), "");
    let play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
    assert_eq!(
        (play.snapshot().board[0].matches('.').count(), extras(&play).things),
        (2, vec!["1.3.2R".into(), "1.6.m".into()])
    );
}

#[test]
fn a_mistake_in_a_days_or_a_lessons_plan_is_named() {
    const DAYS: &str = "data/tables/days.ron";
    const BOARD: &str = "data/tables/board.ron";
    for (file, old, new, cause) in [
        (DAYS, "\". . _ _ . . .\"", "\". . _ _ . .\"", "row 2 has 7 cells, but the first has 6"),
        (DAYS, "\"the_fish\"", "\"green_paws\"", "used more than once"),
        (
            DAYS,
            "withheld: OrangeBowl",
            "withheld: RedFish",
            "day \"gift_wrapped\": RedFish is withheld",
        ),
        (DAYS, "\"rooftops\"", "\"roofs\"", "there is no such level"),
        (BOARD, "\"dot\": Crossed", "\"spot\": Crossed", "there is no helper \"spot\""),
        (BOARD, "jar: 8", "jar: 0", "jar is 0"),
        ("data/tables/home.ron", "use_roll", "use_rol", "use_rol"),
    ] {
        let project = Project::copy();
        project.replace(file, old, new);
        let faults = project.check(FIRST_ROOM).faults;
        assert!(
            faults.iter().any(|it| it.file == file && it.to_string().contains(cause)),
            "{new}: {faults:?}"
        );
    }
}

#[test]
fn the_check_finds_what_crowds_the_late_game() {
    use matchy_sprites::plane::{self, Point};
    for (node, shift, cause) in [
        ("Portrait/PuzzleSlot", Point::new(0.0, -20.0), "into the board"),
        ("IdleAnchor", Point::new(-60.0, 0.0), "off screen"),
        ("StationSpot", Point::new(-75.0, 0.0), "into the cat"),
    ] {
        let project = Project::copy();
        project.edit(FIRST_ROOM, |graph| {
            graph.remove_node(find(graph, "CafeDoor"));
            let node = find(graph, node);
            plane::set_position(graph, node, plane::position(graph, node) + shift);
        });
        let faults = project.check(FIRST_ROOM).faults;
        assert!(faults.iter().any(|it| it.to_string().contains(cause)), "{node}: {faults:?}");
    }
}
