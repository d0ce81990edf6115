//! Faults of the star levels and the helper cats, which the game would play on with.

use crate::{
    assets::{Loader, parse_table},
    fault::Fault,
    places::care::tables::{DAYS, ROOMS, Tables, helper_fault},
};
use matchy_rules::{Setup, SetupError, Subject};
use std::path::{Path, PathBuf};

impl Loader {
    /// `setup` is that of `room`, if it would load.
    pub(super) async fn check_helpers(
        &self,
        room: &Path,
        setup: Option<&Setup>,
        tables: &Tables,
    ) -> Result<Vec<Fault>, Fault> {
        let rooms: Vec<PathBuf> = parse_table(ROOMS, &self.read(ROOMS.as_ref()).await?)?;
        let mut errors: Vec<_> = tables.catalogue.loose_ends().collect();
        for level in &tables.catalogue.levels {
            for (number, day) in (1..).zip(&level.days) {
                let (file, need) = (Path::new(&day.room), day.need);
                let lacks_station = |it: &Setup| it.stations.iter().all(|it| it.need != need);
                let cause = if !rooms.iter().any(|listed| listed == file) {
                    format!("{ROOMS} does not list. Correct the path, or list the room")
                } else if file == room && setup.is_some_and(lacks_station) {
                    format!("has no station for {need}. Add one, or change the day")
                } else {
                    continue;
                };
                let cause = format!("day {number} is in {:?}, which {cause}", day.room);
                errors.push(SetupError { subject: Subject::Level(level.id.clone()), cause });
            }
        }
        let unplayed = tables.course.unplayed_days(&tables.catalogue);
        let unplayed =
            unplayed.map(|(id, cause)| Fault::new(DAYS, cause).at(format!("level {id:?}")));
        Ok(errors.into_iter().map(helper_fault).chain(unplayed).collect())
    }
}
