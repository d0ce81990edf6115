//! The only file that knows `bladeink`. It keeps a bad story from hanging or stopping the game.

use bladeink::{
    story::{ChoiceInfo, Story, error::StoryError},
    value_type::ValueType,
};
use serde::{Deserialize, Serialize};
use std::{cell::Cell, time::Duration};

/// Far more instructions than any line takes, unless it is caught in a loop.
const STEP_LIMIT: f32 = 5000.0;
pub(crate) const NO_DIVISION: &str = "the story may not use `/` or `%`: a zero would stop the game";

/// The kinds of variable that are saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Value {
    Flag(bool),
    Number(i32),
    Text(String),
}

pub(crate) enum Beat {
    Text { text: String, tags: Vec<String> },
    Choices(Vec<ChoiceInfo>),
    End,
}

pub(crate) struct Ink {
    json: String,
    seed: u64,
    story: Story,
}

impl Ink {
    pub fn new(json: &str, seed: u64) -> Result<Self, String> {
        // `bladeink` panics on a zero divisor. Text begins with a caret, so these are operators.
        if json.contains(r#","/","#) || json.contains(r#","%","#) {
            return Err(NO_DIVISION.into());
        }
        // Ink adds to its seed, so it is kept well short of overflowing.
        let mut story = Story::new_with_seed(json, (seed % 1_000_003) as i32).map_err(cause)?;
        // Ink asks the time after each instruction, so this clock counts them.
        let steps = Cell::new(0);
        story.set_time_source(move || Duration::from_millis(steps.replace(steps.get() + 1)));
        Ok(Self { json: json.into(), seed, story })
    }

    /// Forgets all that has been played, and goes to a knot.
    pub fn start(&mut self, knot: &str, seed: u64) -> Result<(), String> {
        // A story that was cut off in a loop cannot be reset.
        if seed != self.seed || self.story.is_async_continue_active() {
            *self = Self::new(&self.json, seed)?;
        }
        self.story.reset_state().map_err(cause)?;
        self.story.choose_path_string(knot, true, None).map_err(cause)
    }

    pub fn has_knot(&self, knot: &str) -> bool {
        self.json.contains(&format!(r#""{knot}":["#))
    }

    pub fn next(&mut self) -> Result<Beat, String> {
        if !self.story.can_continue() {
            let choices = self.story.get_current_choice_infos();
            return Ok(if choices.is_empty() { Beat::End } else { Beat::Choices(choices) });
        }
        self.story.continue_async(STEP_LIMIT).map_err(cause)?;
        if self.story.is_async_continue_active() {
            return Err("the story goes round in a loop".into());
        }
        let text = self.story.get_current_text().map_err(cause)?.trim().into();
        Ok(Beat::Text { text, tags: self.story.get_current_tags().map_err(cause)? })
    }

    pub fn choose(&mut self, index: usize) -> Result<(), String> {
        self.story.choose_choice_index(index).map_err(cause)
    }

    /// Every variable, with `None` for one of a kind that is not saved.
    pub fn variables(&self) -> impl Iterator<Item = (String, Option<Value>)> {
        self.story.get_global_variables().into_iter().map(|name| {
            let value = self.get(&name);
            (name, value)
        })
    }

    /// Does nothing unless the story has such a variable, of the same kind: it may have been edited.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let value = match (self.get(name), value) {
            (Some(Value::Flag(_)), Value::Flag(flag)) => ValueType::from(*flag),
            (Some(Value::Number(_)), Value::Number(number)) => ValueType::from(*number),
            (Some(Value::Text(_)), Value::Text(text)) => ValueType::from(text.as_str()),
            _ => return Ok(()),
        };
        self.story.set_variable(name, &value).map_err(cause)
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        match self.story.get_variable(name)? {
            ValueType::Bool(flag) => Some(Value::Flag(flag)),
            ValueType::Int(number) => Some(Value::Number(number)),
            ValueType::String(text) => Some(Value::Text(text.string)),
            _ => None,
        }
    }
}

fn cause(error: StoryError) -> String {
    let message = error.to_string();
    if message.contains("ran out of content") {
        "a dead end: the story runs out after this, with no `-> DONE`".into()
    } else {
        message
    }
}
