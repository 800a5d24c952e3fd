use battleship_ai::Level;
use battleship_engine::{ByPlayer, Cell, Duel, Ending, Handicap, Phase, Player, Preset, TurnLimit};

use super::*;

const HARD: Occupant = Occupant::Computer(Level::Hard);

fn start_duel(one: Occupant, two: Occupant) -> Session {
    let duel = Duel::new(Preset::Standard.rules());
    let seats = Seats::new(ByPlayer::new(one, two));
    Session::new(SessionId::default(), SessionState::for_duel(duel, seats, Seed(1), &[]))
}

fn start_battle(one: Occupant, two: Occupant) -> Session {
    let mut scenarios = Scenario::built_in().unwrap();
    scenarios.select(Scenario::DEFAULT).unwrap();
    let limit = TurnLimit::new(8).unwrap();
    let seats = Seats::new(ByPlayer::new(one, two));
    let state = SessionState::for_battle(scenarios.current(), limit, seats, Seed(1)).unwrap();
    Session::new(SessionId::default(), state)
}

fn let_computers_move(session: &mut Session) -> Vec<GameEvent> {
    let mut events = Vec::new();
    while let Some(thinking) = session.start_thinking() {
        let update = session.accept(thinking.decide());
        assert_eq!(update.outcome, Ok(()));
        events.extend(update.events);
    }
    events
}

fn deploy(session: &mut Session) {
    for action in [PlacingMove::Deal, PlacingMove::Confirm] {
        assert_eq!(session.act(&action.into()).outcome, Ok(()));
    }
}

#[test]
fn the_computer_can_take_the_first_seat() {
    let mut session = start_duel(HARD, Occupant::Person);
    assert_eq!(session.act(&PlacingMove::Deal.into()).outcome, Err(SessionError::OtherTurn));
    let_computers_move(&mut session);
    deploy(&mut session);
    assert_eq!(let_computers_move(&mut session), [GameEvent::Fired, GameEvent::TurnPassed]);
    let view = session.view();
    let layouts = &view.duel().unwrap().layouts;
    assert_eq!((view.viewer, view.phase), (Player::Two, Phase::Playing(Player::Two)));
    assert!(layouts[Player::One].is_none() && layouts[Player::Two].is_some());
}

#[test]
fn two_computers_play_either_game_to_its_end_with_fleets_of_their_own() {
    let [duel, _] = [start_duel(HARD, HARD), start_battle(HARD, HARD)].map(|mut session| {
        assert_eq!(let_computers_move(&mut session).last(), Some(&GameEvent::Ended));
        session
    });
    let layouts = &duel.view().duel().unwrap().layouts;
    let [one, two] = Player::BOTH.map(|owner| layouts[owner].as_ref().unwrap().cells());
    assert_ne!(one, two);
}

#[test]
fn the_computers_orders_in_a_fleet_battle_make_no_event() {
    let mut session = start_battle(Occupant::Person, HARD);
    deploy(&mut session);
    assert_eq!(let_computers_move(&mut session), [GameEvent::FleetConfirmed]);
    assert_eq!(session.act(&BattleMove::EndTurn.into()).events, [GameEvent::TurnPassed]);
    assert_eq!(let_computers_move(&mut session), [GameEvent::TurnPassed]);
    assert_eq!(session.view().battle().unwrap().revealed, None);
}

#[test]
fn a_move_is_asked_for_once_and_a_late_one_is_dropped() {
    let mut earlier = start_duel(HARD, Occupant::Person);
    let mut later = Session::new(SessionId::default().successor(), earlier.state().clone());
    let decision = earlier.start_thinking().unwrap().decide();
    assert!(earlier.start_thinking().is_none());
    assert_eq!(later.accept(decision).events, []);
    assert_eq!(later.state(), earlier.state());
}

#[test]
fn a_seat_forgets_how_it_placed_its_ships() {
    let mut session = start_duel(Occupant::Person, Occupant::Person);
    for _ in Player::BOTH {
        assert_eq!(*session.memory(), SeatMemory::default());
        session.memory_mut().cursor = Some(Cell::new(2, 2));
        session.memory_mut().last_line = "c3 v".to_owned();
        deploy(&mut session);
    }
    assert_eq!(session.state().memories, ByPlayer::default());
}

#[test]
fn the_computer_never_has_a_persons_name() {
    for (own_name, expected) in [("Ann", "Player 2"), ("player 2", "Computer")] {
        let mut seats = Seats::against(HARD);
        seats.fill_names(&ByPlayer::new(own_name.parse().ok(), "Bob".parse().ok()));
        assert_eq!(Player::BOTH.map(|player| seats.name(player)), [own_name, expected]);
    }
}

fn play_with_handicap(handicap: &str, seed: u64) -> Session {
    let handicap: Handicap = handicap.parse().unwrap();
    let duel = Duel::with_turn_order(Preset::Classic.rules(), Player::Two, Some(handicap).into());
    let seats = Seats::new(ByPlayer::new(Occupant::Computer(Level::Easy), HARD));
    let mut session =
        Session::new(SessionId::default(), SessionState::for_duel(duel, seats, Seed(seed), &[]));
    let_computers_move(&mut session);
    session
}

#[test]
fn a_handicap_gives_extra_turns_to_its_seat_alone() {
    for (handicap, shooters) in
        [("1:small", "2121212112121"), ("1:medium", "2121121211212"), ("2:large", "2212212212212")]
    {
        let session = play_with_handicap(handicap, 1);
        let volleys = session.view().duel().unwrap().volleys.iter().take(shooters.len());
        assert_eq!(
            volleys.map(|volley| volley.shooter.number().to_string()).collect::<String>(),
            shooters
        );
    }
}

#[test]
fn with_the_largest_handicap_easy_beats_hard_most_of_the_time() {
    let is_won = |&seed: &u64| {
        play_with_handicap("1:large", seed).view().phase
            == Phase::Over(Ending::Victory(Player::One))
    };
    assert!((0..40).filter(is_won).count() >= 20);
}

#[test]
fn a_program_is_told_neither_the_persons_fleet_nor_the_seed_that_dealt_it() {
    let mut session = start_duel(Occupant::Person, Occupant::Bot);
    for step in [PlacingMove::Deal, PlacingMove::Confirm] {
        session.act(&step.into()).outcome.unwrap();
    }
    let decision = session.start_thinking().unwrap().decide_with(|_, turn| {
        assert!(turn.seed != Seed(1) && turn.duel.layouts[Player::One].is_none());
        Err("it was asked".to_owned())
    });
    assert_eq!(session.accept(decision).outcome, Err(SessionError::Bot("it was asked".to_owned())));
}
