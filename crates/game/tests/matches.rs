//! Online matches between two programs that may be killed at any step, over a link that drops,
//! repeats, reorders and corrupts frames.

use std::collections::BTreeMap;

use battleship_ai::{Admiral, Level};
use battleship_engine::{Duel, Phase, Player, Preset, RuleOptions, Rules, TurnLimit};
use battleship_net::{Log, LogEvent, PairKey, Side};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use strum::VariantArray;

use battleship_game::record::{Greeting, Record};
use battleship_game::session::Verdict;
use battleship_game::session::online::{MatchInput, OnlineGame, OnlineMatch, Secret};
use battleship_game::session::{
    Action, BattleMove, DuelMove, Game, Occupant, PlacingMove, Scenario, Seats, Seed, Session,
    SessionId, SessionState,
};
use jiff::Timestamp;
use jiff::tz::TimeZone;

const MATCHES: u64 = 1000;
const MOST_STEPS: usize = 200_000;

struct Program {
    side: Side,
    games: u32,
    /// `None` once it has been killed with nothing to come back to.
    running: Option<(Session, Log)>,
    /// The match as it was saved last, and the record of each finished game.
    disk: SessionState,
    records: BTreeMap<u32, String>,
    /// The states of finished games that are not saved yet.
    unsaved: Vec<SessionState>,
    incoming: Vec<Vec<u8>>,
    restarts: usize,
}

fn spell(state: SessionState) -> String {
    Record { state, played: Timestamp::UNIX_EPOCH }.to_string()
}

fn read(record: &str) -> SessionState {
    Record::read(record, &TimeZone::UTC).unwrap().state
}

fn find_match(state: &SessionState) -> &OnlineMatch {
    state.online.as_ref().unwrap()
}

fn choose_game(random: &mut ChaCha8Rng) -> OnlineGame {
    let seats = Seats::against(Occupant::Person);
    let limit = TurnLimit::new(5).unwrap();
    let state = if random.random_ratio(1, 8) {
        let scenarios = Scenario::built_in().unwrap();
        let scenario = scenarios.iter().nth(random.random_range(0..10)).unwrap();
        SessionState::for_battle(scenario, limit, seats, Seed(0)).unwrap()
    } else {
        let is_quick = random.random_ratio(3, 4);
        let preset =
            if is_quick { Preset::Standard } else { *Preset::VARIANTS.choose(random).unwrap() };
        let options = RuleOptions {
            gunnery: VariantArray::VARIANTS.choose(random).copied(),
            turn_limit: if is_quick { TurnLimit::NONE } else { limit },
            ..RuleOptions::from(preset)
        };
        SessionState::for_duel(Duel::new(Rules::new(options).unwrap()), seats, Seed(0), &[])
    };
    OnlineGame::new(&state.game, *[None, Some(Player::Two)].choose(random).unwrap())
}

fn choose_action(session: &Session, random: &mut ChaCha8Rng) -> Action {
    let view = session.view();
    match (&view.placing, view.duel(), &session.state().game) {
        (Some(placing), ..) if placing.next_length.is_some() => PlacingMove::Deal.into(),
        (Some(_), ..) => PlacingMove::Confirm.into(),
        _ if random.random_ratio(1, 400) => Action::Resign,
        (_, Some(duel), _) => {
            let unknown: Vec<_> = duel.charts[view.viewer.opponent()].unknown().iter().collect();
            DuelMove::Shoot(unknown.choose(random).copied().unwrap_or_default()).into()
        }
        (.., Game::Battle(game))
            if !game.is_mid_turn()
                && view.phase == Phase::Playing(view.viewer)
                && random.random() =>
        {
            let mut controls = game.battle.controls();
            Admiral::new(Level::Easy, "").give_orders(&mut controls, random);
            BattleMove::Give(controls.attempts().to_vec()).into()
        }
        _ => [BattleMove::EndTurn, BattleMove::Undo].choose(random).unwrap().clone().into(),
    }
}

impl Program {
    fn new(side: Side, state: SessionState, games: u32) -> Self {
        let mut program = Self {
            side,
            games,
            running: None,
            disk: state,
            records: BTreeMap::new(),
            unsaved: Vec::new(),
            incoming: Vec::new(),
            restarts: 0,
        };
        program.restart();
        program
    }

    fn restart(&mut self) {
        let state = read(&spell(self.disk.clone()));
        assert_eq!((&state.game, &state.online), (&self.disk.game, &self.disk.online));
        let key = PairKey::from_exposed(&"7".repeat(64)).unwrap();
        let log =
            Log::new(key, self.side, find_match(&state).transcribe(), [self.restarts as u8; 32]);
        self.running =
            find_match(&state).is_open().then(|| (Session::new(SessionId::default(), state), log));
        self.unsaved.clear();
        self.restarts += 1;
        self.go_on();
    }

