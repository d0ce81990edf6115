//! What directions, answers and drinks do to the memory, and the events that say so.

use super::{Context, Staging};
use crate::{
    Answer, Drink, Event, Find, Outcome, Request, Tables,
    chance::Chance,
    drinks::{Order, make_up_order},
    memory::Memory,
    talk::{Direction, hash_line},
};

pub(super) struct Effects<'a> {
    memory: &'a mut Memory,
    tables: &'a Tables,
    seed: u64,
    day: usize,
    events: &'a mut Vec<Event>,
}

impl<'a> Effects<'a> {
    pub fn new(memory: &'a mut Memory, context: &'a mut Context) -> Self {
        let Context { tables, seed, day, .. } = *context;
        Self { memory, tables, seed, day, events: context.events }
    }

    /// Returns the order, if that is what it was.
    pub fn direct(
        &mut self,
        direction: Direction,
        staging: &mut Staging,
    ) -> Result<Option<Request>, String> {
        match direction {
            Direction::Enter { visitor, mood } => self.enter(visitor, mood),
            Direction::Leave(visitor) => {
                self.memory.present.retain(|id| *id != visitor);
                self.events.push(Event::Left(visitor));
            }
            Direction::Mood { visitor, mood } => self.set_mood(visitor, mood),
            Direction::Closer(visitor) => self.grow_closer(&visitor, 1),
            Direction::Find(find) => self.find(find),
            Direction::Note { visitor, text } => {
                let notes = &mut self.memory.visitor(&visitor).notes;
                if !notes.contains(&text) {
                    notes.push(text.clone());
                    self.events.push(Event::Noted { visitor, text });
                }
            }
            Direction::Recap(text) => self.memory.recaps.entry(self.day).or_default().push(text),
            Direction::Music(tune) => staging.tune = tune,
            Direction::Show(picture) => staging.picture = picture,
            Direction::Order(id) => {
                return Ok(self.tables.order(&id).map(|it| self.request(it.clone())));
            }
            Direction::Whim(visitor) => {
                let order =
                    self.whim(&visitor).ok_or("no order can be made up for this visitor")?;
                return Ok(Some(self.request(order)));
            }
        }
        Ok(None)
    }

    pub fn answer(&mut self, answer: &Answer) {
        if let Some(manner) = answer.manner {
            let count = self.memory.manners.entry(manner).or_default();
            *count = count.saturating_add(1);
        }
        self.events.push(Event::Answered(answer.clone()));
    }

    pub fn serve(&mut self, order: &Order, drink: &Drink) -> Outcome {
        let visitor = &order.visitor;
        let outcome = order.judge(drink, self.memory.mood(visitor));
        self.memory.visitor(visitor).served = drink.short_name();
        self.events.push(Event::Served { visitor: visitor.clone(), drink: drink.name(), outcome });
        if let Some(recipe) = drink.recipe() {
            self.find(Find::Recipe(recipe.id.clone()));
        }
        if outcome == Outcome::Special {
            self.find(Find::Special(visitor.clone()));
        }
        self.grow_closer(visitor, outcome.closeness());
        outcome
    }

    fn enter(&mut self, visitor: String, mood: Option<String>) {
        self.memory.visitor(&visitor);
        if !self.memory.present.contains(&visitor) {
            self.memory.present.push(visitor.clone());
            self.events.push(Event::Arrived(visitor.clone()));
        }
        if let Some(mood) = mood {
            self.set_mood(visitor, mood);
        }
    }

    fn whim(&self, visitor: &str) -> Option<Order> {
        let (tables, regular) = (self.tables, self.tables.afterwards.regulars.get(visitor)?);
        let stream = (self.day as u64) << 32 | u64::from(hash_line(0, visitor));
        let mut book = self.memory.book(tables, self.day);
        // Nobody orders what is special to somebody.
        book.retain(|recipe| tables.cast.specials.values().all(|it| it.recipe != recipe.id));
        let shelves = (tables.stock(self.day), book);
        make_up_order(tables, (visitor, regular), shelves, &mut Chance::new(self.seed, stream))
    }

    fn request(&self, mut order: Order) -> Request {
        let visitor = order.visitor.clone();
        if !self.memory.has_found(&Find::Special(visitor.clone())) {
            order.special = self.tables.special_on(&visitor, self.day).cloned();
        }
        Request {
            words: order.asked.words.clone(),
            thought: order.suiting(self.memory.mood(&visitor)).words.clone(),
            order: order.into(),
            visitor,
        }
    }

    fn set_mood(&mut self, visitor: String, mood: String) {
        if self.memory.mood(&visitor) != mood {
            self.memory.visitor(&visitor).mood.clone_from(&mood);
            self.events.push(Event::MoodChanged { visitor, mood });
        }
    }

    fn grow_closer(&mut self, visitor: &str, points: u32) {
        if points > 0 {
            let total = &mut self.memory.visitor(visitor).points;
            *total = total.saturating_add(points);
            let hearts = self.tables.cast.hearts_for(visitor, *total);
            self.events.push(Event::GrewCloser { visitor: visitor.into(), hearts });
        }
    }

    fn find(&mut self, find: Find) {
        let is_given = matches!(&find, Find::Recipe(id) if self.tables.has_given(id, self.day));
        if !is_given && !self.memory.has_found(&find) {
            if let (Find::Topic(topic), Some(visitor)) =
                (&find, self.memory.present.last().cloned())
            {
                self.memory.visitor(&visitor).topics.push(topic.clone());
            }
            self.memory.finds.push((self.day, find.clone()));
            self.events.push(Event::Found(find));
        }
    }
}
