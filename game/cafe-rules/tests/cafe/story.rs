//! The real story, by many routes.

use crate::support::*;
use matchy_cafe_rules::*;
use std::{collections::BTreeSet, sync::LazyLock};

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let mut cafe = real_cafe();
    (0..80).map(|seed| Bot::new(seed).play(&mut cafe, Save::new(seed))).collect()
});

#[test]
fn the_content_passes_its_check() {
    assert_eq!(check(&FILES, 10), Ok(()));
}

#[test]
fn every_route_plays_five_whole_days() {
    for Route { events, .. } in &*ROUTES {
        assert_eq!(events.iter().find(|it| matches!(it, Event::Fault(_))), None);
        assert_eq!(events.iter().filter(|it| matches!(it, Event::DayEnded(_))).count(), 5);
        assert_eq!(events.last(), Some(&Event::StoryEnded));
    }
}

#[test]
fn some_route_reads_every_line_and_every_answer_makes_a_difference() {
    let Exploration { days, problems, .. } = explore(&FILES, 80).unwrap();
    assert_eq!(problems, []);
    assert!(days.iter().map(|day| day.written).sum::<usize>() >= 9000, "{days:?}");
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
