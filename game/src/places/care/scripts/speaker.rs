//! Says which sound goes with what happens. Nothing that it plays is needed to follow the game.

use super::prelude::*;
use crate::{
    audio::{Mixer, PlaySound, Playlist, Voice},
    kit::SoundName,
    places::care::tables::{BoardLooks, Occasion},
    services::Services,
};
use matchy_rules::{Ability, Challenge};

/// Semitones that each wave of a cascade rises to: a major pentatonic scale, which suits the music.
const CASCADE_SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

type Sound = InheritableVariable<SoundName>;

/// Plays the music, the sounds below, and any that a clip names in a signal such as "sound:purr".
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9014")]
#[visit(optional)]
pub struct Speaker {
    /// Loops from the player's first press.
    pub music: Sound,
    /// The exact length of the loop. What the file holds beyond it is faded into its start.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub music_seconds: InheritableVariable<f32>,
    /// Two tiles change places.
    pub swap: Sound,
    /// A swap makes no line, or a card is tapped too early.
    pub denial: Sound,
    /// Tiles clear. Each wave of a cascade plays it higher.
    pub pop: Sound,
    /// A big match, or a long cascade.
    pub cascade: Sound,
    /// Falling tiles land.
    pub landing: Sound,
    /// The board is reshuffled.
    pub shuffle: Sound,
    /// Icons take off.
    pub flight: Sound,
    /// An icon arrives.
    pub arrival: Sound,
    /// A heart reaches the willingness meter.
    pub heart: Sound,
    /// A generator or the station can now be paid for.
    pub ready: Sound,
    /// A control is used, or a generator is started.
    pub tap: Sound,
    /// A challenge is won.
    pub fanfare: Sound,
    /// A win brings a gift.
    pub gift: Sound,
    /// A wildcard is left.
    pub wildcard: Sound,
    /// An extra turn reaches the countdown.
    pub extra_turn: Sound,
    /// The cat takes its turn.
    pub mischief: Sound,
    /// An unwilling cat is picked up.
    pub protest: Sound,
    /// A willing cat is picked up.
    pub delight: Sound,
    /// The cat's claws come loose.
    pub pulled_free: Sound,
    /// The cat hits an edge of the window.
    pub bounce: Sound,
    /// A reactive helper fires.
    pub helper: Sound,
    /// An active helper clears a row.
    pub slash: Sound,
    /// An active helper eats a colour.
    pub gobble: Sound,
    /// An active helper makes a wildcard.
    pub conjure: Sound,
    /// An active helper sings.
    pub song: Sound,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    mixer: Mixer,
    report: Option<Report>,
    /// Whether the station, and how many generators, could be paid for when the player last had control.
    affordable: (bool, usize),
}

fn station_is_payable(challenge: &Challenge) -> bool {
    let station = challenge.setup().live_station();
    station.is_some_and(|station| challenge.available_station(&station.id).is_ok())
}

impl Speaker {
    /// The sounds of a room: those that its speaker and the board's looks name, and those of its
    /// clips' signals.
    pub(crate) fn playlist(graph: &Graph, looks: &BoardLooks) -> Playlist {
        let speaker = nodes::scripts::<Self>(graph).next().map(|(_, speaker)| speaker);
        let named = speaker.into_iter().flat_map(Self::effects).filter(|name| !name.is_empty());
        let music = (speaker.filter(|speaker| !speaker.music.is_empty()))
            .map(|speaker| (speaker.music.to_string(), *speaker.music_seconds));
        Playlist { effects: named.map(Into::into).chain(looks.sounds().cloned()).collect(), music }
            .with_signals_of(graph.linear_iter())
    }

    /// Every sound that it names, other than the music.
    fn effects(&self) -> impl Iterator<Item = &str> {
        let board =
            [&self.swap, &self.denial, &self.pop, &self.cascade, &self.landing, &self.shuffle];
        let economy =
            [&self.flight, &self.arrival, &self.heart, &self.ready, &self.tap, &self.fanfare];
        let cat = [&self.protest, &self.delight, &self.pulled_free, &self.bounce];
        let later = [&self.gift, &self.wildcard, &self.extra_turn, &self.mischief];
        let helpers = [&self.helper, &self.slash, &self.gobble, &self.conjure, &self.song];
        board
            .into_iter()
            .chain(later)
            .chain(economy)
            .chain(cat)
            .chain(helpers)
            .map(|sound| sound.0.as_str())
    }

    pub(crate) fn voices(&self) -> impl Iterator<Item = &Voice> {
        self.live.mixer.voices()
    }

