//! Holes, parcels, yarn, milk, bells and foiled tricks, and the text of a board that has them.

use crate::support::*;
use matchy_rules::*;

/// Swapping (2, 3) down makes three reds in row 3.
const LINE: &str = "2.3.R 3.1.R 3.2.R";

fn first_wave(things: &str) -> FullWave {
    play(&mut with_toys(&format!("{LINE} {things}")), (2, 3), (3, 3)).waves.remove(0)
}

fn layout(rows: &str) -> Layout {
    Layout::parse(rows.split(',')).unwrap()
}

#[test]
fn no_line_crosses_a_hole_and_tiles_fall_past_one() {
    assert_eq!(board("RR.R GOPB OPBG PBGO").matches(), []);
    let mut game = start_on("GOPBY .R... RORPB OGBYP BYGOR");
    let cascade = play(&mut game, (1, 1), (2, 1));
    let descent = cascade.waves[0].descents.iter().find(|it| it.to == Cell::new(2, 0)).unwrap();
    assert_eq!(
        (descent.from, descent.piece),
        (Origin::Cell(Cell::new(0, 0)), Piece::Tile(Tile::Colour(Colour::GreenTuna)))
    );
    assert_eq!(game.board().to_rows()[1].matches('.').count(), 4);
    assert_refused(&mut game, swap((0, 0), (1, 0)), Refusal::Blocked);
}

#[test]
fn a_parcel_stays_put_loses_a_layer_to_each_match_beside_it_and_spills_its_colour() {
    let wave = first_wave("2.1.3B 4.2.1 5.5.2");
    let parcel = |layers, holds| Some(Piece::Parcel { layers, holds });
    assert_eq!(wave.after.piece(Cell::new(2, 1)), parcel(2, Some(Colour::BlueMilk)));
    assert_eq!(wave.after.piece(Cell::new(5, 5)), parcel(2, None));
    assert!(wave.after.get(Cell::new(4, 2)).is_some(), "the last layer leaves room for a tile");
    assert_eq!((wave.scores[1].of.colour, wave.scores[1].amount.0), (Colour::BlueMilk, 3));
    let under = wave.descents.iter().find(|it| it.to == Cell::new(3, 1)).unwrap();
    assert!(
        matches!(under.from, Origin::Cell(from) if from.column != 1),
        "it slides round: {under:?}"
    );
    assert_refused(&mut with_toys("3.3.1 3.4.h"), swap((3, 4), (3, 3)), Refusal::Blocked);
}

#[test]
fn yarn_lets_its_tile_match_but_not_move_and_spreads_on_the_cats_turn() {
    assert_refused(&mut with_toys("2.3.Ry 3.1.R 3.2.R"), swap((2, 3), (3, 3)), Refusal::Blocked);
    let wave = first_wave("3.1.Ry");
    assert_eq!(
        (&wave.undone[..], wave.after.things().len()),
        (&[(Cell::new(3, 1), Clutter::Yarn)][..], 0)
    );

    let mut game = scheming("6.0.y 0.6.t", TrickKind::Crave, 1, 0);
    decide(&mut game, pat());
    game.apply(&Command::Finish).unwrap();
    let yarn = game.board().cells_where(|it| it.has_yarn);
    assert!(yarn.len() == 2 && yarn[0].is_beside(yarn[1]), "{yarn:?}");
    assert!(
        game.board().piece(Cell::new(0, 6)).unwrap().is_parcel(),
        "the tantrum closes its cell"
    );
}

#[test]
fn a_match_on_milk_mops_it_up_and_pays_double() {
    let wave = first_wave("3.2.Rm 6.6.m");
    assert_eq!((wave.scores[0].multiplier, wave.scores[0].amount.0), (2, 6));
    assert_eq!(wave.after.things(), ["6.6.m"]);
}

#[test]
fn a_bell_rings_at_the_bottom_for_the_colour_that_is_most_needed() {
    let cascade = play(&mut with_toys("3.3.v 0.3.b"), (3, 3), (3, 3));
    assert!(!cascade.waves[0].cleared.contains(&Cell::new(0, 3)), "no toy takes a bell");
    let (wave, score) = (&cascade.waves[1], cascade.waves[1].scores.last().unwrap());
    assert_eq!(wave.undone, [(Cell::new(6, 3), Clutter::Bell)]);
    assert_eq!((score.of.colour, score.amount.0), (Colour::RedFish, 8));
}

fn scheming(things: &str, kind: TrickKind, countdown: u32, foil: u32) -> Challenge {
    let (mut setup, mut rules, mut opening) = parts_with_things(things, true);
    setup.mischief = Some(Mischief { countdown: 6, ..mischief(&[kind]) });
    opening.scheme = Some(MischiefState { countdown, next: kind, sulk: None, craving: None });
    rules.payouts.foil = ColourAmount(foil);
    Challenge::with_rules(setup, rules, opening).unwrap()
}

