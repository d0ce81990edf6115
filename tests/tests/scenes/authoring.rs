//! What an artist changes in a copy of the data changes the game, with no Rust edited.

use approx::assert_abs_diff_eq;
use fyrox::{core::algebra::Vector2, scene::graph::Graph};
use matchy_atlas::{ATLAS_FOLDER, page_file};
use matchy_cat::{
    content::GENERATORS,
    scripts::{self, CareStation, DropArea, Meter, Shape},
};
use matchy_rules::{Colour, Need, Phase, TransactionState};
use matchy_sprites::plane;
use matchy_tests::*;
use std::{fs::File, io::BufReader};

fn shift(graph: &mut Graph, path: &str, by: [f32; 2]) {
    let node = find(graph, path);
    plane::set_position(graph, node, plane::position(graph, node) + Vector2::from(by));
}

#[test]
fn the_drop_the_landing_and_the_flights_follow_moved_nodes() {
    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| {
        shift(graph, "FoodStation", [-20.0, -110.0]);
        shift(graph, "FoodStation/DropArea", [15.0, -30.0]);
        shift(graph, "FoodStation/CatAnchor", [10.0, 25.0]);
        shift(graph, "WillingnessMeter", [0.0, 40.0]);
        shift(graph, "RedFishMeter", [-400.0, 60.0]);
    });
    // One design pixel is one CSS pixel in this window.
    let (old, mut play) =
        (Play::new(Setting::LANDSCAPE_MOUSE), Play::of(&project, Setting::LANDSCAPE_MOUSE));
    let moved = |path, by: [f32; 2]| old.position(path) + Vector2::from(by);
    let near = |a: [f32; 2], b: Vector2<f32>| b.metric_distance(&Vector2::from(a)) < 6.0;

    let ready = play.afford_the_pat();
    assert_abs_diff_eq!(
        centre(ready.station.drop_rect),
        moved("DropArea", [-5.0, -140.0]),
        epsilon = 0.01
    );
    play.tap_card();
    let flights: Vec<_> = play
        .film(|now| now.phase == Phase::Deciding)
        .into_iter()
        .flat_map(|frame| frame.flights)
        .collect();
    assert!(
        flights.iter().any(|flight| near(flight.from, moved("RedFishMeter/Icon", [-400.0, 60.0])))
    );
    assert!(
        flights.iter().any(|flight| near(flight.at, moved("WillingnessMeter/Heart1", [0.0, 40.0])))
    );

    let ready = play.afford_the_food();
    play.drag(centre(ready.cat_rect), old.position("DropArea"));
    assert_eq!(play.snapshot().phase, Phase::Deciding, "the old place no longer takes the cat");
    play.wait(1.0);
    play.carry_cat_to_station();
    play.until(|now| now.reaction.is_some());
    assert_abs_diff_eq!(play.position("Cat"), moved("CatAnchor", [-10.0, -85.0]), epsilon = 0.01);
    let frames = play.film(|now| now.phase == Phase::Deciding);
    assert!(
        frames
            .iter()
            .flat_map(|frame| &frame.flights)
            .any(|flight| near(flight.at, moved("FoodStation", [-20.0, -110.0])))
    );
    assert_eq!(play.snapshot().needs[&Need::Hunger].0, 66);
}

#[test]
fn numbers_in_the_scene_are_the_games_numbers() {
    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| {
        let station = script_mut::<CareStation>(graph, "FoodStation");
        (*station.cost, *station.reduction, *station.duration) = (25, 100, 1.0);
        *script_mut::<Meter>(graph, "BlueMilkMeter").capacity = 2;
        let board = script_mut::<scripts::Board>(graph, "Board");
        (*board.rows, *board.columns) = (6, 8);
    });
    let mut play = Play::as_authored(&project, Setting::PORTRAIT_TOUCH);
    let ready = play.afford_the_food();
    assert_eq!((ready.willingness.0, ready.board.len(), ready.board[0].len()), (30, 6, 8));
    assert_eq!((ready.bank[&Colour::BlueMilk].0, ready.bank_cap[&Colour::BlueMilk].0), (2, 2));
    assert_abs_diff_eq!(ready.board_rect[2] / 8.0, ready.board_rect[3] / 6.0, epsilon = 0.01);
    assert_eq!(
        play.drawn("FoodStation/Hearts")
            .iter()
            .filter(|part| part.sprite == "ui/heart_empty")
            .count(),
        3
    );
    play.carry_cat_to_station();
    let frames = play.film(|now| now.phase == Phase::Complete);
    assert_abs_diff_eq!(
        frames.iter().filter(|frame| frame.reaction.is_some()).count() as f32,
        60.0,
        epsilon = 3.0
    );
}

