//! Dishonest programs. They are written from the protocol's description, and share no code with it.

use battleship_engine::{ByPlayer, Ending, Player};
use battleship_game::history::Standings;
use battleship_net::{Blame, LinkEvent};
use itertools::Itertools;
use proptest::prelude::*;
use sha2::{Digest, Sha256};

use crate::testing::{Driver, FLEET, IDENTITY, read_record, summarise};

const HONEST_FLEET: &str = "A1V E1H A5H";
/// The cells of [`FLEET`], and water in any fleet here.
const TARGETS: [&str; 6] = ["A1", "A2", "A3", "C1", "D1", "E5"];
const WATER: [&str; 6] = ["B3", "B4", "C3", "C4", "D3", "D4"];
const SMALL_SEA: &str = "[state]\nBOARD_SIZE 10 9\nSET_FLEET A 0 0 0 1\nSET_FLEET B 0 0 0 1\n\
    INIT_POSITION A 0 0 3 8\nINIT_POSITION B 6 0 9 8\nNEXT_PLAYER B\n[state]\n";

/// Eve is the host, and moves first.
struct Cheat {
    victim: Driver,
    match_id: String,
}

fn hash(lines: &[&str]) -> String {
    hex::encode(Sha256::digest(lines.iter().map(|line| format!("{line}\n")).join("")))
}

fn salt() -> String {
    "5".repeat(64)
}

impl Cheat {
    fn host(rules: &str) -> Self {
        let toss = hash(&["battleship toss", "1", &salt()]);
        let greeting = format!(
            "battleship-online 1\nfeatures duel fleet-orders\ntoss {toss}\nname Eve\n{rules}"
        );
        let mut victim = Driver::after("o↓\n7 oak gull rum\n");
        victim.hear_greeting(&greeting);
        Self { victim, match_id: hash(&["battleship match", &hex::encode(IDENTITY), &greeting]) }
    }

    fn start_duel(fleet: &str) -> Self {
        let mut cheat = Self::host(
            "rules standard\nsize 5\nfleet 3,2,1\ntouching corners\nturn-limit none\nfirst 1",
        );
        cheat.commit(fleet).victim.press(FLEET);
        cheat
    }

    fn start_battle(promised: &str, deployed: &str) -> Self {
        let start = SMALL_SEA
            .replace("PLAYER B", "PLAYER A")
            .lines()
            .map(|line| format!("start {line}"))
            .join("\n");
        let mut cheat = Self::host(&format!(
            "rules fleet\nscenario small\nturn-limit none\nlive-orders\n{start}"
        ));
        cheat.commit(promised).victim.press("a\n");
        cheat.send(format!("deploy {} {deployed}", salt()).trim_end());
        cheat
    }

    fn commit(&mut self, fleet: &str) -> &mut Self {
        self.send(&format!(
            "commit {}",
            hash(&["battleship fleet", &self.match_id, "1", "1", &salt(), fleet])
        ))
    }

    fn send(&mut self, text: &str) -> &mut Self {
        self.victim.hear_message(text);
        self
    }

    /// Sinks the victim's fleet, and calls each of its shots a miss.
    fn win(&mut self, victim_shots: [&str; 6]) -> &mut Self {
        for (target, shot) in TARGETS.into_iter().zip(victim_shots).take(5) {
            self.send(&format!("aim {target}")).victim.press(&format!(":{shot}\n"));
            self.send("answer miss");
        }
        self.send("aim E5")
    }

    fn reveal(&mut self, fleet: &str) -> &mut Self {
        self.send(&format!("reveal {} {fleet}", salt()))
    }

    #[track_caller]
    fn expect_caught(&mut self, words: &str) {
        self.victim.expect("Forfeit");
        self.expect_rivalry(1, 0, words);
    }

    #[track_caller]
    fn expect_abandoned(&mut self, words: &str) {
        self.expect_rivalry(0, 1, words);
    }

