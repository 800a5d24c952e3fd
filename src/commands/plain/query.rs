//! What can be asked at any prompt, at no cost.

use battleship_engine::{Area, BoardSize, Cell, Gunnery, Phase};
use battleship_game::session::SessionView;
use battleship_game::wording::Refusal;
use itertools::Itertools;

use super::audience::Audience;
use super::boards::PlainBoard;
use super::descriptions::{describe_line, introduce_fleet};
use crate::environment;

const PLACING_HELP: &str = "\
Give a ship by its two ends, such as B3 B5, or by its first cell and H for across or V for down.
auto places the rest, and undo takes one back.";
const SHOOTING_HELP: &str = "\
Fire at a row letter and a column number, such as B3. resign gives up.
board, row and column are of the enemy's waters. Say my board, or my row C, for your own.";
const SALVO_HELP: &str =
    "A salvo can go on one line, such as A1 B2 C3. A board shows * where it is aimed.";
const COMMON_HELP: &str = "\
These work at any prompt, and cost no turn:
board prints a board, with 0 for unknown, M for a miss, H for a hit, S for sunk and X for a ship.
row C, or column 3, tells one line of it in words.
ships lists the ships, help repeats this, and quit ends the game.";
const OWN_WORDS: [&str; 3] = ["my", "mine", "own"];

pub enum Query {
    Help,
    Ships,
    Board(Whose),
    /// A row or a column, if the word after it named one.
    Line(Whose, Option<Line>),
}

#[derive(Clone, Copy)]
pub enum Whose {
    /// Those that the prompt is about.
    Current,
    Own,
}

#[derive(Clone, Copy)]
pub enum Line {
    Row(i32),
    Column(i32),
}

impl Query {
    pub fn parse(answer: &str) -> Option<Self> {
        let answer = answer.to_lowercase();
        let (own, words): (Vec<_>, Vec<_>) =
            answer.split_whitespace().partition(|word| OWN_WORDS.contains(word));
        let waters = if own.is_empty() { Whose::Current } else { Whose::Own };
        let parse_cell = |name: String| Cell::from_name(&name).ok();
        Some(match words[..] {
            ["help" | "?"] => Self::Help,
            ["ships" | "fleet"] => Self::Ships,
            ["board"] => Self::Board(waters),
            ["row", ref letter @ ..] => {
                let cell = parse_cell(format!("1 {}", letter.concat()));
                Self::Line(waters, cell.map(|cell| Line::Row(cell.row)))
            }
            ["column" | "col", ref number @ ..] => {
                let cell = parse_cell(format!("a {}", number.concat()));
                Self::Line(waters, cell.map(|cell| Line::Column(cell.column)))
            }
            _ => return None,
        })
    }

    /// There is no view before the game is set up.
    pub fn answer(self, view: Option<&SessionView>, audience: Audience) -> Result<String, Refusal> {
        let Some((view, duel)) = view.and_then(|view| Some((view, view.duel()?))) else {
            return Ok(match self {
                Self::Help => COMMON_HELP.to_owned(),
                _ => {
                    "There is no board and no ship yet: the game is still being set up.".to_owned()
                }
            });
        };
        let is_placing = matches!(view.phase, Phase::Placing(_));
        let find_owner = |waters| match waters {
            Whose::Current if !is_placing => view.viewer.opponent(),
            _ => view.viewer,
        };
        let find_board = |owner| {
            let aimed = if owner == view.viewer { &[][..] } else { &duel.marked };
            PlainBoard { aimed, ..PlainBoard::new(duel, owner) }
        };
        let name = |owner| view.seats.name(owner);
        let tell_fleet = |owner| introduce_fleet(duel, &view.seats, owner, audience);
        Ok(match self {
            Self::Help if is_placing => format!("{PLACING_HELP}\n{COMMON_HELP}"),
            Self::Help
                if duel.rules.gunnery() == Gunnery::Salvo && environment::is_at_terminal() =>
            {
                format!("{SHOOTING_HELP}\n{SALVO_HELP}\n{COMMON_HELP}")
            }
            Self::Help => format!("{SHOOTING_HELP}\n{COMMON_HELP}"),
            Self::Ships => [Whose::Current, Whose::Own]
                .map(find_owner)
                .into_iter()
                .dedup()
                .map(tell_fleet)
                .join("\n"),
            Self::Board(waters) => {
                let owner = find_owner(waters);
                format!("{}'s board:\n{}", name(owner), find_board(owner).list_lines().join("\n"))
            }
            Self::Line(waters, line) => {
                let owner = find_owner(waters);
                let cells = locate(line, duel.rules.size())?;
                format!("{}'s board: {}", name(owner), describe_line(cells, find_board(owner)))
            }
        })
    }
}

fn locate(line: Option<Line>, size: BoardSize) -> Result<Area, Refusal> {
    let Area { last, .. } = size.area();
    let cells = line.map(|line| match line {
        Line::Row(row) => Area::new(Cell::new(row, 0), Cell::new(row, last.column)),
        Line::Column(column) => Area::new(Cell::new(0, column), Cell::new(last.row, column)),
    });
    cells.filter(|&cells| size.area().encloses(cells)).ok_or_else(|| {
        Refusal::invalid(format!(
            "the rows are A to {}, and the columns 1 to {size}",
            last.row_letter()
        ))
    })
}