#[test]
fn a_prefabs_change_reaches_the_room_and_a_tables_change_reaches_the_card() {
    let project = Project::copy();
    project.edit("data/prefabs/food_station.rgs", |graph| {
        *script_mut::<CareStation>(graph, "FoodStation").cost = 10
    });
    project.replace(
        GENERATORS,
        "RedFish: 6, YellowCupcake: 5",
        "GreenTuna: 1, BlueMilk: 2, RedFish: 3",
    );
    let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
    let icons: Vec<_> = play
        .drawn("PatCard/Costs")
        .into_iter()
        .map(|part| part.sprite)
        .filter(|sprite| sprite != "ui/pip")
        .collect();
    assert_eq!(icons, ["tiles/green_tuna", "tiles/blue_milk", "tiles/red_fish"]);
    assert_eq!(play.afford_the_food().willingness.0, 10);
}

#[test]
fn a_drop_area_follows_its_shape_rotation_and_scale() {
    let mut graph = Project::committed().scene("data/prefabs/food_station.rgs").graph;
    let node = find(&graph, "DropArea");
    *script_mut::<DropArea>(&mut graph, "DropArea").size = Vector2::new(100.0, 20.0);
    plane::set_position(&mut graph, node, Vector2::zeros());
    plane::set_angle(&mut graph, node, std::f32::consts::FRAC_PI_2);
    plane::set_zoom(&mut graph, node, 2.0);
    let held = |graph: &Graph| {
        [[0.0, 95.0], [18.0, 95.0], [25.0, 0.0]]
            .map(|point| DropArea::holds(graph, node, point.into()))
    };
    assert_eq!(held(&graph), [true, true, false]);
    *script_mut::<DropArea>(&mut graph, "DropArea").shape = Shape::Circle;
    assert_eq!(held(&graph), [true, false, false]);
}

#[test]
fn a_cancellable_pat_is_called_off_by_pulling_the_cat() {
    let project = Project::copy();
    project.replace(GENERATORS, "cancellable: false", "cancellable: true");
    for (project, willingness) in [(project, 0), (Project::committed(), 10)] {
        let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
        let before = play.afford_the_pat();
        play.tap_card();
        play.until(|now| {
            now.interaction.as_ref().is_some_and(|open| open.state == TransactionState::Performing)
        });
        play.drag(centre(before.cat_rect), centre(before.board_rect));
        let after = play.settle();
        assert_eq!(
            (after.willingness.0, after.bank == before.bank),
            (willingness, willingness == 0)
        );
    }
}

/// The texels of each quad of a frame, with where and how it is drawn.
fn look(project: &Project) -> Vec<impl PartialEq> {
    let mut play = Play::of(project, Setting::LANDSCAPE_MOUSE);
    play.wait(2.0);
    let read_page = |page| {
        let file = File::open(project.root().join(ATLAS_FOLDER).join(page_file(page, 2))).unwrap();
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        (reader.next_frame(&mut bytes).unwrap(), bytes)
    };
    let pages: Vec<_> = (0..play.atlas.pages.len()).map(read_page).collect();
    let cut_out = |quad: matchy_sprites::Quad| {
        let (info, bytes) = &pages[quad.page];
        let texel = |corner: usize| {
            quad.texture_corners[corner]
                .component_mul(&Vector2::new(info.width as f32, info.height as f32))
                .map(|at| at.round() as usize)
        };
        let (from, to) = (texel(0), texel(2));
        let rows =
            (from.y..to.y).map(|row| bytes[row * info.line_size..][from.x * 4..to.x * 4].to_vec());
        (quad.corners, quad.colour, rows.collect::<Vec<_>>())
    };
    play.quads().into_iter().map(cut_out).collect()
}

#[test]
fn adding_a_sprite_and_rebaking_leaves_the_scene_looking_the_same() {
    let project = Project::copy();
    let atlas = || Play::of(&project, Setting::LANDSCAPE_MOUSE).atlas;
    let old_atlas = atlas();
    let before = look(&project);
    let poster = r#"<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400"><circle r="400"/></svg>"#;
    project.write("data/art/a_poster.svg", poster);
    let new_atlas = atlas();
    assert_ne!(
        new_atlas.window("cat/head"),
        old_atlas.window("cat/head"),
        "the new sprite must move the others"
    );
    assert!(before.len() > 300 && look(&project) == before);
    assert!(new_atlas.window("a_poster").is_some(), "a stale atlas is baked again");
}
