//! What comes after the first challenge, through the real scenes.

use crate::reactions::pools;
use matchy_cat::{
    content::{GENERATORS, PROGRESSION},
    scripts::CareStation,
    snapshot::Snapshot,
};
use matchy_rules::{Need, NeedLevel, Phase, TrickKind, balance::Survey};
use matchy_tests::*;
use std::{collections::BTreeSet, path::PathBuf};

const HOUR: u64 = 3600;

fn ids(now: &Snapshot) -> Vec<&str> {
    now.generators.iter().map(|generator| generator.id.as_str()).collect()
}

fn choose(play: &mut Play, id: &str) {
    let choices = play.snapshot().choices;
    play.tap(centre(choices.iter().find(|choice| choice.id == id).unwrap().rect));
    play.step();
}

#[test]
fn eleven_daily_visits_bring_their_gifts_and_in_a_soak_a_month_meets_everything() {
    let (project, storage) = (Project::committed(), Storage::default());
    let (mut needs, mut generators, mut rooms) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let (mut tricks, mut tiles) = (BTreeSet::<TrickKind>::new(), BTreeSet::new());
    for day in 0..if is_soak() { 30 } else { 11 } {
        storage.contents().now += 19 * HOUR + day * 1200;
        let setting = Setting::ALL[day as usize % 2];
        let mut play = Play::visit(&project, setting, &storage, day);
        let opening = play.snapshot();
        assert_eq!(opening.affection as u64, day);
        // Before that, a lesson or a new card may choose the need.
        let is_free = day > 14;
        assert!(!is_free || opening.needs.values().all(|&it| it <= opening.shown.need));
        if let Some(left_out) = opening.choices.iter().find(|choice| !choice.chosen) {
            choose(&mut play, &left_out.id);
            play.operate("Go");
        }
        for decision in 0.. {
            let now = play.settle();
            assert!(now.shown.bank == now.bank && decision < 200);
            tiles.extend(now.board.concat().chars());
            if now.phase == Phase::Complete {
                break;
            } else if decision == 3 + day {
                play = Play::visit(&project, setting, &storage, day + 100);
                let resumed = play.snapshot();
                assert_eq!((ids(&resumed), &resumed.room), (ids(&now), &now.room));
                assert_eq!((resumed.board, resumed.mischief), (now.board, now.mischief));
                // The colours that bought its hearts come back.
                assert!(now.bank.iter().all(|(colour, held)| resumed.bank[colour] >= *held));
                assert!(now.willingness.0 > 0 || resumed.bank == now.bank);
                assert_eq!(
                    (resumed.needs, resumed.mood, resumed.willingness.0),
                    (now.needs, now.mood, 0)
                );
            }
            play.decide();
            generators.extend(play.snapshot().interaction.map(|interaction| interaction.id));
            let next =
                play.until(|now| !matches!(now.phase, Phase::Resolving | Phase::Interacting));
            tricks
                .extend(next.mischief.filter(|_| next.phase == Phase::Mischief).map(|it| it.next));
        }
        let end = play.snapshot();
        let unlocks = project.catalogue().progression.unlocks;
        assert_eq!(
            end.unlocks.len(),
            unlocks.iter().filter(|it| it.affection <= end.affection).count()
        );
        needs.insert(end.active_need);
        rooms.insert(end.room);
    }
    assert!(needs.len() > 1 && rooms.len() > 1 && !tricks.is_empty() && tiles.contains(&'@'));
    if !is_soak() {
        return;
    }
    let save = storage.save();
    let catalogue = project.catalogue();
    let stations = catalogue.progression.drift_minutes.len();
    assert_eq!((needs.len(), generators.len()), (stations, catalogue.generators.len() + stations));
    assert_eq!(tricks, catalogue.mischief.tricks.iter().map(|trick| trick.kind).collect());
    assert_eq!(rooms, project.rooms().into_iter().collect());
    assert!(tiles.contains(&'*') && tiles.contains(&'@'));
    assert_eq!(save.unlocks, veteran(&project, Need::Hunger).unlocks);
    assert!(save.album.len() > 35);
}

