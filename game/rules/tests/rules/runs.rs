//! Star levels and the collection, with the game's own tables.

use crate::{
    journey::{NEEDS, check_in, veteran},
    support::*,
};
use matchy_rules::*;
use std::collections::BTreeSet;

fn player() -> Save {
    let mut save = veteran([90, 10, 10, 10]);
    save.affection = 30;
    save
}

fn begin(save: &Save) -> Challenge {
    let CheckIn { setup, opening, .. } = check_in(save);
    Challenge::new(setup, opening).unwrap()
}

fn play(game: &mut Challenge, decisions: usize) {
    for _ in 0..decisions {
        match game.hint() {
            Some(hint) => decide(game, hint.into()),
            None if game.phase() == Phase::Complete => return,
            None => run(game, &[Command::Finish]),
        };
    }
}

fn win_day(save: &mut Save) -> Points {
    let mut game = begin(save);
    play(&mut game, 1000);
    save.record(&game);
    save.helpers.finish_day(game.tally().unwrap().points, &catalogue());
    game.tally().unwrap().points
}

#[test]
fn the_tables_have_at_least_five_levels_and_twelve_helpers_of_every_kind() {
    let catalogue = catalogue();
    let helpers = &catalogue.helpers.helpers;
    assert!(catalogue.levels.len() >= 5 && helpers.len() >= 12);
    assert_eq!((catalogue.helper_faults(), catalogue.loose_ends().count()), (Vec::new(), 0));
    let combos: BTreeSet<_> = helpers.iter().filter_map(|it| Some(it.trigger()?.combo())).collect();
    assert!(combos.len() >= 6, "five combos and a care");
    assert!(BTreeSet::from_iter(helpers.iter().filter_map(Helper::ability)).len() >= 4);
}

#[test]
fn no_score_is_kept_until_each_of_the_four_needs_has_been_played() {
    let (mut save, mut played) = (Save::new(Mood(50)), BTreeSet::new());
    for _ in 0..14 {
        let mut game = begin(&save);
        assert_eq!(game.tally().is_some(), played.len() == NEEDS.len());
        play(&mut game, 1000);
        played.insert(game.setup().need);
        save.record(&game);
        save.win(&game, &catalogue().progression);
    }
    assert_eq!(played.len(), NEEDS.len());
}

#[test]
fn each_level_opens_the_next_plays_its_own_days_and_awards_its_helpers_once() {
    let (mut save, catalogue) = (player(), catalogue());
    save.helpers.enter(&catalogue.levels[1].id, &catalogue);
    assert_eq!(save.helpers.playing, None, "the second is locked");
    for level in &catalogue.levels {
        save.helpers.enter(&level.id, &catalogue);
        let mut total = Points::ZERO;
        for day in &level.days {
            let game = begin(&save);
            let mischief = game.setup().mischief.as_ref().unwrap();
            assert!(mischief.tricks.iter().map(|it| &it.kind).eq(&level.tricks));
            assert_eq!(
                (save.whereabouts(), game.setup().need, game.need().0, mischief.countdown),
                (Some(day.room.as_str()), day.need, 100, level.countdown)
            );
            assert!(!save.helpers.owned.contains(&level.awards[0]));
            total = total.plus(win_day(&mut save));
        }
        let victory = save.helpers.victory.take().unwrap();
        assert_eq!(
            (&victory.awards, victory.points, victory.old_best),
            (&level.awards, total, None)
        );
        assert_eq!((save.helpers.bests[&level.id], save.helpers.run()), (total, None));
    }
    let first = &catalogue.levels[0];
    for (day, best) in [(1, save.helpers.bests[&first.id]), (900_000, Points(1_800_000))] {
        save.helpers.enter(&first.id, &catalogue);
        first.days.iter().for_each(|_| save.helpers.finish_day(Points(day), &catalogue));
        assert_eq!(save.helpers.bests[&first.id], best);
        assert_eq!(
            (save.helpers.victory.take().unwrap().awards.len(), save.helpers.owned.len()),
            (0, catalogue.helpers.helpers.len())
        );
    }
}

#[test]
fn a_run_and_the_challenge_at_home_each_wait_for_the_other() {
    let (mut save, catalogue) = (player(), catalogue());
    let play_on = |save: &mut Save| {
        let mut game = begin(save);
        play(&mut game, 15);
        game.apply(&Command::Finish).ok();
        save.record(&game);
        *save = Save::parse(save.to_text().unwrap().as_bytes()).unwrap();
        StartingPoint { willingness: Willingness::ZERO, mood: None, ..game.bookmark() }
    };
    let resumed = |save: &Save| StartingPoint { mood: None, ..begin(save).bookmark() };
    let at_home = play_on(&mut save);
    save.helpers.enter("house_cat", &catalogue);
    win_day(&mut save);
    let in_run = play_on(&mut save);
    assert!(in_run.tally.points > Points::ZERO && in_run != at_home);
    save.helpers.leave();
    assert_eq!(resumed(&save), at_home);
    save.pass_time(u64::MAX, &catalogue.progression, Mood(100));
    save.helpers.enter("house_cat", &catalogue);
    assert_eq!((resumed(&save), save.helpers.run().unwrap().day), (in_run, 1));
}

#[test]
fn a_deck_holds_three_owned_helpers_and_what_the_tables_lost_is_passed_over() {
    let (mut save, catalogue) = (player(), catalogue());
    let collection = &mut save.helpers;
    collection.owned = ["finn", "gone", "dash", "echo", "aria"].map(String::from).into();
    collection.deck = ["gone", "mochi", "finn", "finn"].map(String::from).into();
    for (tapped, deck) in [
        ("chomp", "finn"),
        ("dash", "finn dash"),
        ("echo", "finn dash echo"),
        ("aria", "dash echo aria"),
        ("echo", "dash aria"),
    ] {
        collection.toggle(tapped, &catalogue);
        assert_eq!(collection.deck_in(&catalogue).join(" "), deck);
    }
    collection.runs = ["gone", "house_cat"]
        .map(|id| (id.into(), Run { day: usize::MAX, ..Run::default() }))
        .into();
    collection.playing = Some("gone".into());
    collection.follow(&catalogue);
    assert_eq!((&collection.playing, collection.runs.len()), (&None, 2));
    collection.enter("house_cat", &catalogue);
    win_day(&mut save);
    assert_eq!(save.helpers.victory.unwrap().awards, ["duchess"]);
}
