//! Online matches through the real mailbox server.

use crate::friends::{Person, ROUNDS, TwoPrograms};
use crate::mailbox_server::{MailboxServer, find_free_port};
use crate::terminal::Terminal;

fn host(server: &MailboxServer) -> (Person, String) {
    let route = format!("--relay {}", server.spell_url());
    (Person::start("Ann", &format!("host --first 1 {route}")), route)
}

#[test]
#[ignore = "needs the mailbox server"]
fn a_game_outlasts_a_wiped_relay_and_the_death_of_both_programs() {
    let mut server = MailboxServer::start(find_free_port(), &[]);
    let (host, route) = host(&server);
    let mut friends = TwoPrograms::join(host, &route);
    let port = server.port;
    friends.place().play(&ROUNDS[..1]);
    drop(server);
    friends.expect("Reconnecting");
    server = MailboxServer::start(port, &[]);
    friends.expect("Connected").play(&ROUNDS[1..3]).host.kill();
    friends.guest.kill();
    drop(server);
    let _server = MailboxServer::start(port, &[]);
    friends.host.come_back().expect("Reconnecting");
    friends.guest.come_back();
    friends.play(&ROUNDS[3..]).win().part(1);
}

#[test]
#[ignore = "needs the mailbox server"]
fn a_move_waits_at_the_relay_for_a_friend_who_has_quit() {
    let server = MailboxServer::start(find_free_port(), &[]);
    let (host, route) = host(&server);
    let mut friends = TwoPrograms::join(host, &route);
    friends.place().play(&ROUNDS).guest.terminal.press("q").await_exit();
    friends
        .host
        .terminal
        .expect("Bob is away")
        .press(":a5\n")
        .expect("Waiting")
        .press("q")
        .await_exit();
    friends.guest.come_back().expect("unverified");
    friends.host.come_back();
    friends.expect("Ann wins! Fleet verified").part(1);
}

#[test]
#[ignore = "needs the mailbox server"]
fn wrong_codes_and_a_third_player_crowd_nobody_out() {
    let server = MailboxServer::start(find_free_port(), &["--motd=Calm \x1b[2Jseas"]);
    let (mut host, route) = host(&server);
    let visit = |code: &str| Terminal::open(&format!("join {code} {route}"));
    let mut wrong_number = visit("999-oak-gull-rum");
    let first_code = host.read("Code: ");
    host.terminal.expect("The relay says: Calm").expect("[2Jseas");
    for _ in 0..3 {
        visit(&format!("{first_code}s")).expect("Wrong code");
    }
    host.terminal.expect("Three wrong tries");
    let code = host.read("Code: ");
    visit(&format!("{code}s")).expect("Wrong code");
    let mut friends = TwoPrograms::join(host, &route);
    let mut third = visit(&code);
    friends.place().play(&ROUNDS).win().part(1);
    third.expect("Wrong code");
    wrong_number.expect("Wrong code");
}

#[test]
#[ignore = "needs the mailbox server"]
fn a_relay_that_refuses_is_quoted() {
    let server = MailboxServer::start(find_free_port(), &["--signal-error=closed"]);
    host(&server).0.terminal.expect("refuses: \"closed\"");
}
