//! A story that begins on any morning, in any state.

use crate::{Bot, Cafe, Find, Manner, Save, problem::unknown, talk::Value};

/// The bot has to play every day before it.
const LATEST_START: usize = 100;

/// The morning of a day, as the bot with this seed comes to it. Each setting is `NAME=VALUE`, for one
/// of the story's variables.
pub fn start_at(
    cafe: &mut Cafe,
    day: usize,
    seed: u64,
    settings: &[String],
) -> Result<Save, String> {
    let last = cafe.tables().days.len();
    if day > LATEST_START || cafe.tables().day(day).is_none() {
        let days = format!("The story has days 1 to {last}");
        return Err(format!(
            "there is no day {day}. {days}, and play can start up to day {LATEST_START}"
        ));
    }
    let route = Bot::new(seed).play_through(day, cafe, Save::new(seed));
    let mut commands = route.commands.iter();
    cafe.load(Save::new(seed));
    while cafe.day() < day || cafe.today().is_none() {
        let command =
            commands.next().ok_or(format!("the bot cannot get past day {}", cafe.day()))?;
        cafe.apply(command).map_err(|refusal| refusal.to_string())?;
    }
    let mut save = Save { scene: None, ..cafe.save() };
    for setting in settings {
        let (name, value) =
            setting.split_once('=').ok_or(format!("`{setting}` is not NAME=VALUE"))?;
        set(&mut save, cafe, name, value)?;
    }
    Ok(save)
}

fn set(save: &mut Save, cafe: &Cafe, name: &str, text: &str) -> Result<(), String> {
    let (cast, memory) = (&cafe.tables().cast, &mut save.memory);
    let ours = memory.for_story(cast).remove(name);
    let wrong = |kind: &str| format!("`{name}` takes {kind}, and not `{text}`");
    let value = match ours
        .clone()
        .or_else(|| cafe.variable(name))
        .ok_or_else(|| unknown("variable", name))?
    {
        Value::Flag(_) => Value::Flag(text.parse().map_err(|_| wrong("true or false"))?),
        Value::Number(_) => Value::Number(text.parse().map_err(|_| wrong("a whole number"))?),
        Value::Text(_) => Value::Text(text.into()),
    };
    match (ours.map(|_| name.split_once('_').unwrap_or((name, ""))), value) {
        (None, value) => {
            save.observed.remove(name);
            memory.variables.insert(name.into(), value);
        }
        (Some(("hearts", id)), Value::Number(hearts)) => {
            let mut points = [0].into_iter().chain(cast.steps(id));
            let points = usize::try_from(hearts)
                .ok()
                .and_then(|it| points.nth(it))
                .ok_or_else(|| wrong("0 to 4"))?;
            let visitor = memory.visitor(id);
            (visitor.points, visitor.points_at_dawn) = (points, points);
        }
        (Some((kind, id)), Value::Flag(is_found)) => {
            let find =
                if kind == "knows" { Find::Topic(id.into()) } else { Find::Special(id.into()) };
            memory.finds.retain(|it| it.1 != find);
            memory.finds.extend(is_found.then_some((0, find)));
        }
        (Some(("mood", id)), _) => {
            cast.moods.iter().find(|it| *it == text).ok_or_else(|| unknown("mood", text))?;
            memory.visitor(id).mood = text.into();
        }
        (Some(("served", id)), _) => memory.visitor(id).served = text.into(),
        (Some(_), _) => {
            let manner = Manner::named(text).ok_or_else(|| wrong("warm, wry or frank"))?;
            let most = memory.manners.values().max().copied().unwrap_or(0);
            memory.manners.insert(manner, most + 1);
        }
    }
    Ok(())
}
