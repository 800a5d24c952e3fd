use battleship_engine::{Outcome, Player, SeaView};

/// Something that has happened in a game. No event holds what the person at the keyboard may not
/// know, so the computer's orders in a fleet battle make none.
#[derive(Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// A ship was placed or taken back.
    FleetChanged,
    FleetConfirmed,
    /// A cell was marked for a salvo, or unmarked.
    MarksChanged,
    /// A duel has one more volley.
    Fired,
    Ordered(Box<OrderReport>),
    /// Online, the enemy's orders have changed what the viewer sees.
    EnemySeen,
    MoveUndone,
    HelpTaken,
    TurnPassed,
    /// Online it can come again, when the result has been checked.
    Ended,
    /// A line of chat.
    Said(Player, String),
    /// Something about an online match has changed, which need not show in the game.
    MatchChanged,
}

/// An order that a person gave in a fleet battle.
#[derive(Clone, Debug, PartialEq)]
pub struct OrderReport {
    pub outcome: Outcome,
    /// What they saw when they gave it.
    pub before: SeaView,
}

impl GameEvent {
    pub fn is_about_game(&self) -> bool {
        !matches!(self, Self::Said(..) | Self::MatchChanged)
    }

    pub fn order_report(&self) -> Option<&OrderReport> {
        if let Self::Ordered(report) = self { Some(report) } else { None }
    }
}