    /// The screen has the words, then and in the history, and nothing counts Eve as the winner.
    #[track_caller]
    fn expect_rivalry(&mut self, victim_wins: u32, abandoned: usize, words: &str) {
        let record = read_record(&self.victim.record());
        assert_eq!(record.state.online, self.victim.saved.clone().unwrap().online);
        let standings = Standings::tabulate(&[summarise(record.state)]);
        let rivalry = &standings.head_to_head[0];
        assert_eq!(
            (rivalry.score.wins, rivalry.abandoned),
            (ByPlayer::new(0, victim_wins), abandoned)
        );
        for keys in ["", "\x1bg"] {
            let screen = self.victim.press(keys).expect_no("Eve wins").text();
            assert!(
                screen.split_whitespace().join(" ").contains(words),
                "no {words:?} in\n{screen}"
            );
        }
    }
}

#[test]
fn the_same_moves_win_when_they_are_honest_and_nothing_later_spoils_that() {
    let mut cheat = Cheat::start_duel(HONEST_FLEET);
    cheat.win(WATER).reveal(HONEST_FLEET).send("stop").send("aim A1").send("\x1b");
    cheat.victim.hear(LinkEvent::Conflict(Blame::Other)).expect("Eve wins! Fleet verified.");
}

#[test]
fn calling_a_hit_a_miss() {
    let mut cheat = Cheat::start_duel(HONEST_FLEET);
    cheat.win(["B3", "B4", "B1", "C4", "A5", "D4"]).reveal(HONEST_FLEET);
    assert_eq!(cheat.victim.transcript().undelivered.last().unwrap(), "stop");
    cheat.expect_caught("its answer for B1 was false");
}

#[test]
fn moving_a_ship() {
    let mut cheat = Cheat::start_duel("B3V E1H A5H");
    cheat.win(WATER).reveal(HONEST_FLEET).expect_caught("not the one that it committed to");
}

#[test]
fn committing_to_an_illegal_or_short_fleet() {
    for fleet in
        ["A1V A1H A5H", "A1V E1H", "A1V E1H Z9H", "A1V E1H A5H C5H", "A99999999999H E1H A5H", "?"]
    {
        Cheat::start_duel(fleet).win(WATER).reveal(fleet).expect_caught("illegal or short");
    }
}

#[test]
fn shooting_out_of_turn() {
    Cheat::start_duel(HONEST_FLEET).send("aim A1").send("aim A2").expect_caught("out of turn");
}

#[test]
fn shooting_too_much_or_off_the_board() {
    for aim in ["aim A1 A2", "aim F1", "aim"] {
        Cheat::start_duel(HONEST_FLEET).send(aim).expect_caught("illegal move");
    }
}

#[test]
fn answering_one_shot_in_two_ways() {
    let answer_once = || {
        let mut cheat = Cheat::start_duel(HONEST_FLEET);
        cheat.send("aim A1").victim.press(":a1\n");
        cheat.send("answer hit");
        cheat
    };
    answer_once().send("answer miss").expect_caught("out of turn");
    let mut cheat = answer_once();
    cheat.send("aim A2").victim.press(":a1\n");
    cheat.send("answer miss").expect_caught("contradicted its earlier ones");
    let mut cheat = answer_once();
    cheat.victim.hear(LinkEvent::Conflict(Blame::Other));
    cheat.expect_caught("went back to an older save");
}

#[test]
fn an_unproved_charge_costs_nobody_a_game_and_cannot_undo_a_forfeit() {
    Cheat::start_duel(HONEST_FLEET).send("stop").expect_abandoned("says that yours broke");
    let mut cheat = Cheat::start_duel(HONEST_FLEET);
    cheat.victim.hear(LinkEvent::Conflict(Blame::Own));
    cheat.expect_abandoned("yours may have an older save");

    let mut cheat = Cheat::start_duel(HONEST_FLEET);
    cheat.send("aim F1").send("stop").victim.hear(LinkEvent::Conflict(Blame::Own));
    cheat.expect_caught("illegal move");
}

