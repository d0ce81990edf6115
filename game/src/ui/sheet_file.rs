//! Loading a sheet's `.ui` file with its font.

use crate::{
    assets::{Loader, check_ui, give_way, syntax_fault},
    fault::Fault,
};
use fyrox::{
    core::visitor::Visitor,
    graph::SceneGraph,
    gui::{
        UserInterface, constructor::new_widget_constructor_container, font::FontResource,
        text::Text,
    },
};
use matchy_sprites::{Plate, plane::Point};
use std::{path::Path, sync::Arc};

pub const MENUS: &str = "data/ui";

#[derive(Debug)]
pub struct SheetFile {
    pub path: String,
    pub ui: UserInterface,
}

impl SheetFile {
    /// As its author has set it, which is zero where it takes its size from its contents.
    pub fn size(&self) -> Point {
        let top = self.ui.find_by_name_from_root("Sheet").map(|(_, top)| top);
        top.map_or_else(Point::zeros, |top| Point::new(top.width().max(0.0), top.height().max(0.0)))
    }

    /// The name of each text, and its font.
    pub fn fonts(&self) -> impl Iterator<Item = (&str, FontResource)> {
        let texts = self.ui.nodes().iter().filter_map(|node| node.cast::<Text>());
        texts.map(|text| (text.name(), text.font()))
    }
}

impl Loader {
    pub(crate) async fn load_sheet(&self, name: &str) -> Result<SheetFile, Fault> {
        let path = format!("{MENUS}/{name}.ui");
        let file = Path::new(&path);
        check_structure(file, &self.read(file).await?)?;
        give_way().await;
        let widgets = new_widget_constructor_container();
        widgets.add::<Plate>();
        let (types, resources) = (self.dyn_types.clone(), self.resources.clone());
        let io = resources.resource_io();
        let loaded =
            UserInterface::load_from_file_ex(file, Arc::new(widgets), types, resources, &*io);
        let (ui, _) = loaded.await.map_err(|error| Fault::new(file, error))?;
        let sheet = SheetFile { path, ui };
        for (text, font) in Vec::from_iter(sheet.fonts().map(|it| (it.0.to_owned(), it.1))) {
            font.await.map_err(|error| {
                Fault::new(&sheet.path, format!("its font cannot be loaded ({error})"))
                    .at(format!("widget {text:?}"))
            })?;
        }
        Ok(sheet)
    }
}

fn check_structure(file: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let mut visitor =
        Visitor::load_from_memory(bytes).map_err(|error| syntax_fault(file, bytes, &error))?;
    check_ui(&mut visitor).map_err(|(place, cause)| Fault { place, ..Fault::new(file, cause) })
}
