//! Commands, and how their words are read.

use battleship_engine::{
    Area, Cell, ExtraRule, FleetCounts, Goals, Heading, Order, Player, ShipId,
};

use crate::arguments::{parse_coordinate, parse_index};
use crate::error::{Fault, Reason};
use crate::keyword::Keyword;
use crate::reader::clean;
use crate::scanner::Scanner;
use crate::spelling::{Block, PrintStyle};

pub enum StateCommand<'text> {
    BoardSize { rows: u16, columns: u16 },
    InitPosition(Player, Area),
    SetFleet(Player, FleetCounts),
    NextPlayer(Player),
    Reef(Cell),
    Ship { owner: Player, head: Cell, heading: Heading, ship: ShipId, bits: &'text [u8] },
    Plane(Player, Cell),
    ExtendedShips,
    AutoShooting,
    CarrierRange(u16),
    Sinking,
    Tactics,
    Rule(ExtraRule),
    Goal(GoalCommand),
    SetAiPlayer(Player),
    Srand(u32),
    Information(Player, String),
    Print(PrintStyle),
    Save,
}

pub enum GoalCommand {
    Buoy(Cell),
    Score(Player, u16),
    HeadStart(u16),
    WinningScore(u16),
    TurnsLeft(u16),
    Flagship(Player, ShipId),
    Haven(Player, Area),
}

impl GoalCommand {
    pub fn apply(self, goals: &mut Goals) {
        match self {
            Self::Buoy(cell) => goals.buoys.push(cell),
            Self::Score(player, points) => goals.scores[player] = points,
            Self::HeadStart(points) => goals.head_start = points,
            Self::WinningScore(points) => goals.winning_score = Some(points),
            Self::TurnsLeft(turns) => goals.turns_left = Some(turns),
            Self::Flagship(player, ship) => goals.flagships[player] = Some(ship),
            Self::Haven(player, area) => goals.havens[player] = Some(area),
        }
    }
}

/// A command of a player's block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerCommand {
    /// `PLACE_SHIP`, `MOVE`, `SHOOT` or `SPY`.
    Order(Order),
    /// `PRINT`.
    Print,
}

/// Reads a line of player commands, without carrying them out.
pub fn parse_player_commands(line: &str) -> Result<Vec<PlayerCommand>, Fault> {
    let text = clean(line.as_bytes());
    let mut scanner = Scanner::new(&text, 1);
    let mut commands = Vec::new();
    while scanner.seek_word() {
        let start = scanner.bookmark();
        let command =
            read_keyword(&mut scanner, Some(Block::Turn(Player::One))).and_then(|keyword| {
                let command = match keyword {
                    Keyword::Print => scanner.take::<PrintStyle>().map(|_| PlayerCommand::Print),
                    _ => read_order(keyword, &mut scanner).map(PlayerCommand::Order),
                };
                command.ok_or(Reason::InvalidArguments(keyword))
            });
        commands.push(command.map_err(|reason| Fault::since(start, scanner, reason))?);
    }
    Ok(commands)
}

#[inline(always)]
pub fn read_keyword(words: &mut Scanner, block: Option<Block>) -> Result<Keyword, Reason> {
    let keyword: Keyword = words.take().ok_or(Reason::UnknownCommand)?;
    block
        .filter(|&block| keyword.belongs_in(block))
        .map(|_| keyword)
        .ok_or(Reason::Misplaced(keyword))
}

#[inline(always)]
pub fn read_order(keyword: Keyword, words: &mut Scanner) -> Option<Order> {
    Some(match keyword {
        Keyword::Shoot => read_shot(words)?,
        Keyword::Move => Order::Move { ship: words.take_ship()?, manoeuvre: words.take()? },
        Keyword::Spy => {
            let carrier =
                if has_third_coordinate(*words) { Some(words.take_index()?) } else { None };
            Order::Spy { carrier, target: words.take_cell()? }
        }
        Keyword::PlaceShip => Order::Place {
            head: words.take_cell()?,
            heading: words.take()?,
            ship: words.take_ship()?,
        },
        _ => return None,
    })
}

