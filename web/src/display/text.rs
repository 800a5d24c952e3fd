//! The frame's words, lying unseen over their picture, and the news for a screen reader to say. All of
//! it is set as text, never as markup.

use battleship::app::Spots;
use battleship::app::words::read_row;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use web_sys::{Element, HtmlElement};

use super::grid::CellGrid;
use crate::document::{create, find, set_lengths};

pub struct TextLayer {
    rows: Vec<Sentence>,
    news: Vec<Sentence>,
}

/// Dropping it takes it out of the document.
struct Sentence {
    text: String,
    element: Element,
}

impl TextLayer {
    pub fn new(grid: CellGrid) -> Self {
        let words: HtmlElement = find("words");
        grid.place(&words, grid.area());
        set_lengths(&words, &[("--column", grid.measure_column())]);
        let rows = grid.area().rows().map(|_| Sentence::append(String::new(), &words)).collect();
        Self { rows, news: Vec::new() }
    }

    pub fn write(&mut self, frame: &Buffer, changes: &[Rect], spots: &Spots) {
        for change in changes {
            let text = read_row(frame, Rect { x: 0, width: frame.area.width, ..*change });
            self.rows[usize::from(change.y)].rewrite(text);
        }
        self.announce(&spots.news);
    }

    /// A screen reader says only what is added.
    fn announce(&mut self, news: &[String]) {
        self.news.retain(|sentence| news.contains(&sentence.text));
        for text in news {
            if self.news.iter().all(|sentence| sentence.text != *text) {
                self.news.push(Sentence::append(text.clone(), &find("news")));
            }
        }
    }
}

impl Sentence {
    fn append(text: String, parent: &HtmlElement) -> Self {
        let element: Element = create("div");
        element.set_text_content(Some(&text));
        parent.append_child(&element).ok();
        Self { text, element }
    }

    fn rewrite(&mut self, text: String) {
        if self.text != text {
            self.element.set_text_content(Some(&text));
            self.text = text;
        }
    }
}

impl Drop for Sentence {
    fn drop(&mut self) {
        self.element.remove();
    }
}
