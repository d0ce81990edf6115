//! Rain, snow or leaves, behind a window.

use super::prelude::*;

const MOST: u32 = 200;

/// Copies its picture's first child, and has the copies drift across that picture for ever.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9062")]
#[visit(optional)]
#[non_exhaustive]
pub struct Falling {
    /// How many there are.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub count: InheritableVariable<u32>,
    /// In design pixels a second, x to the right and y down.
    #[reflect(min_value = -2000.0, max_value = 2000.0)]
    pub velocity: InheritableVariable<Vector2<f32>>,
    /// How far each one sways, in design pixels. One that sways also tumbles.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub sway: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    clock: f32,
}

impl ScriptTrait for Falling {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (graph, motion) = (&mut context.scene.graph, Surroundings::of(&context.plugins).motion);
        let area = nodes::picture(graph, context.handle).filter(|area| *area.opacity > 0.0);
        let Some((corner, size)) = area.map(|it| (it.top_left(), it.size.add_scalar(1e-3))) else {
            return Ok(());
        };
        self.clock += context.dt * motion.amount();
        let copies = row::resize(graph, context.handle, (*self.count).min(MOST) as usize);
        for (place, copy) in copies.into_iter().enumerate() {
            // Multiples of these fractions are spread evenly, and never line up.
            let [x, y, pace] =
                [0.819_173, 0.671_044, 0.549_7].map(|it| (it * place as f32).fract());
            let swing = (self.clock * (1.0 + pace) + 9.0 * x).sin() * *self.sway;
            let way = *self.velocity * self.clock * (0.7 + 0.6 * pace) + Point::repeat(swing);
            let share = (Point::new(x, y) + way.component_div(&size)).map(|it| it.rem_euclid(1.0));
            plane::set_position(graph, copy, corner + share.component_mul(&size));
            plane::set_angle(graph, copy, (-self.velocity.x).atan2(self.velocity.y) + swing / 5.0);
            plane::set_zoom(graph, copy, 0.6 + 0.5 * pace);
        }
        Ok(())
    }
}
