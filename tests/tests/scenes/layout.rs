//! Fitting the room to the window.

use matchy_cat::snapshot::CssRect;
use matchy_tests::*;

fn bounds(play: &Play, path: &str) -> CssRect {
    let corners: Vec<_> = play.drawn(path).iter().flat_map(|part| part.corners).collect();
    let (low, high) = corners
        .iter()
        .fold((corners[0], corners[0]), |(low, high), at| (low.inf(at), high.sup(at)));
    [low.x, low.y, high.x - low.x, high.y - low.y]
}

#[test]
fn one_running_game_refits_to_every_window() {
    let mut play = Play::new(Setting::LANDSCAPE_MOUSE);
    let sides = [
        (360, 640),
        (320, 480),
        (360, 700),
        (390, 844),
        (360, 900),
        (768, 1024),
        (600, 601),
        (2160, 3840),
    ];
    for size in sides
        .into_iter()
        .flat_map(|(short, long)| [[short as f32, long as f32], [long as f32, short as f32]])
    {
        play.resize(size);
        let now = play.snapshot();
        if size[0].min(size[1]) >= 360.0 && size[0].max(size[1]) >= 640.0 {
            assert!(
                now.board_rect[2] / 7.0 >= 44.0 && now.generators[0].rect[3] >= 44.0,
                "{size:?}"
            );
        }
        let [x, y, width, height] = now.controls["Open"];
        let window = [-0.01, -0.01, size[0], size[1]];
        assert!(holds(window, [x, y]) && holds(window, [x + width, y + height]), "{size:?}");
        let mut parts = vec![now.cat_rect, now.station.drop_rect];
        parts.extend(["Board/Frame", "Meters", "Status", "Cards"].map(|path| bounds(&play, path)));
        for (index, &[x, y, width, height]) in parts.iter().enumerate() {
            let window = [0.0, 0.0, size[0], size[1]];
            assert!(
                holds(window, [x, y]) && holds(window, [x + width, y + height]),
                "part {index} leaves {size:?}"
            );
            let clash = parts[..index].iter().position(|&other| overlap(other, parts[index]));
            assert_eq!(clash, None, "part {index} overlaps another in {size:?}");
        }
        assert!(
            [[0.0, 0.0], size].into_iter().all(|corner| holds(bounds(&play, "Backdrop"), corner)),
            "{size:?}"
        );
    }
}
