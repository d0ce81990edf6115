//! The tables' forms, without their window.

use matchy_cat::content::{DAYS, GENERATORS, PROGRESSION};
use matchy_rules::{Colour, ColourAmount, Gift, Need};
use matchy_tests::*;
use room_tools::forms::{Control, Edit, Form, Look, Revision, Subject};
use std::collections::BTreeMap;

const SUBJECTS: [Subject; 8] = [
    Subject::Generators,
    Subject::UnlockOrder,
    Subject::StarLevels,
    Subject::LevelDays,
    Subject::Helpers,
    Subject::Ingredients,
    Subject::Recipes,
    Subject::CafeDays,
];

fn open(project: &Project, subject: Subject, entry: &str) -> Form {
    let mut form = Form::open(project.root(), subject).unwrap();
    form.chosen = form.labels().iter().position(|label| label.contains(entry)).unwrap();
    form
}

/// The control after each of these words in turn, within one row.
#[track_caller]
fn control(form: &Form, words: &[&str]) -> Control {
    let after = |controls: Vec<Control>| {
        let mut rest = controls.into_iter();
        words.iter().all(|word| rest.any(|it| it.text == *word)).then(|| rest.next())?
    };
    form.rows().into_iter().find_map(|row| after(row.controls)).unwrap()
}

#[track_caller]
fn set(form: &mut Form, words: &[&str], input: &str) -> Result<Revision, String> {
    form.apply(&control(form, words).edit.unwrap(), input)
}

fn texts(project: &Project) -> BTreeMap<String, String> {
    let files = ["data/tables", "data/words", "data/cafe"].map(|it| project.files(it)).concat();
    files.into_iter().map(|file| (file.clone(), project.read(&file))).collect()
}

#[test]
fn a_change_touches_only_its_own_value_however_the_file_was_saved() {
    for (mark, line_end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let project = Project::copy();
        project.replace(GENERATORS, "reward: 10,", "reward: /* a (\"heart\" */ 10, // or so [");
        project
            .write(GENERATORS, [mark, &project.read(GENERATORS).replace('\n', line_end)].concat());
        let (before, mut form) =
            (project.read(GENERATORS), open(&project, Subject::Generators, "pat"));
        let revision = set(&mut form, &["reward"], " 15 ").unwrap();
        assert_eq!(project.read(GENERATORS), before.replacen("*/ 10,", "*/ 15,", 1));
        revision.take_back().unwrap();
        assert!(project.read(GENERATORS) == before && form.is_stale());
    }
}

#[test]
fn what_the_game_could_not_read_is_refused_and_nothing_is_lost() {
    let project = Project::copy();
    let (before, mut form) = (texts(&project), open(&project, Subject::Generators, "pat"));
    for (field, input, cause) in [
        ("reward", "ten", "is not a number"),
        ("reward", "1, uses_turn: false", "is not a number"),
        ("reward", "-1", "out of bounds"),
        ("id", "scratch_chin", "Another entry has the id"),
        ("id", "a \"pat\"", "cannot be an id"),
        ("Name (en)", "", "Type some words"),
    ] {
        let refusal = set(&mut form, &[field], input).unwrap_err();
        assert!(refusal.contains(cause), "{input}: {refusal}");
    }
    assert!(texts(&project) == before);

    let revision = set(&mut form, &["reward"], "15").unwrap();
    project.replace(GENERATORS, "reward: 15", "reward: 20");
    let refusals =
        [revision.take_back().unwrap_err().cause, set(&mut form, &["duration"], "3").unwrap_err()];
    assert!(refusals.iter().all(|it| it.contains("something else has changed it")), "{refusals:?}");
    assert_eq!(control(&form, &["reward"]).text, "20");
}

#[test]
fn lists_offer_what_the_game_knows() {
    let project = Project::copy();
    let mut form = open(&project, Subject::Generators, "pat");
    let adder = control(&form, &["costs", "YellowCupcake", "x"]);
    let colours = ["GreenTuna", "OrangeBowl", "PurpleFoodBox", "BlueMilk"].map(String::from);
    assert_eq!(adder.look, Look::List(colours.into()));
    form.apply(&adder.edit.unwrap(), "BlueMilk").unwrap();
    set(&mut form, &["costs", "BlueMilk"], "2").unwrap();
    assert_eq!(project.catalogue().generators[0].costs[&Colour::BlueMilk], ColourAmount(2));

    let mut form = open(&project, Subject::UnlockOrder, "Album");
    set(&mut form, &["gift"], "Need").unwrap();
    set(&mut form, &["gift", "Need"], "Hunger").unwrap();
    form.apply(&Edit::Earlier, "").unwrap();
    let gift = &project.catalogue().progression.unlocks[form.chosen];
    assert_eq!((gift.affection, &gift.gift), (11, &Gift::Need(Need::Hunger)));
    assert!(project.read(PROGRESSION).contains("// The third and the fifth win"));
}

