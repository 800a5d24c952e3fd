//! The half of a duel that both players know: whose turn it is, and each volley's aim and answer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    ByPlayer, Cell, Chart, DuelError, Ending, Gunnery, Handicap, Mark, Phase, Player, Report,
    Rules, Shot, TurnOrder,
};

/// Shots that one player fired together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    /// Who fired.
    pub shooter: Player,
    /// The shots, in the order they landed.
    pub shots: Vec<Shot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PublicHalf {
    pub first_shooter: Player,
    pub turn_order: TurnOrder,
    pub phase: Phase,
    pub is_ready: ByPlayer<bool>,
    pub charts: ByPlayer<Chart>,
    /// The cells of the volley being aimed. They stay here until they are answered.
    pub marked: Vec<Cell>,
    /// Shared with the views, so that taking one costs the same however long the game.
    pub volleys: Arc<Vec<Volley>>,
    /// Without the extra ones, which a turn limit does not count.
    pub turns_played: u32,
    /// With them.
    own_turns: ByPlayer<u32>,
}

impl PublicHalf {
    pub fn new(rules: Rules, first_placer: Player, first_shooter: Player) -> Self {
        Self {
            first_shooter,
            phase: Phase::Placing(first_placer),
            is_ready: ByPlayer::default(),
            charts: ByPlayer::from_fn(|_| Chart::new(rules)),
            marked: Vec::new(),
            volleys: Arc::default(),
            turns_played: 0,
            own_turns: ByPlayer::default(),
            turn_order: TurnOrder::default(),
        }
    }

    /// A hunter has no fleet to place.
    pub fn set_turn_order(&mut self, turn_order: TurnOrder) {
        self.turn_order = turn_order;
        if turn_order == TurnOrder::Hunt {
            self.first_shooter = Player::One;
            self.is_ready[Player::One] = true;
            self.phase = Phase::Placing(Player::Two);
        }
    }

    pub fn rules(&self) -> Rules {
        self.charts[Player::One].rules()
    }

    /// How many more cells the shooter must choose.
    pub fn shots_to_aim(&self) -> usize {
        match self.phase {
            Phase::Playing(shooter) => self.volley_size(shooter) - self.marked.len(),
            _ => 0,
        }
    }

    pub fn is_extra_turn(&self) -> bool {
        self.turn_order.handicap().is_some_and(|Handicap { player, .. }| {
            self.phase == Phase::Playing(player)
                && self.turn_order.repeats(player, self.own_turns[player])
        })
    }

    pub fn is_awaiting_answer(&self) -> bool {
        !self.marked.is_empty() && self.shots_to_aim() == 0
    }

    pub fn confirm_fleet(&mut self, player: Player) -> Result<(), DuelError> {
        if self.is_ready[player] || self.phase.ending().is_some() {
            return Err(DuelError::WrongPhase);
        }
        self.is_ready[player] = true;
        self.phase = match self.is_ready[player.opponent()] {
            true => Phase::Playing(self.first_shooter),
            false => Phase::Placing(player.opponent()),
        };
        Ok(())
    }

    pub fn resign(&mut self, player: Player) -> Result<(), DuelError> {
        if self.phase.ending().is_some() {
            return Err(DuelError::WrongPhase);
        }
        self.marked.clear();
        self.phase = Phase::Over(Ending::Resignation(player));
        Ok(())
    }

    pub fn mark(&mut self, shooter: Player, cell: Cell) -> Result<(), DuelError> {
        self.check_aiming(shooter)?;
        if !self.rules().size().area().contains(cell) {
            return Err(DuelError::OffBoard);
        }
        if self.marked.contains(&cell) {
            return Err(DuelError::AlreadyMarked);
        }
        self.marked.push(cell);
        Ok(())
    }

    pub fn unmark(&mut self, shooter: Player, cell: Cell) -> Result<(), DuelError> {
        self.check_aiming(shooter)?;
        let index = self.marked.iter().position(|&marked| marked == cell);
        self.marked.remove(index.ok_or(DuelError::NotMarked)?);
        Ok(())
    }

    /// Lands the marked volley. It takes a report for each cell, up to the one that wins the game.
    pub fn answer(&mut self, shooter: Player, reports: &[Report]) -> Result<(), DuelError> {
        if self.phase != Phase::Playing(shooter) || !self.is_awaiting_answer() {
            return Err(DuelError::WrongPhase);
        }
        let mut chart = self.charts[shooter.opponent()].clone();
        let answers = self.marked.iter().zip(reports);
        let shots = answers.map(|(&cell, &report)| land(&mut chart, cell, report));
        let shots: Vec<Shot> = shots.collect::<Result<_, _>>()?;
        let is_whole = shots.len() == self.marked.len() || chart.afloat().is_empty();
        if !is_whole || shots.len() < reports.len() {
            return Err(DuelError::ImpossibleReport);
        }
        self.charts[shooter.opponent()] = chart;
        self.marked.clear();
        self.conclude(Volley { shooter, shots });
        Ok(())
    }

    fn check_aiming(&self, shooter: Player) -> Result<(), DuelError> {
        let is_aiming = self.phase == Phase::Playing(shooter) && !self.is_awaiting_answer();
        is_aiming.then_some(()).ok_or(DuelError::WrongPhase)
    }

    fn volley_size(&self, shooter: Player) -> usize {
        match self.rules().gunnery() {
            Gunnery::Single | Gunnery::Streak => 1,
            Gunnery::Salvo => {
                let unknown = self.charts[shooter.opponent()].unknown();
                self.charts[shooter].afloat().len().min(unknown.len())
            }
        }
    }

    fn conclude(&mut self, volley: Volley) {
        let shooter = volley.shooter;
        let shoots_again = self.rules().gunnery() == Gunnery::Streak
            && volley.shots.iter().any(|shot| shot.did_damage);
        Arc::make_mut(&mut self.volleys).push(volley);
        if self.charts[shooter.opponent()].afloat().is_empty() {
            self.phase = Phase::Over(Ending::Victory(shooter));
        } else if !shoots_again {
            self.end_turn(shooter);
        }
    }

    fn end_turn(&mut self, shooter: Player) {
        self.own_turns[shooter] += 1;
        if !self.turn_order.repeats(shooter, self.own_turns[shooter]) {
            self.turns_played += 1;
            self.phase = self.rules().turn_limit().pass_turn(self.turns_played, shooter.opponent());
        }
    }
}

/// Charts one report. A cell that was shot before must be reported as it stands, and some cell
/// must be left for the ships afloat.
fn land(chart: &mut Chart, cell: Cell, report: Report) -> Result<Shot, DuelError> {
    let earlier_mark = chart.mark(cell);
    let is_possible = match (earlier_mark, report) {
        _ if chart.afloat().is_empty() => false,
        (Mark::Unknown, _) | (Mark::Miss, Report::Miss) | (Mark::Hit, Report::Hit) => true,
        (Mark::Sunk, Report::Sunk(wreck)) => {
            wreck.area().contains(cell) && chart.wrecks().any(|known| known == wreck)
        }
        _ => false,
    };
    chart.record(cell, report)?;
    if !is_possible || chart.unknown().len() < chart.afloat().len() {
        return Err(DuelError::ImpossibleReport);
    }
    Ok(Shot { cell, report, did_damage: earlier_mark == Mark::Unknown && report != Report::Miss })
}
