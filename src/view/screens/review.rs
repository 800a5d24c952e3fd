use battleship_engine::Report;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::text::Line;

use crate::app::Spot;
use crate::app::screens::ReviewScreen;
use crate::history::{Moment, ShotRating, find_costliest};
use crate::text::count;
use crate::theme::Role;
use crate::view::board::grid::Grid;
use crate::view::board::{Piece, duel};
use crate::view::canvas::Canvas;
use crate::view::layout::{centre, scroll_to, take_row};
use crate::view::widgets::header;
use crate::wording::ShipKind;
use crate::wording::rules::format_title;

const NOTES_WIDTH: u16 = 34;
const WIDEST_NOTES: u16 = 80;
const GAP: u16 = 2;
const NOTES_HEIGHT: u16 = 13;
const AXIS_WIDTH: u16 = 5;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const BEST_BAR: char = '░';

pub fn draw(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw(canvas, area, &format!("Review · {}", format_title(&screen.view.game)));
    let Some(moment) = screen.analysis.moments.get(screen.selected) else {
        canvas.write_centred(
            area,
            vec![canvas.span("This player fired no shots.", Role::Text).into()],
        );
        return take_row(area, 0);
    };
    let space = Size::new(area.width - NOTES_WIDTH - GAP, area.height - 1);
    let grid = Grid::fit(screen.view.bounds(), space, canvas);
    let area = centre(
        area,
        grid.size().width + GAP + WIDEST_NOTES,
        (grid.size().height + 1).max(NOTES_HEIGHT + 8),
    );
    let [board, notes] = area.layout(
        &Layout::horizontal([Constraint::Length(grid.size().width), Constraint::Fill(1)])
            .spacing(GAP),
    );
    draw_board(screen, moment, grid, canvas, board);
    let [shot, summary, chart] = notes.layout(&Layout::vertical([
        Constraint::Length(5),
        Constraint::Length(NOTES_HEIGHT - 5),
        Constraint::Fill(1),
    ]));
    canvas.write(shot, describe_shot(screen, moment, canvas));
    draw_summary(screen, canvas, summary);
    draw_chart(screen, canvas, chart);
    shot
}

fn draw_board(screen: &ReviewScreen, moment: &Moment, grid: Grid, canvas: &mut Canvas, area: Rect) {
    let [title, water] = area.layout(&Layout::vertical([1, grid.size().height]));
    canvas.write(
        title,
        canvas.span(format!("What {} knew", screen.view.seats.name(screen.shooter)), Role::Title),
    );
    let mut board = duel::build_chart(
        grid.move_to(water.as_position()),
        &moment.chart,
        moment.odds.as_deref(),
        canvas.is_shaded,
    );
    duel::add_ships(
        &mut board,
        &moment.chart,
        &ShipKind::assign(moment.chart.wrecks(), |wreck| wreck.length),
        1.0,
    );
    board.add(Piece::sight_at(moment.shot.cell));
    board.draw(canvas);
}

fn describe_shot(screen: &ReviewScreen, moment: &Moment, canvas: &Canvas) -> Vec<Line<'static>> {
    let result = match moment.shot.report {
        Report::Miss => "a miss",
        _ if !moment.shot.did_damage => "a repeat",
        Report::Hit => "a hit",
        Report::Sunk(_) => "sunk",
    };
    let headline = format!(
        "Shot {} of {}: {}, {result}",
        screen.selected + 1,
        screen.analysis.moments.len(),
        moment.shot.cell.name()
    );
    let lines = match moment.rate() {
        None => vec![("Counting...".to_owned(), Role::Muted)],
        Some(rating) => vec![
            (format!("Its chance      {:5.1}%", 100.0 * rating.chance), Role::Text),
            (
                format!(
                    "Best available  {:5.1}% at {}",
                    100.0 * rating.best_chance,
                    rating.best.name()
                ),
                if rating.is_best() { Role::Good } else { Role::Text },
            ),
            (
                if moment.odds.as_ref().is_some_and(|odds| odds.is_exact()) {
                    ""
                } else {
                    "These odds are from a sample."
                }
                .to_owned(),
                Role::Muted,
            ),
        ],
    };
    [(headline, Role::Title)]
        .into_iter()
        .chain(lines)
        .map(|(text, role)| canvas.span(text, role).into())
        .collect()
}

