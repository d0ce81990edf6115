//! The writer's tools: exploring, starting anywhere, and playing by typing.

use crate::support::*;
use matchy_cafe_rules::*;

fn findings(ink: &str) -> Vec<String> {
    explore(&small_files(ink), 30).unwrap().problems.iter().map(ToString::to_string).collect()
}

fn typed(day: usize, settings: &[&str], input: &str) -> Result<String, String> {
    let (mut cafe, mut out) = (real_cafe(), Vec::new());
    let from = start_at(&mut cafe, day, 1, &Vec::from_iter(settings.iter().map(|&it| it.into())))?;
    play_in_terminal(&mut cafe, from, input.as_bytes(), &mut out).unwrap();
    Ok(String::from_utf8(out).unwrap())
}

#[test]
fn a_line_an_answer_or_a_knot_that_no_route_reaches_is_reported() {
    let ink = "VAR shy = false\nHello.\n{shy:\nDob: Hidden {shy}. #sad\n}\n* [One.]\nA.\n* [Two.]\nB.\n* {shy} [Three.]\n- -> DONE\n=== spare ===\nUnused.\n-> DONE";
    let lines =
        [5, 11, 14].map(|line| format!("story/main.ink:{line}: none of 30 routes comes to this"));
    assert_eq!(findings(ink), lines);
}

#[test]
fn an_answer_has_to_change_a_line_or_the_memory_and_not_only_the_tone() {
    let with = |second: &str| {
        findings(&format!(
            "VAR told = false\nHello.\n* [One. #warm]\n* [Two. #wry]\n{second}\n- Anyway.\n-> DONE"
        ))
    };
    assert_eq!(
        with(""),
        ["story/main.ink:5: this answer changes nothing: it does just what \"One.\" does"]
    );
    for difference in ["Oh.", "~ told = true", "@closer dob"] {
        assert_eq!(with(difference), [""; 0]);
    }
}

#[test]
fn the_words_of_a_day_are_counted_as_written_and_as_read() {
    let ink =
        "Dob: One two. #sad\n@closer dob\n* [Three. #warm]\nFour five six.\n* [Seven.]\n- -> DONE";
    let day = explore(&small_files(ink), 30).unwrap().days[0];
    // The second scene has one word.
    assert_eq!((day.written, day.least_read, day.most_read), (8, 4, 7));
}

#[test]
fn typing_answers_and_makes_drinks_and_a_slip_of_the_hand_is_explained() {
    let played = typed(1, &[], "0\nnine\n9\n1\n2\nblack gravy\n\nblack honey\n").unwrap();
    let expected = [
        "# Day 1",
        "[type the number of an answer]",
        "[there is no such answer]",
        "> Never.",
        "> It's management.",
        "[`gravy` is not on the shelves]",
        "[the cup is empty]",
        "[Served honey black tea: suits]",
    ];
    let places = expected.map(|it| played.find(it).unwrap_or_else(|| panic!("{it} in {played}")));
    assert!(places.is_sorted(), "{played}");
}

#[test]
fn a_story_starts_on_any_day_with_the_variables_that_are_asked_for() {
    for (toast, remark) in
        [("toast=happy", "It's being happy at me"), ("toast=sad", "Your toast gets it")]
    {
        let played = typed(
            4,
            &[toast, "cover=cat", "knows_wyn=false", "hearts_dob=3"],
            &"1\nblack\n".repeat(9),
        )
        .unwrap();
        assert!(
            played.starts_with("\n# Day 4")
                && played.contains("It's a prawn")
                && played.contains(remark),
            "{played}"
        );
    }
    let mut cafe = real_cafe();
    let settings = ["hearts_dob=3", "manner=frank", "knows_mural=false"].map(String::from);
    let from = start_at(&mut cafe, 3, 1, &settings).unwrap();
    cafe.load(from);
    assert_eq!((cafe.hearts("dob"), cafe.manner()), (3, Some(Manner::Frank)));
    assert!(cafe.finds().all(|it| *it != Find::Topic("mural".into())));
    for (day, setting, cause) in [
        (101, "minors=1", "there is no day 101"),
        (2, "minors", "is not NAME=VALUE"),
        (2, "miners=1", "`miners`"),
        (2, "minors=lots", "takes a whole number"),
        (2, "hearts_dob=5", "takes 0 to 4"),
        (2, "mood_dob=smug", "`smug`"),
    ] {
        assert!(typed(day, &[setting], "").unwrap_err().contains(cause), "{setting}");
    }
}

#[test]
fn play_can_start_on_a_day_after_the_story() {
    let played = typed(16, &[], "black\n").unwrap();
    assert!(played.starts_with("\n# Day 16: Soft Rain") && played.contains("[Served"), "{played}");
}

#[test]
fn a_line_that_recalls_what_some_route_has_not_shown_is_reported() {
    let after_a_choice = |line: &str| {
        let ink = format!(
            "VAR served_dob = \"\"\nVAR told = false\nHello.\n* [One.]\n~ told = true\nIt is for Clive, who is late.\n* [Two.]\nNo.\n- Well.\n{line}\n-> DONE"
        );
        findings(&ink).concat()
    };
    for (line, finding) in [
        ("And how is Clive?", ":11: this recalls \"Clive\", which route"),
        ("She says, \"who is late.\"", ":11: this recalls \"who is late\""),
        ("Any news? // recalls: is late", ":11: this recalls \"is late\""),
        ("Any news? // recalls: never written", ":11: this recalls \"never written\""),
        ("Dob: Like you said. #sad", ":11: this reminds the player"),
        ("Dob: That {served_dob}! #sad", ":11: this recalls \"a drink for dob\""),
    ] {
        assert!(after_a_choice(line).contains(finding), "{line}: {}", after_a_choice(line));
    }
    for line in [
        "{told:\nAnd how is Clive?\n}",
        "{told:\nDob: Like you said. #sad // recalls: One.\n}",
        "I have an uncle called Clive. // recalls: nothing",
        "And how is Norman?",
    ] {
        assert_eq!(after_a_choice(line), "", "{line}");
    }
}

#[test]
fn an_ending_or_a_special_drink_that_no_route_comes_to_is_reported() {
    let findings = |recipe: &str, ending: &str| {
        let ink = format!(
            "@order mon_dob\n* [special]\n{OUTCOMES}{ending}\n-> DONE\n=== later ===\n-> DONE"
        );
        let fields = format!(
            r#"specials: {{"dob": (recipe: "{recipe}", from_day: 1, scene: "later")}},
            endings: [(id: "far", title: "Far", hint: "", summary: "")]"#
        );
        let problems = explore(&with_cast(small_files(&ink), &fields), 30).unwrap().problems;
        Vec::from_iter(problems.into_iter().map(|it| it.cause))
    };
    assert_eq!(findings("nans_cocoa", "@ending far"), [""; 0]);
    assert_eq!(findings("nans_cocoa", ""), ["none of 30 routes comes to this ending"]);
    assert_eq!(
        findings("sunset_sea", "@ending far"),
        ["none of 30 routes serves this special drink"]
    );
}
