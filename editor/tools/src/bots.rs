//! Having bots play a checked room.

use matchy_cat::{Fault, check::Verdict};
use matchy_rules::{
    Catalogue, Course, Gift, RoomSetup, Save, SetupError,
    balance::{self, Survey, Tour, Trial},
};

/// How many games each bot plays.
const GAMES: usize = 1000;
/// And for each need but the room's own.
const NEED_GAMES: usize = 100;
/// And for each of the many rows of a survey.
const SURVEY_GAMES: usize = 100;
/// And for each helper on each star level.
const TRIAL_GAMES: usize = 200;
/// And for each lesson and each day.
const TOUR_GAMES: usize = 30;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    pub lines: Vec<String>,
    /// How many aims the lines say are missed.
    pub missed: usize,
}

impl Findings {
    /// The last word on so many missed aims.
    pub fn verdict(missed: usize) -> String {
        match missed {
            0 => "Every aim is met.".into(),
            1 => "1 aim is missed.".into(),
            _ => format!("{missed} aims are missed."),
        }
    }
}

/// Has bots play a checked room, if it has a rack for loadouts.
pub fn play<T>(
    verdict: &Verdict,
    bots: impl FnOnce(RoomSetup, &Catalogue) -> Result<T, SetupError>,
) -> Option<T> {
    let (setup, &(ref catalogue, rack)) =
        verdict.setup.as_ref().zip(verdict.whole_game.as_ref())?;
    (rack > 0).then(|| bots(RoomSetup { setup, rack }, catalogue).ok())?
}

/// Every need and full loadout of a checked room, with no toys.
pub fn survey(verdict: &Verdict) -> Option<Survey> {
    short_survey(verdict, SURVEY_GAMES)
}

/// [`survey`], with only so many games for each row.
pub fn short_survey(verdict: &Verdict, games: usize) -> Option<Survey> {
    play(verdict, |room, catalogue| Survey::of(room, catalogue, games))
}

/// Each helper cat on each star level of a checked room, with no toys.
pub fn trial(verdict: &Verdict) -> Option<Trial> {
    play(verdict, |room, catalogue| Trial::of(room, catalogue, TRIAL_GAMES))
}

/// The tables of a checked room on its project's course: the survey, the trial, and if `with_days`
/// the lessons and the days.
pub fn tables_of_play(verdict: &Verdict, course: &Course, with_days: bool) -> Findings {
    let survey = play(verdict, |room, tables| Survey::on(room, tables, course, SURVEY_GAMES));
    let trial = play(verdict, |room, tables| Trial::on(room, tables, course, TRIAL_GAMES));
    let tour =
        with_days.then(|| play(verdict, |room, tables| Tour::of(room, tables, course, TOUR_GAMES)));
    let tables = [
        survey.map(|it| (it.to_string(), it.shortfalls().len())),
        trial.map(|it| (it.to_string(), it.shortfalls().len())),
        tour.flatten()
            .filter(|it| !it.rows.is_empty())
            .map(|it| (it.to_string(), it.shortfalls().len())),
    ];
    let (lines, missed): (_, Vec<_>) = tables.into_iter().flatten().unzip();
    Findings { lines, missed: missed.into_iter().sum() }
}

/// The bots' reports on each need that a checked room has a station for: its own as a new player has
/// it, and any other with the cards and the toys of a player who has just met that need.
pub fn simulate(verdict: &Verdict, course: &Course) -> Result<Findings, Vec<Fault>> {
    let faults = || verdict.faults.clone();
    let (setup, (catalogue, rack)) =
        verdict.setup.as_ref().zip(verdict.whole_game.as_ref()).ok_or_else(faults)?;
    let (room, mut course, mut findings) =
        (RoomSetup { setup, rack: *rack }, course.clone(), Findings::default());
    course.drop_lesson_plans();
    let others = setup.stations.iter().map(|station| station.need).filter(|&it| it != setup.need);
    for need in [setup.need].into_iter().chain(others) {
        let reports = if need == setup.need {
            balance::simulate(setup, GAMES)
        } else {
            let unlock =
                catalogue.progression.unlocks.iter().find(|it| it.gift == Gift::Need(need));
            let (wins, mood) = (unlock.map_or(0, |it| it.affection), setup.tuning.starting_mood);
            let mut save = Save::after_wins(wins, mood, catalogue, &course).wanting(need);
            save.advise_loadout(need, room, catalogue, &course);
            let challenge = save.check_in_on(room, None, catalogue, &course);
            balance::simulate_on(&challenge.check_in.setup, &challenge.rules, NEED_GAMES)
        };
        for report in reports.map_err(|_| faults())? {
            findings.missed += usize::from(!report.is_on_target());
            findings.lines.push(format!("{need}: {report}"));
        }
    }
    Ok(findings)
}

/// The bots' reports on a new player's challenge in a checked room, or the faults that keep them from playing it.
pub fn balance(verdict: Verdict) -> Result<Vec<String>, Vec<Fault>> {
    let reports = verdict.setup.and_then(|setup| balance::simulate(&setup, GAMES).ok());
    Ok(reports.ok_or(verdict.faults)?.iter().map(ToString::to_string).collect())
}
