//! A duel's boards in their frames, for every screen that shows them.

use battleship_ai::Odds;
use battleship_engine::{Area, ByPlayer, Cell, Chart, Layout, Mark, Player, Report, Shot};
use ratatui::layout::{Constraint, Flex, Layout as Split, Margin, Rect, Size};
use ratatui::text::Line;

use super::grid::{Grid, Labels};
use super::painter::Painter;
use crate::app::Animation;
use crate::session::{DuelBoards, Seats};
use crate::theme::Role;
use crate::view::canvas::Canvas;
use crate::view::layout::{centre, take_row};
use crate::wording::{self, players};

/// What a frame adds around its grid: the border, and a space on each side.
const FRAME: Size = Size::new(4, 2);
const NARROWEST_FRAME: u16 = 31;
const GAP: u16 = 2;

/// A grid in a frame.
#[derive(Clone, Copy)]
pub struct Panel {
    pub area: Rect,
    pub grid: Grid,
}

impl Panel {
    /// The largest panel that fits, in the middle of `space`.
    pub fn fit(cells: Area, space: Rect) -> Self {
        let inside = Size::new(
            space.width.saturating_sub(FRAME.width),
            space.height.saturating_sub(FRAME.height),
        );
        let grid = Grid::fit(cells, Labels::Letters, inside);
        let size = grid.size();
        let area = centre(
            space,
            NARROWEST_FRAME.max(size.width + FRAME.width),
            size.height + FRAME.height,
        );
        Self { area, grid: grid.move_to(centre(area, size.width, size.height).as_position()) }
    }

    /// Draws the frame and the labels, and returns a painter that has laid the water.
    pub fn open<'frame>(
        self,
        canvas: &mut Canvas<'frame>,
        title: &str,
        cursor: Option<Cell>,
    ) -> Painter<'frame> {
        canvas.frame(
            self.area,
            title,
            if cursor.is_some() { Role::ActiveBorder } else { Role::Border },
        );
        Painter::open(self.grid, canvas, cursor, |_| Role::Water)
    }
}

/// Both boards side by side, with room for text below.
pub struct BoardPair<'duel> {
    duel: &'duel DuelBoards,
    seats: &'duel Seats,
    pub panels: ByPlayer<Panel>,
    pub text: Rect,
}

impl<'duel> BoardPair<'duel> {
    pub fn arrange(
        duel: &'duel DuelBoards,
        seats: &'duel Seats,
        area: Rect,
        text_rows: u16,
    ) -> Self {
        let cells = duel.rules.size().area();
        let rows_below = 1 + text_rows;
        let half = Rect {
            width: (area.width - GAP) / 2,
            height: area.height.saturating_sub(rows_below),
            ..area
        };
        let Rect { width, height, .. } = Panel::fit(cells, half).area;
        let spare_row = u16::from(height + rows_below < area.height);
        let rows = Split::vertical([height, 1 + spare_row, text_rows]).flex(Flex::Center);
        let [boards, _, text] = area.layout(&rows);
        let halves: [Rect; 2] =
            boards.layout(&Split::horizontal([width; 2]).flex(Flex::Center).spacing(GAP));
        let panels = ByPlayer::new(Panel::fit(cells, halves[0]), Panel::fit(cells, halves[1]));
        let text = text.centered_horizontally(Constraint::Length((2 * width + GAP).max(78)));
        Self { duel, seats, panels, text }
    }

    /// Draws one player's waters, and returns the painter for whatever goes on top.
    pub fn open<'frame>(
        &self,
        canvas: &mut Canvas<'frame>,
        owner: Player,
        cursor: Option<Cell>,
    ) -> Painter<'frame> {
        let (panel, chart) = (self.panels[owner], &self.duel.charts[owner]);
        let title = players::introduce(self.seats, owner);
        let mut painter = panel.open(canvas, &title, cursor);
        paint_waters(&mut painter, chart, self.duel.layouts[owner].as_ref());
        for shot in self.find_latest_shots(owner) {
            painter.bracket(shot.cell, ['(', ')'], Role::Latest);
        }
        let below = Rect { y: panel.area.bottom(), ..panel.area };
        draw_fleet_strip(canvas, take_row(below.inner(Margin::new(1, 0)), 0), chart);
        painter
    }

    /// Animates the volley fired last, if it landed in this player's waters.
    pub fn animate(&self, painter: &mut Painter, owner: Player, animation: Option<Animation>) {
        let Some(Animation { frame, .. }) = animation else {
            return;
        };
        let Some(volley) = self.duel.volleys.last().filter(|volley| volley.shooter != owner) else {
            return;
        };
        for shot in &volley.shots {
            match shot.report {
                Report::Miss => painter.animate(shot.cell, Role::Splash, frame),
                Report::Hit => painter.animate(shot.cell, Role::Blast, frame),
                Report::Sunk(wreck) => {
                    let burning = wreck
                        .cells()
                        .enumerate()
                        .skip(frame * usize::from(wreck.length) / Animation::FRAMES);
                    burning
                        .for_each(|(part, cell)| painter.animate(cell, Role::Blast, frame + part));
                }
            }
        }
    }

    fn find_latest_shots(&self, owner: Player) -> &'duel [Shot] {
        self.duel.volleys_by(owner.opponent()).next_back().map_or(&[], |volley| &volley.shots)
    }
}

/// The chance of each unknown cell, in percent and as a shade.
pub fn paint_odds(painter: &mut Painter, chart: &Chart, odds: &Odds, cursor: Cell) {
    const SHADES: [Role; 4] = [Role::Cold, Role::Cool, Role::Warm, Role::Hot];
    for cell in chart.unknown().iter() {
        let shade = if cell == cursor {
            Role::Cursor
        } else {
            SHADES[wording::rank_heat(odds, cell, SHADES.len())]
        };
        painter.label(cell, &format!("{:2.0}", 100.0 * odds.chance(cell)), shade);
    }
}

pub fn paint_waters(painter: &mut Painter, chart: &Chart, layout: Option<&Layout>) {
    for cell in chart.rules().size().area().cells() {
        match chart.mark(cell) {
            Mark::Miss => painter.paint_lone_part(cell, Role::Miss),
            Mark::Hit => painter.paint_lone_part(cell, Role::Hit),
            Mark::Unknown | Mark::Sunk => {}
        }
    }
    for ship in layout.into_iter().flat_map(Layout::placements) {
        for cell in ship.cells() {
            painter.paint_part(
                ship,
                cell,
                if chart.hits().contains(cell) { Role::Hit } else { Role::Ship },
            );
        }
    }
    chart.wrecks().for_each(|wreck| painter.paint_ship(wreck, Role::Sunk));
}

/// Each ship in miniature, afloat or sunk. A fleet too long for that gives its lengths in digits.
fn draw_fleet_strip(canvas: &mut Canvas, area: Rect, chart: &Chart) {
    let fleet = chart.rules().fleet();
    let is_roomy = fleet.parts() + fleet.len() <= usize::from(area.width) + 1;
    let mut afloat = chart.afloat();
    let ships = fleet.lengths().map(|length| {
        let rest = afloat.without(length).inspect(|&rest| afloat = rest);
        let (state, role) =
            if rest.is_some() { (Role::Ship, Role::Text) } else { (Role::Sunk, Role::Muted) };
        let glyph = canvas.theme.glyph(state).to_string();
        let picture =
            if is_roomy { glyph.repeat(length.into()) } else { format!("{glyph}{length}") };
        canvas.span(picture, role)
    });
    let strip = Line::from_iter(itertools::intersperse(ships, " ".into()));
    canvas.write(area, strip.centered());
}
