use battleship_engine::{Area, Placement, Report};
use battleship_game::assistant::{Advice, BoardPlace, Reading};
use battleship_game::notation::spell_cells;
use battleship_game::text::count;
use battleship_game::wording::{ShipKind, coaching, odds, rules};
use itertools::Itertools;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::state::AssistantScreen;
use crate::app::board::grid::Grid;
use crate::app::board::{Piece, ShipStyle, duel};
use crate::app::canvas::Canvas;
use crate::app::layout::{Shape, centre, scroll_to, split_bottom, split_left, split_top};
use crate::app::theme::Role;
use crate::app::widgets::table::mark_selection;
use crate::app::widgets::{fleets, header};

pub const HELP: &str = "Mark what the other player answers to each of your shots. The warmer a cell, the likelier a \
    ship. Marking a cell again corrects it.";

const NOTES_WIDTH: u16 = 33;
const WIDEST_NOTES: u16 = 64;
const GAP: u16 = 2;
const FLEET_ROWS: u16 = 6;
const MESSAGE_ROWS: u16 = 3;
const FEWEST_ROWS: u16 = 21;
const FEWEST_ROWS_BELOW: u16 = 8;
const GUIDE: &str = "\nFire in your own game. Then pick that cell here, and mark it miss, hit or sunk. \
    The cursor goes on to the next best shot.";

type Paragraph = (String, Role);

struct Places {
    grid: Grid,
    text: Rect,
    fleet: Rect,
    message: Rect,
}

pub fn draw(screen: &AssistantScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let rules = screen.notebook.rules();
    let chart = screen.notebook.chart();
    let area = header::draw(canvas, area, &format_title(screen));
    let cells = rules.size().area();
    let places = match canvas.shape() {
        Shape::Wide => put_notes_beside(cells, canvas, area),
        Shape::Narrow => put_notes_below(cells, canvas, area),
    };
    let wrecks = ShipKind::assign(chart.wrecks(), |wreck| wreck.length);
    draw_board(screen, &wrecks, places.grid, canvas);
    draw_words(screen, canvas, places.text);
    fleets::draw(rules.fleet(), &wrecks, canvas, places.fleet);
    places.message
}

fn put_notes_beside(cells: Area, canvas: &Canvas, area: Rect) -> Places {
    let grid = Grid::fit(cells, Size::new(area.width - NOTES_WIDTH - GAP, area.height), canvas);
    let area =
        centre(area, grid.size().width + GAP + WIDEST_NOTES, grid.size().height.max(FEWEST_ROWS));
    let [water, notes] = split_left(area, grid.size().width, GAP);
    let [notes, message] = split_bottom(notes, MESSAGE_ROWS);
    let [text, fleet] = split_bottom(notes, FLEET_ROWS);
    Places { grid: grid.move_to(water.as_position()), text, fleet, message }
}

fn put_notes_below(cells: Area, canvas: &Canvas, area: Rect) -> Places {
    let grid = Grid::fit(cells, Size::new(area.width, area.height - FEWEST_ROWS_BELOW), canvas);
    let area = centre(area, grid.size().width.max(WIDEST_NOTES), area.height);
    let [water, notes] = split_top(area, grid.size().height);
    let [fleet, text] = split_top(notes, (notes.height + 1 - FEWEST_ROWS_BELOW).min(3));
    Places { grid: grid.centre_in(water), text, fleet, message: split_bottom(text, 1)[1] }
}

/// Where rows are short the blank ones go, and a list of choices scrolls.
fn draw_words(screen: &AssistantScreen, canvas: &mut Canvas, area: Rect) {
    let paragraphs = if screen.choices.is_empty() { advise(screen) } else { ask(screen) };
    let lines = paragraphs.iter().flat_map(|(words, role)| canvas.wrap(words, *role, area.width));
    let mut lines = [Line::default()].into_iter().chain(lines).collect_vec();
    if lines.len() > area.height.into() {
        lines.retain(|line| line.width() > 0);
    }
    let focus = match screen.choices.len() {
        0 => 0,
        choices => lines.len().saturating_sub(choices - screen.chosen),
    };
    let shown = scroll_to(focus, lines.len(), area.height.into());
    canvas.write(area, lines.drain(shown).collect_vec());
}

