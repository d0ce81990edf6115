//! Playing a clip once in the viewport, with its sounds, and leaving no trace in the scene.

use crate::{project, stance::Stance};
use fyrox::{
    core::pool::Handle,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{
        Scene, SceneContainer,
        animation::{AnimationPoseExt, prelude::Animation},
        base::BaseBuilder,
        graph::Graph,
        sound::{DataSource, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use matchy_atlas::{Atlas, BAKED_SOUNDS, RECORDED_SOUNDS};
use matchy_cat::SOUND_SIGNAL;
use matchy_sprites::{Quad, flatten};
use std::time::Instant;

#[derive(Default)]
pub struct ClipPreview {
    /// With the time of its last frame.
    playing: Option<(Animation, Instant)>,
    /// The sounds have a scene of their own, because the editor panics if it saves one that has played any.
    speakers: Handle<Scene>,
}

fn play(name: &str, graph: &mut Graph) -> Option<()> {
    let read = |folder| std::fs::read(project().join(format!("{folder}/{name}.ogg"))).ok();
    let bytes = read(BAKED_SOUNDS).or_else(|| read(RECORDED_SOUNDS))?;
    let sound = SoundBuffer::raw_generic(DataSource::from_memory(bytes)).ok()?;
    SoundBuilder::new(BaseBuilder::new())
        .with_buffer(Some(SoundBufferResource::new_embedded(sound)))
        .with_spatial_blend_factor(0.0)
        .with_play_once(true)
        .with_status(Status::Playing)
        .build(graph);
    Some(())
}

impl ClipPreview {
    pub fn start(&mut self, mut clip: Animation, scenes: &mut SceneContainer) {
        if self.speakers.is_none() {
            let mut scene = Scene::new();
            scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
            self.speakers = scenes.add(scene);
        }
        clip.set_loop(false).set_enabled(true).set_speed(1.0).rewind();
        self.playing = Some((clip, Instant::now()));
    }

    pub fn stop(&mut self) {
        self.playing = None;
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// A scene's quads at the clip's present moment, if one is playing.
    pub fn frame(
        &mut self,
        scene: Handle<Scene>,
        scenes: &mut SceneContainer,
        atlas: &Atlas,
    ) -> Option<Vec<Quad>> {
        self.playing.take_if(|(clip, _)| clip.has_ended());
        let (clip, last_frame) = self.playing.as_mut()?;
        clip.tick(std::mem::replace(last_frame, Instant::now()).elapsed().as_secs_f32());
        for event in clip.take_events() {
            event
                .name
                .strip_prefix(SOUND_SIGNAL)
                .and_then(|it| play(it, &mut scenes[self.speakers].graph));
        }
        let graph = &mut scenes[scene].graph;
        let moved = clip.pose().poses().keys().copied();
        let stances = Vec::from_iter(moved.filter_map(|node| Stance::of(graph, node)));
        clip.pose().apply(graph);
        let quads = flatten(graph, atlas);
        stances.into_iter().for_each(|mut stance| stance.trade(graph));
        Some(quads)
    }
}
