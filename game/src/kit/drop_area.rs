//! Marks where the cat may be dropped to use a station.

use crate::prelude::*;
use fyrox::core::math::Rect;
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c304")]
pub enum Shape {
    #[default]
    Box,
    Circle,
}

impl Shape {
    /// Points around the edge of an area of this shape, close enough together to stand for it.
    pub fn outline(self, size: Vector2<f32>, placement: Placement) -> Vec<Point> {
        const POINTS: usize = 64;
        let point = |index| {
            let (y, x) = (index as f32 / POINTS as f32 * std::f32::consts::TAU).sin_cos();
            let stretch = if self == Self::Box { x.abs().max(y.abs()) } else { 1.0 };
            placement.apply(Point::new(x, y).component_mul(&size) / (2.0 * stretch))
        };
        (0..POINTS).map(point).collect()
    }
}

/// An area centred on its node, which follows the node's rotation and scale.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9005")]
#[visit(optional)]
pub struct DropArea {
    /// A circle fills the same width and height as a box, so it may be an oval.
    pub shape: InheritableVariable<Shape>,
    /// Width and height in design pixels.
    #[reflect(min_value = 1.0, max_value = 640.0)]
    pub size: InheritableVariable<Vector2<f32>>,
}

impl Default for DropArea {
    fn default() -> Self {
        Self { shape: Shape::Box.into(), size: Vector2::repeat(110.0).into() }
    }
}

impl DropArea {
    /// Whether the drop area on `node` holds a point of the flat world.
    pub fn holds(graph: &Graph, node: Handle<Node>, world: Point) -> bool {
        nodes::script::<Self>(graph, node).zip(plane::to_local(graph, node, world)).is_some_and(
            |(area, local)| {
                let reach = local.component_div(&(*area.size / 2.0));
                match *area.shape {
                    Shape::Box => reach.x.abs() <= 1.0 && reach.y.abs() <= 1.0,
                    Shape::Circle => reach.norm() <= 1.0,
                }
            },
        )
    }

    pub(crate) fn outline(graph: &Graph, node: Handle<Node>) -> Vec<Point> {
        nodes::script::<Self>(graph, node)
            .map(|area| area.shape.outline(*area.size, Placement::of(graph, node)))
            .unwrap_or_default()
    }

    pub fn bounds(graph: &Graph, node: Handle<Node>) -> Rect<f32> {
        let size =
            nodes::script::<Self>(graph, node).map_or_else(Vector2::zeros, |area| *area.size);
        nodes::box_around(Placement::of(graph, node), -size / 2.0, size)
    }
}

impl ScriptTrait for DropArea {}
