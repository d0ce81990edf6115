//! Check Room: a broken room for each check.

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{
        animation::AnimationPlayer, base::BaseBuilder, dim2::rectangle::RectangleBuilder,
        graph::Graph,
    },
};
use matchy_cat::{
    Fault,
    content::{GENERATORS, LEVELS},
    scripts::{Board, CareStation, DropArea, Meter, NeedKind, Room},
};
use matchy_sprites::{Picture, plane};
use matchy_tests::*;

fn faults(project: &Project, room: &str) -> Vec<Fault> {
    project.check(room).faults
}

/// Breaks the room, and expects these faults and no others: each one's node, and a part of its cause.
#[track_caller]
fn assert_trips(change: impl FnOnce(&mut Graph), expected: &[(&str, &str)]) {
    let project = Project::copy();
    project.edit(FIRST_ROOM, change);
    // The star levels would miss any station that the change takes out.
    project.write(LEVELS, project.read(LEVELS).replace("kitchen.rgs", "garden.rgs"));
    assert_faults(&project, expected);
}

#[track_caller]
fn assert_faults(project: &Project, expected: &[(&str, &str)]) {
    let (found, graph) = (faults(project, FIRST_ROOM), project.scene(FIRST_ROOM).graph);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (fault, (node, cause)) in found.iter().zip(expected) {
        assert_eq!(graph.try_get_node(fault.node).map_or("", |node| node.name()), *node, "{fault}");
        assert!(fault.cause.contains(cause), "{fault}");
        assert!(fault.cause.contains(". "), "it must go on to say what to do: {fault}");
    }
}

fn station(graph: &mut Graph) -> &mut CareStation {
    script_mut(graph, "FoodStation")
}

fn keep_only_the_food(graph: &mut Graph) {
    for other in ["WaterStation", "BrushStation", "PlayStation"] {
        graph.remove_node(find(graph, other));
    }
    *station(graph).waits_at = Handle::NONE;
}

/// A second station, for another need, with a drop area of its own at `offset` from the first.
fn add_station(graph: &mut Graph, id: &str, offset: [f32; 2]) {
    keep_only_the_food(graph);
    let mut script = station(graph).clone();
    let area = Picture::new(
        BaseBuilder::new().with_name("Area").with_script(DropArea::default()),
        "",
        Vector2::zeros(),
    );
    let area = graph.add_node(area.into());
    graph.link_nodes(area, find(graph, "FoodStation/DropArea"));
    plane::set_position(graph, area, offset.into());
    (*script.id, *script.need, *script.drop_area) = (id.into(), NeedKind::Thirst, area);
    graph.add_node(
        Picture::new(BaseBuilder::new().with_name("Tap").with_script(script), "", Vector2::zeros())
            .into(),
    );
    fyrox::core::variable::mark_inheritable_properties_modified(
        script_mut::<CareStation>(graph, "Tap"),
        &[],
    );
}

#[test]
fn the_committed_rooms_and_the_template_have_no_faults() {
    let project = Project::committed();
    let rooms = [project.files("data/rooms"), project.files("data/templates")].concat();
    assert!(rooms.len() >= 4);
    for room in rooms.iter().filter(|file| file.ends_with(".rgs")) {
        assert_eq!(faults(&project, room), []);
    }
    assert_trips(|graph| add_station(graph, "water", [0.0, -120.0]), &[]);
}

#[test]
fn a_station_with_no_drop_area_or_anchor() {
    let unlink = |graph: &mut Graph| {
        (*station(graph).drop_area, *station(graph).anchor) = (Handle::NONE, find(graph, "Bubble"))
    };
    assert_trips(
        unlink,
        &[("FoodStation", "Drop Area is not set"), ("FoodStation", "Anchor is \"Bubble\"")],
    );
}

#[test]
fn a_handle_to_a_deleted_node() {
    let delete = |graph: &mut Graph| {
        ["IdleAnchor", "SaveWarning"]
            .into_iter()
            .for_each(|name| graph.remove_node(find(graph, name)))
    };
    assert_trips(
        delete,
        &[
            ("Cat", "Home points at a deleted node"),
            ("Room", "Save Warning points at a deleted node"),
        ],
    );
}

#[test]
fn duplicate_ids() {
    assert_trips(
        |graph| add_station(graph, "food", [0.0, -120.0]),
        &[("FoodStation", "more than once"), ("Tap", "more than once")],
    );
}

#[test]
fn overlapping_drop_areas() {
    assert_trips(|graph| add_station(graph, "water", [0.0, -100.0]), &[("Area", "overlaps node")]);
}

