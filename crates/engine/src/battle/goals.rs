//! What a battle can be fought over, beyond the last intact part.

use std::mem;

use serde::{Deserialize, Serialize};

use super::warship::class_of;
use crate::{
    Area, BattleError, BattlePosition, ByPlayer, Cell, Player, Ship, ShipClass, ShipId, Tracker,
};

/// The further ways to win that a scenario has set. Both players know them all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goals {
    /// Each is worth a point at the start of a turn, to the side that is stronger at it.
    pub buoys: Vec<Cell>,
    /// The points so far.
    pub scores: ByPlayer<u16>,
    /// The points that whoever moves second gets when the first turn ends.
    pub head_start: u16,
    /// The score that wins.
    pub winning_score: Option<u16>,
    /// Of both players together. After the last the higher score wins, or else whoever had that turn.
    pub turns_left: Option<u16>,
    /// The ship that a player loses with.
    pub flagships: ByPlayer<Option<ShipId>>,
    /// Where a player wins by ending a turn with the bow of their flagship, or of any ship if they have none.
    pub havens: ByPlayer<Option<Area>>,
}

/// A buoy as both players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buoy {
    /// Where it floats. It is in nothing's way.
    pub cell: Cell,
    /// The intact parts of each side's ships that man it.
    pub forces: ByPlayer<u8>,
}

/// How a battle with a last turn stands for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The player's own.
    pub turns_left: u16,
    /// Who wins if no buoy scores again.
    pub leader: Player,
}

/// Who has won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    /// Who.
    pub winner: Player,
    /// How.
    pub feat: Feat,
}

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// The enemy has no intact part.
    Fleet,
    /// The enemy's flagship has none.
    Flagship,
    /// The haven has been reached.
    Haven,
    /// The winning score has been reached.
    Score,
    /// The last turn has ended.
    Time,
}

impl Goals {
    /// The most buoys of one battle.
    pub const MOST_BUOYS: usize = 9;

    /// Whether there is any.
    #[inline]
    pub fn is_empty(&self) -> bool {
        let has_ship_goal =
            |player| self.flagships[player].is_some() || self.havens[player].is_some();
        self.buoys.is_empty()
            && self.winning_score.or(self.turns_left).is_none()
            && !Player::BOTH.into_iter().any(has_ship_goal)
    }

    /// Whether a battle can end without another shot.
    pub(super) fn can_end_peacefully(&self) -> bool {
        self.turns_left.is_some()
            || self.are_buoys_decisive()
            || Player::BOTH.into_iter().any(|player| self.havens[player].is_some())
    }

    fn are_buoys_decisive(&self) -> bool {
        !self.buoys.is_empty() && self.winning_score.or(self.turns_left).is_some()
    }

    /// Whether a board has every buoy, and some of each haven.
    pub(super) fn fit(&self, bounds: Area) -> bool {
        let mut havens = Player::BOTH.into_iter().filter_map(|player| self.havens[player]);
        self.buoys.iter().all(|&buoy| bounds.contains(buoy))
            && havens.all(|haven| haven.intersect(bounds).count_cells() > 0)
    }

    /// The computer plays for goals only where it can track the enemy.
    pub(super) fn check_size(&self, bounds: Area) -> Result<(), BattleError> {
        let is_small = self.is_empty() || bounds.count_cells() <= Tracker::MOST_CELLS;
        if is_small { Ok(()) } else { Err(BattleError::TooLargeForGoals) }
    }

    /// Whether a ship mans any buoy.
    pub fn is_at_buoy(&self, ship: Ship) -> bool {
        self.buoys.iter().any(|&buoy| Buoy::is_manned_by(ship, buoy))
    }

    /// Whether a ship of the player's can win by reaching their haven.
    pub fn can_escape(&self, player: Player, ship: ShipId) -> bool {
        self.havens[player].is_some()
            && self.flagships[player].is_none_or(|flagship| flagship == ship)
    }
}

impl Buoy {
    /// The buoy on a cell, among some ships with their owners.
    #[inline]
    pub fn new(cell: Cell, ships: impl Iterator<Item = (Player, Ship)>) -> Self {
        let mut forces = ByPlayer::new(0, 0);
        for (owner, ship) in ships.filter(|&(_, ship)| Self::is_manned_by(ship, cell)) {
            forces[owner] += ship.intact_parts();
        }
        Self { cell, forces }
    }

    /// Whether any of some cells is within two of a buoy.
    #[inline]
    pub fn is_near(cells: Area, buoy: Cell) -> bool {
        cells.distance_squared(buoy) <= 4
    }

    /// Whether a ship mans a buoy on a cell.
    #[inline]
    pub fn is_manned_by(ship: Ship, buoy: Cell) -> bool {
        Self::can_be_manned_by(ship) && Self::is_near(ship.placement().area(), buoy)
    }

    /// Whether a ship is neither a carrier nor sunk.
    #[inline]
    pub fn can_be_manned_by(ship: Ship) -> bool {
        class_of(ship) != ShipClass::Carrier && !ship.is_sunk()
    }

