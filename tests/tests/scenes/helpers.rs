//! The score and the deck, in play.

use matchy_cat::snapshot::Snapshot;
use matchy_rules::{Cell, Mood, Phase, Save, balance::Trial};
use matchy_tests::*;

fn start(save: &Save) -> Play {
    let mut play =
        Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, &Storage::of(save), 1);
    play.keep_the_loadout();
    play
}

fn with_deck(deck: &[&str]) -> Play {
    start(&collector(&Project::committed(), deck))
}

fn tap_seat(play: &mut Play, place: usize) {
    play.tap(centre(play.snapshot().seats[place].rect));
    play.step();
}

fn count(play: &Play, path: &str, sprite: &str) -> usize {
    play.drawn(path).iter().filter(|part| part.sprite == sprite && part.colour.a > 0).count()
}

fn digits(play: &Play, path: &str) -> String {
    let parts = play.drawn(path);
    parts.iter().filter_map(|part| part.sprite.strip_prefix("digits/")).collect()
}

#[test]
fn the_deck_crowds_nothing_and_leaves_the_tiles_their_size() {
    let project = Project::committed();
    for room in project.rooms() {
        let mut saves = [collector(&project, &["tango", "dash", "mochi"]), Save::new(Mood(70))];
        saves[1].unlocks = saves[0].unlocks.clone();
        saves.iter_mut().for_each(|save| save.room = Some(room.clone()));
        let [mut helped, mut plain] = saves.each_ref().map(start);
        for size in [[360.0, 640.0], [640.0, 360.0]] {
            [&mut helped, &mut plain].into_iter().for_each(|play| play.resize(size));
            let (now, before) = (helped.snapshot(), plain.snapshot());
            assert_eq!((now.seats.len(), &before.score, &before.room), (3, &None, &room));
            assert!((now.board_rect[2] - before.board_rect[2]).abs() < 0.01, "{room} in {size:?}");
            let mut rects: Vec<_> = now.seats.iter().map(|seat| seat.rect).collect();
            rects.extend(["OpenLevels", "Open", "OpenAlbum"].map(|control| now.controls[control]));
            // A drop area reaches below its station, and may go behind the rail.
            let mut others = vec![now.board_rect, now.cat_rect];
            others.extend(now.generators.iter().map(|card| card.rect));
            for (index, &[x, y, width, height]) in rects.iter().enumerate().take(4) {
                let is_inside = x.min(y) >= 0.0 && x + width <= size[0] && y + height <= size[1];
                let inner = [x + 0.5, y + 0.5, width - 1.0, height - 1.0];
                let clash =
                    rects[index + 1..].iter().chain(&others).find(|&&it| overlap(it, inner));
                assert!(is_inside && width.min(height) >= 43.9, "{room}: {index} in {size:?}");
                assert_eq!(clash, None, "{room}: {index} in {size:?}");
            }
        }
    }
}

#[test]
fn a_combo_shows_its_progress_in_tiles_and_its_helper_performs_when_it_fires() {
    let mut play = with_deck(&["magpie"]);
    let icons = |play: &Play| {
        let tiles = play.drawn("Seats").into_iter().filter(|it| it.sprite.starts_with("tiles/"));
        Vec::from_iter(tiles.map(|icon| icon.colour.a == 255))
    };
    let height = |play: &Play| {
        let parts = play.drawn("Seats");
        let corners = parts.iter().find(|part| part.sprite == "helpers/magpie").unwrap().corners;
        corners[0].metric_distance(&corners[2])
    };
    assert_eq!(icons(&play), [false; 3]);
    let now = play.play_until(|now| now.seats[0].progress == [2, 3]);
    assert_eq!(icons(&play).iter().filter(|&&is_lit| is_lit).count(), 2);
    play.wait(1.0);
    let at_rest = height(&play);
    while play.snapshot().seats[0].fired == now.seats[0].fired {
        if play.snapshot().phase == Phase::Deciding {
            play.decide();
        }
        play.step();
    }
    play.wait(0.4);
    assert!(height(&play) > 1.4 * at_rest);
    assert!(play.snapshot().flights.iter().any(|flight| flight.sprite == "helpers/ui/star"));
}

#[test]
fn the_scoreboard_shows_the_score_and_the_multiplier() {
    let mut play = with_deck(&["duchess"]);
    let score = play.play_until(|now| now.score.as_ref().unwrap().chain == 2).score.unwrap();
    play.wait(3.0);
    assert_eq!(score.multiplier, 1.6);
    assert_eq!(digits(&play, "Rail/Points"), score.points.0.to_string());
    assert_eq!(
        digits(&play, "Rail/Multiplier").trim_start_matches(|it: char| !it.is_numeric()),
        "16"
    );
}

