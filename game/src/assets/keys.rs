//! Unfolding the keys that a release keeps in the names of its curves. `xtask/packer/src/keys.rs`
//! folds them, and gives the format.

use fyrox::{
    core::{
        math::curve::{Curve, CurveKey, CurveKeyKind},
        uuid::Uuid,
    },
    scene::{animation::AnimationPlayer, graph::Graph},
};

pub fn unfold(graph: &Graph) {
    let players = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    for clip in players.flat_map(|player| player.animations().iter()) {
        let mut tracks = clip.tracks_data().state();
        for track in tracks.data().into_iter().flat_map(|data| data.tracks_mut()) {
            for curve in track.data_container_mut().curves_mut() {
                if let Some(keys) = folded_keys(curve) {
                    (curve.name, curve.keys) = (String::new(), keys);
                }
            }
        }
    }
}

fn folded_keys(curve: &Curve) -> Option<Vec<CurveKey>> {
    let keys = curve.name.strip_prefix("keys:").filter(|_| curve.is_empty())?;
    keys.split_terminator(';').map(key).collect()
}

fn key(text: &str) -> Option<CurveKey> {
    let mut numbers = text.split(',');
    let mut number = || numbers.next()?.parse::<f32>().ok();
    let (location, value) = (number()?, number()?);
    let kind = match number()? {
        0.0 => CurveKeyKind::Constant,
        1.0 => CurveKeyKind::Linear,
        _ => CurveKeyKind::Cubic { left_tangent: number()?, right_tangent: number()? },
    };
    Some(CurveKey { id: Uuid::nil(), location, value, kind })
}
