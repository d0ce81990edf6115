//! Each of the game's own helpers does what its card says, whichever generators are in play.

use crate::support::*;
use matchy_rules::{Colour::*, *};

/// The game's own helpers and tricks, with these generators.
fn with_loadout(ids: &[&str]) -> Setup {
    let Catalogue { mut generators, helpers, mischief, .. } = catalogue();
    generators.retain(|it| ids.contains(&&*it.id));
    let mischief = Some(Mischief { countdown: 12, ..mischief });
    Setup { generators, helpers: Some(helpers), mischief, ..setup() }
}

/// Every set of one to three generators.
fn loadouts() -> Vec<Setup> {
    let all = catalogue().generators;
    let sets = (1_u32..1 << all.len()).filter(|set| set.count_ones() <= 3);
    let ids = |set: u32| {
        all.iter().enumerate().filter(move |it| set >> it.0 & 1 == 1).map(|it| &*it.1.id)
    };
    sets.map(|set| with_loadout(&Vec::from_iter(ids(set)))).collect()
}

fn seated(setup: &Setup, deck: &[&str], mut opening: StartingPoint) -> Challenge {
    opening
        .tally
        .seat(&Vec::from_iter(deck.iter().map(|&it| it.into())), setup.helpers.as_ref().unwrap());
    Challenge::new(setup.clone(), opening).unwrap()
}

fn choose(game: &mut Challenge, deck: &[&str]) {
    run(game, &[Command::ChooseDeck(deck.iter().map(|&it| it.into()).collect())]);
}

/// The game as it stands, on a board whose next swap makes one match of this colour and no other.
fn about_to_match(game: &Challenge, colour: Colour) -> (Challenge, Command) {
    let plain = |seed| {
        let game = Challenge::new(
            game.setup().clone(),
            StartingPoint { seed, board: None, ..game.bookmark() },
        )
        .unwrap();
        let is_plain = |command: &Command| {
            matches!(&run(&mut game.clone(), std::slice::from_ref(command))[0], Event::Swapped(it)
                if matches!(&it.waves[..], [wave] if matches!(&wave.scores[..], [only] if only.of.colour == colour)))
        };
        let command = game.board().moves().map(Command::Swap).find(is_plain)?;
        Some((game, command))
    };
    (0..100).find_map(plain).unwrap()
}

/// Whether a helper fires on each of these matches.
fn firings(game: &mut Challenge, colours: &[Colour]) -> Vec<bool> {
    let fires = |&colour: &Colour| {
        let command;
        (*game, command) = about_to_match(game, colour);
        decide(game, command).iter().any(|it| matches!(it, Event::HelperFired(_)))
    };
    colours.iter().map(fires).collect()
}

#[test]
fn each_combo_fires_on_just_what_its_card_names_under_every_loadout() {
    let mut cards = vec![
        ("finn", vec![RedFish]),
        ("biscuit", vec![BlueMilk, YellowCupcake]),
        ("magpie", vec![GreenTuna, OrangeBowl, PurpleFoodBox]),
        ("magpie", vec![PurpleFoodBox, GreenTuna, GreenTuna, OrangeBowl]),
        ("tango", vec![PurpleFoodBox; 3]),
        ("echo", vec![OrangeBowl, GreenTuna, GreenTuna]),
    ];
    cards.extend(Colour::all().map(|colour| ("echo", vec![colour; 2])));
    let helpers = catalogue().helpers.helpers;
    let mut combos =
        helpers.iter().filter(|it| it.trigger().is_some_and(|it| it.combo().is_some()));
    assert!(combos.all(|helper| cards.iter().any(|it| it.0 == helper.id)));
    assert_eq!(loadouts().len(), 25);
    for (setup, (id, colours)) in
        loadouts().iter().flat_map(|setup| cards.iter().map(move |it| (setup, it)))
    {
        let mut game = seated(setup, &[id], StartingPoint::default());
        let on_the_last = Vec::from_iter((1..=colours.len()).map(|it| it == colours.len()));
        assert_eq!(firings(&mut game, colours), on_the_last, "{id} with {:?}", setup.generators);
        assert_eq!(game.tally().unwrap().chain as usize, colours.len(), "{id}");
    }
}

