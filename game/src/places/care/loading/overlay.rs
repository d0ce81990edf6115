//! What every room gets without its artist adding it: the settings panel and the speaker.

use super::{older_overlay::take_sheets, older_room};
use crate::{
    assets::Loader,
    fault::Fault,
    kit::{Control, SceneCheck, SettingsPanel},
    nodes,
    places::care::{
        scripts::{Notes, Speaker},
        tables::Tables,
    },
    ui::Sketches,
};
use fyrox::scene::graph::Graph;

pub const OVERLAY: &str = "data/prefabs/overlay.rgs";

impl Loader {
    pub(crate) async fn load_overlay(&self) -> Result<Graph, Fault> {
        Ok(self.load_scene(OVERLAY.as_ref()).await?.graph)
    }
}

/// Checks the overlay, and copies it into a room. Returns any sheets that it holds as pictures.
pub fn lay_over(mut overlay: Graph, room: &mut Graph, tables: &Tables) -> Result<Sketches, Fault> {
    let inspection = SceneCheck::new(&overlay, OVERLAY.as_ref());
    inspection.check_pictures(&tables.atlas);
    inspection.only::<SettingsPanel>();
    inspection.only::<Speaker>();
    for (node, _) in nodes::scripts::<Control>(&overlay) {
        inspection.touchable(node, "own node", node);
    }
    if let Some(fault) = inspection.into_faults().into_iter().next() {
        // Its handle would mean another node in the room.
        return Err(Fault { node: Default::default(), ..fault });
    }
    if nodes::scripts::<Notes>(&overlay).next().is_some() && older_room::is_older_room(room) {
        older_room::bring_up_to_date(room);
    }
    let sketches = take_sheets(&mut overlay);
    let (all, as_is) = (&mut |_, _: &_| true, &mut |_, _: &mut _| {});
    overlay.copy_node(overlay.get_root(), room, false, all, as_is, &mut |_, _, _| {});
    Ok(sketches)
}
