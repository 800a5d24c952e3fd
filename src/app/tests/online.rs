use std::time::Duration;

use battleship_engine::{Preset, RuleOptions};
use battleship_game::history::Standings;
use battleship_game::record::Record;
use battleship_game::session::SessionId;
use battleship_net::{Blame, Failure, LinkEvent, Presence};
use jiff::tz::TimeZone;

use crate::app::sound::Sound;
use crate::app::{Message, Pairing};
use crate::testing::{Driver, Friends, read_record, summarise};

/// One ship each, in sight of the other, with nothing to place.
const DUELLING_SHIPS: &str = "[state]\nBOARD_SIZE 10 9\nSET_FLEET A 0 0 0 1\nSET_FLEET B 0 0 0 1\n\
    INIT_POSITION A 0 0 3 8\nINIT_POSITION B 5 0 9 8\nSHIP A 3 1 S 0 DES 11\nSHIP B 5 1 N 0 DES 11\n[state]\n";
/// The same, at the two ends of a long sea.
const DISTANT_SHIPS: &str = "[state]\nBOARD_SIZE 40 20\nSET_FLEET A 0 0 0 1\nSET_FLEET B 0 0 0 1\n\
    INIT_POSITION A 0 0 8 19\nINIT_POSITION B 35 0 39 19\nSHIP A 3 8 S 0 DES 11\nSHIP B 37 8 N 0 DES 11\n[state]\n";

#[test]
fn nothing_is_asked_of_the_network_until_a_player_hosts_or_has_typed_a_code() {
    let mut driver = Driver::after("o↓\n7 oak gull\n");
    driver.expect("Wrong code");
    assert!(driver.pairing().is_none());
    driver.press("\n RUM\n");
    assert!(
        matches!(driver.pairing(), Some(Pairing::Join { code, .. }) if code.to_string() == "7-oak-gull-rum")
    );
}

#[test]
fn a_word_that_no_code_has_costs_no_try() {
    let mut driver = Driver::after("o↓\n7 oak ribon rum\n");
    driver.expect("Did you mean \"ribbon\"?").expect(": 7 oak ribon rum");
    assert!(driver.pairing().is_none());
}

#[test]
fn a_waiting_host_copies_an_invitation_and_keeps_its_code_through_a_break() {
    let code = "7-oak-gull-rum".parse().unwrap();
    let addresses = vec!["192.168.1.20:7447".parse().unwrap()];
    let mut host = Driver::after("o→\n\n");
    host.hear(LinkEvent::Invited { code, addresses }).press("c").expect("Copied");
    assert!(
        host.clipboard.contains("battleship join 7-oak-gull-rum --address 192.168.1.20:7447\n")
    );
    host.hear(LinkEvent::Presence(Presence::Blocked(Failure::Status(502))));
    host.expect("HTTP 502").expect("Code: 7-oak-gull-rum");
    host.hear(LinkEvent::Presence(Presence::Away)).expect_no("HTTP 502");
}

#[test]
fn a_move_is_marked_until_it_is_delivered_and_whoever_leaves_with_it_is_told() {
    let mut friends = Friends::start_duel("ascii");
    friends.host.expect_no("Not delivered").press(":a1\n").expect("Not delivered");
    friends.play("", ":b1\n").host.expect_no("Not delivered").press(":b1\n");
    friends.host.hear(LinkEvent::Presence(Presence::Away)).expect("Not delivered. Bob is away");
    friends.host.press("\x1b").expect("about the same time").press("y").expect("Not delivered");
    friends.host.press("r").expect("Ann  0-0  Bob").expect("1 abandoned");
}

#[test]
fn on_a_local_network_the_guest_types_an_address_and_corrects_it_after_a_failure() {
    let mut driver = Driver::after("o→↓\nnowhere\n");
    driver.expect("An address is").press("\n:7447\n7 oak gull rum\n");
    driver.hear(LinkEvent::Failed(Failure::Unreachable("no \x1b[2J".into())));
    driver.expect("Cannot reach nowhere:7447: no \u{fffd}[2J").press("\n").expect(": nowhere:7447");
}

#[test]
fn the_guest_sees_the_host_and_the_rules_and_both_place_at_once() {
    let options =
        RuleOptions { turn_limit: "20".parse().unwrap(), ..RuleOptions::from(Preset::Classic) };
    let mut friends = Friends::meet(options, "ascii");
    friends.guest.expect("You have joined Ann: Classic").expect("20 turns").expect("Connected");
    friends.play("", "a\n").guest.expect("Ann is placing");
    friends.host.expect("Bob has joined you").expect("Place your Carrier");
}

