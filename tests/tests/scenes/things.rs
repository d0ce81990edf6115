//! Toys, clutter and shapes, as they are played and drawn.

use matchy_cat::{Launch, snapshot::RoomExtras};
use matchy_rules::{Cell, Need, Phase, Swap};
use matchy_tests::*;

/// It has no red tile, and no match.
const PLAIN: &str = "GOPBYGO,PBYGOPB,YGOPBYG,OPBYGOP,BYGOPBY,GOPBOGO,PBYOYOB";
/// Swapping (2, 3) down then makes three reds in row 3.
const LINE: &str = "2.3.R,3.1.R,3.2.R";

fn start_on(board: &str, things: &str) -> Play {
    let project = Project::committed();
    let launch = Launch::from_address("1", Some(board), true).unwrap().with_things(Some(things));
    let storage = Storage::of(&veteran(&project, Need::Hunger));
    let mut play = Play::open(&project, Setting::PORTRAIT_TOUCH, launch.unwrap(), storage).unwrap();
    play.keep_the_loadout();
    // For the cat's greeting to end, which would crowd the mix.
    play.wait(0.5);
    play.until(|now| now.cat.doing == "Idling" && now.sounds.len() == 1);
    play
}

fn extras(play: &Play) -> RoomExtras {
    play.full_snapshot().extras.unwrap()
}

fn swap(play: &mut Play, from: (usize, usize), to: (usize, usize)) {
    play.swap(Swap { from: Cell::new(from.0, from.1), to: Cell::new(to.0, to.1) });
}

/// Every sprite that flies, sound that plays and clip of the cat's until the player has control.
fn watch(play: &mut Play) -> Vec<String> {
    let mut seen = Vec::new();
    while play.snapshot().phase == Phase::Resolving {
        play.step();
        seen.extend(play.drawn("Effects").into_iter().map(|it| it.sprite));
        seen.extend(play.sounds().into_iter().chain([play.snapshot().cat.clip]));
    }
    seen.sort();
    seen.dedup();
    seen
}

#[track_caller]
fn assert_seen(seen: &[String], wanted: &[&str]) {
    assert!(wanted.iter().all(|it| seen.iter().any(|seen| seen == it)), "{wanted:?} in {seen:?}");
}

#[test]
fn a_tap_sets_each_toy_off_with_its_own_show_and_the_cat_watches() {
    for (toy, wanted) in [
        ("h", ["toys/beam", "toy_laser", "watch_laser"]),
        ("c", ["toys/puff", "toy_catnip", "watch_catnip"]),
        ("f", ["toys/feather", "toy_feather", "watch_feather"]),
    ] {
        let mut play = start_on(PLAIN, &format!("3.3.{toy}"));
        play.tap(cell_centre(&play.snapshot(), Cell::new(3, 3)));
        assert_seen(&watch(&mut play), &wanted);
        assert!(play.snapshot().last_swap.unwrap().waves[0].cleared.len() >= 5);
    }
}

#[test]
fn every_pair_winds_up_amazes_the_cat_and_leaves_the_pictures_as_the_rules_have_them() {
    for pair in ["hv", "hc", "hf", "cc", "cf", "ff", "*h", "*c", "*f"] {
        let (first, second) = pair.split_at(1);
        let mut play = start_on(PLAIN, &format!("3.2.{first},3.3.{second},6.6.2R,5.0.y"));
        swap(&mut play, (3, 2), (3, 3));
        assert_seen(&watch(&mut play), &["fx/rays", "toy_pair", "watch_pair"]);
        play.settle();
        play.wait(1.0);
        assert_eq!(pictured_board(&play), play.snapshot().board, "{pair}");
    }
}

#[test]
fn the_keys_set_a_toy_off_and_a_screen_reader_names_what_is_in_a_cell() {
    let mut play = start_on(PLAIN, "3.3.cm");
    play.tab_to("Board");
    assert!(format!("{:?}", play.outline()).contains("Catnip, on spilt milk, row 4, column 4"));
    play.key(matchy_cat::Intent::Accept);
    assert_eq!(play.snapshot().phase, Phase::Deciding);
    play.key(matchy_cat::Intent::Accept);
    assert_eq!(play.snapshot().phase, Phase::Resolving);
}

