//! A key to a board. Each sample is a board of one cell, so it looks as the real one does.

use battleship_engine::{Area, Cell, Heading, Placement};
use battleship_game::wording::{Gear, ShipKind};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::app::board::grid::{Grid, Scale};
use crate::app::board::symbols::find_symbol;
use crate::app::board::{Board, EnemyPart, Piece, ShipStyle, Terrain, Wash};
use crate::app::canvas::Canvas;
use crate::app::layout::pack;
use crate::app::motion::Trajectory;
use crate::app::theme::Role;

const CELL: Cell = Cell::new(0, 0);
const BOAT: Placement = Placement::new(CELL, Heading::East, 1);
const WORKING_PARTS: [Gear; 3] = [Gear::Radar, Gear::Cannon, Gear::Engine];
const GAP: u16 = 2;

pub struct Legend {
    rows: Vec<Vec<Sample>>,
    scale: Scale,
    /// The least that a sample and its meaning take.
    column_width: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Duel,
    Odds,
    Parts,
    Battle,
}

enum SampleCell {
    Bare(Terrain),
    InRange(Terrain),
    Holding(Terrain, Piece),
}

type Sample = (String, SampleCell);

impl Legend {
    pub fn new(subject: Subject, width: u16, canvas: &Canvas) -> Self {
        let scale = canvas.palette.map_or(Scale::Symbols(1), |_| Scale::Pixels(4));
        let columns = canvas.shape().pick(3, 2);
        let column_width =
            if subject == Subject::Battle { (width + GAP) / columns - GAP } else { 0 };
        let measure = |(meaning, _): &Sample| {
            (usize::from(scale.width()) + 1 + meaning.width()).max(column_width.into())
        };
        Self { rows: pack(list_samples(subject, canvas), width, GAP, measure), scale, column_width }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16 * self.scale.height() / 2
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let width = self.scale.width();
        let height = self.scale.height() / 2;
        for (samples, top) in
            self.rows.into_iter().zip((area.y..=area.bottom() - height).step_by(height.into()))
        {
            let mut left = area.x;
            for (meaning, content) in samples {
                build_board(
                    content,
                    Grid::bare(Area::new(CELL, CELL), self.scale, Position::new(left, top)),
                )
                .draw_water(canvas);
                let words = Rect::new(left + width + 1, top, meaning.width() as u16, 1);
                canvas.write(words, canvas.span(meaning, Role::Muted));
                left = words.right().max(left + self.column_width) + GAP;
            }
        }
    }
}

fn build_board(content: SampleCell, grid: Grid) -> Board {
    let (SampleCell::Bare(terrain)
    | SampleCell::InRange(terrain)
    | SampleCell::Holding(terrain, _)) = content;
    let mut board = Board::new(grid, |_| terrain);
    match content {
        SampleCell::Bare(_) => {}
        SampleCell::InRange(_) => board.range.extend([CELL]),
        SampleCell::Holding(_, piece) => board.add(piece),
    }
    board
}

fn list_samples(subject: Subject, canvas: &Canvas) -> Vec<Sample> {
    let (parts, others) = match subject {
        Subject::Duel => (
            &[][..],
            list_marks(
                ("not shot", SampleCell::Bare(Terrain::Water)),
                ("ship", build_boat(ShipStyle::Own)),
            ),
        ),
        Subject::Odds => (
            &[][..],
            list_marks(
                ("likely", SampleCell::Bare(Terrain::Heat(1.0))),
                ("best", put_on_water(Piece::Best(CELL))),
            ),
        ),
        Subject::Parts => (&WORKING_PARTS[..], Vec::new()),
        Subject::Battle => (&WORKING_PARTS[..], list_sights()),
    };
    let others = others.into_iter().map(|(meaning, content)| (meaning.to_owned(), content));
    parts.iter().map(|&gear| describe_part(gear, canvas)).chain(others).collect()
}

/// The list of ships has glyphs for parts even where the sea has pictures.
fn describe_part(gear: Gear, canvas: &Canvas) -> Sample {
    let glyph = canvas.palette.map(|_| format!("{} ", canvas.theme.glyph(find_symbol(gear))));
    (
        format!("{}{gear}", glyph.unwrap_or_default()),
        put_on_water(Piece::Part(CELL, gear, ShipStyle::Own)),
    )
}

fn list_marks(
    first: (&'static str, SampleCell),
    second: (&'static str, SampleCell),
) -> Vec<(&'static str, SampleCell)> {
    vec![
        first,
        second,
        ("miss", put_on_water(Piece::Miss(CELL))),
        ("hit", put_on_water(Piece::Hit(CELL))),
        ("sunk", build_boat(ShipStyle::Wreck)),
        ("ruled out", SampleCell::Bare(Terrain::Excluded)),
    ]
}

fn list_sights() -> Vec<(&'static str, SampleCell)> {
    let enemy = |gear, age| Piece::EnemyParts(vec![EnemyPart { cell: CELL, gear, age }]);
    vec![
        (
            "cannon and engine",
            put_on_water(Piece::Part(CELL, Gear::CannonAndEngine, ShipStyle::Own)),
        ),
        ("enemy", put_on_water(Piece::Part(CELL, Gear::Hull, ShipStyle::Enemy))),
        ("last seen", SampleCell::Holding(Terrain::Fog, enemy(Gear::Hull, Some(1)))),
        ("destroyed", put_on_water(Piece::Hit(CELL))),
        ("wreck", put_on_water(enemy(Gear::Wreck, None))),
        ("reef", SampleCell::Bare(Terrain::Reef)),
        (
            "plane",
            SampleCell::Holding(Terrain::UnderPlane, Piece::Plane(Trajectory::at(CELL), 1.0)),
        ),
        ("fired at", SampleCell::Holding(Terrain::Fog, Piece::FiredAt(CELL))),
        ("range", SampleCell::InRange(Terrain::Water)),
        ("threat", put_on_water(Piece::Wash(CELL, Wash::Threat))),
        ("flash", SampleCell::Holding(Terrain::Fog, Piece::Flash(CELL))),
        ("wake", put_on_water(Piece::Wash(CELL, Wash::Wake))),
        ("buoy", put_on_water(Piece::Buoy(CELL, None))),
        ("at a buoy", put_on_water(Piece::Wash(CELL, Wash::NearBuoy))),
    ]
}

fn put_on_water(piece: Piece) -> SampleCell {
    SampleCell::Holding(Terrain::Water, piece)
}

fn build_boat(style: ShipStyle) -> SampleCell {
    put_on_water(Piece::Ship(BOAT, ShipKind::PatrolBoat, style))
}
