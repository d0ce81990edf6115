//! The toast as it is seen from another place.

use super::look::Rig;
use crate::{
    kit::{Observed, Table},
    places::toast::stay::{Kept, read_tuning},
    prelude::*,
    services::Services,
};
use fyrox::core::log::Log;
use matchy_toast_rules::{Command, Doing, Toast, Tuning};

/// Shows the saved toast as it is by now, and changes nothing of it. Its node also needs a Table
/// script that names data/toast/tuning.ron.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9073")]
#[visit(optional)]
#[non_exhaustive]
pub struct ToastGlimpse {
    /// The root of the toast's rig.
    pub look: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    rig: Rig,
    pet: Option<(Tuning, Toast)>,
    told: [String; 2],
}

impl ScriptTrait for ToastGlimpse {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let graph = &mut context.scene.graph;
        let table = nodes::script::<Table>(graph, context.handle);
        let tuning = table.and_then(|it| {
            read_tuning(&it.file, it.bytes()).inspect_err(|it| Log::err(it.to_string())).ok()
        });
        self.live.pet = tuning.map(|tuning| {
            let kept: Kept = services.progress.read(&mut *services.host);
            let toast = kept.into_toast(&tuning, services.host.now().unwrap_or(0));
            (tuning, toast)
        });
        self.live.rig = Rig::new(graph, *self.look);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (Some(services), Live { rig, pet: Some((tuning, toast)), told }) =
            (Services::of(&mut context.plugins), &mut self.live)
        else {
            return Ok(());
        };
        let now = services.host.now().unwrap_or(0);
        if let Some(theirs) = services.progress.read_news::<Kept>(&mut *services.host) {
            *toast = theirs.into_toast(tuning, now);
        }
        toast.apply(&Command::Away { now }, tuning);
        let activity = (toast.doing() == Doing::Sleeping).then_some("asleep");
        rig.update(&mut context.scene.graph, toast, activity, services.motion(), context.dt);
        let topping = toast.outfit().toppings.last().map(|it| it.0.clone());
        let values = [format!("{:?}", toast.feeling()).to_lowercase(), topping.unwrap_or_default()];
        if values != *told {
            told.clone_from(&values);
            for (name, value) in ["toast", "toast_wears"].into_iter().zip(values) {
                context.message_sender.send_global(Observed { name, value });
            }
        }
        Ok(())
    }
}