#[test]
fn a_duel_is_verified_on_both_sides_and_becomes_an_ordinary_record() {
    let mut friends = Friends::win_duel("ascii");
    for side in [&mut friends.host, &mut friends.guest] {
        side.expect("Ann wins! Fleet verified.").expect("Ann  1-0  Bob");
        side.press("p").expect("Step 0").press("\x1bv").expect("Worst shots");
        let state = side.saved.clone().unwrap();
        assert!(state.find_final_ending().is_some());
        let record = read_record(&side.record());
        let standings = Standings::tabulate(&[summarise(record.state.strip_match().unwrap())]);
        assert_eq!(standings.head_to_head[0].score.wins, battleship_engine::ByPlayer::new(1, 0));
    }
}

#[test]
fn neither_side_holds_the_other_fleet_and_there_are_no_odds_before_the_end() {
    let mut friends = Friends::start_duel("ascii");
    friends.play(":a1\n", "");
    assert!(!friends.host.record().contains("A1V") && friends.guest.record().contains("A1V"));
    assert!(!friends.guest.record().contains("C1V") && friends.host.record().contains("C1V"));
    friends.guest.press("o").expect_no("Odds").expect_no("odds");
    assert!(friends.guest.saved.as_ref().unwrap().strip_match().is_none());
}

#[test]
fn a_key_on_the_other_turn_makes_no_move_later() {
    let mut friends = Friends::start_duel("ascii");
    friends.guest.press(":a1\n").expect("It is not your turn.");
    friends.host.press(":a1\n").expect("Waiting for Bob");
    friends.exchange().guest.expect("Bob's turn").expect("Your turn");
    friends.host.expect("Bob's turn").expect("Their turn");
}

#[test]
fn a_rematch_takes_both_keeps_the_score_and_changes_sides() {
    let mut friends = Friends::win_duel("ascii");
    let first_line = |side: &Driver| {
        side.record().lines().find(|line| line.starts_with("first")).map(String::from)
    };
    friends.play("", "n").guest.expect("Rematch offered.");
    friends.host.expect("Bob wants a rematch.");
    friends.play("n", "").guest.expect("Score 1-0").expect("Place your");
    let first = Some("first 2".to_owned());
    assert_eq!([&friends.host, &friends.guest].map(first_line), [first.clone(), first]);
}

#[test]
fn leaving_a_finished_game_ends_an_offer_of_a_rematch() {
    let mut friends = Friends::win_duel("ascii");
    friends.play("n", "\x1b").host.expect("Bob has left.").expect("Closed").expect_no("rematch");
    assert!(friends.host.saved.unwrap().find_final_ending().is_some());
}

#[test]
fn a_resignation_needs_no_turn_and_waits_for_the_other_fleet() {
    let mut friends = Friends::start_duel("ascii");
    friends.guest.press("xy").expect("unverified").expect_no("wins").expect_no("replay");
    friends.host.press(":a1\n");
    friends.exchange().guest.expect("Ann wins! Fleet verified. Bob resigned.");
    friends.host.expect("Ann wins! Fleet verified. Bob resigned.");
}

#[test]
fn chat_works_on_either_turn_and_outlasts_the_end_of_the_game() {
    let mut friends = Friends::start_duel("ascii");
    friends.guest.press("t").paste("one\ntwo \x1b[2J\u{202e}").press("\n");
    friends.exchange().host.expect("Bob: one two \u{fffd}[2J").press("tdon't ");
    friends.play("", "xy").host.press("quit\n").expect("Ann: don't quit");
    assert!(!friends.host.has_quit);
}

#[test]
fn chat_is_held_to_its_rate_and_loses_no_line() {
    let mut friends = Friends::start_duel("ascii");
    friends.host.press("t1\nt2\nt3\nt4\nt5\ntsixth\n").expect("At most 5 lines in 10 seconds");
    friends.exchange().guest.expect("Ann: 5");
    friends.host.clock += Duration::from_secs(10);
    friends.play("\n", "").guest.expect("Ann: sixth");
}

#[test]
fn the_bell_or_the_chime_ends_a_long_wait() {
    let mut friends = Friends::start_duel("ascii");
    let earlier = friends.guest.bells;
    friends.guest.clock += Duration::from_secs(5);
    friends.play(":a1\n", ":b1\n").play(":b1\n", "");
    assert_eq!(friends.guest.bells, earlier + 1);
    friends.play("", "m:b2\n").guest.sounds.clear();
    friends.guest.clock += Duration::from_secs(5);
    friends.play(":c1\n", "");
    let chimes = friends.guest.sounds.iter().filter(|&&sound| sound == Sound::YourTurn).count();
    assert_eq!((friends.guest.bells, chimes), (earlier + 1, 1));
}

