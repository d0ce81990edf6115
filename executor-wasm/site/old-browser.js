// Marks a browser that is too old for the game. It is no module, and uses old syntax, so that any can run it.

(function () {
  // A module whose one type takes a SIMD vector and a reference.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0];
  var isRecent = "DecompressionStream" in window && "WebAssembly" in window && WebAssembly.validate(new Uint8Array(probe));
  if (!isRecent) document.body.className = "too-old";
})();
