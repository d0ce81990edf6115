//! One of the four levels, with its comfortable band.

use super::prelude::*;
use matchy_toast_rules::Stat;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Scenes store this by position: only ever append to it.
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
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c331")]
#[non_exhaustive]
pub enum ToastStat {
    #[default]
    Warmth,
    Mood,
    Energy,
    Crustiness,
}

/// Shows a level as a needle on a track.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9077")]
#[visit(optional)]
#[non_exhaustive]
pub struct ToastMeter {
    /// What it measures.
    pub shows: InheritableVariable<ToastStat>,
    /// A picture whose width runs from 0 to 100, with its pivot at the left.
    pub track: Link,
    /// A child of the track with its pivot at the left. It is stretched over the comfortable band.
    pub band: Link,
    /// A child of the track, which rides on it.
    pub needle: Link,
    /// The needle's tint outside the band.
    pub alarm: InheritableVariable<Color>,
    /// Optional: a picture that throbs meanwhile.
    pub icon: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    level: Option<f32>,
    alarm: f32,
    clock: f32,
}

impl ScriptTrait for ToastMeter {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, dt) = (&mut self.live, &mut context.scene.graph, context.dt);
        let stat = match *self.shows {
            ToastStat::Warmth => Stat::Warmth,
            ToastStat::Mood => Stat::Mood,
            ToastStat::Energy => Stat::Energy,
            ToastStat::Crustiness => Stat::Crustiness,
        };
        let ((least, most), width) =
            (stay.tuning.comfortable(stat), nodes::size(graph, *self.track).x);
        let level = live.level.get_or_insert(stay.toast.share(stat));
        glide(level, stay.toast.share(stat), 0.4, dt);
        plane::set_position(graph, *self.needle, Point::x() * width * *level);
        plane::set_position(graph, *self.band, Point::x() * width * f32::from(least) / 100.0);
        nodes::edit(graph, *self.band, |band| {
            band.size.x = width * f32::from(most - least) / 100.0
        });
        glide(
            &mut live.alarm,
            f32::from(!(least..=most).contains(&stay.toast.points(stat))),
            0.4,
            dt,
        );
        live.clock += dt;
        nodes::edit(graph, *self.needle, |needle| {
            *needle.tint = Color::WHITE.lerp(*self.alarm, live.alarm)
        });
        plane::set_zoom(
            graph,
            *self.icon,
            1.0 + 0.2 * live.alarm * services.motion().throb(live.clock),
        );
        Ok(())
    }
}
