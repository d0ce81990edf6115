//! Toys: what leaves them, what each hits, their pairs and chains, and the jar.

use crate::support::*;
use matchy_rules::*;

fn cells(board: &Board, is_hit: impl Fn(usize, usize) -> bool) -> Vec<Cell> {
    board.size().cells().filter(|cell| is_hit(cell.row, cell.column)).collect()
}

#[test]
fn each_shape_of_match_leaves_its_toy_where_the_tile_was_moved_and_earns_the_turn() {
    let wild = Piece::Tile(Tile::Wild);
    for (things, left) in [
        ("3.1.R 3.2.R 3.4.R", Piece::Toy(Toy::RowLaser)),
        ("3.1.R 3.2.R 3.4.R 3.5.R", wild),
        ("3.1.R 3.2.R 4.3.R 5.3.R", Piece::Toy(Toy::Catnip)),
        ("3.2.R 4.2.R 4.3.R", Piece::Toy(Toy::Feather)),
    ] {
        let mut game = with_toys(&format!("2.3.R {things}"));
        let cascade = play(&mut game, (2, 3), (3, 3));
        assert_eq!(cascade.waves[0].left, [(Cell::new(3, 3), left)], "{things}");
        let score = &cascade.waves[0].scores[0];
        assert_eq!(
            (score.amount.0 as usize, game.turns_used()),
            (score.of.cells.len(), 0),
            "no bonus, no turn"
        );
    }
    let upright = play(&mut with_toys("3.2.R 1.3.R 2.3.R 4.3.R"), (3, 2), (3, 3));
    assert_eq!(upright.waves[0].left[0].1, Piece::Toy(Toy::ColumnLaser));
}

#[test]
fn a_toy_that_has_not_been_met_is_not_left_and_a_square_is_no_match_before_the_feather() {
    let lasers_only = |things| start_with_things(things, |rules| rules.toys = vec![ToyKind::Laser]);
    let cascade = play(&mut lasers_only("2.3.R 3.1.R 3.2.R 4.3.R 5.3.R"), (2, 3), (3, 3));
    assert_eq!(cascade.waves[0].left[0].1, Piece::Toy(Toy::RowLaser));
    assert_refused(
        &mut lasers_only("2.3.R 3.2.R 4.2.R 4.3.R"),
        swap((2, 3), (3, 3)),
        Refusal::NoLine,
    );
}

#[test]
fn a_toy_goes_off_where_it_is_tapped_or_swapped_to_and_pays_each_tile_once() {
    type Reach = fn(usize, usize) -> bool;
    let cases: [(_, _, Reach); 4] = [
        ("3.3.h", (3, 3), |row, _| row == 3),
        ("3.3.h", (4, 3), |row, _| row == 4),
        ("3.3.v", (3, 2), |_, column| column == 2),
        ("3.3.c", (3, 3), |row, column| (2..=4).contains(&row) && (2..=4).contains(&column)),
    ];
    for (toy, to, is_hit) in cases {
        let mut game = with_toys(toy);
        let wave = play(&mut game, (3, 3), to).waves.remove(0);
        assert_eq!(wave.cleared, cells(&wave.board, is_hit), "{toy}");
        let paid: u32 = wave.scores.iter().map(|score| score.amount.0).sum();
        assert_eq!((paid as usize, wave.matches), (wave.cleared.len() - 1, 0));
    }
    assert_refused(&mut with_toys(""), swap((3, 3), (3, 3)), Refusal::NotNeighbours);
}

#[test]
fn a_feather_flies_to_the_most_useful_cell() {
    for (things, target) in [("6.6.2", (6, 6)), ("5.0.y", (5, 0)), ("0.5.@", (0, 5))] {
        let blast = play(&mut with_toys(&format!("2.2.f {things}")), (2, 2), (2, 2)).waves[0]
            .blasts[0]
            .clone();
        assert!(blast.cells.contains(&Cell::new(target.0, target.1)), "{things}: {blast:?}");
        assert_eq!(blast.from, Cell::new(2, 2));
    }
}

#[test]
fn one_toy_sets_off_another_and_spares_a_wildcard() {
    let wave = play(&mut with_toys("3.0.h 3.5.v 0.5.c 3.2.*"), (3, 0), (3, 0)).waves.remove(0);
    let chain = Vec::from_iter(wave.blasts.iter().map(|blast| (blast.toy, blast.link)));
    assert_eq!(chain, [(Toy::RowLaser, 0), (Toy::ColumnLaser, 1), (Toy::Catnip, 2)]);
    assert!(wave.cleared.contains(&Cell::new(1, 6)) && !wave.cleared.contains(&Cell::new(3, 2)));
}

