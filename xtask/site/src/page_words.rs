//! The page's own sentences. It speaks before the wasm runs, so they go to it as a script.

use anyhow::{Context, Result, bail};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, PatternElement},
    parser, unicode,
};
use std::{collections::BTreeMap, fs, path::Path};

/// The script's path within the site.
pub const SCRIPT: &str = "page-words.js";
/// The file in each language's folder.
pub const SOURCE: &str = "page.ftl";
const FOLDER: &str = "data/words";
const ENGLISH: &str = "en";

/// By id.
type Sentences = BTreeMap<String, String>;

/// The script for the project in `content`. An older one has no words, and takes the checkout's.
pub fn script(content: &Path, checkout: &Path) -> Result<String> {
    let folder = if content.join(FOLDER).is_dir() { content } else { checkout }.join(FOLDER);
    let file = |code: &str| folder.join(code).join(SOURCE);
    let english = read(&file(ENGLISH))?;
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
        let code = entry?.file_name().to_string_lossy().into_owned();
        if code.starts_with('.') || !folder.join(&code).is_dir() {
            continue;
        }
        let sentences = read(&file(&code))?;
        if let Some(id) = english.keys().find(|id| !sentences.contains_key(*id)) {
            bail!("{}: it lacks `{id}`, which English has", file(&code).display());
        }
        languages.insert(code, sentences);
    }
    Ok(format!("export default {};\n", serde_json::to_string(&languages)?))
}

fn read(file: &Path) -> Result<Sentences> {
    let text = fs::read_to_string(file).map_err(Into::into);
    text.and_then(|text| parse(&text)).with_context(|| file.display().to_string())
}

fn parse(text: &str) -> Result<Sentences> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let resource = match parser::parse(text.as_str()) {
        Ok(resource) => resource,
        Err((_, errors)) => {
            let error = errors.first().context("it is not Fluent")?;
            // The parser may notice only on a later line, so this goes by where the entry starts.
            let start = error.slice.as_ref().unwrap_or(&error.pos).start;
            let (before, entry) = text.split_at_checked(start).unwrap_or((&text, ""));
            let id = entry.split(['=', ' ', '\n']).find(|it| !it.is_empty()).unwrap_or_default();
            bail!("line {}: `{id}` is not Fluent: {error}", before.matches('\n').count() + 1);
        }
    };
    let mut sentences = Sentences::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let sentence = plain_text(message)
            .with_context(|| format!("`{id}` must be plain text, with no variable or choice"))?;
        if sentences.insert(id.into(), sentence).is_some() {
            bail!("`{id}` is there twice");
        }
    }
    Ok(sentences)
}

fn plain_text(message: &Message<&str>) -> Option<String> {
    let pieces = message.value.as_ref()?.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some((*value).into()),
        // This is how Fluent writes a brace.
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => Some(unicode::unescape_unicode_to_string(value)),
        PatternElement::Placeable { .. } => None,
    });
    pieces.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    fn project(languages: &[(&str, &str)]) -> TempDir {
        let project = tempfile::tempdir().unwrap();
        for (code, text) in languages {
            let folder = project.path().join(FOLDER).join(code);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(SOURCE), text).unwrap();
        }
        project
    }

    fn checkout() -> &'static Path {
        Path::new("../..")
    }

    #[test]
    fn every_language_reaches_the_script_however_its_file_was_saved() {
        let german = "\u{feff}### Note\r\n\r\nhi = Grüß\r\n    \"dich\" { \"\\u007B\" }\r\n";
        let project = project(&[("en", "hi = Hi"), ("de", german), (".hidden", "?")]);
        fs::write(project.path().join(FOLDER).join("notes.txt"), "").unwrap();
        assert_eq!(
            script(project.path(), checkout()).unwrap().trim_end(),
            r#"export default {"de":{"hi":"Grüß\n\"dich\" {"},"en":{"hi":"Hi"}};"#
        );
    }

    #[test]
    fn an_older_project_takes_the_words_of_the_checkout() {
        let (older, checkout) = (project(&[]), project(&[("en", "hi = Hi")]));
        assert!(script(older.path(), checkout.path()).unwrap().contains(r#""hi":"Hi""#));
    }

    #[test]
    fn a_fault_names_its_file_and_its_id() {
        for (german, cause) in [
            ("hi = Grüß dich\nbye = { Tschüs\n", "line 2: `bye` is not Fluent"),
            ("bye Tschüs\nhi = Hallo", "line 1: `bye` is not Fluent"),
            ("hi = Hallo\nbye = Tschüs, { $name }", "`bye` must be plain"),
            ("hi = Hallo\nbye = { 1 ->\n *[other] Tschüs\n }", "`bye` must be plain"),
            ("hi = Hallo\nbye =\n .title = Tschüs", "`bye` must be plain"),
            ("hi = Hallo\nbye = Tschüs\nbye = Ade", "`bye` is there twice"),
            ("hi = Hallo", "it lacks `bye`"),
        ] {
            let project = project(&[("en", "hi = Hi\nbye = Bye"), ("de", german)]);
            let error = format!("{:#}", script(project.path(), checkout()).unwrap_err());
            let file = project.path().join(FOLDER).join("de").join(SOURCE);
            assert!(error.starts_with(&format!("{}: {cause}", file.display())), "{error}");
        }
    }

    #[test]
    fn the_english_in_the_page_is_that_of_its_words() {
        script(checkout(), checkout()).unwrap();
        let english = read(&checkout().join(FOLDER).join(ENGLISH).join(SOURCE)).unwrap();
        let page = fs::read_to_string(checkout().join("executor-wasm/site/index.html")).unwrap();
        // A mark stands before the text or the label that it fills.
        for (mark, open, close) in
            [("data-say=\"", ">", '<'), ("data-say-label=\"", " aria-label=\"", '"')]
        {
            assert!(page.contains(mark));
            for marked in page.split(mark).skip(1) {
                let (id, rest) = marked.split_once('"').unwrap();
                let text = rest.split_once(open).and_then(|it| it.1.split(close).next());
                assert_eq!(text, english.get(id).map(String::as_str), "{id}");
            }
        }
    }
}
