//! Working the real editor with a mouse and a keyboard, finding things by what they say.

use matchy_tests::{Display, Project, Running};
use serde::Deserialize;
use tempfile::TempDir;

const SCREEN: (u32, u32) = (1440, 810);
const UPDATES_TO_SETTLE: u64 = 12;
const LAYOUT: &str = "layout.json";

pub type Point = [i32; 2];

/// What `editor --inspect` writes.
#[derive(Deserialize)]
struct Layout {
    updates: u64,
    pointer: [f32; 2],
    things: Vec<Thing>,
}

#[derive(Clone, Deserialize)]
pub struct Thing {
    kind: Kind,
    window: String,
    pub words: String,
    at: [f32; 2],
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
enum Kind {
    Text,
    Field,
    Tip,
    Node,
}

impl Thing {
    fn is(&self, window: &str, words: &str) -> bool {
        let says = match words.strip_suffix('*') {
            Some(start) => self.words.starts_with(start),
            None => self.words == words,
        };
        says && self.kind != Kind::Field && self.window.starts_with(window)
    }

    pub fn at(&self) -> Point {
        self.at.map(|it| it.round() as i32)
    }
}

pub struct Artist<'a> {
    editor: Running,
    display: Display,
    window: String,
    /// For the layout. Written inside the project, it would keep the editor awake.
    scratch: TempDir,
    pub project: &'a Project,
    /// How much of the editor's log has been waited for.
    read: usize,
}

impl<'a> Artist<'a> {
    pub fn open(project: &'a Project, scenes: &[&str]) -> Self {
        let (display, scratch) = (Display::start(SCREEN.0, SCREEN.1), TempDir::new().unwrap());
        let layout = scratch.path().join(LAYOUT);
        let arguments = [&["--inspect", layout.to_str().unwrap()], scenes].concat();
        let editor = display.launch(env!("CARGO_BIN_EXE_editor"), &arguments, project.root());
        let window = display.window("FyroxEd");
        Self { editor, display, window, scratch, project, read: 0 }
    }

    fn layout(&self) -> Option<Layout> {
        Some(
            serde_json::from_slice(&std::fs::read(self.scratch.path().join(LAYOUT)).ok()?).unwrap(),
        )
    }

    fn move_to(&self, [x, y]: Point) -> String {
        format!("mousemove --window {} {x} {y}", self.window)
    }

    /// An editor that nobody touches falls asleep.
    pub fn nudge(&self) {
        self.send("mousemove_relative 0 1 mousemove_relative -- 0 -1");
    }

    fn send(&self, input: &str) {
        self.display.xdotool(&input.split(' ').collect::<Vec<_>>()).unwrap();
    }

    /// Some of its windows keep the editor awake.
    fn settle(&self) {
        let updates = || self.layout().map_or(0, |layout| layout.updates);
        let enough = updates() + UPDATES_TO_SETTLE;
        self.display.wait_until_idle(&self.editor, || updates() >= enough);
    }

    /// Does each step, and lets the editor finish with it before the next.
    pub fn act(&self, steps: &str) {
        for step in steps.split(", ") {
            self.send(step);
            self.settle();
        }
    }

    #[track_caller]
    fn look_for<T>(&self, what: &str, pick: impl Fn(Vec<Thing>) -> Option<T>) -> T {
        Display::wait_for(what, || {
            let found = self.layout().and_then(|layout| pick(layout.things));
            found.is_none().then(|| self.nudge());
            found
        })
    }

    /// The text, tooltip or scene node with these words, in a window whose title starts so. A `*`
    /// at their end stands for any more.
    #[track_caller]
    pub fn find(&self, window: &str, words: &str) -> Thing {
        self.look_for(words, |things| things.into_iter().rfind(|it| it.is(window, words)))
    }

    /// How many there are now of what [`Self::find`] would wait for.
    pub fn count(&self, window: &str, words: &str) -> usize {
        self.look_for(words, |things| Some(things.iter().filter(|it| it.is(window, words)).count()))
    }

    /// Opens the list that shows one option, and picks another.
    #[track_caller]
    pub fn pick(&self, window: &str, shown: &str, wanted: &str) {
        self.click(window, shown);
        self.click("", wanted);
    }

