//! An unseen text field over the line being typed. It raises a phone's keyboard, and does the editing,
//! so that composed text and the browser's own keys work.

use battleship::app::keys::Key;
use battleship::app::{Input, Message, Model};
use gloo_utils::document;
use js_sys::JsString;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement};

use crate::display::Display;
use crate::document::find;
use crate::events::{self, Event, listen};

pub struct Editor {
    field: HtmlInputElement,
}

impl Editor {
    pub fn new() -> Self {
        let field: HtmlInputElement = find("line");
        events::watch(&field, "input", || Event::Edited);
        events::watch(&field, "keyup", || Event::Edited);
        events::watch(&document(), "selectionchange", || Event::Edited);
        listen(&find::<HtmlElement>("editor"), "submit", |event: &web_sys::Event| {
            event.prevent_default();
            Some(Event::Message(Message::Input(Input::Key(Key::Enter))))
        })
        .forget();
        listen(&document(), "paste", |event: &ClipboardEvent| {
            event.prevent_default();
            Some(Event::Paste(event.clipboard_data()?.get_data("text/plain").ok()?))
        })
        .forget();
        Self { field }
    }

    pub fn has_focus(&self) -> bool {
        document().active_element().is_some_and(|element| element == **self.field)
    }

    /// `None` if the model has it already.
    pub fn read_edit(&self, model: &Model) -> Option<Input> {
        let (before, after) = self.split_at_cursor();
        (model.typed_line()? != (&before, &after)).then_some(Input::Edit(before, after))
    }

    /// As a paste does first.
    pub fn delete_selection(&self) {
        self.field.set_range_text("").ok();
    }

    /// The field is left alone while it agrees with the model, since any change would end a composition.
    pub fn follow(&self, model: &Model, display: &Display) {
        let Some((before, after)) = model.typed_line() else { return self.close() };
        if let Some(area) = display.spots.typed_line {
            display.grid.place(&self.field, area);
        }
        let was_hidden = self.field.hidden();
        self.field.set_hidden(false);
        if self.read_edit(model).is_some() {
            let cursor = before.encode_utf16().count() as u32;
            self.field.set_value(&[before, after].concat());
            self.field.set_selection_range(cursor, cursor).ok();
        }
        if was_hidden {
            self.focus();
        }
    }

    /// Does nothing unless a line is open.
    pub fn focus(&self) {
        self.field.focus().ok();
    }

    fn close(&self) {
        if !self.field.hidden() {
            self.field.blur().ok();
            self.field.set_hidden(true);
            self.field.set_value("");
        }
    }

    fn split_at_cursor(&self) -> (String, String) {
        let text = JsString::from(self.field.value());
        let cursor = self.field.selection_start().ok().flatten().unwrap_or(text.length());
        (text.slice(0, cursor).into(), text.slice(cursor, text.length()).into())
    }
}