fn draw_summary(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect) {
    let moments = &screen.analysis.moments;
    let Some(ratings) = screen.analysis.conclude() else {
        let done = moments.iter().filter(|moment| moment.odds.is_some()).count();
        return canvas.write(
            area,
            canvas.span(format!("Counted {done} of {} shots...", moments.len()), Role::Muted),
        );
    };
    let (hits, expected) =
        (screen.analysis.count_hits(), ratings.iter().map(|rating| rating.chance).sum::<f64>());
    canvas.write(
        take_row(area, 0),
        canvas.span(format!("Luck {:+.1}", hits as f64 - expected), Role::Title),
    );
    canvas.write(
        take_row(area, 1),
        canvas.span(format!("{} made, {expected:.1} expected", count(hits, "hit")), Role::Text),
    );
    let costliest = find_costliest(&ratings);
    canvas.write(
        take_row(area, 3),
        canvas.span(
            if costliest.is_empty() { "Every shot was the best" } else { "Costliest shots" },
            Role::Title,
        ),
    );
    for (row, index) in (4..).zip(costliest) {
        let ShotRating { chance, best, best_chance } = ratings[index];
        let cell = moments[index].shot.cell.name();
        let text = format!(
            "{:3}. {cell:3} {:3.0}%, when {} had {:.0}%",
            index + 1,
            100.0 * chance,
            best.name(),
            100.0 * best_chance
        );
        canvas.write(take_row(area, row), canvas.span(text, Role::Text));
        canvas.add_spot(take_row(area, row), Spot::Row(index));
    }
}

/// A bar for each shot: solid up to its chance, and shaded on up to the best available.
fn draw_chart(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect) {
    let [legend, plot, marks] = area.layout(&Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ]));
    let key = format!("     █ taken  {BEST_BAR} best  {} hit", canvas.theme.glyph(Role::Hit));
    canvas.write(legend, canvas.span(key, Role::Muted));
    canvas.write(take_row(plot, 0), canvas.span("100%", Role::Muted));
    canvas.write(take_row(plot, usize::from(plot.height) - 1), canvas.span("  0%", Role::Muted));
    let moments = &screen.analysis.moments;
    let room = usize::from(plot.width - AXIS_WIDTH);
    let pitch = (room / moments.len()).clamp(1, 4);
    for (place, index) in scroll_to(screen.selected, moments.len(), room / pitch).enumerate() {
        let bar = Rect {
            x: plot.x + AXIS_WIDTH + (place * pitch) as u16,
            width: (pitch as u16 - 1).max(1),
            ..plot
        };
        let role = if index == screen.selected { Role::Key } else { Role::ActiveBorder };
        if let Some(rating) = moments[index].rate() {
            draw_bar(rating, role, canvas, bar);
        }
        let (mark, role) = match (index == screen.selected, moments[index].shot.did_damage) {
            (true, _) => ('↑', Role::Key),
            (false, true) => (canvas.theme.glyph(Role::Hit), Role::Text),
            (false, false) => (' ', Role::Text),
        };
        canvas.put(Position::new(bar.x + bar.width / 2, marks.y), mark, canvas.theme.style(role));
        canvas.add_spot(
            Rect { width: pitch as u16, height: plot.height + 1, ..bar },
            Spot::Row(index),
        );
    }
}

fn draw_bar(rating: ShotRating, role: Role, canvas: &mut Canvas, area: Rect) {
    for position in area.positions() {
        let fill = |chance: f64| {
            ((chance * f64::from(area.height) - f64::from(area.bottom() - 1 - position.y))
                .clamp(0.0, 1.0)
                * 8.0)
                .round() as usize
        };
        match (fill(rating.chance), fill(rating.best_chance)) {
            (0, 3..) => canvas.put(position, BEST_BAR, canvas.theme.style(Role::Muted)),
            (eighths, _) => canvas.put(position, EIGHTHS[eighths], canvas.theme.style(role)),
        }
    }
}
