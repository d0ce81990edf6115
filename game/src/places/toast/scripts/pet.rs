//! The pet butter.

use super::{Slice, prelude::*};
use crate::kit::puppet::{Pace, Puppet};

/// In design pixels a second.
const SPEED: f32 = 190.0;

/// It appears once its gift is unlocked, follows the toast about, and melts by the toaster.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9081")]
#[visit(optional)]
#[non_exhaustive]
pub struct PetButter {
    /// The id of its gift in data/toast/tuning.ron.
    pub id: InheritableVariable<String>,
    /// The animation player with its clips: idle, hop, melt, asleep and cheer.
    pub animations: Link,
    /// The picture that takes taps.
    pub touch_area: Link,
    /// Where it waits while the toast is at home.
    pub home: Link,
    /// What it says when it is tapped.
    pub voice: InheritableVariable<SoundName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    puppet: Puppet,
    /// In the flat world, once it has appeared.
    at: Option<Point>,
    is_cheering: bool,
}

impl PetButter {
    pub(crate) const CLIPS: [&str; 5] = ["idle", "hop", "melt", "asleep", "cheer"];
}

impl ScriptTrait for PetButter {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Report);
        self.live.puppet = Puppet::new(&mut context.scene.graph, *self.animations, &[]);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, node, dt) =
            (&mut self.live, &mut context.scene.graph, context.handle, context.dt);
        let is_here = stay.toast.unlocks().contains(&self.id);
        plane::set_visible(graph, node, is_here);
        if !is_here {
            return Ok(());
        }
        let station = stay.busy_with().and_then(|care| stay.parts.station(care));
        let mut goal = plane::world_position(
            graph,
            station.map(|it| it.pet_anchor).filter(|it| it.is_some()).unwrap_or(*self.home),
        );
        goal.x = Slice::carried_at(graph, stay).map_or(goal.x, |at| at.x);
        let at = live.at.get_or_insert(goal);
        let way = goal - *at;
        *at += way.cap_magnitude(SPEED * dt);
        nodes::place(graph, node, *at);
        let clip = match stay.busy_with() {
            _ if way.norm() > 2.0 && !services.motion().is_reduced() => "hop",
            Some(Care::HeatUp) => "melt",
            Some(_) => "asleep",
            None => "idle",
        };
        if !live.is_cheering {
            live.puppet.keep_playing(graph, clip);
        }
        live.is_cheering &= !live.puppet.update(graph, dt).end;
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let is_tapped = message.downcast_ref().is_some_and(Gesture::is_tap);
        if is_tapped {
            context.message_sender.send_global(PlaySound(self.voice.to_string()));
        }
        let is_good_news = matches!(
            message.downcast_ref(),
            Some(Report(
                Event::Took(Care::Cuddle | Care::FeedJam)
                    | Event::NewLook
                    | Event::Greeted { .. }
                    | Event::Unlocked(_)
            ))
        );
        if (is_tapped || is_good_news) && self.live.at.is_some() {
            self.live.is_cheering =
                self.live.puppet.play(&mut context.scene.graph, "cheer", Pace::Once).is_some();
        }
        Ok(())
    }
}
