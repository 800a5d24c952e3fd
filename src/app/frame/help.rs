//! The commands of a screen, the rules in force and a key to the board.

use std::borrow::Cow;

use battleship_game::session::{GameView, SessionView};
use battleship_game::text::pad;
use battleship_game::wording::online::TRUST;
use battleship_game::wording::{battle, daily, rules};
use itertools::{EitherOrBoth, Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_truncate::Alignment;
use unicode_width::UnicodeWidthStr;

use crate::app::canvas::Canvas;
use crate::app::keys::{Command, Entry, Keymap};
use crate::app::layout::{pack, split_bottom, split_left, split_top};
use crate::app::screen::Screen;
use crate::app::screens::scenarios;
use crate::app::theme::Role;
use crate::app::widgets::legend::{Legend, Subject};
use crate::app::widgets::panel::Panel;
use crate::app::{Model, Pointer, Spot, screens};

const GESTURES: &str = "A tap aims, and a second one fires.";
const GAP: u16 = 2;
const PAGER_ROWS: u16 = 2;

/// A command in the list, with its keys and its description in two columns.
#[derive(Clone)]
struct Item {
    entry: Entry,
    lines: Vec<Line<'static>>,
}

enum Page {
    /// In columns.
    Commands(Vec<Vec<Item>>),
    Notes(Notes),
}

/// The rules in force and the key to the board.
struct Notes {
    rules: Vec<Line<'static>>,
    legend: Option<Legend>,
}

/// Where it is too long for the screen, it has pages, and the commands come first.
pub fn draw(model: &Model, page: isize, canvas: &mut Canvas, area: Rect) {
    let width = Panel::measure_text(area);
    let table = model.list_screen_commands();
    let notes = Notes::new(model, width, canvas);
    let fits =
        |items: &[Item]| count_rows(items) + 1 + notes.height() + Panel::BORDER_ROWS <= area.height;
    let items = list_items(&table, width, canvas);
    if fits(&items) {
        return draw_whole(&[items], notes, canvas, area);
    }
    let room = area.height - Panel::BORDER_ROWS - PAGER_ROWS;
    let halves = table.chunks(table.len().div_ceil(2));
    let columns = halves.map(|half| list_items(half, width, canvas)).collect_vec();
    let is_split =
        columns.iter().map(|items| measure_width(items) + GAP).sum::<u16>() <= width + GAP;
    if is_split && fits(&columns[0]) {
        return draw_whole(&columns, notes, canvas, area);
    }
    let commands = if is_split {
        vec![columns]
    } else {
        pack(items, room, 0, |item| item.lines.len()).into_iter().map(|items| vec![items]).collect()
    };
    let pages = chain(
        commands.into_iter().map(Page::Commands),
        notes.split(room).into_iter().map(Page::Notes),
    );
    draw_page(pages.collect(), page, canvas, area);
}

fn draw_whole(columns: &[Vec<Item>], notes: Notes, canvas: &mut Canvas, area: Rect) {
    let command_rows = count_rows(&columns[0]);
    let gap = u16::from(notes.legend.is_some());
    let inside = Panel::Middle.open("Help", command_rows + 1 + notes.height() + gap, canvas, area);
    let [commands, rest] = split_top(inside, command_rows + 1);
    draw_columns(columns, canvas, commands);
    notes.draw(canvas, rest);
}

fn draw_page(mut pages: Vec<Page>, page: isize, canvas: &mut Canvas, area: Rect) {
    let rows = pages.iter().map(Page::height).max().unwrap_or_default();
    let inside = Panel::Middle.open("Help", rows + PAGER_ROWS, canvas, area);
    let [content, pager] = split_bottom(inside, PAGER_ROWS);
    let count = pages.len();
    let number = page.rem_euclid(count as isize) as usize;
    let [content, _] = split_top(content, pages[number].height());
    match pages.swap_remove(number) {
        Page::Commands(columns) => draw_columns(&columns, canvas, content),
        Page::Notes(notes) => notes.draw(canvas, content),
    }
    draw_pager(number, count, canvas, pager);
}

fn draw_columns(columns: &[Vec<Item>], canvas: &mut Canvas, mut area: Rect) {
    for items in columns {
        let [column, beyond] = split_left(area, measure_width(items), GAP);
        draw_items(items, canvas, column);
        area = beyond;
    }
}

fn draw_pager(page: usize, count: usize, canvas: &mut Canvas, area: Rect) {
    let text = canvas.span(format!("◂  Page {} of {count}  ▸", page + 1), Role::Key);
    canvas.write(split_bottom(area, 1)[1], text.into_centered_line());
    let [back, forward] = split_left(area, area.width / 3, 0);
    canvas.add_spot(back, Spot::Command(Command::Left));
    canvas.add_spot(forward, Spot::Command(Command::Right));
}

/// A command can be clicked.
fn draw_items(items: &[Item], canvas: &mut Canvas, mut area: Rect) {
    for item in items {
        let [place, rest] = split_top(area, item.lines.len() as u16);
        canvas.write(place, item.lines.clone());
        if let &[command] = item.entry.commands {
            canvas.add_spot(place, Spot::Command(command));
        }
        area = rest;
    }
}

fn measure_width(items: &[Item]) -> u16 {
    items.iter().flat_map(|item| &item.lines).map(Line::width).max().unwrap_or_default() as u16
}

fn count_rows(items: &[Item]) -> u16 {
    items.iter().map(|item| item.lines.len() as u16).sum()
}

fn list_items(table: &[Entry], width: u16, canvas: &Canvas) -> Vec<Item> {
    let keys = table.iter().map(|entry| spell_keys(entry, canvas.keymap)).collect_vec();
    let widest = keys.iter().map(|keys| keys.width() as u16).max().unwrap_or_default();
    let key_width = widest.min(width / 2);
    let build_item = |(&entry, keys): (&Entry, &String)| {
        let keys = textwrap::wrap(keys, usize::from(key_width).max(1));
        let description = canvas.wrap(entry.description, Role::Text, width - key_width - GAP);
        let join = |(keys, words): (Cow<str>, Line<'static>)| {
            let keys = pad(&keys, (key_width + GAP).into(), Alignment::Left);
            chain([canvas.span(keys, Role::Key)], words).collect()
        };
        let rows = keys.into_iter().zip_longest(description).map(EitherOrBoth::or_default);
        Item { entry, lines: rows.map(join).collect() }
    };
    table.iter().zip(&keys).map(build_item).collect()
}

impl Page {
    fn height(&self) -> u16 {
        match self {
            Self::Commands(columns) => count_rows(&columns[0]),
            Self::Notes(notes) => notes.height() + 1,
        }
    }
}

impl Notes {
    fn new(model: &Model, width: u16, canvas: &Canvas) -> Self {
        let (mut rules, subject) = explain_rules(model);
        if canvas.pointer == Pointer::Finger && model.shown_game().is_some() {
            rules = format!("{GESTURES} {rules}");
        }
        Self {
            rules: canvas.wrap(&rules, Role::Text, width),
            legend: subject.map(|subject| Legend::new(subject, width + 1, canvas)),
        }
    }

    fn height(&self) -> u16 {
        self.rules.len() as u16 + self.legend.as_ref().map_or(0, Legend::height)
    }

    /// Into pages of so many rows.
    fn split(self, rows: u16) -> Vec<Self> {
        if self.height() < rows {
            return vec![self];
        }
        let parts = self.rules.chunks(usize::from(rows) - 1);
        let rules = parts.map(|part| Self { rules: part.to_vec(), legend: None });
        let key = self.legend.map(|legend| Self { rules: Vec::new(), legend: Some(legend) });
        chain(rules, key).collect()
    }

    fn draw(self, canvas: &mut Canvas, area: Rect) {
        let [text, key] = split_bottom(area, self.legend.as_ref().map_or(0, Legend::height));
        canvas.write(text, self.rules);
        if let Some(legend) = self.legend {
            legend.draw(canvas, key);
        }
    }
}

fn spell_keys(entry: &Entry, keymap: &Keymap) -> String {
    let spell_choice = |choice: usize| {
        entry.commands.iter().filter_map(|&command| keymap.keys(command).get(choice)).join("")
    };
    (0..).map(spell_choice).take_while(|keys| !keys.is_empty()).join(" ")
}

fn explain_rules(model: &Model) -> (String, Option<Subject>) {
    let (text, subject) = match (model.screen(), model.shown_game()) {
        (Screen::Result(_), Some(view)) if view.duel().is_some() => {
            (screens::result::view::HELP, Some(Subject::Duel))
        }
        (_, Some(view)) => return explain_game(view),
        (Screen::Settings(screen), _) if let Ok(view) = &screen.preview => {
            return explain_game(view);
        }
        (Screen::Replay(screen), _) => return explain_game(&screen.view),
        (Screen::Online(_) | Screen::Lobby(_), _) => {
            return (format!("{} {TRUST}", screens::online::view::HELP), None);
        }
        (Screen::Scenarios(_), _) if model.settings().platform.is_browser() => {
            (scenarios::view::HELP, None)
        }
        (Screen::Scenarios(_), _) => {
            return (format!("{} {}", scenarios::view::HELP, scenarios::view::FILE_HELP), None);
        }
        (Screen::Campaign(_), _) => (screens::campaign::view::HELP, None),
        (Screen::Review(_), _) => (screens::review::view::HELP, Some(Subject::Odds)),
        (Screen::Drill(_), _) => (screens::drill::view::HELP, Some(Subject::Odds)),
        (Screen::Standings(_), _) => (screens::standings::view::HELP, None),
        (Screen::Assistant(_), _) => (screens::assistant::view::HELP, Some(Subject::Odds)),
        _ => (screens::menu::view::HELP, None),
    };
    (text.to_owned(), subject)
}

fn explain_game(view: &SessionView) -> (String, Option<Subject>) {
    match &view.game {
        GameView::Duel(duel) if let Some(date) = view.purpose.date() => (
            format!("{} {}", daily::explain_rules(date, duel.rules), screens::daily::view::HELP),
            None,
        ),
        GameView::Duel(duel) => {
            let handicap = duel
                .turn_order
                .handicap()
                .map(|handicap| rules::explain_handicap(handicap, &view.seats));
            (chain([rules::explain_duel(duel.rules)], handicap).join(" "), Some(Subject::Duel))
        }
        GameView::Battle(game) => {
            (battle::explain_battle(&game.known.sea, game.turn_limit), Some(Subject::Battle))
        }
    }
}
