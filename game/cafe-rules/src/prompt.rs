//! What the café is waiting for, with all that a screen needs to show it.

use crate::{Answer, Find, Line, Tables, drinks::Order, memory::Memory};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Prompt {
    Line(Line),
    Answers(Vec<Answer>),
    Order(Request),
    DayEnd(DayEnd),
    /// Every day has been played. [`Command::Next`](crate::Command::Next) opens the café again, and
    /// until then a save from here goes on into any days that are added.
    StoryEnd,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    pub(crate) order: Box<Order>,
    pub visitor: String,
    /// The order in their own words.
    pub words: String,
    /// The thought bubble, which hints at what would suit them.
    pub thought: String,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayEnd {
    pub recap: Vec<String>,
    /// Hearts gained today, by visitor.
    pub hearts: Vec<(String, u8)>,
    pub finds: Vec<Find>,
    /// The ingredients that come tomorrow.
    pub new_stock: Vec<String>,
    /// The recipes that come tomorrow.
    pub new_recipes: Vec<String>,
}

impl DayEnd {
    pub(crate) fn new(day: usize, memory: &Memory, tables: &Tables) -> Self {
        let cast = &tables.cast;
        let hearts = memory.visitors.iter().map(|(id, it)| {
            let at_dawn = cast.hearts_for(id, it.points_at_dawn);
            (id.clone(), cast.hearts_for(id, it.points).saturating_sub(at_dawn))
        });
        let tomorrow = tables.day(day.saturating_add(1));
        let recipes = tomorrow.into_iter().flat_map(|it| it.recipes.clone());
        Self {
            recap: memory.recaps.get(&day).cloned().unwrap_or_default(),
            hearts: hearts.filter(|(_, gained)| *gained > 0).collect(),
            finds: memory.finds.iter().filter(|it| it.0 == day).map(|it| it.1.clone()).collect(),
            new_stock: tomorrow.map(|it| it.stock.clone()).unwrap_or_default(),
            new_recipes: recipes
                .filter(|id| !memory.has_found(&Find::Recipe(id.clone())))
                .collect(),
        }
    }
}
