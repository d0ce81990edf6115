//! What each of a form's controls does to its tables.

use super::{
    Edit, Form, Spot, Subject, document::Document, messages, subject::Entry, syntax::Route,
    table::Table,
};

type Outcome = Result<(), String>;

const GONE: &str = "That is no longer in the table.";

/// With only the escapes that RON needs, so that accents stay readable.
fn quoted(words: &str) -> String {
    format!("\"{}\"", words.replace('\\', "\\\\").replace('"', "\\\""))
}

impl Table {
    fn change(&mut self, edit: impl FnOnce(&Self, &Document) -> Option<String>) -> Outcome {
        self.become_text(edit(self, &self.document).ok_or(GONE)?)
    }

    fn set(&mut self, route: &[usize], source: &str) -> Outcome {
        self.change(|_, it| Some(it.replacing(it.root.at(route)?.span.clone(), source)))
    }

    /// Swaps an item with the one before it.
    fn raise(&mut self, route: &[usize]) -> Outcome {
        self.change(|_, document| {
            let (&place, group) = route.split_last()?;
            let items = &document.root.at(group)?.items;
            Some(document.swapping(items.get(place.checked_sub(1)?)?, items.get(place)?))
        })
    }

    fn remove(&mut self, route: &[usize]) -> Outcome {
        self.change(|_, document| Some(document.removing(document.root.at(route)?)))
    }
}

impl Form {
    pub(super) fn perform(&mut self, edit: &Edit, input: &str) -> Outcome {
        let input = input.trim();
        match edit {
            Edit::Set(spot) => self.set(spot, input),
            Edit::Switch((table, route)) => {
                let text = self.tables[*table].switching(route, input);
                self.tables[*table]
                    .become_text(text.ok_or(format!("No entry shows what {input} holds."))?)
            }
            Edit::AddItem((table, route)) => {
                self.tables[*table].change(|it, _| it.adding(route, ""))
            }
            Edit::AddKey((table, route)) => {
                self.tables[*table].change(|it, _| it.adding(route, input))
            }
            Edit::Raise((table, route)) => self.tables[*table].raise(route),
            Edit::Remove((table, route)) => self.tables[*table].remove(route),
            Edit::Say(_, _) if input.is_empty() => Err("Type some words.".into()),
            Edit::Say(language, id) => {
                self.say(*language, id, input);
                Ok(())
            }
            Edit::Copy => self.copy(),
            Edit::Delete => self.delete(),
            Edit::Earlier => self.move_entry(false),
            Edit::Later => self.move_entry(true),
            Edit::SetBoard => self.set_board(input),
            Edit::AddReaction => self.add_reaction(input),
        }
    }

    fn set(&mut self, (place, route): &Spot, input: &str) -> Outcome {
        let document = &self.tables[*place].document;
        let value = document.root.at(route).ok_or(GONE)?;
        if !document.is_string(value) {
            // So that nothing but one word can reach the file.
            let is_word =
                input.parse::<bool>().is_ok() || input.parse::<f64>().is_ok_and(f64::is_finite);
            is_word.then_some(()).ok_or(format!("{input:?} is not a number."))?;
            return self.tables[*place].set(route, input);
        }
        let (is_id, old) = (document.key(value) == "id", document.word(value));
        if is_id && old != input {
            self.rename(&old, input)?;
        }
        self.tables[*place].set(route, &quoted(input))
    }

