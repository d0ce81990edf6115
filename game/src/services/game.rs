//! The plugin's state.

use super::{CARE, Place, Services, Surroundings};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    script::PluginsRefMut,
};
use std::{any::Any, collections::BTreeMap, fmt};

/// The plugin. What it visits is what crosses a reload of the code.
// The engine lends a script nothing but its plugins, by their types. So the type is declared here,
// below the scripts, and what it does is in `shell` and `plugin`, above them.
#[derive(Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[reflect(hidden)]
    pub(crate) services: Services,
    /// Those that the player has been to, by id. The cat's is always among them.
    #[reflect(hidden)]
    pub(crate) places: BTreeMap<&'static str, Box<dyn Place>>,
    /// The id of the place to open in, as the game starts or its code is reloaded.
    #[reflect(hidden)]
    pub(crate) wanted_place: String,
    #[reflect(hidden)]
    pub(crate) frames_to_outline: u32,
}

impl Game {
    /// The one that the player is in.
    pub(crate) fn place(&self) -> Option<&dyn Place> {
        Some(&**self.places.get(self.services.travel.here)?)
    }

    /// The place of this kind, and the services.
    pub(crate) fn split<P: Place>(&mut self) -> Option<(&mut P, &mut Services)> {
        let mut places = self.places.values_mut().map(|place| &mut **place as &mut dyn Any);
        Some((places.find_map(|place| place.downcast_mut())?, &mut self.services))
    }

    pub(crate) fn lend<'a, P: Place>(
        plugins: &'a mut PluginsRefMut,
    ) -> Option<(&'a mut P, &'a mut Services)> {
        plugins.of_type_mut::<Self>()?.split()
    }
}

impl Services {
    pub fn of<'a>(plugins: &'a mut PluginsRefMut) -> Option<&'a mut Self> {
        Some(&mut plugins.of_type_mut::<Game>()?.services)
    }
}

impl Surroundings {
    pub fn of(plugins: &PluginsRefMut) -> Self {
        plugins.of_type_ref::<Game>().map(|game| game.services.surroundings()).unwrap_or_default()
    }
}

impl Visit for Game {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        self.services.visit("Services", &mut region)?;
        self.wanted_place.visit("WantedPlace", &mut region)?;
        self.places.get_mut(CARE).map_or(Ok(()), |care| care.visit("Place", &mut region))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Game")
            .field("launch", &self.services.launch)
            .finish_non_exhaustive()
    }
}
