//! Playing a clip once in the viewport, with its sounds, and leaving no trace in the scene.

use crate::project;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{AnimationPoseExt, prelude::Animation},
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{DataSource, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use fyroxed_base::scene::GameScene;
use matchy_atlas::{Atlas, BAKED_SOUNDS, RECORDED_SOUNDS};
use matchy_cat::SOUND_SIGNAL;
use matchy_sprites::{Quad, flatten};
use std::time::Instant;

const SPEAKER: &str = "ClipPreviewSound";

pub struct ClipPreview {
    clip: Animation,
    last_frame: Instant,
}

fn play(name: &str, open: &mut GameScene, graph: &mut Graph) -> Option<()> {
    let read = |folder| std::fs::read(project().join(format!("{folder}/{name}.ogg"))).ok();
    let bytes = read(BAKED_SOUNDS).or_else(|| read(RECORDED_SOUNDS))?;
    let sound = SoundBuffer::raw_generic(DataSource::from_memory(bytes)).ok()?;
    let speaker: Handle<Node> = SoundBuilder::new(BaseBuilder::new().with_name(SPEAKER))
        .with_buffer(Some(SoundBufferResource::new_embedded(sound)))
        .with_spatial_blend_factor(0.0)
        .with_status(Status::Playing)
        .build(graph)
        .to_base();
    graph.link_nodes(speaker, open.editor_objects_root);
    open.graph_switches.node_overrides.as_mut()?.insert(speaker);
    Some(())
}

impl ClipPreview {
    /// It stops the sounds of the last.
    pub fn new(mut clip: Animation, open: &GameScene, graph: &mut Graph) -> Self {
        while let Some((speaker, _)) = graph.find_by_name(open.editor_objects_root, SPEAKER) {
            graph.remove_node(speaker);
        }
        clip.set_loop(false).set_enabled(true).set_speed(1.0).rewind();
        Self { clip, last_frame: Instant::now() }
    }

    /// The scene's quads at the clip's present moment. `None` once it is over.
    pub fn frame(
        &mut self,
        open: &mut GameScene,
        graph: &mut Graph,
        atlas: &Atlas,
    ) -> Option<Vec<Quad>> {
        (!self.clip.has_ended()).then_some(())?;
        self.clip
            .tick(std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32());
        for event in self.clip.take_events() {
            event.name.strip_prefix(SOUND_SIGNAL).and_then(|name| play(name, open, graph));
        }
        let moved = self.clip.pose().poses().keys().copied();
        let stances =
            Vec::from_iter(moved.filter_map(|node| crate::stance::Stance::of(graph, node)));
        self.clip.pose().apply(graph);
        let quads = flatten(graph, atlas);
        stances.into_iter().for_each(|mut stance| stance.trade(graph));
        Some(quads)
    }
}
