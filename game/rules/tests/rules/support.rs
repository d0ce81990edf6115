//! A challenge with the starting values of the design, and shorthand for playing it.

use matchy_rules::*;

pub const PAT: &str = "pat_head";
pub const FOOD: &str = "food";

pub fn colours<const N: usize>(amounts: [(Colour, u32); N]) -> Colours {
    amounts.into_iter().map(|(colour, amount)| (colour, ColourAmount(amount))).collect()
}

pub fn pool(clips: &[(&str, u32)]) -> Vec<Reaction> {
    clips.iter().map(|&(clip, weight)| Reaction::new(clip, weight)).collect()
}

pub fn setup() -> Setup {
    Setup {
        board_size: BoardSize::new(7, 7).unwrap(),
        caps: Colour::all().map(|colour| (colour, ColourAmount(20))).collect(),
        max_willingness: Willingness(40),
        need: Need::Hunger,
        full_need: NeedLevel(100),
        generators: vec![Generator {
            id: PAT.into(),
            icon: "pat".into(),
            costs: colours([(Colour::RedFish, 6), (Colour::YellowCupcake, 5)]),
            reward: Willingness(10),
            suits: Default::default(),
            duration: Seconds(2.0),
            reactions: pool(&[("pat", 1)]),
            uses_turn: true,
            cancellable: true,
            assets: Vec::new(),
        }],
        stations: vec![Station {
            id: FOOD.into(),
            need: Need::Hunger,
            cost: Willingness(20),
            reduction: NeedLevel(34),
            duration: Seconds(3.0),
            refusals: pool(&[("refuse", 1)]),
            successes: pool(&[("eat", 1)]),
            uses_turn: true,
            cancellable: false,
        }],
        big_matches: None,
        mischief: None,
        helpers: None,
        tuning: Tuning {
            marker_grace: Seconds(2.0),
            wave_timeout: Seconds(3.0),
            starting_mood: Mood(50),
            mood_per_care: Mood(10),
            best_mood: Mood(100),
        },
    }
}

pub const BIG_MATCHES: BigMatches = BigMatches { bonus: ColourAmount(1), wildcard_multiplier: 3 };
pub const TRICKS: [TrickKind; 6] = {
    use TrickKind::*;
    [Convert, Block, Steal, Shuffle, Sulk, Crave]
};

/// A trick after every two turns, each with a strength of 4.
pub fn mischief(kinds: &[TrickKind]) -> Mischief {
    let trick =
        |&kind| Trick { kind, strength: 4, weight: 1, icon: "icon".into(), clip: "trick".into() };
    Mischief { countdown: 2, duration: Seconds(1.5), tricks: kinds.iter().map(trick).collect() }
}

/// The game's own tables.
pub fn catalogue() -> Catalogue {
    Catalogue {
        generators: table::parse(include_bytes!("../../../../data/tables/generators.ron")).unwrap(),
        mischief: table::parse(include_bytes!("../../../../data/tables/mischief.ron")).unwrap(),
        progression: table::parse(include_bytes!("../../../../data/tables/progression.ron"))
            .unwrap(),
        helpers: table::parse(include_bytes!("../../../../data/tables/helpers.ron")).unwrap(),
        levels: table::parse(include_bytes!("../../../../data/tables/levels.ron")).unwrap(),
    }
}

/// Round numbers, and a par that is never reached.
pub const SCORING: Scoring = Scoring {
    tile: Points(10),
    cascade: Points(20),
    care: Points(200),
    link: Percent(10),
    par: 999,
    spare_turn: Points(0),
};

/// Helpers from their kinds as a designer writes them. Their ids are "0", "1" and so on.
pub fn helper_table(kinds: &[&str]) -> HelperTable {
    let helper = |(id, kind): (usize, &&str)| Helper {
        id: id.to_string(),
        portrait: "portrait".into(),
        kind: table::parse(kind.as_bytes()).unwrap(),
    };
    HelperTable { scoring: SCORING, helpers: kinds.iter().enumerate().map(helper).collect() }
}

