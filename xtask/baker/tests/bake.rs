//! Baking small art folders.

use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, codecs::png::PngEncoder};
use matchy_atlas::{ART_FOLDER, ATLAS_FOLDER, Atlas, INDEX_FILE, page_file};
use matchy_baker::{bake, rebake, refresh, remarks};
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
fn nothing_is_written_when_all_the_art_is_bad() {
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

const CORAL: [u8; 3] = [242, 85, 90];

fn case(name: &str) -> Vec<u8> {
    fs::read(format!("tests/art/{name}")).unwrap()
}

fn bitmap(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb(CORAL)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn atlas(root: &TempDir) -> Atlas {
    let index = fs::read(root.path().join(ATLAS_FOLDER).join(INDEX_FILE)).unwrap();
    matchy_rules::table::parse(&index).unwrap()
}

/// The baked colour in the middle of a sprite.
fn middle(root: &TempDir, sprite: &str) -> [u8; 4] {
    let region = atlas(root).sprites[sprite];
    let page = image::open(root.path().join(ATLAS_FOLDER).join(page_file(region.page, 2))).unwrap();
    page.to_rgba8().get_pixel(2 * region.x + region.width, 2 * region.y + region.height).0
}

fn is_near(found: [u8; 4], wanted: [u8; 3]) -> bool {
    found[3] == 255 && found.iter().zip(wanted).all(|(a, b)| a.abs_diff(b) <= 4)
}

#[test]
fn pictures_are_drawn_as_artists_save_them_and_hidden_files_are_skipped() {
    let link = |to| svg(8, 8, &format!(r#"<image width="8" height="8" href="{to}"/>"#));
    let outlined =
        r##"<g style="display: none"><text>OPEN</text></g><path d="M0 0H8V8H0" fill="#F2555A"/>"##;
    let root = project(&[
        ("pasted.svg", case("embedded-png.svg")),
        ("linked.svg", case("linked-image.svg")),
        ("sketch-on-my-desktop.png", bitmap(8, 8, ImageFormat::Png)),
        ("sign.SVG", link("my%20scans/wide.jpg")),
        ("my scans/wide.jpg", bitmap(4100, 4000, ImageFormat::Jpeg)),
        ("Cafe\u{301} mur.JPEG", bitmap(16, 16, ImageFormat::Jpeg)),
        ("misnamed.png", bitmap(16, 16, ImageFormat::WebP)),
        ("old.gif", bitmap(16, 16, ImageFormat::Gif)),
        ("outlined.svg", ["\u{feff}".into(), svg(8, 8, outlined)].concat()),
        ("photo.jpg", case("poster.jpg")),
        ("painted.webp", case("poster.webp")),
        ("._head.svg", case("mac-sidecar.bin")),
        (".git/a.svg", "<".into()),
        ("Thumbs.db", "?".into()),
    ]);
    refresh(root.path()).unwrap();
    assert_eq!(remarks(root.path()), []);
    for sprite in ["pasted", "linked", "sign", "Caf\u{e9} mur", "misnamed", "old", "outlined"] {
        assert!(is_near(middle(&root, sprite), CORAL), "{sprite}: {:?}", middle(&root, sprite));
    }
    assert_eq!(["photo", "painted"].map(|sprite| middle(&root, sprite)[3]), [255; 2]);
}

#[test]
fn a_photo_is_turned_upright_and_its_colours_follow_its_profile() {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    // One entry, which says that the camera was turned a quarter.
    let turned = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(turned.into()).unwrap();
    RgbImage::from_pixel(40, 20, Rgb([200, 100, 100])).write_with_encoder(encoder).unwrap();
    let root = project(&[("photo.png", bytes)]);
    let region = bake(root.path()).unwrap().sprites["photo"];
    assert_eq!((region.width, region.height), (5, 10));
    assert!(is_near(middle(&root, "photo"), [215, 93, 97]), "{:?}", middle(&root, "photo"));
}

#[test]
fn each_file_that_is_not_used_as_it_looks_is_named_and_costs_no_other() {
    let mut vast = Vec::new();
    let mut header = png::Encoder::new(&mut vast, 60_000, 9).write_header().unwrap();
    header.write_chunk(png::chunk::IDAT, b"never read").unwrap();
    drop(header);
    let link = |to| svg(8, 8, &format!(r#"<image href="{to}"/>"#));
    let cases = [
        ("text.svg", case("live-text.svg"), "\"OPEN\" is still text", true),
        ("linked.svg", case("linked-image.svg"), "\"sketch-on-my-desktop.png\": there is no", true),
        ("web.svg", link("https://example.com/a.png"), "nothing is fetched from the web", true),
        ("torn.svg", link("data:image/png;base64,iVBORw0KGgo="), "pasted into it: it cannot", true),
        ("page.svg", case("a4-page.svg"), "at most 1020 a side", true),
        ("vast.png", vast, "60000 x 9 pixels, but may be at most 4080", true),
        ("cut.jpg", case("poster.jpg")[..90].into(), "cannot be read as a bitmap", true),
        ("good.png", bitmap(8, 8, ImageFormat::Png), "is the sprite \"good\" already", true),
        ("good.jpg", bitmap(8, 8, ImageFormat::Jpeg), "is the sprite \"good\" already", false),
        ("blank.svg", svg(8, 8, r#"<rect x="9" width="4" height="4"/>"#), "bakes empty", false),
        ("layers.psd", "8BPS".into(), "it is not used", false),
        ("sounds/purr.mp3", "ID3".into(), "it is not used", false),
    ];
    let good = ("good.svg", svg(8, 8, r##"<rect width="8" height="8" fill="#F2555A"/>"##));
    let root = project(&Vec::from_iter(cases.iter().map(|it| (it.0, it.1.clone())).chain([good])));
    // The second time nothing is baked, and the mistakes still stand.
    for _ in 0..2 {
        let (error, remarks) = (refresh(root.path()).unwrap_err(), remarks(root.path()));
        assert!(matchy_baker::is_mistake(&error) && remarks.len() == cases.len(), "{remarks:#?}");
        for (name, _, cause, is_mistake) in &cases {
            let remark = remarks.iter().find(|it| it.file == format!("data/art/{name}")).unwrap();
            assert!(remark.cause.contains(cause) && remark.is_mistake == *is_mistake, "{remark}");
            assert_eq!(error.to_string().contains(&remark.to_string()), *is_mistake);
        }
        assert!(is_near(middle(&root, "good"), CORAL));
    }
}
