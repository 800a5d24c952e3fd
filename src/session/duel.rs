use std::iter;
use std::sync::Arc;

use battleship_ai::{Duellist, Lesson, Level};
use battleship_engine::{Duel, DuelAction, DuelError, Layout, Phase, Placement, Player};
use itertools::Itertools;

use super::action::Action;
use super::error::SessionError;
use super::event::GameEvent;
use super::seed::{Purpose, Seed};
use super::thinking::{Move, Plan};
use super::view::Placing;

#[derive(Clone, Debug, PartialEq)]
pub struct DuelGame {
    pub duel: Duel,
    /// What the computer knew of its opponent when the game began.
    pub lessons: Arc<[Lesson]>,
}

impl DuelGame {
    pub fn layout(&self, owner: Player) -> &Layout {
        self.duel.view(owner).layouts[owner].expect("a player sees their own fleet")
    }

    /// A new duel in which the other player shoots first.
    pub(super) fn change_sides(&self) -> Duel {
        Duel::with_first_shooter(self.duel.rules(), self.duel.first_shooter().opponent())
    }

    /// What this game shows of a player's habits.
    pub(super) fn draw_lesson(&self, player: Player) -> Option<Lesson> {
        let ships = self.layout(player).placements().collect();
        let fleet = Layout::from_placements(self.duel.rules(), ships).ok()?;
        let cells = self.duel.public_view().shots_by(player).map(|shot| shot.cell);
        Some(Lesson::new(fleet, cells.unique().collect()))
    }

    /// The end of the placement, and then each volley or resignation.
    pub(super) fn list_stops(&self) -> Vec<usize> {
        let (mut duel, mut stops) = (self.rewind(0).duel, vec![0]);
        for (count, &action) in (1..).zip(self.duel.actions()) {
            let was_placing = matches!(duel.phase(), Phase::Placing(_));
            let has_fired = duel.apply(action).is_ok_and(|shots| !shots.is_empty());
            if has_fired || duel.phase().ending().is_some() {
                stops.push(count);
            } else if was_placing {
                stops[0] = count;
            }
        }
        stops
    }

    pub(super) fn rewind(&self, actions: usize) -> Self {
        let mut duel = Duel::with_first_shooter(self.duel.rules(), self.duel.first_shooter());
        for &action in self.duel.actions().iter().take(actions) {
            duel.apply(action).expect("the action was accepted before");
        }
        Self { duel, lessons: Arc::clone(&self.lessons) }
    }

    pub(super) fn describe_placing(&self, player: Player) -> Placing {
        let layout = self.layout(player);
        Placing {
            placed: layout.placements().collect(),
            next_length: layout.next_length(),
            has_room: layout.has_room(),
        }
    }

    pub(super) fn perform(
        &mut self,
        player: Player,
        action: &Action,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let action = match *action {
            Action::Deal => return self.deal(player, seed, events),
            Action::Move { from, to } => return self.move_ship(player, from, to, events),
            Action::Place(placement) => DuelAction::Place(placement),
            Action::TakeBack => DuelAction::TakeBack,
            Action::ConfirmFleet => DuelAction::Ready,
            Action::Shoot(cell) => DuelAction::Shoot(cell),
            Action::Unmark(cell) => DuelAction::Unmark(cell),
            Action::Resign => DuelAction::Resign(player),
            _ => return Err(DuelError::WrongPhase.into()),
        };
        self.apply_all([action], events)
    }

    /// Going over its lessons is work too, so the computer is built only where it is to think.
    pub(super) fn plan_move(&self, player: Player, level: Level, seed: Seed) -> Plan {
        let (view, lessons) = (self.duel.public_view(), Arc::clone(&self.lessons));
        let (rules, chart) = (view.rules, view.charts[player.opponent()].clone());
        let (phase, count, fired) = (view.phase, view.shots_to_aim, view.shots_by(player).count());
        Box::new(move || {
            let computer = Duellist::with_lessons(level, rules, &lessons);
            Move::Duel(if phase == Phase::Placing(player) {
                let layout = computer.place(&mut seed.open_stream(Purpose::ComputerFleet, 0));
                layout.placements().map(DuelAction::Place).chain([DuelAction::Ready]).collect()
            } else {
                let mut random = seed.open_stream(Purpose::ComputerTurn, fired);
                computer
                    .aim(&chart, count, &mut random)
                    .into_iter()
                    .map(DuelAction::Shoot)
                    .collect()
            })
        })
    }

    pub(super) fn apply_all(
        &mut self,
        actions: impl IntoIterator<Item = DuelAction>,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        for action in actions {
            events.extend(match (action, self.duel.apply(action)?) {
                (DuelAction::Place(_) | DuelAction::TakeBack, _) => Some(GameEvent::FleetChanged),
                (DuelAction::Shoot(_) | DuelAction::Unmark(_), []) => Some(GameEvent::MarksChanged),
                (_, shots) => (!shots.is_empty()).then_some(GameEvent::Fired),
            });
        }
        Ok(())
    }

    /// Takes back the ship and those placed after it, and places them again.
    fn move_ship(
        &mut self,
        player: Player,
        from: Placement,
        to: Placement,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let layout = self.layout(player);
        layout.check_instead(from, to)?;
        let later = layout.placements().skip_while(|&ship| ship != from);
        let again =
            later.map(|ship| DuelAction::Place(if ship == from { to } else { ship })).collect_vec();
        self.apply_all(iter::repeat_n(DuelAction::TakeBack, again.len()).chain(again), events)
    }

    fn deal(
        &mut self,
        player: Player,
        seed: Seed,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        if self.layout(player).is_whole() {
            while self.apply_all([DuelAction::TakeBack], events).is_ok() {}
        }
        let mut random = seed.open_stream(Purpose::Deal, self.duel.actions().len());
        let placements = self.layout(player).deal_rest(&mut random).ok_or(SessionError::NoRoom)?;
        self.apply_all(placements.into_iter().map(DuelAction::Place), events)
    }
}
