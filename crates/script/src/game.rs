use battleship_engine::{BattlePosition, ByPlayer, Player};

/// Everything that a script sets up, and that `SAVE` prints.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScriptState {
    pub position: BattlePosition,
    pub is_computer: ByPlayer<bool>,
    pub notes: ByPlayer<String>,
    pub seed: Option<u32>,
}

impl ScriptState {
    /// The person, if one plays against the computer.
    pub fn find_lone_person(&self) -> Option<Player> {
        let is_alone =
            |player: Player| !self.is_computer[player] && self.is_computer[player.opponent()];
        Player::BOTH.into_iter().find(|&player| is_alone(player))
    }
}