    /// The points that some buoys bring a player each turn.
    pub fn count_held(buoys: impl IntoIterator<Item = Self>, player: Player) -> u16 {
        buoys.into_iter().map(|buoy| u16::from(buoy.holder() == Some(player))).sum()
    }

    /// The side that is stronger at it.
    pub fn holder(self) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.forces[player] > self.forces[player.opponent()])
    }
}

impl BattlePosition {
    /// What the battle is fought over, and how it stands.
    pub fn goals(&self) -> &Goals {
        &self.goals
    }

    /// Changes the goals. Buoys and havens must be on the board, and a flagship of its player's fleet.
    pub fn change_goals(&mut self, change: impl FnOnce(&mut Goals)) -> Result<(), BattleError> {
        let mut goals = self.goals.clone();
        change(&mut goals);
        goals.check_size(self.bounds())?;
        let is_missing =
            |player| goals.flagships[player].is_some_and(|ship| !self.fleet(player).includes(ship));
        if goals.buoys.len() > Goals::MOST_BUOYS {
            Err(BattleError::TooManyBuoys)
        } else if !goals.fit(self.bounds()) {
            Err(BattleError::OffBoard)
        } else if Player::BOTH.into_iter().any(is_missing) {
            Err(BattleError::NoSuchShip)
        } else {
            self.goals = goals;
            Ok(())
        }
    }

    /// Each buoy, and who is at it.
    pub fn buoys(&self) -> Vec<Buoy> {
        let ships = || {
            Player::BOTH
                .into_iter()
                .flat_map(|owner| self.list_fleet(owner).map(move |(_, ship)| (owner, ship)))
        };
        self.goals.buoys.iter().map(|&cell| Buoy::new(cell, ships())).collect()
    }

    pub(super) fn read_clock(&self, player: Player) -> Option<Clock> {
        let Goals { mut scores, head_start, turns_left, .. } = self.goals;
        let turns = turns_left?;
        let waiter = self.next_player.opponent();
        scores[waiter] = scores[waiter].saturating_add(head_start);
        let last = if turns % 2 == 1 { self.next_player } else { waiter };
        Some(Clock {
            turns_left: if player == waiter { turns / 2 } else { turns.div_ceil(2) },
            leader: if scores[last] >= scores[last.opponent()] { last } else { last.opponent() },
        })
    }

    /// Whether a haven, the buoys or the clock could give a player the victory.
    pub(super) fn can_win_peacefully(&self, player: Player) -> bool {
        let has_escort = self.list_fleet(player).any(|(_, ship)| Buoy::can_be_manned_by(ship));
        self.goals.havens[player].is_some()
            || (has_escort && self.goals.are_buoys_decisive())
            || self.read_clock(player).is_some_and(|clock| clock.leader == player)
    }

    /// As the turn of the player to move ends, the other's buoys score.
    #[cold]
    pub(super) fn count_turn(&mut self) {
        let scorer = self.next_player.opponent();
        let points = Buoy::count_held(self.buoys(), scorer);
        let points = mem::take(&mut self.goals.head_start).saturating_add(points);
        self.goals.scores[scorer] = self.goals.scores[scorer].saturating_add(points);
        self.goals.turns_left = self.goals.turns_left.map(|turns| turns.saturating_sub(1));
    }

    /// After a turn of `mover`'s, who wins if both could.
    #[inline]
    pub(super) fn find_victory(&self, mover: Player) -> Option<Victory> {
        let candidates = [mover, mover.opponent()];
        let mut conquests =
            candidates.map(|winner| Victory { winner, feat: Feat::Fleet }).into_iter();
        match conquests.find(|&victory| self.has_won(victory)) {
            _ if !self.is_deployed() => None,
            None if !self.goals.is_empty() => self.find_goal_reached(candidates),
            conquest => conquest,
        }
    }

    #[cold]
    fn find_goal_reached(&self, candidates: [Player; 2]) -> Option<Victory> {
        let feats = [Feat::Flagship, Feat::Haven, Feat::Score, Feat::Time].into_iter();
        let mut victories =
            feats.flat_map(|feat| candidates.map(|winner| Victory { winner, feat }));
        victories.find(|&victory| self.has_won(victory))
    }

    #[inline(always)]
    fn has_won(&self, Victory { winner, feat }: Victory) -> bool {
        let Goals { scores, winning_score, turns_left, flagships, havens, .. } = &self.goals;
        let loser = winner.opponent();
        match feat {
            Feat::Fleet => self.sides[loser].is_beaten(),
            Feat::Flagship => self
                .list_fleet(loser)
                .any(|(id, ship)| Some(id) == flagships[loser] && ship.is_sunk()),
            Feat::Haven => self.list_fleet(winner).any(|(id, ship)| {
                let is_there =
                    havens[winner].is_some_and(|haven| haven.contains(ship.placement().head));
                is_there && !ship.is_sunk() && self.goals.can_escape(winner, id)
            }),
            Feat::Score => winning_score.is_some_and(|score| scores[winner] >= score),
            Feat::Time => *turns_left == Some(0) && scores[winner] >= scores[loser],
        }
    }
}
