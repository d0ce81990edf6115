//! Baking small art folders.

use matchy_atlas::{ART_FOLDER, ATLAS_FOLDER, page_file};
use matchy_baker::{bake, rebake, refresh};
use resvg::tiny_skia::{Color, Pixmap};
use std::{fs, io::Cursor, time::SystemTime};
use tempfile::TempDir;

fn svg(width: u32, height: u32, body: &str) -> Vec<u8> {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#
    )
    .into_bytes()
}

fn project(files: &[(&str, Vec<u8>)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = root.path().join(ART_FOLDER).join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    root
}

#[test]
fn colours_are_straight_bled_and_extruded() {
    let half = r##"<rect width="4" height="8" fill="#ff0000" opacity="0.5"/>"##;
    let root = project(&[("fx/half.svg", svg(8, 8, half))]);
    let region = bake(root.path()).unwrap().sprites["fx/half"];
    let file = fs::read(root.path().join(ATLAS_FOLDER).join(page_file(0, 2))).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width;
    let texel = |x: u32| &bytes[((region.y * 2 * width + x) * 4) as usize..][..4];
    assert_eq!(texel(region.x * 2), [255, 0, 0, 128]);
    assert_eq!(texel(region.x * 2 - 2), [255, 0, 0, 128], "the gutter");
    assert_eq!(texel(region.x * 2 + 9), [255, 0, 0, 0], "just outside the shape");
}

#[test]
fn a_png_is_a_sprite_and_a_full_page_starts_another() {
    let mut image = Pixmap::new(40, 20).unwrap();
    image.fill(Color::WHITE);
    let root = project(&[("a.svg", svg(1020, 1020, "")), ("b.PNG", image.encode_png().unwrap())]);
    let region = bake(root.path()).unwrap().sprites["b"];
    assert_eq!((region.page, region.width, region.height), (1, 10, 5));
}

#[test]
fn bad_art_is_named_and_nothing_is_written() {
    let cases = [
        ("broken.svg", b"<svg>\n<g></svg>".to_vec(), ["broken.svg", "2:"]),
        ("huge.svg", svg(5000, 8, ""), ["\"huge\"", "at most 1020"]),
    ];
    for (name, bytes, expected) in cases {
        let root = project(&[(name, bytes)]);
        let message = format!("{:#}", bake(root.path()).unwrap_err());
        assert!(expected.iter().all(|part| message.contains(part)), "{message}");
        assert!(!root.path().join(ATLAS_FOLDER).exists());
    }
}

#[test]
fn a_coat_recolours_the_sprites_that_have_its_colours_and_a_bad_one_is_named() {
    let square = |fill| svg(8, 8, &format!(r#"<rect width="8" height="8" fill="{fill}"/>"#));
    let bake_with = |colour| {
        let palette = format!(r##"(folder: "cat", colours: {{"#AAB7D3": "{colour}"}})"##).into();
        let files = [
            ("cat/fur.svg", square("#aab7d3")),
            ("cat/nose.svg", square("#FF0000")),
            ("coats/ginger.ron", palette),
        ];
        bake(project(&files).path())
    };
    let atlas = bake_with("#F5A85C").unwrap();
    assert_eq!(
        ["cat/fur", "cat/nose"].map(|it| atlas.in_coat("ginger", it)),
        [Some("coats/ginger/fur"), None]
    );
    let error = format!("{:#}", bake_with("orange").unwrap_err());
    assert!(
        error.contains("ginger.ron") && error.contains("\"orange\" is not a colour"),
        "{error}"
    );
}

#[test]
fn a_page_that_is_no_longer_needed_is_removed() {
    let root = project(&[("a.svg", svg(8, 8, ""))]);
    bake(root.path()).unwrap();
    let [used, stale] = [0, 1].map(|page| root.path().join(ATLAS_FOLDER).join(page_file(page, 2)));
    fs::copy(&used, &stale).unwrap();
    bake(root.path()).unwrap();
    assert!(used.exists() && !stale.exists());
}

#[test]
fn a_refresh_bakes_only_what_has_changed_or_is_missing() {
    let beep = |note: &str| {
        let instruments = r#"{"beep": (source: Sine, gain: [(0, 1), (1, 1)])}"#;
        let parts = format!(r#"[(play: "beep", notes: "{note}")]"#);
        format!("(seconds: 0.2, peak: 0.4, instruments: {instruments}, parts: {parts})")
    };
    let project = project(&[("a.svg", svg(8, 8, "")), ("sounds/beep.ron", beep("A4").into())]);
    let root = project.path();
    let products = ["baked/atlas/page-0-2x.png", "baked/sounds/beep.ogg"].map(|it| root.join(it));
    // Whether each was written since this was last asked.
    let baked = || {
        products.each_ref().map(|path| {
            let file = fs::File::options().write(true).open(path).unwrap();
            let is_new = file.metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH;
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
            is_new
        })
    };
    let after_saving = |file: &str, bytes: Vec<u8>| {
        fs::write(root.join(ART_FOLDER).join(file), bytes).unwrap();
        refresh(root).map(|()| baked())
    };
    assert_eq!(after_saving("a.svg", svg(8, 8, "")).unwrap(), [true, true]);
    assert_eq!(after_saving("a.svg", svg(8, 8, "")).unwrap(), [false, false]);
    assert_eq!(after_saving("a.svg", svg(9, 8, "")).unwrap(), [true, false]);
    assert_eq!(after_saving("sounds/beep.ron", beep("C5").into()).unwrap(), [false, true]);
    for _ in 0..2 {
        let error = after_saving("a.svg", "<svg".into()).unwrap_err();
        assert!(error.to_string().contains("a.svg") && products[0].exists());
    }
    assert_eq!(after_saving("a.svg", svg(9, 8, "")).unwrap(), [true, false]);

    fs::remove_file(&products[1]).unwrap();
    refresh(root).unwrap();
    assert_eq!(baked(), [false, true]);
    rebake(root).unwrap();
    assert!(baked()[0]);
}
