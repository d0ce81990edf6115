//! How the cat answers the hand.

use fyrox::core::algebra::Vector2;
use matchy_cat::{PointerAction::*, snapshot::Snapshot};
use matchy_rules::Phase;
use matchy_tests::*;

type Point = Vector2<f32>;

/// One design pixel is one CSS pixel, and the cat has settled.
fn at_home() -> (Play, Point) {
    let mut play = Play::as_authored(&Project::committed(), Setting::LANDSCAPE_MOUSE);
    play.wait(0.5);
    let middle = centre(play.snapshot().cat_rect);
    (play, middle)
}

/// Radians clockwise from upright.
fn tilt(play: &Play) -> f32 {
    let up = play.position("Cat/Scruff") - play.position("Cat/Rig");
    up.x.atan2(-up.y)
}

fn length(play: &Play) -> f32 {
    play.position("Cat/Scruff").metric_distance(&play.position("Cat/Rig"))
}

fn activities(frames: &[Snapshot]) -> Vec<&str> {
    let mut activities: Vec<_> = frames.iter().map(|frame| frame.cat.doing).collect();
    activities.dedup();
    activities
}

#[test]
fn the_part_that_was_grabbed_is_under_the_pointer_on_the_same_frame() {
    let (mut play, _) = at_home();
    let grabbed = play.position("Cat/TouchArea");
    play.point(Press, grabbed);
    for step in 1..40 {
        let pointer = grabbed + Point::new(12.0 * step as f32, 60.0 * (step as f32 / 4.0).sin());
        play.point(Move, pointer);
        assert!(play.position("Cat/TouchArea").metric_distance(&pointer) < 0.5, "step {step}");
    }
}

#[test]
fn it_hangs_from_where_it_was_grabbed() {
    for (grip, angles) in
        [([0.0, -50.0], -0.1..0.1), ([55.0, 20.0], -1.6..-0.6), ([-20.0, 85.0], 1.5..2.6)]
    {
        let (mut play, middle) = at_home();
        play.pull(middle + Point::from(grip), Point::new(560.0, 150.0));
        play.wait(3.0);
        assert!(angles.contains(&tilt(&play)), "{grip:?}: {}", tilt(&play));
    }
}

#[test]
fn it_swings_past_upright_with_its_limbs_trailing_and_stretches_when_yanked() {
    let (mut play, middle) = at_home();
    let (rest_length, mut hand) = (length(&play), Point::new(620.0, 300.0));
    play.pull(middle - Point::new(0.0, 50.0), hand);
    play.wait(3.0);
    let ear_angle = |play: &Play| {
        let ear = &play.drawn("Cat/EarR")[0].corners;
        (ear[0].x - ear[3].x).atan2(ear[3].y - ear[0].y) - tilt(play)
    };
    let still_ear = ear_angle(&play);
    for _ in 0..12 {
        hand.x -= 12.0;
        play.point(Move, hand);
    }
    assert!(tilt(&play) < -0.3, "its feet are left behind");
    assert!(ear_angle(&play) > still_ear + 0.1, "and so is its ear");
    let swings_back = (0..90).any(|_| {
        play.step();
        tilt(&play) > 0.05
    });
    assert!(swings_back);
    for _ in 0..12 {
        hand.y -= 15.0;
        play.point(Move, hand);
    }
    assert!(length(&play) > rest_length * 1.2);
}

#[test]
fn an_unwilling_cat_clings_to_the_rug_and_leans_away_and_a_willing_one_reaches() {
    let (mut play, middle) = at_home();
    let (paw, rug) = (play.position("Cat/PawR"), play.position("Rug"));
    play.pull(middle, middle + Point::new(52.0, -25.0));
    play.wait(0.5);
    assert_eq!(play.snapshot().cat.clip, "cling");
    assert!(play.position("Rug").x > rug.x + 2.0, "the rug is dragged along");
    assert!((play.position("Cat/PawR") - paw).metric_distance(&(play.position("Rug") - rug)) < 1.0);

    let beside_station = centre(play.snapshot().station.drop_rect) + Point::new(-70.0, -130.0);
    let held_there = |play: &mut Play| {
        play.point(Move, beside_station);
        play.wait(2.5);
        let to_bowl = |part| play.position(part).metric_distance(&play.position("FoodStation"));
        let found = (tilt(play), to_bowl("Cat/PawR"), play.snapshot().cat.clip);
        play.point(Cancel, beside_station);
        play.until(|now| now.cat.doing == "Idling");
        found
    };
    let (away, clutching, clip) = held_there(&mut play);
    assert!(away < -0.1 && clip == "carried_stubborn", "{away} {clip}");
    assert!(play.position("Rug").metric_distance(&rug) < 0.01);

    play.afford_the_food();
    play.pull(middle, middle + Point::new(0.0, -60.0));
    let (towards, reaching, clip) = held_there(&mut play);
    assert!(towards > 0.05 && reaching < clutching - 20.0 && clip == "carried_willing");
}

