//! Other ways to use the pointer, and ways to misuse it.

use fyrox::core::algebra::Vector2;
use matchy_cat::{Launch, PointerAction::*, PointerId};
use matchy_rules::{Cell, Need, Phase, Swap};
use matchy_tests::*;

/// Its only line is made by swapping the third and fourth tiles of the top row.
const BOARD: &str = "RRGRBYG,PBYGOPB,GOPBYGO,BYGOPBY,OPBYGOP,YGOPBYG,PBYGOPB";

fn on_the_board() -> (Play, impl Fn(usize, usize) -> Vector2<f32>) {
    let launch = Launch::from_address("1", Some(BOARD), true).unwrap();
    let mut play =
        Play::open(&Project::committed(), Setting::PORTRAIT_TOUCH, launch, Storage::default())
            .unwrap();
    play.wait(1.0);
    let snapshot = play.snapshot();
    assert_eq!(snapshot.board.join(","), BOARD);
    (play, move |row, column| cell_centre(&snapshot, Cell::new(row, column)))
}

#[test]
fn two_taps_swap_neighbours_and_a_distant_tap_moves_the_selection() {
    let (mut play, cell) = on_the_board();
    for at in [cell(5, 5), cell(0, 3)] {
        play.tap(at);
        play.step();
        assert!(play.drawn("Board/Selection")[0].centre().metric_distance(&at) < 0.01);
    }
    play.tap(cell(0, 2));
    assert_eq!(play.snapshot().phase, Phase::Resolving);
}

#[test]
fn a_swap_that_makes_no_line_slides_back_and_costs_nothing() {
    let (mut play, cell) = on_the_board();
    play.swap(Swap { from: Cell::new(4, 4), to: Cell::new(4, 5) });
    play.wait(0.05);
    assert_ne!(pictured_board(&play).join(","), BOARD, "the tiles set off");
    play.drag(cell(0, 0), cell(0, 0) - Vector2::new(40.0, 0.0));
    play.wait(0.5);
    assert_eq!((pictured_board(&play).join(",").as_str(), play.snapshot().turns_used), (BOARD, 0));
}

#[test]
fn a_tile_stays_under_the_finger_and_its_neighbour_gives_way() {
    let (mut play, cell) = on_the_board();
    let pull = Vector2::new(12.0, 0.0);
    play.pull(cell(4, 4), cell(4, 4) + pull);
    play.wait(0.2);
    let tiles: Vec<_> = play.drawn("Board/Cells").iter().map(Drawn::centre).collect();
    for place in [cell(4, 4) + pull, cell(4, 5) - pull * 0.6] {
        assert!(tiles.iter().any(|tile| tile.metric_distance(&place) < 0.5), "{place}");
    }
}

#[test]
fn a_plain_three_hands_control_back_within_eight_tenths_of_a_second() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.wait(1.0);
    let mut shapes = std::collections::BTreeSet::new();
    for _ in 0..30 {
        play.swap(best_swap(&play.snapshot()));
        let frames = play.film(|now| now.phase == Phase::Deciding);
        if let [wave] = &frames[0].last_swap.as_ref().unwrap().waves[..]
            && let [[first_row, _], _, [last_row, _]] = wave.cleared[..]
            // A reshuffle moves tiles that the match did not.
            && last_row < 6 && wave.board[6] == frames[0].board[6]
        {
            // The swap began up to four frames before the drag ended.
            assert!(frames.len() + 4 <= 48, "{} frames", frames.len());
            shapes.insert(first_row == last_row);
        }
    }
    assert_eq!(shapes.len(), 2, "both a row and a column were timed");
}

#[test]
fn a_long_slanting_flick_swaps_with_the_next_tile_only() {
    let (mut play, cell) = on_the_board();
    play.point(Press, cell(0, 3));
    play.point(Release, cell(2, 0));
    assert_eq!(play.settle().last_swap.unwrap().waves[0].cleared, [[0, 0], [0, 1], [0, 2]]);
}

#[test]
fn the_tiles_on_screen_are_the_rules_board_after_every_cascade_and_reshuffle() {
    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| {
        let board = script_mut::<matchy_cat::scripts::Board>(graph, "Board");
        (*board.rows, *board.columns) = (4, 5);
    });
    let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
    let mut reshuffles = 0;
    for _ in 0..25 {
        play.swap(best_swap(&play.snapshot()));
        let frames = play.film(|now| now.phase == Phase::Deciding);
        let waves = frames[0].last_swap.as_ref().unwrap().waves.len();
        reshuffles += usize::from(waves == 1 && frames.len() > 65);
        play.wait(0.3);
        assert_eq!(pictured_board(&play), play.snapshot().board);
    }
    assert!(reshuffles > 0);
}

#[test]
fn what_is_over_a_cap_visibly_spills() {
    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| {
        *script_mut::<matchy_cat::scripts::Meter>(graph, "GreenTunaMeter").capacity = 1
    });
    let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
    play.play_until(|now| now.bank[&matchy_rules::Colour::GreenTuna].0 == 1);
    assert!(
        play.drawn("Effects").iter().filter(|part| part.sprite == "tiles/green_tuna").count() >= 2
    );
}

#[test]
fn tapping_the_cat_and_then_the_station_visibly_carries_it_there() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    let ready = play.afford_the_food();
    let (cat, station) = (centre(ready.cat_rect), centre(ready.station.drop_rect));
    for taps in [&[station][..], &[cat, cat, station], &[cat, centre(ready.board_rect), station]] {
        taps.iter().for_each(|&at| play.tap(at));
        assert_eq!(play.snapshot().phase, Phase::Deciding, "the station alone only pulses");
    }
    play.tap(cat);
    play.tap(station);
    let path: Vec<_> = play
        .film(|now| now.reaction.is_some())
        .iter()
        .map(|frame| centre(frame.cat_rect))
        .collect();
    assert!(path.len() > 30 && path.iter().any(|at| at.y < cat.y - 25.0));
    assert_eq!(play.settle().needs[&Need::Hunger].0, 66);
}

#[test]
fn a_second_finger_is_ignored_and_a_cancelled_or_rotated_carry_goes_home() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.afford_the_food();
    let endings: [fn(&mut Play); 2] =
        [|play| play.point(Cancel, Vector2::zeros()), |play| play.resize([640.0, 360.0])];
    for ending in endings {
        let now = play.snapshot();
        let station = centre(now.station.drop_rect);
        play.pull(centre(now.cat_rect), station);
        for action in [Press, Release] {
            play.game().point(PointerId::Finger(99), action, station);
        }
        ending(&mut play);
        play.point(Release, station);
        play.until(|now| now.cat.doing == "Idling");
        assert_eq!((play.snapshot().phase, play.snapshot().willingness.0), (Phase::Deciding, 10));
        assert!(play.position("Cat").metric_distance(&play.position("IdleAnchor")) < 0.01);
    }
}