    fn sound_of_report(&mut self, report: &Report) -> Option<&Sound> {
        let challenge = &report.challenge;
        self.live.report = Some(report.clone());
        Some(match &report.what {
            Change::Event(Event::Swapped(_)) => &self.swap,
            Change::Rewarded(outlook) if outlook.winnings.gift.is_some() => &self.gift,
            Change::Event(Event::TrickBegan(_)) => &self.mischief,
            Change::Event(Event::Won) => &self.fanfare,
            Change::Event(Event::HelperFired(id)) => {
                match report.content.catalogue.helpers.helper(id)?.ability() {
                    None if report.content.board_looks.helper_sounds.contains_key(id) => {
                        return None;
                    }
                    None => &self.helper,
                    Some(Ability::Slash) => &self.slash,
                    Some(Ability::Gobble) => &self.gobble,
                    Some(Ability::Conjure) => &self.conjure,
                    Some(Ability::Sing) => &self.song,
                }
            }
            Change::Refused(
                Command::Swap(_) | Command::UseGenerator(_) | Command::UseHelper(..),
                refusal,
            ) if *refusal != Refusal::Busy => &self.denial,
            Change::Began(_) | Change::Event(Event::Unlocked) => {
                let generators = challenge.setup().generators.iter();
                let now = generators.filter(|it| challenge.available_generator(&it.id).is_ok());
                let now = (station_is_payable(challenge), now.count());
                (now > std::mem::replace(&mut self.live.affordable, now)).then_some(&self.ready)?
            }
            _ => return None,
        })
    }

    /// Each sound, and how many semitones it is raised by.
    fn sounds_of_board(&self, cue: &BoardCue) -> Vec<(&Sound, f32)> {
        let sound = match *cue {
            BoardCue::Wave(wave) => {
                let rise = CASCADE_SCALE[wave.depth.min(CASCADE_SCALE.len() - 1)];
                let sounds = [Some(&self.pop), wave.is_big().then_some(&self.cascade)];
                return sounds.into_iter().flatten().map(|sound| (sound, rise)).collect();
            }
            BoardCue::Scored(..)
            | BoardCue::Blast(_)
            | BoardCue::Happened(..)
            | BoardCue::Thrown(..) => return Vec::new(),
            BoardCue::TilesLanded => &self.landing,
            BoardCue::Shuffling => &self.shuffle,
            BoardCue::Cleared(..) => &self.flight,
            BoardCue::WildcardLeft => &self.wildcard,
        };
        vec![(sound, 0.0)]
    }

    /// What the board's looks have for a toy, a piece of clutter, a finale or a helper.
    fn sound_in_table(&self, message: &dyn ScriptMessagePayload) -> Option<&str> {
        let looks = &self.live.report.as_ref()?.content.board_looks;
        let occasion = match message.downcast_ref::<Report>().map(|report| &report.what) {
            Some(Change::Event(Event::HelperFired(id))) => {
                return looks.helper_sounds.get(id).map(String::as_str);
            }
            Some(Change::Rewarded(outlook)) if outlook.spare_turns() > 0 => Occasion::Finale,
            _ => message.downcast_ref::<BoardCue>()?.occasion()?,
        };
        Some(&*looks.show(occasion).sound).filter(|sound| !sound.is_empty())
    }

    fn sound_of_cue(&self, message: &dyn ScriptMessagePayload) -> Option<&Sound> {
        let Report { challenge, content, .. } = self.live.report.as_ref()?;
        if let Some(&Landed(node)) = message.downcast_ref() {
            return Some(match node {
                _ if node == content.parts.meter(MeterKind::Willingness) => &self.heart,
                _ if node == content.parts.countdown => &self.extra_turn,
                _ => &self.arrival,
            });
        }
        if matches!(message.downcast_ref(), Some(UiEvent::Tapped))
            || matches!(message.downcast_ref(), Some(Pick::GoAgain))
        {
            return Some(&self.tap);
        }
        Some(match message.downcast_ref()? {
            CatCue::Performing { marker_after: Some(_), .. } => &self.flight,
            CatCue::Handled(Handling::Lifted) if station_is_payable(challenge) => &self.delight,
            CatCue::Handled(Handling::Lifted) => &self.protest,
            CatCue::Handled(Handling::PulledFree) => &self.pulled_free,
            CatCue::Handled(Handling::Bounced) => &self.bounce,
            _ => return None,
        })
    }
}

impl ScriptTrait for Speaker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, BoardCue, CatCue, Landed, UiEvent, Pick, PlaySound);
        self.live.mixer = Mixer::new(&context.scene.graph);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(services) = Services::of(&mut context.plugins) {
            let (graph, settings) = (&mut context.scene.graph, services.settings());
            self.live.mixer.update(graph, &mut services.audio, settings, &self.music, context.dt);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(Services { audio, .. }) = Services::of(&mut context.plugins) else {
            return Ok(());
        };
        // Lent out, because the names of the sounds borrow the rest of the script.
        let (mut mixer, graph) = (std::mem::take(&mut self.live.mixer), &mut context.scene.graph);
        if let Some(sound) = self.sound_in_table(message) {
            mixer.play_in_front(graph, audio, sound);
        }
        if let Some(PlaySound(name)) = message.downcast_ref() {
            mixer.play(graph, audio, name, 0.0);
        } else if let Some(cue) = message.downcast_ref() {
            for (sound, rise) in self.sounds_of_board(cue) {
                mixer.play(graph, audio, sound, rise);
            }
        } else if let Some(sound) = match message.downcast_ref() {
            Some(report) => self.sound_of_report(report),
            None => self.sound_of_cue(message),
        } {
            mixer.play(graph, audio, sound, 0.0);
        }
        self.live.mixer = mixer;
        Ok(())
    }
}
