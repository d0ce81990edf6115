//! Ways of playing, and where they lead.

use super::*;

#[test]
fn no_single_action_repeated_makes_a_happy_toast() {
    for (care, pause, gets_up) in Care::ALL.into_iter().flat_map(|care| {
        [0.3, 1.0, 2.0, 4.0, 9.0, 20.0, 45.0]
            .into_iter()
            .flat_map(move |pause| [(care, pause, false), (care, pause, true)])
    }) {
        let (mut pet, mut moods) = (Pet::new(), Vec::new());
        for press in 0..(1200.0 / pause) as u32 {
            // The button of the toaster and of the napkin also gets it out again.
            let is_busy = gets_up && pet.toast.doing() != Doing::Standing;
            pet.apply(if is_busy { Command::GetUp } else { Command::Give(care) });
            pet.watch(pause);
            if press as f32 * pause > 300.0 {
                assert!(
                    !pet.toast.feeling().is_good(),
                    "{care:?} every {pause} s: {:?}",
                    pet.toast
                );
                moods.push(f32::from(pet.toast.points(Stat::Mood)));
            }
        }
        let mood = moods.iter().sum::<f32>() / moods.len() as f32;
        assert!(mood < 35.0, "{care:?} every {pause} s: {mood}");
    }
}

#[test]
fn a_minute_of_sensible_care_mends_a_month_away() {
    for last in [Care::Cuddle, Care::HeatUp, Care::Nap] {
        let mut pet = Pet::new();
        pet.give(last);
        pet.leave_for(MONTH);
        assert!([Trouble::Cold, Trouble::Stiff].iter().all(|it| pet.toast.troubles().contains(it)));
        assert!(pet.apply(Command::Greet).contains(&Event::Greeted { is_overjoyed: true }));
        pet.tend(60);
        assert!(
            pet.toast.feeling().is_good() && pet.toast.points(Stat::Mood) >= 60,
            "after {last:?}: {:?}",
            pet.levels()
        );
    }
}

#[test]
fn the_first_unlock_comes_within_two_minutes_whatever_is_tried_in_turn() {
    for pause in [2.0, 4.0, 8.0, 15.0] {
        for first in 0..4 {
            let mut pet = Pet::new();
            for &care in Care::ALL.iter().cycle().skip(first).take((120.0 / pause) as usize) {
                pet.give(care);
                pet.watch(pause);
            }
            assert_eq!(pet.toast.unlocks()[0], "sprinkles");
        }
    }
    let mut pet = Pet::new();
    pet.tend(120);
    assert_eq!(pet.toast.unlocks()[0], "sprinkles");
}

#[test]
fn a_minute_a_day_brings_every_gift_one_at_a_time_within_a_month() {
    let (mut pet, mut gifts, mut days) = (Pet::new(), Vec::new(), 0);
    while pet.toast.next_gift(&pet.tuning).is_some() {
        pet.leave_for(24 * HOUR);
        pet.apply(Command::Greet);
        gifts.extend(pet.tend(60).into_iter().filter(|it| matches!(it, Event::Unlocked(_))));
        days += 1;
        assert!(days <= 31);
    }
    let expected = pet.tuning.unlocks().iter().map(|it| Event::Unlocked(it.1.clone()));
    assert!(days >= 14 && gifts.len() >= 12 && gifts.into_iter().eq(expected), "{days} days");
}
