//! A key to a board. Each sample is a board of one cell, so it looks as the real one does.

use battleship_engine::{Area, Cell, Heading, Placement};
use ratatui::layout::{Position, Rect};

use crate::theme::Role;
use crate::view::board::grid::{Grid, Scale};
use crate::view::board::{Board, EnemyPart, Livery, Piece, Terrain};
use crate::view::canvas::Canvas;
use crate::view::layout::pack;
use crate::wording::{Gear, ShipKind};

const CELL: Cell = Cell::new(0, 0);
const BOAT: Placement = Placement::new(CELL, Heading::East, 1);
const GAP: u16 = 2;

pub struct Legend {
    rows: Vec<Vec<Sample>>,
    scale: Scale,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Duel,
    Parts,
    Battle,
}

enum Content {
    Bare(Terrain),
    InRange(Terrain),
    Holding(Terrain, Piece),
}

type Sample = (&'static str, Content);

impl Legend {
    pub fn new(subject: Subject, width: u16, canvas: &Canvas) -> Self {
        let scale = match canvas.palette {
            None => Scale::Symbols(1),
            Some(_) if subject == Subject::Battle && canvas.area().height < 30 => Scale::Pixels(2),
            Some(_) => Scale::Pixels(4),
        };
        let measure = |(meaning, _): &Sample| usize::from(scale.width()) + 1 + meaning.len();
        Self { rows: pack(list_samples(subject), width, GAP, measure), scale }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16 * self.scale.height() / 2
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (width, height) = (self.scale.width(), self.scale.height() / 2);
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
                let words = Rect::new(left + width + 1, top, meaning.len() as u16, 1);
                canvas.write(words, canvas.span(meaning, Role::Muted));
                left = words.right() + GAP;
            }
        }
    }
}

fn build_board(content: Content, grid: Grid) -> Board {
    let (Content::Bare(terrain) | Content::InRange(terrain) | Content::Holding(terrain, _)) =
        content;
    let mut board = Board::new(grid, |_| terrain);
    match content {
        Content::Bare(_) => {}
        Content::InRange(_) => board.range.extend([CELL]),
        Content::Holding(_, piece) => board.add(piece),
    }
    board
}

fn list_samples(subject: Subject) -> Vec<Sample> {
    let afloat = |piece| Content::Holding(Terrain::Water, piece);
    let boat = |livery| afloat(Piece::Ship(BOAT, ShipKind::PatrolBoat, livery));
    let parts = [("radar", Gear::Radar), ("cannon", Gear::Cannon), ("engine", Gear::Engine)];
    let parts = parts
        .into_iter()
        .map(|(meaning, part)| (meaning, afloat(Piece::Part(CELL, part, Livery::Own))));
    match subject {
        Subject::Duel => vec![
            ("not shot", Content::Bare(Terrain::Water)),
            ("miss", afloat(Piece::Miss(CELL))),
            ("ship", boat(Livery::Own)),
            ("hit", afloat(Piece::Hit(CELL))),
            ("sunk", boat(Livery::Wreck)),
            ("ruled out", Content::Bare(Terrain::Excluded)),
        ],
        Subject::Parts => parts.collect(),
        Subject::Battle => parts
            .chain([
                ("both", afloat(Piece::Part(CELL, Gear::CannonAndEngine, Livery::Own))),
                ("enemy", afloat(Piece::Part(CELL, Gear::Hull, Livery::Enemy))),
                (
                    "last seen",
                    Content::Holding(
                        Terrain::Fog,
                        Piece::EnemyParts(vec![EnemyPart {
                            cell: CELL,
                            gear: Gear::Hull,
                            age: Some(1),
                        }]),
                    ),
                ),
                ("destroyed", afloat(Piece::Hit(CELL))),
                ("your wreck", boat(Livery::Wreck)),
                (
                    "their wreck",
                    afloat(Piece::EnemyParts(vec![EnemyPart {
                        cell: CELL,
                        gear: Gear::Wreck,
                        age: None,
                    }])),
                ),
                ("reef", Content::Bare(Terrain::Reef)),
                ("plane", Content::Bare(Terrain::UnderPlane)),
                ("fog", Content::Bare(Terrain::Fog)),
                ("fired at", Content::Holding(Terrain::Fog, Piece::FiredAt(CELL))),
                ("in range", Content::InRange(Terrain::Water)),
            ])
            .collect(),
    }
}
