//! Every kind of place, and finding one in the table of places.

use crate::{
    assets::Loader,
    fault::Fault,
    kit::PLACES,
    places::{cafe, care, porch, toast},
    services::{CARE, Kind},
};
use std::path::PathBuf;

pub const KINDS: &[Kind] = &[care::KIND, cafe::KIND, toast::KIND, porch::KIND];

/// The scene that a place other than the cat's opens in.
pub async fn find_place(loader: &Loader, id: &str) -> Result<PathBuf, Fault> {
    let places = loader.load_places().await?;
    let known = Vec::from_iter([CARE].into_iter().chain(places.iter().map(|place| &*place.id)));
    let Some(place) = places.iter().find(|place| place.id == id) else {
        let cause = format!("there is no place {id:?}. There are: {}", known.join(", "));
        return Err(Fault::new(PLACES, cause));
    };
    kind_of(id).map(|_| place.scene.clone())
}

/// Of a place that the table lists.
pub fn kind_of(id: &str) -> Result<&'static Kind, Fault> {
    let kinds = || KINDS.iter().filter(|kind| kind.id != CARE);
    kinds().find(|kind| kind.id == id).ok_or_else(|| {
        let known = Vec::from_iter(kinds().map(|kind| kind.id)).join(", ");
        let cause = format!("the game has no such kind of place to list. It has: {known}");
        Fault::new(PLACES, cause).at(format!("place {id:?}"))
    })
}
