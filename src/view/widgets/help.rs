//! The commands of a screen, the rules in force and a key to the board.

use itertools::Itertools;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::legend::{Legend, Subject};
use crate::app::screens::Screen;
use crate::app::{Focus, Model};
use crate::keys::Entry;
use crate::session::{GameView, SessionView};
use crate::theme::Role;

use crate::view::canvas::Canvas;
use crate::view::layout::centre;
use crate::wording::online::TRUST;
use crate::wording::{battle, rules};

const WIDTH: u16 = 78;
const PADDING: Margin = Margin::new(1, 0);
const TEXT_WIDTH: u16 = WIDTH - 4;
const KEY_WIDTH: usize = 12;
/// A longer table is set in two columns.
const LONGEST_COLUMN: usize = 12;
const ABOUT: &str = "In a duel, each side hides ships on a board of its own and fires at the other's. In the fleet battle, \
    both fleets sail on one foggy sea. Every command in the bottom rows can be clicked too.";

const BATTLES: &str = "The lessons teach the fleet battle one idea at a time. A battle that you have won is ticked. \
    Scripts saved as .txt in a folder called scenarios, beside config.toml, are listed too.";

const ONLINE: &str = "One of you hosts and reads out a code, and the other joins by typing it. Either may quit at any \
    time, and Continue takes the game up again with no new code. In a duel, neither program has the other's fleet \
    until the end, when every answer is checked.";

const REVIEW: &str = "The warmer a cell, the greater the chance that a ship lay there, counted over every layout that \
    fitted what the shooter knew. Accuracy is each shot's chance as a share of the best, hit or not. \
    Luck is the hits made less the hits that those chances add up to.";

const DAILY: &str = "Everyone plays master's same fleet on one date, and it has no memory of you. The first attempt \
    counts, and has no odds. The streak is of the days in a row that you played to the end.";

const ASSISTANT: &str = "Mark what the other player answers to each of your shots. The warmer a cell, the likelier a \
    ship. Marking a cell again corrects it.";

const RECORD: &str = "Accuracy is each shot's chance as a share of the best that there was, so luck plays no part. \
    Games with the odds shown, and those at one keyboard, are left out. The picture is warmer where master expects \
    your ships more than a stranger's.";

pub fn draw(model: &Model, canvas: &mut Canvas, area: Rect) {
    let (rules, subject) = explain_rules(model.focus());
    let legend = subject.map(|subject| Legend::new(subject, TEXT_WIDTH + 1, canvas));
    let parts = [
        list_commands(&model.list_screen_commands(), canvas),
        canvas.wrap(&rules, Role::Text, TEXT_WIDTH),
    ];
    let (lines, legend_rows) =
        (parts.join(&Line::default()), legend.as_ref().map_or(0, Legend::height));
    let popup =
        centre(area, WIDTH, lines.len() as u16 + legend_rows + u16::from(legend.is_some()) + 2);
    canvas.clear(area);
    let inside = canvas.frame(popup, "Help").inner(PADDING);
    let [text, key] =
        inside.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(legend_rows)]));
    canvas.write(text, lines);
    legend.into_iter().for_each(|legend| legend.draw(canvas, key));
}

fn list_commands(table: &[Entry], canvas: &Canvas) -> Vec<Line<'static>> {
    let rows = if table.len() > LONGEST_COLUMN { table.len().div_ceil(2) } else { table.len() };
    let describe_row = |row| {
        table
            .iter()
            .skip(row)
            .step_by(rows)
            .flat_map(|entry| describe_entry(entry, canvas))
            .collect()
    };
    (0..rows).map(describe_row).collect()
}

fn describe_entry(entry: &Entry, canvas: &Canvas) -> Line<'static> {
    let keymap = canvas.keymap;
    let spell_choice = |choice: usize| {
        entry.commands.iter().filter_map(|&command| keymap.keys(command).get(choice)).join("")
    };
    let keys = (0..).map(spell_choice).take_while(|keys| !keys.is_empty()).join(" ");
    let keys = if keys.is_empty() { "(no key)" } else { &keys };
    let description = format!("{:1$}", entry.description, usize::from(TEXT_WIDTH) / 2 - KEY_WIDTH);
    Line::from_iter([
        canvas.span(format!("{keys:KEY_WIDTH$}"), Role::Key),
        canvas.span(description, Role::Text),
    ])
}

fn explain_rules(focus: Focus) -> (String, Option<Subject>) {
    match focus {
        Focus::Game(scene) => explain_game(scene.view),
        Focus::Other(Screen::Settings(screen)) if let Ok(view) = &screen.preview => {
            explain_game(view)
        }
        Focus::Other(Screen::Battles(_)) => (BATTLES.to_owned(), None),
        Focus::Other(Screen::Online(_) | Screen::Lobby(_)) => (format!("{ONLINE} {TRUST}"), None),
        Focus::Other(Screen::Replay(screen)) => explain_game(&screen.view),
        Focus::Other(Screen::Review(_)) => (REVIEW.to_owned(), Some(Subject::Duel)),
        Focus::Other(Screen::Daily(_)) => (DAILY.to_owned(), None),
        Focus::Other(Screen::Record(_)) => (RECORD.to_owned(), None),
        Focus::Other(Screen::Assistant(_)) => (ASSISTANT.to_owned(), Some(Subject::Duel)),
        _ => (ABOUT.to_owned(), None),
    }
}

fn explain_game(view: &SessionView) -> (String, Option<Subject>) {
    match &view.game {
        GameView::Duel(duel) if view.daily.is_some() => {
            (format!("{} {DAILY}", rules::explain_duel(duel.rules)), None)
        }
        GameView::Duel(duel) => (rules::explain_duel(duel.rules), Some(Subject::Duel)),
        GameView::Battle(game) => {
            (battle::explain_battle(&game.known.sea, game.turn_limit), Some(Subject::Battle))
        }
    }
}
