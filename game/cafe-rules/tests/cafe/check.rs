//! Each kind of mistake is reported, with its file and line.

use crate::support::*;
use matchy_cafe_rules::*;

#[track_caller]
fn assert_reports(files: &Files, file: &str, line: usize, cause: &str) {
    let problems = check(files, 8).expect_err(cause);
    let is_it = |it: &Problem| it.file == file && it.line == line && it.cause.contains(cause);
    assert!(matches!(&problems[..], [it] if is_it(it)), "{line}: {cause}: {problems:?}");
}

fn line_with(files: &Files, file: &str, needle: &str) -> usize {
    text(files, file).lines().position(|line| line.contains(needle)).unwrap() + 1
}

#[test]
fn a_bad_line_of_ink_is_placed() {
    let long = "x".repeat(106);
    for (ink, cause) in [
        ("Dob: Hello {oops #happy", "brace"),
        ("-> nowhere", "nowhere"),
        ("Dobb: Hello. #happy", "no speaker `Dobb`"),
        ("Dob: Hello. #hapy", "no expression `hapy`"),
        ("Dob: Hello.", "one tag"),
        ("Hello. #happy", "speaker missing"),
        ("@topic muriel", "no topic `muriel`"),
        ("* [Well? #topic:muriel]", "no topic `muriel`"),
        ("VAR knows_muriel = false", "no topic `muriel`"),
        ("@enter dob peckish", "no mood `peckish`"),
        ("@music jazz", "no tune `jazz`"),
        ("@show moon", "no picture `moon`"),
        ("@ending moon", "no ending `moon`"),
        ("@whim dob", "no regular `dob`"),
        ("@dance dob", "no direction `@dance dob`"),
        ("{cup ? \"oats\":Oats.}", "no ingredient `oats`"),
        ("{false:{typo}}", "no variable `typo`"),
        ("~ typo = 1", "no variable `typo`"),
        ("VAR half = 0.5", "is saved"),
        (&long, "106 letters"),
        (&format!("{{cup == \"\":Short.|{long}}}"), "106 letters"),
        (&format!("{} {{drink}}", &long[..90]), "too long"),
        (&format!("* [{}]", &long[..61]), "61 letters"),
    ] {
        let files = small_files(&format!(
            "Fine. /* Not\nread. */\n{ink}\n-> DONE\n=== spare ===\n-> DONE\nVAR cup = \"\"\nVAR drink = \"\""
        ));
        assert_reports(&files, "story/main.ink", 4, cause);
    }
}

#[test]
fn a_line_at_the_limit_passes_however_many_bytes_it_has() {
    assert_eq!(check(&small_files(&format!("Dob: {} #wry\n-> DONE", "é".repeat(105))), 1), Ok(()));
}

#[test]
fn what_shows_only_in_play_is_placed() {
    for (ink, line, cause) in [
        ("* [Left.]\nOut.\n-> DONE\n* [Right.]\nA wall.", 5, "dead end"),
        ("Hello.\n* [Wall? #topic:mural]\n-> DONE", 2, "dead end"),
        ("Hello.\n* [Only this.]\n-> DONE", 3, "two to four"),
        ("- (again)\nRound.\n-> again", 3, "never ends"),
    ] {
        assert_reports(&small_files(ink), "story/main.ink", line, cause);
    }
}

#[test]
fn a_mistake_in_an_included_file_names_that_file() {
    let file = "story/day3.ink";
    for (mistake, cause) in
        [("{cat_in_wol:", "cat_in_wol"), ("-> the_moon\n{cat_in_wool:", "the_moon")]
    {
        let line = line_with(&FILES, file, "{cat_in_wool:");
        assert_reports(&edited(FILES.clone(), file, "{cat_in_wool:", mistake), file, line, cause);
    }
}

#[test]
fn a_missing_or_circular_include_is_reported() {
    for (name, cause) in [("gone.ink", "is missing"), ("main.ink", "included twice")] {
        let files =
            edited(small_files("-> DONE"), "story/main.ink", "=", &format!("INCLUDE {name}\n="));
        assert_reports(&files, "story/main.ink", 1, cause);
    }
}

#[test]
fn an_order_needs_all_its_branches() {
    let files =
        small_files(&format!("@order mon_dob\n{}-> DONE", OUTCOMES.replace("slip", "slop")));
    assert_reports(&files, "story/main.ink", 2, "no `* [slip]`");
}

#[test]
fn an_order_that_the_days_stock_cannot_meet_is_reported() {
    let files = small_files(&format!("@order mon_dob\n{OUTCOMES}-> DONE"));
    let files = edited(files, "orders.ron", r#"with: ["iced"]"#, r#"with: ["matcha"]"#);
    let line = line_with(&files, "orders.ron", "mon_dob");
    assert_reports(&files, "orders.ron", line, "no drink on day 1 earns `suits`");
}

#[test]
fn a_mistake_in_a_table_is_placed() {
    for (file, old, new, cause) in [
        ("orders.ron", r#"["ginger"]"#, r#"["gnger"]"#, "no ingredient `gnger`"),
        ("orders.ron", r#"recipe: "latte""#, r#"recipe: "late""#, "no recipe `late`"),
        ("recipes.ron", r#""foamed""#, r#""fomed""#, "no ingredient `fomed`"),
        ("days.ron", r#""almond""#, r#""almnd""#, "no ingredient `almnd`"),
        ("cast.ron", r#""sill_tea""#, r#""silly_tea""#, "no recipe `silly_tea`"),
        ("cast.ron", "later_wyn", "late_wyn", "no knot `late_wyn`"),
        ("afterwards.ron", r#"["fruit"]"#, r#"["frut"]"#, "no ingredient `frut`"),
        ("days.ron", "Fog", "Frog", "Did you mean `Fog`?"),
        ("days.ron", "wed_closing", "wed_closed", "no knot `wed_closed`"),
        ("recipes.ron", r#"id: "mint_tea""#, r#"id: "mocha""#, "listed twice"),
    ] {
        let line = line_with(&FILES, file, if cause == "listed twice" { new } else { old });
        assert_reports(&edited(FILES.clone(), file, old, new), file, line, cause);
    }
}
