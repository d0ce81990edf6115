//! The files that the menus are made from.

use crate::{
    assets::{Loader, load_table},
    fault::Fault,
    ui::{MenuFile, STRINGS, Strings},
};
use fyrox::core::futures::try_join;

#[derive(Debug)]
pub struct MenuFiles {
    pub(crate) levels: MenuFile,
    pub(crate) collection: MenuFile,
    pub(crate) card: MenuFile,
    pub(crate) victory: MenuFile,
    pub(crate) strings: Strings,
}

impl Loader {
    pub async fn load_menus(self) -> Result<MenuFiles, Fault> {
        let io = self.resources.resource_io();
        let (levels, collection, card, victory, strings) = try_join!(
            self.load_menu("levels"),
            self.load_menu("collection"),
            self.load_menu("card"),
            self.load_menu("victory"),
            load_table(&*io, STRINGS)
        )?;
        Ok(MenuFiles { levels, collection, card, victory, strings })
    }
}
