//! Playing one knot of the story, from prompt to prompt.

mod effects;
mod staging;

pub use staging::{Staging, Tune};

use crate::{
    Answer, Event, Find, Line, Prompt, Refusal, Request, Speaker, Tables,
    memory::Memory,
    save::{Bookmark, Step},
    talk::{Beat, Direction, Ink, Value},
};
use effects::Effects;
use std::collections::BTreeMap;

/// More directions than this with nothing to read are a loop.
const SILENT_LIMIT: usize = 200;
/// The short name of the drink just served, and its ingredients and their families.
const DRINK: &str = "drink";
const CUP: &str = "cup";

/// What a scene borrows from the café.
pub(crate) struct Context<'a> {
    pub tables: &'a Tables,
    pub ink: &'a mut Ink,
    pub seed: u64,
    pub day: usize,
    pub events: &'a mut Vec<Event>,
}

pub(crate) struct Scene {
    pub bookmark: Bookmark,
    /// With this scene's changes so far.
    pub memory: Memory,
    /// `None` once it is over.
    pub prompt: Option<Prompt>,
    pub log: Vec<Line>,
    pub staging: Staging,
    /// The ingredients of each visitor's latest drink.
    pub served: BTreeMap<String, Vec<String>>,
    /// Ink's index and text for each answer on offer, or each outcome of the order.
    branches: Vec<(usize, String)>,
}

impl Scene {
    pub fn start(knot: &str, memory: &Memory, context: &mut Context) -> Self {
        let mut scene = Self {
            bookmark: Bookmark { knot: knot.into(), ..Bookmark::default() },
            memory: memory.clone(),
            prompt: None,
            log: Vec::new(),
            staging: Staging::default(),
            served: BTreeMap::new(),
            branches: Vec::new(),
        };
        let started = context.ink.start(knot, context.seed);
        let started = started.and_then(|()| set_all(context.ink, &memory.variables));
        let started = started.and_then(|()| scene.tell_story(context));
        scene.go_on(started, context);
        scene
    }

    /// Plays the bookmark's steps again. `None` if they no longer lead through the same words.
    pub fn resume(bookmark: &Bookmark, memory: &Memory, context: &mut Context) -> Option<Self> {
        let mut scene = Self::start(&bookmark.knot, memory, context);
        for step in &bookmark.steps {
            scene.take(step.clone(), context).ok()?;
        }
        if matches!(scene.prompt.as_ref()?, Prompt::Order(_)) {
            let stock = context.tables.stock(context.day);
            scene.bookmark.cup = bookmark.cup.clone();
            scene.bookmark.cup.retain(|id| stock.iter().any(|it| it.id == id));
        }
        (scene.bookmark.hash == bookmark.hash).then_some(scene)
    }

    pub fn take(&mut self, step: Step, context: &mut Context) -> Result<(), Refusal> {
        let taken = match (&step, self.prompt.clone()) {
            (Step::Next, Some(Prompt::Line(_))) => Ok(()),
            (Step::Answer(index), Some(Prompt::Answers(answers))) => {
                let offer = answers.get(*index).zip(self.branches.get(*index));
                let (answer, &(branch, _)) = offer.ok_or(Refusal::NoSuchAnswer)?;
                self.answer(answer, branch, context)
            }
            (Step::Serve(ids), Some(Prompt::Order(request))) => self.serve(ids, &request, context),
            _ => return Err(Refusal::NotNow),
        };
        self.bookmark.steps.push(step);
        self.go_on(taken, context);
        Ok(())
    }

    /// The memory to hand on, with the story's variables as the scene left them.
    pub fn finish(mut self, context: &Context) -> Memory {
        let ours = self.memory.for_story(&context.tables.cast);
        for (name, value) in context.ink.variables() {
            if !ours.contains_key(&name) && name != DRINK && name != CUP {
                self.memory.variables.extend(value.map(|value| (name, value)));
            }
        }
        self.memory
    }

    fn answer(
        &mut self,
        answer: &Answer,
        branch: usize,
        context: &mut Context,
    ) -> Result<(), String> {
        self.log.push(Line { speaker: Speaker::Owner, text: answer.text.clone() });
        Effects::new(&mut self.memory, context).answer(answer);
        self.tell_story(context)?;
        context.ink.choose(branch)
    }