#[test]
fn a_loss_that_is_admitted_counts_with_no_fleet_shown() {
    let sink_fleet = || {
        let mut cheat = Cheat::start_duel(HONEST_FLEET);
        let shots = ["a1", "b1", "c1", "e1", "e2", "a5"];
        let answers = ["hit", "hit", "sunk:A1V:3", "hit", "sunk:E1H:2", "sunk:A5H:1"];
        for ((water, shot), answer) in
            ["B1", "B2", "B3", "B4", "B5", "C5"].iter().zip(shots).zip(answers)
        {
            cheat.send(&format!("aim {water}")).victim.press(&format!(":{shot}\n"));
            cheat.send(&format!("answer {answer}"));
        }
        cheat
    };
    sink_fleet().expect_rivalry(1, 0, "You have won");
    sink_fleet().send("stop").expect_rivalry(1, 0, "You have won");
    sink_fleet().reveal("B3V E1H A5H").expect_caught("not the one that it committed to");
    Cheat::start_duel(HONEST_FLEET).send("resign").expect_rivalry(1, 0, "You have won");
}

#[test]
fn never_revealing() {
    let mut cheat = Cheat::start_duel(HONEST_FLEET);
    cheat.win(WATER).send("rematch").victim.press("n");
    cheat.expect_abandoned("unverified");
    assert!(cheat.victim.saved.unwrap().online.unwrap().is_open());
}

#[test]
fn changing_the_toss() {
    let start =
        || Cheat::host("rules standard\nsize 5\nfleet 3,2,1\ntouching corners\nturn-limit none");
    start().send(&format!("toss {}", salt())).victim.expect("Place your");
    start().send(&format!("toss {}", "6".repeat(64))).expect_caught("cheated at the toss");
}

#[test]
fn sending_escapes_nonsense_or_a_flood() {
    for text in ["chat \x1b[2J", &format!("chat {}", "a".repeat(201)), "", "win"] {
        Cheat::start_duel(HONEST_FLEET).send(text).expect_caught("unreadable");
    }
    let mut cheat = Cheat::start_duel(HONEST_FLEET);
    (0..500).for_each(|_| _ = cheat.send("chat hello"));
    cheat.victim.expect_no("Forfeit");
    cheat.send("chat hello").expect_caught("more than a game may hold");
}

#[test]
fn cheating_in_a_fleet_battle() {
    let legal = "PLACE_SHIP 0 0 N 0 DES";
    let outside = "PLACE_SHIP 5 0 N 0 DES";
    Cheat::start_battle(legal, legal).send("turn SHOOT 5 5").victim.expect("Player 2's turn");
    Cheat::start_battle(outside, legal).expect_caught("not the one that it committed to");
    Cheat::start_battle(outside, outside).expect_caught("illegal or short");
    Cheat::start_battle("", "").expect_caught("illegal or short");
    Cheat::start_battle(legal, legal).send("turn MOVE 0 CAR F").expect_caught("illegal move");
    Cheat::start_battle(legal, legal).send("turn").send("turn").expect_caught("out of turn");
    Cheat::start_battle(legal, legal)
        .send("turn")
        .send("orders SHOOT 5 5")
        .expect_caught("out of turn");
}

proptest! {
    #[test]
    fn no_run_of_messages_panics_or_wins_without_a_fleet(
        messages in prop::collection::vec(
            "aim [A-F][0-6]|answer (hit|miss|sunk:[A-Z][0-9]{1,2}[HV]:[1-5])|resign|rematch|leave|end|turn|stop|(reveal|deploy|commit|toss) 5{64}( A1V)?",
            0..12,
        ),
    ) {
        let mut cheat = Cheat::start_duel(HONEST_FLEET);
        for message in messages {
            cheat.send(&message).victim.press("→\n\n").text();
        }
        let ending = read_record(&cheat.victim.record()).state.phase().ending();
        prop_assert_ne!(ending.and_then(Ending::winner), Some(Player::One));
    }
}