    /// Asks for a rematch, or starts it.
    fn go_on(&mut self) {
        let Some((session, _)) = &mut self.running else { return };
        if find_match(session.state()).game_id.number < self.games {
            session.follow_match(MatchInput::AskForRematch);
        }
        if let Some(next) = session.state().find_agreed_rematch() {
            self.unsaved.push(session.state().clone());
            *session = Session::new(SessionId::default(), next);
        }
    }

    fn save(&mut self) {
        let Some((session, log)) = &mut self.running else { return };
        for state in self.unsaved.drain(..).chain([session.state().clone()]) {
            let online = find_match(&state);
            if online.view().verdict == Verdict::Confirmed {
                self.records
                    .entry(online.game_id.number)
                    .or_insert_with(|| spell(state.strip_match().unwrap()));
            }
            log.save(online.transcribe());
            self.disk = state;
        }
    }

    /// Takes a frame that is mostly the oldest, and may lose, keep or damage it.
    fn receive(&mut self, random: &mut ChaCha8Rng) {
        let (Some((session, log)), count @ 1..) = (&mut self.running, self.incoming.len()) else {
            return;
        };
        let index = if random.random_ratio(1, 8) { random.random_range(0..count) } else { 0 };
        let mut frame = self.incoming.remove(index);
        match random.random_range(0..20) {
            0 => return,
            1 => self.incoming.push(frame.clone()),
            2 => {
                let place = random.random_range(0..frame.len());
                frame[place] ^= random.random_range(1..=u8::MAX);
                return assert_eq!(log.receive(&frame), None);
            }
            _ => {}
        }
        for event in log.receive(&frame).unwrap() {
            session.follow_match(match event {
                LogEvent::Received(text) => MatchInput::Received(text),
                LogEvent::Delivered(count) => MatchInput::Delivered(count),
                LogEvent::Conflict(blame) => MatchInput::Conflict(blame),
                _ => continue,
            });
        }
    }

    /// Returns the frames that it sends.
    fn take_step(&mut self, random: &mut ChaCha8Rng) -> Vec<Vec<u8>> {
        let Some((session, log)) = &mut self.running else { return Vec::new() };
        let verdict = find_match(session.state()).view().verdict;
        assert!(!matches!(verdict, Verdict::Stopped(_)), "{verdict:?}");
        match random.random_range(0..200) {
            0..2 => self.restart(),
            2 => drop(session.follow_match(MatchInput::Say(" a  line\u{3000}of\tchat ".repeat(9)))),
            3..12 => log.probe(),
            12..45 => drop(session.act(&choose_action(session, random))),
            45..80 => self.save(),
            80..120 => return log.take_frames(),
            _ => self.receive(random),
        }
        self.go_on();
        Vec::new()
    }

    /// Without the lines that say who was at this keyboard.
    fn list_shared_lines(&self) -> Vec<&str> {
        let lines = self.records.values().flat_map(|record| record.lines());
        lines.filter(|line| !line.starts_with("player")).collect()
    }
}

fn play_match(seed: u64) -> [Program; 2] {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let game = choose_game(random);
    let games = if seed.is_multiple_of(10) { 2 } else { 1 };
    let [host, guest] = [("Ann", Some(game)), ("Bob", None)].map(|(name, game)| Greeting {
        name: name.parse().ok(),
        secret: Secret::derive(random.random(), 0),
        game,
    });
    let mut programs =
        [(Side::Host, &host, &guest), (Side::Guest, &guest, &host)].map(|(side, own, other)| {
            Program::new(side, own.agree([0; 32], &other.spell()).unwrap(), games)
        });
    for _ in 0..MOST_STEPS {
        if programs.iter().all(|program| program.records.len() == games as usize) {
            return programs;
        }
        let index = random.random_range(0..2);
        let frames = programs[index].take_step(random);
        programs[1 - index].incoming.extend(frames);
    }
    panic!("match {seed} never ends");
}

#[test]
fn both_sides_end_with_the_same_record_whatever_the_link_does() {
    let check = |seed| {
        let [host, guest] = play_match(seed);
        assert_eq!(host.list_shared_lines(), guest.list_shared_lines(), "match {seed}");
        let record = &guest.records[&1];
        assert!(read(record).find_final_ending().is_some());
        (record.clone(), host.restarts + guest.restarts)
    };
    let (records, restarts): (Vec<_>, Vec<_>) = (0..MATCHES).into_par_iter().map(check).unzip();
    for line in [
        "resign 1",
        "resign 2",
        "resign",
        "resign-out-of-turn",
        "first 1",
        "shots salvo",
        "end-turn",
    ] {
        assert!(
            records.iter().any(|record| record.lines().any(|found| found == line)),
            "no {line}"
        );
    }
    assert!(restarts.iter().sum::<usize>() > 10 * MATCHES as usize);
}
