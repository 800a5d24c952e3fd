use battleship_game::text::sanitise;
use battleship_game::wording::Refusal;
use battleship_script::turns_writing;
use tui_input::{Input, InputRequest};

use super::keys::Key;

/// In bytes.
pub const LARGEST_PASTE: usize = 64 * 1024;
/// In characters.
const LONGEST_LINE: usize = 200;

/// A line that is being typed.
#[derive(Clone, Debug, Default)]
pub struct TypedLine {
    editor: Input,
    /// Whether it began as the end of a paste whose other lines were sent.
    pub(super) is_rest_of_paste: bool,
}

impl TypedLine {
    pub fn new(text: &str) -> Self {
        Self { editor: text.into(), is_rest_of_paste: false }
    }

    pub fn text(&self) -> &str {
        self.editor.value()
    }

    /// The text before the cursor, and the rest.
    pub fn split_at_cursor(&self) -> (&str, &str) {
        let offset = self.text().char_indices().nth(self.editor.cursor());
        self.text().split_at(offset.map_or(self.text().len(), |(offset, _)| offset))
    }

    pub(super) fn edit(&mut self, key: Key) {
        let has_room = self.text().chars().count() < LONGEST_LINE;
        self.editor.handle(match key {
            Key::Character(symbol)
                if has_room && !symbol.is_control() && !turns_writing(symbol) =>
            {
                InputRequest::InsertChar(symbol)
            }
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Control('a') => InputRequest::GoToStart,
            Key::End | Key::Control('e') => InputRequest::GoToEnd,
            Key::Control('u') => InputRequest::DeleteLine,
            Key::Control('w') => InputRequest::DeletePrevWord,
            _ => return,
        });
    }

    /// What would be too long changes nothing.
    pub(super) fn replace(&mut self, before: &str, after: &str) {
        let before = sanitise(before);
        let text = before.clone() + &sanitise(after);
        if text.chars().count() <= LONGEST_LINE {
            self.editor = Input::new(text).with_cursor(before.chars().count());
        }
    }

    /// Inserts a text, and returns the lines that it completes, blank ones aside. What follows its
    /// last line break stays here. A refused text changes nothing.
    pub(super) fn paste(&mut self, text: &str) -> Result<Vec<String>, Refusal> {
        if text.len() > LARGEST_PASTE {
            return Err(Refusal::new(format!("A paste has at most {} KiB.", LARGEST_PASTE / 1024)));
        }
        let (before, after) = self.split_at_cursor();
        let whole = format!("{before}{}{after}", text.replace('\t', " ").replace('\u{feff}', ""));
        let mut lines: Vec<_> = whole.split(['\r', '\n']).map(sanitise).collect();
        if lines.iter().any(|line| line.chars().count() > LONGEST_LINE) {
            return Err(Refusal::new(format!("A line has at most {LONGEST_LINE} characters.")));
        }
        let rest = lines.pop().unwrap_or_default();
        let cursor = rest.chars().count() - after.chars().count();
        lines.retain(|line| !line.trim().is_empty());
        *self = Self {
            editor: Input::new(rest).with_cursor(cursor),
            is_rest_of_paste: !lines.is_empty(),
        };
        Ok(lines)
    }
}
