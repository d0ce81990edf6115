//! Taking out the keys and the decimals that nobody could see.

use crate::{
    channel::Channel,
    clip::{Clip, Key, Shape, rounded},
};
use fyrox::core::{
    algebra::{Matrix2, Vector2},
    math::curve::Curve,
    uuid::Uuid,
};

const FRAMES_IN_A_SECOND: f32 = 60.0;
const SAMPLES_IN_A_SECOND: f32 = 4.0 * FRAMES_IN_A_SECOND;
/// A clip with a key on every frame lurches between them, which nobody meant and need not be copied.
const SLACK_BETWEEN_FRAMES: f32 = 2.5;
/// A part counts as seen for this long around any moment at which it is.
const GLIMPSE: f32 = 1.0 / 30.0;
/// How far one channel may move any point of a part, in design pixels.
const LEEWAY: f32 = 0.7;
/// And how much of its own range, so that a small shiver stays.
const LEEWAY_SHARE: f32 = 0.15;
/// What a slope, and a shape that must be spelt out, add to a reader's work, where a key adds 1.
const SLOPE_COST: f32 = 0.55;
const WORD_COST: f32 = 0.1;

/// A time, and the value that was there.
type Sample = (f32, f32);

impl Channel {
    /// How far it may stray, and how many decimals that takes. `None` where any change could show.
    fn leeway(&self, reach: f32) -> Option<(f32, i32)> {
        match self {
            Self::X | Self::Y => Some((LEEWAY, 1)),
            Self::Angle => Some(((LEEWAY / reach).to_degrees(), 1)),
            Self::ScaleX | Self::ScaleY => Some((LEEWAY / reach, 3)),
            Self::Opacity => Some((0.02, 2)),
            _ => None,
        }
    }
}

fn curve(keys: &[Key]) -> Curve {
    let keys = keys.iter().map(|key| key.in_engine(Uuid::nil(), 1.0)).collect();
    Curve { id: Uuid::nil(), name: String::new(), keys }
}

fn is_near(keys: &[Key], samples: &[Sample], leeway: f32) -> bool {
    let curve = curve(keys);
    samples.iter().all(|&(time, value)| {
        let frame = time * FRAMES_IN_A_SECOND;
        let slack = if (frame - frame.round()).abs() < 0.1 { 1.0 } else { SLACK_BETWEEN_FRAMES };
        (curve.value_at(time) - value).abs() <= leeway * slack
    })
}

impl Clip {
    /// The same motion to the eye, with fewer and plainer keys. `reach` says how many design pixels a
    /// part extends from its pivot.
    #[must_use]
    pub fn thinned(mut self, reach: impl Fn(&str) -> f32) -> Self {
        let steps = (self.seconds * SAMPLES_IN_A_SECOND).ceil() as usize;
        let moment = |step| self.start + self.seconds.min(step as f32 / SAMPLES_IN_A_SECOND);
        let always: Vec<_> = (0..=steps).map(moment).collect();
        for (name, part) in &mut self.parts {
            let opacity = part.0.get(&Channel::Opacity).map(|keys| curve(keys));
            let is_seen = |time: &f32| {
                let near = [time - GLIMPSE, *time, time + GLIMPSE];
                // Its first and last poses are seen too, as one clip fades into another.
                !(self.start + GLIMPSE..self.start + self.seconds - GLIMPSE).contains(time)
                    || opacity.as_ref().is_none_or(|it| near.iter().any(|&t| it.value_at(t) > 0.0))
            };
            let (seen, reach) =
                (Vec::from_iter(always.iter().copied().filter(is_seen)), reach(name));
            for (channel, keys) in &mut part.0 {
                let Some((leeway, decimals)) = channel.leeway(reach) else { continue };
                let (times, old) =
                    (if *channel == Channel::Opacity { &always } else { &seen }, curve(keys));
                // A jump between two frames must stay a jump.
                let jumps = keys.windows(2).filter(|it| it[0].2 == Shape::Hold).map(|it| it[1].0);
                let times = times.iter().copied().chain(jumps.flat_map(|it| [it - 0.0004, it]));
                let mut samples = Vec::from_iter(times.map(|time| (time, old.value_at(time))));
                samples.sort_by(|a, b| a.0.total_cmp(&b.0));
                let [low, high] = [f32::min, f32::max]
                    .map(|pick| keys.iter().map(|key| key.1).reduce(pick).unwrap_or(0.0));
                let leeway = leeway.min((high - low) * LEEWAY_SHARE);
                if let Some(fewer) = cheapest(keys, &samples, leeway) {
                    *keys = fewer;
                }
                tidy(keys, &samples, leeway, decimals);
            }
        }
        self
    }
}