#[test]
fn flung_any_way_it_stays_in_sight_then_stumbles_and_walks_home() {
    for setting in [Setting::LANDSCAPE_MOUSE, Setting::PORTRAIT_TOUCH] {
        let mut play = Play::new(setting);
        play.wait(0.5);
        let (before, mut walks) = (play.snapshot(), 0);
        for eighth in 0..8 {
            let (y, x) = (eighth as f32 * std::f32::consts::FRAC_PI_4).sin_cos();
            let middle = centre(play.snapshot().cat_rect);
            play.drag(middle, middle + Point::new(x, y) * 900.0);
            let frames = play.film(|now| now.cat.doing == "Idling");
            let window = [0.0, 0.0, setting.size[0], setting.size[1]];
            // It was let go beyond the window's edge, and takes a few frames to come in.
            assert!(frames[8..].iter().all(|now| holds(window, centre(now.cat_rect))), "{eighth}");
            walks +=
                usize::from(activities(&frames).starts_with(&["Falling", "Stumbling", "Walking"]));
            assert!(play.position("Cat").metric_distance(&play.position("IdleAnchor")) < 0.01);
        }
        assert!(walks >= 5, "{walks}: only throws that come down at home need no walk");
        assert_eq!((play.snapshot().board, play.snapshot().turns_used), (before.board, 0));
    }
}

#[test]
fn a_pat_can_be_bought_while_the_cat_is_still_in_the_air() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    let ready = play.afford_the_pat();
    play.drag(centre(ready.cat_rect), centre(ready.board_rect));
    play.tap_card();
    assert_eq!(play.settle().willingness.0, 10);
}

#[test]
fn its_eyes_follow_the_pointer_and_a_big_match_startles_it() {
    let (mut play, _) = at_home();
    let mut gaze_at = |x, y| {
        play.point(Move, Point::new(x, y));
        play.wait(0.3);
        play.position("Cat/PupilL") - play.position("Cat/GazeL")
    };
    let (left, right, down) = (gaze_at(1.0, 140.0), gaze_at(630.0, 140.0), gaze_at(95.0, 350.0));
    assert!(left.x < -2.0 && right.x > 2.0 && down.y > 2.0, "{left} {right} {down}");

    let four = "RRGRBYG,PBRGOPB,GOPBYGO,BYGOPBY,OPBYGOP,YGOPBYG,PBYGOPB";
    let launch = matchy_cat::Launch::from_address("1", Some(four), true).unwrap();
    let mut play =
        Play::open(&Project::committed(), Setting::LANDSCAPE_MOUSE, launch, Storage::default())
            .unwrap();
    play.wait(1.0);
    let cell = matchy_rules::Cell::new;
    play.swap(matchy_rules::Swap { from: cell(1, 2), to: cell(0, 2) });
    play.point(Move, Point::new(1.0, 140.0));
    play.until(|now| now.cat.clip == "startle");
    play.wait(0.3);
    assert!(play.position("Cat/PupilL").x > play.position("Cat/GazeL").x + 2.0);
}

#[test]
fn a_poke_and_a_stroke_are_answered_and_earn_nothing() {
    for (setting, presses) in [(Setting::LANDSCAPE_MOUSE, false), (Setting::PORTRAIT_TOUCH, true)] {
        let mut play = Play::new(setting);
        play.wait(0.5);
        let before = play.snapshot();
        let middle = centre(before.cat_rect);
        play.tap(middle);
        assert_eq!(play.snapshot().cat.clip, "poke_swat");
        if presses {
            play.point(Press, middle);
        }
        for frame in 0..90 {
            play.point(Move, middle + Point::new(25.0 * (frame as f32 / 5.0).sin(), 0.0));
        }
        assert_eq!(play.snapshot().cat.clip, "stroke_grudging");
        play.point(Release, middle);
        let after = play.until(|now| now.cat.doing == "Idling");
        assert_eq!(
            (after.willingness, after.bank, after.mood, after.turns_used, after.phase),
            (before.willingness, before.bank, before.mood, 0, Phase::Deciding)
        );
    }
}

#[test]
fn left_alone_it_acts_out_its_need_and_grooms_and_it_melts_as_willingness_rises() {
    let (mut play, _) = at_home();
    for clip in ["want_food", "groom_paw"] {
        let seen = (0..120).any(|_| {
            play.wait(0.5);
            play.snapshot().cat.clip == clip
        });
        assert!(seen, "{clip}");
    }
    for clip in ["idle_stubborn", "idle_softening", "idle_willing", "idle_melting"] {
        play.until(|now| now.cat.doing == "Idling" && now.cat.clip == clip);
        while !play.settle().generators[0].enabled {
            play.swap(best_swap(&play.snapshot()));
        }
        play.tap_card();
    }
}
