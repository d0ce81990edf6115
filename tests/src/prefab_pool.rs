//! Reading prefabs takes longer than most tests, so an engine that is done hands its own to the next.

use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    engine::Engine,
    resource::model::Model,
};
use std::sync::Mutex;

const MOST_SETS: usize = 8;

/// Each set with the digest of the files that it was read from, the newest last. Only one engine has a
/// set at a time.
static IDLE: Mutex<Vec<(u64, Vec<UntypedResource>)>> = Mutex::new(Vec::new());

pub struct Loan {
    digest: u64,
    resources: ResourceManager,
}

impl Loan {
    pub fn to(engine: &Engine, digest: u64) -> Self {
        let (resources, mut idle) = (engine.resource_manager.clone(), IDLE.lock().unwrap());
        if let Some(place) = idle.iter().rposition(|set| set.0 == digest) {
            idle.remove(place).1.iter_mut().for_each(|it| resources.state().add_resource(it));
        }
        Self { digest, resources }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let mut prefabs = self.resources.state().resources();
        prefabs.retain(|it| it.is_ok() && it.try_cast::<Model>().is_some());
        room_tools::shut_down(&self.resources);
        let mut idle = IDLE.lock().unwrap();
        idle.push((self.digest, prefabs));
        if idle.len() > MOST_SETS {
            idle.remove(0);
        }
    }
}
