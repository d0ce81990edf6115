//! Reading and rendering one piece of art.

use anyhow::{Context, Result, anyhow, bail};
use matchy_atlas::DENSITIES;
use resvg::{
    tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform},
    usvg,
};
use std::{collections::BTreeMap, fs, path::Path};
use walkdir::WalkDir;

/// A PNG is taken to be drawn for the densest page.
const PNG_DENSITY: u32 = DENSITIES[DENSITIES.len() - 1];

pub enum Source {
    Vector(Box<usvg::Tree>),
    Raster(Pixmap),
}

/// Every source under `folder`, by sprite name.
pub fn read_all(folder: &Path) -> Result<BTreeMap<String, Source>> {
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        let Some(source) = Source::read(&path).with_context(|| path.display().to_string())? else {
            continue;
        };
        let name =
            path.strip_prefix(folder)?.with_extension("").to_string_lossy().replace('\\', "/");
        if sources.insert(name.clone(), source).is_some() {
            bail!("{}: another file is also the sprite {name:?}; rename one", path.display());
        }
    }
    sources.extend(crate::coat::read_all(folder)?);
    Ok(sources)
}

impl Source {
    pub fn from_svg(bytes: &[u8]) -> Result<Self> {
        let tree = usvg::Tree::from_data(bytes, &usvg::Options::default(), &Default::default())?;
        Ok(Self::Vector(Box::new(tree)))
    }

    /// `None` for a file that is not art.
    fn read(path: &Path) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(match extension.to_str() {
            Some("svg") => Some(Self::from_svg(&fs::read(path)?)?),
            Some("png") => Some(Self::Raster(Pixmap::decode_png(&fs::read(path)?)?)),
            _ => None,
        })
    }

    /// Width and height in design pixels.
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Vector(tree) => tree.size().to_int_size().dimensions(),
            Self::Raster(image) => {
                (image.width().div_ceil(PNG_DENSITY), image.height().div_ceil(PNG_DENSITY))
            }
        }
    }

    pub fn render(&self, density: u32) -> Result<Pixmap> {
        let (width, height) = (self.size().0 * density, self.size().1 * density);
        let mut target =
            Pixmap::new(width, height).ok_or_else(|| anyhow!("a sprite has no size"))?;
        let fit = |from_width: f32, from_height: f32| {
            Transform::from_scale(width as f32 / from_width, height as f32 / from_height)
        };
        match self {
            Self::Vector(tree) => {
                resvg::render(
                    tree,
                    fit(tree.size().width(), tree.size().height()),
                    &mut target.as_mut(),
                );
            }
            Self::Raster(image) => {
                let paint =
                    PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
                let transform = fit(image.width() as f32, image.height() as f32);
                target.draw_pixmap(0, 0, image.as_ref(), &paint, transform, None);
            }
        }
        Ok(target)
    }
}
