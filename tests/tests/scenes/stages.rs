//! Starting at a later point of the game, as the editor's viewport and its Play button do.

use matchy_cat::{GameStage, Orientation, Start, scripts::CareStation};
use matchy_rules::Need;
use matchy_sprites::plane;
use matchy_tests::*;
use room_tools::{Moment, glimpse};
use serde_json::{Value, json};

fn start(change: impl FnOnce(&mut Start)) -> Start {
    let mut start = Start::default();
    change(&mut start);
    start
}

fn play(start: &Start, place: &str) -> Value {
    let project = Project::committed();
    let mut play = Play::by_address(&project, &Storage::default(), |game| {
        game.starting_at(start, project.root()).unwrap().opening_in(place)
    });
    play.wait(1.0);
    serde_json::to_value(play.full_snapshot()).unwrap()
}

#[test]
fn each_stage_has_its_cards_and_helpers_and_takes_any_need_or_day() {
    let count = |list: &Value| list.as_array().unwrap().len();
    for (stage, cards, helpers) in
        [(GameStage::First, 1, 0), (GameStage::Middle, 2, 1), (GameStage::Late, 3, 3)]
    {
        let now = play(&start(|it| (it.stage, it.need) = (stage, Some(Need::Hygiene))), "care");
        assert_eq!((count(&now["generators"]), count(&now["seats"])), (cards, helpers), "{stage}");
        assert_eq!(now["activeNeed"], "Hygiene", "{stage}");
    }
    let now = play(&start(|it| it.day = Some("the_fish".into())), "care");
    assert_eq!([&now["day"]["id"], &now["room"]], ["the_fish", "data/rooms/garden.rgs"]);
    assert_eq!(play(&start(|it| it.cafe_day = Some(9)), "cafe")["cafe"]["day"], json!(9));
}

#[test]
fn a_day_that_is_not_there_is_named() {
    let fault =
        |start| matchy_cat::Game::default().starting_at(&start, Project::committed().root());
    assert!(fault(start(|it| it.day = Some("nap".into()))).unwrap_err().cause.contains("\"nap\""));
    assert!(fault(start(|it| it.cafe_day = Some(0))).unwrap_err().cause.contains("no day 0"));
}

#[test]
fn a_glimpse_shows_what_the_game_adds_to_the_unsaved_scene() {
    let (project, mut moment) = (Project::copy(), Moment::default());
    let (saved, atlas) = (project.read(FIRST_ROOM), Play::new(Setting::PORTRAIT_TOUCH).atlas);
    project.edit(FIRST_ROOM, |graph| *script_mut::<CareStation>(graph, "FoodStation").cost = 30);
    let draft = project.read(FIRST_ROOM);
    project.write(FIRST_ROOM, saved);
    let look = |moment: &Moment| {
        let scene = (FIRST_ROOM.as_ref(), Some(draft.clone().into()));
        glimpse(project.root(), scene, moment, Orientation::Portrait).unwrap()
    };
    let shows = |moment: &Moment| {
        let quads = look(moment).quads;
        ["settings/gear", "helpers/finn", "ui/panel"].map(|sprite| {
            let window = atlas.window(sprite).unwrap();
            let corners =
                quads.iter().filter(|it| it.page == window.page).map(|it| it.texture_corners[0]);
            corners
                .into_iter()
                .any(|it| (it - plane::Point::new(window.u[0], window.v[0])).norm() < 1e-3)
        })
    };
    assert_eq!(*script_mut::<CareStation>(&mut look(&moment).graph, "FoodStation").cost, 30);
    assert_eq!(shows(&moment)[..2], [true, false]);
    moment.start.stage = GameStage::Late;
    let (calm, count) = (shows(&moment), look(&moment).quads.len());
    moment.is_picking = true;
    assert!(calm[..2] == [true; 2] && shows(&moment)[2] && look(&moment).quads.len() > count + 20);

    let broken = (FIRST_ROOM.as_ref(), Some(draft[..999].into()));
    let fault = glimpse(project.root(), broken, &moment, Orientation::Portrait).err().unwrap();
    assert_eq!(fault.file, FIRST_ROOM);
}