/// A challenge with every helper of its setup in the deck.
pub fn start_helped(setup: Setup, mut opening: StartingPoint) -> Challenge {
    let table = setup.helpers.as_ref().unwrap();
    opening.tally.seat(&Vec::from_iter(table.helpers.iter().map(|it| it.id.clone())), table);
    Challenge::new(setup, opening).unwrap()
}

pub fn start(setup: Setup, seed: u64) -> Challenge {
    Challenge::new(setup, StartingPoint { seed, ..StartingPoint::default() }).unwrap()
}

pub fn board(rows: &str) -> Board {
    Board::parse(rows.split_whitespace()).unwrap()
}

pub fn start_on(rows: &str) -> Challenge {
    let board = board(rows);
    let setup = Setup { board_size: board.size(), ..setup() };
    Challenge::new(setup, StartingPoint { board: Some(board), ..StartingPoint::default() }).unwrap()
}

pub fn swap(from: (usize, usize), to: (usize, usize)) -> Command {
    Command::Swap(Swap { from: Cell::new(from.0, from.1), to: Cell::new(to.0, to.1) })
}

pub fn pat() -> Command {
    Command::UseGenerator(PAT.into())
}

pub fn feed() -> Command {
    Command::Care(FOOD.into())
}

pub fn run(game: &mut Challenge, commands: &[Command]) -> Vec<Event> {
    commands.iter().flat_map(|command| game.apply(command).unwrap()).collect()
}

/// Makes a decision and carries it through to the end of its turn.
pub fn decide(game: &mut Challenge, decision: Command) -> Vec<Event> {
    if matches!(decision, Command::Swap(_)) {
        run(game, &[decision, Command::Settle])
    } else {
        run(
            game,
            &[decision, Command::Start, Command::Perform, Command::ReachMarker, Command::Finish],
        )
    }
}

/// Follows the hints until the next one is `decision`.
pub fn play_up_to(game: &mut Challenge, decision: &Command) {
    loop {
        let next = Command::from(game.hint().unwrap());
        if next == *decision {
            return;
        }
        decide(game, next);
    }
}

pub fn ready_for(decision: &Command) -> Challenge {
    let mut game = start(setup(), 1);
    play_up_to(&mut game, decision);
    game
}

#[track_caller]
pub fn assert_refused(game: &mut Challenge, command: Command, refusal: Refusal) {
    let before = game.clone();
    assert_eq!(game.apply(&command), Err(refusal));
    assert_eq!(*game, before);
}

pub fn toy_rules() -> BoardRules {
    let mut rules = BoardRules::default();
    rules.toys = vec![ToyKind::Laser, ToyKind::Catnip, ToyKind::Feather];
    rules
}

/// A board with things on it, and with no red tile of its own.
/// With `is_full`, so are the meters.
pub fn parts_with_things(things: &str, is_full: bool) -> (Setup, BoardRules, StartingPoint) {
    let plain = board("GOPBYGO PBYGOPB YGOPBYG OPBYGOP BYGOPBY GOPBOGO PBYOYOB");
    let board = Some(plain.with_things(things.split_whitespace()).unwrap());
    let mut opening = StartingPoint { board, ..StartingPoint::default() };
    opening.bank.extend(setup().caps.into_iter().filter(|_| is_full));
    (Setup { big_matches: Some(BIG_MATCHES), ..setup() }, toy_rules(), opening)
}

pub fn start_on_board(
    things: &str,
    change: impl FnOnce(&mut BoardRules),
    is_full: bool,
) -> Challenge {
    let (setup, mut rules, opening) = parts_with_things(things, is_full);
    change(&mut rules);
    Challenge::with_rules(setup, rules, opening).unwrap()
}

pub fn start_with_things(things: &str, change: impl FnOnce(&mut BoardRules)) -> Challenge {
    start_on_board(things, change, false)
}

pub fn with_toys(things: &str) -> Challenge {
    start_with_things(things, |_| {})
}

/// Makes a swap or a tap, settles it, and returns its cascade.
#[track_caller]
pub fn play(game: &mut Challenge, from: (usize, usize), to: (usize, usize)) -> FullCascade {
    game.apply(&swap(from, to)).unwrap();
    let cascade = game.resolving().unwrap().clone();
    game.apply(&Command::Settle).unwrap();
    cascade
}