#[test]
fn a_drop_area_that_covers_the_idle_anchor() {
    let slide = |graph: &mut Graph| {
        plane::set_position(graph, find(graph, "DropArea"), Vector2::new(-150.0, -42.0))
    };
    assert_trips(slide, &[("DropArea", "covers the cat")]);
}

#[test]
fn something_off_screen_in_one_orientation_only() {
    let slide = |graph: &mut Graph| {
        plane::set_position(graph, find(graph, "Portrait/CardsSlot"), Vector2::new(0.0, 300.0))
    };
    let slot = |name| (name, "in portrait it reaches 10 px off screen");
    let pat = ("PatCard", "in portrait it reaches 9 px off screen");
    assert_trips(slide, &[pat, slot("Slot1"), slot("Slot2"), slot("Slot3")]);
}

#[test]
fn a_station_that_is_out_of_reach_only_in_its_own_challenges() {
    let shrink = |graph: &mut Graph| {
        *script_mut::<CareStation>(graph, "PlayStation").in_use_at = find(graph, "FoodWaitingSpot")
    };
    let project = Project::copy();
    project.edit(FIRST_ROOM, shrink);
    let found = faults(&project, FIRST_ROOM);
    assert!(found.iter().all(|fault| fault.to_string().contains("PlayStation")), "{found:#?}");
    assert!(found.iter().any(|fault| fault.cause.contains("px to touch")));
}

#[test]
fn a_meter_too_small_for_a_generator_that_is_unlocked_later() {
    let shrink = |graph: &mut Graph| *script_mut::<Meter>(graph, "GreenTunaMeter").capacity = 5;
    assert_trips(shrink, &[("", "\"scratch_chin\", so it is never offered")]);
}

#[test]
fn an_anchor_at_which_the_cat_would_be_off_screen() {
    let raise = |graph: &mut Graph| {
        plane::set_position(graph, find(graph, "CatAnchor"), Vector2::new(-78.0, -80.0))
    };
    assert_trips(raise, &[("CatAnchor", "in portrait it reaches")]);
}

#[test]
fn something_too_small_to_touch() {
    let shrink =
        |graph: &mut Graph| *script_mut::<DropArea>(graph, "DropArea").size = Vector2::repeat(50.0);
    assert_trips(shrink, &[("DropArea", "in portrait it is only 41 px")]);
    let crowd = |graph: &mut Graph| *script_mut::<Board>(graph, "Board").columns = 8;
    assert_trips(
        crowd,
        &[("Board", "in landscape it is only 38 px"), ("Board", "in portrait it is only 38 px")],
    );
}

#[test]
fn a_number_outside_its_limits() {
    let spoil = |graph: &mut Graph| {
        script_mut::<DropArea>(graph, "DropArea").size.x = f32::NAN;
        *script_mut::<matchy_cat::scripts::Guide>(graph, "Guide").quiet_delay = -1.0;
    };
    assert_trips(
        spoil,
        &[("DropArea", "Size is NaN, but must be from 1 to 640"), ("Guide", "Quiet Delay is -1")],
    );
}

#[test]
fn a_missing_meter() {
    assert_trips(
        |graph| graph.remove_node(find(graph, "RedFishMeter")),
        &[("", "Meter script that shows RedFish")],
    );
}

#[test]
fn a_cost_above_its_meters_cap() {
    let project = Project::copy();
    project.replace(GENERATORS, "RedFish: 6", "RedFish: 21");
    project.edit(FIRST_ROOM, |graph| *station(graph).cost = 41);
    assert_faults(
        &project,
        &[
            ("PatCard", "is 21, but must be from 1 to 20"),
            ("FoodStation", "is 41, but must be from 1 to 40"),
        ],
    );
}

#[test]
fn a_need_that_no_station_serves_or_that_cannot_reach_zero() {
    assert_trips(
        |graph| {
            keep_only_the_food(graph);
            *station(graph).need = NeedKind::Play
        },
        &[("", "no station serves its need, Hunger")],
    );
    assert_trips(|graph| *station(graph).reduction = 0, &[("FoodStation", "never reaches zero")]);
    let thirst = |graph: &mut Graph| {
        keep_only_the_food(graph);
        *script_mut::<Room>(graph, "Room").need = NeedKind::Thirst
    };
    assert_trips(thirst, &[("", "no station serves its need, Thirst")]);
}

#[test]
fn an_empty_reaction_pool() {
    assert_trips(|graph| station(graph).refusals.clear(), &[("FoodStation", "refusals is empty")]);
}

