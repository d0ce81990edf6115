// Weighing a tab: its wasm memory and its textures.

/** For `addInitScript`. `weigh()` returns both in bytes. Render buffers count as textures. */
export function scales() {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    memory = (made.instance ?? made).exports.memory ?? memory;
    return made;
  };

  /** For each texture, the bytes of each of its faces and levels. */
  const textures = new Map();
  for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const texelBytes = (format) => ({ [kind.ALPHA]: 1, [kind.R8]: 1, [kind.R16F]: 2, [kind.RGB16F]: 8, [kind.RGBA16F]: 8, [kind.RGB32F]: 16, [kind.RGBA32F]: 16 })[format] ?? 4;
    const bindings = { [kind.TEXTURE_2D]: kind.TEXTURE_BINDING_2D, [kind.TEXTURE_3D]: kind.TEXTURE_BINDING_3D, [kind.TEXTURE_2D_ARRAY]: kind.TEXTURE_BINDING_2D_ARRAY, [kind.RENDERBUFFER]: kind.RENDERBUFFER_BINDING };
    const levelsOf = (gl, target) => {
      const texture = gl.getParameter(bindings[target] ?? kind.TEXTURE_BINDING_CUBE_MAP);
      return textures.get(texture) ?? textures.set(texture, new Map()).get(texture);
    };
    const note = (gl, target, level, format, texels) => levelsOf(gl, target).set(`${target} ${level}`, texels * texelBytes(format));
    const watchers = {
      // The short form takes its size from a picture.
      texImage2D: (gl, target, level, format, ...rest) => note(gl, target, level, format, rest.length === 3 ? rest[2].width * rest[2].height : rest[0] * rest[1]),
      texImage3D: (gl, target, level, format, width, height, depth) => note(gl, target, level, format, width * height * depth),
      texStorage2D: (gl, target, levels, format, width, height) => note(gl, target, 0, format, width * height * (levels > 1 ? 4 / 3 : 1)),
      renderbufferStorage: (gl, target, format, width, height) => note(gl, target, 0, format, width * height),
      generateMipmap: (gl, target) => levelsOf(gl, target).set("smaller", (levelsOf(gl, target).get(`${target} 0`) ?? 0) / 3),
      deleteTexture: (_, texture) => textures.delete(texture),
      deleteRenderbuffer: (_, buffer) => textures.delete(buffer),
    };
    for (const [name, watch] of Object.entries(watchers).filter(([name]) => name in kind.prototype)) {
      const original = kind.prototype[name];
      kind.prototype[name] = function (...values) {
        watch(this, ...values);
        return original.apply(this, values);
      };
    }
  }
  window.weigh = () => ({ wasm: memory?.buffer.byteLength, textures: [...textures.values()].flatMap((levels) => [...levels.values()]).reduce((sum, bytes) => sum + bytes, 0) });
}
