//! The next step of a lesson.

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    Cell, EnemyShip, Logbook, Manoeuvre, Order, Outcome, Part, Placement, SeaView, ShipClass,
    ShipId,
};
use itertools::Itertools;
use pathfinding::prelude::bfs;

use super::selection::{Intent, Selection};
use crate::keys::Command;
use crate::session::{Lesson, ScenarioView, Seed, Stream};

/// So many shots of the first lesson are aimed one by one.
const SHOTS_BY_HAND: usize = 3;

/// What the player should do next. It changes only when the game does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Give(Order),
    FireByHand,
    FireAll,
    EndTurn,
    StartAgain,
}

/// The one key, or the aiming, that brings the player nearer to their task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Cancel,
    Select(ShipId),
    Aim(Cell),
    Fire,
    Plan(Manoeuvre),
    Sail,
    ReadyPlane,
    SendPlane,
    FireAll,
    EndTurn,
    StartAgain,
}

impl Prompt {
    /// `None` for aiming, which takes several keys.
    pub fn command(self) -> Option<Command> {
        Some(match self {
            Self::Aim(_) => return None,
            Self::Cancel => Command::Back,
            Self::Select(_) => Command::NextShip,
            Self::Fire | Self::Sail | Self::SendPlane => Command::Act,
            Self::Plan(Manoeuvre::Forward) => Command::Forward,
            Self::Plan(Manoeuvre::Left) => Command::TurnLeft,
            Self::Plan(Manoeuvre::Right) => Command::TurnRight,
            Self::ReadyPlane => Command::Plane,
            Self::FireAll => Command::FireAll,
            Self::EndTurn => Command::EndTurn,
            Self::StartAgain => Command::Resign,
        })
    }
}

impl Task {
    /// `None` outside a lesson.
    pub fn choose(game: &ScenarioView) -> Option<Self> {
        let lesson = game.lesson?;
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
            None => {
                let mut random = Seed(0).open_stream(Stream::ComputerTurn, game.turn as usize);
                Admiral::advise(Level::Hard, sea, logbook, &mut random)
                    .map_or(Self::EndTurn, Self::Give)
            }
        })
    }

    pub fn prompt(self, selection: Selection, sea: &SeaView) -> Prompt {
        match self {
            Self::FireByHand => choose_shot(selection, sea)
                .map_or(Prompt::EndTurn, |shot| prompt_order(shot, selection)),
            Self::Give(order) => prompt_order(order, selection),
            Self::FireAll => Prompt::FireAll,
            Self::EndTurn => Prompt::EndTurn,
            Self::StartAgain => Prompt::StartAgain,
        }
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

/// Any shot that hits will do, so the one that is nearest to being fired.
fn choose_shot(selection: Selection, sea: &SeaView) -> Option<Order> {
    let cells = sea
        .intact_contacts()
        .map(|contact| contact.cell)
        .sorted_by_key(|cell| cell.distance_squared(selection.cursor.cell));
    let mut own = cells.filter_map(|cell| sea.phrase_shot(selection.ship, cell));
    own.find(|&shot| sea.check(shot).is_ok()).or_else(|| sea.plan_broadside().pop())
}

fn prompt_order(order: Order, selection: Selection) -> Prompt {
    let aim =
        |target, then| if selection.cursor.cell == target { then } else { Prompt::Aim(target) };
    match (order, selection.intent) {
        (Order::Shoot { ship: Some(ship), .. } | Order::Move { ship, .. }, _)
            if selection.ship != Some(ship) =>
        {
            Prompt::Select(ship)
        }
        (Order::Shoot { target, .. }, Intent::Fire) => aim(target, Prompt::Fire),
        (Order::Move { manoeuvre, .. }, intent) if intent == Intent::Sail(manoeuvre) => {
            Prompt::Sail
        }
        (Order::Move { manoeuvre, .. }, _) => Prompt::Plan(manoeuvre),
        (Order::Spy { target, .. }, Intent::Spy) => aim(target, Prompt::SendPlane),
        (Order::Spy { .. }, _) => Prompt::ReadyPlane,
        _ => Prompt::Cancel,
    }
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