    /// The field or button that is nearest to a point, among those of a window.
    #[track_caller]
    pub fn nearest(&self, window: &str, button: Option<&str>, [x, y]: Point) -> Thing {
        let is_it = |it: &Thing| button.map_or(it.kind == Kind::Field, |words| it.words == words);
        let distance = |it: &Thing| (it.at()[0] - x).abs() + 20 * (it.at()[1] - y).abs();
        self.look_for(window, |things| {
            things
                .into_iter()
                .filter(|it| it.window.starts_with(window) && is_it(it))
                .min_by_key(distance)
        })
    }

    /// The field beside a label.
    #[track_caller]
    pub fn field(&self, window: &str, label: &str) -> Thing {
        self.nearest(window, None, self.find(window, label).at())
    }

    pub fn click_at(&self, point: Point) {
        self.act(&format!("{}, click 1", self.move_to(point)));
    }

    /// Beside the middle, since the editor can miss a point that is right on a box's diagonal.
    #[track_caller]
    pub fn click(&self, window: &str, words: &str) {
        let [x, y] = self.find(window, words).at();
        self.click_at([x + 3, y]);
    }

    #[track_caller]
    pub fn hover(&self, window: &str, words: &str) {
        let [x, y] = self.find(window, words).at();
        self.act(&self.move_to([x + 3, y]));
    }

    #[track_caller]
    pub fn choose(&self, menu: &str, item: &str) {
        self.click("", menu);
        self.click("", item);
    }

    #[track_caller]
    pub fn menu(&self, item: &str) {
        self.choose("Matchy Cat", item);
    }

    pub fn fill(&self, field: &Thing, text: &str) {
        self.click_at(field.at());
        let erase = "BackSpace ".repeat(field.words.len());
        self.act(&format!("key End, key {erase}End, type {text}, key Return"));
    }

    /// The editor never idles while a button is down, so this counts its updates instead.
    pub fn drag(&self, path: &[Point]) {
        self.act(&self.move_to(path[0]));
        self.send("mousedown 1");
        for &[x, y] in path {
            let (mut arrived, mut seen, mut looks) = (None, None, 0_u32);
            Display::wait_for("the drag", || {
                let now = self.layout()?;
                looks += 1;
                // A move keeps the editor awake, and unlike a nudge it cannot drift. A busy editor
                // that is sent moves faster than it takes them never gets to an update.
                if seen.replace(now.updates) != Some(now.updates) || looks.is_multiple_of(25) {
                    self.send(&[y + 1, y].map(|y| self.move_to([x, y])).join(" "));
                }
                (now.pointer == [x as f32, y as f32]).then_some(())?;
                (now.updates >= *arrived.get_or_insert(now.updates) + 3).then_some(())
            });
        }
        self.act("mouseup 1");
    }

    /// Waits for a new line of the log.
    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        let mut looks = 0_u32;
        self.read += Display::wait_for(words, || {
            let found = self.project.read("output.log")[self.read..].find(words);
            // Less often in a long wait, such as an export, which needs the processor more.
            looks += 1;
            (found.is_none() && (looks < 25 || looks.is_multiple_of(25))).then(|| self.nudge());
            Some(found? + words.len())
        });
        self.settle();
    }

    #[track_caller]
    pub fn save(&mut self) {
        self.choose("File", "Save Scene");
        self.expect("successfully saved");
    }

    pub fn screenshot(&self, name: &str) {
        self.display.screenshot(&format!("editor-{name}"));
    }
}

impl Drop for Artist<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            self.screenshot(&format!("failed-{test}"));
            eprintln!("The pointer is at {:?}", self.layout().map(|it| it.pointer));
            let things = self.layout().into_iter().flat_map(|layout| layout.things);
            for Thing { window, words, at, .. } in things.filter(|it| it.kind != Kind::Node) {
                eprintln!("{window}: {words:?} at {at:?}");
            }
            let log = self.project.read("output.log");
            let lines = Vec::from_iter(log.lines());
            eprintln!("{}", lines[lines.len().saturating_sub(40)..].join("\n"));
        }
    }
}
