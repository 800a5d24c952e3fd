//! What can be asked at any prompt, at no cost.

use battleship_engine::{Area, BoardSize, Cell, Phase};
use battleship_game::wording::Refusal;
use itertools::Itertools;

use super::audience::Audience;
use super::boards::PlainBoard;
use super::descriptions::{describe_board, describe_hits, describe_line, introduce_fleet};
use super::help::Topic;
use super::results;

const OWN_WORDS: [&str; 3] = ["my", "mine", "own"];

pub enum Query {
    Help,
    /// The last turn of each player.
    Again,
    /// Those on ships that are still afloat.
    Hits(Whose),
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
    /// A program is refused the newer ones, as it always was.
    pub fn parse(answer: &str, audience: Audience) -> Option<Self> {
        let answer = answer.to_lowercase();
        let (own, words): (Vec<_>, Vec<_>) =
            answer.split_whitespace().partition(|word| OWN_WORDS.contains(word));
        let waters = if own.is_empty() { Whose::Current } else { Whose::Own };
        let parse_cell = |name: String| Cell::from_name(&name).ok();
        Some(match words[..] {
            ["help" | "?"] => Self::Help,
            ["ships" | "fleet"] => Self::Ships,
            ["again" | "repeat" | "last"] if audience != Audience::Program => Self::Again,
            ["hits"] if audience != Audience::Program => Self::Hits(waters),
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

    pub fn answer(self, topic: Topic, audience: Audience) -> Result<String, Refusal> {
        let Some((view, duel)) = topic.view().and_then(|view| Some((view, view.duel()?))) else {
            return Ok(match self {
                Self::Help => topic.explain(audience),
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
            Self::Help => topic.explain(audience),
            Self::Hits(Whose::Own) | Self::Board(Whose::Own) | Self::Line(Whose::Own, _)
                if view.is_hunt() =>
            {
                "You have no fleet in a daily, and nobody shoots back.".to_owned()
            }
            Self::Again => results::recall(view, duel, audience),
            Self::Hits(waters) => describe_hits(&duel.charts[find_owner(waters)]),
            Self::Ships => [Whose::Current, Whose::Own]
                .map(find_owner)
                .into_iter()
                .dedup()
                .filter(|&owner| !view.is_hunt() || owner != view.viewer)
                .map(tell_fleet)
                .join("\n"),
            Self::Board(waters) => {
                let owner = find_owner(waters);
                let lines = match audience {
                    Audience::Listener => describe_board(find_board(owner)),
                    _ => find_board(owner).list_lines(),
                };
                format!("{}'s board:\n{}", name(owner), lines.join("\n"))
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
