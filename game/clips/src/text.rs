//! Writing a clip's file. RON's own writer would give each key a line, or each part.

use crate::clip::{Clip, Key, Parts, Shape, usual_speed};
use std::fmt::{self, Display, Formatter};

const WIDTH: usize = 100;

impl Display for Key {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(time, value, shape) = self;
        match shape {
            Shape::Smooth => write!(out, "({time}, {value})"),
            Shape::Slopes(arriving, leaving) => {
                write!(out, "({time}, {value}, Slopes({arriving}, {leaving}))")
            }
            _ => write!(out, "({time}, {value}, {shape:?})"),
        }
    }
}

/// On as few lines as fit.
fn list(
    out: &mut Formatter,
    indent: usize,
    name: impl Display,
    items: impl Iterator<Item = String>,
) -> fmt::Result {
    let mut line = format!("{:indent$}{name}: [", "");
    for (index, item) in items.enumerate() {
        if index > 0 && line.len() + item.len() + 4 > WIDTH {
            writeln!(out, "{line},")?;
            line = " ".repeat(indent + 4);
        } else if index > 0 {
            line += ", ";
        }
        line += &item;
    }
    writeln!(out, "{line}],")
}

fn parts(out: &mut Formatter, field: &str, parts: &Parts) -> fmt::Result {
    if parts.is_empty() {
        return Ok(());
    }
    writeln!(out, "    {field}: {{")?;
    for (name, part) in parts {
        writeln!(out, "        {name:?}: {{")?;
        for (channel, keys) in &part.0 {
            list(out, 12, channel, keys.iter().map(Key::to_string))?;
        }
        writeln!(out, "        }},")?;
    }
    writeln!(out, "    }},")
}

/// The text of its file. Whatever has its usual value is left out.
impl Display for Clip {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "(\n    seconds: {},", self.seconds)?;
        let unusual: [(_, bool, &dyn Display); 4] = [
            ("start", self.start != 0.0, &self.start),
            ("looped", self.looped, &true),
            ("enabled", self.enabled, &true),
            ("speed", self.speed != usual_speed(), &self.speed),
        ];
        for (field, _, value) in unusual.iter().filter(|it| it.1) {
            writeln!(out, "    {field}: {value},")?;
        }
        for (field, signals) in [("signals", &self.signals), ("muted_signals", &self.muted_signals)]
        {
            if !signals.is_empty() {
                list(
                    out,
                    4,
                    field,
                    signals.iter().map(|(time, name)| format!("({time}, {name:?})")),
                )?;
            }
        }
        parts(out, "parts", &self.parts)?;
        parts(out, "muted_parts", &self.muted_parts)?;
        writeln!(out, ")")
    }
}