    /// Takes the entry's messages, and its part that goes by its id, along.
    fn rename(&mut self, old: &str, new: &str) -> Outcome {
        if new.is_empty() || !new.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_') {
            return Err(format!("{new:?} cannot be an id. Use letters from A to Z, digits and _."));
        }
        if self.subject.entries(&self.tables).iter().any(|it| it.id.as_deref() == Some(new)) {
            return Err(format!("Another entry has the id {new:?}."));
        }
        for ((_, from), (_, to)) in
            self.subject.messages(old).into_iter().zip(self.subject.messages(new))
        {
            for (_, file) in &mut self.words {
                if let Some(words) = messages::words(file, &from).map(str::to_owned) {
                    messages::set(file, &to, &words, &from);
                    messages::remove(file, &from);
                }
            }
        }
        let twin = self.entry().and_then(|entry| entry.parts.get(1).cloned());
        match twin.filter(|_| self.subject != Subject::LevelDays) {
            Some(twin) => self.tables[1]
                .change(|_, it| Some(it.replacing(it.root.at(&twin)?.key.clone()?, &quoted(new)))),
            None => Ok(()),
        }
    }

    /// The English goes into every language that has no words of its own yet.
    fn say(&mut self, language: usize, id: &str, words: &str) {
        let old = messages::words(&self.words[language].1, id).map(str::to_owned);
        for (place, (_, file)) in self.words.iter_mut().enumerate() {
            let is_untranslated =
                messages::words(file, id).is_none_or(|it| Some(it) == old.as_deref());
            if place == language || (language == 0 && is_untranslated) {
                messages::set(file, id, words, "");
            }
        }
    }

    /// An id like this one, which no table has anywhere.
    fn free_id(&self, id: &str) -> String {
        let is_free =
            |id: &String| self.tables.iter().all(|it| !it.document.text.contains(&quoted(id)));
        (2..).map(|number| format!("{id}_{number}")).find(is_free).unwrap_or_default()
    }

    /// The copy's messages are the English in every language, to be written anew.
    fn copy_messages(&mut self, subject: Subject, old: &str, new: &str) {
        for ((_, from), (_, to)) in subject.messages(old).into_iter().zip(subject.messages(new)) {
            let english = self.words.first().and_then(|it| messages::words(&it.1, &from));
            if let Some(words) = english.map(str::to_owned) {
                self.words.iter_mut().for_each(|it| messages::set(&mut it.1, &to, &words, &from));
            }
        }
    }

    /// Its own id, and those of a level's days.
    fn ids_in(&self, entry: &Entry) -> Vec<(Subject, String)> {
        let mut ids = Vec::from_iter(entry.id.clone().map(|id| (self.subject, id)));
        if let (Subject::StarLevels, Some(plans)) = (self.subject, entry.parts.get(1)) {
            let document = &self.tables[1].document;
            let days = document.items(plans).filter_map(|(day, _)| document.word_of(&day, "id"));
            ids.extend(days.map(|id| (Subject::LevelDays, id)));
        }
        ids
    }

    fn copy(&mut self) -> Outcome {
        let entry = self.entry().ok_or(GONE)?;
        let ids = Vec::from_iter(
            self.ids_in(&entry).into_iter().map(|(of, id)| (of, self.free_id(&id), id)),
        );
        for (table, route) in self.tables.iter_mut().zip(&entry.parts) {
            table.change(|_, document| {
                let (&place, group) = route.split_last()?;
                let (item, mut renamed) = (document.root.at(route)?, Vec::new());
                let groups =
                    [route.clone()].into_iter().chain(document.items(route).map(|it| it.0));
                let fields = groups.filter_map(|it| document.root.at(&document.field(&it, "id")?));
                for span in item.key.clone().into_iter().chain(fields.map(|it| it.span.clone())) {
                    let id = ids.iter().find(|it| quoted(&it.2) == document.text[span.clone()]);
                    renamed.extend(id.map(|(_, new, _)| (span, quoted(new))));
                }
                let (start, mut copy) =
                    (item.whole().start, document.text[item.whole()].to_owned());
                for (span, new) in renamed.into_iter().rev() {
                    copy.replace_range(span.start - start..span.end - start, &new);
                }
                Some(document.inserting(document.root.at(group)?, Some(place), &copy))
            })?;
        }
        ids.iter().for_each(|(subject, new, old)| self.copy_messages(*subject, old, new));
        self.chosen += 1;
        Ok(())
    }

    /// The chosen entry's parts that are items of a list, with how long each list is.
    fn listed_parts(&self) -> Vec<(usize, Route, usize)> {
        let parts = self.entry().into_iter().flat_map(|entry| entry.parts).enumerate();
        let listed = |(place, route): (usize, Route)| {
            let document = &self.tables[place].document;
            let group = document.root.at(route.split_last()?.1)?;
            (document.bracket(group) == Some('[')).then_some((place, route, group.items.len()))
        };
        parts.filter_map(listed).collect()
    }

    fn delete(&mut self) -> Outcome {
        let entry = self.entry().ok_or(GONE)?;
        if self.listed_parts().first().is_some_and(|it| it.2 == 1) {
            return Err("It is the only one in its list, so change it instead.".into());
        }
        for (_, id) in self.ids_in(&entry).iter().flat_map(|(of, id)| of.messages(id)) {
            self.words.iter_mut().for_each(|(_, file)| messages::remove(file, &id));
        }
        self.tables.iter_mut().zip(&entry.parts).try_for_each(|(table, it)| table.remove(it))?;
        self.chosen = self.chosen.saturating_sub(1);
        Ok(())
    }

    fn move_entry(&mut self, is_later: bool) -> Outcome {
        for (table, mut route, count) in self.listed_parts() {
            let place = route.last_mut().ok_or(GONE)?;
            *place += usize::from(is_later);
            (1..count)
                .contains(place)
                .then_some(())
                .ok_or("It is at that end of its list already.")?;
            self.tables[table].raise(&route)?;
        }
        self.chosen = if is_later { self.chosen + 1 } else { self.chosen.saturating_sub(1) };
        Ok(())
    }

    fn set_board(&mut self, rows: &str) -> Outcome {
        let day = self.entry().and_then(|entry| entry.parts.get(1).cloned());
        let day = day.ok_or("This day has no plan to hold a board. Copy one that has.")?;
        let rows = rows.split(',').map(|row| format!("\n{:16}{},", "", quoted(row.trim())));
        let list = format!("[{}\n{:12}]", String::from_iter(rows), "");
        self.tables[1].change(|_, document| {
            let plan = document.field(&day, "plan")?;
            Some(match document.field(&plan, "layout") {
                Some(old) => document.replacing(document.root.at(&old)?.span.clone(), &list),
                None => {
                    document.inserting(document.root.at(&plan)?, None, &format!("layout: {list}"))
                }
            })
        })
    }

    /// It is picked as often as the pool's first.
    fn add_reaction(&mut self, clip: &str) -> Outcome {
        let (entry, document) = (self.entry().ok_or(GONE)?, &self.tables[0].document);
        let pool = document.field(&entry.parts[0], "reactions").ok_or(GONE)?;
        let words = |key| {
            Vec::from_iter(document.items(&pool).filter_map(|it| document.word_of(&it.0, key)))
        };
        if words("clip").iter().any(|other| other == clip) {
            return Err(format!("{clip:?} is in that pool already."));
        }
        let weight = words("weight").into_iter().next().unwrap_or("1".into());
        let reaction = format!("(clip: {}, weight: {weight})", quoted(clip));
        self.tables[0].change(|_, it| Some(it.inserting(it.root.at(&pool)?, None, &reaction)))
    }
}
