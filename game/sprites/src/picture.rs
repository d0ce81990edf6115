//! The scene node that shows a sprite.

use crate::{Quad, SpriteName, plane::Point, preview::PreviewGeometry};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::aabb::AxisAlignedBoundingBox, reflect::prelude::*,
        type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    graph::constructor::ConstructorProvider,
    renderer::bundle::RenderContext,
    scene::{
        base::{Base, BaseBuilder},
        graph::Graph,
        node::{Node, NodeTrait, RdcControlFlow, constructor::NodeConstructor},
    },
};
use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

/// Shows a sprite by name. Lower z is drawn in front, and at equal z the later node in the tree.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6d1f0c52-7b0e-4a55-9d53-0f6a3c1b8e10")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Picture {
    base: Base,
    /// The art to show, from data/art.
    pub sprite: InheritableVariable<SpriteName>,
    /// Width and height in design pixels. Unlike scale, it does not affect children.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The point that lies on the node's position: (0, 0) is top left and (1, 1) bottom right.
    pub pivot: InheritableVariable<Vector2<f32>>,
    /// Multiplies the sprite's colours.
    pub tint: InheritableVariable<Color>,
    /// Fades this node and its children.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub opacity: InheritableVariable<f32>,
    /// For panels: the sprite's outer thirds keep this size, and only its middle stretches.
    pub corner: InheritableVariable<Vector2<f32>>,
    /// How many times the sprite repeats across and down, where it has no corner.
    pub repeat: InheritableVariable<Vector2<u32>>,
    /// How much of it shows, from the left.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub fill: InheritableVariable<f32>,
    /// Quads in its own coordinates that it shows as well, such as a frozen pose of a rig.
    #[reflect(hidden)]
    #[visit(skip)]
    pub collage: Option<Arc<[Quad]>>,
    #[reflect(hidden)]
    #[visit(skip)]
    pub(crate) preview: Vec<PreviewGeometry>,
}

impl Default for Picture {
    fn default() -> Self {
        Self::new(BaseBuilder::new(), "", Vector2::repeat(48.0))
    }
}

impl Picture {
    pub fn new(base: BaseBuilder, sprite: &str, size: Vector2<f32>) -> Self {
        Self {
            base: base.build_base(),
            sprite: SpriteName::from(sprite).into(),
            size: size.into(),
            pivot: Vector2::repeat(0.5).into(),
            tint: Color::WHITE.into(),
            opacity: 1.0.into(),
            corner: Vector2::zeros().into(),
            repeat: Vector2::repeat(1).into(),
            fill: 1.0.into(),
            collage: None,
            preview: Vec::new(),
        }
    }

    /// The top left corner, in the node's own flat coordinates.
    pub fn top_left(&self) -> Point {
        -self.size.component_mul(&self.pivot)
    }
}

impl Deref for Picture {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Picture {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl ConstructorProvider<Node, Graph> for Picture {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>()
            .with_variant("Picture", |_| {
                let base = BaseBuilder::new().with_name("Picture");
                Node::new(Self::new(base, "ui/heart", Vector2::new(28.0, 26.0))).into()
            })
            .with_group("2D")
    }
}

impl NodeTrait for Picture {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let corners = [self.top_left(), self.top_left() + *self.size];
        AxisAlignedBoundingBox::from_points(&corners.map(|corner| (-corner).push(0.0)))
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box().transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        for preview in &self.preview {
            preview.render(self.handle(), context);
        }
        RdcControlFlow::Continue
    }
}
