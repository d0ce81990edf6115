//! Bakes small projects and decodes what comes out.

use matchy_synth::bake;
use std::{f64::consts::TAU, fs, path::Path, time::SystemTime};
use tempfile::TempDir;
use vorbis_rs::VorbisDecoder;

const RATE: usize = 44_100;
const BEEP: &str = r#"(
    seconds: 1, peak: 0.4,
    instruments: {"beep": (source: Sine, gain: [(0, 1), (1, 1)])},
    parts: [(play: "beep", notes: "A4")],
)"#;

fn project(recipes: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    let folder = root.path().join("data/art/sounds");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in recipes {
        fs::write(folder.join(name), text).unwrap();
    }
    root
}

fn hear(recipe: &str) -> Vec<f32> {
    let root = project(&[("sound.ron", recipe)]);
    bake(root.path()).unwrap();
    let [samples] = decode(&root.path().join("baked/sounds/sound.ogg")).try_into().unwrap();
    samples
}

/// The samples of each channel.
fn decode(file: &Path) -> Vec<Vec<f32>> {
    let mut decoder = VorbisDecoder::<fs::File>::new(fs::File::open(file).unwrap()).unwrap();
    assert_eq!(decoder.sampling_frequency().get(), RATE as u32);
    let mut channels = vec![Vec::new(); decoder.channels().get().into()];
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        channels.iter_mut().zip(block.samples()).for_each(|(all, more)| all.extend(*more));
    }
    channels
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Counted over the half second after `start`. Samples near zero are skipped, because a saw's
/// ripple crosses it several times a cycle.
fn hertz(samples: &[f32], start: usize) -> usize {
    let clear: Vec<_> = samples[start..][..RATE / 2].iter().filter(|s| s.abs() > 0.02).collect();
    2 * clear.windows(2).filter(|two| *two[0] < 0.0 && *two[1] > 0.0).count()
}

#[test]
fn a_note_has_its_pitch_length_and_peak() {
    for (note, expected) in [("A4", 440), ("C5", 523), ("F#3", 185), ("Bb5", 932), ("700", 700)] {
        for source in ["Sine", "Triangle", "Saw", "Pulse(0.4)"] {
            let samples = hear(&BEEP.replace("A4", note).replace("Sine", source));
            assert_eq!(samples.len(), RATE);
            assert!(hertz(&samples, RATE / 10).abs_diff(expected) <= 2, "{source} on {note}");
        }
    }
    assert!((peak(&hear(BEEP)) - 0.4).abs() < 0.03);
}

#[test]
fn a_formant_rings_at_its_frequency() {
    let samples = hear(&BEEP.replace("Sine", "Noise, formants: [(hz: [(0, 2000)], q: 50)]"));
    assert!(hertz(&samples, RATE / 10).abs_diff(2000) < 100);
}

