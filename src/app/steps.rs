//! Turns a game's events into steps for the timeline. It sees only the session's views, so no
//! motion, sound or timing can depend on anything hidden.

use std::sync::Arc;

use battleship_engine::{
    Cell, DuelView, Ending, Glimpse, Order, Passage, Player, Report, SeaView, Tile, Tracker,
    Warship,
};
use battleship_game::session::{GameEvent, GameView, OrderReport, SessionView};

use super::motion::{Motion, Trajectory};
use super::sound::Sound;
use super::timeline::TimelineStep;

/// For one person to read their result, in milliseconds, before the other's turn is announced.
const READING_TIME: u64 = 360;
/// For each place that an enemy was seen in.
const GLIMPSE_TIME: u64 = 180;

/// A change to the game, as the person at the keyboard may know it.
pub struct Change<'view> {
    pub before: &'view Arc<SessionView>,
    pub after: &'view Arc<SessionView>,
}

impl Change<'_> {
    pub fn list_steps(&self, events: &[GameEvent]) -> Vec<TimelineStep> {
        let is_new_turn = events.contains(&GameEvent::TurnPassed) && !self.after.is_waiting();
        let rest = Motion::Rest(if self.after.seats.is_hot_seat() { READING_TIME } else { 0 });
        let cue = is_new_turn.then(|| self.build_step(rest, Some(Sound::YourTurn)));
        self.show_events(events).into_iter().chain(cue).collect()
    }

    /// The opening of a result.
    pub fn show_ending(&self) -> Vec<TimelineStep> {
        let ending = self.after.phase.ending().filter(|&ending| ending != Ending::NoResult);
        let choose_sound = |ending: Ending| match ending.winner() {
            Some(winner) if self.after.seats.is_here(winner) => Sound::Win,
            _ => Sound::Loss,
        };
        vec![self.build_step(Motion::Surfacing, ending.map(choose_sound))]
    }

    fn show_events(&self, events: &[GameEvent]) -> Vec<TimelineStep> {
        let reports: Vec<_> = events.iter().filter_map(GameEvent::order_report).collect();
        match (self.after.duel(), self.after.battle()) {
            (Some(duel), _) if events.contains(&GameEvent::Fired) => self.show_volley(duel),
            (_, Some(battle)) if !reports.is_empty() => {
                self.show_orders(&reports, &battle.known.sea)
            }
            (_, Some(_)) if self.before.is_waiting() => self.show_enemy_turn(
                self.before.battle().map_or(0, |battle| battle.known.glimpses.len()),
            ),
            _ => Vec::new(),
        }
    }

    /// What the viewer saw of the enemy's turn, but for the first glimpses, which were `shown`.
    pub fn show_enemy_turn(&self, shown: usize) -> Vec<TimelineStep> {
        let Some(after) = self.after.battle() else { return Vec::new() };
        let glimpses = &after.known.glimpses;
        let is_hit = |cell| after.known.damage.iter().any(|damage| damage.cell == cell);
        let show = |index: usize| {
            let drawn = self.rewind(&glimpses[..=index]);
            let actor = self.after.viewer.opponent();
            let build = move |(motion, sound)| TimelineStep {
                motion,
                actor,
                drawn: Arc::clone(&drawn),
                told: Arc::clone(self.before),
                sound,
            };
            list_motions(&glimpses[index], is_hit).into_iter().map(build)
        };
        (shown..glimpses.len()).flat_map(show).collect()
    }

    /// The earlier view, with as much of the enemy's turn as has been shown.
    fn rewind(&self, glimpses: &[Glimpse]) -> Arc<SessionView> {
        let mut view = SessionView::clone(self.before);
        if let GameView::Battle(game) = &mut view.game {
            let game = Arc::make_mut(game);
            game.known.glimpses = glimpses.to_vec();
            game.tracker = Tracker::default();
        }
        view.into()
    }

    fn show_volley(&self, duel: &DuelView) -> Vec<TimelineStep> {
        let Some(volley) = duel.volleys.last() else { return Vec::new() };
        let cells: Vec<_> = volley.shots.iter().map(|shot| shot.cell).collect();
        let sunk = volley.shots.iter().filter(|shot| shot.did_damage).map(|shot| shot.report);
        let wrecks: Vec<_> = sunk
            .filter_map(|report| if let Report::Sunk(wreck) = report { Some(wreck) } else { None })
            .collect();
        let is_hit = volley.shots.iter().any(|shot| shot.report != Report::Miss);
        let earlier =
            duel.volleys_by(volley.shooter).nth_back(1).and_then(|volley| volley.shots.last());
        let aim =
            Trajectory { from: earlier.map_or(Cell::default(), |shot| shot.cell), to: cells[0] };
        let paths =
            cells.iter().map(|&to| Trajectory { from: locate_guns(duel, volley.shooter, to), to });
        let steps = [
            self.after
                .seats
                .is_computer(volley.shooter)
                .then(|| self.build_step(Motion::Aim(aim), None)),
            Some(self.build_step(Motion::Flight(paths.collect()), Some(Sound::Shot))),
            Some(self.build_step(
                Motion::Impact(cells),
                Some(if is_hit { Sound::Hit } else { Sound::Splash }),
            )),
            (!wrecks.is_empty())
                .then(|| self.build_step(Motion::Sinking(wrecks), Some(Sound::Sinking))),
        ];
        steps.into_iter().flatten().collect()
    }

    /// Several shots fly together. Of other orders given at once, only the last is shown.
    fn show_orders(&self, reports: &[&OrderReport], sea: &SeaView) -> Vec<TimelineStep> {
        let paths: Vec<_> = reports.iter().filter_map(|report| trace_shot(report)).collect();
        if paths.is_empty() {
            return Vec::from_iter(
                reports
                    .last()
                    .and_then(|report| show_move(report))
                    .map(|motion| self.build_step(motion, None)),
            );
        }
        let seen: Vec<_> = paths
            .iter()
            .map(|path| path.to)
            .filter(|&cell| sea.tile(cell) != Tile::Unseen)
            .collect();
        let sound = match seen.iter().any(|&cell| matches!(sea.tile(cell), Tile::Ship(_))) {
            _ if reports.iter().any(|report| report.outcome.sunk.is_some()) => Sound::Sinking,
            true => Sound::Hit,
            false => Sound::Splash,
        };
        let impact = (!seen.is_empty()).then(|| self.build_step(Motion::Impact(seen), Some(sound)));
        [self.build_step(Motion::Flight(paths), Some(Sound::Shot))]
            .into_iter()
            .chain(impact)
            .collect()
    }

    /// Boards change at the impact, and words only after it.
    fn build_step(&self, motion: Motion, sound: Option<Sound>) -> TimelineStep {
        let has_landed = !motion.is_suspense() || matches!(motion, Motion::Impact(_));
        let mut drawn = Arc::clone(if has_landed { self.after } else { self.before });
        let told = Arc::clone(if motion.is_suspense() { self.before } else { self.after });
        keep_fleets_hidden(&mut drawn, self.before);
        let is_cue = matches!(motion, Motion::Rest(_)) && self.after.battle().is_some();
        let actor = if is_cue {
            self.after.viewer
        } else {
            self.before.phase.actor().unwrap_or(self.before.viewer)
        };
        TimelineStep { motion, actor, drawn, told, sound }
    }
}

