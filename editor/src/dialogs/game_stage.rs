//! Chooses the point in the game that the viewport shows, and that Play starts at.

use super::{Dialog, Progress};
use crate::{
    project, settings,
    viewport::Viewport,
    widgets::{self, Widget},
};
use fyrox::gui::{Orientation, dropdown_list::DropdownListMessage, message::UiMessage};
use fyroxed_base::Editor;
use matchy_cafe_rules::Day;
use matchy_cat::{
    GameStage,
    content::{DAYS, LEVELS},
};
use matchy_rules::{Course, DayTable, Level, Need};
use room_tools::{Moment, forms::CAFE_DAYS, tables};

/// With whether the picker is up. The list starts with the scene alone.
const STAGES: [(&str, GameStage, bool); 4] = [
    ("First challenge", GameStage::First, false),
    ("Mid game", GameStage::Middle, false),
    ("Late game", GameStage::Late, false),
    ("Late game, picking cards", GameStage::Late, true),
];
const NEEDS: [Need; 4] = [Need::Hunger, Need::Thirst, Need::Hygiene, Need::Play];

struct Stages {
    window: Widget,
    /// For the stage, the need, the level's day and the café's day, each with the place of its choice
    /// after the list's first, which chooses nothing.
    lists: [(Widget, Option<usize>); 4],
    days: Vec<String>,
}

fn day_ids() -> Vec<String> {
    let levels: Vec<Level> = tables::read(project(), LEVELS).unwrap_or_default();
    let days: DayTable = tables::read(project(), DAYS).unwrap_or_default();
    let course = Course::new(Default::default(), days, Default::default());
    levels.iter().flat_map(|level| course.days_of(&level.id)).map(|day| day.id.clone()).collect()
}

pub fn game_stage(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let (days, moment) = (day_ids(), editor.plugins.get::<Viewport>().player_view.moment.clone());
    let cafe_days: Vec<Day> = tables::read(project(), CAFE_DAYS).unwrap_or_default();
    let titles = (1..).zip(cafe_days).map(|(number, day)| format!("{number}: {}", day.title));
    let start = moment.clone().unwrap_or_default().start;
    let stage = moment
        .and_then(|it| STAGES.iter().position(|&(_, a, b)| (a, b) == (start.stage, it.is_picking)));
    let lists = [
        ("Stage", "The scene alone", STAGES.map(|it| it.0.into()).into(), stage),
        (
            "Need",
            "The room's own",
            NEEDS.map(|it| it.to_string()).into(),
            NEEDS.iter().position(|&it| Some(it) == start.need),
        ),
        (
            "Level's day",
            "At home",
            days.clone(),
            days.iter().position(|it| Some(it) == start.day.as_ref()),
        ),
        ("Café day", "From the start", titles.collect(), start.cafe_day.map(|day| day - 1)),
    ];
    let ui = editor.engine.user_interfaces.first_mut();
    let context = &mut ui.build_ctx();
    let mut rows = vec![widgets::text(
        context,
        "The viewport shows this point of the game, and Play starts there.",
    )];
    let lists = lists.map(|(label, none, options, chosen): (_, &str, Vec<String>, _)| {
        let options = [vec![none.into()], options].concat();
        let list = widgets::list(context, &options, chosen.map_or(0, |it: usize| it + 1), 170.0);
        let cells = vec![widgets::label(context, label, 70.0), list];
        rows.push(widgets::stack(context, Orientation::Horizontal, cells));
        (list, chosen)
    });
    let window = widgets::open_at_side(ui, "Stage of the Game", [275.0, 205.0], rows);
    Ok(Box::new(Stages { window, lists, days }))
}

impl Stages {
    fn moment(&self) -> Option<Moment> {
        let [stage, need, day, cafe_day] = self.lists.map(|it| it.1);
        let (mut moment, (_, stage, is_picking)) = (Moment::default(), STAGES[stage?]);
        let start = &mut moment.start;
        (start.stage, start.cafe_day) = (stage, cafe_day.map(|place| place + 1));
        start.day = day.map(|place| self.days[place].clone());
        start.need = need.filter(|_| day.is_none()).map(|place| NEEDS[place]);
        moment.is_picking = is_picking;
        Some(moment)
    }
}

impl Dialog for Stages {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String> {
        let Some((list, place)) = widgets::picked(message) else { return Ok(Progress::Open) };
        if let Some((_, chosen)) = self.lists.iter_mut().find(|it| it.0 == list) {
            *chosen = place.checked_sub(1);
            // The other lists mean nothing without a stage.
            if let (stages, stage @ None) = &mut self.lists[0]
                && *stages != list
            {
                *stage = Some(0);
                let first = DropdownListMessage::Selection(Some(1));
                editor.engine.user_interfaces.first().send_sync(*stages, first);
            }
            let moment = self.moment();
            settings::start_play_at(
                &mut editor.settings,
                &moment.clone().unwrap_or_default().start,
            );
            editor.plugins.get_mut::<Viewport>().player_view.moment = moment;
        }
        Ok(Progress::Open)
    }
}
