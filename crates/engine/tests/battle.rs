//! The fleet battle as it is played on a screen.

use battleship_engine::{
    Area, Battle, BattleAction, BattleError, BattlePosition, Cell, Controls, Ending, FleetCounts,
    Heading, Manoeuvre, Obstacle, Order, Part, Passage, Phase, Player, ShipClass, ShipId,
    TurnLimit,
};

const DESTROYER: ShipId = ShipId::new(ShipClass::Destroyer, 0);
const CRUISER: ShipId = ShipId::new(ShipClass::Cruiser, 0);

fn set_up(first: [u8; 4], second: [u8; 4]) -> BattlePosition {
    let mut position = BattlePosition::default();
    position.enable_extended_ships();
    position.set_fleet(Player::One, FleetCounts::new(first).unwrap()).unwrap();
    position.set_fleet(Player::Two, FleetCounts::new(second).unwrap()).unwrap();
    position
}

/// Player 1's destroyer faces south from (5, 5). Player 2's faces north from `enemy`.
fn face_off(enemy: Cell, turn_limit: TurnLimit) -> Battle {
    let mut position = set_up([0, 0, 0, 1], [0, 0, 0, 1]);
    position.add_ship(Player::One, DESTROYER, Cell::new(5, 5), Heading::South, []).unwrap();
    position.add_ship(Player::Two, DESTROYER, enemy, Heading::North, []).unwrap();
    Battle::new(position, turn_limit).unwrap()
}

fn shoot(row: i32, column: i32) -> BattleAction {
    BattleAction::Order(Order::Shoot { ship: Some(DESTROYER), target: Cell::new(row, column) })
}

#[test]
fn a_move_blocked_by_a_seen_ship_is_free_and_by_an_unseen_one_is_spent() {
    let forward =
        BattleAction::Order(Order::Move { ship: DESTROYER, manoeuvre: Manoeuvre::Forward });
    for (column, outcome, moves_left) in
        [(5, Err(BattleError::Blocked(Obstacle::Ship)), 3), (6, Ok(Passage::Blocked), 2)]
    {
        let mut battle = face_off(Cell::new(7, column), TurnLimit::NONE);
        assert_eq!(battle.apply(forward), outcome);
        let ship = battle.view(Player::One).sea.ships()[0];
        assert_eq!((ship.placement().head, ship.moves_left), (Cell::new(5, 5), moves_left));
    }
}

#[test]
fn a_turn_opens_with_the_damage_taken() {
    let mut battle = face_off(Cell::new(4, 7), TurnLimit::NONE);
    battle.apply(shoot(4, 7)).unwrap();
    battle.apply(BattleAction::EndTurn).unwrap();
    let damage = battle.view(Player::Two).damage;
    assert_eq!(
        damage.iter().map(|damage| (damage.ship, damage.part)).collect::<Vec<_>>(),
        [(DESTROYER, Part::Radar)]
    );
    battle.apply(BattleAction::EndTurn).unwrap();
    assert_eq!(battle.view(Player::Two).damage, []);
}

#[test]
fn a_game_ends_by_limit_resignation_or_lack_of_cannons() {
    let end = |actions: &[BattleAction]| {
        let mut battle = face_off(Cell::new(3, 7), TurnLimit::new(5).unwrap());
        actions.iter().try_for_each(|&action| battle.apply(action).map(drop)).unwrap();
        battle.phase().ending()
    };
    assert_eq!(end(&[BattleAction::EndTurn; 9]), None);
    assert_eq!(end(&[BattleAction::EndTurn; 10]), Some(Ending::OutOfTurns));
    assert_eq!(
        end(&[BattleAction::Resign(Player::One)]).and_then(Ending::winner),
        Some(Player::Two)
    );
    assert_eq!(end(&[BattleAction::Resign(Player::Two)]), Some(Ending::Resignation(Player::Two)));
    assert_eq!(end(&[shoot(4, 7), shoot(4, 5), BattleAction::EndTurn]), Some(Ending::Disarmed));
}