fn list_motions(glimpse: &Glimpse, is_hit: impl Fn(Cell) -> bool) -> Vec<(Motion, Option<Sound>)> {
    let &Glimpse::Shot { cannon, target } = glimpse else {
        return vec![(Motion::Rest(GLIMPSE_TIME), None)];
    };
    let flight = match cannon.zip(target) {
        Some((from, to)) => Motion::Flight(vec![Trajectory { from, to }]),
        None => Motion::Rest(GLIMPSE_TIME),
    };
    let impact = target.map(|cell| {
        (Motion::Impact(vec![cell]), Some(if is_hit(cell) { Sound::Hit } else { Sound::Splash }))
    });
    [(flight, Some(Sound::Shot))].into_iter().chain(impact).collect()
}

/// The last shot of a duel reveals both fleets, but they surface only with the result.
fn keep_fleets_hidden(view: &mut Arc<SessionView>, before: &SessionView) {
    if let Some((later, earlier)) = view.duel().zip(before.duel())
        && later.layouts != earlier.layouts
        && let GameView::Duel(duel) = &mut Arc::make_mut(view).game
    {
        Arc::make_mut(duel).layouts.clone_from(&earlier.layouts);
    }
}

/// Shells come from beyond the edge that faces the shooter's own board.
fn locate_guns(duel: &DuelView, shooter: Player, target: Cell) -> Cell {
    let side = i32::from(duel.rules.size().side());
    Cell::new((target.row + side) / 2, if shooter == Player::One { -2 } else { side + 1 })
}

/// Where an order names no ship, the nearest that could have carried it out stands in.
fn trace_shot(report: &OrderReport) -> Option<Trajectory> {
    let Order::Shoot { ship, target } = report.outcome.order else { return None };
    let guns =
        report.before.ships().into_iter().filter(|gun| ship.is_none_or(|ship| ship == gun.id));
    let gun = guns.min_by_key(|&gun| {
        (!report.before.can_reach(gun, target), gun.cannon().distance_squared(target))
    });
    Some(Trajectory { from: gun.map_or(target, Warship::cannon), to: target })
}

fn show_move(report: &OrderReport) -> Option<Motion> {
    let mut ships = report.before.ships().into_iter();
    match report.outcome.order {
        Order::Move { ship, .. } if report.outcome.passage == Passage::Clear => {
            Some(Motion::Sail(ship, ships.find(|moved| moved.id == ship)?.placement()))
        }
        Order::Spy { carrier, target } => {
            let deck = ships.find(|ship| carrier.is_none_or(|index| index == ship.id.index))?;
            Some(Motion::Plane(Trajectory {
                from: deck.cannon(),
                to: report.before.bounds().clamp(target),
            }))
        }
        _ => None,
    }
}
