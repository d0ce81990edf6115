//! What a field of text may name, so that a form can offer a list for it.

use super::subject::{INGREDIENTS, RECIPES};
use crate::tables::read;
use matchy_atlas::{ATLAS_FOLDER, Atlas, INDEX_FILE};
use matchy_cafe_rules::{Ingredient, Recipe};
use matchy_cat::content::{GENERATORS, HELPERS, ROOMS};
use matchy_rules::{Generator, HelperTable};
use std::{collections::BTreeSet, path::Path};

/// `field` is a field's or a variant's name. The list is empty where any text will do.
pub fn names_for(root: &Path, field: &str) -> Vec<String> {
    let names = match field {
        "icon" | "portrait" | "assets" | "garnish" => {
            read(root, &format!("{ATLAS_FOLDER}/{INDEX_FILE}"))
                .map(|atlas: Atlas| atlas.sprites.into_keys().collect())
        }
        "clip" => read(root, "data/clips/cat.ron"),
        "room" | "Room" => read(root, ROOMS),
        "cards" | "Generator" => read(root, GENERATORS)
            .map(|all: Vec<Generator>| all.into_iter().map(|it| it.id).collect()),
        "awards" => read(root, HELPERS)
            .map(|table: HelperTable| table.helpers.into_iter().map(|it| it.id).collect()),
        "recipes" => {
            read(root, RECIPES).map(|all: Vec<Recipe>| all.into_iter().map(|it| it.id).collect())
        }
        "stock" => read(root, INGREDIENTS)
            .map(|all: Vec<Ingredient>| all.into_iter().map(|it| it.id).collect()),
        "of" => read(root, INGREDIENTS).map(|all: Vec<Ingredient>| {
            let names = all.into_iter().flat_map(|it| it.is.into_iter().chain([it.id]));
            BTreeSet::from_iter(names).into_iter().collect()
        }),
        _ => Ok(Vec::new()),
    };
    // A table that cannot be read is Check Room's to report.
    names.unwrap_or_default()
}
