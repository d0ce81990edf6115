//! Broken stories, tables and saves neither panic nor hang.

use crate::support::*;
use matchy_cafe_rules::*;
use matchy_rules::table;
use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Drops, repeats or replaces one of the pieces between `separator`s.
fn damaged(text: &str, separator: &str, seed: u64) -> String {
    let mut random = Pcg32::new(seed, 0);
    let mut pieces: Vec<_> = text.split(separator).collect();
    let [here, there] = [(); 2].map(|()| random.next_u32() as usize % pieces.len());
    match seed % 3 {
        0 => drop(pieces.remove(here)),
        1 => pieces.insert(here, pieces[there]),
        _ => pieces[here] = pieces[there],
    }
    pieces.join(separator)
}

fn busy_story() -> Files {
    small_files(&format!(
        "VAR count = 0\nVAR drink = \"\"\n@enter dob calm\nDob: Hi. #wry\n~ count = count + 1
        * [One. #warm]\n@closer dob\n* {{count > 0}} [Two. #cat]\n@topic mural\n-
        {{count == 1:\nOnce.\n- else:\nTwice.\n}}\n@order mon_dob\n{OUTCOMES}{{drink}}\n-> DONE"
    ))
}

#[test]
fn a_scene_that_cannot_go_on_is_left_for_the_next() {
    for ink in [
        "VAR n = 0\n- (again)\n~ n = n + 1\n-> again",
        "- (again)\n@closer dob\n-> again",
        "~ deeper()\n-> DONE\n=== function deeper() ===\n~ deeper()",
        "@order mon_dob\nToo soon.\n-> DONE",
        "{RANDOM(5, 1)}\n-> DONE",
        "Nobody: Hello.\n-> DONE",
    ] {
        let mut cafe = open(&small_files(ink));
        let events = cafe.load(Save::new(u64::MAX));
        assert!(events.iter().any(|it| matches!(it, Event::Fault(_))), "{ink}");
        assert_eq!(line(&cafe), "Later.", "{ink}");
    }
}

#[test]
fn a_story_that_divides_is_turned_away() {
    for sum in ["1 / n", "1 % n", "1 mod n"] {
        let files = small_files(&format!("VAR n = 0\n~ n = {sum}\n-> DONE"));
        assert!(Cafe::new(Tables::read(&files).unwrap(), &compile(&files).unwrap()).is_err());
        assert_eq!(check(&files, 1).unwrap_err()[0].line, 3);
    }
}

#[test]
fn damaged_ink_and_tables_are_survived() {
    let whole = busy_story();
    let mut played = 0;
    for seed in 0..600 {
        let mut files = whole.clone();
        let file = match seed % 2 {
            0 => "story/main.ink",
            _ => whole.keys().nth(seed as usize / 2 % 6).unwrap(),
        };
        let separator = if seed % 4 < 2 { " " } else { "\n" };
        files.insert(file.into(), damaged(&text(&whole, file), separator, seed).into());
        let _ = check(&files, 1);
        if let (Ok(tables), Ok(story)) = (Tables::read(&files), compile(&files))
            && let Ok(mut cafe) = Cafe::new(tables, &story)
        {
            Bot::new(seed).play(&mut cafe, Save::new(seed));
            played += 1;
        }
    }
    assert!(played > 200, "only {played} were whole enough to play");
}

#[test]
fn a_damaged_compiled_story_is_survived() {
    let files = busy_story();
    let (tables, story) = (Tables::read(&files).unwrap(), compile(&files).unwrap());
    for seed in 0..600 {
        if let Ok(mut cafe) = Cafe::new(tables.clone(), &damaged(&story, ",", seed)) {
            Bot::new(seed).play(&mut cafe, Save::new(seed));
        }
    }
}

#[test]
fn a_save_full_of_nonsense_plays_to_the_end() {
    let mut cafe = open(&busy_story());
    let memory = r#"(visitors: {"ghost": (points: 4294967295), "dob": (points: 4294967295)},
        present: ["ghost"], finds: [(9, Recipe("gone"))], manners: {Warm: 4294967295},
        variables: {"count": Text("many"), "gone": Flag(true)})"#;
    for day in [0, 1, u64::from(u32::MAX)] {
        for steps in ["", "Next, Answer(99)", r#"Next, Answer(0), Next, Serve(["gone"])"#] {
            let text = format!(
                r#"(seed: 1, day: {day}, memory: {memory},
                scene: (knot: "first", steps: [{steps}], cup: [["gone"]]))"#
            );
            let route = Bot::new(day).play(&mut cafe, table::parse(text.as_bytes()).unwrap());
            assert_eq!(route.events.last(), Some(&Event::StoryEnded));
        }
    }
}
