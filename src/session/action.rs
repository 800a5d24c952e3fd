use anyhow::{anyhow, bail};
use battleship_engine::{Cell, Order, Placement};
use battleship_script::{Fault, PlayerCommand};

/// What a person can do in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Places the next ship.
    Place(Placement),
    /// Places the remaining ships at random, or all of them again when none remain.
    Deal,
    TakeBack,
    /// Puts a ship that has been placed somewhere else.
    Move {
        from: Placement,
        to: Placement,
    },
    ConfirmFleet,
    /// Fires in a duel, or marks a cell for its salvo.
    Shoot(Cell),
    Unmark(Cell),
    /// Gives a fleet battle's orders, up to the first that is refused or blocked.
    Give(Vec<Order>),
    UndoMove,
    EndTurn,
    Resign,
    /// Looks at what a player is not meant to know, which marks the game for good.
    TakeHelp,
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
