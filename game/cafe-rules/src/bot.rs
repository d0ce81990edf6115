//! A seeded player, for transcripts, tests and the check.

use crate::{
    Cafe, Command, Event, Find, Outcome, Prompt, Request, Save, chance::Chance,
    drinks::simplest_drink,
};

/// No scene that ends takes this many commands.
pub(crate) const SCENE_LIMIT: usize = 1000;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bot {
    chance: Chance,
    /// It picks one of these for each drink.
    aims: &'static [Outcome],
}

/// One way through the story.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    pub commands: Vec<Command>,
    pub events: Vec<Event>,
}

impl Bot {
    /// By its seed, it is an ordinary player, a devoted one or a careless one.
    pub fn new(seed: u64) -> Self {
        use Outcome::{Asked, Other, Slip, Special, Suits};
        let aims: &[_] = match seed % 4 {
            0 | 1 => &[Special, Suits, Suits, Asked, Asked, Slip, Other],
            2 => &[Special, Suits, Suits],
            _ => &[Asked, Slip, Other],
        };
        Self { chance: Chance::new(seed, 0), aims }
    }

    /// Plays from a save to the story's end, or to a [`Event::Fault`] that says why it gave up.
    pub fn play(&mut self, cafe: &mut Cafe, from: Save) -> Route {
        self.play_through(cafe.tables().days.len(), cafe, from)
    }

    /// Stops after a day, or after the story's end if that is its last. It may be any later one.
    pub fn play_through(&mut self, last_day: usize, cafe: &mut Cafe, from: Save) -> Route {
        let mut route = Route { commands: Vec::new(), events: cafe.load(from) };
        if let Err(cause) = self.play_on(last_day, cafe, &mut route) {
            route.events.push(Event::Fault(cause));
        }
        route
    }

    fn play_on(
        &mut self,
        last_day: usize,
        cafe: &mut Cafe,
        route: &mut Route,
    ) -> Result<(), String> {
        let mut in_scene = 0;
        while in_scene < SCENE_LIMIT {
            let commands = match cafe.prompt() {
                _ if cafe.day() > last_day || cafe.tables().day(cafe.day()).is_none() => {
                    return Ok(());
                }
                Prompt::Line(_) | Prompt::StoryEnd => vec![Command::Next],
                Prompt::DayEnd(_) => {
                    self.observe(cafe).into_iter().chain([Command::Next]).collect()
                }
                Prompt::Answers(answers) => vec![Command::Answer(self.chance.index(answers.len()))],
                Prompt::Order(request) => self.make_drink(cafe, request),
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
            Some(Command::Observe(
                name.clone(),
                values.get(self.chance.index(values.len()))?.clone(),
            ))
        };
        cafe.tables().cast.observed.iter().filter_map(observe).collect()
    }

    /// Picks an outcome, and works out a drink that earns it.
    fn make_drink(&mut self, cafe: &Cafe, request: &Request) -> Vec<Command> {
        let (order, mut stock) = (&request.order, cafe.stock());
        let aim = self.aims[self.chance.index(self.aims.len())];
        self.chance.shuffle(&mut stock);
        let (tables, mood) = (cafe.tables(), cafe.memory().mood(&request.visitor));
        // It tries a special drink even before its day, as a quick player would.
        let is_found = cafe.memory().has_found(&Find::Special(request.visitor.clone()));
        let special = tables
            .special_on(&request.visitor, usize::MAX)
            .filter(|_| aim == Outcome::Special && !is_found);
        stock.retain(|it| special.is_none() || !order.slip.iter().any(|name| it.answers_to(name)));
        let special = special.and_then(|recipe| recipe.parts_from(&stock).ok());

        let aim = order
            .outcomes()
            .find(|it| *it == aim && aim != Outcome::Special)
            .unwrap_or(Outcome::Suits);
        // A made-up order may need so much that a search of all the stock would be slow.
        if !order.example.is_empty() && matches!(aim, Outcome::Suits | Outcome::Asked) {
            stock.retain(|it| order.example.contains(&it.id));
        }
        let search = || {
            let drink =
                simplest_drink(&tables.recipes, &stock, |mix| order.judge(mix, mood) == aim)
                    .or_else(|| simplest_drink(&tables.recipes, &stock, |_| true));
            drink.map(|it| it.parts().to_vec())
        };

        let mut parts = special.or_else(search).unwrap_or_default();
        // What an ingredient needs is of an earlier kind.
        parts.sort_by_key(|it| it.kind as u8);
        let pour = (!cafe.cup().parts().is_empty()).then_some(Command::PourAway);
        let adds = parts.iter().map(|it| Command::Add(it.id.clone()));
        pour.into_iter().chain(adds).chain([Command::Serve]).collect()
    }
}
