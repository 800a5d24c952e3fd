//! The bot protocol: the lines that a referee sends, and those that a bot answers with.

mod built_in;

use std::fmt;

use battleship_engine::{
    Cell, CellSet, DuelView, Ending, Heading, Layout, Placement, Player, Report, RuleOptions, Rules,
};
use battleship_game::notation::{spell_cells, spell_ships};
use itertools::Itertools;

pub use built_in::BuiltInBot;

pub const LONGEST_LINE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BotRequest {
    Greet,
    Match(u64),
    /// The rules, and the fleet's lengths in the order that ships are named in.
    Game(Rules, Vec<u8>),
    Place,
    Shoot(usize),
    Result(Cell, Report),
    Incoming(Cell),
    /// The opponent's ships, which can be read only with the game's lengths.
    End(GameResult, String),
    /// A line of a fleet battle, which the built-in bot does not speak.
    Fleet(String),
    Quit,
}

impl GameResult {
    pub fn new(winner: Option<Player>, player: Player) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == player { Self::Win } else { Self::Loss })
    }
}

impl BotRequest {
    pub fn start_game(rules: Rules) -> Self {
        Self::Game(rules, rules.fleet().lengths().collect())
    }

    /// From a view that shows both fleets.
    pub fn end_game(duel: &DuelView, player: Player) -> Self {
        let result = GameResult::new(duel.phase.ending().and_then(Ending::winner), player);
        Self::End(
            result,
            spell_ships(duel.layouts[player.opponent()].iter().flat_map(Layout::placements)),
        )
    }

    /// `None` for a line that is not part of the protocol.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.to_lowercase();
        Some(match *line.split_whitespace().collect_vec() {
            ["battleship", _] => Self::Greet,
            ["match", seed] => Self::Match(seed.parse().ok()?),
            ["game", size, touching, fleet] => {
                let options = RuleOptions {
                    size: Some(size.parse().ok()?),
                    touching: Some(touching.parse().ok()?),
                    fleet: Some(fleet.parse().ok()?),
                    ..RuleOptions::default()
                };
                Self::Game(
                    Rules::new(options).ok()?,
                    fleet.split(',').flat_map(str::parse::<u8>).collect(),
                )
            }
            ["place"] => Self::Place,
            ["shoot", count] => Self::Shoot(count.parse().ok()?),
            ["result", cell, "miss"] => Self::Result(Cell::from_name(cell).ok()?, Report::Miss),
            ["result", cell, "hit"] => Self::Result(Cell::from_name(cell).ok()?, Report::Hit),
            ["result", cell, "sunk", ref cells @ ..] => {
                Self::Result(Cell::from_name(cell).ok()?, Report::Sunk(parse_wreck(cells)?))
            }
            ["incoming", cell] => Self::Incoming(Cell::from_name(cell).ok()?),
            ["end", result, ref ships @ ..] => Self::End(result.parse().ok()?, ships.join(" ")),
            ["quit"] => Self::Quit,
            _ => return None,
        })
    }
}

impl fmt::Display for BotRequest {
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greet => write!(line, "battleship 1"),
            Self::Match(seed) => write!(line, "match {seed}"),
            Self::Game(rules, lengths) => write!(
                line,
                "game {} {} {}",
                rules.size(),
                rules.touching(),
                lengths.iter().format(",")
            ),
            Self::Place => write!(line, "place"),
            Self::Shoot(count) => write!(line, "shoot {count}"),
            Self::Result(cell, Report::Miss) => write!(line, "result {} miss", cell.name()),
            Self::Result(cell, Report::Hit) => write!(line, "result {} hit", cell.name()),
            Self::Result(cell, Report::Sunk(wreck)) => {
                write!(line, "result {} sunk {}", cell.name(), spell_cells(wreck.area().cells()))
            }
            Self::Incoming(cell) => write!(line, "incoming {}", cell.name()),
            Self::End(result, ships) => write!(line, "end {result} {ships}"),
            Self::Fleet(text) => line.write_str(text),
            Self::Quit => write!(line, "quit"),
        }
    }
}

fn parse_wreck(names: &[&str]) -> Option<Placement> {
    let cells: CellSet =
        names.iter().map(|name| Cell::from_name(name).ok()).collect::<Option<_>>()?;
    let head = cells.first()?;
    let lies = [Heading::HORIZONTAL, Heading::VERTICAL]
        .map(|heading| Placement::new(head, heading, cells.len() as u8));
    lies.into_iter().find(|wreck| CellSet::from(wreck.area()) == cells)
}