#[test]
fn a_match_that_no_card_and_no_helper_wants_still_starts_a_combo_again() {
    let mut game = seated(&with_loadout(&[PAT]), &["tango"], StartingPoint::default());
    let colours = [
        PurpleFoodBox,
        PurpleFoodBox,
        GreenTuna,
        PurpleFoodBox,
        RedFish,
        PurpleFoodBox,
        PurpleFoodBox,
    ];
    assert_eq!(firings(&mut game, &colours).iter().position(|&it| it), Some(6));
}

#[test]
fn calm_turns_add_up_however_long_the_countdown_and_survive_a_reload() {
    let mut game = seated(&with_loadout(&[PAT]), &["mochi", "aria"], StartingPoint::default());
    run(&mut game, &[Command::UseHelper("aria".into(), None)]);
    let resumed = Challenge::new(game.setup().clone(), game.bookmark()).unwrap();
    assert_eq!([game, resumed].map(|it| it.scheme().unwrap().countdown), [12 + 3 + 3; 2]);
}

#[test]
fn a_passive_helper_seated_before_the_first_move_counts_but_cannot_be_milked() {
    let mut game = seated(&with_loadout(&[PAT]), &[], StartingPoint::default());
    let countdown_with =
        |game: &mut Challenge, deck| (choose(game, deck), game.scheme().unwrap().countdown).1;
    assert_eq!(
        [&["mochi"][..], &["mochi", "finn"], &[], &["mochi"]]
            .map(|it| countdown_with(&mut game, it)),
        [15, 15, 12, 15]
    );
    firings(&mut game, &[RedFish]);
    assert_eq!([&[][..], &["mochi"]].map(|it| countdown_with(&mut game, it)), [14, 14]);
}

#[test]
fn an_active_helper_that_is_taken_out_and_put_back_is_as_rested_as_it_was() {
    let mut game = seated(&with_loadout(&[PAT]), &["dash", "aria"], StartingPoint::default());
    run(&mut game, &[Command::UseHelper("aria".into(), None)]);
    firings(&mut game, &[RedFish; 2]);
    choose(&mut game, &[]);
    choose(&mut game, &["dash", "aria", "chomp"]);
    assert_eq!(Vec::from_iter(game.deck().map(|it| it.1.rest)), [0, 8 - 2, 12]);
}

#[test]
fn past_par_a_combo_dozes_instead_of_performing_for_nothing() {
    for (turns, fires) in [(89, true), (90, false)] {
        let tally = Tally { turns, ..Tally::default() };
        let mut game = seated(
            &with_loadout(&[PAT]),
            &["finn"],
            StartingPoint { tally, ..StartingPoint::default() },
        );
        assert_eq!(game.deck().any(|it| game.is_dozing(it.0)), !fires);
        assert_eq!(
            (firings(&mut game, &[RedFish]), game.tally().unwrap().points.0 > 0),
            (vec![fires], fires)
        );
    }
}

#[test]
fn a_recording_of_the_first_format_is_replayed_with_the_rules_of_its_time() {
    let (game, swap) = about_to_match(
        &seated(&with_loadout(&[PAT]), &["tango"], StartingPoint::default()),
        PurpleFoodBox,
    );
    let (mut game, mut recording) =
        Recording::start(game.setup().clone(), game.bookmark()).unwrap();
    let seat_mochi = Command::ChooseDeck(vec!["tango".into(), "mochi".into()]);
    for command in [seat_mochi, swap, Command::Settle] {
        recording.apply(&mut game, &command).unwrap();
    }
    let replayed = |version: &str| {
        let text = recording.to_text().unwrap().replacen("version: 2", version, 1);
        let game = Recording::parse(text.as_bytes()).unwrap().replay(|_, _| {}).unwrap();
        (game.tally().unwrap().chain, game.scheme().unwrap().countdown)
    };
    assert_eq!(["version: 1", "version: 2"].map(replayed), [(0, 11), (1, 14)]);
}
