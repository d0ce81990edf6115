//! Shows the engine's animation tools the clips that are kept in files, and saves them back.

use crate::project;
use fyrox::{
    core::{log::Log, uuid::Uuid},
    engine::ApplicationLoopController,
    gui::messagebox::MessageBoxMessage,
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin, scene::GameScene};
use matchy_cat::{Fault, content::Loader};
use room_tools::ClipFiles;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct ClipKeeper {
    /// By the id of the open scene.
    open: BTreeMap<Uuid, ClipFiles>,
    saving: Option<Uuid>,
}

impl ClipKeeper {
    /// So that a prefab in a room has its clips too.
    pub fn register(editor: &Editor) -> Self {
        let loader = Loader {
            resources: editor.engine.resource_manager.clone(),
            constructors: editor.engine.serialization_context.clone(),
            dyn_types: editor.engine.dyn_type_constructors.clone(),
        };
        loader.take_over_prefabs();
        Self::default()
    }
}

fn warn(editor: &Editor, outcome: &str, faults: &[Fault]) {
    let Some(first) = faults.first() else { return };
    faults.iter().for_each(|fault| Log::err(format!("{outcome} {fault}")));
    let (title, text) = (Some("Clips".into()), Some(format!("{outcome}\n\n{first}")));
    let ui = editor.engine.user_interfaces.first();
    ui.send(editor.validation_message_box, MessageBoxMessage::Open { title, text });
}

impl EditorPlugin for ClipKeeper {
    fn on_message(&mut self, message: &Message, _editor: &mut Editor) {
        if let &Message::SaveScene { id, .. } = message {
            self.saving = Some(id);
        }
    }

    /// The last moment before a save, when the animation editor has put the rig back at rest.
    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        if let Some(id) = self.saving.take()
            && let Some(files) = self.open.get_mut(&id)
            && let Some(entry) = editor.scenes.entry_by_scene_id(id)
            && let Some(open) = entry.controller.downcast_ref::<GameScene>()
        {
            let faults = files.save(&mut editor.engine.scenes[open.scene].graph);
            let outcome = "The clips are kept in the scene, and their files ignored, until you mend \
                           this and save again.";
            warn(editor, outcome, &faults);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        self.saving = None;
        self.open.retain(|&id, _| editor.scenes.entry_by_scene_id(id).is_some());
        let new = editor.scenes.iter().filter(|entry| !self.open.contains_key(&entry.id));
        let new =
            new.filter_map(|it| Some((it.id, it.controller.downcast_ref::<GameScene>()?.scene)));
        for (id, scene) in Vec::from_iter(new) {
            let (files, faults) =
                ClipFiles::open(project(), &mut editor.engine.scenes[scene].graph);
            self.open.insert(id, files);
            warn(editor, "Some clips are left out. Mend their files and open it again.", &faults);
        }
    }
}
