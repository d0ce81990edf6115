//! The real story, by many routes.

use crate::support::*;
use matchy_cafe_rules::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let mut cafe = real_cafe();
    (0..24).map(|seed| Bot::new(seed).play(&mut cafe, Save::new(seed))).collect()
});

#[test]
fn the_content_passes_its_check() {
    assert_eq!(check(&FILES, 10), Ok(()));
}

#[test]
fn every_route_plays_fourteen_days_to_one_ending_and_an_epilogue_for_each_visitor() {
    let mut epilogues = BTreeMap::<_, BTreeSet<_>>::new();
    for Route { events, .. } in &*ROUTES {
        let count = |is_it: fn(&Event) -> bool| events.iter().filter(|it| is_it(it)).count();
        assert_eq!(count(|it| matches!(it, Event::Fault(_))), 0);
        assert_eq!(count(|it| matches!(it, Event::DayEnded(_))), 14);
        assert_eq!(count(|it| matches!(it, Event::Found(Find::Ending(_)))), 1);
        assert_eq!(events.last(), Some(&Event::StoryEnded));
        let told = Vec::from_iter(events.iter().filter_map(|event| match event {
            Event::Noted { visitor, text } if text.starts_with("Afterwards") => {
                Some((visitor, text))
            }
            _ => None,
        }));
        assert_eq!(told.len(), 7);
        told.into_iter().for_each(|(id, text)| _ = epilogues.entry(id).or_default().insert(text));
    }
    assert!(epilogues.len() == 7 && epilogues.values().all(|it| it.len() > 1), "{epilogues:?}");
}

#[test]
fn exploring_finds_nothing_wrong_and_the_story_is_long_enough() {
    let Exploration { days, in_all, problems, .. } = explore(&FILES, 100).unwrap();
    assert_eq!(problems, []);
    assert!(in_all.written >= 30_000 && in_all.least_read >= 11_000, "{in_all:?}");
    assert!(days.iter().all(|day| day.least_read >= 900), "{days:?}");
}

#[test]
fn each_visitor_has_a_special_drink_and_each_heart_opens_something() {
    let tables = Tables::read(&FILES).unwrap();
    let story = String::from_iter(FILES.keys().map(|file| text(&FILES, file)));
    for id in tables.cast.visitors.iter().map(|it| &it.id) {
        assert!(tables.cast.specials.contains_key(id), "{id}");
        // Exploring shows that the lines behind these are reached.
        for hearts in 1..=4 {
            assert!(story.contains(&format!("{{hearts_{id} >= {hearts}")), "{id} at {hearts}");
        }
    }
    assert_eq!((tables.cast.visitors.len(), tables.cast.endings.len()), (7, 4));
    assert!(tables.recipes.len() >= 24);
}

#[test]
fn the_opening_plays_the_first_day_as_the_whole_story_does_and_no_other() {
    let opening = compile_opening(&FILES).unwrap();
    let mut short = Cafe::new(Tables::read(&FILES).unwrap(), &opening).unwrap();
    let mut whole = real_cafe();
    assert!(short.can_play(1) && !short.can_play(2) && (1..=15).all(|day| whole.can_play(day)));
    assert_eq!(short.load(Save::new(3)), whole.load(Save::new(3)));
    for command in &ROUTES[3].commands {
        assert_eq!((short.apply(command), short.save()), (whole.apply(command), whole.save()));
        if let Prompt::DayEnd(_) = short.prompt() {
            return;
        }
    }
    panic!("the day never ended");
}

#[test]
fn every_visitor_shows_eight_expressions() {
    let faces = ROUTES.iter().flat_map(|it| &it.events).filter_map(|event| match event {
        Event::Said(Line { speaker: Speaker::Visitor { id, expression }, .. }) => {
            Some((id, expression))
        }
        _ => None,
    });
    let faces: BTreeSet<_> = faces.collect();
    for visitor in &Tables::read(&FILES).unwrap().cast.visitors {
        assert!(faces.iter().filter(|(id, _)| **id == visitor.id).count() >= 8, "{}", visitor.id);
    }
}

#[test]
fn a_seed_and_its_commands_replay_exactly() {
    let mut cafe = real_cafe();
    let mut events = cafe.load(Save::new(3));
    for command in &ROUTES[3].commands {
        events.extend(cafe.apply(command).unwrap());
    }
    assert_eq!(events, ROUTES[3].events);
    assert_ne!(events, ROUTES[4].events);
}
