//! Beginning the story on a later day, for an artist who wants to see it.

use super::{
    content::fault_of,
    saves::{Saves, Story},
};
use crate::{fault::Fault, services::Services};
use matchy_cafe_rules::{BAKED_STORY, Cafe, FOLDER, Files, Tables, start_at};
use std::{fs, path::Path};

/// Has a bot play up to the morning of a day, and makes that the player's story.
pub fn start_on(day: usize, root: &Path, services: &mut Services) -> Result<(), Fault> {
    let mut files = Files::new();
    for name in Tables::FILES {
        let file = Path::new(FOLDER).join(name);
        files.insert(name.into(), fs::read(root.join(&file)).map_err(|it| Fault::new(file, it))?);
    }
    let tables = Tables::read(&files).map_err(|mut problems| fault_of(problems.swap_remove(0)))?;
    let story = fs::read_to_string(root.join(BAKED_STORY));
    let story = story.map_err(|error| Fault::new(BAKED_STORY, error))?;
    let mut cafe = Cafe::new(tables, &story).map_err(fault_of)?;
    let morning = start_at(&mut cafe, day, services.launch.seed, &[]);
    let mut story = Story::beginning_at(morning.map_err(|it| Fault::new(FOLDER, it))?, Vec::new());
    story.is_at_title = false;
    let mut saves = Saves::default();
    saves.slots[0] = Some(story);
    services.progress.keep(&saves, &mut *services.host);
    Ok(())
}
