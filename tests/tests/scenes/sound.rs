//! The sounds as the engine decodes them, and when the game plays them.

use matchy_atlas::BAKED_SOUNDS;
use matchy_cat::{
    content::{OVERLAY, Playlist, Recorded},
    snapshot::Snapshot,
};
use matchy_rules::Phase;
use matchy_tests::*;
use rustfft::{FftPlanner, num_complex::Complex};
use std::collections::BTreeSet;

/// The sounds that repeat for ever, and their seconds.
const LOOPS: [(&str, f32); 13] = [
    ("toast_music", 38.4),
    ("music", 36.0),
    ("cafe_music", 48.0),
    ("cafe_music_evening", 48.0),
    ("cafe_music_tender", 48.0),
    ("cafe_music_caper", 48.0),
    ("cafe_music_fair", 48.0),
    ("cafe_room", 6.0),
    ("cafe_clear", 6.0),
    ("cafe_fog", 6.0),
    ("cafe_snow", 6.0),
    ("cafe_rain", 6.0),
    ("cafe_wind", 6.0),
];
const RATE: f32 = 44100.0;

fn samples(sound: &Recorded) -> Vec<f32> {
    sound.buffer.data_ref().samples().to_vec()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The share of a sound's energy between two frequencies.
fn share(samples: &[f32], hertz: std::ops::Range<f32>) -> f32 {
    let mut bins: Vec<_> = samples.iter().take(1 << 17).map(|&it| Complex::new(it, 0.0)).collect();
    bins.resize(bins.len().next_power_of_two(), Complex::default());
    FftPlanner::new().plan_fft_forward(bins.len()).process(&mut bins);
    let energy = |range: std::ops::Range<f32>| {
        let [from, to] =
            [range.start, range.end].map(|it| (it / RATE * bins.len() as f32) as usize);
        bins[from..to].iter().map(Complex::norm_sqr).sum::<f32>()
    };
    energy(hertz) / energy(0.0..RATE / 2.0)
}

fn playing(now: &Snapshot) -> Vec<&str> {
    now.sounds.iter().map(|sound| sound.name.as_str()).collect()
}

#[test]
fn every_effect_has_headroom_ends_softly_carries_on_a_phone_and_is_not_shrill() {
    let project = Project::committed();
    let names = project.files(BAKED_SOUNDS).into_iter().filter_map(|file| {
        Some(file.strip_prefix("baked/sounds/")?.strip_suffix(".ogg")?.to_owned())
    });
    let effects: BTreeSet<_> = names.filter(|name| LOOPS.iter().all(|it| it.0 != name)).collect();
    assert!(effects.len() > 30);
    for (name, sound) in project.sounds(Playlist { effects, music: None }) {
        let samples = samples(&sound);
        assert!((0.05..0.5).contains(&sound.peak_after(0.0)), "{name}");
        assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 0.02, "{name} clicks");
        assert!(share(&samples, 250.0..8000.0) > 0.4, "{name} is lost on a small speaker");
        assert!(share(&samples, 10000.0..RATE / 2.0) < 0.05, "{name} is shrill");
    }
}

#[test]
fn each_loop_is_quiet_and_its_end_runs_into_its_start() {
    assert_eq!(Project::committed().playlist().music, Some(("music".into(), 36.0)));
    for (name, seconds) in LOOPS {
        let music = Some((name.into(), seconds));
        let sounds = Project::committed().sounds(Playlist { music, ..Playlist::default() });
        let samples = samples(&sounds[name]);
        assert_eq!(samples.len(), (seconds * RATE).round() as usize);
        let least = if name.contains("music") { 0.01 } else { 0.001 };
        assert!(sounds[name].peak_after(0.0) < 0.2 && loudness(&samples) > least, "{name}");
        // A click is a bend in the wave that is sharper than any near it.
        let around = [&samples[samples.len() - 2000..], &samples[..2000]].concat();
        let bends = Vec::from_iter(around.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs()));
        let sharpest = |bends: &[f32]| bends.iter().copied().fold(0.0, f32::max);
        let nearby = sharpest(&bends[..1990]).max(sharpest(&bends[2010..]));
        assert!(sharpest(&bends[1997..2001]) <= nearby, "{name} clicks");
        assert!(around.chunks(400).all(|part| loudness(part) > least / 5.0), "{name} has a gap");
    }
}

#[test]
fn the_cafes_music_follows_the_hour_and_the_scene_and_each_weather_has_its_sound() {
    let project = Project::committed();
    let on_day = |day| Play::listening_in(&project, CAFE, Storage::on_cafe_day(&project, day, &[]));
    for (day, weather) in [(6, "snow"), (7, "clear"), (8, "rain"), (9, "fog"), (10, "wind")] {
        let mut play = on_day(day);
        play.read_to("Talk");
        assert!(play.sounds().contains(&format!("cafe_{weather}")), "{:?}", play.sounds());
    }
    for (day, expected) in [
        (11, &["_caper", "", "_tender", "_evening"][..]),
        (14, &["", "_tender", "", "_fair", "_evening", "_fair", "_tender", "_fair", "_tender"]),
    ] {
        let (mut play, mut pieces) = (on_day(day), Vec::new());
        while play.wait_for_cafe()["screen"] != "DayEnd" {
            play.decide_in_cafe();
            play.wait(0.5);
            let now = play.sounds().into_iter();
            let now = Vec::from_iter(
                now.filter_map(|it| Some(it.strip_prefix("cafe_music")?.to_owned())),
            );
            assert!(now.len() <= 1, "{now:?}");
            pieces.extend(now);
        }
        pieces.dedup();
        assert_eq!(pieces, expected, "day {day}");
    }
}

