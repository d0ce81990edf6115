//! Reloading, with and without edits to the story.

use crate::support::*;
use matchy_cafe_rules::*;
use matchy_rules::table;

const STORY: &str =
    "VAR count = 0\n~ count = count + 1\n@keepsake sock\nOne.\nTwo.\nThree.\n-> DONE
    === second ===\nCount {count}.\n-> DONE";

fn through_text(save: &Save) -> Save {
    table::parse(table::to_text(save).unwrap().as_bytes()).unwrap()
}

/// Reads `lines` lines of the story, and loads that save into an edited one.
fn load_after_edit(lines: usize, file: &str, old: &str, new: &str) -> (Cafe, Vec<Event>) {
    let mut cafe = small_cafe(STORY);
    for _ in 0..lines {
        next(&mut cafe);
    }
    let mut changed = open(&edited(small_files(STORY), file, old, new));
    let events = changed.load(cafe.save());
    (changed, events)
}

#[test]
fn a_reload_after_every_command_loses_and_repeats_nothing() {
    let (mut steady, mut reloaded) = (real_cafe(), real_cafe());
    let route = Bot::new(6).play_through(16, &mut steady, Save::new(7));
    assert_eq!(steady.load(Save::new(7)), reloaded.load(Save::new(7)));
    for command in &route.commands {
        assert_eq!(steady.apply(command), reloaded.apply(command));
        let events = reloaded.load(through_text(&reloaded.save()));
        assert!(events.iter().all(|it| matches!(it, Event::DayEnded(_) | Event::StoryEnded)));
        assert_eq!(steady.prompt(), reloaded.prompt());
        assert_eq!(steady.log(), reloaded.log());
        assert_eq!(steady.save(), reloaded.save());
    }
}

#[test]
fn undo_works_after_a_reload() {
    let mut cafe = at_order("mon_dob");
    add(&mut cafe, "cocoa sugar");
    cafe.load(through_text(&cafe.save()));
    cafe.apply(&Command::Undo).unwrap();
    assert_eq!(cafe.cup().name(), "cocoa");
}

#[test]
fn chance_in_the_story_falls_the_same_after_a_reload() {
    let files = small_files("First.\n{RANDOM(1, 100000)}\n-> DONE");
    let rolls = [1, 2].map(|seed| {
        let (mut cafe, mut reloaded) = (open(&files), open(&files));
        cafe.load(Save::new(seed));
        next(&mut cafe);
        assert_eq!(reloaded.load(cafe.save()), []);
        line(&reloaded).to_owned()
    });
    assert_ne!(rolls[0], rolls[1]);
}

#[test]
fn an_edit_further_on_keeps_the_place() {
    let (cafe, events) = load_after_edit(1, "story/main.ink", "Three.", "Three!\nFour.");
    assert_eq!((line(&cafe), events), ("Two.", vec![]));
}

#[test]
fn a_rewritten_scene_starts_again_and_counts_once() {
    let (mut cafe, events) = load_after_edit(2, "story/main.ink", "Two.\n", "");
    assert_eq!((line(&cafe), events.first()), ("One.", Some(&Event::SceneRestarted)));
    next(&mut cafe);
    next(&mut cafe);
    assert_eq!((line(&cafe), cafe.finds().count()), ("Count 1.", 1));
}

#[test]
fn a_reworded_line_that_has_been_read_restarts_the_scene() {
    assert_eq!(line(&load_after_edit(1, "story/main.ink", "One.", "Won.").0), "Won.");
}

#[test]
fn a_scene_that_is_gone_is_passed_over() {
    assert_eq!(line(&load_after_edit(1, "days.ron", r#"("first", Morning),"#, "").0), "Count 0.");
}

#[test]
fn a_variable_that_has_changed_its_kind_starts_afresh() {
    let (cafe, _) = load_after_edit(3, "story/main.ink", "count = 0", "count = \"none\"");
    assert_eq!(line(&cafe), "Count none.");
}

#[test]
fn a_finished_story_goes_on_when_days_are_added() {
    let mut short = Tables::read(&FILES).unwrap();
    short.days.truncate(2);
    let mut cafe = Cafe::new(short, &compile(&FILES).unwrap()).unwrap();
    Bot::new(1).play(&mut cafe, Save::new(1));
    assert_eq!(cafe.prompt(), &Prompt::StoryEnd);

    let mut longer = real_cafe();
    longer.load(cafe.save());
    assert_eq!((longer.day(), longer.hearts("dob")), (3, cafe.hearts("dob")));
    assert!(matches!(longer.prompt(), Prompt::Line(_)));
}

#[test]
fn a_story_that_was_finished_begins_a_day_that_has_been_written_since() {
    let mut cafe = small_cafe(STORY);
    while *cafe.prompt() != Prompt::StoryEnd {
        next(&mut cafe);
    }
    let mut files = small_files(&format!("{STORY}\n=== third ===\nNew.\n-> DONE"));
    let days = text(&files, "days.ron");
    let day = r#", (title: "Two", weather: Fog, scenes: [("third", Morning)])]"#;
    files.insert("days.ron".into(), (days.trim_end_matches(']').to_owned() + day).into());
    let mut longer = open(&files);
    assert_eq!((&longer.load(cafe.save())[0], line(&longer)), (&Event::DayBegan(2), "New."));
}

#[test]
fn a_morning_without_its_journal_is_made_whole_from_the_end_of_its_story() {
    let mut cafe = real_cafe();
    let commands = Bot::new(2).play(&mut cafe, Save::new(2)).commands;
    let (end, mut mornings) = (cafe.save(), 0);
    cafe.load(Save::new(2));
    for command in &commands {
        if let Some(Event::DayBegan(day)) = cafe.apply(command).unwrap().first() {
            let (whole, kept) = (cafe.save(), through_text(&cafe.save().without_journal()));
            assert!(table::to_text(&kept).unwrap().len() < 3000, "day {day}");
            assert_eq!(kept.with_journal_of(&end), whole, "day {day}");
            assert_eq!(whole.clone().with_journal_of(&end), whole, "a whole one stays as it is");
            mornings += 1;
        }
    }
    assert_eq!(mornings, 13);
}
