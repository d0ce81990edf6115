//! Each kind of combo, against a stream of matches.

use matchy_rules::*;

/// For each match, by its colour's initial: `!` if it fires, or else how many pips are met.
fn trace(trigger: &str, matches: &str) -> String {
    let (trigger, mut progress) =
        (table::parse::<Trigger>(trigger.as_bytes()).unwrap(), ComboProgress::default());
    let step = |initial| match trigger.hear(&mut progress, Colour::from_initial(initial).unwrap()) {
        true => "!".into(),
        false => trigger.pips(&progress).iter().filter(|pip| pip.is_met).count().to_string(),
    };
    matches.chars().map(step).collect()
}

#[test]
fn an_exact_colour_fires_on_each_of_its_matches() {
    assert_eq!(trace("ExactColour(RedFish)", "RGRRY"), "!0!!0");
}

#[test]
fn a_count_in_a_row_starts_over_at_another_colour() {
    assert_eq!(trace("CountInARow(count: 3)", "RRGGGGGG"), "1212!12!");
    assert_eq!(trace("CountInARow(count: 2, colour: RedFish)", "GGRGRRR"), "00101!1");
}

#[test]
fn a_sequence_keeps_its_order_and_restarts_on_the_match_that_broke_it() {
    let sequence = "Sequence([RedFish, GreenTuna, BlueMilk])";
    assert_eq!(trace(sequence, "BGRGB"), "0012!");
    assert_eq!(trace(sequence, "RGYB"), "1200");
    assert_eq!(trace(sequence, "RGRGB"), "1212!");
}

#[test]
fn a_sequence_that_overlaps_itself_keeps_what_still_fits_but_uses_no_match_twice() {
    assert_eq!(trace("Sequence([RedFish, RedFish, GreenTuna])", "RRRRG"), "1222!");
    assert_eq!(trace("Sequence([RedFish, GreenTuna, RedFish, BlueMilk])", "RGRGRB"), "12323!");
    assert_eq!(trace("Sequence([RedFish, GreenTuna, RedFish])", "RGRGRGR"), "12!012!");
}

#[test]
fn a_set_takes_any_order_and_ignores_repeats_and_strangers() {
    let set = "Set([RedFish, GreenTuna, BlueMilk])";
    assert_eq!(trace(set, "BBYRPGG"), "11122!1");
    assert_eq!(trace(set, "RGBBGR"), "12!12!");
}

#[test]
fn a_pattern_count_keeps_its_rounds_when_a_round_is_broken() {
    let twice = "PatternCount(pattern: [RedFish, GreenTuna], times: 2)";
    assert_eq!(trace(twice, "RGYRYRRGR"), "1223233!1");
    assert_eq!(trace("PatternCount(pattern: [RedFish, RedFish], times: 2)", "RRRR"), "123!");
}

#[test]
fn no_match_fires_a_care_or_a_win() {
    assert_eq!([trace("Care", "GOPBRY"), trace("Win", "GOPBRY")], ["000000"; 2]);
}
