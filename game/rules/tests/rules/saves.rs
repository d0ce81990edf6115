//! The save format.

use crate::support::*;
use matchy_rules::*;

const VERSION_1: &str = "(version:1,needs:{Hunger:66},mood:60,guidance_seen:true)";
const VERSION_2: &str = "(version:2,needs:{Hunger:66},mood:60,guidance_seen:true,\
    settings:(music:70,effects:100,reduced_motion:None,full_screen:false))";

#[test]
fn the_present_version_is_written_and_every_version_is_read() {
    let mut game = ready_for(&feed());
    decide(&mut game, feed());
    let mut save = Save::new(Mood(50));
    save.record(&game);
    save.guidance_seen = true;
    assert_eq!(save.to_text().unwrap(), VERSION_2);
    for text in [VERSION_1, VERSION_2] {
        assert_eq!(Save::parse(text.as_bytes()).as_ref(), Ok(&save));
    }
}

#[test]
fn another_version_is_told_apart_from_damage() {
    assert_eq!(Save::parse(b"(version: 99, hats: [1, 2])"), Err(SaveError::UnknownVersion(99)));
    for length in 0..VERSION_2.len() {
        assert!(matches!(Save::parse(&VERSION_2.as_bytes()[..length]), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn a_saved_volume_cannot_exceed_full() {
    let save = Save::parse(VERSION_2.replace("music:70", "music:250").as_bytes()).unwrap();
    assert_eq!(save.settings.music.gain(), 1.0);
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
