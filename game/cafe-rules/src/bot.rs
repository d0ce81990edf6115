//! A seeded player, for transcripts, tests and the check.

use crate::{Cafe, Command, Event, Outcome, Prompt, Request, Save, drinks::simplest_drink};
use rand_core::RngCore;
use rand_pcg::Pcg32;

/// No scene that ends takes this many commands.
pub(crate) const SCENE_LIMIT: usize = 1000;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bot(Pcg32);

/// One way through the story.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    pub commands: Vec<Command>,
    pub events: Vec<Event>,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// Plays from a save to the story's end, or to a [`Event::Fault`] that says why it gave up.
    pub fn play(&mut self, cafe: &mut Cafe, from: Save) -> Route {
        let mut route = Route { commands: Vec::new(), events: cafe.load(from) };
        if let Err(cause) = self.play_on(cafe, &mut route) {
            route.events.push(Event::Fault(cause));
        }
        route
    }

    fn play_on(&mut self, cafe: &mut Cafe, route: &mut Route) -> Result<(), String> {
        let mut in_scene = 0;
        while in_scene < SCENE_LIMIT {
            let commands = match cafe.prompt() {
                Prompt::Line(_) => vec![Command::Next],
                Prompt::DayEnd(_) => {
                    self.observe(cafe).into_iter().chain([Command::Next]).collect()
                }
                Prompt::Answers(answers) => vec![Command::Answer(self.index(answers.len()))],
                Prompt::Order(request) => self.make_drink(cafe, request),
                Prompt::StoryEnd => return Ok(()),
            };
            for command in commands {
                let events = cafe.apply(&command).map_err(|refusal| refusal.to_string())?;
                let is_new_scene = events.iter().any(|it| matches!(it, Event::SceneBegan(..)));
                in_scene = if is_new_scene { 0 } else { in_scene + 1 };
                route.commands.push(command);
                route.events.extend(events);
            }
        }
        Err("the scene never ends".into())
    }

    /// Makes up how the things outside the story are.
    fn observe(&mut self, cafe: &Cafe) -> Vec<Command> {
        let observe = |(name, values): (&String, &Vec<String>)| {
            Some(Command::Observe(name.clone(), values.get(self.index(values.len()))?.clone()))
        };
        cafe.tables().cast.observed.iter().filter_map(observe).collect()
    }

    /// Picks an outcome, more often a good one, and works out a drink that earns it.
    fn make_drink(&mut self, cafe: &Cafe, request: &Request) -> Vec<Command> {
        use Outcome::{Asked, Other, Slip, Suits};
        let aim = [Suits, Suits, Asked, Asked, Slip, Other][self.index(6)];
        let mut stock = cafe.stock();
        stock.sort_by_cached_key(|_| self.0.next_u32());
        let (tables, mood) = (cafe.tables(), cafe.memory().mood(&request.visitor));
        let order = tables.order(&request.order).filter(|it| it.outcomes().any(|it| it == aim));
        let drink = order
            .and_then(|it| {
                simplest_drink(&tables.recipes, &stock, |mix| it.judge(mix, mood) == aim)
            })
            .or_else(|| simplest_drink(&tables.recipes, &stock, |_| true));

        let mut parts = drink.map(|it| it.parts().to_vec()).unwrap_or_default();
        parts.sort_by_key(|it| it.needs.is_some());
        let pour = (!cafe.cup().parts().is_empty()).then_some(Command::PourAway);
        let adds = parts.iter().map(|it| Command::Add(it.id.clone()));
        pour.into_iter().chain(adds).chain([Command::Serve]).collect()
    }

    /// The arithmetic is 64-bit because `usize` differs on the web.
    fn index(&mut self, length: usize) -> usize {
        ((u64::from(self.0.next_u32()) * length as u64) >> 32) as usize
    }
}
