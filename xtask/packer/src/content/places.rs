//! The table of the places other than the cat's.

use crate::{Files, bundle::CARE};
use anyhow::{Context, Result, ensure};
use matchy_atlas::BAKED_FOLDER;
use matchy_rules::table;
use serde::{Deserialize, Serialize};
use std::path::Path;

pub const PLACES: &str = "data/tables/places.ron";

/// The game reads the same table, and it is for the game to refuse a field that it does not know.
#[derive(Deserialize, Serialize)]
pub struct Place {
    pub id: String,
    pub scene: String,
    #[serde(default, skip_serializing)]
    pub tables: Vec<String>,
    /// How the names of the sprites, sounds and files begin that load behind play.
    #[serde(default, skip_serializing)]
    pub later: Vec<String>,
}

impl Place {
    /// A project need not have the table.
    pub fn read_all(data: &Files) -> Result<Vec<Self>> {
        let Some(bytes) = data.get(PLACES) else { return Ok(Vec::new()) };
        let places: Vec<Self> = table::parse(bytes).context(PLACES)?;
        for Self { id, .. } in &places {
            // Packs are named after it.
            let is_plain = id.bytes().all(|it| it.is_ascii_alphanumeric() || b"_-".contains(&it));
            ensure!(
                is_plain && !id.is_empty(),
                "{PLACES}: the id {id:?} must be made of letters, digits, \"_\" and \"-\""
            );
            ensure!(id != CARE, "{PLACES}: {CARE:?} is the cat's place, which is never listed");
        }
        Ok(places)
    }

    /// Whether a file is one of its menus, has its words or lies in a folder of its own. Code finds those by the place's id.
    pub fn is_namesake_of(&self, path: &str) -> bool {
        let path = Path::new(path);
        ["data", "data/ui", BAKED_FOLDER]
            .iter()
            .any(|it| path.starts_with(format!("{it}/{}", self.id)))
            || (path.starts_with("data/words") && path.ends_with(format!("{}.ftl", self.id)))
    }
}
