//! Online matches over loopback TCP, with no relay.

use std::fs;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;

use crate::friends::{Person, ROUNDS, TwoPrograms, mistake};
use crate::gateway::Gateway;
use crate::mailbox_server::find_free_port;
use crate::terminal::{Terminal, build_command, read_records};

#[test]
fn two_programs_chat_play_a_duel_and_a_rematch_and_keep_the_same_records() {
    let mut friends = TwoPrograms::meet_directly("--first 1");
    friends.guest.terminal.press("tgood luck\n");
    friends.expect("Bob: good luck").place().play(&ROUNDS).win();
    friends.host.terminal.press("n");
    friends.guest.terminal.expect("Ann wants a rematch").press("n");
    friends.expect("Score 1–0").place().expect("Bob's turn").host.terminal.press("xy");
    friends.expect("Bob wins! Fleet verified").expect("Ann  1–1  Bob").part(2);
    friends.guest.come_back().expect("no unfinished game").press("r").expect("Ann  1–1  Bob");
}

#[test]
fn a_fleet_battle_is_deployed_at_once_and_played_to_its_end() {
    let mut friends = TwoPrograms::meet_directly("--scenario skirmish --turn-limit 5");
    friends.guest.terminal.press("a\n").expect("Ann is placing");
    friends.host.terminal.press("a\n");
    // The fleets stay out of range, where ending a turn asks no question.
    for (turn, keys) in (1..).zip(["wwe", "e", "e", "e", "we"]) {
        friends.host.terminal.expect(&format!("Ann's turn · {turn}")).press(keys);
        friends.guest.terminal.expect(&format!("Bob's turn · {turn}")).press(keys);
    }
    friends.expect("it's a draw!").part(1);
}

#[test]
fn either_side_may_be_killed_and_continue() {
    let mut friends = TwoPrograms::meet_directly("--first 1");
    friends.place().play(&ROUNDS[..2]).guest.kill();
    friends.host.terminal.expect("Reconnecting").press(":c1\n").expect("Not delivered");
    assert_eq!(friends.host.terminal.press("q").await_exit(), 0);
    friends.host.terminal.expect_words("connected at about the same time");
    friends.guest.come_back().expect("Reconnecting");
    friends.host.come_back();
    friends.expect("Connected").guest.terminal.expect("Bob's turn").press(":b3\n");
    friends.host.terminal.expect("Bob fired at B3");
    friends.host.kill();
    friends.host.come_back();
    friends.guest.terminal.expect("You fired at B3");
    friends.play(&ROUNDS[3..]).win().part(1);
}

/// Bob copies his save, and puts it back after some `play`.
fn go_back(friends: &mut TwoPrograms, play: impl FnOnce(&mut TwoPrograms)) {
    let folder = friends.guest.home().join("games/unfinished");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let path = paths.max().unwrap();
    let save = fs::read(&path).unwrap();
    play(friends);
    friends.guest.kill();
    fs::write(path, save).unwrap();
    friends.guest.come_back();
}

#[test]
fn going_back_to_an_older_save_forfeits_a_duel() {
    let mut friends = TwoPrograms::meet_directly("--first 1");
    go_back(friends.place().play(&ROUNDS[..1]), |friends| _ = friends.play(&ROUNDS[1..]));
    friends.expect("Forfeit").host.terminal.expect("went back").press("\x1b").expect("Single");
    friends.host.terminal.press("r").expect("Ann  1–0  Bob");
}

#[test]
fn scouting_and_going_back_forfeits_a_fleet_battle() {
    let mut friends = TwoPrograms::meet_directly("--scenario skirmish");
    friends.guest.terminal.press("a\n");
    friends.host.terminal.press("a\n").expect("Ann's turn").press("e");
    friends.guest.terminal.expect("Bob's turn");
    go_back(&mut friends, |friends| {
        let folder = friends.guest.home().join("games/unfinished");
        let is_sent = || read_records(&folder).concat().contains("\ndelivered 3\n");
        friends.guest.terminal.press(":SPY 0 17 7\n").expect("A plane").await_condition(is_sent);
    });
    friends.host.terminal.expect("Forfeit");
}

#[test]
fn a_host_on_every_address_is_reached_by_either_version_of_ip_and_copies_an_invitation() {
    let port = find_free_port();
    let has_version_6 = TcpListener::bind("[::1]:0").is_ok();
    let mut host = Person::start("Ann", &format!("host --listen [::]:{port}"));
    let code = host.read("Code: ");
    host.terminal.press("c").await_output("\x1b]52;c;UGxheSBCYXR0bGVzaGlw");
    let wrong_try = format!("join {} --address 127.0.0.1:{port}", mistake(&code));
    Terminal::open(&wrong_try).expect("Wrong code");
    let loopback = if has_version_6 { "[::1]" } else { "127.0.0.1" };
    TwoPrograms::join(host, &format!("--address {loopback}:{port}"));
}

