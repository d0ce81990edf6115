//! Bad numbers and bad tables are refused with their cause.

use crate::support::*;
use matchy_rules::*;

#[track_caller]
fn assert_rejected(change: impl FnOnce(&mut Setup), subject: Subject, cause: &str) {
    let mut setup = setup();
    change(&mut setup);
    let error = Challenge::new(setup, StartingPoint::default()).unwrap_err();
    assert_eq!(error.subject, subject);
    assert!(error.cause.contains(cause), "{}", error.cause);
}

#[test]
fn a_generator_must_be_usable() {
    let pat = || Subject::Generator(PAT.into());
    for seconds in [f32::NAN, -1.0, 0.0, f32::INFINITY] {
        assert_rejected(
            |setup| setup.generators[0].duration = Seconds(seconds),
            pat(),
            "from 0.1 to 30",
        );
    }
    let too_dear = colours([(Colour::RedFish, 21)]);
    assert_rejected(
        |setup| setup.generators[0].costs = too_dear,
        pat(),
        "is 21, but must be from 1 to 20",
    );
    assert_rejected(|setup| setup.generators[0].costs.clear(), pat(), "at least one colour");
    assert_rejected(|setup| setup.generators[0].reward = Willingness(0), pat(), "reward is 0");
    assert_rejected(|setup| setup.generators[0].reactions.clear(), pat(), "reactions is empty");
    assert_rejected(
        |setup| setup.generators.push(setup.generators[0].clone()),
        pat(),
        "more than once",
    );
}

#[test]
fn a_room_must_be_winnable() {
    let food = || Subject::Station(0);
    assert_rejected(|setup| setup.stations[0].cost = Willingness(41), food(), "from 1 to 40");
    assert_rejected(
        |setup| setup.stations[0].reduction = NeedLevel(0),
        food(),
        "never reaches zero, is 0",
    );
    assert_rejected(
        |setup| setup.need = Need::Play,
        Subject::Room,
        "no station serves its need, Play",
    );
    assert_rejected(|setup| setup.generators.clear(), Subject::Room, "no generator card");
    assert_rejected(
        |setup| setup.caps.clear(),
        Subject::ColourMeter(Colour::GreenTuna),
        "capacity is 0",
    );
}

const TABLE: &str =
    "// the pat\n(id: \"pat\", icon: \"i\",\n costs: {RedFish: 6,},\n reward: 10, duration: 2,
reactions: [], uses_turn: true, cancellable: false,)";

#[test]
fn a_table_loads_the_same_however_it_was_saved() {
    let plain: Generator = table::parse(TABLE.as_bytes()).unwrap();
    let windows = format!("\u{feff}{}", TABLE.replace('\n', "\r\n"));
    let old_mac = format!("// A comment\n{TABLE}").replace('\n', "\r");
    for text in [windows, old_mac] {
        assert_eq!(table::parse(text.as_bytes()).as_ref(), Ok(&plain));
    }
}

#[test]
fn a_malformed_table_gives_its_line_and_cause() {
    let error = |text: &[u8]| table::parse::<Generator>(text).unwrap_err();
    for (wrong, cause) in [
        ("RedFsh: 6", "Did you mean `RedFish`?"),
        ("RedFish: 6, RedFish: 2", "listed twice"),
        ("RedFish: -6", "out of bounds"),
    ] {
        let error = error(TABLE.replace("RedFish: 6", wrong).as_bytes());
        assert_eq!(error.line, 3);
        assert!(error.cause.contains(cause), "{error}");
    }
    assert!(
        error(b"(\nid: \"\xe9\")").to_string().starts_with("line 2, column 6: this is not UTF-8")
    );
}
