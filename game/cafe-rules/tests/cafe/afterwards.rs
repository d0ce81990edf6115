//! The days after the story, and their made-up orders.

use crate::support::*;
use matchy_cafe_rules::*;
use matchy_rules::table;
use std::collections::BTreeSet;

#[test]
fn the_cafe_opens_again_only_when_asked_and_then_stays_open() {
    let mut cafe = real_cafe();
    Bot::new(1).play(&mut cafe, Save::new(1));
    cafe.load(cafe.save());
    assert_eq!((cafe.prompt(), cafe.ending().is_some()), (&Prompt::StoryEnd, true));
    assert_eq!(next(&mut cafe)[0], Event::DayBegan(15));
    let mut size_after = |day| {
        let from = cafe.save();
        let events = Bot::new(2).play_through(day, &mut cafe, from).events;
        assert!(!events.iter().any(|it| matches!(it, Event::Fault(_) | Event::StoryEnded)));
        assert_eq!(cafe.day(), day + 1);
        table::to_text(&cafe.save()).unwrap().len()
    };
    let (early, late) = (size_after(60), size_after(160));
    assert!(late < early + 500, "the save grew from {early} to {late}");
}

#[test]
fn with_no_days_afterwards_the_story_stays_at_its_end() {
    let mut cafe = small_cafe("-> DONE");
    Bot::new(1).play(&mut cafe, Save::new(1));
    assert_eq!(cafe.apply(&Command::Next), Err(Refusal::NotNow));
}

#[test]
fn every_made_up_order_can_be_met_at_the_counter_and_they_vary() {
    let (mut cafe, mut orders, mut guests) = (real_cafe(), BTreeSet::new(), BTreeSet::new());
    // A devoted bot aims only at what suits, and at special drinks.
    for seed in (2..40).step_by(4) {
        let from = start_at(&mut cafe, 15, seed, &[]).unwrap();
        for event in Bot::new(seed).play_through(74, &mut cafe, from).events {
            match event {
                Event::Ordered(order) => {
                    assert!(order.words.chars().count() <= 105, "{order:?}");
                    guests.insert(order.visitor);
                    orders.insert((order.words, order.thought));
                }
                Event::Served { outcome, drink, .. } => {
                    assert!(matches!(outcome, Outcome::Suits | Outcome::Special), "{drink}");
                }
                Event::Fault(cause) => panic!("{cause}"),
                _ => {}
            }
        }
    }
    assert!(guests.len() == 7 && orders.len() > 1500, "{} of 1800 differ", orders.len());
}
