//! The last order again, without wasting a shot.

use battleship_engine::{Cell, Order, Part, Tile};
use battleship_game::session::ScenarioView;

/// A shot whose cell can hold nothing more goes to the nearest intact part in reach instead.
/// `None` if there is none.
pub fn adapt(order: Order, game: &ScenarioView) -> Option<Order> {
    let Order::Shoot { ship, target } = order else { return Some(order) };
    let sea = &game.known.sea;
    if !is_spent(target, game) {
        return Some(order);
    }
    let shots = sea
        .intact_contacts()
        .map(|contact| (contact.cell, Order::Shoot { ship, target: contact.cell }));
    let possible = shots.filter(|&(_, shot)| sea.check(shot).is_ok());
    possible.min_by_key(|&(cell, _)| cell.distance_squared(target)).map(|(_, shot)| shot)
}

fn is_spent(cell: Cell, ScenarioView { known, logbook, .. }: &ScenarioView) -> bool {
    let mut shots = logbook.turns().last().into_iter().flat_map(|turn| &turn.outcomes);
    let was_wreck =
        logbook.sightings().recall(cell).is_some_and(|seen| seen.part == Some(Part::Destroyed));
    match known.sea.tile(cell) {
        Tile::Ship(part) => part == Part::Destroyed,
        Tile::Water | Tile::Reef => true,
        Tile::Unseen => {
            was_wreck
                || known.sea.has_sunken_enemy(cell)
                || shots.any(|outcome| outcome.order.find_shot_cell() == Some(cell))
        }
    }
}
