//! Playing sounds through the engine's buses, without ever clipping.

use super::{Audio, Recorded};
use crate::{motion::glide, nodes};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{AudioBus, Sound, SoundBuilder, Status},
    },
    script::ScriptMessagePayload,
};
use matchy_rules::Settings;

const MUSIC_BUS: &str = "Music";
const EFFECTS_BUS: &str = "Effects";
/// The most that every sound together may reach. The engine has no limiter.
const CEILING: f32 = 0.98;
/// What effects leave to the music, whether or not it has started yet.
const MUSIC_SHARE: f32 = 0.2;
/// A sound that would have to be quieter than this to fit is left out.
const LEAST_GAIN: f32 = 0.2;
/// Seconds before the same sound may start again. Copies in step would only be louder.
const RETRIGGER: f32 = 0.055;
/// Seconds that a sound may run late before it is given up on, as with no output device.
const LATENESS: f32 = 0.5;
/// In seconds.
const AMBIENCE_FADE: f32 = 1.5;
const MUSIC_FADE: f32 = 1.2;

/// Asks for the sound of this name.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct PlaySound(pub String);

/// A sound that is playing.
#[derive(Clone, Debug)]
pub struct Voice {
    pub name: String,
    pub pitch: f32,
    pub gain: f32,
    node: Handle<Node>,
    age: f32,
    seconds: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Mixer {
    music: Option<Voice>,
    /// How far it has made way for another piece, from 0 to 1.
    music_fade: f32,
    effects: Vec<Voice>,
    /// Loops that lie under the effects, such as rain.
    ambience: Vec<Voice>,
}

impl Voice {
    fn start(graph: &mut Graph, name: &str, recorded: &Recorded, sound: SoundBuilder) -> Self {
        let mut sound = sound
            .with_buffer(Some(recorded.buffer.clone()))
            .with_spatial_blend_factor(0.0)
            .with_status(Status::Playing)
            .build_sound();
        sound.set_name(name);
        let (pitch, gain) = (sound.pitch() as f32, sound.gain());
        let (node, seconds) = (graph.add_node(Node::new(sound)), recorded.seconds / pitch);
        Self { name: name.into(), pitch, gain, node, age: 0.0, seconds }
    }

    /// Seconds into its file, as the engine's mixer last reported.
    fn position(&self, graph: &Graph) -> f32 {
        graph.try_get_of_type::<Sound>(self.node).map_or(f32::MAX, Sound::playback_time)
    }

    fn is_over(&self, graph: &Graph) -> bool {
        let sound = graph.try_get_of_type::<Sound>(self.node);
        self.age > self.seconds + LATENESS || !sound.is_ok_and(|it| it.status() == Status::Playing)
    }
}

impl Mixer {
    /// Adds the two buses, unless the room has buses of those names already.
    pub fn new(graph: &Graph) -> Self {
        let mut context = graph.sound_context.state();
        let buses = context.bus_graph_mut();
        for name in [MUSIC_BUS, EFFECTS_BUS] {
            if buses.buses_iter().all(|bus| bus.name() != name) {
                buses.add_bus(AudioBus::new(name.into()), buses.primary_bus_handle());
            }
        }
        Self::default()
    }

    pub fn voices(&self) -> impl Iterator<Item = &Voice> {
        self.music.iter().chain(&self.ambience).chain(&self.effects)
    }

    /// Starts an effect, `rise` semitones up, as loud as those already playing leave room for.
    pub fn play(&mut self, graph: &mut Graph, audio: &Audio, name: &str, rise: f32) {
        let is_echo = self.is_echo(name);
        let Some(recorded) = audio.sounds.get(name).filter(|_| audio.is_audible() && !is_echo)
        else {
            return;
        };
        let still_to_come = |voice: &Voice| {
            Some(voice.gain * audio.sounds.get(&voice.name)?.peak_after(voice.position(graph)))
        };
        let looping = |voice: &Voice| Some(audio.sounds.get(&voice.name)?.peak_after(0.0));
        let taken = self.effects.iter().filter_map(still_to_come);
        let taken: f32 = taken.chain(self.ambience.iter().filter_map(looping)).sum();
        let gain = ((CEILING - MUSIC_SHARE - taken) / recorded.peak_after(0.0)).min(1.0);
        if gain >= LEAST_GAIN {
            let sound = SoundBuilder::new(BaseBuilder::new())
                .with_audio_bus(EFFECTS_BUS.into())
                .with_gain(gain)
                .with_pitch(f64::from(rise / 12.0).exp2());
            self.effects.push(Voice::start(graph, name, recorded, sound));
        }
    }

