//! Leaving out what lies behind something solid, such as the floor behind the board. Every sprite is
//! blended, so the graphics card would otherwise fill it all.

use fyrox::core::algebra::Vector2;
use matchy_atlas::Texels;
use matchy_sprites::Quad;
use std::{array, ops::Range};

/// In design pixels. Cutting anything smaller costs more than it saves.
const LEAST_AREA: f32 = 4000.0;

/// Which ninths of a sprite hide what is behind them, by row. Panels are drawn in ninths.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolidParts([[bool; 3]; 3]);

impl SolidParts {
    /// Of a sprite with its border, which stands for the texel that filtering reads past a part.
    pub fn of(bordered: &Texels) -> Self {
        let [width, height] = [bordered.width, bordered.height].map(|side| side as usize);
        let span = |third: usize, side: usize| {
            (side - 2) * third / 3..((side - 2) * (third + 1)).div_ceil(3) + 2
        };
        let is_solid = |row, column| {
            span(row, height).all(|y| {
                span(column, width).all(|x| bordered.bytes[4 * (y * width + x) + 3] == 255)
            })
        };
        Self(array::from_fn(|row| array::from_fn(|column| is_solid(row, column))))
    }

    /// Takes two opposite corners of a part of the sprite, as shares of its size.
    pub fn hold(self, from: Vector2<f32>, to: Vector2<f32>) -> bool {
        let thirds = |axis: usize| -> Range<usize> {
            let (start, end) = (3.0 * from[axis].min(to[axis]), 3.0 * from[axis].max(to[axis]));
            let first = ((start + 0.001) as usize).min(2);
            first..((end - 0.001).ceil() as usize).clamp(first + 1, 3)
        };
        thirds(1).all(|row| thirds(0).all(|column| self.0[row][column]))
    }
}

/// The least and the greatest corner of a quad that is large and not turned.
fn bounds(quad: &Quad) -> Option<[Vector2<f32>; 2]> {
    let [first, right, last, below] = quad.corners;
    let is_upright = first.y == right.y && first.x == below.x;
    (is_upright && (last - first).product().abs() >= LEAST_AREA)
        .then(|| [first.inf(&last), first.sup(&last)])
}

/// The part of an upright quad between two lines across one axis.
fn slice(quad: Quad, axis: usize, from: f32, to: f32) -> Option<Quad> {
    let [start, end] = [0, 2].map(|corner| quad.corners[corner][axis]);
    let [first, last] = [0, 2].map(|corner| quad.texture_corners[corner][axis]);
    let mut part = quad;
    for (corner, texture) in part.corners.iter_mut().zip(&mut part.texture_corners) {
        corner[axis] = corner[axis].max(from).min(to);
        texture[axis] = first + (last - first) * (corner[axis] - start) / (end - start);
    }
    (part.corners[0][axis] != part.corners[2][axis]).then_some(part)
}

/// Takes quads from back to front, each with whether its texels are solid.
pub fn without_covered(quads: Vec<(Quad, bool)>) -> Vec<Quad> {
    let (mut shown, mut covers) = (Vec::with_capacity(quads.len()), Vec::new());
    for (quad, is_solid) in quads.into_iter().rev() {
        add_uncovered(quad, &covers, &mut shown);
        covers.extend(bounds(&quad).filter(|_| is_solid && quad.colour.a == u8::MAX));
    }
    shown.reverse();
    shown
}

fn add_uncovered(quad: Quad, covers: &[[Vector2<f32>; 2]], shown: &mut Vec<Quad>) {
    let overlapping = |[least, most]: [Vector2<f32>; 2]| {
        covers.iter().position(|[from, to]| (most.inf(to) - least.sup(from)).min() > 0.0)
    };
    let Some(index) = bounds(&quad).and_then(overlapping) else { return shown.push(quad) };
    let ([from, to], level) =
        (covers[index], slice(quad, 1, covers[index][0].y, covers[index][1].y));
    let parts = [
        slice(quad, 1, f32::MIN, from.y),
        slice(quad, 1, to.y, f32::MAX),
        level.and_then(|it| slice(it, 0, f32::MIN, from.x)),
        level.and_then(|it| slice(it, 0, to.x, f32::MAX)),
    ];
    parts.into_iter().flatten().for_each(|part| add_uncovered(part, &covers[index + 1..], shown));
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::pool::Handle;
    use matchy_atlas::Window;
    use matchy_sprites::plane::{Placement, Point};

    /// A negative width mirrors it.
    fn quad(page: usize, centre: [f32; 2], size: [f32; 2]) -> Quad {
        let window = Window { page, u: [0.1, 0.5], v: [0.2, 0.9] };
        Quad::of(Handle::NONE, window, Placement::default(), centre.into(), size.into())
    }

    /// The page and the texel of each quad that is drawn at a point, from the front.
    fn seen(quads: &[Quad], at: Point) -> Vec<(usize, [i32; 2])> {
        let texel = |quad: &Quad| {
            let share = (at - quad.corners[0]).component_div(&(quad.corners[2] - quad.corners[0]));
            let [first, _, last, _] = quad.texture_corners;
            let texel =
                (first + (last - first).component_mul(&share)).map(|it| (it * 997.0) as i32);
            (share.min() > 0.0 && share.max() < 1.0).then_some((quad.page, texel.into()))
        };
        quads.iter().rev().filter_map(texel).collect()
    }

    #[test]
    fn only_what_is_behind_a_solid_quad_is_left_out() {
        let mut faded = quad(4, [0.0, 0.0], [500.0, 100.0]);
        faded.colour.a = 254;
        let quads = [
            (quad(0, [0.0, 0.0], [-400.0, 400.0]), true),
            (quad(1, [50.0, 20.0], [100.0, 200.0]), true),
            (quad(2, [-150.0, 150.0], [200.0, 200.0]), true),
            (quad(3, [0.0, 0.0], [300.0, 300.0]), false),
            (faded, true),
        ];
        let (before, after) = (quads.map(|it| it.0), without_covered(quads.into()));
        for step in 0..900 {
            let at = Point::new((step % 30) as f32, (step / 30) as f32).map(|it| 17.0 * it - 249.7);
            let mut expected = seen(&before, at);
            expected.truncate(expected.iter().position(|it| it.0 <= 2).map_or(2, |it| it + 1));
            assert_eq!(seen(&after, at), expected, "at {at}");
        }
    }

    #[test]
    fn a_panel_with_clear_corners_is_solid_only_away_from_them() {
        let is_corner = |x: u32, y: u32| x.min(29 - x) < 3 && y.min(29 - y) < 3;
        let panel = Texels::from_fn(30, 30, |x, y| [if is_corner(x, y) { 254 } else { 255 }; 4]);
        let solid = SolidParts::of(&panel.bordered());
        let holds = |from: [f32; 2], to: [f32; 2]| {
            solid.hold(Vector2::from(from) / 3.0, Vector2::from(to) / 3.0)
        };
        assert!(holds([1.0, 1.0], [2.0, 2.0]) && holds([0.0, 1.0], [3.0, 2.0]));
        assert!(!holds([0.0, 0.0], [3.0, 3.0]) && !holds([2.0, 2.0], [2.5, 2.5]));
    }
}
