//! What the toast is thinking of.

use super::{Slice, prelude::*};

type Sprite = InheritableVariable<SpriteName>;

/// Put it on the picture of a bubble. It shows the care that would do the toast most good.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9078")]
#[visit(optional)]
#[non_exhaustive]
pub struct WishBubble {
    /// The picture inside it.
    pub icon: Link,
    /// The sprite for a cuddle.
    pub cuddle: Sprite,
    /// The sprite for the toaster.
    pub heat_up: Sprite,
    /// The sprite for jam.
    pub feed_jam: Sprite,
    /// The sprite for a nap.
    pub nap: Sprite,
    /// The sprite for being let out of the toaster.
    pub pop: Sprite,
    #[reflect(hidden)]
    #[visit(skip)]
    growth: f32,
}

impl ScriptTrait for WishBubble {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let (graph, node) = (&mut context.scene.graph, context.handle);
        let is_reacting = nodes::script::<Slice>(graph, stay.parts.slice)
            .is_some_and(|it| it.rig().is_reacting());
        let sprite = match stay.toast.wish(&stay.tuning) {
            _ if is_reacting || stay.is_decorating || Slice::carried_at(graph, stay).is_some() => {
                None
            }
            Some(Care::Cuddle) => Some(&self.cuddle),
            Some(Care::HeatUp) => Some(&self.heat_up),
            Some(Care::FeedJam) => Some(&self.feed_jam),
            Some(_) => Some(&self.nap),
            None => stay.is_done().then_some(&self.pop),
        };
        sprite.into_iter().for_each(|sprite| nodes::set_sprite(graph, *self.icon, sprite));
        self.growth =
            (self.growth + context.dt * if sprite.is_some() { 3.0 } else { -8.0 }).clamp(0.0, 1.0);
        plane::set_visible(graph, node, self.growth > 0.0);
        // It keeps its size while the toast is small.
        let zoom = Placement::of(graph, nodes::parent(graph, node)).zoom().max(0.1);
        plane::set_zoom(graph, node, overshoot(self.growth).max(0.01) / zoom);
        Ok(())
    }
}