#[test]
fn clutter_is_drawn_until_a_match_undoes_it_and_then_is_heard_to_go() {
    for (thing, sprite, sound) in [
        ("4.2.1", "clutter/parcel_1", "parcel_rip"),
        ("3.1.Ry", "clutter/yarn", "yarn_snap"),
        ("3.1.Rm", "clutter/milk", "milk_mop"),
        ("3.1.Rx", "clutter/mark", "foiled"),
    ] {
        let mut play = start_on(PLAIN, &format!("{LINE},{thing}"));
        let shown = |play: &Play| {
            play.drawn("Board/Cells")
                .iter()
                .filter(|it| it.sprite == sprite && it.colour.a > 0)
                .count()
        };
        assert_eq!(shown(&play), 1, "{thing}");
        swap(&mut play, (2, 3), (3, 3));
        assert_seen(&watch(&mut play), &[sound]);
        play.wait(0.5);
        assert_eq!(shown(&play), 0, "{thing}");
    }
}

#[test]
fn a_board_with_holes_has_an_edge_of_its_own_and_keeps_its_shape_through_a_reload() {
    let mut play = start_on("..PBY..,PBYGOPB,YGOPBYG,OPB.GOP,BYGOPBY,GOPBOGO,PBYOYOB", "4.4.3B");
    assert_eq!((play.count_drawn("board/rim"), play.drawn("Board/Frame").len()), (44, 0));
    for _ in 0..6 {
        play.decide();
        play.settle();
    }
    play.wait(1.0);
    let (before, things) = (play.snapshot().board, extras(&play).things);
    assert_eq!((&pictured_board(&play), before.concat().matches('.').count()), (&before, 5));
    let again = Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, &play.storage, 9);
    assert_eq!((again.snapshot().board, extras(&again).things), (before, things));
}

#[test]
fn tiles_that_a_card_lacks_are_lit_and_their_match_flies_to_that_card() {
    let mut play = start_on(PLAIN, LINE);
    let now = play.snapshot();
    let lacked = |letter| {
        now.generators.iter().flat_map(|it| it.costs.keys()).any(|it| it.initial() == letter)
    };
    let wanted = now.board.concat().chars().filter(|&letter| lacked(letter)).count();
    assert!((1..49).contains(&wanted) && lacked('R'));
    assert_eq!(play.count_drawn("clutter/wanted"), wanted);
    swap(&mut play, (2, 3), (3, 3));
    let card =
        now.generators.iter().find(|it| it.costs.keys().any(|it| it.initial() == 'R')).unwrap();
    play.until(|now| {
        now.flights.iter().any(|it| it.sprite == "tiles/red_fish" && holds(card.rect, it.to))
    });
}

#[test]
fn what_spills_flies_into_the_jar_which_throws_a_toy() {
    let mut play = start_on(PLAIN, "");
    let jar = extras(&play).badges["Jar"];
    let (mut is_fed, mut has_thrown) = (false, false);
    for _ in 0..120 {
        play.swap(play.any_swap());
        let frames = play.film(|now| now.phase == Phase::Deciding);
        let flights = || frames.iter().flat_map(|now| &now.flights);
        is_fed |= flights().any(|it| holds(jar, it.to));
        has_thrown |= flights().any(|it| it.sprite.starts_with("toys/") && holds(jar, it.from));
        if is_fed && has_thrown {
            play.wait(1.0);
            return assert_eq!(pictured_board(&play), play.snapshot().board);
        }
    }
    panic!("fed: {is_fed}, thrown: {has_thrown}");
}

#[test]
fn a_tap_on_a_badge_explains_it_until_the_next_press() {
    let mut play = start_on(PLAIN, "");
    let said = |play: &Play| {
        Vec::from_iter(play.full_snapshot().texts.into_iter().map(|it| it.text)).join(" ")
    };
    for (badge, words) in
        [("Trick", "A trick in 4 turns"), ("Jar", "drops a toy"), ("Score", "multiplier")]
    {
        play.tap(centre(extras(&play).badges[badge]));
        play.wait(0.6);
        assert!(said(&play).contains(words), "{badge}: {}", said(&play));
    }
    play.tap(centre(play.snapshot().board_rect));
    play.wait(0.1);
    assert_eq!(said(&play), "");
}

#[test]
fn a_bad_thing_in_the_address_is_named() {
    let launch = |board| Launch::from_address("1", board, true).unwrap();
    for (board, things, cause) in
        [(Some(PLAIN), "9.9.m", "no such cell"), (None, "0.0.m", "no board")]
    {
        let fault = launch(board).with_things(Some(things)).unwrap_err();
        assert!(
            Launch::parameter_at_fault(&fault) == Some("things")
                && fault.to_string().contains(cause)
        );
    }
}
