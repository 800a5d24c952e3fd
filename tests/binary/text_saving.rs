//! Games in plain mode and in the console are saved, and leave the terminal as they found it.

use std::fs;
use std::path::Path;

use crate::pipe::run;
use crate::terminal::{BINARY, Terminal, read_records};

const CONSOLE_GAME: &str = "EXTENDED_SHIPS SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 1 0 SET_AI_PLAYER B \
    SHIP A 2 2 S 0 CRU 111 SHIP B 18 4 N 0 CRU 111 [playerA] [playerA]\n[playerA] MOVE 0 CRU F\n";

fn read_unfinished(home: &Path) -> Vec<String> {
    read_records(&home.join("games/unfinished"))
}

fn pipe_into(home: &Path, arguments: &str, input: &str) -> String {
    let mut command = assert_cmd::Command::new(BINARY);
    command.args(arguments.split(' ')).env("BATTLESHIP_HOME", home).write_stdin(input);
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn a_plain_duel_resumes_on_either_screen_and_ends_in_the_history() {
    let home = tempfile::tempdir().unwrap();
    let open = |arguments| Terminal::open_in(home.path(), arguments);
    open("plain --brief --rules salvo --opponent easy")
        .press("a1h\n")
        .expect("Battleship")
        .signal("KILL")
        .await_exit();
    let mut second = open("plain --brief --continue");
    second.expect("Resumed: Salvo 10 by 10, Player 1 against Player 2, Easy.");
    second.expect("Carrier, A1 to A5.").press("auto\nj1 j2\n");
    second.expect("Next:").press("\x03").await_exit();
    let mut third = open("--continue --no-animation");
    third.expect("Player 1's turn").press(":j3\n");
    third.await_condition(|| read_unfinished(home.path()).concat().contains("J3"));
    third.signal("TERM").await_exit();
    let mut fourth = open("plain --continue");
    fourth.expect("Aimed so far: J1 J2 J3.\nShot 4 of 5").press("help\n").expect("on one line");
    assert_eq!(fourth.press("resign\n").await_exit(), 0);
    assert!(read_unfinished(home.path()).is_empty());
    open("").expect("Single player").press("g").expect("Salvo").expect("1 game");
}

#[test]
fn a_resumed_hot_seat_placement_waits_before_it_shows_a_fleet() {
    let mut first = Terminal::open("plain --opponent human");
    first.press("a1h\nquit\n").await_exit();
    let mut second = Terminal::open_in(first.home(), "plain --continue");
    assert!(!second.expect("Player 1's turn\nPress any key").text().contains('X'));
    second.press(" ").expect("A X X X").expect("place your Destroyer");
}

#[test]
fn a_plain_duel_with_a_chosen_seed_is_practice() {
    let mut terminal = Terminal::open("plain --brief --opponent easy --seed 1");
    terminal
        .expect("Practice")
        .press("auto\nquit\n")
        .expect("battleship plain --continue")
        .await_exit();
    assert!(terminal.read_games("unfinished")[0].contains("\npractice"));
}

#[test]
fn a_win_that_another_window_has_helped_is_stored_as_practice() {
    for (in_other_window, counts) in [("", true), ("MISS\n", false), ("resign\n", false)] {
        let mut other = Terminal::open("plain --brief --opponent easy --size 10 --fleet 1");
        let record = other.press("auto\n").expect("Fire at").read_games("unfinished").concat();
        let ship = record.rsplit_once("place ").unwrap().1.split_once("H\n").unwrap().0;
        let mut winner = Terminal::open_in(other.home(), "--continue --no-animation");
        winner.expect("aiming at");
        let miss = if ship == "A1" { "A2" } else { "A1" };
        other.press(&in_other_window.replace("MISS", miss)).press("quit\n").await_exit();
        winner.press(&format!(":{ship}\n")).expect("Player 1 wins!");
        if counts {
            winner.expect("New best");
        }
        winner.press("q").await_exit();
        let games = other.read_games("finished");
        let win = games.iter().find(|game| !game.contains("resign")).unwrap();
        assert_eq!(!win.contains("\npractice\n"), counts, "{win}");
        assert_eq!(String::from_utf8_lossy(&winner.transcript).contains("best"), counts);
    }
}

#[test]
fn a_console_game_resumes_in_the_middle_of_a_turn() {
    let home = tempfile::tempdir().unwrap();
    let read_games = || read_records(&home.path().join("console"));
    let mut first = Terminal::open_in(home.path(), "script");
    first.expect("next)> ").press(CONSOLE_GAME);
    first
        .expect("has played playerB's turn")
        .await_condition(|| read_games().concat().contains("MOVE 0 CRU F"));
    first.signal("KILL").await_exit();
    let saved = read_games();
    let mut second = Terminal::open_in(home.path(), "script --continue");
    second.expect("Resumed").expect("[playerA]> ").press("quit\n").expect("script --continue");
    assert_eq!((second.await_exit(), read_games()), (0, saved));
}

#[test]
fn a_paste_is_saved_whole_even_if_it_ends_the_console() {
    let mut terminal = Terminal::open("script");
    terminal.expect("next)> ").paste("REEF 0 1\nREEF 0 2\nquit\n").press("\n").await_exit();
    assert_eq!(read_records(&terminal.home().join("console")).concat().matches("REEF").count(), 2);
}

#[test]
fn a_stored_console_game_opens_whole() {
    let stored = include_str!("../fixtures/version-3/console/mid-turn.txt");
    let mut terminal = Terminal::open_on(&[("console/game.txt", stored)], "script --continue");
    terminal.expect("[playerA]> ").press("MOVE 0 CRU F\n").expect("Cruiser 0 went forward");
    assert_eq!(read_records(&terminal.home().join("console")), [format!("{stored}MOVE 0 CRU F\n")]);
}

#[test]
fn a_console_game_that_is_won_leaves_nothing_to_resume() {
    let setup = "[state] SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1 SHIP A 2 2 S 0 DES 11 SHIP B 18 4 N 0 DES 10 [state]";
    let mut terminal = Terminal::open_on(&[("console/game.txt", setup)], "script --continue");
    terminal
        .expect("next)> ")
        .press("[playerA] SHOOT 18 4 [playerA]\n")
        .expect("A won")
        .await_exit();
    assert_eq!(fs::read_dir(terminal.home().join("console")).unwrap().count(), 0);
}

#[test]
fn a_damaged_console_game_is_set_aside() {
    let mut terminal =
        Terminal::open_on(&[("console/game.txt", "[state] BOARD")], "script --continue");
    assert_eq!(terminal.expect("game.txt.damaged-1").await_exit(), 1);
}

#[test]
fn a_script_that_is_played_on_from_stays_as_it_is() {
    let script = "[state]\nBOARD_SIZE 1 3\n[state]\n";
    let mut terminal =
        Terminal::open_on(&[("opening.txt", script)], "script --continue opening.txt");
    terminal
        .expect("next)> ")
        .press("REEF 0 1 PRINT 0\n")
        .expect(" # ")
        .press("quit\n")
        .await_exit();
    assert_eq!(fs::read_to_string(terminal.home().join("opening.txt")).unwrap(), script);
    assert_eq!(
        read_records(&terminal.home().join("console")),
        [format!("{script}[state]\nREEF 0 1\n[state]\n")]
    );
}

#[test]
fn through_a_pipe_a_game_resumes_and_its_file_stays_as_it_is() {
    let mut terminal = Terminal::open("plain --brief --opponent easy");
    terminal.press("auto\nquit\n").await_exit();
    let home = terminal.home();
    let saved = terminal.read_games("unfinished");
    assert!(pipe_into(home, "plain --continue", "a1\nresign\n").contains("Player 2 wins!"));
    assert_eq!((saved.len(), read_unfinished(home)), (1, saved));
}

#[test]
fn with_nothing_to_resume_that_is_said() {
    for command in ["plain", "script"] {
        let outcome = run(&format!("{command} --continue"), "");
        assert!(outcome.status == Some(1) && outcome.errors.contains("there is no unfinished"));
    }
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_with_one_warning() {
    for (arguments, prompt, lines) in [
        ("plain --brief --opponent easy", "place your", "auto\na1\nquit\n"),
        ("script", "next)> ", "REEF 0 1\nREEF 0 2\nquit\n"),
    ] {
        let mut terminal = Terminal::open_on(&[("games", ""), ("console", "")], arguments);
        terminal.expect(prompt).paste(lines).press("\n").expect("The latest moves are not saved");
        assert_eq!(terminal.await_exit(), 0);
        assert_eq!(
            String::from_utf8_lossy(&terminal.transcript).matches("Could not save").count(),
            1
        );
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    for (arguments, keys, prompt) in
        [("script", "", "next)> "), ("plain --opponent human", "auto\n", "Press any key")]
    {
        for signal in ["TERM", "HUP", "QUIT"] {
            let mut terminal = Terminal::open(arguments);
            assert!(!terminal.press(keys).expect(prompt).is_restored());
            terminal.signal(signal).await_exit();
            assert!(terminal.is_restored(), "{signal} in {arguments}");
        }
    }
}
