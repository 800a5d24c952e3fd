//! A program as Player 2, and the arena's records.

use std::fs;

use crate::pipe::{run, run_words};
use crate::terminal::{Terminal, build_command, read_records};

const BOT: &str = concat!(env!("CARGO_BIN_EXE_battleship"), " bot --level hard");

#[test]
fn a_program_plays_a_whole_duel_in_plain_mode() {
    let cells =
        itertools::iproduct!('a'..='e', 1..=5).map(|(row, column)| format!("{row}{column}\n"));
    let game = run_words(
        &["plain", "--bot", BOT, "--seed", "1"],
        format!("auto\n{}", cells.collect::<String>()),
    );
    assert!(
        game.status == Some(0)
            && game.output.contains("Player 2 fired at")
            && game.output.contains("wins!")
    );
}

#[test]
fn a_program_that_cannot_play_is_named_with_the_cause() {
    for (arguments, status, cause) in [
        ("plain --bot no-such-program", 1, "could not be started"),
        ("plain --bot true", 1, "died"),
        ("--bot true --opponent easy", 2, "cannot be used with"),
        ("--bot true --rules fleet", 2, "for duels"),
    ] {
        let outcome = run(arguments, "");
        assert!(
            outcome.status == Some(status) && outcome.errors.contains(cause),
            "{}",
            outcome.errors
        );
    }
}

#[test]
fn a_game_against_a_program_is_resumed_only_with_the_flag() {
    let home = tempfile::tempdir().unwrap();
    let open = |arguments| {
        let mut command = build_command(home.path(), arguments);
        command.args(["--bot", BOT]);
        Terminal::spawn(command)
    };
    let mut terminal = open("--no-animation");
    terminal.expect("Practice").press("a\n:a1\n").expect("Player 2 fired").press("q").await_exit();
    assert!(!read_records(&home.path().join("games/unfinished"))[0].contains("level"));
    Terminal::open_in(home.path(), "--continue").expect("--bot COMMAND").press("q").await_exit();
    open("--no-animation --continue").expect("aiming").press(":a2\n\t").expect("4. Player 2 fired");
}

#[test]
fn the_arena_keeps_each_game_to_watch_and_overwrites_none() {
    for game in ["--rules classic", "--scenario skirmish"] {
        let folder = tempfile::tempdir().unwrap();
        let arguments =
            format!("arena easy hard {game} --games 2 --records {}", folder.path().display());
        assert_eq!(run(&arguments, "").status, Some(0));
        assert!(run(&arguments, "").errors.contains("an earlier run's"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        let mut terminal =
            Terminal::open(&format!("replay {}", folder.path().join("game-0002.txt").display()));
        terminal.expect("Step 0").press("\x1b[F").expect("wins!");
    }
}
