//! A player who does not wait, and touches that could be misread.

use fyrox::core::algebra::Vector2 as Point;
use matchy_cat::{Launch, PointerAction::*};
use matchy_rules::{Board, Cell, Phase, Swap};
use matchy_tests::*;

/// Columns 2 and 3 match three in rows 0, 2 and 4.
const ROWS: &str = "GGYGRYY,BBYBYBY,OOROYRB,YRBBRRY,PPYPRBR,RBYRBYB,RRBYYRR";
/// Swapping (5, 0) to the right makes a column of three at the bottom, so that every tile above it falls.
const DEEP: &str = "GOPBRYG,OPBRYGO,PBRYGOP,BYOGOPB,YRGOPBR,RGPBRYG,GRBPYGO";

fn across(row: usize, column: usize) -> Swap {
    Swap { from: Cell::new(row, column), to: Cell::new(row, column + 1) }
}

fn on_board(rows: &str, seed: u64) -> Play {
    let launch =
        Launch { seed, board: Some(Board::parse(rows.split(',')).unwrap()), ..Launch::default() };
    let mut play =
        Play::open(&Project::committed(), Setting::PORTRAIT_TOUCH, launch, Storage::default())
            .unwrap();
    play.wait(1.0);
    play
}

fn with_dash(setting: Setting) -> Play {
    let project = Project::committed();
    let mut play = Play::visit(&project, setting, &Storage::of(&collector(&project, &["dash"])), 1);
    play.wait(1.0);
    play
}

#[test]
fn a_plain_swap_gives_control_back_within_six_tenths_of_a_second() {
    for (rows, swap) in [(ROWS, across(0, 2)), (DEEP, across(5, 0))] {
        let frames = (1..20).find_map(|seed| {
            let mut play = on_board(rows, seed);
            let [from, to] = [swap.from, swap.to].map(|cell| cell_centre(&play.snapshot(), cell));
            play.point(Press, from);
            play.point(Move, to);
            let frames = play.film(|now| now.phase == Phase::Deciding && now.turns_used == 1);
            let held: u32 = play.snapshot().bank.values().map(|it| it.0).sum();
            (held == 3).then_some(frames.len() + 1)
        });
        assert!((20..=36).contains(&frames.unwrap()), "{frames:?} frames of 60 a second");
    }
}

#[test]
fn a_swap_begun_while_tiles_fall_is_made_as_they_land() {
    let mut play = on_board(ROWS, 1);
    play.swap(across(0, 2));
    play.swap(across(4, 2));
    assert_eq!((play.snapshot().phase, play.snapshot().turns_used), (Phase::Resolving, 0));
    play.wait(4.0);
    let now = play.snapshot();
    assert!(
        now.turns_used == 2 && now.bank[&matchy_rules::Colour::PurpleFoodBox].0 >= 3,
        "{now:?}"
    );
}

#[test]
fn a_kept_swap_is_dropped_if_one_of_its_tiles_has_fallen() {
    let mut play = on_board(ROWS, 1);
    play.swap(across(4, 2));
    // Its left tile falls a row.
    play.swap(across(2, 2));
    assert_eq!(play.snapshot().phase, Phase::Resolving);
    play.wait(4.0);
    let commands = &play.recording().commands;
    let swaps = commands.iter().filter(|it| **it == matchy_rules::Command::Swap(across(2, 2)));
    assert_eq!(
        (swaps.count(), play.snapshot().turns_used),
        (1, 1),
        "it was asked for once, too soon"
    );
}

#[test]
fn a_lit_card_tapped_while_tiles_fall_plays_when_they_land_and_a_dim_one_does_not() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.wait(1.0);
    play.swap(best_swap(&play.snapshot()));
    play.tap_card();
    assert!(
        play.film(|now| now.phase == Phase::Deciding).iter().all(|it| it.interaction.is_none())
    );
    let before = play.afford_the_pat();
    play.swap(best_swap(&before));
    play.tap_card();
    assert_eq!(play.snapshot().phase, Phase::Resolving);
    assert_eq!(play.until(|now| now.willingness > before.willingness).willingness.0, 10);
}

#[test]
fn a_helper_tapped_while_tiles_fall_aims_when_they_land_but_never_from_under_the_picker() {
    let mut play = with_dash(Setting::PORTRAIT_TOUCH);
    let seat = centre(play.snapshot().seats[0].rect);
    play.tap(seat);
    play.wait(0.5);
    assert!(!play.snapshot().seats[0].aiming && play.snapshot().controls.contains_key("Go"));
    play.keep_the_loadout();
    play.swap(best_swap(&play.snapshot()));
    play.tap(seat);
    assert_eq!((play.snapshot().phase, play.snapshot().seats[0].aiming), (Phase::Resolving, false));
    play.until(|now| now.seats[0].aiming);
}

#[test]
fn a_tap_anywhere_on_an_aiming_helpers_head_calls_the_aim_off() {
    for setting in [Setting::LANDSCAPE_MOUSE, Setting::PORTRAIT_TOUCH] {
        let mut play = with_dash(setting);
        play.keep_the_loadout();
        for share in [0.05, 0.5, 0.95] {
            play.tap(centre(play.snapshot().seats[0].rect));
            play.wait(0.6);
            let head =
                play.drawn("Seats").into_iter().find(|it| it.sprite == "helpers/dash").unwrap();
            assert!(play.snapshot().seats[0].aiming);
            let [left, right] =
                [(0, 3), (1, 2)].map(|(a, b)| (head.corners[a] + head.corners[b]) / 2.0);
            play.tap(left.lerp(&right, share));
            play.wait(0.6);
            let now = play.snapshot();
            assert_eq!((now.seats[0].aiming, now.seats[0].fired), (false, 0), "at {share}");
        }
    }
}

#[test]
fn a_wide_rub_across_the_head_is_a_stroke_from_its_first_leg() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.resize([390.0, 844.0]);
    play.wait(0.5);
    let [x, y, width, height] = play.snapshot().cat_rect;
    for start in [-32.0, 32.0] {
        let head = Point::new(x + width / 2.0, y + height / 4.0);
        play.point(Press, head + Point::x() * start);
        let doings = Vec::from_iter((0..90).map(|frame| {
            let t = frame as f32 / 5.0;
            play.point(Move, head + Point::new(start * t.cos(), 5.0 * (2.0 * t).sin()));
            play.snapshot().cat.doing
        }));
        assert!(
            doings.iter().all(|it| ["Idling", "Stroked"].contains(it)) && doings[89] == "Stroked",
            "{doings:?}"
        );
        play.point(Release, head);
        play.until(|now| now.cat.doing == "Idling");
    }
}
