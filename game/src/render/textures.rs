//! The sprite cache's textures, which exist only on the graphics card.
//!
//! The engine's own keep a copy of every texel in memory, and can be changed only as a whole.

use super::sprite_cache::Upload;
use fyrox::{
    asset::entry::DEFAULT_RESOURCE_LIFETIME,
    graphics::{
        error::FrameworkError,
        gpu_texture::{GpuTexture, PixelKind},
    },
    graphics_gl::{server::GlGraphicsServer, texture::GlTexture},
    renderer::Renderer,
    resource::texture::{TextureResource, TextureResourceExtension},
};
use glow::{
    ACTIVE_TEXTURE, HasContext, PixelUnpackData, RGBA, TEXTURE_2D, TEXTURE0, UNSIGNED_BYTE,
};
use std::fmt;

const FRAMES_KEPT_UNUSED: f32 = 8.0;

/// Each with the empty resource by which materials know it.
#[derive(Default)]
pub struct Textures(Vec<(TextureResource, GpuTexture)>);

impl fmt::Debug for Textures {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} textures", self.0.len())
    }
}

impl Textures {
    /// Makes those that are new, fills them in, and returns them all for a frame to draw with.
    pub fn update(
        &mut self,
        renderer: &mut Renderer,
        sizes: impl Iterator<Item = [u32; 2]>,
        uploads: &[Upload],
    ) -> Result<Vec<TextureResource>, FrameworkError> {
        let Renderer { server, texture_cache, .. } = renderer;
        for size in sizes.skip(self.0.len()) {
            let [width, height] = size.map(|side| side as usize);
            let texture =
                server.create_2d_render_target("Sprites", PixelKind::RGBA8, width, height)?;
            let resource = TextureResource::new_render_target(1, 1);
            self.0.push((resource, texture));
        }
        // The renderer would keep a texture for a minute after its last use, and each sheet's text has its own.
        texture_cache.update(DEFAULT_RESOURCE_LIFETIME / FRAMES_KEPT_UNUSED);
        for (resource, texture) in &self.0 {
            texture_cache.try_register(&**server, resource, texture.clone())?;
        }
        for upload in uploads {
            let texture = self.0.get(upload.texture).and_then(|it| it.1.as_any().downcast_ref());
            let (Some(server), Some(texture)) = ((**server).as_any().downcast_ref(), texture)
            else {
                return Err(FrameworkError::Custom("the renderer is not OpenGL's".into()));
            };
            write(server, texture, upload);
        }
        Ok(self.0.iter().map(|it| it.0.clone()).collect())
    }
}

#[expect(unsafe_code, reason = "the engine cannot write to a part of a texture")]
fn write(server: &GlGraphicsServer, texture: &GlTexture, upload: &Upload) {
    let Upload { corner: [x, y], texels, .. } = upload;
    assert_eq!(texels.bytes.len(), 4 * (texels.width * texels.height) as usize);
    let [x, y, width, height] = [x, y, &texels.width, &texels.height].map(|it| *it as i32);
    let bytes = PixelUnpackData::Slice(Some(&texels.bytes));
    let gl = &server.gl;
    texture.bind(server, 0);
    // SAFETY: the bytes are as many as the call reads, and the unit that the engine has noted is put back.
    unsafe {
        let active = gl.get_parameter_i32(ACTIVE_TEXTURE) as u32;
        gl.active_texture(TEXTURE0);
        gl.tex_sub_image_2d(TEXTURE_2D, 0, x, y, width, height, RGBA, UNSIGNED_BYTE, bytes);
        gl.active_texture(active);
    }
}
