//! The game's six languages.

use matchy_cat::content::STRINGS;
use matchy_tests::*;

const ENGLISH: &str = "data/words/en/care.ftl";
const GERMAN: &str = "data/words/de/care.ftl";

fn texts(play: &Play) -> Vec<String> {
    play.full_snapshot().texts.into_iter().map(|it| it.text).collect()
}

#[test]
fn the_address_goes_before_the_settings_and_those_before_the_browser() {
    let (project, storage) = (Project::committed(), Storage::default());
    let language =
        |tag| Play::by_address(&project, &storage, |it| it.speaking(tag)).full_snapshot().language;
    storage.contents().languages = ["ja", "pt-BR", "en"].map(Into::into).into();
    assert_eq!([language("TR"), language("klingon")], ["tr", "pt"]);
    assert!(
        storage
            .contents()
            .warning
            .take()
            .unwrap()
            .contains("no language \"klingon\". There are: en, es")
    );

    let mut play = Play::by_address(&project, &storage, |game| game.speaking("fr"));
    ["Open", "Language", "Language:de"].into_iter().for_each(|action| play.act(action));
    assert!(texts(&play).contains(&"Einstellungen".into()) && play.outline().language == "de");
    assert_eq!([language("klingon"), language("es")], ["de", "es"]);
}

#[test]
fn in_every_language_every_sheet_is_on_screen_legible_and_in_that_language() {
    let project = Project::committed();
    let mut seen: Vec<Vec<String>> = Vec::new();
    for language in ["en", "es", "pt", "fr", "de", "tr"] {
        let storage = Storage::of(&collector(&project, &["finn"]));
        let mut play = Play::by_address(&project, &storage, |game| game.speaking(language));
        for action in
            ["OpenLevels", "Collection", "Card:magpie", "Close", "Close", "Open", "StartOver"]
        {
            let is_opening = action != "Close";
            play.act(action);
            let shown = play.full_snapshot().texts;
            for (index, text) in shown.iter().enumerate() {
                let [x, y, width, height] = text.rect;
                assert!(
                    text.size >= 11.0
                        && x.min(y) >= 0.0
                        && x + width <= 360.0
                        && y + height <= 640.0,
                    "{text:?}"
                );
                let inner = [x + 1.0, y + 2.0, width - 2.0, height - 4.0];
                assert!(!shown[..index].iter().any(|other| overlap(other.rect, inner)), "{text:?}");
            }
            assert!(
                !is_opening || (shown.len() > 2 && !seen.contains(&texts(&play))),
                "{language}: {action}"
            );
            seen.push(texts(&play));
        }
    }
}

#[test]
fn the_check_names_a_message_or_a_letter_that_is_missing_and_words_that_do_not_fit() {
    let project = Project::copy();
    project.replace(GERMAN, "helper-aria-flavour", "helper-arya-flavour");
    project.replace(GERMAN, "victory-continue = ", "victory-continue = 続");
    project.replace(GERMAN, "label-score = ", "label-score = { $punkte }");
    project.replace(GERMAN, "collection-deck = ", "collection-deck = Donaudampfschifffahrts");
    project.replace("data/words/tr/shell.ftl", "label-back = ", "label-back ");
    project.replace(ENGLISH, "kind-passive-manner", "kind-passive-manners");
    project.replace(ENGLISH, "Every fish match", "{ $fish }");
    let faults = Vec::from_iter(project.check(FIRST_ROOM).faults.iter().map(ToString::to_string));
    for expected in [
        "de/care.ftl, helper-aria-flavour: it is missing",
        "de/care.ftl, victory-continue: the font has no '続'",
        "de/care.ftl, label-score: it uses $punkte",
        "collection.ui: in the language \"de\", \"Donaudampfschifffahrts",
        "tr/shell.ftl, line ",
        "tr/shell.ftl, label-back: it is missing",
        "en/care.ftl, kind-passive-manner: it is missing",
        "en/care.ftl, helper-finn-description: ",
    ] {
        assert!(faults.iter().any(|fault| fault.contains(expected)), "{expected} in {faults:#?}");
    }
}

#[test]
fn english_stands_in_for_what_a_language_lacks_and_a_file_from_windows_reads_alike() {
    let project = Project::copy();
    project.write(GERMAN, format!("\u{feff}{}", project.read(GERMAN).replace('\n', "\r\n")));
    assert_eq!(project.check(FIRST_ROOM).faults, []);
    project.replace(GERMAN, "levels-title", "levels-titel");
    let storage = Storage::of(&collector(&project, &[]));
    let mut play = Play::by_address(&project, &storage, |game| game.speaking("de"));
    play.act("OpenLevels");
    assert!(
        texts(&play)[0] == "Star levels" && texts(&play).contains(&"Tage".into()),
        "{:?}",
        texts(&play)
    );
}

#[test]
fn a_projects_own_strings_still_count_and_are_checked() {
    let project = Project::copy();
    project
        .write(STRINGS, r#"{"levels.title": "Smörgåsbord", "collection.count": "{owned} pals"}"#);
    assert_eq!(project.check(FIRST_ROOM).faults, []);
    let mut play = Play::by_address(&project, &Storage::of(&collector(&project, &[])), |game| game);
    play.act("OpenLevels");
    assert_eq!(texts(&play)[0], "Smörgåsbord");
    play.act("Collection");
    assert!(texts(&play).contains(&"20 pals".into()));
    for (strings, cause) in [
        (r#"{"kind.active.manner": "{rest}"}"#, "may use [{cooldown}]"),
        (r#"{"victory.continue": "続"}"#, "the font has no '続'"),
        (r#"{"victory.continue" "Go"}"#, "line 1"),
    ] {
        project.write(STRINGS, strings);
        let fault = project.check(FIRST_ROOM).faults[0].to_string();
        assert!(fault.contains(STRINGS) && fault.contains(cause), "{fault}");
    }
}
