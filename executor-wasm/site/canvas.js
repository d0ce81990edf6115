// The canvas's WebGL context: making it, and getting the engine through its loss.

import { withShadersPutOff } from "./shaders.js";
import { say } from "./words.js";

// Under device emulation Chromium reports this size without the pixel ratio, which would blur the
// game and misplace every touch. Without it the engine multiplies for itself, as it does on Safari.
Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

// The engine drops its renderer when the page is put away, and builds one when it is back. It needs
// that for a lost context and not for the back button, so it hears only the events made below.
for (const type of ["pagehide", "pageshow"]) {
  window.addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation());
}

/** What WebGL 2 promises, until the context has said more. */
let textureSide = 2048;

export const longestTextureSide = () => textureSide;

/** @param {string} type */
const tellEngine = (type) => window.dispatchEvent(new PageTransitionEvent(type, { persisted: true }));

/**
 * Returns a function that starts the engine as soon as there is a context to start it on.
 * @param {HTMLCanvasElement} canvas
 */
export function prepare(canvas) {
  // The first request decides, and the engine's would add multisampling, which sprites do not need.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, premultipliedAlpha: false });
  if (!gl) throw new Error(say("needs-webgl"));
  // The engine would do both, and wait for the graphics card each time. Now, the download covers that.
  gl.getSupportedExtensions()?.filter((name) => /color_buffer|texture|multiview/.test(name)).forEach((name) => gl.getExtension(name));
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  let engine = "waiting";
  canvas.addEventListener("webglcontextlost", (event) => {
    // Otherwise the browser never restores it.
    event.preventDefault();
    if (engine !== "running") return;
    engine = "suspended";
    tellEngine("pagehide");
    document.body.classList.replace("playing", "waiting");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    if (engine !== "suspended" || gl.isContextLost()) return;
    engine = "running";
    withShadersPutOff(gl, () => tellEngine("pageshow"));
    document.body.classList.remove("waiting");
  });
  return async (/** @type {() => void} */ start) => {
    if (gl.isContextLost()) document.body.classList.add("waiting");
    while (gl.isContextLost()) await new Promise((restored) => canvas.addEventListener("webglcontextrestored", restored, { once: true }));
    document.body.classList.remove("waiting");
    textureSide = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? textureSide;
    withShadersPutOff(gl, start);
    engine = "running";
  };
}
