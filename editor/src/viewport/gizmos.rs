//! Lines for what is invisible: drop areas, anchors, which belongs to what, and the safe frames.

use crate::open_room::{all, get, is_place, is_toast, link};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{
        debug::{Line, SceneDrawingContext},
        graph::Graph,
        node::Node,
    },
};
use matchy_cat::{
    Orientation,
    scripts::{
        Anchor, CareStation, Cat, CatAnchor, DrinkStation, DropArea, Seat, Shape, Slice,
        ToastStation, WorkCup,
    },
};
use matchy_sprites::plane::{self, Placement, Point};

/// A station, its drop area and its anchor share one of these.
const STATION_HUES: [Color; 4] = [
    Color::opaque(0, 110, 255),
    Color::opaque(0, 140, 40),
    Color::opaque(230, 0, 200),
    Color::opaque(255, 90, 0),
];
const HOME: Color = Color::opaque(110, 40, 200);
const UNCLAIMED: Color = Color::RED;
/// The right half of a sitting cat, from its feet to the top of its head, in design pixels.
const CAT_PROFILE: [[f32; 2]; 10] = [
    [0.0, 0.0],
    [58.0, 0.0],
    [60.0, -34.0],
    [44.0, -80.0],
    [64.0, -104.0],
    [60.0, -142.0],
    [52.0, -190.0],
    [34.0, -182.0],
    [18.0, -168.0],
    [0.0, -170.0],
];
/// The same for the toast, the cup, and a visitor above the counter.
const TOAST_PROFILE: [[f32; 2]; 4] = [[58.0, 0.0], [58.0, -92.0], [68.0, -116.0], [40.0, -146.0]];
const CUP_PROFILE: [[f32; 2]; 2] = [[22.0, 0.0], [26.0, -66.0]];
const VISITOR_PROFILE: [[f32; 2]; 5] =
    [[58.0, 0.0], [48.0, -70.0], [22.0, -90.0], [44.0, -130.0], [24.0, -180.0]];
/// In front of every picture.
const DEPTH: f32 = -2.0;

/// Half the side of a drop area's handle, in design pixels.
pub const HANDLE: f32 = 4.0;

/// Each with the node that it stands for.
pub type Outlines = Vec<(Handle<Node>, Vec<Point>)>;

struct Pen<'a>(&'a mut SceneDrawingContext, Outlines);

impl Pen<'_> {
    fn line(&mut self, from: Point, to: Point, color: Color) {
        // Lines are one pixel wide, so several side by side make a bold one.
        for shift in
            [Point::zeros(), Point::new(0.6, 0.0), Point::new(0.0, 0.6), Point::new(0.6, 0.6)]
        {
            self.0.add_line(Line {
                begin: (shift - from).push(DEPTH),
                end: (shift - to).push(DEPTH),
                color,
            });
        }
    }

    fn outline(&mut self, points: &[Point], color: Color) {
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
            self.line(from, to, color);
        }
    }

    /// Draws a right half and its mirror image.
    fn figure(
        &mut self,
        node: Handle<Node>,
        half: &[[f32; 2]],
        base: Point,
        zoom: f32,
        color: Color,
    ) {
        let whole = half.iter().copied().chain(half.iter().rev().map(|&[x, y]| [-x, y]));
        self.trace(node, whole.map(|point| base + Point::from(point) * zoom).collect(), color);
    }

    /// An outline that a click can select.
    fn trace(&mut self, node: Handle<Node>, points: Vec<Point>, color: Color) {
        self.outline(&points, color);
        self.1.push((node, points));
    }
}

/// Of a drop area.
pub fn corners(graph: &Graph, area: Handle<Node>) -> Option<[Point; 4]> {
    let (half, on) =
        (get::<DropArea, Point>(graph, area, "size")? / 2.0, Placement::of(graph, area));
    Some(
        [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]]
            .map(|it| on.apply(half.component_mul(&Point::from(it)))),
    )
}

