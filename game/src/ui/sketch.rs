//! A sheet that comes from a scene's pictures, as the sheets of older overlays do.

use crate::nodes;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        widget::WidgetBuilder,
    },
    scene::{graph::Graph, node::Node},
};
use matchy_sprites::{
    Plate,
    plane::{Placement, Point},
};
use std::collections::BTreeMap;

/// By the name of the `.ui` file that each stands in for.
pub type Sketches = BTreeMap<&'static str, Sketch>;

/// A plate and its children. Unlike widgets, it can be shared between threads.
#[derive(Clone, Debug)]
pub struct Sketch {
    name: String,
    sprite: String,
    size: Vector2<f32>,
    corner: Vector2<f32>,
    tint: Color,
    opacity: f32,
    /// From its parent's top left corner.
    position: Point,
    /// Its rotation and scale.
    transform: Matrix3<f32>,
    children: Vec<Self>,
}

impl Sketch {
    /// `names` gives the widgets that the game looks for. Any other that is hidden is left out.
    pub fn of(
        graph: &Graph,
        top: Handle<Node>,
        names: &BTreeMap<Handle<Node>, String>,
    ) -> Option<Self> {
        let own = Self::of_part(graph, top, Point::zeros(), names)?;
        Some(Self {
            name: "Sheet".into(),
            position: Point::zeros(),
            transform: Matrix3::identity(),
            ..own
        })
    }

    fn of_part(
        graph: &Graph,
        handle: Handle<Node>,
        parents_corner: Point,
        names: &BTreeMap<Handle<Node>, String>,
    ) -> Option<Self> {
        let node = graph.try_get_node(handle).ok()?;
        let name = names.get(&handle).cloned();
        let name =
            name.or_else(|| node.visibility().then(String::new)).filter(|_| node.is_enabled())?;
        let (picture, placement) = (nodes::picture(graph, handle), Placement::in_parent(node));
        let top_left = picture.map_or_else(Point::zeros, |picture| picture.top_left());
        let [x, y] = [Point::x(), Point::y()].map(|it| placement.apply(it) - placement.origin());
        let shift = placement.apply(top_left) - placement.origin() - top_left;
        let child = |&child: &_| Self::of_part(graph, child, top_left, names);
        Some(Self {
            name,
            sprite: picture.map(|it| it.sprite.to_string()).unwrap_or_default(),
            size: nodes::size(graph, handle),
            corner: picture.map(|it| *it.corner).unwrap_or_default(),
            tint: picture.map_or(Color::WHITE, |it| *it.tint),
            opacity: picture.map_or(1.0, |it| *it.opacity),
            position: placement.origin() + top_left - parents_corner,
            transform: Matrix3::new(x.x, y.x, shift.x, x.y, y.y, shift.y, 0.0, 0.0, 1.0),
            children: node.children().iter().filter_map(child).collect(),
        })
    }

    pub(super) fn build(&self, ui: &mut UserInterface) -> Handle<UiNode> {
        let children = Vec::from_iter(self.children.iter().map(|child| child.build(ui)));
        let widget = WidgetBuilder::new()
            .with_name(&self.name)
            .with_width(self.size.x)
            .with_height(self.size.y)
            .with_margin(Thickness {
                left: self.position.x,
                top: self.position.y,
                ..Thickness::zero()
            })
            .with_horizontal_alignment(HorizontalAlignment::Left)
            .with_vertical_alignment(VerticalAlignment::Top)
            .with_render_transform(self.transform)
            .with_opacity(Some(self.opacity))
            .with_children(children);
        let plate = Plate::build(widget, &self.sprite, &mut ui.build_ctx());
        (*ui[plate].tint, *ui[plate].corner) = (self.tint, self.corner);
        plate.to_base()
    }
}