#[test]
fn deployment_shows_no_enemy_and_takes_back_only_own_work() {
    let mut position = set_up([0, 0, 0, 1], [0, 0, 1, 1]);
    position.add_ship(Player::One, DESTROYER, Cell::new(9, 0), Heading::West, []).unwrap();
    position.add_ship(Player::Two, CRUISER, Cell::new(11, 0), Heading::North, []).unwrap();
    let mut battle = Battle::new(position, TurnLimit::NONE).unwrap();
    assert_eq!(battle.phase(), Phase::Placing(Player::Two));
    assert_eq!(battle.view(Player::Two).sea.contacts(), []);
    assert_eq!(battle.apply(BattleAction::TakeBack), Err(BattleError::NothingPlaced));
    let place = BattleAction::Order(Order::Place {
        ship: DESTROYER,
        head: Cell::new(15, 5),
        heading: Heading::East,
    });
    for action in [place, BattleAction::TakeBack, place, BattleAction::Ready] {
        battle.apply(action).unwrap();
    }
    assert_eq!(battle.phase(), Phase::Playing(Player::One));
    assert_eq!(battle.view(Player::Two).sea.contacts().len(), 2);
}

#[test]
fn the_second_player_may_place_first_and_still_moves_second() {
    let start = Battle::new(set_up([0, 0, 0, 1], [0, 0, 0, 1]), TurnLimit::NONE).unwrap();
    let mut battle = start.restart_for(Player::Two);
    for (placer, row) in [(Player::Two, 15), (Player::One, 5)] {
        assert_eq!(battle.phase(), Phase::Placing(placer));
        let place =
            Order::Place { ship: DESTROYER, head: Cell::new(row, 5), heading: Heading::East };
        battle.apply(BattleAction::Order(place)).unwrap();
        battle.apply(BattleAction::Ready).unwrap();
    }
    assert_eq!(battle.phase(), Phase::Playing(Player::One));
    assert_eq!(battle.rewind(1).phase(), Phase::Placing(Player::Two));
}

#[test]
fn zones_that_touch_need_their_ships_placed() {
    let mut position = set_up([0, 0, 0, 1], [0, 0, 0, 1]);
    position.set_zone(Player::Two, Area::new(Cell::new(10, 0), Cell::new(20, 9)));
    assert!(Battle::new(position, TurnLimit::NONE).is_err());
}

#[test]
fn a_broadside_shares_the_targets_so_that_all_are_hit() {
    let mut position = set_up([0, 0, 1, 1], [0, 0, 1, 1]);
    for (owner, ship, row, column, heading) in [
        (Player::One, DESTROYER, 4, 2, Heading::South),
        (Player::One, CRUISER, 2, 6, Heading::North),
        (Player::Two, CRUISER, 2, 4, Heading::North),
        (Player::Two, DESTROYER, 2, 8, Heading::North),
    ] {
        position.add_ship(owner, ship, Cell::new(row, column), heading, []).unwrap();
    }
    position
        .view(Player::One)
        .plan_broadside()
        .into_iter()
        .try_for_each(|order| position.execute(order))
        .unwrap();
    assert_eq!(position.intact_parts(Player::Two), 1);
}

#[test]
fn the_controls_give_away_nothing_under_fog() {
    let [near, far] = [Cell::new(12, 2), Cell::new(17, 8)]
        .map(|enemy| format!("{:?}", face_off(enemy, TurnLimit::NONE).controls()));
    assert_eq!(near, far);
}

#[test]
fn the_controls_have_no_radar_during_deployment() {
    let mut position = set_up([0, 0, 1, 0], [0, 0, 0, 1]);
    position.add_ship(Player::Two, DESTROYER, Cell::new(11, 5), Heading::North, []).unwrap();
    let order = Order::Place { ship: CRUISER, head: Cell::new(9, 5), heading: Heading::South };
    let mut scripted = Controls::new(position.clone());
    let mut controls = Battle::new(position, TurnLimit::NONE).unwrap().controls();
    assert_eq!((controls.give(order), scripted.give(order)), (Ok(()), Ok(())));
    assert_eq!((controls.view().contacts().len(), scripted.view().contacts().len()), (0, 2));
}