#[test]
fn a_clip_with_no_completion_marker() {
    let project = Project::copy();
    project.edit("data/prefabs/cat.rgs", |graph| {
        let player =
            graph.try_get_mut_of_type::<AnimationPlayer>(find(graph, "Animations")).unwrap();
        let clip = player.animations_mut().find_by_name_mut("eat_munch").unwrap().1;
        clip.signals_mut().iter_mut().find(|signal| signal.name == "complete").unwrap().time = 0.0;
    });
    assert_faults(&project, &[("FoodStation", "\"eat_munch\" needs a signal named \"complete\"")]);
}

#[test]
fn a_missing_asset() {
    let misname = |graph: &mut Graph| {
        *graph.try_get_mut_of_type::<Picture>(find(graph, "Mat")).unwrap().sprite =
            "room/moat".into()
    };
    assert_trips(misname, &[("Mat", "no sprite \"room/moat\"")]);
}

#[test]
fn a_node_that_the_game_cannot_draw() {
    let add = |graph: &mut Graph| {
        _ = RectangleBuilder::new(BaseBuilder::new().with_name("Poster")).build(graph)
    };
    assert_trips(add, &[("Poster", "draws only Pictures")]);
}

#[test]
fn a_script_that_failed_to_load() {
    let project = Project::copy();
    project.replace(
        FIRST_ROOM,
        "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9010",
        "00000000-0000-4000-8000-000000000001",
    );
    let found = faults(&project, FIRST_ROOM);
    assert!(
        found[0].to_string().contains("StageSlot\": one of its scripts failed to load"),
        "{found:#?}"
    );
}

#[test]
fn a_part_that_the_player_needs_is_hidden() {
    let hide = |graph: &mut Graph| {
        for node in ["FoodStation", "NeedMeter"] {
            plane::set_visible(graph, find(graph, node), false);
        }
    };
    let hidden = |node| (node, "the player cannot see it");
    assert_trips(hide, &["FoodStation", "NeedMeter"].map(hidden));
}

#[test]
fn a_meter_lies_over_another_or_under_the_settings_button() {
    let hearts = |graph: &Graph| plane::position(graph, find(graph, "WillingnessMeter"));
    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| {
        plane::set_position(graph, find(graph, "NeedMeter"), hearts(graph))
    });
    let found = faults(&project, FIRST_ROOM);
    let is_both =
        |it: &Fault| ["NeedMeter", "WillingnessMeter"].iter().all(|name| it.cause.contains(name));
    assert!(found.iter().any(is_both), "{found:#?}");

    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| {
        let lower = hearts(graph) + Vector2::y() * 20.0;
        plane::set_position(graph, find(graph, "WillingnessMeter"), lower);
    });
    let found = faults(&project, FIRST_ROOM);
    assert!(found.iter().any(|it| it.cause.contains("the settings' buttons")), "{found:#?}");
}

#[test]
fn a_fault_that_a_room_has_only_inherited_is_the_prefabs() {
    let (project, prefab) = (Project::copy(), "data/prefabs/food_station.rgs");
    project.edit(prefab, |graph| {
        *graph.try_get_mut_of_type::<Picture>(find(graph, "Mat")).unwrap().sprite = "moat".into()
    });
    let [kitchen, garden] =
        [FIRST_ROOM, "data/rooms/garden.rgs"].map(|room| faults(&project, room));
    assert!(kitchen.len() == 1 && kitchen[0].file == prefab && kitchen == garden, "{kitchen:#?}");
}

#[test]
fn the_picker_covers_the_board() {
    let project = Project::copy();
    project.edit(matchy_cat::content::OVERLAY, |graph| {
        plane::set_position(graph, find(graph, "PickerPortrait"), Vector2::zeros())
    });
    assert_faults(&project, &[("Cells", "px into the picker of cards")]);
}

#[test]
fn a_bubble_that_fits_only_with_the_first_challenges_hearts() {
    let (project, attic) = (Project::copy(), "data/rooms/attic.rgs");
    project.edit(attic, |graph| {
        let spot = find(graph, "StationSpot");
        plane::set_position(graph, spot, plane::position(graph, spot) + Vector2::x() * 5.0);
    });
    let causes = Vec::from_iter(faults(&project, attic).into_iter().map(|fault| fault.cause));
    let cause =
        "in the late game at 390 x 780, its bubble reaches 4 px into the paws. Move one of them";
    assert_eq!(causes, [cause; 3]);
}
