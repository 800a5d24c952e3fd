//! Boards as lines of letters.

use battleship_engine::{Cell, Chart, DuelView, Layout, Mark, Player, TurnOrder};
use battleship_game::session::Seats;
use battleship_game::text::pad;
use battleship_game::wording::spell_mark;
use itertools::Itertools;
use unicode_truncate::Alignment;
use unicode_width::UnicodeWidthStr;

const GAP: usize = 3;

/// One player's waters, with their ships if those are to be seen.
#[derive(Clone, Copy)]
pub struct PlainBoard<'view> {
    pub chart: &'view Chart,
    pub layout: Option<&'view Layout>,
    /// The cells of a salvo that is still being aimed.
    pub aimed: &'view [Cell],
}

/// What a board shows in one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellContent {
    Ship,
    /// It is known to hold no ship, and has not been shot.
    Water,
    Aimed,
    Marked(Mark),
}

impl<'view> PlainBoard<'view> {
    /// With all that the view holds.
    pub fn new(duel: &'view DuelView, owner: Player) -> Self {
        Self { chart: &duel.charts[owner], layout: duel.layouts[owner].as_ref(), aimed: &[] }
    }

    pub fn find_content(self, cell: Cell) -> CellContent {
        match (self.chart.mark(cell), self.layout) {
            _ if self.aimed.contains(&cell) => CellContent::Aimed,
            (Mark::Unknown, Some(layout)) if layout.cells().contains(cell) => CellContent::Ship,
            (Mark::Unknown, Some(_)) => CellContent::Water,
            (mark, _) => CellContent::Marked(mark),
        }
    }

    pub fn list_lines(self) -> Vec<String> {
        let spell = |cell| match self.find_content(cell) {
            CellContent::Ship => 'X',
            CellContent::Aimed => '*',
            CellContent::Water => spell_mark(Mark::Unknown),
            CellContent::Marked(mark) => spell_mark(mark),
        };
        let side = i32::from(self.chart.rules().size().side());
        let rows = (0..side).map(|row| {
            let letters = (0..side).map(|column| spell(Cell::new(row, column))).join(" ");
            format!("{} {letters}", Cell::new(row, 0).row_letter())
        });
        std::iter::once(format!("  {}", (1..=side).join(" "))).chain(rows).collect()
    }
}

/// Both boards side by side, or the one of a hunt, with the ships of the `revealed` players.
pub fn format_pair(duel: &DuelView, seats: &Seats, revealed: &[Player]) -> String {
    let [left, right] = Player::BOTH.map(|owner| {
        let mut board = PlainBoard::new(duel, owner);
        board.layout.take_if(|_| !revealed.contains(&owner));
        [vec![seats.name(owner).to_owned()], board.list_lines()].concat()
    });
    if duel.turn_order == TurnOrder::Hunt {
        return right[1..].join("\n");
    }
    let width = left.iter().map(|line| line.width()).max().unwrap_or_default() + GAP;
    left.iter()
        .zip(right)
        .map(|(left, right)| pad(left, width, Alignment::Left) + &right)
        .join("\n")
}