#[test]
fn the_cafe_has_music_voices_and_a_sound_for_its_stations() {
    let project = Project::committed();
    let mut play = Play::listening_in(&project, CAFE, Storage::default());
    let mut heard = BTreeSet::new();
    play.read_until(|play| {
        heard.extend(play.sounds());
        play.cafe()["screen"] == "Counter"
    });
    for action in ["Station:machine", "Pick:espresso", "Serve"] {
        play.act(action);
        heard.extend(play.sounds());
    }
    for sound in ["music", "room", "voice_garrow", "espresso", "serve"] {
        assert!(heard.contains(&format!("cafe_{sound}")), "{sound}: {heard:?}");
    }
    assert!(!heard.contains("cafe_rain"));
}

#[test]
fn sound_starts_on_the_first_press_and_stops_while_the_game_is_hidden() {
    let mut play = Play::listening(&Project::committed(), Setting::PORTRAIT_TOUCH);
    let frames = play.film(|now| now.cat.clip == "want_food");
    play.wait(2.0);
    assert!(frames.iter().chain([&play.snapshot()]).all(|now| now.sounds.is_empty()));
    play.tap([180.0, 150.0].into());
    assert!(playing(&play.snapshot()).contains(&"music"));
    for is_hidden in [true, false] {
        play.game().set_hidden(is_hidden);
        play.step();
        assert_eq!(play.snapshot().sounds.is_empty(), is_hidden);
    }
}

#[test]
fn a_challenge_is_scored_from_swap_to_fanfare_with_rising_cascades_and_no_clipping() {
    let project = Project::committed();
    let mut play = Play::listening(&project, Setting::LANDSCAPE_MOUSE);
    let sounds = project.sounds(project.playlist());
    let (mut heard, mut cascades) = (BTreeSet::new(), 0);
    while play.snapshot().phase != Phase::Complete {
        play.decide();
        let frames = play.film(|now| matches!(now.phase, Phase::Deciding | Phase::Complete));
        for now in &frames {
            heard.extend(playing(now).into_iter().map(str::to_owned));
            let peaks = now.sounds.iter().map(|it| it.gain * sounds[&it.name].peak_after(0.0));
            assert!(peaks.sum::<f32>() < 1.0, "{:?}", now.sounds);
        }
        let newest_pop =
            |now: &Snapshot| Some(now.sounds.iter().rfind(|it| it.name == "pop")?.pitch);
        let mut pitches: Vec<_> =
            frames.iter().filter_map(newest_pop).skip_while(|&it| it > 1.0).collect();
        pitches.dedup();
        assert!(pitches.is_sorted(), "{pitches:?}");
        cascades += usize::from(pitches.len() > 1);
    }
    assert!(cascades > 0);
    for sound in ["swap", "pop", "flight", "arrive", "heart", "ready", "purr", "munch", "fanfare"] {
        assert!(heard.contains(sound), "{sound} is not among {heard:?}");
    }
}

#[test]
fn a_missing_or_damaged_sound_is_reported_and_the_game_plays_without_it() {
    let project = Project::copy();
    project.remove("data/art/sounds/purr.ron");
    project.write("data/sounds/pop.ogg", "OggS but not really");
    let music = std::fs::read(project.root().join("baked/sounds/music.ogg")).unwrap();
    project.write("data/sounds/music.ogg", &music[..music.len() / 2]);
    let faults = project.check(FIRST_ROOM).faults;
    let files: Vec<_> = faults.iter().map(|fault| fault.file.as_str()).collect();
    assert_eq!(files, ["data/sounds/pop.ogg", "data/sounds/purr.ogg", "data/sounds/music.ogg"]);
    Play::listening(&project, Setting::LANDSCAPE_MOUSE).afford_the_food();
}

#[test]
fn an_artists_recording_plays_under_a_new_name_or_in_place_of_a_recipe() {
    let project = Project::copy();
    let gift = std::fs::read(project.root().join("baked/sounds/gift.ogg")).unwrap();
    for name in ["pop", "my_swap"] {
        project.write(&format!("data/sounds/{name}.ogg"), &gift);
    }
    project.replace(OVERLAY, "<str:\"swap\">", "<str:\"my_swap\">");
    let sounds = project.sounds(project.playlist());
    assert!(["pop", "my_swap"].iter().all(|it| samples(&sounds[*it]) == samples(&sounds["gift"])));
    let mut play = Play::listening(&project, Setting::LANDSCAPE_MOUSE);
    play.decide();
    play.until(|now| playing(now).contains(&"my_swap"));
}
