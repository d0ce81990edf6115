//! Forms for the tables, with no widgets in them. A [`Form`] lists the controls of an entry, and
//! turns the use of one into a [`Revision`] of the files that changes nothing else in them.

mod document;
mod editing;
mod messages;
mod names;
mod revision;
mod rows;
mod subject;
mod syntax;
mod table;

pub use revision::Revision;
pub use subject::{CAFE_DAYS, Subject};

use matchy_cat::Fault;
use revision::Original;
use std::{
    fs,
    path::{Path, PathBuf},
};
use subject::Entry;
use table::Table;

const WORDS: &str = "data/words";
const ENGLISH: &str = "en";

/// A table's place among those of a form, and a value's route within it.
type Spot = (usize, syntax::Route);

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Edit {
    Set(Spot),
    /// To the variant that the input names.
    Switch(Spot),
    AddItem(Spot),
    AddKey(Spot),
    Raise(Spot),
    Remove(Spot),
    /// A language's place among the form's, and a message's id.
    Say(usize, String),
    Copy,
    Delete,
    Earlier,
    Later,
    /// For a day. The input is the board's rows, with commas between them.
    SetBoard,
    /// For a generator. The input is the clip.
    AddReaction,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Look {
    Label,
    Number,
    Text,
    BoardRow,
    Sentence,
    List(Vec<String>),
    Button,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Control {
    pub look: Look,
    pub text: String,
    pub edit: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    pub depth: usize,
    pub controls: Vec<Control>,
}

pub struct Form {
    /// The entry that is shown, by its place.
    pub chosen: usize,
    root: PathBuf,
    subject: Subject,
    tables: Vec<Table>,
    /// Each language's code and its messages, with English first.
    words: Vec<(String, String)>,
    /// Those of the tables, and then those of the words.
    originals: Vec<Original>,
}

impl Form {
    pub fn open(root: &Path, subject: Subject) -> Result<Self, Fault> {
        let (mut tables, mut words, mut originals) = (Vec::new(), Vec::new(), Vec::new());
        for format in subject.formats() {
            if tables.is_empty() || root.join(format.file).exists() {
                let original = Original::read(root, format.file)?;
                tables.push(format.open(original.text.clone())?);
                originals.push(original);
            }
        }
        let folders = fs::read_dir(root.join(WORDS)).into_iter().flatten().flatten();
        let mut languages =
            Vec::from_iter(folders.filter_map(|it| it.file_name().into_string().ok()));
        languages.sort_by_key(|code| (code != ENGLISH, code.clone()));
        for code in languages.into_iter().filter(|_| !subject.messages("").is_empty()) {
            let file = format!("{WORDS}/{code}/care.ftl");
            if root.join(&file).exists() {
                let original = Original::read(root, &file)?;
                words.push((code, original.text.clone()));
                originals.push(original);
            }
        }
        Ok(Self { chosen: 0, root: root.into(), subject, tables, words, originals })
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn labels(&self) -> Vec<String> {
        self.subject.entries(&self.tables).into_iter().map(|entry| entry.label).collect()
    }

    fn entry(&self) -> Option<Entry> {
        self.subject.entries(&self.tables).into_iter().nth(self.chosen)
    }

    /// Whether something else, such as an undo, has changed one of its files.
    pub fn is_stale(&self) -> bool {
        self.originals.iter().any(|original| !original.is_on_disk(&self.root))
    }

    /// Reads the files again, and stays at the same place among the entries.
    pub fn reopen(&mut self) -> Result<(), Fault> {
        let fresh = Self::open(&self.root, self.subject)?;
        *self = Self { chosen: self.chosen.min(fresh.labels().len().saturating_sub(1)), ..fresh };
        Ok(())
    }

    /// Uses a control and saves the files, or changes nothing and says why. `input` is what was
    /// typed or picked.
    pub fn apply(&mut self, edit: &Edit, input: &str) -> Result<Revision, String> {
        let chosen = self.chosen;
        let outcome = self.perform(edit, input).and_then(|()| {
            let tables = self.tables.iter().map(|table| &table.document.text);
            let texts = tables.chain(self.words.iter().map(|(_, text)| text));
            let revision = Revision::new(&self.root, self.originals.iter().zip(texts));
            revision.make().map(|()| revision).map_err(|fault| fault.to_string())
        });
        if outcome.is_err() {
            self.chosen = chosen;
        }
        self.reopen().map_err(|fault| fault.to_string())?;
        outcome
    }
}
