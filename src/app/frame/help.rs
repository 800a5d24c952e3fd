//! The commands of a screen, the rules in force and a key to the board.

use battleship_game::session::{GameView, SessionView};
use battleship_game::text::pad;
use battleship_game::wording::online::TRUST;
use battleship_game::wording::{battle, rules};
use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_truncate::Alignment;
use unicode_width::UnicodeWidthStr;

use crate::app::canvas::Canvas;
use crate::app::keys::{Entry, Keymap};
use crate::app::screen::Screen;
use crate::app::theme::Role;
use crate::app::widgets::legend::{Legend, Subject};
use crate::app::widgets::panel::Panel;
use crate::app::{Model, Spot, screens};

const GAP: usize = 2;

pub fn draw(model: &Model, canvas: &mut Canvas, area: Rect) {
    let (rules, subject) = explain_rules(model);
    let table = model.list_screen_commands();
    let rules = canvas.wrap(&rules, Role::Text, Panel::TEXT_WIDTH);
    let legend = subject.map(|subject| Legend::new(subject, Panel::TEXT_WIDTH + 1, canvas));
    let legend_rows = legend.as_ref().map_or(0, Legend::height);
    let rows_below = 1 + rules.len() as u16 + legend_rows;
    let fits = table.len() as u16 + rows_below + Panel::BORDER_ROWS <= area.height;
    let table_rows = if fits { table.len() } else { table.len().div_ceil(2) };
    let gap = u16::from(legend.is_some());
    let inside = Panel::Middle.open("Help", table_rows as u16 + rows_below + gap, canvas, area);
    let heights = [table_rows as u16, 1, rules.len() as u16].map(Constraint::Length);
    let [commands, _, text, _, key] = inside.layout(&Layout::vertical(
        heights.into_iter().chain([Constraint::Fill(1), Constraint::Length(legend_rows)]),
    ));
    draw_commands(&table, canvas, commands);
    canvas.write(text, rules);
    if let Some(legend) = legend {
        legend.draw(canvas, key);
    }
}

/// In as many columns as they need. A command can be clicked.
fn draw_commands(table: &[Entry], canvas: &mut Canvas, mut area: Rect) {
    for column in table.chunks(usize::from(area.height).max(1)) {
        let keys = column.iter().map(|entry| spell_keys(entry, canvas.keymap)).collect_vec();
        let key_width = keys.iter().map(|keys| keys.width() + GAP).max().unwrap_or_default();
        let width = key_width
            + column.iter().map(|entry| entry.description.len()).max().unwrap_or_default();
        for ((entry, keys), row) in column.iter().zip(keys).zip(area.rows()) {
            let keys = canvas.span(pad(&keys, key_width, Alignment::Left), Role::Key);
            canvas.write(row, Line::from_iter([keys, canvas.span(entry.description, Role::Text)]));
            if let &[command] = entry.commands {
                canvas.add_spot(Rect { width: width as u16, ..row }, Spot::Command(command));
            }
        }
        area = area.intersection(Rect { x: area.x + (width + GAP) as u16, ..area });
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
        (Screen::Scenarios(_), _) => (screens::scenarios::view::HELP, None),
        (Screen::Review(_), _) => (screens::review::view::HELP, Some(Subject::Odds)),
        (Screen::Daily(_), _) => (screens::daily::view::HELP, None),
        (Screen::Standings(_), _) => (screens::standings::view::HELP, None),
        (Screen::Assistant(_), _) => (screens::assistant::view::HELP, Some(Subject::Odds)),
        _ => (screens::menu::view::HELP, None),
    };
    (text.to_owned(), subject)
}

fn explain_game(view: &SessionView) -> (String, Option<Subject>) {
    match &view.game {
        GameView::Duel(duel) if view.purpose.is_daily() => {
            (format!("{} {}", rules::explain_duel(duel.rules), screens::daily::view::HELP), None)
        }
        GameView::Duel(duel) => (rules::explain_duel(duel.rules), Some(Subject::Duel)),
        GameView::Battle(game) => {
            (battle::explain_battle(&game.known.sea, game.turn_limit), Some(Subject::Battle))
        }
    }
}
