//! Online matches through the real mailbox server.

use std::fs;
use std::time::Duration;

use crate::friends::{Person, ROUNDS, TwoPrograms, mistake};
use crate::gateway::Gateway;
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
        visit(&mistake(&first_code)).expect("Wrong code");
    }
    host.terminal.expect("Three wrong tries");
    let code = host.read("Code: ");
    visit(&mistake(&code)).expect("Wrong code");
    let mut friends = TwoPrograms::join(host, &route);
    let mut third = visit(&code);
    friends.place().play(&ROUNDS).win().part(1);
    third.expect("Nobody answers");
    wrong_number.expect("Nobody answers");
}

#[test]
#[ignore = "needs the mailbox server"]
fn a_relay_that_refuses_is_quoted_in_a_game_and_before_one() {
    let server = MailboxServer::start(find_free_port(), &[]);
    let (ann, route) = host(&server);
    let mut friends = TwoPrograms::join(ann, &route);
    let port = server.port;
    drop(server);
    let server = MailboxServer::start(port, &["--signal-error=closed"]);
    friends.expect("refuses: \"closed\"");
    host(&server).0.terminal.expect("refuses: \"closed\"");
}

#[test]
#[ignore = "needs the mailbox server"]
fn a_game_goes_through_tls_and_a_proxy_and_meets_a_friend_who_has_neither() {
    let server = MailboxServer::start(find_free_port(), &[]);
    let (front, certificate) = Gateway::secure(server.port);
    let proxy = Gateway::tunnel(front.port);
    let roots = tempfile::NamedTempFile::new().unwrap();
    fs::write(&roots, certificate).unwrap();
    let trust = ("SSL_CERT_FILE", roots.path().to_str().unwrap());
    let proxy_url = format!("http://127.0.0.1:{}", proxy.port);
    let dial = |name: &str| format!("host --first 1 --relay wss://{name}:{}/v1", front.port);

    Terminal::open(&dial("localhost")).expect_words("nobody that this machine trusts");
    Terminal::open_with(&dial("127.0.0.1"), &[trust]).expect_words("certificate is not valid");
    let exempt = [trust, ("HTTPS_PROXY", &proxy_url), ("no_proxy", "localhost")];
    Terminal::open_with(&dial("localhost"), &exempt).expect("Code: ");
    assert_eq!(proxy.count_connections(), 0);
    Terminal::open_with(&dial("127.0.0.1"), &exempt).expect_words("(HTTP 403)");

    let ann = Person::start_with("Ann", &dial("localhost"), &[trust, ("https_proxy", &proxy_url)]);
    let mut friends = TwoPrograms::join(ann, &format!("--relay {}", server.spell_url()));
    friends.place().play(&ROUNDS[..2]);
    assert!(proxy.count_connections() > 1);
    proxy.cut();
    friends.play(&ROUNDS[2..]).win().part(1);
}

#[test]
#[ignore = "needs the mailbox server"]
fn a_code_outlasts_cuts_and_a_plain_relay_is_reached_through_a_proxy() {
    let server = MailboxServer::start(find_free_port(), &[]);
    let proxy = Gateway::tunnel(server.port);
    let proxy_url = format!("127.0.0.1:{}", proxy.port);
    let variables = [("HTTP_PROXY", proxy_url.as_str())];
    let route = format!("--relay ws://localhost:{}/v1", server.port);
    let mut ann = Person::start_with("Ann", &format!("host --first 1 {route}"), &variables);
    let code = ann.read("Code: ");
    for _ in 0..3 {
        proxy.cut();
        ann.terminal.await_condition(|| proxy.count_connections() > 0);
    }
    assert_eq!(ann.read("Code: "), code);
    TwoPrograms::join_with(ann, &route, &variables).place().play(&ROUNDS[..1]);
}

#[test]
#[ignore = "needs the mailbox server"]
fn friends_pair_at_a_round_trip_of_three_seconds() {
    let server = MailboxServer::start(find_free_port(), &[]);
    let gateway = Gateway::delay(server.port, Duration::from_secs(3));
    let route = format!("--relay ws://127.0.0.1:{}/v1", gateway.port);
    TwoPrograms::join(Person::start("Ann", &format!("host {route}")), &route);
}
