//! A load that goes on behind play.
//!
//! The engine's own plugin tasks end only inside its event loop. These end in the plugin's update,
//! so a test that steps the engine by hand runs the same code as a player.

use fyrox::{
    core::task::{AsyncTask, TaskPool},
    plugin::PluginContext,
};
use std::sync::mpsc::{Receiver, channel};

/// Dropping it forgets the load, so a result that nobody wants any more cannot arrive.
#[derive(Debug)]
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub fn start(context: &PluginContext, load: impl AsyncTask<T>) -> Self {
        Self::start_on(context.task_pool.inner(), load)
    }

    pub fn start_on(pool: &TaskPool, load: impl AsyncTask<T>) -> Self {
        let (sender, receiver) = channel();
        pool.spawn_task(async move { _ = sender.send(load.await) });
        Self(receiver)
    }

    /// Empties the slot once its task has finished.
    pub fn take_result(slot: &mut Option<Self>) -> Option<T> {
        slot.as_ref()?.0.try_recv().ok().inspect(|_| *slot = None)
    }
}
