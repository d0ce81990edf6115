//! Answers, topics, closeness and memory.

use crate::support::*;
use matchy_cafe_rules::*;

#[test]
fn an_answer_on_a_topic_waits_for_the_topic() {
    let answers =
        "* [Wall? #topic:mural]\nWall.\n* [Cat. #cat]\nCat.\n* [Hi. #wry]\nHi.\n- -> DONE";
    for (before, first) in [("", "Cat."), ("@topic mural\n", "Wall.")] {
        let mut cafe = small_cafe(&format!("{before}{answers}"));
        assert_eq!(cafe.apply(&Command::Answer(3)), Err(Refusal::NoSuchAnswer));
        cafe.apply(&Command::Answer(0)).unwrap();
        assert_eq!(line(&cafe), first);
    }
}

#[test]
fn a_later_scene_recalls_the_answer_the_drink_and_the_manner() {
    let mut cafe = small_cafe(&format!(
        "VAR said = \"\"\nVAR served_dob = \"\"\nVAR manner = \"\"
        * [Joke. #wry]\n~ said = \"joke\"\n* [Other.]\n-\n@order mon_dob\n{OUTCOMES}-> DONE
        === second ===\n{{said}}, {{served_dob}}, {{manner}}\n-> DONE"
    ));
    cafe.apply(&Command::Answer(0)).unwrap();
    serve(&mut cafe, "espresso oat steamed iced sugar");
    next(&mut cafe);
    assert_eq!(line(&cafe), "joke, iced latte, wry");
}

#[test]
fn the_very_next_line_sees_a_change_of_mood() {
    let cafe = small_cafe(
        "VAR mood_dob = \"\"\n@mood dob calm\n{mood_dob == \"calm\":Calm.|Not calm.}\n-> DONE",
    );
    assert_eq!(line(&cafe), "Calm.");
}

#[test]
fn closeness_has_five_levels() {
    let mut cafe = small_cafe(&format!("{}-> DONE", "Line.\n@closer dob\n".repeat(40)));
    let mut levels = Vec::new();
    while line(&cafe) == "Line." {
        levels.push(cafe.hearts("dob"));
        next(&mut cafe);
    }
    assert_eq!(levels.iter().position(|&it| it == 1), Some(4));
    levels.dedup();
    assert_eq!(levels, [0, 1, 2, 3, 4]);
}

#[test]
fn the_days_end_sums_up_and_leads_on() {
    let closer = "@closer dob\n".repeat(4);
    let mut cafe = small_cafe(&format!("{closer}@keepsake sock\n@recap It rained.\n-> DONE"));
    next(&mut cafe);
    let Prompt::DayEnd(end) = cafe.prompt() else { panic!("{:?}", cafe.prompt()) };
    assert_eq!(end.recap, ["It rained."]);
    assert_eq!(end.hearts, [("dob".into(), 1)]);
    assert_eq!(end.finds, [Find::Keepsake("sock".into())]);
    assert_eq!(next(&mut cafe), [Event::StoryEnded]);
    assert_eq!(cafe.apply(&Command::Next), Err(Refusal::NotNow));
}
