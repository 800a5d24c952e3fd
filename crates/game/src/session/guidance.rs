//! The next step of a lesson.

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    EnemyShip, Logbook, Manoeuvre, Order, Outcome, Part, Placement, SeaView, ShipClass,
};
use pathfinding::prelude::bfs;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::seed::{Seed, Stream};
use super::view::ScenarioView;

/// So many shots of the first lesson are aimed one by one.
const SHOTS_BY_HAND: usize = 3;

/// What the player should do next. It changes only when the game does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LessonTask {
    Give(Order),
    FireByHand,
    FireAll,
    EndTurn,
    StartAgain,
}

impl LessonTask {
    /// `None` if it takes [`Self::ask_computer`] to know.
    pub fn find(lesson: Lesson, game: &ScenarioView) -> Option<Self> {
        let sea = &game.known.sea;
        let logbook = &game.logbook;
        let is_by_hand = lesson == Lesson::Firing && logbook.outcomes().count() < SHOTS_BY_HAND;
        Some(match sea.plan_broadside().first() {
            Some(_) if is_by_hand => Self::FireByHand,
            Some(_) => Self::FireAll,
            None if lesson == Lesson::Firing
                && logbook.outcomes().any(Outcome::is_hit)
                && game.is_mid_turn =>
            {
                Self::EndTurn
            }
            None if logbook.enemy_ships().iter().all(EnemyShip::is_sunk) => Self::EndTurn,
            None if !game.is_mid_turn && is_stranded(sea) => Self::StartAgain,
            None if lesson == Lesson::Sailing
                && let Some(order) = steer_into_range(sea, logbook) =>
            {
                sea.check(order).map_or(Self::EndTurn, |()| Self::Give(order))
            }
            None => return None,
        })
    }

    /// It takes a while.
    pub fn ask_computer(game: &ScenarioView) -> Self {
        let mut random = Seed(0).open_stream(Stream::ComputerTurn, game.turn as usize);
        let order = Admiral::advise(Level::Hard, &game.known.sea, &game.logbook, &mut random);
        order.map_or(Self::EndTurn, Self::Give)
    }
}

/// The first move of the shortest way to where a lone ship can fire at a target that stays put.
/// The computer would rather keep its distance.
fn steer_into_range(sea: &SeaView, logbook: &Logbook) -> Option<Order> {
    let ship = sea.ships().pop()?;
    let traces = logbook.traces();
    let is_clear = |place: Placement| {
        let mut enemies = traces.iter().flat_map(|trace| &trace.fits);
        sea.is_open_water(place)
            && !enemies.any(|enemy| enemy.area().grow(1, 1).overlaps(place.area()))
    };
    let is_free = |&place: &Placement| is_clear(place) && place.can_sail_on(is_clear);
    let can_fire = |&place: &Placement| {
        let mut targets = traces
            .iter()
            .flat_map(|trace| &trace.parts)
            .filter(|&&(_, part)| part != Part::Destroyed);
        targets.any(|&(cell, _)| {
            ship.reaches_from(place, cell) && place.head.is_within(ship.radar_range(), cell)
        })
    };
    let way = bfs(
        &ship.placement(),
        |place| place.list_successors().into_iter().filter(is_free),
        can_fire,
    )?;
    let manoeuvre = Manoeuvre::ALL
        .into_iter()
        .find(|manoeuvre| way.get(1) == Some(&manoeuvre.steer(way[0])))?;
    Some(Order::Move { ship: ship.id, manoeuvre })
}

/// Whether no ship with a cannon can get anywhere, or has planes to look further with.
fn is_stranded(sea: &SeaView) -> bool {
    let mut guns = sea.ships().into_iter().filter(|ship| ship.has_cannon());
    guns.all(|ship| {
        ship.id.class != ShipClass::Carrier
            && (sea.is_dead_end(ship.placement())
                || sea
                    .list_routes(ship)
                    .iter()
                    .all(|route| route.manoeuvres().len() < ship.id.class.moves().into()))
    })
}
