//! Textures and materials for atlas pages.

use fyrox::{
    material::{
        Material,
        shader::{Shader, ShaderError, ShaderResource},
    },
    resource::texture::{
        CompressionOptions, Texture, TextureError, TextureImportOptions, TextureMinificationFilter,
        TextureResource, TextureWrapMode,
    },
};

/// Decodes a baked page.
///
/// The shaders bias towards the larger mipmap, so reading one level is as smooth as blending two,
/// sharper, and half the work.
pub fn page_texture(png: &[u8]) -> Result<TextureResource, TextureError> {
    let options = TextureImportOptions::default()
        .with_minification_filter(TextureMinificationFilter::LinearMipMapNearest)
        .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_t_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_anisotropy(1.0)
        .with_compression(CompressionOptions::NoCompression)
        .with_max_level(3);
    Texture::load_from_memory(png, options).map(TextureResource::new_embedded)
}

pub(crate) fn from_shader(source: &str) -> Result<Material, ShaderError> {
    Ok(Material::from_shader(ShaderResource::new_embedded(Shader::from_string(source)?)))
}
