//! The page as the game's host.

use fyrox::{asset::io::ResourceIoFuture, core::io::FileError};
use js_sys::{Date, Error, Uint8Array};
use matchy_cat::{Fault, Host, Insets, Intent, Launch, Outline, snapshot::FullSnapshot};
use matchy_rules::{Save, table};
use std::path::PathBuf;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchFile)]
    async fn fetch_file(path: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./spare.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkSpareCode)]
    pub fn link_spare_code(part: u32);
}

#[wasm_bindgen(raw_module = "./waiting.js")]
extern "C" {
    #[wasm_bindgen(js_name = showWaiting)]
    fn show_waiting(is_waiting: bool);
    #[wasm_bindgen(js_name = takeTurningBack)]
    fn take_turning_back() -> bool;
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readSave)]
    fn read_save(part: Option<&str>) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeSave)]
    fn write_save(part: Option<&str>, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setSaveAside)]
    fn set_save_aside(part: Option<&str>) -> Result<(), JsValue>;
}

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeIntents)]
    fn take_intents() -> Option<String>;
    #[wasm_bindgen(js_name = showOutline)]
    fn show_outline(outline: &str);
}

#[wasm_bindgen(raw_module = "./canvas.js")]
extern "C" {
    #[wasm_bindgen(js_name = longestTextureSide)]
    fn longest_texture_side() -> u32;
}

#[wasm_bindgen(raw_module = "./portal.js")]
extern "C" {
    #[wasm_bindgen(js_name = isPaused)]
    fn is_paused() -> bool;
}

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = preferredLanguages)]
    fn preferred_languages() -> String;
    #[wasm_bindgen(js_name = showFault)]
    pub fn show_fault(message: &str, bad_parameter: Option<&str>);
    #[wasm_bindgen(js_name = askToUpdate)]
    fn ask_to_update();
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(most_bytes: usize);
    #[wasm_bindgen(js_name = takeChosenFile)]
    fn take_chosen_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = showNotice)]
    fn show_notice(message: &str);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = offersFullScreen)]
    fn offers_full_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_full: bool);
    #[wasm_bindgen(js_name = safeInsets)]
    fn safe_insets() -> Vec<f32>;
    #[wasm_bindgen(js_name = onFrame)]
    fn on_frame(snapshot: Option<String>);
}

fn describe(thrown: JsValue) -> String {
    thrown.dyn_ref::<Error>().map_or_else(|| format!("{thrown:?}"), |error| error.message().into())
}

/// The engine's own reader ignores the HTTP status, and would parse a 404 page as a scene.
pub fn read_file(path: PathBuf) -> ResourceIoFuture<'static, Result<Vec<u8>, FileError>> {
    Box::pin(async move {
        let bytes = fetch_file(&path.to_string_lossy()).await.map_err(describe)?;
        Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
    })
}

pub struct WebHost {
    canvas: HtmlCanvasElement,
    outline: Option<Outline>,
}

impl WebHost {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self { canvas, outline: None }
    }
}

impl Host for WebHost {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(read_save(None).map_err(describe)?.map(String::into_bytes))
    }

    fn write_save(&mut self, text: &str) -> Result<(), String> {
        write_save(None, text).map_err(describe)
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        set_save_aside(None).map_err(describe)
    }

    fn read_save_part(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(read_save(Some(name)).map_err(describe)?.map(String::into_bytes))
    }

    fn write_save_part(&mut self, name: &str, text: &str) -> Result<(), String> {
        write_save(Some(name), text).map_err(describe)
    }

    fn set_save_part_aside(&mut self, name: &str) -> Result<(), String> {
        set_save_aside(Some(name)).map_err(describe)
    }

    fn preferred_languages(&self) -> Vec<String> {
        preferred_languages().split(',').map(Into::into).collect()
    }

    fn take_intents(&mut self) -> Vec<Intent> {
        let Some(text) = take_intents() else { return Vec::new() };
        // The page's focus may have moved since the last outline, and so needs the next one.
        self.outline = None;
        table::parse(text.as_bytes()).unwrap_or_default()
    }

    fn show_outline(&mut self, outline: &Outline) {
        if self.outline.as_ref() != Some(outline) {
            serde_json::to_string(self.outline.insert(outline.clone()))
                .iter()
                .for_each(|it| show_outline(it));
        }
    }

    fn shows_warnings(&self) -> bool {
        true
    }

    fn hand_out_recording(&mut self, text: &str) {
        download("recording.ron", text);
    }

    fn hand_out_save(&mut self, text: &str) {
        download("matchy-cat-save.ron", text);
    }

    fn copy_text(&mut self, text: &str) -> bool {
        copy_text(text);
        true
    }

    fn offers_import(&self) -> bool {
        true
    }

    fn ask_for_save(&mut self) {
        choose_file(Save::MOST_BYTES + 1);
    }

    fn take_import(&mut self) -> Option<Vec<u8>> {
        take_chosen_file()
    }

    fn warn(&mut self, cause: &str) {
        show_notice(cause);
    }

    fn ask_to_update(&mut self) {
        ask_to_update();
    }

    fn show_waiting(&mut self, is_waiting: bool) {
        show_waiting(is_waiting);
    }

    fn take_turning_back(&mut self) -> bool {
        take_turning_back()
    }

    fn now(&self) -> Option<u64> {
        Some((Date::now() / 1000.0) as u64)
    }

    fn prefers_reduced_motion(&self) -> bool {
        prefers_reduced_motion()
    }

    fn offers_full_screen(&self) -> bool {
        offers_full_screen()
    }

    fn is_full_screen(&self) -> Option<bool> {
        Some(is_full_screen())
    }

    fn set_full_screen(&mut self, is_full: bool) {
        set_full_screen(is_full);
    }

    fn longest_texture_side(&self) -> u32 {
        longest_texture_side()
    }

    fn is_paused(&self) -> bool {
        is_paused()
    }

    fn insets(&self) -> Insets {
        let [left, top, right, bottom] = safe_insets().try_into().unwrap_or_default();
        Insets { left, top, right, bottom }
    }

    fn show_fault(&mut self, fault: &Fault) {
        show_fault(&fault.to_string(), Launch::parameter_at_fault(fault));
    }

    fn on_any_frame(&mut self, (width, height): (u32, u32), snapshot: Option<FullSnapshot>) {
        // Nothing else resizes the canvas's backing store. Doing it here, just before the frame is
        // drawn, means that the cleared canvas is never seen.
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        on_frame(snapshot.and_then(|snapshot| serde_json::to_string(&snapshot).ok()));
    }
}
