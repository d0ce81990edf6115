//! Every sheet fits its window, however small.

use matchy_cat::PointerId;
use matchy_rules::{Points, Victory};
use matchy_tests::*;

#[track_caller]
fn assert_fits(play: &Play) {
    let (now, [width, height]) = (play.snapshot(), play.setting.size);
    let buttons = now.menu.into_iter().flat_map(|menu| menu.buttons);
    // A veil is a control too, and reaches beyond the window.
    for (name, rect) in buttons.chain(now.controls).filter(|it| it.1[2] < width) {
        let [x, y, across, down] = rect;
        let is_inside = x > -1.0 && y > -1.0 && x + across < width + 1.0 && y + down < height + 1.0;
        assert!(is_inside, "{name} is at {rect:?} in {width} x {height}");
    }
}

#[test]
fn each_button_of_each_sheet_is_on_screen_and_works() {
    let project = Project::committed();
    let mut save = collector(&project, &["finn"]);
    let (level, awards) = ("house_cat".into(), vec!["finn".into()]);
    save.helpers.victory = Some(Victory { level, points: Points(1), old_best: None, awards });
    for size in [[568.0, 260.0], [568.0, 232.0], [300.0, 150.0], [200.0, 400.0]] {
        let setting = Setting { size, pointer: PointerId::Finger(0) };
        let mut play = Play::visit(&project, setting, &Storage::of(&save), 1);
        play.wait(1.5);
        let pages = ["Card:finn", "Close", "Continue", "Go", "OpenLevels", "Collection", "Close"];
        let sheets = ["Open", "StartOver", "Decline", "Close", "OpenAlbum", "Close"];
        for button in pages.into_iter().chain(sheets) {
            assert_fits(&play);
            match play.snapshot().menu {
                Some(_) => play.choose(button),
                None => play.operate(button),
            }
        }
        play.play_until(|now| now.turns_used == 1);
    }
}
