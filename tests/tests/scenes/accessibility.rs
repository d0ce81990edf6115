//! Play for everyone: colour vision, flashing, motion and the size of controls.

use fyrox::core::algebra::{Matrix3, Vector2, Vector3};
use image::{Rgb, RgbImage};
use matchy_cat::{Launch, PointerAction};
use matchy_rules::Phase;
use matchy_sprites::{Quad, plane::Placement};
use matchy_tests::*;

/// Linear RGB as it is seen: in full, in grey, and by Machado, Oliveira and Fernandes (2009) with
/// complete protanopia, deuteranopia and tritanopia.
const VISIONS: [(&str, [f32; 9]); 5] = [
    ("full colour", [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]),
    ("greyscale", [0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722, 0.2126, 0.7152, 0.0722]),
    ("protanopia", [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
    ("deuteranopia", [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
    ("tritanopia", [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
];

fn linear(pixel: &Rgb<u8>) -> Vector3<f32> {
    Vector3::from(pixel.0).map(|channel| (f32::from(channel) / 255.0).powf(2.2))
}

fn luminance(linear: Vector3<f32>) -> f32 {
    linear.dot(&Vector3::new(0.2126, 0.7152, 0.0722))
}

#[test]
fn tiles_stand_out_from_the_board_and_from_each_other_to_every_eye() {
    const SIDE: u32 = 24;
    let play = Play::new(Setting::LANDSCAPE_MOUSE);
    let painter = Project::committed().painter(&play.atlas);
    let draw = |sprites: &[&str]| {
        let size = Vector2::repeat(SIDE as f32);
        let quad = |sprite: &&str| {
            let window = play.atlas.window(sprite).unwrap();
            Quad::of(Default::default(), window, Placement::default(), size / 2.0, size)
        };
        let mut picture = RgbImage::new(SIDE, SIDE);
        painter.paint(
            &mut picture,
            &Vec::from_iter(sprites.iter().map(quad)),
            Placement::default(),
        );
        picture
    };
    let names: Vec<_> =
        play.atlas.sprites.keys().filter(|name| name.starts_with("tiles/")).collect();
    assert!(names.len() >= 6);
    let cell = draw(&["board/cell"]);
    let tiles: Vec<_> = names.iter().map(|name| draw(&["board/cell", name])).collect();
    for (vision, matrix) in VISIONS {
        let see = |pixel| (Matrix3::from_row_slice(&matrix) * linear(pixel)).map(|it| it.max(0.0));
        let board = luminance(see(cell.get_pixel(SIDE / 2, SIDE / 2)));
        for (index, (name, tile)) in names.iter().zip(&tiles).enumerate() {
            let own = tile.pixels().zip(cell.pixels()).filter(|(tile, cell)| tile != cell);
            let own: Vec<_> = own.map(|(pixel, _)| luminance(see(pixel))).collect();
            let contrast = (own.iter().sum::<f32>() / own.len() as f32 + 0.05) / (board + 0.05);
            assert!(contrast >= 3.0, "{name} has a contrast of {contrast} in {vision}");
            for (other_name, other) in names.iter().zip(&tiles).take(index) {
                // Pixels that differ by a fifth of the range in some channel.
                let differs = |(a, b): &(_, _)| {
                    (see(*a).map(f32::sqrt) - see(*b).map(f32::sqrt)).amax() > 0.2
                };
                let share =
                    tile.pixels().zip(other.pixels()).filter(differs).count() as f32 / 576.0;
                assert!(share > 0.22, "{name} and {other_name} differ by {share} in {vision}");
            }
        }
    }
}

/// WCAG's general flash: a pair of opposing changes of a tenth in luminance.
fn most_flashes_in_a_second(levels: &[f32], per_second: usize) -> usize {
    let (mut turns, mut extreme, mut rising) = (Vec::new(), levels[0], None);
    for (frame, &level) in levels.iter().enumerate() {
        let is_up = level > extreme;
        if rising == Some(is_up) {
            extreme = level;
        } else if (level - extreme).abs() >= 0.1 {
            (extreme, rising) = (level, Some(is_up));
            turns.push(frame);
        }
    }
    let within_a_second =
        |&from: &usize| turns.iter().filter(|&it| (from..from + per_second).contains(it)).count();
    turns.iter().map(within_a_second).max().unwrap_or(0) / 2
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let strobe: Vec<_> = (0..60).map(|frame| (frame / 3 % 2) as f32).collect();
    assert!(most_flashes_in_a_second(&strobe, 30) > 3);

    if is_soak() {
        assert_no_flashing(Play::new(Setting::LANDSCAPE_MOUSE));
    }
    let project = Project::committed();
    let storage = Storage::of(&veteran(&project, matchy_rules::Need::Play));
    let mut with_everything = Play::visit(&project, Setting::LANDSCAPE_MOUSE, &storage, 1);
    with_everything.operate("Go");
    assert_no_flashing(with_everything);
}

/// Films a whole challenge in patches of 80 x 60 px: a fifth of the area that the guideline is for.
fn assert_no_flashing(mut play: Play) {
    let painter = Project::committed().painter(&play.atlas);
    let (mut patches, mut after_the_win) = (vec![Vec::new(); 48], 0);
    let mut clips = Vec::new();
    play.carry_cat_to_station();
    for frame in 0.. {
        match play.snapshot().phase {
            Phase::Complete if after_the_win > 150 => break,
            Phase::Complete => after_the_win += 1,
            Phase::Deciding if frame > 60 => play.decide(),
            _ => {}
        }
        play.wait(1.0 / 30.0);
        clips.push(play.snapshot().cat.clip);
        let mut levels = [0.0; 48];
        for (x, y, pixel) in play.picture(&painter, 0.25).enumerate_pixels() {
            levels[(y / 15 * 8 + x / 20) as usize] += luminance(linear(pixel)) / 300.0;
        }
        patches.iter_mut().zip(levels).for_each(|(patch, level)| patch.push(level));
    }
    for (index, patch) in patches.iter().enumerate() {
        let flashing =
            patch.windows(31).position(|second| most_flashes_in_a_second(second, 30) > 3);
        assert_eq!(flashing.map(|frame| &clips[frame + 15]), None, "patch {index}");
    }
}

#[test]
fn with_reduced_motion_nothing_pulses_or_scatters_and_every_signal_still_shows() {
    let storage = Storage::default();
    storage.contents().prefers_reduced_motion = true;
    let launch = Launch { seed: 1, ..Launch::default() };
    let mut play =
        Play::open(&Project::committed(), Setting::LANDSCAPE_MOUSE, launch, storage).unwrap();
    play.wait(1.0);
    let (card, hearts) = (play.drawn("PatCard"), play.drawn("WillingnessMeter"));
    play.tap_card();
    play.carry_cat_to_station();
    play.wait(0.3);
    assert!(play.drawn("PatCard") != card && play.drawn("WillingnessMeter") != hearts);

    play.swap(best_swap(&play.snapshot()));
    while play.snapshot().phase != Phase::Deciding {
        play.step();
        assert!(play.drawn("Effects").iter().all(|part| part.sprite.starts_with("tiles/")));
    }
    play.afford_the_pat();
    play.point(PointerAction::Press, [5.0, 200.0].into());
    play.wait(1.5);
    let still =
        |play: &Play| ["PatCard", "FoodStation", "Board", "Status"].map(|it| play.drawn(it));
    let before = still(&play);
    play.wait(0.4);
    assert!(still(&play) == before && play.alpha("PatCard/Glow") == 255);
}

#[test]
fn every_control_of_the_settings_is_44_px_and_on_screen_even_in_a_small_window() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    for size in [[360.0, 640.0], [640.0, 360.0], [320.0, 480.0], [480.0, 320.0], [1920.0, 1080.0]] {
        play.resize(size);
        for next in ["Open", "StartOver", "Decline", "Close"] {
            for (kind, [x, y, width, height]) in play.snapshot().controls {
                assert!(width.min(height) >= 44.0, "{kind} in {size:?}");
                let is_inside = holds([0.0, 0.0, size[0], size[1]], [x + 6.0, y + 6.0])
                    && holds([0.0, 0.0, size[0], size[1]], [x + width - 6.0, y + height - 6.0]);
                assert!(is_inside || width > 4000.0, "{kind} in {size:?}");
            }
            play.operate(next);
        }
    }
}
