//! Says which sound goes with what happens. Nothing that it plays is needed to follow the game.

mod mixer;

pub use mixer::Voice;

use super::{MeterKind, SoundName, prelude::*};
use crate::Game;
use matchy_rules::{Ability, Challenge};
use mixer::Mixer;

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
    news: Option<News>,
    /// Whether the station, and how many generators, could be paid for when the player last had control.
    affordable: (bool, usize),
}

fn station_is_payable(challenge: &Challenge) -> bool {
    let station = challenge.setup().live_station();
    station.is_some_and(|station| challenge.available_station(&station.id).is_ok())
}

impl Speaker {
    /// Every sound that it names, other than the music.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &str> {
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

    fn sound_of_news(&mut self, news: &News) -> Option<&Sound> {
        let challenge = &news.challenge;
        self.live.news = Some(news.clone());
        Some(match &news.what {
            Happening::Event(Event::Swapped(_)) => &self.swap,
            Happening::Gifted(_) => &self.gift,
            Happening::Event(Event::TrickBegan(_)) => &self.mischief,
            Happening::Event(Event::Won) => &self.fanfare,
            Happening::Event(Event::HelperFired(id)) => {
                match news.content.catalogue.helpers.helper(id)?.ability() {
                    None => &self.helper,
                    Some(Ability::Slash) => &self.slash,
                    Some(Ability::Gobble) => &self.gobble,
                    Some(Ability::Conjure) => &self.conjure,
                    Some(Ability::Sing) => &self.song,
                }
            }
            Happening::Refused(
                Command::Swap(_) | Command::UseGenerator(_) | Command::UseHelper(..),
                refusal,
            ) if *refusal != Refusal::Busy => &self.denial,
            Happening::Began(_) | Happening::Event(Event::Unlocked) => {
                let generators = challenge.setup().generators.iter();
                let now = generators.filter(|it| challenge.available_generator(&it.id).is_ok());
                let now = (station_is_payable(challenge), now.count());
                (now > std::mem::replace(&mut self.live.affordable, now)).then_some(&self.ready)?
            }
            _ => return None,
        })
    }

    /// Each sound, and how many semitones it is raised by.
    fn sounds_of_cue<'a>(&'a self, cue: &'a Cue) -> Vec<(&'a str, f32)> {
        let Some(news) = &self.live.news else { return Vec::new() };
        let sound = match *cue {
            Cue::Wave(wave) => {
                let rise = CASCADE_SCALE[wave.depth.min(CASCADE_SCALE.len() - 1)];
                let sounds = [Some(&self.pop), wave.is_big().then_some(&self.cascade)];
                return sounds
                    .into_iter()
                    .flatten()
                    .map(|sound| (&**sound as &str, rise))
                    .collect();
            }
            Cue::Sound(ref name) => return vec![(name, 0.0)],
            Cue::TilesLanded => &self.landing,
            Cue::Shuffling => &self.shuffle,
            Cue::Cleared(..) | Cue::Performing { marker_after: Some(_), .. } => &self.flight,
            Cue::Struck(node) if node == news.content.roster.meter(MeterKind::Willingness) => {
                &self.heart
            }
            Cue::Struck(node) if node == news.content.roster.countdown => &self.extra_turn,
            Cue::WildcardLeft => &self.wildcard,
            Cue::Struck(_) => &self.arrival,
            Cue::Operated(_)
            | Cue::Chose(_)
            | Cue::Adjusted(_)
            | Cue::GoAgain
            | Cue::MenuTapped => &self.tap,
            Cue::Handled(Handling::Lifted) if station_is_payable(&news.challenge) => &self.delight,
            Cue::Handled(Handling::Lifted) => &self.protest,
            Cue::Handled(Handling::PulledFree) => &self.pulled_free,
            Cue::Handled(Handling::Bounced) => &self.bounce,
            _ => return Vec::new(),
        };
        vec![(sound, 0.0)]
    }
}

impl ScriptTrait for Speaker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen(context);
        self.live.mixer = Mixer::new(&context.scene.graph);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(Game { services, .. }) = context.plugins.of_type_mut() {
            self.live.mixer.update(&mut context.scene.graph, services, &self.music, context.dt);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(Game { services, .. }) = context.plugins.of_type_ref() else { return Ok(()) };
        // Lent out, because the names of the sounds borrow the rest of the script.
        let mut mixer = std::mem::take(&mut self.live.mixer);
        let sounds = if let Some(news) = message.downcast_ref() {
            Vec::from_iter(self.sound_of_news(news).map(|sound| (sound.0.as_str(), 0.0)))
        } else {
            message.downcast_ref().map(|cue| self.sounds_of_cue(cue)).unwrap_or_default()
        };
        for (name, rise) in sounds {
            mixer.play(&mut context.scene.graph, services, name, rise);
        }
        self.live.mixer = mixer;
        Ok(())
    }
}
