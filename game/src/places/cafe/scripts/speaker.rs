//! The café's music, its weather, its voices and every other sound.

use super::{CafeCat, CafeVisitor, DrinkStation, prelude::*};
use crate::{
    audio::{Mixer, Playlist},
    ui::UiEvent,
};
use fyrox::graph::SceneGraph;
use matchy_cafe_rules::{Outcome, Speaker, TimeOfDay, Tune, Weather};

type Sound = InheritableVariable<SoundName>;

/// Seconds between the syllables of a voice.
const SYLLABLE: f32 = 0.11;
/// The semitones by which one syllable after another is raised.
const LILT: [f32; 7] = [0.0, 2.0, -1.0, 1.0, -2.0, 3.0, 0.5];

/// Plays the café's sounds. It has exactly one. Any of them may be left empty.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9065")]
#[visit(optional)]
#[non_exhaustive]
pub struct CafeSpeaker {
    /// It loops by day, and in place of any other piece that is left empty.
    pub music: Sound,
    /// It loops in the evening and at night.
    pub evening_music: Sound,
    /// It loops after the story's `@music tender`.
    pub tender_music: Sound,
    /// It loops after `@music caper`.
    pub caper_music: Sound,
    /// It loops after `@music fair`.
    pub fair_music: Sound,
    /// The exact length of each piece's loop.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub music_seconds: InheritableVariable<f32>,
    /// It loops under everything.
    pub room_tone: Sound,
    /// It loops on a rainy day.
    pub rain: Sound,
    /// It loops on a windy day.
    pub wind: Sound,
    /// It loops on a clear day.
    pub clear: Sound,
    /// It loops on a foggy day.
    pub fog: Sound,
    /// It loops on a snowy day.
    pub snow: Sound,
    /// The exact length of the room's loop and of each weather's.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub ambience_seconds: InheritableVariable<f32>,
    /// A button is pressed.
    pub tap: Sound,
    /// A menu opens, or a page is turned.
    pub page: Sound,
    /// The cup goes to a station.
    pub slide: Sound,
    /// Something is taken out of the cup.
    pub drain: Sound,
    /// A drink is served.
    pub serve: Sound,
    /// A visitor comes in.
    pub door: Sound,
    /// A visitor grows closer.
    pub heart: Sound,
    /// A visitor tastes their special drink.
    pub special: Sound,
    /// A notice appears.
    pub find: Sound,
    /// The day ends.
    pub closing: Sound,
    /// One syllable of the owner's voice.
    pub owner_voice: Sound,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    mixer: Mixer,
    syllable: Timer,
    syllables: usize,
    notice: Option<Notice>,
    arrivals: usize,
    /// It waits until the drink has been tasted.
    is_heart_due: bool,
    is_special_due: bool,
}

impl CafeSpeaker {
    /// The scene's sounds, and its loops of ambience. The cat is silent here but for its voice.
    pub(crate) fn playlist(graph: &Graph) -> (Playlist, Vec<(String, f32)>) {
        let Some((_, it)) = nodes::scripts::<Self>(graph).next() else { return Default::default() };
        let own = [
            &it.tap,
            &it.page,
            &it.slide,
            &it.drain,
            &it.serve,
            &it.door,
            &it.heart,
            &it.special,
            &it.find,
            &it.closing,
            &it.owner_voice,
        ];
        let named = |sound: &Sound| Some(sound.to_string()).filter(|name| !name.is_empty());
        let effects = (own.into_iter())
            .chain(nodes::scripts::<DrinkStation>(graph).map(|it| &it.1.sound))
            .chain(nodes::scripts::<CafeVisitor>(graph).map(|it| &it.1.voice))
            .chain(nodes::scripts::<CafeCat>(graph).map(|it| &it.1.voice));
        let music = named(&it.music).map(|name| (name, *it.music_seconds));
        let players = nodes::scripts::<CafeVisitor>(graph)
            .filter_map(|it| graph.try_get_node(*it.1.animations).ok());
        let ambience = [&it.room_tone, &it.clear, &it.rain, &it.fog, &it.wind, &it.snow]
            .into_iter()
            .filter_map(named);
        (
            Playlist { effects: effects.filter_map(named).collect(), music }
                .with_signals_of(players),
            ambience.map(|name| (name, *it.ambience_seconds)).collect(),
        )
    }

