//! Making a clip from poses.

use crate::{
    ClipError, Rig,
    channel::{Channel, FieldType, Target},
    clip::{Clip, Key, Shape, rounded},
};
use fyrox::{core::reflect::ResolvePath, scene::node::Node};
use std::collections::BTreeMap;

/// Every channel of a rig's parts, as they stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose(BTreeMap<(String, Channel), f32>);

fn channels(node: &Node) -> Vec<(Channel, f32)> {
    let mut opacity = None;
    node.get_resolve_path::<f32>("opacity", &mut |found| opacity = found.ok().map(|&it| [it; 3]));
    let targets = [Target::Position, Target::Rotation, Target::Scale];
    let targets = targets.into_iter().chain([Target::Field("opacity".into(), FieldType::F32)]);
    let of_target = |target: Target| {
        let (numbers, unit) = (target.rest(node).or(opacity), target.unit());
        let numbers = numbers.into_iter().flatten().map(move |number| rounded(number / unit, 3));
        target.channels().into_iter().zip(numbers)
    };
    targets.flat_map(of_target).collect()
}

impl Pose {
    pub fn of(rig: &Rig) -> Self {
        let of_part = |(name, node): (&str, &Node)| {
            let name = name.to_owned();
            channels(node).into_iter().map(move |(channel, value)| ((name.clone(), channel), value))
        };
        Self(rig.named_parts().flat_map(of_part).collect())
    }

    /// Each channel that differs from the rest pose, with its value here and there.
    fn changes<'a>(
        &'a self,
        rest: &'a Self,
    ) -> impl Iterator<Item = (&'a (String, Channel), f32, f32)> {
        let pairs = self.0.iter().filter_map(|(key, &value)| Some((key, value, *rest.0.get(key)?)));
        pairs.filter(|(_, value, rest)| (value - rest).abs() > 0.002)
    }

    /// The names of the parts that are not at rest.
    pub fn moved_parts<'a>(&'a self, rest: &'a Self) -> Vec<&'a str> {
        let mut names = Vec::from_iter(self.changes(rest).map(|it| it.0.0.as_str()));
        names.dedup();
        names
    }
}

impl Clip {
    /// One in which nothing moves.
    pub fn still(seconds: f32) -> Result<Self, ClipError> {
        Self::parse(format!("(seconds: {seconds:?})").as_bytes())
    }

    fn moment(&self, time: f32) -> Result<f32, ClipError> {
        let cause = || ClipError::new(format!("{time} s is not within its {} s", self.seconds));
        (0.0..=self.seconds)
            .contains(&time)
            .then(|| rounded(self.start + time, 3))
            .ok_or_else(cause)
    }

    /// Keys each channel that is not at rest, so many seconds in. A new channel starts and ends at rest.
    pub fn key_pose(&mut self, time: f32, pose: &Pose, rest: &Pose) -> Result<(), ClipError> {
        let (time, ends) = (self.moment(time)?, [self.start, self.start + self.seconds]);
        for ((part, channel), value, rest) in pose.changes(rest) {
            let channels = &mut self.parts.entry(part.clone()).or_default().0;
            let at_rest = || ends.map(|time| Key(time, rest, Shape::Smooth)).into();
            let keys = channels.entry(channel.clone()).or_insert_with(at_rest);
            keys.retain(|key| key.0 != time);
            keys.insert(keys.partition_point(|key| key.0 < time), Key(time, value, Shape::Smooth));
        }
        Ok(())
    }

    /// Adds a signal so many seconds in. It takes the place of any other of that name.
    pub fn set_signal(&mut self, time: f32, name: &str) -> Result<(), ClipError> {
        let time = self.moment(time)?;
        if time == self.start {
            return Err(ClipError::new(
                "a signal at the very start is never sent. Pick a later time",
            ));
        }
        self.signals.retain(|signal| signal.1 != name);
        self.signals.insert(self.signals.partition_point(|it| it.0 < time), (time, name.into()));
        Ok(())
    }
}
