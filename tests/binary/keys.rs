//! Keys do only what was meant, and nothing crosses a handoff.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::terminal::{FLEET, Terminal};

fn start_hot_seat(arguments: &str) -> Terminal {
    let mut terminal = Terminal::open(&format!("--opponent human {arguments}"));
    terminal.expect("Place your").press(&format!("{FLEET} {FLEET} ")).expect("aiming at A1");
    terminal
}

/// Quits, and returns the actions after the placement.
fn list_moves(terminal: &mut Terminal) -> Vec<String> {
    assert_eq!(terminal.press("\x03").await_exit(), 0);
    let record = terminal.read_games("unfinished").remove(0);
    let (_, moves) = record.rsplit_once("ready\n").or(record.split_once("actions\n")).unwrap();
    moves.lines().filter(|&line| line != "end").map(str::to_owned).collect()
}

#[test]
fn the_other_players_line_cannot_be_recalled() {
    let mut terminal = Terminal::open("--opponent human");
    terminal.expect("Place your").press(":a1h\n:c1v\n:e 5\n\n :\x1b[Azz").expect(": zz");
    terminal.press("\n:\x1b[Ay").expect(": zzy");
}

#[test]
fn pasted_text_never_acts_as_keys() {
    let mut terminal = start_hot_seat("");
    terminal.paste("\nxy\nq").expect("Pasted text goes into a typed line");
    terminal.press(":").paste("b2\nc3\n").expect("The rest of the paste was left out");
    assert_eq!(list_moves(&mut terminal), ["shoot B2"]);
}

#[test]
fn two_pasted_orders_are_both_given_and_the_turn_goes_on() {
    let mut terminal = Terminal::open("--opponent human --scenario first-lesson");
    terminal.expect("Player 1's turn").press(":").paste("shoot 0 bat 8 4\nmove bulwark r\n");
    terminal.expect("Bulwark went right").expect("Player 1's turn").expect("fires at");
    assert_eq!(list_moves(&mut terminal), ["SHOOT 0 BAT 8 4", "MOVE 0 BAT R"]);
}

#[test]
fn a_paste_in_the_history_deletes_nothing() {
    let mut terminal = start_hot_seat("");
    terminal.press("\x1byg").expect("1 game stored").paste("dy").expect("Pasted text does nothing");
    assert_eq!(list_moves(&mut terminal), [""; 0]);
}

#[test]
fn escape_and_a_quick_key_are_two_keys() {
    let mut terminal = start_hot_seat("");
    // The second is how tmux passes on Esc and an arrow.
    terminal.press(":b2\x1b\x1b[B:c3\x1b[1;3B:d4\x1b\n").expect("Player 1 fired");
    assert_eq!(list_moves(&mut terminal), ["shoot C1"]);
}

#[test]
fn no_part_of_an_escape_sequence_acts_as_letters() {
    let mut terminal = Terminal::open("--opponent easy");
    terminal.expect("Place your").press("\x1b[?1;2a\x1b]11;rgb:aa/aa/aa\x07\x1bOq");
    for piece in ["\x1b[", "A", "\x1b[1;", "5A", "\x1bO", "A"] {
        terminal.press(piece);
        sleep(Duration::from_millis(80));
    }
    terminal.press("jl").expect("Place your Cruiser · B2");
}

#[test]
fn a_double_enter_does_not_take_the_other_persons_turn() {
    for arguments in ["", "--no-animation"] {
        let mut terminal = start_hot_seat(arguments);
        terminal.press("\n\n\n").expect("Player 2's turn");
        assert_eq!(list_moves(&mut terminal), ["shoot A1"]);
    }
}

#[test]
fn a_row_and_a_column_move_the_cursor_and_a_typed_shot_brings_it_along() {
    let mut terminal = Terminal::open("--opponent easy --size 10");
    terminal.expect("Place your").press("a\nb3").expect("aiming at B3").press("\nj10");
    terminal.expect("aiming at J10").press("h1").expect("aiming at H1");
    terminal.press(":e5\n").expect("aiming at E5").press("c\nk3\n").expect("cell is off the");
    let own_moves: Vec<_> = list_moves(&mut terminal).into_iter().step_by(2).collect();
    assert_eq!(own_moves, ["shoot B3", "shoot E5"]);
}

#[test]
fn help_escape_and_quit_work_on_a_turn_that_never_ends() {
    let no_room_for_the_computer = "battleship-record 1\nplayed 2026-01-01T00:00:00Z\nopponent easy\n\
        seed 1\nrules fleet\nscenario stuck\nturn-limit none\nstart [state] SET_FLEET A 0 0 0 1\n\
        start SHIP A 0 0 N 0 DES 11 INIT_POSITION B 20 0 20 1 [state]\nactions\nend\n";
    let mut terminal =
        Terminal::open_on(&[("games/unfinished/game.txt", no_room_for_the_computer)], "--continue");
    terminal.expect("Fleet · stuck").press("fe?").expect("Show this help");
    terminal.press("\x1b\x1b").expect("Leave this game").press("nfq");
    assert_eq!(terminal.await_exit(), 0);
}

#[test]
fn a_long_burst_of_input_needs_no_further_key() {
    Terminal::open("--opponent easy")
        .expect("Place your")
        .press(&format!("{}jjl", "lh".repeat(3000)))
        .expect("C2 horizontal");
}

#[test]
fn a_live_export_asks_first_marks_the_game_and_says_that_the_turn_starts_afresh() {
    let mut terminal = Terminal::open("--opponent easy --scenario first-lesson");
    let export = terminal.home().join("exports/position-1.txt");
    terminal.expect("Player 1's turn").press("x").expect("hidden enemy fleet");
    assert!(!terminal.text().contains("afresh"));
    terminal.press("n:shoot 0 bat 8 4\nx").expect("afresh");
    assert!(!export.exists());
    terminal.press("y").expect("is saved as").press("\x1byg").expect("The position was exported");
    let script = fs::read_to_string(export).unwrap();
    assert!(
        script.starts_with("# It starts this turn afresh")
            && script.contains("SHIP B 8 3 W 0 CRU 101\n")
    );
    assert!(terminal.read_games("unfinished")[0].contains("\nposition exported\n"));
}

#[test]
fn a_key_that_the_user_has_bound_wins_over_a_new_default() {
    let config = "[keys]\nodds = \"x\"\ntype = \"i\"\nleft = \"b\"";
    let mut terminal = Terminal::open_on(
        &[
            ("config.toml", config),
            (
                "games/unfinished/game.txt",
                include_str!("../fixtures/version-1/games/unfinished/duel.txt"),
            ),
        ],
        "--continue",
    );
    terminal
        .expect("aiming at B3")
        .press("x")
        .expect("Odds: B3")
        .press("a1b4")
        .expect("aiming at B4");
    terminal.press("i2").expect(": 2");
}
