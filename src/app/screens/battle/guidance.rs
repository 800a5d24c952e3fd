//! The next step of a lesson.

use battleship_ai::{Admiral, Level};
use battleship_engine::{
    BattleView, Cell, EnemyShip, Manoeuvre, Order, Outcome, ShipClass, ShipId,
};
use itertools::Itertools;

use super::selection::{Intent, Selection};
use crate::session::{BattleSea, Purpose, Seed, Tutorial};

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

impl Task {
    /// `None` outside a lesson.
    pub fn choose(game: &BattleSea) -> Option<Self> {
        let (lesson, sea, logbook) = (game.tutorial?, &game.known.sea, &game.logbook);
        let is_by_hand = lesson == Tutorial::Firing && logbook.outcomes().count() < SHOTS_BY_HAND;
        Some(match sea.plan_broadside().first() {
            Some(_) if is_by_hand => Self::FireByHand,
            Some(_) => Self::FireAll,
            None if lesson == Tutorial::Firing
                && logbook.outcomes().any(Outcome::is_hit)
                && game.is_mid_turn =>
            {
                Self::EndTurn
            }
            None if logbook.enemy_ships().iter().all(EnemyShip::is_sunk) => Self::EndTurn,
            None if !game.is_mid_turn && is_stranded(sea) => Self::StartAgain,
            None => {
                let mut random = Seed(0).open_stream(Purpose::ComputerTurn, game.turn as usize);
                Admiral::advise(Level::Hard, sea, logbook, &mut random)
                    .map_or(Self::EndTurn, Self::Give)
            }
        })
    }

    pub fn prompt(self, selection: Selection, sea: &BattleView) -> Prompt {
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

/// Any shot that hits will do, so the one that is nearest to being fired.
fn choose_shot(selection: Selection, sea: &BattleView) -> Option<Order> {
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
fn is_stranded(sea: &BattleView) -> bool {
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