#[test]
fn steps_rest_hold_and_swing() {
    let line = r#"". A4 - | . A4*0.5", step: 0.1, swing: 0.5"#;
    let samples = hear(&BEEP.replace("Sine", "Sine, release: 0.01").replace(r#""A4""#, line));
    let levels: Vec<_> = samples
        .chunks(RATE / 20)
        .map(|chunk| (peak(&chunk[1000..1500]) * 5.0).round() as u8)
        .collect();
    assert_eq!(levels[..12], [0, 0, 0, 2, 2, 2, 2, 0, 1, 1, 1, 0]);
}

#[test]
fn a_loop_wraps_its_tails_and_repeats_its_start() {
    let late = BEEP.replace("notes:", "at: 1.5, notes:");
    let samples = hear(&late.replace("seconds: 1,", "seconds: 2, looped: true,"));
    assert_eq!(samples.len(), RATE * 5 / 2);
    assert!(hertz(&samples, 0).abs_diff(440) <= 4);
    assert!(peak(&samples[RATE * 3 / 4..RATE * 5 / 4]) < 0.01);
    let difference: Vec<_> = samples.iter().zip(&samples[2 * RATE..]).map(|(a, b)| a - b).collect();
    assert!(peak(&difference) < 0.04);
}

#[test]
fn a_bake_is_repeatable() {
    let hiss = BEEP.replace("Sine", "Noise");
    let [first, second] = [(); 2].map(|()| {
        let root = project(&[("hiss.ron", &hiss)]);
        bake(root.path()).unwrap();
        fs::read(root.path().join("baked/sounds/hiss.ogg")).unwrap()
    });
    assert!(first == second);
}

#[test]
fn baking_again_changes_nothing() {
    let hiss = BEEP.replace("Sine", "Noise");
    let root = project(&[("hiss.ron", &hiss), ("beep.ron", BEEP), ("notes.txt", "no recipe")]);
    assert_eq!(bake(root.path()).unwrap(), ["beep", "hiss"]);
    let (sound, other) =
        (root.path().join("baked/sounds/hiss.ogg"), root.path().join("data/sounds/other.ogg"));
    fs::create_dir(root.path().join("data/sounds")).unwrap();
    fs::write(&other, "a recording").unwrap();
    let file = fs::File::options().write(true).open(&sound).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    bake(root.path()).unwrap();
    assert_eq!(fs::metadata(sound).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
    assert_eq!(fs::read(other).unwrap(), b"a recording");
}

#[test]
fn a_sound_goes_when_its_recipe_is_deleted_or_a_recording_takes_its_name() {
    let root = project(&[("a.ron", BEEP), ("b.ron", BEEP), ("c.d.ron", BEEP)]);
    let root = root.path();
    assert_eq!(bake(root).unwrap(), ["a", "b", "c.d"]);
    fs::remove_file(root.join("data/art/sounds/a.ron")).unwrap();
    fs::create_dir(root.join("data/sounds")).unwrap();
    fs::write(root.join("data/sounds/b.ogg"), "a recording").unwrap();
    assert_eq!(bake(root).unwrap(), ["c.d"]);
    let left = fs::read_dir(root.join("baked/sounds")).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(left), ["c.d.ogg"]);
}

#[test]
fn a_bad_recipe_is_named_and_costs_no_other() {
    for (good, bad, cause) in [
        ("seconds: 1", "seconds: NaN", "seconds is NaN"),
        ("seconds: 1", "seconds: 1e12", "seconds is"),
        ("peak: 0.4", "peek: 0.4", "Did you mean `peak`"),
        ("peak: 0.4", "peak: 0.4, room: (gain: 1, seconds: inf)", "room's seconds is inf"),
        ("(1, 1)", "(1e12, 1)", "a time in gain"),
        ("(1, 1)", "(1, 1), (0.5, 0)", "must rise"),
        ("[(0, 1), (1, 1)]", "[]", "gain needs a point"),
        ("[(0, 1), (1, 1)]", "[(1, 0)]", "silent"),
        ("Sine", "Sine, half_life: 0", "half_life is 0"),
        ("Sine", "Sine, low_pass: [(0, 90000)]", "low_pass is 90000"),
        ("Sine", "Sine, formants: [(hz: [(0, 500)], q: -1)]", "q is -1"),
        ("play: \"beep\"", "play: \"boop\"", "\"boop\": there is no such instrument"),
        ("notes:", "at: -1, notes:", "at is -1"),
        ("notes:", "times: 99999999999, notes:", "times is"),
        ("\"A4\"", "\"A4+C5+E5\", step: 0.001, times: 900", "add up to over"),
        ("A4", "H4", "`H4` is not a note"),
        ("A4", "-440", "frequency of `-440`"),
        ("A4", "A4*NaN", "gain in `A4*NaN`"),
        ("A4", "A4 A4", "when the sound is over"),
        ("A4", "- A4", "no note to hold"),
        ("A4", "", "silent"),
    ] {
        let root = project(&[("fine.ron", BEEP), ("wrong.ron", &BEEP.replace(good, bad))]);
        let error = format!("{:#}", bake(root.path()).unwrap_err());
        assert!(error.contains("wrong.ron") && error.contains(cause), "{bad}: {error}");
        let is_baked = |name| root.path().join(format!("baked/sounds/{name}.ogg")).exists();
        assert_eq!(["fine", "wrong"].map(is_baked), [true, false]);
    }
}

#[test]
fn the_documented_example_bakes() {
    let page = Path::new("../../docs/sound-recipes.md");
    let page = fs::read_to_string(page).unwrap();
    let example = page.split("```").find_map(|block| block.strip_prefix("ron")).unwrap();
    assert!(peak(&hear(example)) > 0.1);
}

/// A second of 440 Hz, with 660 Hz on a second channel.
fn record(file: &Path, sample_rate: u32, channels: u16, bits_per_sample: u16) {
    let sample_format = hound::SampleFormat::Int;
    let format = hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format };
    let mut writer = hound::WavWriter::create(file, format).unwrap();
    for frame in 0..sample_rate {
        for channel in 0..channels {
            let turns =
                f64::from(frame * (440 + 220 * u32::from(channel))) / f64::from(sample_rate);
            let height = f64::from(1 << (bits_per_sample - 2));
            writer.write_sample(((turns * TAU).sin() * height) as i32).unwrap();
        }
    }
    writer.finalize().unwrap();
}

#[test]
fn a_recording_keeps_its_pitch_and_length_at_any_rate_in_mono_or_stereo() {
    let formats =
        [(8_000, 1, 8), (22_050, 1, 16), (44_100, 2, 16), (48_000, 2, 24), (96_000, 1, 24)];
    for (rate, count, bits) in formats {
        let root = project(&[("miaou e\u{301}te\u{301}.ron", &BEEP.replace("A4", "C6"))]);
        let (art, name) = (root.path().join("data/art"), "miaou \u{e9}t\u{e9}");
        let baked = root.path().join(format!("baked/sounds/{name}.ogg"));
        let check = || {
            assert_eq!(bake(root.path()).unwrap(), [name]);
            let channels = decode(&baked);
            let pitches = Vec::from_iter(channels.iter().map(|it| hertz(it, RATE / 10)));
            assert_eq!((channels.len(), channels[0].len() / 1000), (count.into(), RATE / 1000));
            assert!(pitches.iter().zip([440, 660]).all(|(a, b)| a.abs_diff(b) <= 2), "{pitches:?}");
        };
        let wav = art.join(format!("sounds/{name}.WAV"));
        record(&wav, rate, count, bits);
        check();
        fs::remove_file(wav).unwrap();
        fs::rename(&baked, art.join(format!("{name}.ogg"))).unwrap();
        check();
    }
}

#[test]
fn a_bad_recording_is_named_and_a_hidden_file_is_skipped() {
    let root = project(&[("fine.ron", BEEP), ("._fine.ron", "\0\u{5}"), ("notes.wav", "to do")]);
    record(&root.path().join("data/art/surround.wav"), 8_000, 6, 16);
    let error = bake(root.path()).unwrap_err().to_string();
    let lines = Vec::from_iter(error.lines());
    assert!(
        lines[0].starts_with("data/art/sounds/notes.wav: it cannot be read as a WAV"),
        "{error}"
    );
    assert_eq!(lines[1..], ["data/art/surround.wav: it has 6 channels. Save it as mono or stereo"]);
    assert!(root.path().join("baked/sounds/fine.ogg").exists());
}