#[test]
fn the_first_challenge_shows_nothing_of_what_comes_later() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.afford_the_food();
    for later in ["WaterStation", "BrushStation", "PlayStation", "CardRack", "Countdown"] {
        assert_eq!(play.drawn(later), [], "{later}");
    }
    assert_eq!(play.action_ids(), ["Board", "Generator:pat_head", "Cat", "Station:food", "Open"]);
    assert_eq!(["ui/album", "ui/go"].map(|sprite| play.count_drawn(sprite)), [0, 0]);
    let now = play.play_until(|now| now.phase == Phase::Complete);
    assert_eq!((ids(&now), now.mischief.is_none()), (vec!["pat_head"], true));
    play.wait(2.0);
    assert_eq!(play.drawn("Ending/GiftIcon")[0].sprite, "toys/laser");
    while play.snapshot().active_need == Need::Hunger {
        play.play_until(|now| now.phase == Phase::Complete);
        play.wait(2.0);
        play.tap(centre(play.snapshot().again_rect.unwrap()));
        play.wait(1.5);
    }
    assert_eq!(play.snapshot().station.id, "water");
    assert!(play.position("WaterStation").metric_distance(&play.position("StationSpot")) < 0.01);
}

#[test]
fn a_return_visit_is_welcomed_and_one_tap_from_a_swap_and_a_content_cat_makes_a_need() {
    let project = Project::committed();
    for (hours, clip) in [(48, "welcome"), (0, "make_thirst")] {
        let mut save = veteran(&project, Need::Hunger);
        save.needs.values_mut().for_each(|level| *level = NeedLevel::ZERO);
        save.last_need = Some(Need::Hunger);
        let storage = Storage::of(&save);
        storage.contents().now = hours * HOUR;
        let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
        play.operate("Go");
        let now = play.snapshot();
        assert_eq!((now.active_need, now.cat.clip.as_str()), (Need::Thirst, clip));
        play.swap(best_swap(&now));
        assert_eq!(play.snapshot().phase, Phase::Resolving);
    }
}

#[test]
fn in_every_room_a_full_loadout_and_its_picker_fit_the_smallest_screens() {
    let project = Project::committed();
    let mut shapes = BTreeSet::new();
    let offered = project.catalogue().generators.len();
    for room in project.rooms() {
        let mut save = veteran(&project, Need::Play);
        save.room = Some(room.clone());
        let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &Storage::of(&save), 1);
        for size in [[360.0, 640.0], [640.0, 360.0]] {
            play.resize(size);
            play.wait(0.1);
            let now = play.snapshot();
            assert_eq!((&now.room, now.generators.len(), now.choices.len()), (&room, 3, offered));
            let [x, y, width, height] = now.cat_rect;
            let head = [x, y, width, height * 0.4];
            assert!(!overlap(head, now.controls["Inert"]), "{room} at {size:?}: it hides the cat");
            let mut rects: Vec<_> = now.generators.iter().map(|generator| generator.rect).collect();
            rects.extend(now.choices.iter().map(|choice| choice.rect));
            rects.extend(["Go", "Open", "OpenAlbum"].map(|control| now.controls[control]));
            for (index, &[x, y, width, height]) in rects.iter().enumerate() {
                assert!(width.min(height) >= 44.0 && x.min(y) >= 0.0, "{room}: {index}");
                assert!(x + width <= size[0] && y + height <= size[1], "{room}: {index}");
                assert!(
                    !rects[..index].iter().any(|&other| overlap(other, rects[index])),
                    "{room}: {index}"
                );
            }
        }
        let now = play.snapshot();
        shapes.insert((
            now.board.len(),
            now.board[0].len(),
            now.station.drop_rect.map(|it| it as i32),
        ));
        assert_eq!(room_tools::check(project.root(), &PathBuf::from(room), None).faults, []);
    }
    assert_eq!(shapes.len(), project.rooms().len());
}

#[test]
fn picking_changes_the_cards_and_the_price_but_not_the_board_and_is_remembered() {
    let project = Project::committed();
    let storage = Storage::of(&veteran(&project, Need::Play));
    let mut play = Play::visit(&project, Setting::LANDSCAPE_MOUSE, &storage, 1);
    play.wait(0.5);
    let before = play.snapshot();
    play.tap_card();
    choose(&mut play, "offer_box");
    choose(&mut play, "wiggle_mouse");
    choose(&mut play, "pat_head");
    let now = play.snapshot();
    assert_eq!(
        (ids(&now), now.station.cost.0, &now.board),
        (vec!["roll_ball", "pat_head"], 25, &before.board)
    );
    assert_eq!(play.drawn("CardRack/Slot2/Icon")[0].sprite, "generators/pat_head");
    assert_eq!((play.drawn("CardRack/Slot3"), play.drawn("PatCard")), (vec![], vec![]));
    assert_eq!(
        ids(&Play::visit(&project, Setting::LANDSCAPE_MOUSE, &storage, 1).snapshot()),
        ids(&now)
    );
}

