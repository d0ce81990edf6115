//! What Check Room says of a café that is wrong.

use fyrox::{graph::SceneGraph, scene::graph::Graph};
use matchy_cat::scripts::{CafeVisitor, DrinkStation, Illustration};
use matchy_sprites::plane;
use matchy_tests::*;

const MONDAY: &str = "data/cafe/story/day1.ink";

fn findings(project: &Project, scene: &str) -> Vec<String> {
    project.check(scene).faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_mistake_in_the_story_or_a_table_is_reported_with_its_file_and_line() {
    let project = Project::copy();
    assert_eq!(findings(&project, CAFE), [""; 0]);
    let (line, long) = (
        "Garrow: Three are still alive. #neutral",
        "Garrow: ".to_owned() + &"On and on. ".repeat(12) + "#wry",
    );
    for (file, old, new, cause) in [
        (MONDAY, line, "-> nowhere", "nowhere"),
        (MONDAY, line, "Barrow: Three. #neutral", "Barrow"),
        (MONDAY, line, "Garrow: Three. #smug", "smug"),
        (MONDAY, line, &long, "105"),
        (MONDAY, line, "Garrow: Три. #neutral", "Т"),
        (MONDAY, "@topic mural", "@topic muriel", "muriel"),
        ("data/cafe/recipes.ron", "\"espresso\", \"water\"", "\"espresso\", \"gravy\"", "gravy"),
        ("data/cafe/looks.ron", "goes_in_by: Pouring", "goes_in_by: Poring", "Poring"),
    ] {
        let text = project.read(file);
        let start = format!("{file}, line {}", project.replace(file, old, new));
        let found = findings(&project, CAFE);
        assert!(
            found.iter().any(|it| it.starts_with(&start) && it.contains(cause)),
            "{start}: {found:#?}"
        );
        project.write(file, text);
    }
}

#[test]
fn a_story_that_does_not_compile_is_no_fault_of_the_cats_rooms() {
    let project = Project::copy();
    project.replace(MONDAY, "-> DONE", "-> nowhere");
    assert_eq!(findings(&project, FIRST_ROOM), [""; 0]);
}

#[test]
fn a_mistake_in_the_scene_is_reported_by_its_node() {
    let project = Project::copy();
    let scene = project.read(CAFE);
    fn station<'a>(graph: &'a mut Graph, name: &str) -> &'a mut DrinkStation {
        script_mut(graph, name)
    }
    type Spoil = fn(&mut Graph);
    let cases: [(Spoil, &str); 9] = [
        (|it| station(it, "Kettle").offers.push("gravy".into()), "Kettle\": it offers \"gravy\""),
        (|it| *station(it, "Kettle").id = "ice".into(), "a name that no other station has"),
        (
            |it| *station(it, "Kettle").anchor = Default::default(),
            "Kettle\": its Anchor is not set",
        ),
        (|it| it.remove_node(find(it, "Rosette")), "the Keepsake script for \"rosette\""),
        (
            |it| *script_mut::<Illustration>(it, "Sink").id = "bath".into(),
            "\"bath\", which is no illustration",
        ),
        (|it| it.remove_node(find(it, "IceBox")), "no station offers \"iced\""),
        (|it| plane::set_position(it, find(it, "Kettle"), [400.0, 0.0].into()), "off screen"),
        (|it| plane::set_position(it, find(it, "Kettle"), [-130.0, -84.0].into()), "overlaps"),
        (
            |it| *script_mut::<CafeVisitor>(it, "Dob").id = "bob".into(),
            "a CafeVisitor script whose Id is \"dob\"",
        ),
    ];
    for (spoil, cause) in cases {
        project.edit(CAFE, spoil);
        let found = findings(&project, CAFE);
        assert!(found.iter().any(|it| it.contains(cause)), "{cause}: {found:#?}");
        project.write(CAFE, &scene);
    }
}
