// The engine builds every shader of its 3D renderer as it starts, which takes seconds on a slow
// device, and this game draws with none of them. Here each is put off until it is first used.

/** @type {WeakMap<WebGLProgram, (() => void)[]>} */
const putOff = new WeakMap();

/**
 * @param {WebGL2RenderingContext} gl
 * @param {() => void} buildRenderer
 */
export function withShadersPutOff(gl, buildRenderer) {
  /** @type {string[]} */
  const blocks = [];
  const ignore = () => {};
  const standIns = {
    compileShader: ignore,
    deleteShader: ignore,
    useProgram: ignore,
    getShaderParameter: () => true,
    getProgramParameter: () => true,
    getShaderInfoLog: () => "",
    getProgramInfoLog: () => "",
    linkProgram: (/** @type {WebGLProgram} */ program) => putOff.set(program, []),
    getUniformLocation: (/** @type {WebGLProgram} */ program, /** @type {string} */ name) => ({ program, name }),
    getUniformBlockIndex: (/** @type {WebGLProgram} */ _, /** @type {string} */ name) => blocks.push(name) - 1,
    uniform1i(/** @type {{ program: WebGLProgram, name: string }} */ { program, name }, /** @type {number} */ value) {
      putOff.get(program)?.push(() => gl.uniform1i(gl.getUniformLocation(program, name), value));
    },
    uniformBlockBinding(/** @type {WebGLProgram} */ program, /** @type {number} */ block, /** @type {number} */ binding) {
      putOff.get(program)?.push(() => gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, blocks[block]), binding));
    },
  };
  // Each answer would be a wait for the graphics card, about a target that is never drawn to.
  gl.checkFramebufferStatus = () => gl.FRAMEBUFFER_COMPLETE;
  Object.assign(gl, standIns);
  try {
    buildRenderer();
  } finally {
    Object.keys(standIns).forEach((name) => Reflect.deleteProperty(gl, name));
  }
  gl.useProgram = (program) => {
    const steps = program && putOff.get(program);
    if (steps) {
      putOff.delete(program);
      gl.getAttachedShaders(program)?.forEach((shader) => gl.compileShader(shader));
      gl.linkProgram(program);
    }
    WebGL2RenderingContext.prototype.useProgram.call(gl, program);
    steps?.forEach((step) => step());
  };
}