#[test]
fn each_trick_is_announced_acted_out_and_shown_where_it_lands() {
    let project = Project::committed();
    let mut play = Play::visit(
        &project,
        Setting::LANDSCAPE_MOUSE,
        &Storage::of(&veteran(&project, Need::Hunger)),
        1,
    );
    play.operate("Go");
    let (mut seen, tricks) = (BTreeSet::new(), project.catalogue().mischief.tricks.len());
    for _ in 0..400 {
        let scheme = play.snapshot().mischief.unwrap();
        let name = scheme.next.to_string().to_lowercase();
        let shown: Vec<_> = play.drawn("Countdown").into_iter().map(|part| part.sprite).collect();
        assert!(
            shown.ends_with(&[format!("mischief/{name}"), format!("digits/{}", scheme.countdown)])
        );
        play.swap(best_swap(&play.snapshot()));
        if play.until(|now| now.phase != Phase::Resolving).phase != Phase::Mischief {
            continue;
        }
        let frames = play.film(|now| now.phase == Phase::Deciding);
        assert_eq!(frames[30].reaction, Some(format!("mischief_{name}")));
        let state = |now: &Snapshot| (now.board.clone(), now.bank.clone(), now.mischief.clone());
        assert_eq!(frames.windows(2).filter(|it| state(&it[0]) != state(&it[1])).count(), 1);
        play.wait(0.6);
        assert_eq!(pictured_board(&play), play.snapshot().board);
        let marks = |sprite| play.drawn("Room").iter().filter(|part| part.sprite == sprite).count();
        assert_eq!(marks("mischief/sulk"), usize::from(scheme.next == TrickKind::Sulk));
        assert_eq!(marks("mischief/crave"), usize::from(scheme.next == TrickKind::Crave));
        seen.insert(scheme.next);
        if seen.len() == tricks {
            return;
        }
    }
    panic!("only {seen:?} came");
}

#[test]
fn at_a_station_that_it_does_not_need_the_cat_shrugs_and_points_to_the_live_one() {
    // The released garden has its stations on the cat's left.
    for (project, room, points_left) in
        [(Project::committed(), "kitchen", false), (Project::released(), "garden", true)]
    {
        let mut save = veteran(&project, Need::Hunger);
        save.room = Some(format!("data/rooms/{room}.rgs"));
        let mut play = Play::visit(&project, Setting::LANDSCAPE_MOUSE, &Storage::of(&save), 1);
        play.keep_the_loadout();
        play.tap(centre(play.snapshot().cat_rect));
        play.tap(play.position("PlayStation/DropArea"));
        play.until(|now| now.reaction.as_deref() == Some("shrug"));
        play.wait(0.8);
        assert_eq!(play.position("Cat/PawR").x < play.position("Cat").x, points_left);
        assert_eq!(play.snapshot().turns_used, 0);
    }
}

#[test]
fn mood_shows_in_the_ears_and_in_a_collar_that_blends() {
    let mut play = Play::new(Setting::LANDSCAPE_MOUSE);
    play.afford_the_food();
    play.carry_cat_to_station();
    let colours: Vec<_> = (0..400)
        .map(|_| {
            play.step();
            play.drawn("Cat/Collar")[0].colour.g
        })
        .collect();
    assert!(
        colours[399] > colours[0] + 15 && colours.windows(2).all(|it| it[0].abs_diff(it[1]) <= 2)
    );

    let ear_spread = |mood| {
        let storage = Storage::of(&matchy_rules::Save::new(matchy_rules::Mood(mood)));
        let mut play = Play::visit(&Project::committed(), Setting::LANDSCAPE_MOUSE, &storage, 1);
        play.wait(0.5);
        play.drawn("Cat/EarL")[0].centre().metric_distance(&play.drawn("Cat/EarR")[0].centre())
    };
    assert!(ear_spread(20) > ear_spread(100) + 5.0);
}