    /// Plays a sound that must be heard, by turning the other effects down first.
    pub fn play_in_front(&mut self, graph: &mut Graph, audio: &Audio, name: &str) {
        if audio.sounds.contains_key(name) && !self.is_echo(name) {
            for voice in &mut self.effects {
                voice.gain /= 2.0;
                _ = graph
                    .try_get_mut_of_type::<Sound>(voice.node)
                    .map(|it| it.set_gain(voice.gain));
            }
            self.play(graph, audio, name, 0.0);
        }
    }

    fn is_echo(&self, name: &str) -> bool {
        self.effects.iter().any(|voice| voice.name == name && voice.age < RETRIGGER)
    }

    /// Fades these loops in, and any others out. Call it on every step.
    pub fn keep_ambience(&mut self, graph: &mut Graph, audio: &Audio, wanted: &[&str], dt: f32) {
        for &name in wanted.iter().filter(|_| audio.is_audible()) {
            let is_new = self.ambience.iter().all(|voice| voice.name != name);
            if let Some(recorded) = audio.sounds.get(name).filter(|_| is_new) {
                let sound =
                    SoundBuilder::new(BaseBuilder::new()).with_audio_bus(EFFECTS_BUS.into());
                let sound = sound.with_gain(0.0).with_looping(true);
                self.ambience.push(Voice::start(graph, name, recorded, sound));
            }
        }
        self.ambience.retain_mut(|voice| {
            let is_wanted = wanted.contains(&&*voice.name);
            glide(&mut voice.gain, f32::from(is_wanted), AMBIENCE_FADE, dt);
            _ = graph.try_get_mut_of_type::<Sound>(voice.node).map(|it| it.set_gain(voice.gain));
            let goes_on = !audio.is_hidden && (is_wanted || voice.gain > 0.0);
            if !goes_on {
                nodes::remove(graph, voice.node);
            }
            goes_on
        });
    }

    /// A piece goes on until the next has loaded, and the next starts from its beginning.
    fn make_way_for(&mut self, graph: &mut Graph, audio: &mut Audio, music: &str, dt: f32) {
        let Some(voice) = &self.music else { return };
        let is_outgoing = voice.name != music && audio.sounds.contains_key(music);
        glide(&mut self.music_fade, f32::from(is_outgoing), MUSIC_FADE, dt);
        let gain = voice.gain * (1.0 - self.music_fade);
        _ = graph.try_get_mut_of_type::<Sound>(voice.node).map(|it| it.set_gain(gain));
        if self.music_fade == 1.0 {
            nodes::remove(graph, voice.node);
            (self.music, self.music_fade, audio.music_position) = (None, 0.0, 0.0);
        }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        audio: &mut Audio,
        settings: Settings,
        music: &str,
        dt: f32,
    ) {
        for voice in &mut self.effects {
            voice.age += dt;
        }
        let is_over = |voice: &mut Voice| audio.is_hidden || voice.is_over(graph);
        let mut over: Vec<_> = self.effects.extract_if(.., is_over).collect();
        over.extend(self.music.take_if(|_| audio.is_hidden));
        over.into_iter().for_each(|voice| nodes::remove(graph, voice.node));
        self.make_way_for(graph, audio, music, dt);
        if let Some(voice) = &self.music {
            audio.music_position = voice.position(graph);
        } else if let Some(recorded) = audio.sounds.get(music).filter(|_| audio.is_audible()) {
            // The engine panics if it is told to start at the very end.
            let position = audio.music_position.min(recorded.seconds - 0.1).max(0.0);
            let sound = SoundBuilder::new(BaseBuilder::new())
                .with_audio_bus(MUSIC_BUS.into())
                .with_gain((MUSIC_SHARE / recorded.peak_after(0.0)).min(1.0))
                .with_looping(true)
                .with_playback_time(std::time::Duration::from_secs_f32(position));
            self.music = Some(Voice::start(graph, music, recorded, sound));
        }
        set_bus_gain(graph, MUSIC_BUS, settings.music.gain());
        set_bus_gain(graph, EFFECTS_BUS, settings.effects.gain());
    }
}

/// Fyrox 1.0.1 adds the primary bus to its output after each leaf in turn, so a leaf is heard once
/// more for every leaf that follows it.
fn set_bus_gain(graph: &Graph, name: &str, gain: f32) {
    let mut context = graph.sound_context.state();
    let buses = context.bus_graph_mut();
    let from_this = buses.buses_iter().skip_while(|bus| bus.name() != name);
    let times_heard = from_this.filter(|bus| bus.children().is_empty()).count().max(1);
    for bus in buses.buses_iter_mut().filter(|bus| bus.name() == name) {
        bus.set_gain(gain / times_heard as f32);
    }
}
