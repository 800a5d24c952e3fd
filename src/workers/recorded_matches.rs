//! Matches of protocol 1, recorded between two programs: every packet, and each side's files once
//! both had placed their fleets and at the end. Every later version must play them on the same way.

use std::fs;
use std::path::Path;

use battleship_game::library::name_match;
use battleship_game::notation::parse_cells;
use battleship_game::session::online::{MatchInput, OnlineMatch};
use battleship_game::session::{Action, BattleMove, DuelMove, Session, SessionId, parse_order};
use battleship_net::{Credentials, Log, LogEvent, Side, Transcript};

use super::key_file::KeyFile;
use crate::storage::open_library;
use crate::storage::testing::copy_home;
use crate::testing::PretendedConnection;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/protocol-1");

fn find_match(session: &Session) -> &OnlineMatch {
    session.state().online.as_ref().unwrap()
}

fn list_sent(session: &Session) -> Vec<String> {
    let online = find_match(session);
    let own = online.messages.iter().filter(|(sender, _)| *sender == online.seat);
    own.map(|(_, message)| message.to_string()).collect()
}

fn read_message(log: &mut Log, packet: &[u8]) -> Option<String> {
    let keep = |event| if let LogEvent::Received(text) = event { Some(text) } else { None };
    log.receive(packet)?.into_iter().find_map(keep)
}

/// Does what the person did to send a message.
fn imitate(session: &mut Session, message: &str) {
    let actions = match message.split_once(' ').unwrap_or((message, "")) {
        ("aim", cells) => parse_cells(cells)
            .unwrap()
            .into_iter()
            .map(|cell| DuelMove::Shoot(cell).into())
            .collect(),
        ("turn", orders) => {
            let orders = orders.split(", ").map(|order| parse_order(order).unwrap());
            vec![BattleMove::Give(orders.collect()).into(), BattleMove::EndTurn.into()]
        }
        ("resign", _) => vec![Action::Resign],
        _ => return session.follow_match(MatchInput::Leave).outcome.unwrap(),
    };
    for action in &actions {
        session.act(action).outcome.unwrap();
    }
}

fn play_on(game: &Path, own_name: &str, other_side: Side) {
    let (_folder, home) = copy_home(&game.join(own_name));
    let library = open_library(&home);
    let [unfinished, finished] =
        [0, 1].map(|index| library.read(&library.list()[index]).unwrap().state);
    let online = unfinished.online.unwrap();
    let key_file = KeyFile::lock(&library.store, name_match(&online)).unwrap();
    let state = library.read_match(&name_match(&online)).unwrap();
    let Credentials { key, side, .. } =
        key_file.read(online.seat, &PretendedConnection::default()).unwrap();
    let mut log = Log::new(key.clone(), side, online.transcribe(), [0; 32]);
    let mut other_log = Log::new(key, other_side, Transcript::default(), [0; 32]);
    let mut session = Session::new(SessionId::default(), state);
    let mut sent = Vec::new();
    for line in fs::read_to_string(game.join("packets.txt")).unwrap().lines() {
        let packet = hex::decode(line.split_once(' ').unwrap().1).unwrap();
        if let Some(text) = read_message(&mut log, &packet) {
            session.follow_match(MatchInput::Received(text));
        }
        sent.extend(read_message(&mut other_log, &packet));
        if let Some(message) = sent.get(list_sent(&session).len()) {
            imitate(&mut session, message);
        }
    }
    assert_eq!(list_sent(&session), sent);
    assert_eq!(session.state().strip_match(), Some(finished));
}

#[test]
fn each_side_of_each_match_resumes_and_sends_what_it_sent_then() {
    for game in ["duel", "fleet"].map(|name| Path::new(FOLDER).join(name)) {
        play_on(&game, "host", Side::Guest);
        play_on(&game, "guest", Side::Host);
    }
}
