//! Files that go to the player's device, and come from it.

use battleship::app::Message;
use battleship_game::record::Record;
use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::{Blob, FileReader, HtmlAnchorElement, HtmlInputElement, Url};

use crate::document::{create, find};
use crate::events::{Event, listen};

/// Enough to show that a file is too large, even in UTF-16.
const MOST_READ: i32 = 2 * Record::LARGEST as i32 + 4;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let contents = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let link: HtmlAnchorElement = create("a");
    link.set_href(&Url::create_object_url_with_blob(&contents)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// The file's text comes as a message.
pub fn choose() {
    find::<HtmlInputElement>("file").click();
}

pub fn watch_chooser() {
    let chooser: HtmlInputElement = find("file");
    listen(&chooser.clone(), "change", move |_: &web_sys::Event| {
        let file = chooser.files()?.get(0)?;
        // Or the same file could not be chosen twice.
        chooser.set_value("");
        read(&file).ok();
        None
    })
    .forget();
}

/// One that can't be read counts as empty.
fn read(file: &Blob) -> Result<(), JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text(&file.slice_with_i32_and_i32(0, MOST_READ)?)?;
    listen(&reader.clone(), "loadend", move |_: &web_sys::Event| {
        let text = reader.result().ok().and_then(|text| text.as_string());
        Some(Event::Message(Message::FileRead(text.unwrap_or_default())))
    })
    .forget();
    Ok(())
}
