//! The music of the toast's corner, and every sound in it.

use super::{PeekingCat, PetButter, SliceLook, prelude::*};
use crate::{
    audio::{Mixer, Playlist},
    ui::UiEvent,
};
use fyrox::graph::SceneGraph;

type Sound = InheritableVariable<SoundName>;

const BETWEEN_TICKS: f32 = 0.5;

/// Plays the sounds. The scene has exactly one, and any of them may be left empty. The toast's voice
/// is in the signals of its clips.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9083")]
#[visit(optional)]
#[non_exhaustive]
pub struct ToastSpeaker {
    /// It loops for ever.
    pub music: Sound,
    /// The exact length of its loop.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub music_seconds: InheritableVariable<f32>,
    /// A button is pressed.
    pub tap: Sound,
    /// The toast goes into the toaster.
    pub lever: Sound,
    /// It repeats meanwhile.
    pub tick: Sound,
    /// The toast has become golden.
    pub golden: Sound,
    /// It pops out.
    pub pop: Sound,
    /// It comes out burnt.
    pub smoke: Sound,
    /// Jam is spread.
    pub spread: Sound,
    /// It is tucked in.
    pub tuck: Sound,
    /// It gets a new look.
    pub stick: Sound,
    /// Something is unlocked.
    pub gift: Sound,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    mixer: Mixer,
    tick: Timer,
}

impl ToastSpeaker {
    pub(crate) fn playlist(graph: &Graph) -> Playlist {
        let Some((_, it)) = nodes::scripts::<Self>(graph).next() else {
            return Playlist::default();
        };
        let own = [
            &it.tap, &it.lever, &it.tick, &it.golden, &it.pop, &it.smoke, &it.spread, &it.tuck,
            &it.stick, &it.gift,
        ];
        let voices = nodes::scripts::<PetButter>(graph)
            .map(|it| &it.1.voice)
            .chain(nodes::scripts::<PeekingCat>(graph).map(|it| &it.1.voice));
        let named = |sound: &Sound| Some(sound.to_string()).filter(|name| !name.is_empty());
        let players = nodes::scripts::<SliceLook>(graph)
            .filter_map(|it| graph.try_get_node(*it.1.animations).ok());
        let music = named(&it.music).map(|name| (name, *it.music_seconds));
        Playlist { effects: own.into_iter().chain(voices).filter_map(named).collect(), music }
            .with_signals_of(players)
    }

    fn sound_of<'a>(&'a self, message: &'a dyn ScriptMessagePayload) -> Option<&'a str> {
        Some(match (message.downcast_ref(), message.downcast_ref(), message.downcast_ref()) {
            (Some(PlaySound(name)), ..) => name,
            (_, Some(UiEvent::Tapped), _) => &self.tap,
            (.., Some(Report(event))) => match event {
                Event::Took(Care::HeatUp) => &self.lever,
                Event::Took(Care::FeedJam) => &self.spread,
                Event::Took(Care::Nap) => &self.tuck,
                Event::Browned(Doneness::Golden) => &self.golden,
                Event::Popped(Doneness::Burnt) => &self.smoke,
                Event::Popped(_) => &self.pop,
                Event::NewLook => &self.stick,
                Event::Unlocked(_) => &self.gift,
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl ScriptTrait for ToastSpeaker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, PlaySound, UiEvent, Report);
        self.live.mixer = Mixer::new(&context.scene.graph);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, settings) =
            (&mut self.live, &mut context.scene.graph, services.settings());
        live.tick.tick(context.dt);
        if stay.busy_with() == Some(Care::HeatUp)
            && !live.tick.is_active()
            && !services.interface.has_modal_sheet()
        {
            live.tick = Timer::lasting(BETWEEN_TICKS);
            live.mixer.play(graph, &services.audio, &self.tick, 0.0);
        }
        live.mixer.update(graph, &mut services.audio, settings, &self.music, context.dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some((sound, (_, services))) =
            self.sound_of(message).map(str::to_owned).zip(lend(&mut context.plugins))
        {
            self.live.mixer.play(&mut context.scene.graph, &services.audio, &sound, 0.0);
        }
        Ok(())
    }
}
