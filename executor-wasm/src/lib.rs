//! Matchy Cat for the browser. The scripts in `site` are the other half.
#![cfg(target_arch = "wasm32")]

mod page;
mod same_canvas;

use fyrox::{
    core::log::Log, event_loop::EventLoop, platform::web::WindowAttributesExtWebSys,
    window::WindowAttributes,
};
use matchy_cat::{Game, Host, Launch, content::ReadOnlyIo};
use page::WebHost;
use same_canvas::SameCanvas;
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Reading a scene is mostly small allocations, which the standard allocator makes more slowly.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Starts the game on a canvas. The texts are as typed in the page's address.
#[wasm_bindgen]
pub fn start(
    canvas: HtmlCanvasElement,
    seed: &str,
    board: Option<String>,
    inspect: bool,
    place: Option<String>,
    language: Option<String>,
    things: Option<String>,
) -> Result<(), JsError> {
    let mut host = WebHost::new(canvas.clone());
    let launch = Launch::from_address(seed, board.as_deref(), inspect)
        .and_then(|launch| launch.with_things(things.as_deref()))
        .inspect_err(|fault| host.show_fault(fault))?;
    Log::set_log_info(false);
    let window = WindowAttributes::default().with_canvas(Some(canvas)).with_title("Matchy Cat");
    let mut executor = matchy_cat::executor(EventLoop::new()?, window.clone());
    executor.add_plugin(SameCanvas(window));
    let game = place.iter().fold(Game::new(host, launch), |game, place| game.opening_in(place));
    executor.add_plugin(language.iter().fold(game, |game, language| game.speaking(language)));
    // Set after the engine's own hook, which only writes to the console.
    std::panic::set_hook(Box::new(|panic| {
        page::show_fault(&format!("The game stopped: {panic}"), None)
    }));
    executor.resource_manager.state().set_resource_io(Arc::new(ReadOnlyIo(page::read_file)));
    executor.run();
    Ok(())
}

/// An export moves the engine's unused code into spare modules, and leaves stubs that call this.
#[wasm_bindgen]
pub fn need_spare_code(part: u32) {
    page::link_spare_code(part);
}
