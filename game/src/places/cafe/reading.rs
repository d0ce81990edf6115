//! One line on its way into the talk box, letter by letter.

use super::saves::Size;

/// About what three lines of the box hold at the normal size. The story's check allows no more.
const BOX_LETTERS: f32 = 105.0;
/// In seconds: how long auto-advance leaves a line up, and how much longer for each letter.
const LINGER: f32 = 0.9;
const LINGER_A_LETTER: f32 = 0.03;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// What is left of the line, last first. Larger text takes more than one boxful.
    boxfuls: Vec<String>,
    typed: f32,
    /// Seconds since the last letter.
    rest: f32,
}

impl Reading {
    pub fn of(line: &str, size: Size) -> Self {
        let mut boxfuls = split(line, (BOX_LETTERS / size.zoom()) as usize);
        boxfuls.reverse();
        Self { boxfuls, ..Self::default() }
    }

    /// A line that has been read already, and stays up over the answers to it.
    pub fn end_of(line: &str, size: Size) -> Self {
        let mut reading = Self::of(line, size);
        reading.boxfuls.truncate(1);
        reading.finish();
        reading
    }

    pub fn words(&self) -> &str {
        self.boxfuls.last().map_or("", String::as_str)
    }

    fn length(&self) -> f32 {
        self.words().chars().count() as f32
    }

    pub fn typed(&self) -> u32 {
        self.typed as u32
    }

    pub fn is_typing(&self) -> bool {
        self.typed < self.length()
    }

    pub fn has_lingered(&self) -> bool {
        self.rest > LINGER + LINGER_A_LETTER * self.length()
    }

    pub fn update(&mut self, letters_a_second: f32, dt: f32) {
        self.typed = (self.typed + letters_a_second * dt).min(self.length());
        self.rest = if self.is_typing() { 0.0 } else { self.rest + dt };
    }

    pub fn finish(&mut self) {
        self.typed = self.length();
    }

    /// Goes to the next boxful. False if there is none.
    pub fn turn(&mut self) -> bool {
        let has_more = self.boxfuls.len() > 1;
        if has_more {
            self.boxfuls.pop();
            (self.typed, self.rest) = (0.0, 0.0);
        }
        has_more
    }
}

/// Halves a line until its pieces fit: after a sentence if it can, else after a comma, else at a space.
fn split(line: &str, most: usize) -> Vec<String> {
    let fits = |piece: &str| piece.chars().count() <= most;
    let badness = |&at: &usize| {
        let (before, after) = line.split_at(at);
        let pause = match before.trim_end_matches('"').chars().next_back() {
            Some('.' | '?' | '!') => 0,
            Some(',' | ':' | ';') => 1,
            _ => 2,
        };
        (!fits(before) || !fits(after), pause, before.len().abs_diff(after.len()))
    };
    match line.match_indices(' ').map(|it| it.0).min_by_key(badness).filter(|_| !fits(line)) {
        Some(at) => [split(&line[..at], most), split(&line[at + 1..], most)].concat(),
        None => vec![line.into()],
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_long_line_breaks_at_its_best_pause_and_loses_no_word() {
        assert_eq!(
            split("No. It can be drunk cold, you know", 31),
            ["No.", "It can be drunk cold, you know"]
        );
        assert_eq!(
            split("No. It can be drunk cold, you know", 26),
            ["No. It can be drunk cold,", "you know"]
        );
        assert_eq!(split("é é é é é é é é", 3), ["é é"; 4]);
        assert_eq!(split("Unbreakable", 4), ["Unbreakable"]);
    }
}
