use std::ffi::CStr;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{self, Mode, OFlags};
use rustix::pty;

use crate::terminal::{BINARY, PATIENCE, Terminal};

#[test]
fn a_dealt_fleet_can_be_read_and_is_then_hidden() {
    for name in ["xterm", "dumb"] {
        let mut terminal = Terminal::open_with("plain --opponent human", &[("TERM", name)]);
        for (next, key) in [("Press any key.", "\x1b[A"), ("Player 1's turn", "")] {
            terminal.expect(", place").press("auto\n").expect("hide your fleet");
            assert_eq!(terminal.text().matches('X').count(), 6);
            assert!(!terminal.press("x").expect(next).text().contains('X'));
            terminal.press(key);
        }
        let is_purged = String::from_utf8_lossy(&terminal.transcript).contains("\x1b[3J");
        assert_eq!([is_purged, terminal.transcript.contains(&0x1b)], [name != "dumb"; 2]);
    }
}

#[test]
fn a_listener_can_ask_and_quit_before_their_fleet_is_hidden() {
    let mut terminal = Terminal::open("plain --brief --opponent human");
    terminal.press("auto\nships\n").expect("Player 1's fleet:");
    assert_eq!(terminal.press("\nquit\n").expect("Next player's").await_exit(), 0);
}

#[test]
fn a_person_is_warned_of_a_repeat_and_shown_the_winners_fleet() {
    let mut terminal = Terminal::open("plain --opponent easy --seed 1");
    terminal.press("auto\na1\na1\n").expect("A1 has been shot already");
    terminal.press("resign\n").expect("Player 2 wins!").expect("Player 2's fleet:");
    assert!(terminal.text().contains('X'));
}

#[test]
fn waiting_for_a_key_ends_when_the_terminal_closes() {
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let open = |path: &CStr| File::from(fs::open(path, flags, Mode::empty()).unwrap());
    let mut master = open(c"/dev/ptmx");
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    let name = pty::ptsname(&master, Vec::new()).unwrap();
    let [input, output] = [(); 2].map(|()| open(&name));
    let mut command = Command::new(BINARY);
    let home = tempfile::tempdir().unwrap();
    command
        .env("BATTLESHIP_HOME", home.path())
        .args(["plain", "--opponent", "human"])
        .stdin(input)
        .stdout(output)
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    master.write_all(b"a1h\nc1v\ne5\n").unwrap();
    assert!(BufReader::new(master).lines().any(|line| line.unwrap().contains("Press any key")));
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_listener_chooses_the_level_and_can_ask_what_has_happened() {
    let mut terminal = Terminal::open("plain --brief --seed 1");
    terminal
        .press("1\nhelp\n")
        .expect("easy: Hunts at random")
        .press("hard\nhelp\n")
        .expect("number of rows");
    terminal
        .press("\n\nauto\nboard\n")
        .expect("All of it is unknown.")
        .press("hits\n")
        .expect("No open hits.");
    terminal
        .press("c3\nagain\nboard\n")
        .expect("Player 1 fired at C3. You've")
        .expect("The rest is unknown.");
    assert!(terminal.read_games("unfinished")[0].contains("player2 hard"));
}