#[test]
fn the_album_shows_what_has_been_found_and_dresses_the_cat() {
    let project = Project::committed();
    let mut save = veteran(&project, Need::Hunger);
    save.unlocks.pop();
    let storage = Storage::of(&save);
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    play.keep_the_loadout();
    play.carry_cat_to_station();
    let refusal = play.until(|now| now.reaction.is_some()).reaction.unwrap();
    play.operate("OpenAlbum");
    for outfit in ["ginger", "bow", "crown"] {
        choose(&mut play, outfit);
    }
    let (mut listed, mut found) = (0, Vec::new());
    play.operate("PreviousPage");
    while !play.snapshot().choices[0].id.is_empty() {
        let choices = play.snapshot().choices;
        assert!(
            play.count_drawn("coats/ginger/body") >= choices.len(),
            "each is a cat in its coat"
        );
        listed += choices.len();
        found.extend(choices.into_iter().filter(|choice| choice.chosen).map(|choice| choice.id));
        play.operate("PreviousPage");
    }
    let pooled = pools(&project).into_values().flat_map(|(pool, _)| pool).map(|it| it.clip);
    let tricks = project.catalogue().mischief.tricks.into_iter().map(|trick| trick.clip);
    let finales = ["finale_bow", "finale_spin", "finale_loaf"].map(String::from);
    assert_eq!(
        (listed, found),
        (BTreeSet::from_iter(pooled.chain(tricks).chain(finales)).len(), vec![refusal])
    );

    let mut next = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    next.step();
    let sprites: Vec<_> = next.drawn("Cat").into_iter().map(|part| part.sprite).collect();
    let wears = |sprite: &str| sprites.iter().any(|it| it == sprite);
    assert!(wears("coats/ginger/body") && wears("accessories/bow"));
    assert!(!wears("cat/body") && !wears("accessories/crown"), "the crown is still locked");
}

#[test]
fn another_generator_and_another_kind_of_station_need_only_data() {
    let project = Project::copy();
    let wave = r#"[(id: "wave", icon: "ui/hand", costs: {GreenTuna: 1}, reward: 40, duration: 1.0,
        reactions: [(clip: "pat_lean", weight: 1)], uses_turn: true, cancellable: false),"#;
    project.replace(GENERATORS, "[\n", wave);
    project.replace(
        PROGRESSION,
        "\n    ],",
        r#"(affection: 40, gift: Generator("wave"), icon: "ui/hand")],"#,
    );
    project.edit("data/prefabs/brush_station.rgs", |graph| {
        let root = graph.get_root();
        let station = graph[root].try_get_script_mut::<CareStation>().unwrap();
        (*station.id, *station.reduction) = ("spa".into(), 90);
    });
    let mut save = veteran(&project, Need::Hygiene);
    save.needs.insert(Need::Hygiene, NeedLevel(100));
    let storage = Storage::of(&save);
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    play.step();
    assert_eq!(
        play.snapshot().choices.len(),
        Project::committed().catalogue().generators.len() + 1
    );
    choose(&mut play, "wave");
    choose(&mut play, "wave");
    play.operate("Go");
    let end = play.play_until(|now| now.phase == Phase::Complete);
    assert_eq!((ids(&end)[2], end.station.id.as_str()), ("wave", "spa"));
    assert!(end.album.contains("pat_lean") && end.turns_used < 20, "{}", end.turns_used);
}

#[test]
fn thought_pays_and_every_loadout_takes_two_to_five_minutes() {
    let project = Project::committed();
    let catalogue = project.catalogue();
    let (needs, generators) =
        (catalogue.progression.drift_minutes.len(), catalogue.generators.len());
    let loadouts_of_three = generators * (generators - 1) * (generators - 2) / 6;
    for room in rooms_to_try(&project) {
        let verdict = project.check(&room);
        let (course, games) =
            (room_tools::course(project.root()).unwrap(), if is_soak() { 100 } else { 20 });
        let survey =
            room_tools::play(&verdict, |room, tables| Survey::on(room, tables, &course, games))
                .unwrap();
        assert_eq!(survey.rows.len(), needs * loadouts_of_three);
        let mut shortfalls = survey.shortfalls();
        // A short survey cannot tell the best loadout from those just behind it.
        shortfalls.retain(|it| is_soak() || !it.contains("best loadout"));
        assert_eq!(shortfalls, [""; 0], "{room}");
    }
}

#[test]
fn challenges_in_one_room_leave_no_nodes_behind() {
    let project = Project::copy();
    room_tools::tables::set_rooms(project.root(), &[FIRST_ROOM.into()]).unwrap();
    let storage = Storage::of(&collector(&project, &["finn", "echo", "clover"]));
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    for _ in 0..3 {
        play.keep_the_loadout();
        play.play_until(|now| now.phase == Phase::Complete);
        play.wait(3.0);
        play.tap(centre(play.snapshot().again_rect.unwrap()));
    }
    let fresh = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    let [played, fresh] = [play, fresh].map(|mut play| {
        play.wait(0.5);
        play.keep_the_loadout();
        play.wait(5.0);
        play.snapshot().nodes
    });
    assert!(played <= fresh + fresh / 100, "{played} nodes, where a fresh page has {fresh}");
}
