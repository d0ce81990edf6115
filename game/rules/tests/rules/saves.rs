//! The save format.

use crate::support::*;
use matchy_rules::*;

/// As the game wrote them, one for each format version.
const VERSION_1: &str = include_str!("../fixtures/save-1.ron");
const VERSION_2: &str = include_str!("../fixtures/save-2.ron");
const VERSION_3: &str = include_str!("../fixtures/save-3.ron");
const VERSION_4: &str = include_str!("../fixtures/save-4.ron");
/// What a player who had met the cat's tricks gains, so that they keep all six.
const HOUSEHOLD: &str = ",household:(name:\"\",paws:{},furniture:{},keepsakes:[],daily:None,newcomers:[],advised_at:None,knows_every_trick:true)";

#[test]
fn a_version_1_save_opens_in_the_middle_of_its_challenge() {
    let save = Save::parse(VERSION_1.as_bytes()).unwrap();
    let CheckIn { opening, makes_need, .. } =
        save.check_in(RoomSetup { setup: &setup(), rack: 3 }, &catalogue());
    assert_eq!((opening.need, opening.mood), (Some(NeedLevel(66)), Some(Mood(60))));
    assert!(save.guidance_seen && !makes_need && save.settings == Settings::default());
    assert_eq!(Save::parse(save.to_text().unwrap().as_bytes()), Ok(save));
}

#[test]
fn a_version_2_save_keeps_everything_and_gains_an_empty_collection() {
    let save = Save::parse(VERSION_2.as_bytes()).unwrap();
    let tally = format!(",tally:{}", table::to_text(&Tally::default()).unwrap());
    let helpers = format!(",helpers:{}", table::to_text(&Collection::default()).unwrap());
    let without_them =
        save.to_text().unwrap().replace(&tally, "").replace(&helpers, "").replace(HOUSEHOLD, "");
    assert_eq!(without_them, VERSION_2.trim_end().replace("version:2", "version:4"));
    assert!(save.under_way.is_some_and(|it| it.scheme.is_some()) && save.coat.is_some());
}

#[test]
fn a_version_3_save_is_read_whole() {
    let save = Save::parse(VERSION_3.as_bytes()).unwrap();
    assert_eq!(
        save.to_text().unwrap().replace(HOUSEHOLD, ""),
        VERSION_3.trim_end().replace("version:3", "version:4")
    );
    let (under_way, _) = save.helpers.run().unwrap().under_way.as_ref().unwrap();
    assert!(under_way.tally.ids() == save.helpers.deck && !save.helpers.bests.is_empty());
}

#[test]
fn a_save_of_the_present_version_is_read_whole() {
    let save = Save::parse(VERSION_4.as_bytes()).unwrap();
    assert_eq!((save.to_text().unwrap().as_str(), Save::VERSION), (VERSION_4.trim_end(), 4));
    assert!(VERSION_4.contains("stakes:") && VERSION_4.contains("unseen_gift:"));
}

#[test]
fn another_version_and_a_huge_file_are_told_apart_from_damage() {
    assert_eq!(Save::parse(b"(version: 99, hats: [1, 2])"), Err(SaveError::UnknownVersion(99)));
    let padded = VERSION_2.to_owned() + &" ".repeat(Save::MOST_BYTES);
    assert_eq!(Save::parse(padded.as_bytes()), Err(SaveError::TooLarge));
    for length in 0..VERSION_2.trim_end().len() {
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
        let opening = StartingPoint {
            need: Some(NeedLevel(saved)),
            mood: Some(Mood(u32::MAX)),
            ..StartingPoint::default()
        };
        let game = Challenge::new(setup(), opening).unwrap();
        assert_eq!((game.need(), game.mood()), (NeedLevel(resumed), Mood(100)));
    }
}