/// If the node is a drop area.
pub fn draw_handles(graph: &Graph, context: &mut SceneDrawingContext, node: Handle<Node>) {
    let mut pen = Pen(context, Vec::new());
    for corner in corners(graph, node).into_iter().flatten() {
        for (ring, color) in
            [(1.0, Color::BLACK), (0.75, Color::WHITE), (0.5, Color::WHITE), (0.25, Color::WHITE)]
        {
            let square = Shape::Box.outline(
                Point::repeat(2.0 * HANDLE * ring),
                Placement::scale_and_shift(1.0, corner),
            );
            pen.outline(&square, color);
        }
    }
}

pub fn draw(graph: &Graph, context: &mut SceneDrawingContext, shown: Orientation) -> Outlines {
    let mut pen = Pen(context, Vec::new());
    let stations =
        [all::<CareStation>(graph), all::<DrinkStation>(graph), all::<ToastStation>(graph)]
            .concat();
    let cats = all::<Cat>(graph);
    let owner = |node: Handle<Node>, field| {
        let mut coloured = stations.iter().zip(STATION_HUES.into_iter().cycle());
        coloured.find(|&(&it, _)| {
            [
                link::<CareStation>(graph, it, field),
                link::<DrinkStation>(graph, it, field),
                link::<ToastStation>(graph, it, field),
            ]
            .contains(&node)
        })
    };
    let tie = |pen: &mut Pen, node, field| {
        let (&station, hue) = owner(node, field)?;
        pen.line(plane::world_position(graph, station), plane::world_position(graph, node), hue);
        Some(hue)
    };
    for area in all::<DropArea>(graph) {
        let (shape, size) = (
            get::<DropArea, Shape>(graph, area, "shape"),
            get::<DropArea, Point>(graph, area, "size"),
        );
        let hue = tie(&mut pen, area, "drop_area").unwrap_or(UNCLAIMED);
        pen.trace(
            area,
            shape.unwrap_or_default().outline(size.unwrap_or_default(), Placement::of(graph, area)),
            hue,
        );
    }
    let cat_zoom =
        cats.first().map_or(1.0, |&cat| Placement::of(graph, graph.node(cat).parent()).zoom());
    for anchor in all::<CatAnchor>(graph) {
        let is_home = cats.iter().any(|&cat| link::<Cat>(graph, cat, "home") == anchor);
        let hue = tie(&mut pen, anchor, "anchor").unwrap_or(if is_home { HOME } else { UNCLAIMED });
        // The cat never sits where such a station waits.
        if owner(anchor, "anchor")
            .is_some_and(|(&it, _)| link::<CareStation>(graph, it, "in_use_at").is_some())
        {
            continue;
        }
        pen.figure(anchor, &CAT_PROFILE, plane::world_position(graph, anchor), cat_zoom, hue);
    }
    let served = all::<Seat>(graph).into_iter().map(|it| link::<Seat>(graph, it, "cup_anchor"));
    let cups = all::<WorkCup>(graph).into_iter().map(|it| link::<WorkCup>(graph, it, "home"));
    let slices = all::<Slice>(graph).into_iter().map(|it| link::<Slice>(graph, it, "home"));
    let homes = Vec::from_iter(served.chain(cups).chain(slices));
    let profile: &[_] = if is_toast(graph) { &TOAST_PROFILE } else { &CUP_PROFILE };
    for anchor in all::<Anchor>(graph) {
        let hue = tie(&mut pen, anchor, "anchor").unwrap_or(if homes.contains(&anchor) {
            HOME
        } else {
            UNCLAIMED
        });
        let on = Placement::of(graph, anchor);
        pen.figure(anchor, profile, on.origin(), on.zoom(), hue);
    }
    for seat in all::<Seat>(graph) {
        let on = Placement::of(graph, seat);
        pen.figure(seat, &VISITOR_PROFILE, on.origin(), on.zoom(), HOME);
    }
    if is_place(graph) {
        for orientation in [Orientation::Landscape, Orientation::Portrait] {
            let color =
                if orientation == shown { Color::BLACK } else { Color::opaque(170, 150, 150) };
            pen.outline(&Shape::Box.outline(orientation.safe_frame(), Placement::default()), color);
        }
    }
    pen.1
}
