//! The next step of a lesson.

use battleship_ai::{Admiral, Level};
use battleship_engine::{BattleView, Cell, EnemyShip, Manoeuvre, Order, ShipId};

use super::selection::{Intent, Selection};
use crate::session::{BattleSea, Purpose, Seed, Tutorial};

/// So many shots of the first lesson are aimed one by one.
const SHOTS_BY_HAND: usize = 3;

/// What the player should do next. It changes only when the game does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Give(Order),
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
    pub fn choose(game: &BattleSea, selected: Option<ShipId>) -> Option<Self> {
        let (lesson, sea, logbook) = (game.tutorial?, &game.known.sea, &game.logbook);
        let is_by_hand = lesson == Tutorial::Firing && logbook.outcomes().count() < SHOTS_BY_HAND;
        let is_selected =
            |order: &Order| matches!(*order, Order::Shoot { ship, .. } if ship == selected);
        let shot = sea.plan_broadside().into_iter().min_by_key(|order| !is_selected(order));
        Some(match shot {
            Some(shot) if is_by_hand => Self::Give(shot),
            Some(_) => Self::FireAll,
            None if lesson == Tutorial::Firing
                && logbook.outcomes().any(|outcome| outcome.is_hit())
                && game.is_mid_turn =>
            {
                Self::EndTurn
            }
            None if logbook.enemy_ships().iter().all(EnemyShip::is_sunk) => Self::EndTurn,
            None => {
                let mut random = Seed(0).open_stream(Purpose::ComputerTurn, game.turn as usize);
                match Admiral::advise(Level::Normal, sea, logbook, &mut random) {
                    Some(order) => Self::Give(order),
                    None if !game.is_mid_turn && is_stranded(sea) => Self::StartAgain,
                    None => Self::EndTurn,
                }
            }
        })
    }

    pub fn prompt(self, selection: Selection) -> Prompt {
        match self {
            Self::Give(order) => prompt_order(order, selection),
            Self::FireAll => Prompt::FireAll,
            Self::EndTurn => Prompt::EndTurn,
            Self::StartAgain => Prompt::StartAgain,
        }
    }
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

/// Whether no ship with a cannon can get anywhere.
fn is_stranded(sea: &BattleView) -> bool {
    let mut guns = sea.ships().into_iter().filter(|ship| ship.has_cannon());
    guns.all(|ship| {
        sea.is_dead_end(ship.placement())
            || sea
                .list_routes(ship)
                .iter()
                .all(|route| route.manoeuvres().len() < ship.id.class.moves().into())
    })
}