#[test]
fn each_ability_is_aimed_by_touch_has_its_own_look_and_then_rests() {
    let target = Cell::new(3, 2);
    for (id, prop, rest) in
        [("dash", "slash", 6), ("chomp", "jaw", 12), ("merlin", "wand", 10), ("aria", "note", 8)]
    {
        let mut play = with_deck(&[id]);
        let before = play.snapshot();
        tap_seat(&mut play, 0);
        if id != "aria" {
            assert!(play.snapshot().seats[0].aiming && count(&play, "Board", "helpers/ui/aim") > 0);
            play.tap(cell_centre(&before, target));
        }
        play.wait(0.4);
        assert!(count(&play, "Effects", &format!("helpers/fx/{prop}")) > 0, "{id}");
        play.settle();
        play.wait(2.0);
        let now = play.snapshot();
        assert_eq!(
            (now.turns_used, now.willingness, &now.needs),
            (0, before.willingness, &before.needs)
        );
        assert_eq!((now.board != before.board, pictured_board(&play)), (id != "aria", now.board));
        assert_eq!(
            (count(&play, "Board", "helpers/ui/aim"), digits(&play, "Seats")),
            (0, rest.to_string())
        );

        tap_seat(&mut play, 0);
        let mut reloaded = start(&play.storage.save());
        tap_seat(&mut reloaded, 0);
        for seat in [&play, &reloaded].map(|play| play.snapshot().seats.remove(0)) {
            assert_eq!((seat.rest, seat.aiming), (rest, false), "{id}");
        }
    }
}

#[test]
fn aiming_is_called_off_by_a_press_elsewhere_and_never_begins_in_a_transaction() {
    let mut play = with_deck(&["dash", "aria"]);
    let is_untouched = |now: Snapshot| now.seats.iter().all(|it| it.rest == 0 && !it.aiming);
    for elsewhere in [play.snapshot().seats[0].rect, play.snapshot().cat_rect] {
        tap_seat(&mut play, 0);
        assert!(play.snapshot().seats[0].aiming);
        play.tap(centre(elsewhere));
        play.step();
        assert!(is_untouched(play.snapshot()) && count(&play, "Board", "helpers/ui/aim") == 0);
    }
    let mut play = with_deck(&["dash", "aria"]);
    play.play_until(|now| now.generators.iter().any(|card| card.enabled));
    play.decide();
    for place in [0, 1] {
        tap_seat(&mut play, place);
        assert!(play.snapshot().phase == Phase::Interacting && is_untouched(play.snapshot()));
    }
}

#[test]
fn a_tap_on_any_other_helper_opens_its_card() {
    let mut play = with_deck(&["finn"]);
    tap_seat(&mut play, 0);
    let menu = play.until(|now| now.menu.is_some()).menu.unwrap();
    assert!(menu.page == "Card" && menu.words.contains(&"Finn".into()));
}

#[test]
fn the_snapshot_lists_the_helpers_by_their_published_names() {
    let json = serde_json::to_value(with_deck(&["dash"]).snapshot().helpers).unwrap();
    let some = serde_json::json!([
        {"id": "finn", "kind": "Reactive", "combo": "ExactColour"},
        {"id": "duchess", "kind": "Passive", "combo": null},
        {"id": "dash", "kind": "Active", "combo": null},
        {"id": "echo", "kind": "Reactive", "combo": "CountInARow"},
        {"id": "clover", "kind": "Reactive", "combo": null},
    ]);
    let listed = json["catalogue"].as_array().unwrap();
    let table = Project::committed().catalogue().helpers.helpers;
    assert!(listed.iter().map(|it| it["id"].as_str().unwrap()).eq(table.iter().map(|it| &it.id)));
    assert!(some.as_array().unwrap().iter().all(|helper| listed.contains(helper)), "{listed:?}");
    let owned = collector(&Project::committed(), &[]).helpers.owned;
    assert_eq!((&json["owned"], &json["deck"]), (&owned.into(), &["dash"].into()));
}

#[test]
fn a_save_whose_helpers_and_levels_do_not_exist_still_plays() {
    let text = collector(&Project::committed(), &[]).to_text().unwrap();
    let helpers = r#"helpers:(owned:["gone","finn","finn"],deck:["gone","finn","dash","finn"],
        bests:{"gone":4294967295},playing:Some("house_cat"),
        victory:Some((level:"gone",points:4294967295,old_best:None,awards:["gone"])),
        runs:{"house_cat":(day:4294967295,points:4294967295,room:"../gone.rgs",under_way:Some(((need:Thirst,
        board:None,bank:{},scheme:None,tally:(points:4294967295,chain:4294967295,bonus:4294967295,turns:4294967295,
        was_helped:true,deck:[(id:"finn",progress:(seen:[BlueMilk],rounds:255),rest:4294967295)])),4294967295)))}))"#;
    let text = text[..text.find("helpers:").unwrap()].to_owned() + helpers;
    let mut play = start(&Save::parse(text.as_bytes()).unwrap());
    play.choose("Continue");
    play.keep_the_loadout();
    let now = play.play_until(|now| now.phase == Phase::Complete);
    assert_eq!((now.seats.len(), now.bests["house_cat"].0), (1, u32::MAX));
}

#[test]
fn every_helper_moves_the_score_or_the_swaps_and_none_is_always_best() {
    let project = Project::committed();
    let helpers = project.catalogue().helpers.helpers.len();
    for room in rooms_to_try(&project) {
        let (course, games) =
            (room_tools::course(project.root()).unwrap(), if is_soak() { 200 } else { 20 });
        let trial = room_tools::play(&project.check(&room), |room, tables| {
            Trial::on(room, tables, &course, games)
        });
        let trial = trial.unwrap();
        assert_eq!((trial.helped.len(), trial.shortfalls()), (helpers, vec![]), "{room}: {trial}");
    }
}