/// The slopes at which to leave one key and reach another that follow the samples best.
fn best_slopes(from: Key, to: Key, samples: &[Sample]) -> Option<[f32; 2]> {
    let smooth = curve(&[Key(from.0, from.1, Shape::Smooth), Key(to.0, to.1, Shape::Smooth)]);
    let (mut squares, mut sums) = (Matrix2::zeros(), Vector2::zeros());
    for &(time, value) in samples {
        let share = (time - from.0) / (to.0 - from.0);
        // What a slope of 1 at either end adds here.
        let adds =
            Vector2::new(1.0 - share, -share) * share * (1.0 - share) * (to.1 - from.1).abs();
        squares += adds * adds.transpose();
        sums += adds * (value - smooth.value_at(time));
    }
    let slopes = squares.try_inverse()? * sums;
    (slopes.abs().max() <= 9.0).then(|| [rounded(slopes.x, 1), rounded(slopes.y, 1)])
}

/// The easiest to read of the curves that keep some of these keys, the first and last among them.
fn cheapest(keys: &[Key], samples: &[Sample], leeway: f32) -> Option<Vec<Key>> {
    // The best way to each key: arriving flat, and at a slope, which only a curved key can have.
    let mut best = vec![[None::<(f32, Vec<Key>)>, None]; keys.len()];
    best[0][0] = Some((0.0, vec![Key(keys[0].0, keys[0].1, Shape::Smooth)]));
    for (end, &to) in keys.iter().enumerate() {
        for (start, &from) in keys[..end].iter().enumerate() {
            let first = samples.partition_point(|it| it.0 < from.0);
            let between = &samples[first..samples.partition_point(|it| it.0 < to.0).max(first)];
            let slope = |key: Key, side: usize| match key.2 {
                Shape::Slopes(arriving, leaving) => [arriving, leaving][side],
                _ => 0.0,
            };
            let curved = [
                Some([0.0; 2]),
                best_slopes(from, to, between),
                Some([slope(from, 1), slope(to, 0)]),
            ];
            let curved =
                curved.into_iter().flatten().map(|[out, back]| (Shape::Slopes(0.0, out), back));
            for (shape, arriving) in curved.chain([(Shape::Linear, 0.0), (Shape::Hold, 0.0)]) {
                let last = Key(to.0, to.1, Shape::of_slopes(arriving, 0.0));
                if !is_near(&[Key(from.0, from.1, shape), last], between, leeway) {
                    continue;
                }
                for (cost, mut path) in best[start].clone().into_iter().flatten() {
                    let before = path.last_mut()?;
                    let (shape, extra) = match (shape, slope(*before, 0)) {
                        (Shape::Slopes(_, leaving), arrived) => {
                            let slopes =
                                [leaving, arriving].iter().filter(|it| **it != 0.0).count();
                            (Shape::of_slopes(arrived, leaving), SLOPE_COST * slopes as f32)
                        }
                        (plain, 0.0) => (plain, WORD_COST),
                        _ => continue,
                    };
                    before.2 = shape;
                    path.push(last);
                    let (cost, slot) =
                        (cost + 1.0 + extra, &mut best[end][usize::from(arriving != 0.0)]);
                    if slot.as_ref().is_none_or(|other| cost < other.0) {
                        *slot = Some((cost, path));
                    }
                }
            }
        }
    }
    Some(best.pop()?.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// Drops idle keys from both ends, and rounds what can be rounded.
fn tidy(keys: &mut Vec<Key>, samples: &[Sample], leeway: f32, decimals: i32) {
    let adopt = |keys: &mut Vec<Key>, change: &dyn Fn(&mut Vec<Key>)| {
        let mut changed = keys.clone();
        change(&mut changed);
        if !changed.is_empty()
            && changed.is_sorted_by_key(|key| key.0)
            && is_near(&changed, samples, leeway)
        {
            *keys = changed;
        }
    };
    adopt(keys, &|keys| _ = keys.pop());
    adopt(keys, &|keys| _ = keys.remove(0));
    for index in 0..keys.len() {
        let Key(time, value, _) = keys[index];
        adopt(keys, &|keys| keys[index].1 = rounded(value, decimals));
        adopt(keys, &|keys| keys[index].0 = rounded(time, 2));
    }
}
