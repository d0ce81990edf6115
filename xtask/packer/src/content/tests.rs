use super::*;
use crate::tests::files;
use Bundle::{Care, FirstRoom};

fn project() -> Files {
    files(&[
        (ROOMS, r#"["data/kitchen.rgs", "data/garden.rgs"]"#),
        (
            PLACES,
            r#"[(id: "porch", scene: "data/porch.rgs", tables: ["data/tables/visitors.ron", "data/tables/looks.ron"]),
                (id: "pond", scene: "data/pond.rgs", colour: Blue)]"#,
        ),
        (
            REGISTRY,
            r#"{"id-1": "data/cat.rgs", "id-2": "data/tail.rgs", "id-3": "data/lawn.rgs",
                "id-4": "data/swing.rgs", "id-5": "data/duck.rgs", "id-6": "data/ui/round.ttf",
                "id-7": "data/ui/chalk.ttf"}"#,
        ),
        (OVERLAY, r#""ui/gear" "helpers/finn" "purr""#),
        ("data/kitchen.rgs", r#"id-1 "home/stove" "porch" "data/garden.rgs" "data/porch.rgs""#),
        ("data/garden.rgs", r#"id-1 id-3 "home/stove""#),
        ("data/cat.rgs", r#"id-2 id-1 Folder[Value<str:"cat"> "wear/bow" "cat/head""#),
        ("data/tail.rgs", r#""cat/tail""#),
        ("data/lawn.rgs", r#""home/lawn""#),
        ("data/porch.rgs", r#"id-1 id-3 id-4 id-5 "porch" "digits/7" "data/pond.rgs""#),
        ("data/pond.rgs", r#"id-5 "water/reed""#),
        ("data/swing.rgs", r#"Folder[Value<str:"porch"> "wood/swing" "home/lawn" "purr""#),
        ("data/duck.rgs", r#""birds/duck" "quack""#),
        ("data/unused.rgs", r#"id-4 "wood/swing""#),
        ("data/clips/cat.ron", ""),
        ("data/clips/cat/nap.ron", r#""sound:snore""#),
        ("data/clips/porch.ron", ""),
        ("data/clips/porch/sway.ron", r#""sound:creak" "sound:snore""#),
        (
            "data/tables/visitors.ron",
            r#"// A 6" pot.
            ["guests/owl", "data/talk/owl.ron"]"#,
        ),
        ("data/talk/owl.ron", r#""guests/mouse""#),
        (LOOKS, "(tile: \"tiles/fish\",\r\nhelpers: (\r\nabilities: {Slash: \"fx/slash\"}))"),
        (
            GENERATORS,
            r#"[(id: "pat", icon: "cards/pat", assets: ["props/hand"]), (id: "ball", icon: "cards/ball")]"#,
        ),
        (HELPERS, r#"(helpers: [(portrait: "helpers/finn", kind: Passive(gives: (turns: 1)))])"#),
        (
            PROGRESSION,
            r#"(unlocks: [(affection: 1, gift: Generator("ball"), icon: "cards/ball"),
                (affection: 2, gift: Accessory("bow"), icon: "wear/bow"),
                (affection: 3, gift: Album, icon: "cat/head")])"#,
        ),
        ("data/tables/new.ron", r#""fx/new""#),
        (STRINGS, ""),
        ("data/ui/settings.ui", r#"id-6 "ui/slider" "ui/gear""#),
        ("data/ui/porch/sign.ui", r#"id-6 id-7 "ui/chalkboard""#),
        ("data/ui/round.ttf", ""),
        ("data/ui/chalk.ttf", ""),
        ("data/ui/chalk.ttf.options", ""),
        ("data/words/en/care.ftl", ""),
        ("data/words/en/back-porch.ftl", ""),
        ("data/words/en/porch.ftl", ""),
        ("data/words/de/porch.ftl", ""),
    ])
}

fn assert_files(bundle: Bundle, paths: &[&str]) {
    let content = Content::read(&project()).unwrap();
    for path in paths {
        assert_eq!(content.bundle_of_file(path), bundle, "{path}");
    }
}

/// All are sorted together, as one atlas.
fn assert_sprites(expected: &[(Bundle, &[&str])]) {
    let all = Vec::from_iter(expected.iter().flat_map(|it| it.1).copied());
    let sorted = Content::read(&project()).unwrap().sort_sprites(&all);
    let expected = expected.iter().map(|it| (it.0.clone(), it.1.iter().copied().collect()));
    assert_eq!(sorted, expected.collect());
}

fn both_places() -> Bundle {
    Bundle::place("porch").shared_with(Bundle::place("pond"))
}

#[test]
fn the_first_room_comes_with_its_prefabs_its_clips_and_the_tables() {
    assert_files(FirstRoom, &["data/kitchen.rgs", OVERLAY, "data/cat.rgs", "data/tail.rgs"]);
    assert_files(FirstRoom, &["data/clips/cat.ron", "data/clips/cat/nap.ron"]);
    assert_files(FirstRoom, &[REGISTRY, ROOMS, PLACES, LOOKS, "data/tables/new.ron"]);
}

#[test]
fn later_rooms_the_interface_and_what_nothing_names_come_behind_play() {
    assert_files(Care, &["data/garden.rgs", "data/lawn.rgs", "data/unused.rgs"]);
    assert_files(Care, &[STRINGS, "data/ui/settings.ui", "data/ui/round.ttf"]);
    assert_files(Care, &["data/words/en/care.ftl", "data/words/en/back-porch.ftl"]);
}

#[test]
fn a_place_has_what_only_it_reaches_with_its_menus_and_words() {
    let porch = || Bundle::place("porch");
    assert_files(porch(), &["data/porch.rgs", "data/swing.rgs", "data/clips/porch/sway.ron"]);
    assert_files(porch(), &["data/tables/visitors.ron", "data/talk/owl.ron"]);
    assert_files(porch(), &["data/words/en/porch.ftl", "data/words/de/porch.ftl"]);
    assert_files(porch(), &["data/ui/porch/sign.ui", "data/ui/chalk.ttf.options"]);
    assert_files(Bundle::place("pond"), &["data/pond.rgs"]);
    assert_files(both_places(), &["data/duck.rgs"]);
}

#[test]
fn a_sound_is_a_places_only_if_the_cats_place_does_not_name_it() {
    assert_files(
        Care,
        &["baked/sounds/purr.ogg", "data/sounds/snore.ogg", "baked/sounds/unused.ogg"],
    );
    // The kitchen's door names the place "porch", and not its music.
    assert_files(Bundle::place("porch"), &["data/sounds/creak.ogg", "baked/sounds/porch.ogg"]);
    assert_files(both_places(), &["baked/sounds/quack.ogg"]);
}

#[test]
fn a_sprite_comes_with_the_first_bundle_that_shows_it() {
    assert_sprites(&[
        (FirstRoom, &["home/stove", "cat/head", "cat/tail", "ui/gear", "ui/slider"]),
        (Care, &["home/lawn", "fx/new"]),
        (Bundle::place("porch"), &["wood/swing", "guests/owl", "guests/mouse", "ui/chalkboard"]),
        (Bundle::place("pond"), &["water/reed"]),
        (both_places(), &["birds/duck"]),
    ]);
}

#[test]
fn what_has_yet_to_be_won_comes_behind_play_even_if_the_first_room_holds_it() {
    assert_sprites(&[
        (FirstRoom, &["tiles/fish", "cards/pat", "props/hand"]),
        (Care, &["fx/slash", "cards/ball", "wear/bow", "helpers/finn"]),
    ]);
}

#[test]
fn a_sprite_that_only_code_names_goes_with_its_folder() {
    assert_sprites(&[
        (FirstRoom, &["digits/3", "digits/7", "cat/head", "cat/whisker"]),
        (Care, &["coats/ginger/head", "unheard/of"]),
        (Bundle::place("porch"), &["wood/swing", "wood/splinter", "porch/mats/red"]),
    ]);
}

#[test]
fn a_bad_table_of_places_is_refused_with_the_cause() {
    for (table, cause) in [
        (r#"[(id: "porch")]"#, "scene"),
        (r#"[(id: "../porch", scene: "")]"#, "must be made of letters"),
        (r#"[(id: "care", scene: "")]"#, "never listed"),
    ] {
        let error = format!("{:#}", Content::read(&files(&[(PLACES, table)])).err().unwrap());
        assert!(error.starts_with(PLACES) && error.contains(cause), "{error}");
    }
}
