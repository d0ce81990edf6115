//! What holds under any actions and any clock.

use super::*;
use rand_core::RngCore;
use rand_pcg::Pcg32;

fn any_command(random: &mut Pcg32, clock: u64) -> Command {
    let mut below = |limit: u64| random.next_u64() % limit;
    let id = ["sprinkles", "rye", "bow_tie", "gravy"][below(4) as usize].to_owned();
    match below(40) {
        0 => Command::Away { now: clock.saturating_add(below(MONTH) >> below(22)) },
        1 => Command::Away { now: below(clock.max(1)) },
        2 => Command::Greet,
        3 => Command::Place(id, (below(256) as i8, below(256) as i8)),
        4 => Command::TakeOff(id),
        5 => Command::ChangeSkin(Some(id)),
        6..9 => Command::GetUp,
        9..24 => Command::Give(Care::ALL[below(4) as usize]),
        _ => Command::Watch {
            time: Duration::from_millis(below(20_000) >> below(5)),
            now: clock.saturating_sub(below(2)),
        },
    }
}

/// The toast after each of many random commands.
fn lives(mut visit: impl FnMut(&Pet, &Pet, &mut Pcg32)) {
    for seed in 0..20 {
        let (mut pet, mut random) = (Pet::new(), Pcg32::new(seed, 0));
        for _ in 0..300 {
            let before = pet.clone();
            pet.apply(any_command(&mut random, pet.toast.clock()));
            visit(&before, &pet, &mut random);
        }
    }
}

#[test]
fn levels_stay_in_range_nothing_won_is_lost_and_every_state_is_met() {
    let (mut feelings, mut troubles) = (Feeling::ALL.to_vec(), Trouble::ALL.to_vec());
    lives(|before, now, _| {
        assert!(Stat::ALL.iter().all(|&it| (0.0..=1.0).contains(&now.toast.share(it))));
        assert!(
            now.toast.affection() >= before.toast.affection()
                && now.toast.clock() >= before.toast.clock()
        );
        assert!(now.toast.unlocks().starts_with(before.toast.unlocks()));
        assert!(now.toast.outfit().toppings.iter().all(|it| now.toast.unlocks().contains(&it.0)));
        let text = table::to_text(&now.toast).unwrap();
        assert_eq!(table::parse::<Toast>(text.as_bytes()).unwrap(), now.toast);
        feelings.retain(|it| *it != now.toast.feeling());
        troubles.retain(|it| !now.toast.troubles().contains(it));
    });
    assert_eq!((feelings, troubles), (vec![], vec![]));
}

#[test]
fn the_result_does_not_depend_on_how_the_time_is_cut_up() {
    lives(|_, pet, random| {
        let [mut whole, mut cut] = [pet.clone(), pet.clone()];
        let (now, pieces) = (
            pet.toast.clock(),
            [(); 5].map(|()| u64::from(random.next_u32() >> (random.next_u32() % 32))),
        );
        let watch = |nanoseconds| Command::Watch { time: Duration::from_nanos(nanoseconds), now };
        let events = Vec::from_iter(pieces.iter().flat_map(|&it| cut.apply(watch(it))));
        assert_eq!((whole.apply(watch(pieces.iter().sum())), &whole.toast), (events, &cut.toast));
        pieces.iter().for_each(|it| cut.leave_for(it % (9 * HOUR)));
        whole.leave_for(pieces.iter().map(|it| it % (9 * HOUR)).sum());
        assert_eq!(whole.toast, cut.toast);
    });
}

#[test]
fn a_clock_that_is_set_back_and_put_right_changes_nothing_and_no_absence_passes_the_floor() {
    lives(|_, pet, random| {
        let mut other = pet.clone();
        for now in [random.next_u64() % pet.toast.clock(), pet.toast.clock()] {
            other.apply(Command::Away { now });
        }
        assert_eq!(other.toast, pet.toast);
        other.apply(Command::Away { now: u64::MAX });
        let ([warmth, mood, energy, crust], was) = (other.levels(), pet.levels());
        assert!(
            warmth == was[0].min(12)
                && mood == was[1].min(30)
                && energy >= was[2].min(25)
                && crust == was[3].max(78)
        );
    });
}

#[test]
fn a_feeling_lasts_over_a_second_however_a_level_hovers_at_its_edge() {
    let (mut pet, mut changes) = (Pet::new(), Vec::new());
    for tick in 0..6000 {
        // A cuddle just warms it past the edge, from which it cools again.
        if pet.toast.points(Stat::Warmth) < 40 {
            pet.give(Care::Cuddle);
        }
        let before = pet.toast.feeling();
        pet.watch(0.1);
        changes.extend((pet.toast.feeling() != before).then_some(tick));
    }
    assert!(changes.len() > 1 && changes.windows(2).all(|it| it[1] - it[0] >= 12), "{changes:?}");
}

#[test]
fn a_save_with_absurd_numbers_is_brought_into_range() {
    let most = u32::MAX;
    let text = format!(
        "(levels:(warmth:-5,mood:99999999999),doing:Toasting,affection:{most},alone:{},nanoseconds:{most},wanted_this:true,timers:(wavering:{most},cuddles:{most},jam:{most}))",
        u64::MAX
    );
    let mut pet = Pet { toast: table::parse(text.as_bytes()).unwrap(), ..Pet::new() };
    assert_eq!(pet.levels(), [0, 100, 0, 0]);
    let mut random = Pcg32::new(1, 0);
    (0..500).for_each(|_| _ = pet.apply(any_command(&mut random, pet.toast.clock())));
    assert_eq!(pet.toast.affection(), most);
}
