//! The key that brings the player of a lesson nearer to their task.

use battleship_engine::{Cell, Manoeuvre, Order, SeaView, ShipId};
use battleship_game::session::LessonTask;
use itertools::Itertools;

use super::selection::{Intent, Selection};
use crate::app::keys::Command;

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
    pub fn new(task: LessonTask, selection: Selection, sea: &SeaView) -> Self {
        match task {
            LessonTask::FireByHand => choose_shot(selection, sea)
                .map_or(Self::EndTurn, |shot| prompt_order(shot, selection)),
            LessonTask::Give(order) => prompt_order(order, selection),
            LessonTask::FireAll => Self::FireAll,
            LessonTask::EndTurn => Self::EndTurn,
            LessonTask::StartAgain => Self::StartAgain,
        }
    }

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