    /// The pieces that are loaded only when they are first wanted, each with its length.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn tunes(graph: &Graph) -> impl Iterator<Item = (String, f32)> {
        nodes::scripts::<Self>(graph).flat_map(|(_, it)| {
            let tunes = [&it.evening_music, &it.tender_music, &it.caper_music, &it.fair_music];
            let named = tunes.into_iter().filter(|name| !name.is_empty());
            named.map(|name| (name.to_string(), *it.music_seconds))
        })
    }

    fn piece(&self, session: &Session) -> &str {
        let tune = session.rules.staging().and_then(|it| it.tune);
        let piece = match (tune, session.rules.time_of_day()) {
            (Some(Tune::Tender), _) => &self.tender_music,
            (Some(Tune::Caper), _) => &self.caper_music,
            (Some(Tune::Fair), _) => &self.fair_music,
            (_, TimeOfDay::Evening | TimeOfDay::Night) => &self.evening_music,
            _ => &self.music,
        };
        if piece.is_empty() { &self.music } else { piece }
    }

    fn voice<'a>(&'a self, session: &'a Session) -> Option<&'a str> {
        match &session.line().filter(|_| session.is_typing())?.speaker {
            Speaker::Visitor { id, .. } => Some(&session.content.parts.visitors.get(id)?.voice),
            Speaker::Owner => Some(&self.owner_voice),
            _ => None,
        }
    }

    fn sound_of<'a>(&'a self, message: &'a dyn ScriptMessagePayload) -> Option<&'a str> {
        if let Some(PlaySound(name)) = message.downcast_ref() {
            return Some(name);
        }
        Some(match (message.downcast_ref(), message.downcast_ref(), message.downcast_ref()) {
            (Some(UiEvent::Tapped), ..) => &self.tap,
            (_, Some(Request::Open(..)), _) => &self.page,
            (_, Some(Request::UseStation(_)), _) => &self.slide,
            (.., Some(Report(Event::CupChanged { added, .. }))) if added.is_empty() => &self.drain,
            (.., Some(Report(Event::Served { .. }))) => &self.serve,
            (.., Some(Report(Event::DayEnded(_)))) => &self.closing,
            _ => return None,
        })
    }
}

impl ScriptTrait for CafeSpeaker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, PlaySound, UiEvent, Request, Report);
        self.live.mixer = Mixer::new(&context.scene.graph);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (mut live, graph, dt) =
            (std::mem::take(&mut self.live), &mut context.scene.graph, context.dt);
        live.syllable.tick(dt);
        let is_heard = !live.syllable.is_active() && !services.interface.has_modal_sheet();
        if let Some(voice) = self.voice(session).filter(|_| is_heard) {
            (live.syllable, live.syllables) =
                (Timer::lasting(SYLLABLE), (live.syllables + 1) % LILT.len());
            live.mixer.play(graph, &services.audio, voice, LILT[live.syllables]);
        }
        let (notice, arrivals) = (session.notice().cloned(), session.stage.arrivals());
        let is_heart = live.is_heart_due && !session.stage.is_busy();
        let cues = [
            (&self.find, notice.is_some() && notice != live.notice),
            (&self.door, arrivals > live.arrivals),
            (if live.is_special_due { &self.special } else { &self.heart }, is_heart),
        ];
        for (sound, _) in cues.into_iter().filter(|it| it.1) {
            live.mixer.play(graph, &services.audio, sound, 0.0);
        }
        (live.notice, live.arrivals) = (notice.or(live.notice), arrivals);
        live.is_heart_due &= !is_heart;
        live.is_special_due &= !is_heart;
        let weather: &str = match session.weather() {
            Weather::Rain => &self.rain,
            Weather::Wind => &self.wind,
            Weather::Fog => &self.fog,
            Weather::Snow => &self.snow,
            _ => &self.clear,
        };
        live.mixer.keep_ambience(graph, &services.audio, &[&self.room_tone, weather], dt);
        let (settings, piece) = (services.settings(), self.piece(session));
        services.audio.ask_for_music(piece, *self.music_seconds);
        live.mixer.update(graph, &mut services.audio, settings, piece, dt);
        self.live = live;
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        self.live.is_heart_due |=
            matches!(message.downcast_ref(), Some(Report(Event::GrewCloser { .. })));
        self.live.is_special_due |= matches!(
            message.downcast_ref(),
            Some(Report(Event::Served { outcome: Outcome::Special, .. }))
        );
        if let Some((sound, (_, services))) =
            self.sound_of(message).map(str::to_owned).zip(lend(&mut context.plugins))
        {
            self.live.mixer.play(&mut context.scene.graph, &services.audio, &sound, 0.0);
        }
        Ok(())
    }
}
