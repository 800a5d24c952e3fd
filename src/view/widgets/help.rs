//! The commands of a screen, the rules in force and a key to the board.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_truncate::Alignment;
use unicode_width::UnicodeWidthStr;

use super::legend::{Legend, Subject};
use super::panel::Panel;
use crate::app::screens::{GameScreen, Screen};
use crate::app::{Focus, Model, Scene, Spot};
use crate::keys::{Entry, Keymap};
use crate::session::{GameView, SessionView};
use crate::text::pad;
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::wording::online::TRUST;
use crate::wording::{battle, rules};

const GAP: usize = 2;
const ABOUT: &str = "In a duel, each side hides ships on a board of its own and fires at the other's. In the fleet battle, \
    both fleets sail on one foggy sea. Every command, here or in the bottom rows, can be clicked.";

const BATTLES: &str = "The lessons teach the fleet battle one idea at a time. A battle that you have won is ticked. \
    Scripts saved as .txt in a folder called scenarios, beside config.toml, are listed too.";

const ONLINE: &str = "One of you hosts and reads out a code, and the other joins by typing it. Either may quit at any \
    time, and Continue takes the game up again with no new code. In a duel, neither program has the other's fleet \
    until the end, when every answer is checked.";

const REVIEW: &str = "The warmer a cell, the greater the chance that a ship lay there, counted over every layout that \
    fitted what the shooter knew. Accuracy is each shot's chance as a share of the best, hit or not. \
    Luck is the hits made less the hits that those chances add up to.";

const RESULT: &str = "The coach's accuracy is not the share of hits. It sets each shot's chance against the best that \
    there was, so luck plays no part. The review shows every shot.";

const DAILY: &str = "Everyone plays master's same fleet on one date, and it has no memory of you. The first attempt \
    counts, and has no odds. The streak is of the days in a row that you played to the end, won or lost. Resigning breaks it.";

const ASSISTANT: &str = "Mark what the other player answers to each of your shots. The warmer a cell, the likelier a \
    ship. Marking a cell again corrects it.";

const RECORD: &str = "Accuracy is each shot's chance as a share of the best that there was, so luck plays no part. \
    Practice, games with the odds shown and those at one keyboard are left out. The picture is warmer where master expects \
    your ships more than a stranger's.";

pub fn draw(model: &Model, canvas: &mut Canvas, area: Rect) {
    let (rules, subject) = explain_rules(model.focus());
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
    legend.into_iter().for_each(|legend| legend.draw(canvas, key));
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

fn explain_rules(focus: Focus) -> (String, Option<Subject>) {
    match focus {
        Focus::Game(Scene { screen: GameScreen::Result(_), view, .. }) if view.duel().is_some() => {
            (RESULT.to_owned(), Some(Subject::Duel))
        }
        Focus::Game(scene) => explain_game(scene.view),
        Focus::Other(Screen::Settings(screen)) if let Ok(view) = &screen.preview => {
            explain_game(view)
        }
        Focus::Other(Screen::Battles(_)) => (BATTLES.to_owned(), None),
        Focus::Other(Screen::Online(_) | Screen::Lobby(_)) => (format!("{ONLINE} {TRUST}"), None),
        Focus::Other(Screen::Replay(screen)) => explain_game(&screen.view),
        Focus::Other(Screen::Review(_)) => (REVIEW.to_owned(), Some(Subject::Odds)),
        Focus::Other(Screen::Daily(_)) => (DAILY.to_owned(), None),
        Focus::Other(Screen::Record(_)) => (RECORD.to_owned(), None),
        Focus::Other(Screen::Assistant(_)) => (ASSISTANT.to_owned(), Some(Subject::Odds)),
        _ => (ABOUT.to_owned(), None),
    }
}

fn explain_game(view: &SessionView) -> (String, Option<Subject>) {
    match &view.game {
        GameView::Duel(duel) if view.purpose.date().is_some() => {
            (format!("{} {DAILY}", rules::explain_duel(duel.rules)), None)
        }
        GameView::Duel(duel) => (rules::explain_duel(duel.rules), Some(Subject::Duel)),
        GameView::Battle(game) => {
            (battle::explain_battle(&game.known.sea, game.turn_limit), Some(Subject::Battle))
        }
    }
}
