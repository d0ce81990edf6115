//! A project with a second place, built as an artist would build it.

use crate::{FIRST_ROOM, Project, find, script_mut};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use matchy_cat::{
    content::PLACES,
    scripts::{Door, Porch, SettingsPanel},
};
use matchy_sprites::{Picture, plane};

pub const PORCH: &str = "data/places/porch.rgs";
/// The porch's name and its bell's, in each language.
const WORDS: [[&str; 3]; 6] = [
    ["en", "the porch", "Bell"],
    ["es", "el porche", "Campana"],
    ["pt", "a varanda", "Sino"],
    ["fr", "le porche", "Cloche"],
    ["de", "zur Veranda", "Glocke"],
    ["tr", "Verandaya", "Zil"],
];

fn picture(
    scene: &mut Scene,
    name: &str,
    sprite: &str,
    at: [f32; 2],
    size: [f32; 2],
) -> Handle<Node> {
    let picture = Picture::new(BaseBuilder::new().with_name(name), sprite, size.into());
    let node = scene.graph.add_node(Node::new(picture));
    plane::set_position(&mut scene.graph, node, at.into());
    node
}

impl Project {
    /// A copy whose first room has a door to a porch, where that to the café was.
    pub fn with_porch() -> Self {
        let project = Self::copy();
        project.add_porch("ui/rosette");
        project
    }

    /// `bell` is a sprite.
    pub fn add_porch(&self, bell: &str) {
        let mut porch = Scene::new();
        picture(&mut porch, "Wall", "ui/panel", [0.0, 0.0], [340.0, 340.0]);
        let mut script = Porch::default();
        *script.bell = picture(&mut porch, "Bell", bell, [50.0, 0.0], [90.0, 90.0]);
        *script.chime = "swap".into();
        let mut settings = SettingsPanel::default();
        *settings.button = picture(&mut porch, "Buttons", "", [-130.0, -130.0], [0.0, 0.0]);
        let root = BaseBuilder::new().with_name("Porch").with_script(script).with_script(settings);
        PivotBuilder::new(root).build(&mut porch.graph);
        self.add_door(&mut porch, "care", None, [-70.0, 0.0]);
        self.save(PORCH, &mut porch);
        let mut room = self.scene(FIRST_ROOM);
        let cafe_door = find(&room.graph, "CafeDoor");
        room.graph.remove_node(cafe_door);
        self.add_door(&mut room, "porch", Some("Stage"), [44.0, -104.0]);
        self.save(FIRST_ROOM, &mut room);
        self.replace(PLACES, "[", &format!("[(id: \"porch\", scene: {PORCH:?}),"));
        for [language, name, bell] in WORDS {
            let shared = format!("data/words/{language}/shell.ftl");
            self.write(&shared, format!("{}place-porch = {name}\n", self.read(&shared)));
            self.write(
                &format!("data/words/{language}/porch.ftl"),
                format!("label-bell = {bell}\n"),
            );
        }
    }

    fn add_door(&self, scene: &mut Scene, place: &str, parent: Option<&str>, at: [f32; 2]) {
        let prefab =
            self.load(async |it| it.resources.request::<Model>("data/prefabs/door.rgs").await);
        let door = prefab.unwrap().instantiate(scene);
        let graph = &mut scene.graph;
        parent.into_iter().for_each(|parent| graph.link_nodes(door, find(graph, parent)));
        plane::set_position(graph, door, Vector2::from(at));
        plane::set_zoom(graph, door, 1.1);
        let script = script_mut::<Door>(graph, "Door/Frame");
        script.place.set_value_and_mark_modified(place.into());
    }
}
