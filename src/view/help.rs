//! The commands of a screen, the rules in force and a key to the board.

use itertools::Itertools;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, centre};
use super::chrome::pack;
use crate::app::Entry;
use crate::app::screen::Screen;
use crate::theme::Role;
use crate::wording::rules;

const WIDTH: u16 = 78;
const PADDING: Margin = Margin::new(1, 0);
const TEXT_WIDTH: u16 = WIDTH - 4;
const ABOUT: &str = "Hide your ships, then take turns to fire at the other side's. Whoever sinks the other fleet \
    first wins. Every command in the bottom row can be clicked too.";
const DUEL_LEGEND: &[(Role, &str)] = &[
    (Role::Water, "not shot"),
    (Role::Miss, "miss"),
    (Role::Ship, "ship"),
    (Role::Hit, "hit"),
    (Role::Sunk, "sunk"),
];

pub fn draw(screen: &Screen, canvas: &mut Canvas, area: Rect) {
    let commands = screen.commands().iter().map(|entry| describe_entry(entry, canvas)).collect();
    let rules = canvas.wrap(&explain_rules(screen), Role::Text, TEXT_WIDTH);
    let lines = [commands, rules, build_legend(DUEL_LEGEND, canvas)].join(&Line::default());
    let popup = centre(area, WIDTH, lines.len() as u16 + 2);
    canvas.clear(area);
    let inside = canvas.frame(popup, "Help", Role::ActiveBorder).inner(PADDING);
    canvas.write(inside, lines);
}

fn describe_entry(entry: &Entry, canvas: &Canvas) -> Line<'static> {
    let keymap = &canvas.context.keymap;
    let spell_choice = |choice: usize| {
        entry.commands.iter().filter_map(|&command| keymap.keys(command).get(choice)).join("")
    };
    let keys = (0..).map(spell_choice).take_while(|keys| !keys.is_empty()).join(" ");
    Line::from_iter([
        canvas.span(format!("{keys:12} "), Role::Key),
        canvas.span(entry.description, Role::Text),
    ])
}

fn explain_rules(screen: &Screen) -> String {
    match screen {
        Screen::Settings(settings) if let Ok(layout) = &settings.preview => {
            rules::explain_duel(layout.rules())
        }
        Screen::Placement(placer) => rules::explain_duel(placer.game().rules()),
        Screen::Shooting(shooting) => rules::explain_duel(shooting.game().rules()),
        Screen::Result(outcome) => rules::explain_duel(outcome.game().rules()),
        _ => ABOUT.to_owned(),
    }
}

fn build_legend(legend: &[(Role, &str)], canvas: &Canvas) -> Vec<Line<'static>> {
    let items = legend.iter().map(|&(role, meaning)| {
        let sample = canvas.span(format!(" {} ", canvas.theme.glyph(role)), role);
        Line::from_iter([sample, canvas.span(format!(" {meaning}  "), Role::Muted)])
    });
    let rows = pack(items.collect(), TEXT_WIDTH + 2, 0, Line::width);
    rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect()
}
