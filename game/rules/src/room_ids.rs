//! Keeping a save's rooms when their scenes are moved or renamed.

use crate::{Gift, Save};
use std::collections::BTreeMap;

fn file_name(path: &str) -> Option<&str> {
    path.rsplit('/').next()
}

impl Save {
    /// Takes up where each room is now. `rooms` has the id of each room of the game, by its path.
    ///
    /// A room goes by its id. One from a save that has no ids goes by the name of its file, and one
    /// that is found in neither way is kept as it is.
    pub fn follow_rooms(&mut self, rooms: &BTreeMap<String, String>) {
        let known = std::mem::take(&mut self.room_ids);
        let gifts = self.unlocks.iter_mut().chain(&mut self.unseen_gift);
        let given =
            gifts.filter_map(|gift| if let Gift::Room(room) = gift { Some(room) } else { None });
        let of_runs = self.helpers.runs.values_mut().map(|run| &mut run.room);
        for room in given.chain(of_runs).chain(&mut self.room) {
            let by_id = rooms.iter().find(|(_, id)| known.get(room) == Some(id));
            let by_name = || {
                let mut namesakes = rooms.iter().filter(|it| file_name(it.0) == file_name(room));
                namesakes.next().filter(|_| namesakes.next().is_none())
            };
            let found = by_id.or_else(|| rooms.get_key_value(room)).or_else(by_name);
            if let Some((path, id)) = found.or_else(|| known.get_key_value(room)) {
                self.room_ids.insert(path.clone(), id.clone());
                *room = path.clone();
            }
        }
    }
}
