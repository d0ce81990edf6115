//! Time passing, the check-in, gifts and loadouts, with the game's own tables.

use crate::support::*;
use matchy_rules::{Need::*, *};
use proptest::{prelude::*, test_runner::RngSeed};

const NOON: u64 = 1_800_000_000;
const HOUR: u64 = 3600;
pub const NEEDS: [Need; 4] = [Hunger, Thirst, Hygiene, Play];

pub fn room() -> Setup {
    let mut room = Setup { generators: catalogue().generators[..1].to_vec(), ..setup() };
    let food = room.stations[0].clone();
    room.stations = NEEDS.map(|need| Station { id: need.to_string(), need, ..food.clone() }).into();
    room
}

/// A player who has everything, and whose cat's needs stand at these levels at noon.
pub fn veteran(levels: [u32; 4]) -> Save {
    let mut save = Save::new(Mood(100));
    save.unlocks = catalogue().progression.unlocks.into_iter().map(|unlock| unlock.gift).collect();
    save.needs = NEEDS.into_iter().zip(levels.map(NeedLevel)).collect();
    save.clock = Some(NOON);
    save
}

fn at(mut save: Save, times: impl IntoIterator<Item = u64>) -> Save {
    let progression = catalogue().progression;
    for now in times {
        save.pass_time(now, &progression, Mood(100));
    }
    save
}

fn levels(save: &Save) -> [u32; 4] {
    NEEDS.map(|need| save.needs[&need].0)
}

pub fn check_in(save: &Save) -> CheckIn {
    save.check_in(RoomSetup { setup: &room(), rack: 3 }, &catalogue())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(0xCA7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_thousand_short_absences_drift_like_one_long_one(
        start in prop::array::uniform4(0..=100u32),
        gaps in prop::collection::vec(0..200u64, 1000),
    ) {
        let times = gaps.iter().scan(NOON, |now, gap| { *now += gap; Some(*now) });
        prop_assert_eq!(at(veteran(start), times), at(veteran(start), [NOON + gaps.iter().sum::<u64>()]));
    }
}

#[test]
fn needs_creep_up_to_a_cap_and_no_clock_does_harm() {
    let later = at(veteran([0, 10, 20, 100]), [NOON + 2 * HOUR]);
    assert_eq!((levels(&later), later.mood), ([10, 22, 26, 100], Mood(72)));
    for far in [NOON + 30 * 24 * HOUR, NOON + 50 * 365 * 24 * HOUR, u64::MAX] {
        let back = at(veteran([0, 10, 20, 100]), [far]);
        assert_eq!((levels(&back), back.mood), ([90, 90, 90, 100], Mood(30)));
        assert_eq!(back.unlocks, veteran([0; 4]).unlocks);
    }
    assert_eq!(levels(&at(veteran([5; 4]), [0])), [5; 4], "a clock that is set back takes nothing");
    let mut corrected = at(veteran([90; 4]), [u64::MAX, NOON]);
    corrected.needs.insert(Hunger, NeedLevel::ZERO);
    assert_eq!(levels(&at(corrected, [NOON + HOUR]))[0], 5, "nor does it stop time");
}

#[test]
fn the_check_in_takes_the_highest_need_or_has_the_cat_make_the_next() {
    let outcome = |save: &Save| {
        let CheckIn { setup, opening, makes_need, .. } = check_in(save);
        (setup.need, Challenge::new(setup, opening).unwrap().need().0, makes_need)
    };
    assert_eq!(outcome(&Save::new(Mood(50))), (Hunger, 100, false));
    assert_eq!(outcome(&veteran([70, 20, 85, 69])), (Hygiene, 85, false));
    for (last, next) in [(Hunger, Thirst), (Hygiene, Play), (Play, Hunger)] {
        let mut save = veteran([68, 0, 30, 0]);
        save.last_need = Some(last);
        assert_eq!(outcome(&save), (next, 100, true));
    }
}

#[test]
fn a_challenge_under_way_is_resumed_as_it_stood_however_long_it_waited() {
    let mut save = veteran([10, 80, 10, 10]);
    let CheckIn { setup, opening, choices, .. } = check_in(&save);
    let mut game = Challenge::new(setup, opening).unwrap();
    while game.need().0 == 80 || game.willingness().0 == 0 {
        match game.hint() {
            Some(hint) => decide(&mut game, hint.into()),
            None => run(&mut game, &[Command::Finish]),
        };
    }
    save.record(&game);
    let resumed = check_in(&at(save, [NOON + 1000 * HOUR]));
    assert_eq!(choices.len(), catalogue().generators.len());
    assert_eq!((resumed.choices.len(), &resumed.setup), (0, game.setup()));
    let resumed = Challenge::new(resumed.setup, resumed.opening).unwrap();
    assert_eq!((resumed.board(), resumed.need().0, resumed.willingness().0), (game.board(), 46, 0));
    assert!(Colour::all().all(|colour| resumed.bank().held(colour) == game.bank().held(colour)));
}

#[test]
fn the_first_challenge_is_plain_and_twelve_gifts_come_one_to_a_win_before_any_outfit() {
    let (mut save, progression) = (Save::new(Mood(50)), catalogue().progression);
    assert_eq!(check_in(&save).setup, room());
    let mut win = || {
        let CheckIn { setup, opening, .. } = check_in(&save);
        save.win(&Challenge::new(setup, opening).unwrap(), &progression).map(|it| it.gift.clone())
    };
    let is_outfit = |gift: &Gift| matches!(gift, Gift::Coat(_) | Gift::Accessory(_));
    let early = Vec::from_iter((0..progression.unlocks[11].affection).filter_map(|_| win()));
    assert!(early.len() == 12 && !early.iter().any(is_outfit));
    let wins = progression.unlocks.last().unwrap().affection;
    let later: Vec<_> = (0..wins).filter_map(|_| win()).collect();
    let coats = later.iter().filter(|gift| matches!(gift, Gift::Coat(_))).count();
    assert!(later.iter().eq(progression.unlocks[12..].iter().map(|unlock| &unlock.gift)));
    assert!(coats >= 3 && later.iter().filter(|gift| is_outfit(gift)).count() >= 9);
}

#[test]
fn a_loadout_holds_one_to_three_and_between_them_the_generators_use_every_colour() {
    let (room, catalogue, mut save) = (room(), catalogue(), veteran([90; 4]));
    save.loadout = ["gone", "roll_ball", "roll_ball"].map(String::from).into();
    for (tapped, loadout, cost) in [
        ("roll_ball", "roll_ball", 20),
        ("pat_head", "roll_ball pat_head", 25),
        ("offer_box", "roll_ball pat_head offer_box", 35),
        ("scratch_chin", "pat_head offer_box scratch_chin", 35),
        ("offer_box", "pat_head scratch_chin", 25),
    ] {
        save.toggle_generator(tapped, RoomSetup { setup: &room, rack: 3 }, &catalogue);
        let setup = check_in(&save).setup;
        let ids: Vec<_> = setup.generators.iter().map(|generator| generator.id.as_str()).collect();
        assert_eq!((ids.join(" ").as_str(), setup.stations[0].cost.0), (loadout, cost));
    }
    assert!(
        Colour::all()
            .all(|it| catalogue.generators.iter().any(|used| used.costs.contains_key(&it)))
    );
}
