//! Pictures that follow the hour and the weather.

use super::prelude::*;
use fyrox::{core::algebra::Vector4, graph::SceneGraph};
use matchy_cafe_rules::{TimeOfDay, Weather};

/// Seconds that a change takes to blend in.
const BLENDING_TIME: f32 = 3.0;

/// Tints its picture and all those below it by the time of day. A clear colour hides them.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9060")]
#[visit(optional)]
#[non_exhaustive]
pub struct ByHour {
    /// The tint in the morning.
    pub morning: InheritableVariable<Color>,
    /// The tint in the afternoon.
    pub afternoon: InheritableVariable<Color>,
    /// The tint in the evening.
    pub evening: InheritableVariable<Color>,
    /// The tint at night.
    pub night: InheritableVariable<Color>,
    /// The tint at the day's end, when the lamps go down.
    pub closed: InheritableVariable<Color>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// Each with the tint that its artist gave it.
    pictures: Vec<(Handle<Node>, Color)>,
    light: Option<Vector4<f32>>,
}

impl Default for ByHour {
    fn default() -> Self {
        let [morning, afternoon, evening, night, closed] = [Color::WHITE; 5].map(Into::into);
        Self { morning, afternoon, evening, night, closed, live: Live::default() }
    }
}

impl ScriptTrait for ByHour {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &context.scene.graph;
        let tint = |node| Some((node, *nodes::picture(graph, node)?.tint));
        self.live.pictures = graph.traverse_handle_iter(context.handle).filter_map(tint).collect();
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let wanted = match (session.rules.prompt(), session.rules.time_of_day()) {
            (Prompt::DayEnd(_) | Prompt::StoryEnd, _) => self.closed.as_frgba(),
            (_, TimeOfDay::Morning) => self.morning.as_frgba(),
            (_, TimeOfDay::Afternoon) => self.afternoon.as_frgba(),
            (_, TimeOfDay::Evening) => self.evening.as_frgba(),
            _ => self.night.as_frgba(),
        };
        let mut light = self.live.light.unwrap_or(wanted);
        light.zip_apply(&wanted, |part, goal| glide(part, goal, BLENDING_TIME, context.dt));
        if self.live.light.replace(light) != Some(light) {
            for &(node, own) in &self.live.pictures {
                let tint = own.as_frgba().component_mul(&light).into();
                nodes::edit(&mut context.scene.graph, node, |picture| *picture.tint = tint);
            }
        }
        Ok(())
    }
}

/// Gives its picture an opacity for each weather, which its children share.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9061")]
#[visit(optional)]
#[non_exhaustive]
pub struct InWeather {
    /// The opacity on a clear day.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub clear: InheritableVariable<f32>,
    /// The opacity in rain.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub rain: InheritableVariable<f32>,
    /// The opacity in fog.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub fog: InheritableVariable<f32>,
    /// The opacity in wind.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub wind: InheritableVariable<f32>,
    /// The opacity in snow.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.1)]
    pub snow: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    opacity: Option<f32>,
}

impl ScriptTrait for InWeather {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let wanted = match session.weather() {
            Weather::Rain => *self.rain,
            Weather::Fog => *self.fog,
            Weather::Wind => *self.wind,
            Weather::Snow => *self.snow,
            _ => *self.clear,
        };
        let opacity = self.opacity.get_or_insert(wanted);
        glide(opacity, wanted, BLENDING_TIME, context.dt);
        nodes::set_opacity(&mut context.scene.graph, context.handle, *opacity);
        Ok(())
    }
}