#[test]
fn a_new_day_has_its_room_its_board_and_its_name_and_is_checked_like_any() {
    let project = Project::copy();
    let mut form = open(&project, Subject::LevelDays, "the_fish");
    form.apply(&Edit::Copy, "").unwrap();
    set(&mut form, &["id"], "the_ring").unwrap();
    set(&mut form, &["need"], "Play").unwrap();
    set(&mut form, &["Name (de)"], "Der Ring").unwrap();
    set(&mut form, &["Name (en)"], "The \"Ring\"").unwrap();
    let plain = "_ _ _ _ _ _ _";
    let rows = [plain, plain, plain, "_ _ _ . _ _ _", plain, plain, plain];
    form.apply(&Edit::SetBoard, &rows.join(",")).unwrap();
    form.apply(&Edit::Earlier, "").unwrap();
    assert_eq!(project.check(FIRST_ROOM).faults, []);
    let course = room_tools::course(project.root()).unwrap();
    let (day, level) = (&course.days_of("house_cat")[1], &project.catalogue().levels[0]);
    assert_eq!((&*day.id, level.days[1].need, level.days.len()), ("the_ring", Need::Play, 3));
    assert_eq!(day.plan.layout.as_ref().unwrap().to_rows(), rows);
    for (language, name) in [("en", "The \"Ring\""), ("fr", "The \"Ring\""), ("de", "Der Ring")] {
        let words = project.read(&format!("data/words/{language}/care.ftl"));
        assert!(words.contains(&format!("\nday-the_ring = {name}\n")) && !words.contains("fish_2"));
    }

    set(&mut form, &["luck"], "999").unwrap();
    let faults = project.check(FIRST_ROOM).faults;
    assert!(
        faults.len() == 1 && faults[0].file == DAYS && faults[0].cause.contains("999"),
        "{faults:?}"
    );
}

#[test]
fn a_copy_of_any_entry_passes_the_check_and_deleting_it_gives_the_files_back() {
    let project = Project::copy();
    let before = texts(&project);
    for subject in SUBJECTS {
        let mut form = Form::open(project.root(), subject).unwrap();
        let count = form.labels().len();
        for chosen in [0, count - 1] {
            form.chosen = chosen;
            form.apply(&Edit::Copy, "").unwrap();
            assert_eq!((form.labels().len(), form.chosen), (count + 1, chosen + 1), "{subject}");
            let scene = match subject {
                Subject::Generators | Subject::LevelDays => Some(FIRST_ROOM),
                Subject::Ingredients => Some(CAFE),
                _ => None,
            };
            scene.filter(|_| chosen == 0).inspect(|it| assert_eq!(project.check(it).faults, []));
            form.apply(&Edit::Delete, "").unwrap();
        }
        assert!(texts(&project) == before, "{subject}");
    }
}

#[test]
fn any_use_of_any_control_keeps_every_comment_and_can_be_taken_back() {
    let project = Project::copy();
    let (before, mut revisions, mut seed) = (texts(&project), Vec::new(), 7_usize);
    let comments = |texts: &BTreeMap<String, String>| {
        let mut lines = Vec::from_iter(texts.values().flat_map(|text| text.lines().map(str::trim)));
        lines.retain(|line| line.starts_with("//"));
        lines.sort();
        lines.join("\n")
    };
    let mut below = |count: usize| {
        seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
        (seed >> 8) % count
    };
    for subject in SUBJECTS {
        let mut form = Form::open(project.root(), subject).unwrap();
        for _ in 0..25 {
            form.chosen = below(form.labels().len());
            let mut controls = Vec::from_iter(form.rows().into_iter().flat_map(|row| row.controls));
            controls.retain(|control| control.edit.is_some());
            let Control { look, edit, .. } = controls.swap_remove(below(controls.len()));
            let input = match &look {
                Look::List(options) => options[below(options.len())].clone(),
                _ => ["3", "é \"//\\", "0.5"][below(3)].into(),
            };
            let outcome = form.apply(&edit.clone().unwrap(), &input);
            let is_picked =
                matches!(edit, Some(Edit::AddKey(_) | Edit::Switch(_) | Edit::Raise(_)));
            assert!(outcome.is_ok() || !is_picked, "{subject}, {edit:?}, {input}: {outcome:?}");
            revisions.extend(outcome);
        }
    }
    assert!(revisions.len() > 120 && comments(&texts(&project)) == comments(&before));
    revisions.iter().rev().for_each(|revision| revision.take_back().unwrap());
    assert!(texts(&project) == before);
}