#[test]
fn what_spills_fills_the_jar_which_drops_a_toy_and_outlasts_a_save() {
    let mut game = start_on_board("3.3.h", |rules| rules.payouts.jar = ColourAmount(500), true);
    let mut spilt = play(&mut game, (3, 3), (3, 3)).gains().values().map(|it| it.0).sum::<u32>();
    assert_eq!(game.jar(), Some((spilt, 500)));
    let mut save = Save::new(Mood(50));
    save.record(&game);
    assert_eq!(Save::parse(save.to_text().unwrap().as_bytes()).unwrap(), save);

    let mut game = start_on_board("3.3.h", |rules| rules.payouts.jar = ColourAmount(5), true);
    let cascade = play(&mut game, (3, 3), (3, 3));
    let (cell, toy) = cascade.jar_toy.unwrap();
    spilt = cascade.gains().values().map(|it| it.0).sum::<u32>().min(5);
    assert_eq!(
        (game.board().piece(cell), game.jar()),
        (Some(Piece::Toy(toy)), Some((spilt - 5, 5)))
    );
    assert_eq!(start(setup(), 1).jar(), None, "the jar comes with the toys");
}

#[test]
fn each_knack_does_what_its_card_says_and_its_helper_takes_a_bow() {
    let blasted = |cascade: &FullCascade| cascade.waves[0].cleared.len() as u32;
    let paid = |cascade: &FullCascade| cascade.waves[0].scores[0].amount.0;
    let undone = |cascade: &FullCascade| cascade.waves[0].undone.len() as u32;
    let layers_left = |cascade: &FullCascade| cascade.waves[0].left.len() as u32;
    let rung = |cascade: &FullCascade| cascade.waves[1].scores.last().unwrap().amount.0;
    let (tap, line) = (((3, 3), (3, 3)), ((2, 3), (3, 3)));
    type Measure = fn(&FullCascade) -> u32;
    let cases: [(_, _, _, Measure, _); 7] = [
        (Knack::CrossedLasers, "3.3.h", tap, blasted, [7, 13]),
        (Knack::WideCatnip, "3.3.c", tap, blasted, [9, 13]),
        (Knack::TwinFeathers, "3.3.f", tap, |it| it.waves[0].blasts.len() as u32, [1, 2]),
        (Knack::RichMilk, "2.3.R 3.1.Rm 3.2.R", line, paid, [6, 9]),
        (Knack::SharpClaws, "2.3.R 3.1.R 3.2.R 4.2.2", line, layers_left, [1, 0]),
        (Knack::TidyYarn, "2.3.R 3.1.R 3.2.R 4.2.y", line, undone, [0, 1]),
        (Knack::LoudBells, "3.3.v 0.3.b", tap, rung, [8, 16]),
    ];
    for (knack, things, (from, to), measure, wanted) in cases {
        let outcomes = [false, true].map(|is_seated| {
            let mut game = with_knack(things, is_seated.then_some(knack), false);
            game.apply(&swap(from, to)).unwrap();
            let amount = measure(game.resolving().unwrap());
            let bows =
                game.apply(&Command::Settle).unwrap().contains(&Event::HelperFired("0".into()));
            assert_eq!(bows, is_seated, "{knack:?}");
            amount
        });
        assert_eq!(outcomes, wanted, "{knack:?}");
    }
    let [usual, quick] = [None, Some(Knack::QuickJar)].map(|knack| {
        let mut game = with_knack("3.3.h", knack, true);
        play(&mut game, (3, 3), (3, 3));
        game.jar().unwrap().0
    });
    assert!(usual > 0 && quick == 2 * usual, "{usual} and {quick}");
}

fn with_knack(things: &str, knack: Option<Knack>, is_full: bool) -> Challenge {
    let (mut setup, mut rules, mut opening) = parts_with_things(things, is_full);
    rules.knacks.extend(knack.map(|knack| ("0".into(), knack)));
    rules.payouts.jar = ColourAmount(500);
    opening
        .tally
        .seat(&["0".into()], setup.helpers.insert(helper_table(&["Passive(gives: (points: 1))"])));
    Challenge::with_rules(setup, rules, opening).unwrap()
}
