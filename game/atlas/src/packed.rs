//! A page as the game keeps it: each sprite compressed apart, so that only what is drawn is decoded.
//!
//! A file has the page's width and height, and then for each sprite its x, y, width and height, the
//! length of its picture, and that picture in the QOI format. Every number is a little-endian `u32`.

use crate::{PAGE_SIDE, Region};

pub fn packed_file(page: usize, density: u32) -> String {
    format!("page-{page}-{density}x.sprites")
}

/// A picture in rows from the top, in RGBA with straight alpha.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Texels {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

impl Texels {
    /// Takes the texel of each column and row.
    pub fn from_fn(width: u32, height: u32, texel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, bytes: places.flat_map(|(x, y)| texel(x, y)).collect() }
    }

    fn rows(&self) -> Vec<&[[u8; 4]]> {
        self.bytes.as_chunks().0.chunks(self.width.max(1) as usize).collect()
    }

    /// Half as wide and as high, rounded up.
    #[must_use]
    pub fn halved(&self) -> Self {
        let mut bytes = Vec::with_capacity(self.bytes.len() / 3);
        for rows in self.rows().chunks(2) {
            for (above, below) in rows[0].chunks(2).zip(rows[rows.len() - 1].chunks(2)) {
                let four = [above[0], above[above.len() - 1], below[0], below[below.len() - 1]];
                let sum =
                    |channel: usize| four.iter().map(|it| u16::from(it[channel])).sum::<u16>();
                bytes.extend([0, 1, 2, 3].map(|channel| ((sum(channel) + 2) / 4) as u8));
            }
        }
        Self { width: self.width.div_ceil(2), height: self.height.div_ceil(2), bytes }
    }

    /// With its edge repeated once all round, so that filtering does not reach a neighbour.
    #[must_use]
    pub fn bordered(&self) -> Self {
        let (width, height, rows) = (self.width + 2, self.height + 2, self.rows());
        let mut bytes = Vec::with_capacity(4 * (width * height) as usize);
        for row in rows.first().into_iter().chain(&rows).chain(rows.last()) {
            for part in [&row[..1], row, &row[row.len() - 1..]] {
                bytes.extend_from_slice(part.as_flattened());
            }
        }
        Self { width, height, bytes }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PackedSprite {
    /// Of its top left, in design pixels.
    pub corner: [u32; 2],
    pub size: [u32; 2],
    picture: Vec<u8>,
}

impl PackedSprite {
    pub fn new(region: &Region, texels: &Texels) -> Result<Self, String> {
        let picture = qoi::encode_to_vec(&texels.bytes, texels.width, texels.height);
        let (corner, size) = ([region.x, region.y], [region.width, region.height]);
        Ok(Self { corner, size, picture: picture.map_err(|error| error.to_string())? })
    }

    pub fn decode(&self) -> Result<Texels, String> {
        let (header, bytes) = qoi::decode_to_vec(&self.picture).map_err(|it| it.to_string())?;
        Ok(Texels { width: header.width, height: header.height, bytes })
    }

    fn fits(&self, page: [u32; 2], density: u32) -> bool {
        let is_within =
            |axis: usize| self.corner[axis].saturating_add(self.size[axis]) <= page[axis];
        (0..2).all(is_within)
            && qoi::decode_header(&self.picture).is_ok_and(|it| {
                it.channels.is_rgba() && [it.width, it.height] == self.size.map(|it| it * density)
            })
    }
}

/// One page at one density.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PackedPage {
    /// In design pixels.
    pub size: [u32; 2],
    pub sprites: Vec<PackedSprite>,
}

impl PackedPage {
    pub fn new((width, height): (u32, u32), sprites: Vec<PackedSprite>) -> Self {
        Self { size: [width, height], sprites }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.size.map(u32::to_le_bytes).concat();
        for PackedSprite { corner: [x, y], size: [width, height], picture } in &self.sprites {
            bytes.extend(
                [*x, *y, *width, *height, picture.len() as u32].map(u32::to_le_bytes).concat(),
            );
            bytes.extend(picture);
        }
        bytes
    }

    pub fn read(bytes: &[u8], density: u32) -> Result<Self, String> {
        Self::parse(bytes, density)
            .ok_or_else(|| "it is not a page of sprites. Run `cargo xtask art`".into())
    }

    fn parse(mut rest: &[u8], density: u32) -> Option<Self> {
        let size = numbers(&mut rest).filter(|size| size.iter().all(|side| *side <= PAGE_SIDE))?;
        let mut sprites = Vec::new();
        while !rest.is_empty() {
            let [x, y, width, height, length] = numbers(&mut rest)?;
            let picture = rest.split_off(..length as usize)?.to_vec();
            let sprite = PackedSprite { corner: [x, y], size: [width, height], picture };
            sprites.push(Some(sprite).filter(|it| it.fits(size, density))?);
        }
        Some(Self { size, sprites })
    }
}

fn numbers<const COUNT: usize>(rest: &mut &[u8]) -> Option<[u32; COUNT]> {
    let numbers: [[u8; 4]; COUNT] = rest.split_off(..4 * COUNT)?.as_chunks().0.try_into().ok()?;
    Some(numbers.map(u32::from_le_bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn greys(texels: &Texels) -> Vec<u8> {
        texels.bytes.iter().step_by(4).copied().collect()
    }

    #[test]
    fn an_odd_edge_is_kept_in_halving_and_repeated_in_a_border() {
        let texels = Texels::from_fn(3, 2, |x, y| [(10 * x + 100 * y) as u8; 4]).halved();
        assert_eq!((texels.width, greys(&texels)), (2, vec![55, 70]));
        assert_eq!(greys(&texels.bordered()), [55, 55, 70, 70].repeat(3));
    }

    #[test]
    fn a_page_reads_back_and_no_damage_to_it_panics() {
        let region = Region { page: 0, x: 2, y: 2, width: 3, height: 2 };
        let texels = Texels::from_fn(6, 4, |x, y| [x as u8, 40 * y as u8, 7, 200]);
        let page = PackedPage::new((16, 16), vec![PackedSprite::new(&region, &texels).unwrap()]);
        let bytes = page.to_bytes();
        assert_eq!(PackedPage::read(&bytes, 2).unwrap().sprites[0].decode(), Ok(texels));
        assert!(PackedPage::read(&bytes, 4).is_err());
        assert!(PackedPage::read(&bytes[..bytes.len() - 1], 2).is_err());
        for at in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] ^= 0xff;
            let sprites = PackedPage::read(&damaged, 2).into_iter().flat_map(|page| page.sprites);
            assert!(
                sprites.filter_map(|it| it.decode().ok()).all(|it| it.bytes.len() == 6 * 4 * 4)
            );
        }
    }
}
