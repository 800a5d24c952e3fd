//! Hands a text to the player's other apps.

use battleship::app::Pointer;
use gloo_utils::{body, document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{ClipboardEvent, HtmlDocument, ShareData};

use crate::events::listen;

/// A phone also offers the apps to send it with.
pub fn share(text: &str, pointer: Pointer) {
    copy(text);
    let navigator = window().navigator();
    if pointer == Pointer::Finger && Reflect::has(&navigator, &"share".into()) == Ok(true) {
        let contents = ShareData::new();
        contents.set_text(text);
        let ignore_refusal = Closure::once(drop);
        drop(navigator.share_with_data(&contents).catch(&ignore_refusal));
        ignore_refusal.forget();
    }
}

/// By the older of the two ways, since plain http lacks the newer. Safari takes it only with a selection.
fn copy(text: &str) {
    let text = text.to_owned();
    let _listener = listen(&document(), "copy", move |event: &ClipboardEvent| {
        event.prevent_default();
        event.clipboard_data()?.set_data("text/plain", &text).ok();
        None
    });
    let Ok(Some(selection)) = window().get_selection() else { return };
    selection.select_all_children(&body()).ok();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").ok();
    selection.remove_all_ranges().ok();
}
