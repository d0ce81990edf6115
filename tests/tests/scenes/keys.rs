//! The whole game by keyboard and by gamepad, and what a screen reader is told.

use matchy_cat::{
    Direction::{self, Down, Left, Right, Up},
    Intent::{self, Accept, Arrow, Back, Stick},
};
use matchy_rules::{Cell, Need, Phase, Swap, Volume};
use matchy_tests::*;

fn focus(play: &Play) -> String {
    play.full_snapshot().focus.unwrap_or_default()
}

fn cursor(play: &Play) -> Cell {
    let (now, at) = (play.snapshot(), centre(play.full_snapshot().cursor.unwrap()));
    let cells = (0..now.board.len())
        .flat_map(|row| (0..now.board[0].len()).map(move |it| Cell::new(row, it)));
    cells.into_iter().find(|&cell| cell_centre(&now, cell).metric_distance(&at) < 1.0).unwrap()
}

fn way(from: Cell, to: Cell) -> Direction {
    match (to.row.cmp(&from.row), to.column > from.column) {
        (std::cmp::Ordering::Less, _) => Up,
        (std::cmp::Ordering::Greater, _) => Down,
        (_, true) => Right,
        (_, false) => Left,
    }
}

fn walk_to(play: &mut Play, cell: Cell, arrow: fn(Direction) -> Intent) {
    for _ in 0..14 {
        if cursor(play) != cell {
            play.key(arrow(way(cursor(play), cell)));
        }
    }
}

fn swap(play: &mut Play, Swap { from, to }: Swap, arrow: fn(Direction) -> Intent) {
    play.tab_to("Board");
    walk_to(play, from, arrow);
    play.key(Accept);
    play.key(arrow(way(from, to)));
}

fn late_game(deck: &[&str]) -> Play {
    let project = Project::committed();
    Play::visit(&project, Setting::LANDSCAPE_MOUSE, &Storage::of(&collector(&project, deck)), 1)
}

#[test]
fn a_challenge_is_won_and_the_next_begun_by_keys_alone() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    assert_eq!((focus(&play), play.count_drawn("ui/focus")), (String::new(), 0));
    play.key(Arrow(Left));
    assert!(focus(&play) == "Board" && play.count_drawn("ui/focus") > 0);
    let mut cares = 0;
    while play.settle().phase != Phase::Complete {
        let now = play.snapshot();
        if now.station.enabled && cares == 0 {
            play.enter("Cat");
            assert_eq!(focus(&play), "Station:food");
            play.key(Accept);
        } else if now.station.enabled {
            play.enter("Station:food");
        } else if now.generators[0].enabled {
            play.enter("Generator:pat_head");
        } else {
            swap(&mut play, best_swap(&now), Arrow);
        }
        cares += usize::from(now.station.enabled);
        assert_ne!(play.snapshot().phase, Phase::Deciding, "the keys did nothing");
    }
    // An early Enter must not open the settings.
    play.key(Accept);
    play.until(|now| now.again_rect.is_some());
    play.key(Accept);
    assert_eq!(
        (cares, play.snapshot().active_need, focus(&play)),
        (3, Need::Hunger, "Board".into())
    );
}

#[test]
fn back_puts_down_a_tile_and_the_cat_and_a_press_takes_the_focus_away() {
    let mut play = Play::new(Setting::LANDSCAPE_MOUSE);
    let Swap { from, to } = best_swap(&play.snapshot());
    play.tab_to("Board");
    walk_to(&mut play, from, Arrow);
    [Accept, Back, Arrow(way(from, to))].into_iter().for_each(|key| play.key(key));
    assert_eq!((cursor(&play), play.snapshot().last_swap), (to, None));
    play.enter("Cat");
    play.key(Back);
    assert_eq!(focus(&play), "Cat");
    play.tap([5.0, 200.0].into());
    assert_eq!(play.full_snapshot().focus, None);
}