    fn serve(
        &mut self,
        ids: &[String],
        request: &Request,
        context: &mut Context,
    ) -> Result<(), String> {
        let (order, drink) = (&request.order, context.tables.mix(ids));
        let outcome = Effects::new(&mut self.memory, context).serve(order, &drink).label();
        self.bookmark.cup = Default::default();
        self.served.insert(order.visitor.clone(), drink.ids());

        let names = drink.parts().iter().flat_map(|it| it.is.iter().chain([&it.id]));
        let names: Vec<_> = names.map(String::as_str).collect();
        context.ink.set(CUP, &Value::Text(names.join(" ")))?;
        context.ink.set(DRINK, &Value::Text(drink.short_name()))?;
        self.tell_story(context)?;
        let branch = self.branches.iter().find(|(_, text)| text == outcome);
        let missing = || format!("the order `{}` has no `* [{outcome}]`", order.id);
        context.ink.choose(branch.ok_or_else(missing)?.0)
    }

    /// Too late for answers that Ink has already gathered, which it does if no line comes first.
    fn tell_story(&self, context: &mut Context) -> Result<(), String> {
        set_all(context.ink, &self.memory.for_story(&context.tables.cast))
    }

    /// A fault ends the scene, so that the player is never stuck in it.
    fn go_on(&mut self, so_far: Result<(), String>, context: &mut Context) {
        self.prompt = so_far.and_then(|()| self.read_on(context)).unwrap_or_else(|cause| {
            context.events.push(Event::Fault(cause));
            None
        });
        context.events.extend(match self.prompt.clone() {
            Some(Prompt::Line(line)) => Some(Event::Said(line)),
            Some(Prompt::Answers(answers)) => Some(Event::Offered(answers)),
            Some(Prompt::Order(request)) => Some(Event::Ordered(request)),
            _ => None,
        });
    }

    fn read_on(&mut self, context: &mut Context) -> Result<Option<Prompt>, String> {
        let mut order = None;
        for _ in 0..SILENT_LIMIT {
            match (context.ink.next()?, &order) {
                (Beat::Text { text, .. }, _) if text.is_empty() => {}
                (Beat::Text { text, tags }, None) => {
                    self.bookmark.note_printed(&text);
                    match self.read(&text, &tags, &mut order, context) {
                        Ok(Some(line)) => return Ok(Some(Prompt::Line(line))),
                        Ok(None) => {}
                        Err(cause) => context.events.push(Event::Fault(cause)),
                    }
                }
                (Beat::Choices(choices), None) => {
                    let choices = choices.into_iter().map(|it| (it.text, it.tags));
                    return self.offer(choices, context).map(Some);
                }
                (Beat::Choices(choices), Some(request)) => {
                    self.branches = choices.into_iter().map(|it| it.text).enumerate().collect();
                    return Ok(Some(Prompt::Order(request.clone())));
                }
                (Beat::End, None) => return Ok(None),
                (_, Some(_)) => return Err("an order's outcomes must come right after it".into()),
            }
        }
        Err("the story goes round in a loop".into())
    }

    /// Returns a line to show, or else carries out a direction.
    fn read(
        &mut self,
        text: &str,
        tags: &[String],
        order: &mut Option<Request>,
        context: &mut Context,
    ) -> Result<Option<Line>, String> {
        if let Some(direction) = text.strip_prefix('@') {
            let direction = Direction::parse(direction, context.tables)?;
            *order =
                Effects::new(&mut self.memory, context).direct(direction, &mut self.staging)?;
            self.tell_story(context)?;
            return Ok(None);
        }
        let line = Line::parse(text, tags, &context.tables.cast)?;
        self.log.push(line.clone());
        Ok(Some(line))
    }

    fn offer(
        &mut self,
        choices: impl Iterator<Item = (String, Vec<String>)>,
        context: &Context,
    ) -> Result<Prompt, String> {
        let mut answers = Vec::new();
        self.branches.clear();
        for (index, (text, tags)) in choices.enumerate() {
            let answer = Answer::parse(&text, &tags, &context.tables.cast)?;
            if answer.topic.clone().is_none_or(|id| self.memory.has_found(&Find::Topic(id))) {
                self.bookmark.note_printed(&text);
                self.branches.push((index, text));
                answers.push(answer);
            }
        }
        if answers.is_empty() {
            return Err("a dead end: every answer needs a topic that is not known".into());
        }
        Ok(Prompt::Answers(answers))
    }
}

fn set_all(ink: &mut Ink, values: &BTreeMap<String, Value>) -> Result<(), String> {
    values.iter().try_for_each(|(name, value)| ink.set(name, value))
}
