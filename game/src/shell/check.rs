//! Handing a scene to the checks of its own place.

use super::kinds::kind_of;
use crate::{assets::Loader, fault::Fault, kit::PLACES, places::care::check::Verdict};
use std::path::{Path, PathBuf};

impl Loader {
    /// Checks a room, or the scene of another place. `bytes` stand in for the file's, so that unsaved
    /// changes can be checked.
    pub async fn check_room(&self, file: &Path, bytes: Option<Vec<u8>>) -> Verdict {
        self.check_scene(file, bytes).await.unwrap_or_else(Verdict::from)
    }

    /// The id and the scene of each place other than the cat's.
    pub async fn other_places(&self) -> Result<Vec<(String, PathBuf)>, Fault> {
        Ok(self.load_places().await?.into_iter().map(|place| (place.id, place.scene)).collect())
    }

    async fn check_scene(&self, file: &Path, bytes: Option<Vec<u8>>) -> Result<Verdict, Fault> {
        let bytes = match bytes {
            Some(bytes) => bytes,
            None => self.read(file).await?,
        };
        let (places, mut listed) = (self.load_places().await?, None);
        for (index, place) in places.iter().enumerate() {
            if places[..index].iter().any(|earlier| earlier.id == place.id) {
                let fault = Fault::new(PLACES, "it is listed twice. Delete one");
                return Err(fault.at(format!("place {:?}", place.id)));
            }
            let kind = kind_of(&place.id)?;
            listed = listed.or(kind.check.filter(|_| place.scene == file));
        }
        let mut prefabs = self.check_prefabs(&self.scene_from(file, &bytes).await?.graph).await?;
        let of_faults = |faults| Verdict { faults, setup: None, whole_game: None };
        if !prefabs.scripts.is_empty() {
            return Ok(of_faults(std::mem::take(&mut prefabs.scripts)));
        }
        let verdict = match listed {
            Some(check) => of_faults(check(self.clone(), file.into(), bytes).await?),
            None => self.inspect_room(file, bytes).await?,
        };
        Ok(Verdict { faults: prefabs.trace(verdict.faults), ..verdict })
    }
}