#[test]
fn a_gamepads_directions_alone_reach_everything_and_an_arrow_key_stays_on_the_board() {
    for size in [[360.0, 640.0], [640.0, 360.0]] {
        let mut play = late_game(&["finn", "dash", "aria"]);
        play.resize(size);
        for next in ["Next", "OpenLevels", "Collection", "Close", "Open", "Language", "Close"] {
            let (mut reached, mut done) = (vec![play.action_ids()[0].clone()], 0);
            while let Some(from) = reached.get(done).cloned() {
                for way in [Up, Down, Left, Right] {
                    play.key(Intent::Focus(Some(from.clone())));
                    for _ in 0..if from == "Board" { 7 } else { 1 } {
                        if focus(&play) == from {
                            play.key(Stick(way));
                        }
                    }
                    reached.extend(Some(focus(&play)).filter(|it| !reached.contains(it)));
                }
                done += 1;
            }
            let missed =
                Vec::from_iter(play.action_ids().into_iter().filter(|it| !reached.contains(it)));
            assert_eq!(missed, [""; 0], "before {next} in {size:?}");
            play.enter(next);
            play.wait(0.5);
        }
    }
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    (0..9).for_each(|_| play.key(Arrow(Up)));
    assert_eq!(cursor(&play), Cell::new(0, 3));
}

#[test]
fn back_closes_one_sheet_at_a_time_and_the_focus_returns_to_what_opened_it() {
    let mut play = late_game(&["finn"]);
    assert!(play.outline().has_sheet && play.action_ids().contains(&"Pick:pat_head".into()));
    play.key(Back);
    assert!(!play.outline().has_sheet && !play.outline().is_break);
    let paths = [
        &["OpenLevels", "Collection", "Card:echo"][..],
        &["Open", "StartOver"],
        &["Open", "Language"],
        &["OpenAlbum"],
    ];
    for path in paths {
        path.iter().for_each(|action| play.enter(action));
        for opener in path.iter().rev() {
            assert!(play.outline().has_sheet && play.outline().is_break);
            play.key(Back);
            assert_eq!(focus(&play), *opener);
        }
    }
    assert!(!play.outline().has_sheet && play.snapshot().affection == 30);
}

#[test]
fn the_settings_the_loadout_and_a_helpers_aim_take_keys() {
    let mut play = late_game(&["dash"]);
    play.enter("Pick:offer_box");
    assert!(play.snapshot().generators.iter().any(|it| it.id == "offer_box"));
    play.enter("Next");
    play.key(Intent::OpenSettings);
    [Arrow(Left), Arrow(Left), Arrow(Down), Intent::FocusNext, Accept]
        .into_iter()
        .for_each(|it| play.key(it));
    let settings = play.snapshot().settings;
    assert_eq!((settings.music, settings.reduced_motion), (Volume::from_share(0.5), true));
    // Enter twice does not start over.
    play.enter("StartOver");
    play.key(Accept);
    play.key(Back);
    play.enter("Helper:dash");
    assert_eq!(focus(&play), "Board");
    play.key(Accept);
    assert!(play.settle().seats[0].rest > 0 && play.snapshot().affection == 30);
    assert_eq!(focus(&play), "Helper:dash");
}

#[test]
fn a_screen_reader_has_a_name_for_every_action_and_every_text() {
    let mut play = late_game(&["finn", "dash"]);
    for next in [
        "Next",
        "OpenAlbum",
        "Close",
        "OpenLevels",
        "Collection",
        "Card:finn",
        "Close",
        "Close",
        "Open",
        "StartOver",
        "Decline",
        "Close",
    ] {
        let (outline, now) = (play.outline(), play.full_snapshot());
        assert!(outline.actions.iter().map(|it| &it.id).eq(now.actions.iter().map(|it| &it.id)));
        for action in &outline.actions {
            let is_id = action.label.contains(['_', '{']) || action.label.starts_with("label-");
            assert!(!is_id && (action.label == "Close") == (action.id == "Close"), "{action:?}");
        }
        let spoken = outline.actions.iter().map(|it| &it.label).chain(&outline.texts);
        let spoken = Vec::from_iter(spoken.cloned()).join("\n");
        now.texts.iter().for_each(|it| assert!(spoken.contains(&it.text), "{it:?} in {spoken}"));
        play.act(next);
    }
    play.tab_to("Board");
    let status = play.outline().status.join(" ");
    assert!(
        status.contains("row 4, column 4") && status.contains("Hunger: 90. Willingness: 0 of 35"),
        "{status}"
    );
}
