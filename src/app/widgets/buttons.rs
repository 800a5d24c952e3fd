//! The commands as buttons that a thumb can hit. They take the footer's place.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::Spot;
use crate::app::canvas::Canvas;
use crate::app::keys::{Command, Entry, make_room};
use crate::app::layout::{pack, take_row};
use crate::app::theme::Role;

/// A row of words, and half a row above and below it.
const HEIGHT: u16 = 3;
const NARROWEST: usize = 6;
const WIDEST: u16 = 22;
const GAP: u16 = 1;
const ONE_ROW_WIDTH: u16 = 78;
const MORE: &str = "more";

struct Button {
    label: String,
    spot: Spot,
}

/// The same on every screen, so that nothing moves from under a finger.
pub fn measure(width: u16) -> u16 {
    HEIGHT * if width < ONE_ROW_WIDTH { 2 } else { 1 }
}

/// What does not fit goes onto later pages, which the last button leads round.
pub fn draw(table: &[Entry], page: usize, canvas: &mut Canvas, area: Rect) {
    let mut pages = paginate(table, area);
    let rows = arrange(pages.swap_remove(page % pages.len()), area);
    let tops = (area.top()..area.bottom()).step_by(HEIGHT.into()).rev();
    for (buttons, top) in rows.into_iter().rev().zip(tops) {
        let widths = buttons.iter().map(|button| Constraint::Fill(button.width() as u16));
        let row = Rect { y: top, height: HEIGHT, ..area };
        let row = row.centered_horizontally(Constraint::Max((WIDEST + GAP) * buttons.len() as u16));
        let places = Layout::horizontal(widths).spacing(GAP).split(row);
        for (button, &place) in buttons.iter().zip(places.iter()) {
            button.draw(canvas, place);
        }
    }
}

impl Button {
    fn new(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), spot: Spot::Command(command) }
    }

    fn width(&self) -> usize {
        NARROWEST.max(self.label.width() + 2)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let is_main = matches!(self.spot, Spot::Command(Command::Act | Command::Yes));
        let face = canvas.theme.style(if is_main { Role::Selected } else { Role::Miss });
        let face = if face.bg.is_some() { face } else { face.add_modifier(Modifier::REVERSED) };
        let rim = Style { fg: face.bg, ..canvas.theme.style(Role::Text) };
        for (row, half) in [(0, "▄"), (2, "▀")] {
            canvas.write(take_row(area, row), Span::styled(half.repeat(area.width.into()), rim));
        }
        canvas.render(Line::styled(&self.label, face).centered(), take_row(area, 1));
        canvas.add_spot(Rect { width: area.width + GAP, ..area }, self.spot);
    }
}

fn paginate(table: &[Entry], area: Rect) -> Vec<Vec<Button>> {
    let fits = |buttons| arrange(buttons, area).len() <= usize::from(area.height / HEIGHT);
    if fits(list_buttons(table)) {
        return vec![list_buttons(table)];
    }
    let build_page = |entries: &[Entry]| {
        let mut buttons = list_buttons(entries);
        buttons.push(Button { label: MORE.to_owned(), spot: Spot::MoreButtons });
        buttons
    };
    let mut pages = Vec::new();
    let mut entries: Vec<_> = table.iter().map(|&entry| rank_for_touch(entry)).collect();
    while !list_buttons(&entries).is_empty() {
        let later = make_room(&mut entries, |rest| rest.len() == 1 || fits(build_page(rest)));
        pages.push(build_page(&entries));
        entries = later;
    }
    pages
}

/// Typing is slow with a thumb, the help is mostly of keys, and a ship can be tapped.
fn rank_for_touch(entry: Entry) -> Entry {
    entry.spare_if(matches!(entry.commands, [Command::Type | Command::Help | Command::NextShip]))
}

/// A finger points at cells and rows itself, so the arrows that would do that get no buttons.
fn list_buttons(entries: &[Entry]) -> Vec<Button> {
    let build = |&Entry { commands, label, .. }: &Entry| match *commands {
        _ if label.is_empty() => Vec::new(),
        [command] => vec![Button::new(label, command)],
        [Command::Left, Command::Right] => {
            vec![Button::new("◂", Command::Left), Button::new(format!("{label} ▸"), Command::Right)]
        }
        _ => Vec::new(),
    };
    entries.iter().flat_map(build).collect()
}

fn arrange(buttons: Vec<Button>, area: Rect) -> Vec<Vec<Button>> {
    pack(buttons, area.width, GAP, Button::width)
}
