use anyhow::{anyhow, bail};
use battleship_engine::{Cell, Order, Placement};
use battleship_script::{Fault, PlayerCommand};

/// What a person can do in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Placing(PlacingMove),
    Duel(DuelMove),
    Battle(BattleMove),
    Resign,
    /// Looks at what a player is not meant to know, which marks the game for good.
    TakeHelp,
}

/// In either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacingMove {
    /// Places the next ship.
    Place(Placement),
    /// Places the remaining ships at random, or all of them again when none remain.
    Deal,
    TakeBack,
    /// Puts a ship that has been placed somewhere else.
    Shift {
        from: Placement,
        to: Placement,
    },
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelMove {
    /// Fires, or marks a cell for a salvo.
    Shoot(Cell),
    Unmark(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BattleMove {
    /// Gives orders, up to the first that is refused or blocked.
    Give(Vec<Order>),
    Undo,
    EndTurn,
}

impl From<PlacingMove> for Action {
    fn from(step: PlacingMove) -> Self {
        Self::Placing(step)
    }
}

impl From<DuelMove> for Action {
    fn from(step: DuelMove) -> Self {
        Self::Duel(step)
    }
}

impl From<BattleMove> for Action {
    fn from(step: BattleMove) -> Self {
        Self::Battle(step)
    }
}

/// Reads one order, as a record or another program wrote it.
pub fn parse_order(text: &str) -> anyhow::Result<Order> {
    match *parse_orders(text).map_err(|fault| anyhow!("{}", fault.explain()))? {
        [order] => Ok(order),
        _ => bail!("expected one order"),
    }
}

/// Reads player commands of the language. `PRINT` asks for what the screen shows anyway.
pub fn parse_orders(line: &str) -> Result<Vec<Order>, Fault> {
    let keep_order =
        |command| if let PlayerCommand::Order(order) = command { Some(order) } else { None };
    Ok(battleship_script::parse_player_commands(line)?.into_iter().filter_map(keep_order).collect())
}