/// A shot names its ship when its second argument is a class.
#[inline(always)]
fn read_shot(words: &mut Scanner) -> Option<Order> {
    let first = words.take_word();
    if words.peek_initial()?.is_ascii_alphabetic() {
        let ship = ShipId::new(words.take()?, parse_index(first)?);
        return Some(Order::Shoot { ship: Some(ship), target: words.take_cell()? });
    }
    let target = Cell::new(parse_coordinate(first)?, parse_coordinate(words.take_word())?);
    Some(Order::Shoot { ship: None, target })
}

fn has_third_coordinate(mut words: Scanner) -> bool {
    std::iter::repeat_with(|| words.take_word()).nth(2).and_then(parse_coordinate).is_some()
}

pub fn read_state_command<'text>(
    keyword: Keyword,
    words: &mut Scanner<'text>,
) -> Option<StateCommand<'text>> {
    Some(match keyword {
        Keyword::BoardSize => {
            StateCommand::BoardSize { rows: words.take_length()?, columns: words.take_length()? }
        }
        Keyword::InitPosition => StateCommand::InitPosition(words.take()?, words.take_area()?),
        Keyword::SetFleet => StateCommand::SetFleet(words.take()?, words.take_fleet()?),
        Keyword::NextPlayer => StateCommand::NextPlayer(words.take()?),
        Keyword::Reef => StateCommand::Reef(words.take_cell()?),
        Keyword::Ship => {
            let owner = words.take()?;
            let head = words.take_cell()?;
            let heading = words.take()?;
            let ship = words.take_ship()?;
            StateCommand::Ship { owner, head, heading, ship, bits: words.take_bits(ship)? }
        }
        Keyword::Plane => StateCommand::Plane(words.take()?, words.take_cell()?),
        Keyword::ExtendedShips => StateCommand::ExtendedShips,
        Keyword::AutoShooting => StateCommand::AutoShooting,
        Keyword::CarrierRange => StateCommand::CarrierRange(words.take_length()?),
        Keyword::Sinking => StateCommand::Sinking,
        Keyword::Tactics => StateCommand::Tactics,
        Keyword::TightTurns => StateCommand::Rule(ExtraRule::TightTurns),
        Keyword::ScoutCarriers => StateCommand::Rule(ExtraRule::ScoutCarriers),
        Keyword::CostlyShots => StateCommand::Rule(ExtraRule::CostlyShots),
        Keyword::MuzzleFlash => StateCommand::Rule(ExtraRule::MuzzleFlash),
        Keyword::DamageControl => StateCommand::Rule(ExtraRule::DamageControl),
        Keyword::Buoy => StateCommand::Goal(GoalCommand::Buoy(words.take_cell()?)),
        Keyword::Score => {
            StateCommand::Goal(GoalCommand::Score(words.take()?, words.take_points()?))
        }
        Keyword::HeadStart => StateCommand::Goal(GoalCommand::HeadStart(words.take_points()?)),
        Keyword::WinningScore => {
            StateCommand::Goal(GoalCommand::WinningScore(words.take_points()?))
        }
        Keyword::TurnsLeft => StateCommand::Goal(GoalCommand::TurnsLeft(words.take_length()?)),
        Keyword::Flagship => {
            StateCommand::Goal(GoalCommand::Flagship(words.take()?, words.take_ship()?))
        }
        Keyword::Haven => StateCommand::Goal(GoalCommand::Haven(words.take()?, words.take_area()?)),
        Keyword::SetAiPlayer => StateCommand::SetAiPlayer(words.take()?),
        Keyword::Srand => StateCommand::Srand(words.take_seed()?),
        Keyword::Information => StateCommand::Information(words.take()?, words.take_line()),
        Keyword::Print => StateCommand::Print(words.take()?),
        Keyword::Save => StateCommand::Save,
        Keyword::Shoot | Keyword::Move | Keyword::Spy | Keyword::PlaceShip => return None,
    })
}
