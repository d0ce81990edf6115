//! All that the café reads as it loads, beside its scene.

use super::looks::{LOOKS, Looks};
use crate::{
    assets::{Loader, Task, load_table},
    fault::Fault,
    kit::Touchable,
    prelude::*,
};
use fyrox::core::color::Color;
use matchy_cafe_rules::{Cafe, FOLDER, Files, Problem, Save, Tables};
use matchy_rules::table;
use std::collections::BTreeMap;

pub struct Content {
    pub tables: Tables,
    pub looks: Looks,
    /// Compiled Ink.
    pub story: String,
    /// While it is on its way, `story` is only the opening.
    pub whole_story: Option<Task<Result<String, Fault>>>,
    pub parts: Parts,
}

/// What the scene's scripts need to know of each other.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    pub stations: Vec<StationPart>,
    /// In the order that they are taken.
    pub seats: Vec<Handle<Node>>,
    pub visitors: BTreeMap<String, VisitorPart>,
    /// The sprite of each.
    pub keepsakes: BTreeMap<String, String>,
    /// The node of each taste's meter, and the message that names it.
    pub tastes: Vec<(Handle<Node>, &'static str)>,
    pub work_cup: Handle<Node>,
    /// The pictures that take presses for the work cup and for the cat.
    pub work_cup_area: Handle<Node>,
    pub cats: Vec<Touchable>,
}

#[derive(Clone, Debug)]
pub struct StationPart {
    pub node: Handle<Node>,
    pub id: String,
    pub offers: Vec<String>,
    pub body: Handle<Node>,
    pub drop_area: Handle<Node>,
    pub anchor: Handle<Node>,
}

#[derive(Clone, Debug)]
pub struct VisitorPart {
    pub portrait: String,
    pub colour: Color,
    pub voice: String,
    pub hand: Handle<Node>,
}

pub fn fault_of(problem: Problem) -> Fault {
    Fault::new(format!("{FOLDER}/{}", problem.file), problem.cause)
        .at(format!("line {}", problem.line))
}

impl Loader {
    pub(super) async fn read_cafe_file(&self, name: &str) -> Result<Vec<u8>, Fault> {
        self.read(format!("{FOLDER}/{name}").as_ref()).await
    }

    pub(super) async fn read_story(self, file: &str) -> Result<String, Fault> {
        table::text(&self.read(file.as_ref()).await?).map_err(|it| Fault::new(file, it.cause))
    }

    pub(super) async fn read_cafe_tables(&self) -> Result<Files, Fault> {
        let mut files = Files::new();
        for name in Tables::FILES {
            files.insert(name.into(), self.read_cafe_file(name).await?);
        }
        Ok(files)
    }
}

impl Content {
    /// `story` is the baked file to play. The scene's parts are left empty.
    pub async fn load(loader: &Loader, story: &str) -> Result<Self, Vec<Fault>> {
        let files = loader.read_cafe_tables().await.map_err(|it| vec![it])?;
        let tables =
            Tables::read(&files).map_err(|it| Vec::from_iter(it.into_iter().map(fault_of)))?;
        let looks =
            load_table(&*loader.resources.resource_io(), LOOKS).await.map_err(|it| vec![it])?;
        let story = loader.clone().read_story(story).await.map_err(|it| vec![it])?;
        Ok(Self { tables, looks, story, whole_story: None, parts: Parts::default() })
    }

    pub fn rules(&self, save: &Save) -> Result<Cafe, Fault> {
        Cafe::ready_for(self.tables.clone(), &self.story, save).map_err(fault_of)
    }

    /// Puts the whole story in place of its opening, and says so, once it has arrived.
    pub fn take_whole_story(&mut self) -> Result<bool, Fault> {
        let Some(story) = Task::take_result(&mut self.whole_story) else { return Ok(false) };
        self.story = story?;
        Ok(true)
    }

    pub fn visitor_name(&self, id: &str) -> String {
        self.tables.cast.visitor(id).map_or(id, |it| &it.name).into()
    }
}

impl Parts {
    pub fn station(&self, node: Handle<Node>) -> Option<&StationPart> {
        self.stations.iter().find(|it| it.node == node)
    }
}
