use battleship_engine::{ByPlayer, Ending, Placement, Player, Report, Shot};

use super::{capitalise, name_ship};
use crate::game::Opponent;

/// What the players are called, and the sentences that name them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(pub ByPlayer<String>);

impl Default for Names {
    fn default() -> Self {
        Self(ByPlayer::from_fn(|player| format!("Player {}", player.number())))
    }
}

impl Names {
    pub fn of(&self, player: Player) -> &str {
        &self.0[player]
    }

    /// A player's name, with the level if it is the computer.
    pub fn introduce(&self, player: Player, opponent: Opponent) -> String {
        match opponent.controls(player) {
            true => format!("{} · {}", self.of(player), capitalise(opponent.name())),
            false => self.of(player).to_owned(),
        }
    }

    pub fn announce_turn(&self, player: Player) -> String {
        format!("{}'s turn", self.of(player))
    }

    pub fn announce_ending(&self, ending: Ending) -> String {
        match ending.winner() {
            Some(winner) => format!("{} wins!", self.of(winner)),
            None if ending == Ending::Disarmed => "No cannons left, it's a draw!".to_owned(),
            None => "No more turns, it's a draw!".to_owned(),
        }
    }

    /// One of the computer's shots, told to the owner of `victim`.
    pub fn report_incoming(
        &self,
        shooter: Player,
        shot: Shot,
        victim: Option<Placement>,
    ) -> String {
        format!(
            "{} fired at {} and {}.",
            self.of(shooter),
            shot.cell.name(),
            Self::tell_harm(shot, victim)
        )
    }

    pub fn tell_harm(shot: Shot, victim: Option<Placement>) -> String {
        let ship = victim.map_or("ship", |victim| name_ship(victim.length));
        match shot.report {
            Report::Miss => "missed".to_owned(),
            Report::Hit => format!("hit your {ship}"),
            Report::Sunk(_) => format!("sank your {ship}"),
        }
    }
}
