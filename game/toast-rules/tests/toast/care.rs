//! Each care, each trouble and the table's check.

use super::*;

#[test]
fn each_care_moves_the_levels_that_it_should() {
    let after = |care, seconds| {
        let mut pet = Pet::new();
        assert!(pet.give(care).contains(&Event::Took(care)));
        pet.watch(seconds);
        pet.levels()
    };
    assert_eq!(Pet::new().levels(), [50, 64, 54, 44]);
    assert_eq!(after(Care::Cuddle, 0.0), [52, 72, 54, 44]);
    assert_eq!(after(Care::FeedJam, 0.0), [50, 69, 66, 31]);
    assert_eq!(after(Care::HeatUp, 3.0), [70, 66, 54, 52]);
    assert_eq!(after(Care::Nap, 6.0), [47, 69, 72, 45]);
}

#[test]
fn the_toaster_goes_from_pale_through_golden_to_smoke_which_jam_soon_mends() {
    let mut pet = Pet::new();
    pet.give(Care::HeatUp);
    assert_eq!(pet.clone().apply(Command::GetUp), [Event::Popped(Doneness::Pale)]);
    assert_eq!(pet.watch(2.0), [Event::Browned(Doneness::Golden)]);
    assert_eq!(
        pet.clone().apply(Command::GetUp),
        [
            Event::Popped(Doneness::Golden),
            Event::GrewFonder,
            Event::Unlocked(Gift::Topping("sprinkles".into()))
        ]
    );
    assert_eq!(pet.watch(21.0), [Event::Browned(Doneness::Dark), Event::Popped(Doneness::Burnt)]);
    assert_eq!((pet.toast.feeling(), pet.toast.affection()), (Feeling::Cross, 0));
    assert_eq!(pet.give(Care::HeatUp), [Event::Refused(Care::HeatUp)]);
    pet.tend(45);
    assert!(pet.toast.feeling().is_good(), "{:?}", pet.levels());
}

#[test]
fn it_turns_down_what_it_has_had_enough_of_and_only_wanted_care_earns_affection() {
    for (care, taken, affection) in [(Care::Cuddle, 5, 1), (Care::FeedJam, 3, 2)] {
        let mut pet = Pet::new();
        let events = Vec::from_iter((0..9).flat_map(|_| pet.give(care)));
        assert_eq!(events.iter().filter(|it| **it == Event::Took(care)).count(), taken);
        assert_eq!(
            (events.last(), pet.toast.affection()),
            (Some(&Event::Refused(care)), affection)
        );
    }
    let mut pet = Pet::new();
    pet.give(Care::Nap);
    pet.leave_for(HOUR);
    assert_eq!((pet.toast.doing(), pet.toast.points(Stat::Energy)), (Doing::Sleeping, 82));
    assert_eq!(pet.apply(Command::Greet)[0], Event::Woke { is_rested: true });
    assert_eq!(pet.give(Care::Nap), [Event::Refused(Care::Nap)]);
}

#[test]
fn only_what_is_unlocked_can_be_worn_and_a_new_look_lifts_its_mood() {
    let (mut pet, place) = (Pet::new(), |id: &str, spot| Command::Place(id.into(), spot));
    assert_eq!(pet.apply(place("sprinkles", (0, 0))), []);
    pet.tend(900);
    let mood = pet.toast.points(Stat::Mood);
    for locked in
        [place("crown", (0, 0)), place("rye", (0, 0)), Command::ChangeSkin(Some("butter".into()))]
    {
        assert_eq!(pet.apply(locked), []);
    }
    assert_eq!(pet.apply(place("sprinkles", (5, 5))), [Event::NewLook]);
    assert_eq!(pet.apply(place("sprinkles", (-128, 20))), []);
    assert_eq!(pet.apply(Command::ChangeSkin(Some("rye".into()))), [Event::NewLook]);
    assert_eq!(pet.toast.outfit().toppings, [("sprinkles".into(), (-70, 20))]);
    assert_eq!(pet.toast.points(Stat::Mood), mood + 10);
}

#[test]
fn a_mistake_in_the_table_is_named() {
    assert_eq!(Pet::new().tuning.check(), Ok(()));
    for (old, new, field) in [
        ("warmth: 50", "warmth: 150", "start.warmth"),
        ("(35, 85), energy", "(85, 35), energy", "comfortable.mood"),
        ("(180, 82)", "(180, 182)", "asleep.energy"),
        ("crustiness: 42", "crustiness: 80", "golden_from.crustiness"),
        ("singed_from: 90", "singed_from: 9", "singed_from"),
        ("enough_after: 4", "enough_after: 0", "jam"),
        ("(14, ", "(8, ", "unlock \"butter\""),
        ("\"egg\"", "\"rye\"", "unlock \"rye\""),
    ] {
        let tuning: Tuning = table::parse(TEXT.replacen(old, new, 1).as_bytes()).unwrap();
        assert_eq!(tuning.check().unwrap_err().0, field);
    }
}
