//! Reading an SVG with its bitmaps, and finding what the renderer would leave out in silence.

use crate::{files::read_within_limit, raster};
use anyhow::{Context, Result, bail};
use percent_encoding::percent_decode_str;
use resvg::usvg::{
    ImageHrefResolver, ImageKind, Options, Resolvers, Tree,
    roxmltree::{Document, Node, ParsingOptions},
};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

/// In pixels. A pasted photo is scaled by its drawing, so it may be larger than a sprite.
const LONGEST_BITMAP_SIDE: u32 = 8192;

pub struct Drawing {
    pub tree: Tree,
    /// The files that it links.
    pub links: Vec<PathBuf>,
    /// Why each part that is missing from the tree is missing.
    pub gaps: Vec<String>,
}

impl Drawing {
    /// Its links start from `folder`.
    pub fn read(bytes: &[u8], folder: &Path) -> Result<Self> {
        let (links, gaps) = (Mutex::new(Vec::new()), Mutex::new(Vec::new()));
        let or_gap = |found: Result<ImageKind>| {
            found.map_err(|it| gaps.lock().map(|mut gaps| gaps.push(format!("{it:#}")))).ok()
        };
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, options, _| {
                or_gap(picture(&bytes, options).context("a picture that is pasted into it"))
            }),
            resolve_string: Box::new(|link, options, _| {
                let found = find(link, folder).and_then(|file| {
                    links.lock().iter_mut().for_each(|links| links.push(file.clone()));
                    picture(&read_within_limit(&file)?, options)
                });
                or_gap(found.with_context(|| format!("it links {link:?}")))
            }),
        };
        let tree = Tree::from_data(bytes, &Options::default(), &Resolvers { image_href })?;
        let mut gaps = gaps.into_inner()?;
        gaps.extend(live_text(str::from_utf8(bytes)?).map(|words| {
            format!(
                "its text {words:?} is still text, which is not drawn. Convert it to outlines \
                 (in Inkscape, Path > Object to Path)"
            )
        }));
        Ok(Self { tree, links: links.into_inner()?, gaps })
    }
}

fn find(link: &str, folder: &Path) -> Result<PathBuf> {
    let path = link.strip_prefix("file://").unwrap_or(link);
    if path.contains("://") {
        bail!("nothing is fetched from the web. Save that picture beside the drawing, or embed it");
    }
    let file = folder.join(&*percent_decode_str(path).decode_utf8_lossy());
    let found = file.canonicalize().ok().filter(|file| file.is_file());
    found.context("there is no such file. Put it beside the drawing, or embed it")
}

/// The renderer passes over a bitmap that it cannot decode, so each is decoded here first.
fn picture(bytes: &[u8], options: &Options) -> Result<ImageKind> {
    if image::guess_format(bytes).is_ok() {
        let bitmap = raster::decode(bytes, LONGEST_BITMAP_SIDE)?;
        return Ok(ImageKind::PNG(Arc::new(bitmap.encode_png()?)));
    }
    let tree = Tree::from_data_nested(bytes, options, &Resolvers::default());
    Ok(ImageKind::SVG(tree.context("it is neither a bitmap nor an SVG")?))
}

/// The first words that would show. Artists often keep the text that they have outlined on a hidden layer.
fn live_text(svg: &str) -> Option<String> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(svg, options).ok()?;
    let is_named = |node: Node, names: &[&str]| names.contains(&node.tag_name().name());
    let is_hidden = |node: Node| {
        let style = node.attribute("style").unwrap_or_default().replace(' ', "");
        node.attribute("display") == Some("none")
            || style.contains("display:none")
            || is_named(node, &["title", "desc"])
    };
    let shows = |node: &Node| {
        node.ancestors().any(|it| is_named(it, &["text", "flowRoot", "foreignObject"]))
            && !node.ancestors().any(is_hidden)
    };
    let texts = document.descendants().filter(Node::is_text).filter(shows);
    let words = texts.filter_map(|node| Some(node.text()?.trim())).find(|it| !it.is_empty())?;
    Some(words.chars().take(40).collect())
}