fn format_title(screen: &AssistantScreen) -> String {
    let BoardPlace { number, count } = screen.place;
    let place = if count > 1 { format!(" · board {number} of {count}") } else { String::new() };
    format!("Assistant · {}{place}", rules::format_duel_title(screen.notebook.rules()))
}

fn draw_board(
    screen: &AssistantScreen,
    wrecks: &[(Placement, ShipKind)],
    grid: Grid,
    canvas: &mut Canvas,
) {
    let chart = screen.notebook.chart();
    let advice = screen.advice.as_ref();
    let odds = advice.and_then(|advice| advice.odds.as_ref());
    let mut board = duel::build_chart(grid, chart, odds, canvas.is_shaded);
    duel::add_ships(&mut board, chart, wrecks, 1.0);
    if let Some(advice) = advice.filter(|advice| !advice.salvo.is_empty()) {
        board.pieces.retain(|piece| !matches!(piece, Piece::Best(_)));
        board.pieces.extend(advice.salvo.iter().copied().map(Piece::Best));
    }
    board.pieces.extend(screen.notebook.pending.iter().map(|&(cell, _)| Piece::Marked(cell)));
    board.cursor = Some(screen.aim.cell());
    match screen.choices.get(screen.chosen).and_then(find_wreck) {
        Some(ship) => {
            board.add(Piece::Ship(ship, ShipKind::from_length(ship.length), ShipStyle::Ghost))
        }
        None => board.add_sight(screen.aim.cell()),
    }
    board.draw(canvas);
}

fn advise(screen: &AssistantScreen) -> Vec<Paragraph> {
    let chart = screen.notebook.chart();
    let cursor = screen.aim.cell();
    let cursor_line = |text: String| (format!("\nCursor: {text}"), Role::Text);
    match &screen.advice {
        _ if screen.is_counting() => {
            vec![
                ("Best shot: counting...".to_owned(), Role::Title),
                cursor_line(screen.aim.spell()),
            ]
        }
        _ if chart.afloat().is_empty() => vec![("The whole fleet is sunk.".to_owned(), Role::Good)],
        None => vec![("No layout fits these marks. Undo some.".to_owned(), Role::Error)],
        Some(advice @ Advice { odds: Some(odds), .. }) => {
            let is_open = chart.unknown().contains(cursor) && screen.aim.spell() == cursor.name();
            let here = if is_open { odds::quote_chance(odds, cursor) } else { screen.aim.spell() };
            let best = advice.find_best_shot().map(|cell| odds::quote_chance(odds, cell));
            let salvo = (!advice.salvo.is_empty()).then(|| {
                (
                    format!(
                        "\nBest salvo, for as many shots as you have: {}",
                        spell_cells(advice.salvo.clone())
                    ),
                    Role::Key,
                )
            });
            let usual = [
                (format!("Best shot: {}", best.unwrap_or_default()), Role::Title),
                cursor_line(here),
            ];
            let is_new = screen.notebook.marks().is_empty() && advice.salvo.is_empty();
            let guide = is_new.then(|| (GUIDE.to_owned(), Role::Text));
            usual.into_iter().chain(salvo).chain(guide).collect()
        }
        Some(_) => vec![
            (
                "There are no odds: so few layouts fit that a sample found none.".to_owned(),
                Role::Warning,
            ),
            cursor_line(screen.aim.spell()),
        ],
    }
}

fn ask(AssistantScreen { choices, chosen, .. }: &AssistantScreen) -> Vec<Paragraph> {
    let total: u128 = choices.iter().map(Reading::count_layouts).sum();
    let describe = |(index, reading): (usize, &Reading)| {
        let ship = find_wreck(reading)?;
        let share = reading.count_layouts() as f64 / total.max(1) as f64;
        let (pointer, role) = mark_selection(index == *chosen);
        let length = count(ship.length.into(), "cell");
        let place = coaching::locate_ship(ship);
        Some((format!("{pointer} {place:7} {length:7} {:5.1}%", 100.0 * share), role))
    };
    let question = ("Which ship sank? Each of these fits the marks.\n".to_owned(), Role::Title);
    [question].into_iter().chain(choices.iter().enumerate().filter_map(describe)).collect()
}

fn find_wreck(reading: &Reading) -> Option<Placement> {
    if let Report::Sunk(wreck) = reading.report { Some(wreck) } else { None }
}
