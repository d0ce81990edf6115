//! Things that have to be seen whole, and to look as they are.

use matchy_cat::Launch;
use matchy_rules::{Colour, MischiefState, Need, TrickKind, UnderWay};
use matchy_tests::*;

fn is_on_screen(play: &Play, part: &Drawn) -> bool {
    let [width, height] = play.setting.size;
    part.corners.iter().all(|&it| holds([0.0, 0.0, width, height], it))
}

#[test]
fn a_heart_that_is_nearly_full_does_not_look_full() {
    let project = Project::copy();
    project.replace(matchy_cat::content::GENERATORS, "reward: 10", "reward: 9");
    let mut play = Play::of(&project, Setting::PORTRAIT_TOUCH);
    play.play_until(|now| now.willingness.0 == 9);
    play.wait(4.0);
    let width = |part: &Drawn| part.corners[0].metric_distance(&part.corners[1]);
    let parts = play.drawn("WillingnessMeter/Segments");
    let [empty, full] = ["ui/heart_empty", "ui/heart"]
        .map(|it| width(parts.iter().find(|part| part.sprite == it).unwrap()));
    assert!((0.55..0.7).contains(&(full / empty)), "{full} of {empty}");
}

#[test]
fn the_guiding_hand_stays_on_screen_when_it_points_at_the_pat() {
    for setting in Setting::ALL {
        let mut play = Play::new(setting);
        play.afford_the_pat();
        play.wait(1.5);
        for _ in 0..20 {
            play.wait(0.1);
            assert!(is_on_screen(&play, &play.drawn("Guide/Hand")[0]), "{:?}", setting.size);
        }
    }
}

#[test]
fn a_craving_for_any_colour_is_on_screen_beside_the_rail() {
    let project = Project::committed();
    for colour in [Colour::GreenTuna, Colour::YellowCupcake] {
        let mut save = collector(&project, &["finn"]);
        let scheme = MischiefState {
            countdown: 3,
            next: TrickKind::Steal,
            sulk: None,
            craving: Some(colour),
        };
        save.under_way = Some(UnderWay {
            need: Need::Hunger,
            board: None,
            bank: Default::default(),
            scheme: Some(scheme),
            tally: Default::default(),
        });
        for setting in Setting::ALL {
            let mut play =
                Play::open(&project, setting, Launch::default(), Storage::of(&save)).unwrap();
            play.wait(1.0);
            let badge = play.drawn("Meters").into_iter().find(|it| it.sprite == "mischief/crave");
            assert!(is_on_screen(&play, &badge.unwrap()), "{colour} in {:?}", setting.size);
        }
    }
}

#[test]
fn the_albums_stills_stay_in_their_cells_and_wear_the_cats_coat() {
    let project = Project::committed();
    let mut save = veteran(&project, Need::Hunger);
    save.coat = Some("ginger".into());
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &Storage::of(&save), 1);
    play.keep_the_loadout();
    play.operate("OpenAlbum");
    play.operate("NextPage");
    for _ in 0..8 {
        let cells = play.snapshot().choices;
        // The shadows of what has not been found are the only black things.
        let shadows = Vec::from_iter(
            play.quads()
                .into_iter()
                .filter(|it| (it.colour.r, it.colour.g, it.colour.b) == (0, 0, 0)),
        );
        assert!(shadows.len() > 10 * cells.len());
        for corner in
            shadows.iter().flat_map(|it| it.corners).map(|it| it + centre([0.0, 0.0, 360.0, 640.0]))
        {
            assert!(
                cells.iter().any(|cell| {
                    let [x, y, w, h] = cell.rect;
                    holds([x - 1.0, y - 1.0, w + 2.0, h + 2.0], corner)
                }),
                "{corner}"
            );
        }
        assert!(play.count_drawn("coats/ginger/head") > 1 && play.count_drawn("cat/head") == 0);
        play.operate("NextPage");
    }
}
