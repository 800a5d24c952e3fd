//! The commands of a screen, the rules in force and a key to the board.

use itertools::Itertools;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::app::Focus;
use crate::app::screens::Screen;
use crate::keys::Entry;
use crate::session::{GameView, SessionView};
use crate::theme::Role;
use crate::view::board::sea::ENEMY_BRACKETS;
use crate::view::canvas::Canvas;
use crate::view::layout::{centre, pack};
use crate::wording::{battle, rules};

const WIDTH: u16 = 78;
const PADDING: Margin = Margin::new(1, 0);
const TEXT_WIDTH: u16 = WIDTH - 4;
const KEY_WIDTH: usize = 12;
/// A longer table is set in two columns.
const LONGEST_COLUMN: usize = 11;
const ABOUT: &str = "In a duel, each side hides ships on a board of its own and fires at the other's. In the fleet battle, \
    both fleets sail on one foggy sea. Every command in the bottom rows can be clicked too.";

const REVIEW: &str = "Each number is the chance, in percent, that a ship lay on that cell, counted over every layout that \
    fitted what the shooter knew. Luck is the hits made less the hits that those chances add up to.";

type Legend = &'static [(Role, &'static str)];

const DUEL_LEGEND: Legend = &[
    (Role::Water, "not shot"),
    (Role::Miss, "miss"),
    (Role::Ship, "ship"),
    (Role::Hit, "hit"),
    (Role::Sunk, "sunk"),
];
const BATTLE_LEGEND: Legend = &[
    (Role::Radar, "radar"),
    (Role::Cannon, "cannon"),
    (Role::Engine, "engine"),
    (Role::Ship, "hull"),
    (Role::Enemy, "enemy"),
    (Role::Hit, "destroyed"),
    (Role::Sunk, "wreck"),
    (Role::Reef, "reef"),
    (Role::Water, "on radar"),
    (Role::Plane, "under a plane"),
    (Role::Fog, "fog"),
    (Role::Fired, "fired at"),
    (Role::InRange, "in range"),
    (Role::FogInRange, "fog in range"),
];

pub fn draw(focus: Focus, canvas: &mut Canvas, area: Rect) {
    let (rules, legend) = explain_rules(focus);
    let parts = [
        list_commands(&focus.commands(), canvas),
        canvas.wrap(&rules, Role::Text, TEXT_WIDTH),
        build_legend(legend, canvas),
    ];
    let lines =
        parts.into_iter().filter(|part| !part.is_empty()).collect_vec().join(&Line::default());
    let popup = centre(area, WIDTH, lines.len() as u16 + 2);
    canvas.clear(area);
    let inside = canvas.frame(popup, "Help", Role::ActiveBorder).inner(PADDING);
    canvas.write(inside, lines);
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

fn explain_rules(focus: Focus) -> (String, Legend) {
    match focus {
        Focus::Game(scene) => explain_game(scene.view),
        Focus::Other(Screen::Settings(screen)) if let Ok(view) = &screen.preview => {
            explain_game(view)
        }
        Focus::Other(Screen::Replay(screen)) => explain_game(&screen.view),
        Focus::Other(Screen::Review(_)) => (REVIEW.to_owned(), DUEL_LEGEND),
        _ => (ABOUT.to_owned(), &[]),
    }
}

fn explain_game(view: &SessionView) -> (String, Legend) {
    match &view.game {
        GameView::Duel(duel) => (rules::explain_duel(duel.rules), DUEL_LEGEND),
        GameView::Battle(game) => {
            (battle::explain_battle(game.known.sea.mode(), game.turn_limit), BATTLE_LEGEND)
        }
    }
}

fn build_legend(legend: Legend, canvas: &Canvas) -> Vec<Line<'static>> {
    let items = legend.iter().map(|&(role, meaning)| {
        let [left, right] = if role == Role::Enemy { ENEMY_BRACKETS } else { [' '; 2] };
        let sample = canvas.span(format!("{left}{}{right}", canvas.theme.glyph(role)), role);
        Line::from_iter([sample, canvas.span(format!(" {meaning}  "), Role::Muted)])
    });
    let rows = pack(items.collect(), TEXT_WIDTH + 2, 0, Line::width);
    rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect()
}
