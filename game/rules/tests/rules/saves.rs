//! The save format.

use crate::support::*;
use matchy_rules::*;

const VERSION_1: &str = "(version:1,needs:{Hunger:66},mood:60,guidance_seen:true)";

#[test]
fn version_1_is_written_and_read() {
    let mut game = ready_for(&feed());
    decide(&mut game, feed());
    let mut save = Save::new(Mood(50));
    save.record(&game);
    save.guidance_seen = true;
    assert_eq!(save.to_text().unwrap(), VERSION_1);
    assert_eq!(Save::parse(VERSION_1.as_bytes()), Ok(save));
}

#[test]
fn another_version_is_told_apart_from_damage() {
    assert_eq!(Save::parse(b"(version: 2, hats: [1, 2])"), Err(SaveError::UnknownVersion(2)));
    for length in 0..VERSION_1.len() {
        assert!(matches!(Save::parse(&VERSION_1.as_bytes()[..length]), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn a_saved_need_resumes_within_its_limits() {
    for (saved, resumed) in [(66, 66), (0, 100), (u32::MAX, 100)] {
        let opening = Opening {
            need: Some(NeedLevel(saved)),
            mood: Some(Mood(u32::MAX)),
            ..Opening::default()
        };
        let game = Challenge::new(setup(), opening).unwrap();
        assert_eq!((game.need(), game.mood()), (NeedLevel(resumed), Mood(100)));
    }
}
