// The module that wasm-bindgen writes from src/lib.rs, as far as the page uses it.

export default function init(options: { module_or_path: Uint8Array }): Promise<WebAssembly.Exports>;

export function start(canvas: HTMLCanvasElement, seed: string, board: string | null, inspect: boolean, place: string | null, language: string | null, things: string | null): void;
