//! Routes, undoing, and what a player knows of the enemy.

use battleship_engine::Heading::{East, North, South, West};
use battleship_engine::Manoeuvre::{Forward, Left, Right};
use battleship_engine::ShipClass::{Battleship, Carrier, Cruiser, Destroyer};
use battleship_engine::{
    Battle, BattleAction, BattleError, BattlePosition, Cell, FleetCounts, Heading, Logbook,
    Logkeeper, Manoeuvre, Order, Part, Placement, Player, ShipClass, ShipId, Steering, TurnLimit,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

type ShipPlace = (ShipClass, i32, i32, Heading);

/// One ship each, on the default sea.
fn set_up(own: ShipPlace, enemy: ShipPlace) -> BattlePosition {
    let mut position = BattlePosition::default();
    position.enable_extended_ships();
    for (player, (class, row, column, heading)) in [(Player::One, own), (Player::Two, enemy)] {
        let counts = ShipClass::ALL.map(|other| u8::from(other == class));
        position.set_fleet(player, FleetCounts::new(counts).unwrap()).unwrap();
        position
            .add_ship(player, ShipId::new(class, 0), Cell::new(row, column), heading, [])
            .unwrap();
    }
    position
}

fn engage(position: BattlePosition) -> Battle {
    Battle::new(position, TurnLimit::NONE).unwrap()
}

fn find_mover(game: &Battle) -> ShipId {
    game.position().ships(game.phase().actor().unwrap())[0].id
}

fn sail(game: &mut Battle, manoeuvres: &[Manoeuvre]) {
    for &manoeuvre in manoeuvres {
        game.apply(BattleAction::Order(Order::Move { ship: find_mover(game), manoeuvre })).unwrap();
    }
}

fn shoot(game: &mut Battle, row: i32, column: i32) {
    let shot = Order::Shoot { ship: Some(find_mover(game)), target: Cell::new(row, column) };
    game.apply(BattleAction::Order(shot)).unwrap();
}

fn pass(game: &mut Battle, turns: usize) {
    for _ in 0..turns {
        game.apply(BattleAction::EndTurn).unwrap();
    }
}

fn read_logbook(game: &Battle) -> Logbook {
    Logkeeper::default().write(game, Player::One).clone()
}

#[test]
fn every_place_is_a_successor_of_its_predecessors() {
    for (heading, length) in
        Heading::ALL.into_iter().flat_map(|heading| (2..=5).map(move |length| (heading, length)))
    {
        let place = Placement::new(Cell::new(9, 9), heading, length);
        for steering in [Steering::Wide, Steering::Tight] {
            let leads_back = |earlier| steering.list_successors(earlier).any(|next| next == place);
            assert!(steering.list_predecessors(place).all(leads_back));
        }
    }
}

#[test]
fn a_route_goes_round_a_reef_and_keeps_out_of_a_dead_end() {
    let mut position = set_up((Cruiser, 3, 5, South), (Cruiser, 20, 0, West));
    position.add_reef(Cell::new(6, 5)).unwrap();
    let view = position.view(Player::One);
    let find = |row, column| view.find_route(view.ships()[0], Cell::new(row, column)).unwrap();
    assert_eq!(find(4, 7).manoeuvres(), [Left]);
    assert!(!view.is_dead_end(find(9, 5).end()) && find(9, 5).end().head.row > 6);
    assert!(view.is_dead_end(find(5, 5).end()), "the very cell is the player's own choice");
}

#[test]
fn every_dealt_ship_can_sail_and_the_fleet_faces_the_enemy() {
    for seed in 0..20 {
        let mut position = BattlePosition::default();
        position.set_fleet(Player::One, FleetCounts::new([1, 1, 2, 1]).unwrap()).unwrap();
        for order in position.deal(Player::One, &mut ChaCha8Rng::seed_from_u64(seed)) {
            position.execute(order).unwrap();
        }
        let view = position.view(Player::One);
        assert_eq!(view.ships().len(), 5);
        for ship in view.ships() {
            assert!(
                view.list_routes(ship).iter().skip(1).any(|route| !view.is_dead_end(route.end()))
            );
            assert_eq!(ship.placement().heading, South);
        }
    }
}

#[test]
fn only_a_move_that_revealed_nothing_can_be_undone() {
    let mut game = engage(set_up((Cruiser, 5, 5, South), (Cruiser, 20, 0, West)));
    assert_eq!(game.undo_move(), Err(BattleError::NoMoveToUndo));
    sail(&mut game, &[Forward]);
    let earlier = game.clone();
    sail(&mut game, &[Forward]);
    assert_eq!((game.undo_move(), &game), (Ok(()), &earlier));
    sail(&mut game, &[Forward, Forward]);
    assert_eq!(game.undo_move(), Err(BattleError::MoveRevealed), "it saw into the enemy's zone");
}

#[test]
fn a_contact_ages_out_of_sight_and_goes_when_its_place_is_seen_empty() {
    let mut game = engage(set_up((Destroyer, 9, 2, North), (Cruiser, 9, 4, North)));
    sail(&mut game, &[Forward, Forward, Forward]);
    pass(&mut game, 1);
    sail(&mut game, &[Right, Right]);
    pass(&mut game, 3);
    let logbook = read_logbook(&game);
    assert_eq!(
        (logbook.traces()[0].parts.as_slice(), logbook.traces()[0].age),
        (&[(Cell::new(9, 4), Part::Radar)][..], 2)
    );
    sail(&mut game, &[Right, Right, Forward]);
    let logbook = read_logbook(&game);
    let mut parts = logbook.traces().iter().flat_map(|trace| &trace.parts);
    assert!(parts.all(|&(cell, _)| cell != Cell::new(9, 4)));
}

#[test]
fn a_logbook_holds_nothing_that_was_not_seen() {
    let [first, second] = [(Cruiser, 20, 0, West), (Cruiser, 14, 9, North)].map(|enemy| {
        let mut game = engage(set_up((Carrier, 0, 4, East), enemy));
        shoot(&mut game, 20, 1);
        pass(&mut game, 2);
        read_logbook(&game)
    });
    assert_eq!(first, second);
}

#[test]
fn the_roster_has_the_damage_that_was_seen_and_a_sinking_clears_the_water() {
    let mut position = set_up((Battleship, 9, 2, South), (Cruiser, 7, 4, North));
    position.enable_sinking();
    let mut game = engage(position);
    let mut keeper = Logkeeper::default();
    shoot(&mut game, 8, 4);
    let parts: Vec<_> = keeper.write(&game, Player::One).enemy_ships()[0].parts().collect();
    assert_eq!(parts, [Part::Radar, Part::Destroyed, Part::Engine]);
    shoot(&mut game, 7, 4);
    shoot(&mut game, 9, 4);
    let logbook = keeper.write(&game, Player::One).clone();
    assert!(logbook.enemy_ships()[0].is_sunk() && logbook.traces().is_empty());
    assert_eq!(logbook.outcomes().next_back().unwrap().sunk, Some(Cruiser));
    assert_eq!(logbook, read_logbook(&game), "following a game is the same as reading it through");
    assert!(game.view(Player::Two).damage[2].is_fatal);
}

#[test]
fn a_ship_is_still_known_once_the_parts_that_told_its_class_are_destroyed() {
    let mut position = set_up((Carrier, 5, 5, South), (Destroyer, 9, 5, North));
    position.set_fleet(Player::Two, FleetCounts::new([0, 0, 1, 1]).unwrap()).unwrap();
    position.add_ship(Player::Two, ShipId::new(Cruiser, 0), Cell::new(20, 0), West, []).unwrap();
    let mut game = engage(position);
    shoot(&mut game, 10, 5);
    shoot(&mut game, 9, 5);
    pass(&mut game, 2);
    let logbook = read_logbook(&game);
    assert!(logbook.enemy_ships()[1].is_sunk() && logbook.count_unassigned_hits() == 0);
}
