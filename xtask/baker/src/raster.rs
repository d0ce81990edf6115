//! Decoding a bitmap to what a browser would show: upright, and in sRGB.

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout};
use resvg::tiny_skia::{ColorU8, Pixmap};
use std::io::Cursor;

pub const EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp"];

/// A bitmap with a side over `longest` is refused by its header alone.
pub fn decode(bytes: &[u8], longest: u32) -> Result<Pixmap> {
    const UNREADABLE: &str = "it cannot be read as a bitmap";
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder().context(UNREADABLE)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        width.max(height) <= longest,
        "it is {width} x {height} pixels, but may be at most {longest} a side. Scale it down"
    );
    let (orientation, profile) = (decoder.orientation()?, decoder.icc_profile()?);
    let mut image = DynamicImage::from_decoder(decoder).context(UNREADABLE)?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    // A browser ignores a profile that it cannot use, too.
    let image = profile.and_then(|profile| to_srgb(&image, &profile)).unwrap_or(image);
    let mut pixmap = Pixmap::new(image.width(), image.height()).context("it has no pixels")?;
    for (to, from) in pixmap.pixels_mut().iter_mut().zip(image.pixels()) {
        *to = ColorU8::from_rgba(from[0], from[1], from[2], from[3]).premultiply();
    }
    Ok(pixmap)
}

fn to_srgb(image: &RgbaImage, profile: &[u8]) -> Option<RgbaImage> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    (profile.color_space == DataColorSpace::Rgb).then_some(())?;
    let (srgb, options) = (ColorProfile::new_srgb(), Default::default());
    let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options);
    let mut converted = image.clone();
    transform.ok()?.transform(image, &mut converted).ok()?;
    Some(converted)
}
