//! The elements of `index.html`.

use gloo_utils::document;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::HtmlElement;

pub fn find<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect_throw("the index has every element").unchecked_into()
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect_throw("the tag has a valid name").unchecked_into()
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    element.style().set_property(property, value).expect_throw("an element's style can be written");
}

/// Sets each property to so many CSS pixels.
pub fn set_lengths(element: &HtmlElement, lengths: &[(&str, f64)]) {
    for (property, length) in lengths {
        set_style(element, property, &format!("{length}px"));
    }
}

/// Marks the tab, if the player is looking at another, until they come back.
pub fn call_player() {
    const MARK: &str = "● ";
    let title = document().title();
    if document().hidden() && !title.starts_with(MARK) {
        document().set_title(&format!("{MARK}{title}"));
        let unmark = move |_: &_| document().set_title(&title);
        gloo_events::EventListener::once(&document(), "visibilitychange", unmark).forget();
    }
}