#[test]
fn a_silent_friend_is_noticed() {
    let mut friends = TwoPrograms::meet_directly("--first 1");
    friends.place().play(&ROUNDS[..1]).guest.terminal.signal("STOP");
    friends.host.terminal.expect("Reconnecting");
    friends.guest.terminal.signal("CONT");
    friends.expect("Connected").play(&ROUNDS[1..]).win();
    assert!(friends.guest.terminal.transcript.contains(&b'\x07'));
}

#[test]
fn the_key_is_private_the_seat_is_one_copys_and_the_game_cannot_be_replayed() {
    let mut friends = TwoPrograms::meet_directly("--first 1");
    let home = friends.place().play(&ROUNDS[..1]).host.home();
    let find_file = |folder| {
        let paths =
            home.join::<&str>(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.max().unwrap()
    };
    let key_file = find_file("keys");
    let record = find_file("games/unfinished");
    assert_eq!(key_file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let key = fs::read_to_string(key_file).unwrap().split('"').nth(1).unwrap().to_owned();
    assert!(
        key.len() == 64 && !fs::read_to_string(&record).unwrap().replace("\n+", "").contains(&key)
    );

    Terminal::spawn(build_command(home, "--continue")).expect("being played in another window");
    let mut replay = Terminal::spawn(build_command(home, &format!("replay {}", record.display())));
    assert_eq!(replay.expect("only once it has a result").await_exit(), 1);
    friends.play(&ROUNDS[1..]).win();
}

#[test]
fn a_move_that_cannot_be_saved_is_not_sent() {
    let mut friends = TwoPrograms::meet_directly("--first 1");
    let folder = friends.place().play(&ROUNDS[..1]).host.home().join("games/unfinished");
    // A save that is still under way makes the folder again.
    friends
        .host
        .terminal
        .await_condition(|| fs::remove_dir_all(&folder).is_ok() && fs::write(&folder, "").is_ok());
    friends.host.terminal.expect("Ann's turn").press(":b1\n").expect("Could not save");
    friends.guest.terminal.press("thello\n");
    friends.host.terminal.press("t").expect("Bob: hello").press("\n");
    assert!(!friends.guest.read_games("unfinished")[0].contains("message 1 aim B1"));
    fs::remove_file(&folder).unwrap();
    friends.guest.terminal.expect("Ann fired at B1");
}

#[test]
fn strays_wrong_codes_and_a_third_player_block_nothing() {
    let mut host = Person::start("Ann", "host --listen 127.0.0.1:0 --first 1");
    let address = host.read("Address: ");
    let first_code = host.read("Code: ");
    let connect = || TcpStream::connect(&address).unwrap();
    let mut strays: Vec<_> = (0..40).map(|_| connect()).collect();
    connect().write_all(b"GET / HTTP/1.1\r\n\r\n\xff\xfe").unwrap();
    let visit = |code: &str| Terminal::open(&format!("join {code} --address {address}"));
    visit("7-oak-gull-ribon").expect("Did you mean \"ribbon\"");
    for _ in 0..3 {
        visit(&mistake(&first_code)).expect("Wrong code");
    }
    host.terminal.expect("Three wrong tries");
    visit(&first_code).expect("Wrong code");

    let code = host.read("Code: ");
    let mut friends = TwoPrograms::join(host, &format!("--address {address}"));
    friends.place().play(&ROUNDS[..1]);
    strays.extend((0..40).map(|_| connect()));
    visit(&code).expect("has two players already");
    friends.play(&ROUNDS[1..]).win().part(1);
}

#[test]
fn each_failure_to_connect_says_what_to_do() {
    let silent_server = TcpListener::bind("127.0.0.1:0").unwrap();
    let closed = find_free_port();
    let busy = silent_server.local_addr().unwrap();
    let [crowded, broken] = [429, 502].map(|status| Gateway::answer(status).port);
    let cases = [
        (format!("host --relay ws://127.0.0.1:{crowded}/v1"), "too many requests (HTTP 429)"),
        (format!("host --relay ws://127.0.0.1:{broken}/v1"), "behind it is down (HTTP 502)"),
        (format!("host --listen {busy}"), "already in use"),
        (format!("host --relay ws://127.0.0.1:{closed}/v1"), "Cannot reach the relay"),
        (format!("host --relay ws://{busy}/v1"), "there is no answer"),
        (format!("join 7-oak-gull-rum --address 127.0.0.1:{closed}"), "Check the address"),
        ("join 7-oak-gull-rum".to_owned(), "Cannot reach the relay ws://127.0.0.1:1/v1"),
    ];
    for (mut terminal, words) in cases.map(|(arguments, words)| (Terminal::open(&arguments), words))
    {
        terminal.expect_words(words);
    }
}

#[test]
fn wrong_command_lines_are_refused() {
    for arguments in [
        "host --opponent hard",
        "host --seed 1",
        "host --listen 7447",
        "host --relay http://127.0.0.1:1",
        "host --listen 127.0.0.1:0 --relay ws://127.0.0.1:1",
        "host --fleet 5,5,5,5,5,5",
        "join",
        "join oak-gull-rum",
    ] {
        assert_eq!(Terminal::open(arguments).await_exit(), 2, "{arguments}");
    }
}