#[test]
fn the_state_of_the_link_is_shown_and_a_link_that_was_hung_up_is_not_heard() {
    let Friends { mut host, .. } = Friends::start_duel("ascii");
    host.hear(LinkEvent::Presence(Presence::Away)).expect("Reconnecting").expect("Bob is away");
    host.deliver(Message::Link(
        SessionId::default().successor().successor(),
        LinkEvent::Conflict(Blame::Other),
    ));
    host.hear(LinkEvent::Presence(Presence::Present)).expect("Connected").expect("Ann's turn");
}

#[test]
fn a_program_that_cannot_be_played_is_named_incompatible() {
    let offer = Driver::after("o\n\n").greeting();
    for greeting in [
        offer.replace("online 1", "online 2"),
        offer.clone() + "\nmines 3",
        offer.replace("size 5", "size 50"),
    ] {
        Driver::after("o↓\n7 oak gull rum\n")
            .hear_greeting(&greeting)
            .expect("incompatible")
            .expect("upgrade");
    }
    let later = offer.replace("online 1", "online 2 1").replace("features", "features mines");
    Driver::after("o↓\n7 oak gull rum\n").hear_greeting(&later).expect("Connected");
    let reply = Driver::after("o↓\n7 oak gull rum\n").greeting();
    Driver::after("o\n\n").hear_greeting(&reply.replace(" duel", "")).expect("incompatible");
}

#[test]
fn a_name_is_only_text_and_namesakes_go_by_their_numbers() {
    let reply = Driver::after("o↓\n7 oak gull rum\n").greeting();
    let greet = |name: &str| {
        let mut host = Driver::after("").named("Ann");
        host.press("o\n\n").hear_greeting(&format!("{reply}\nname {name}")).text()
    };
    assert!(greet("\x1b]0;x\x07").contains("\u{fffd}]0;x\u{fffd} has joined"));
    for name in ["ANN", &"x".repeat(17), &format!("x{}", "\u{301}".repeat(5000))] {
        assert!(greet(name).contains("Player 2 has joined"));
    }
}

#[test]
fn a_fleet_battle_is_refused_with_a_program_that_sends_only_whole_turns() {
    let mut host = Driver::with_scenario(DUELLING_SHIPS);
    let offer = host.press("o\n\n").greeting().replace("\nlive-orders", "");
    let mut guest = Driver::after("o↓\n7 oak gull rum\n");
    host.hear_greeting(&guest.greeting().replace("fleet-orders", "fleet"));
    for side in [&mut host, guest.hear_greeting(&offer)] {
        side.expect("incompatible").expect("safely");
    }
}

#[test]
fn a_fleet_battle_says_what_it_trusts_shows_each_shot_at_once_and_cannot_be_exported() {
    let mut friends = Friends::pair(Driver::with_scenario(DUELLING_SHIPS), Driver::after(""));
    friends.guest.expect("trusts").expect("Player 1's turn");
    friends.play("x", "").host.expect_no("Export");
    friends.play(":SHOOT 5 1\n", "").guest.expect("You lost 1 part").expect("Player 1's turn");
    friends.play("e", "e").play(":SHOOT 6 1\ne", "");
    friends.guest.expect("Player 1 wins!").expect_no("verified").expect("rematch");
}

#[test]
fn only_an_order_that_can_be_undone_waits_for_the_end_of_the_turn() {
    let mut friends = Friends::pair(Driver::with_scenario(DISTANT_SHIPS), Driver::after(""));
    assert!(
        friends.host.press(":MOVE 0 DES F\nu:MOVE 0 DES L\n").transcript().undelivered.is_empty()
    );
    let sent = friends.host.press(":SHOOT 4 9\n").transcript().undelivered;
    assert_eq!(sent, ["orders MOVE 0 DES L, SHOOT 4 9"]);
}

#[test]
fn no_record_or_screen_shows_the_enemy_before_both_sides_hold_the_result() {
    let mut friends = Friends::pair(Driver::with_scenario(DISTANT_SHIPS), Driver::after(""));
    friends.play(":MOVE 0 DES F\ne", "");
    let record = friends.guest.record();
    assert!(!record.contains("DES") && record.contains("\nsealed"), "{record}");
    let swapped = record.replace("remote", "?").replace("human", "remote").replace('?', "human");
    let refusal = Record::read(&swapped, &TimeZone::UTC).unwrap_err();
    assert!(format!("{refusal:#}").contains("has been changed"), "{refusal:#}");

    let is_revealed =
        |side: &Driver| side.model.shown_game().unwrap().battle().unwrap().revealed.is_some();
    friends.guest.press("gy").expect("unverified").expect_no("replay").expect_no("export");
    assert!(!is_revealed(&friends.guest));
    friends.exchange().guest.expect("Player 1 wins!").expect("replay");
    assert!(is_revealed(&friends.guest));
}