#[test]
fn a_trick_is_marked_two_turns_ahead_and_lands_on_its_marks() {
    let mut game = scheming("", TrickKind::Block, 3, 4);
    assert_eq!(game.board().marked_cells(), []);
    decide(&mut game, pat());
    let marks = game.board().marked_cells();
    assert_eq!((marks.len(), game.scheme().unwrap().countdown), (4, 2));
    decide(&mut game, pat());
    decide(&mut game, pat());
    game.apply(&Command::Finish).unwrap();
    let hairballs = game.board().tiles().filter(|it| it.1 == Tile::Blocker).map(|it| it.0);
    assert_eq!((Vec::from_iter(hairballs), game.board().marked_cells()), (marks, vec![]));
    for (kind, foil) in [(TrickKind::Crave, 4), (TrickKind::Block, 0)] {
        assert_eq!(scheming("", kind, 2, foil).board().marked_cells(), []);
    }
}

#[test]
fn a_match_on_a_mark_foils_the_trick_and_pays_a_reward() {
    let mut game = scheming("2.3.R 3.1.Rx 3.2.R 6.6.x", TrickKind::Block, 1, 4);
    let cascade = play(&mut game, (2, 3), (3, 3));
    assert!(cascade.foils_trick() && cascade.waves[0].scores[1].amount.0 == 4);
    assert!(game.phase() == Phase::Deciding && game.scheme().unwrap().countdown >= 5);
    assert_eq!(game.board().marked_cells(), []);
}

#[test]
fn a_withheld_colour_is_not_dealt_until_its_last_parcel_is_open() {
    let mut rules = BoardRules::default();
    let mut plan = Layout::plain(setup().board_size);
    plan.paint(Cell::new(6, 3), "3R".parse().unwrap());
    (rules.layout, rules.withheld) = (Some(plan), Some(Colour::RedFish));
    let mut game = Challenge::with_rules(setup(), rules, StartingPoint::default()).unwrap();
    let has_red = |game: &Challenge| game.board().to_rows().concat().contains('R');
    while game.phase() != Phase::Complete {
        assert!(!has_red(&game) || game.board().things().is_empty());
        let next = game.hint().unwrap().into();
        decide(&mut game, next);
    }
    assert_eq!(game.board().things(), [""; 0], "three spills cannot pay for six pats");
}

#[test]
fn things_are_written_as_they_are_read_and_a_bad_one_is_named() {
    let things = ["0.0.hm", "1.2.3R", "2.2.myx", "3.0.b", "3.3.t"];
    let plain = || board("GOPB OPBG PB.O BGOP");
    assert!(plain().with_things(things).unwrap_err().to_string().contains("no such cell"));
    let read = board("GOPB OPBG PBGO BGOP").with_things(things).unwrap();
    assert_eq!(
        (read.things(), read.to_rows().join(" ")),
        (things.map(String::from).into(), "@OPB OP@G PBGO @GOP".into())
    );
    for (thing, cause) in [
        ("0.0", "ROW.COLUMN.WORD"),
        ("9.0.m", "no such cell"),
        ("0.0.q", "'q' stands for nothing"),
        ("0.0.4", "1 to 3 layers"),
        ("0.0.hb", "two pieces"),
        ("0.0.cy", "only a coloured tile"),
        ("0.0..", "a hole can hold nothing"),
    ] {
        let error = plain().with_things([thing]).unwrap_err().to_string();
        assert!(error.contains(cause), "{thing}: {error}");
    }
}

#[test]
fn a_layout_that_cannot_fill_or_has_no_move_is_found() {
    for (rows, cause) in [
        ("_ _ _ _,1 1 1 1,_ _ _ _,_ _ _ _", "at row 3, column 1, no tile can fall in"),
        ("_ . _ .,. _ . _,_ . _ .,. _ . _", "no swap can make a line"),
        ("y y y y,y y y y,y y y y,y y y _", "no swap can make a line"),
        ("R R R _,_ _ _ _,_ _ _ _,_ _ _ _", "at row 1, column 1, the tiles already match"),
        ("_ _ _ _,_ _ _ _,_ _ b _,_ _ . _", "a bell is already at the bottom"),
    ] {
        let error = layout(rows).fault().unwrap().1.to_string();
        assert!(error.contains(cause), "{rows}: {error}");
    }
    assert_eq!(layout("_ _ _ _,1 _ 1 1,_ _ _ 1,_ _ _ _").fault(), None);
    let ragged = Layout::parse(["_ _ _ _", "_ _ _", "_ _ _ _", "_ _ _ _"]).unwrap_err();
    assert_eq!(ragged.to_string(), "row 2 has 3 cells, but the first has 4");
    let opening =
        StartingPoint { board: Some(board("R.R. .R.R R.R. .R.R")), ..StartingPoint::default() };
    let refused =
        Challenge::new(Setup { board_size: BoardSize::new(4, 4).unwrap(), ..setup() }, opening);
    assert!(refused.unwrap_err().cause.contains("no room for a swap"));
}

#[test]
fn paint_adds_to_a_cell_and_takes_the_place_of_what_cannot_share_it() {
    let mut plan = layout("_ _ _ _,_ _ _ _,_ _ _ _,_ _ _ _");
    let mut cell_after = |word: &str| {
        plan.paint(Cell::new(0, 0), word.parse().unwrap());
        plan.contents(Cell::new(0, 0)).to_string()
    };
    let painted = ["m", "y", "2", "R", ".", "b", "_"].map(&mut cell_after);
    assert_eq!(painted, ["m", "my", "2", "2R", ".", "b", "_"]);
}
