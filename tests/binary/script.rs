use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::pipe::{run, run_words};

fn spawn() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command
        .arg("script")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn a_fault_goes_to_both_streams() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    std::fs::write(&path, "[playerA]\nSHOT 1 1\n").unwrap();
    let run = run_words(&["script", path.to_str().unwrap()], "");
    assert_eq!(
        (run.status, run.output.as_str()),
        (Some(1), "INVALID OPERATION \"SHOT\": UNKNOWN COMMAND\n")
    );
    assert!(
        run.errors.ends_with("game.txt, line 2: unknown command; did you mean SHOOT?\n"),
        "{}",
        run.errors
    );
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for name in ["missing.txt", "src"] {
        let run = run(&format!("script {name}"), "");
        assert_eq!((run.status, run.output.as_str()), (Some(1), ""));
        assert!(run.errors.contains(&format!("cannot read {name}")), "{}", run.errors);
    }
}

#[test]
fn another_program_can_converse_through_pipes() {
    let mut child = spawn();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, row) in
        [("[state] BOARD_SIZE 1 2 PRINT 0\n", "  "), ("REEF 0 1 PRINT 0 [state]\r", " #")]
    {
        child.stdin.as_ref().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), row);
        assert!(answers.next().unwrap().unwrap().starts_with("PARTS"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_ends_the_run_quietly() {
    let mut child = spawn();
    drop(child.stdout.take());
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(b"[state] BOARD_SIZE 9999 9999 PRINT 0 [state]\n")
        .unwrap();
    let outcome = child.wait_with_output().unwrap();
    assert!(outcome.status.success() && outcome.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn the_console_explains_errors_and_carries_on() {
    let mut terminal = crate::terminal::Terminal::open("script");
    terminal.expect("(playerA next)> ").press("[state]\n").expect("[state]> ");
    terminal
        .press("BOARD_SIZE 1\n")
        .expect("INVALID ARGUMENTS")
        .expect("The form is BOARD_SIZE h w");
    terminal
        .await_screen(|screen| screen.contents().ends_with("> "))
        .press("\x1b[A 3 PRINT 1\n")
        .expect("  012\n");
    terminal
        .await_screen(|screen| screen.contents().ends_with("> "))
        .press("help\n")
        .expect("place a ship by its head");
    terminal.await_screen(|screen| screen.contents().ends_with("> ")).press("quit\n");
    assert_eq!(terminal.await_exit(), 0);
}

#[cfg(unix)]
mod console {
    use crate::terminal::{BINARY, Terminal, build_command};

    const SETUP: &str = "EXTENDED_SHIPS\nSET_FLEET A 0 0 1 0\nSET_FLEET B 0 0 1 0\nSHIP A 10 2 S 0 CRU 111\n\
        SHIP B 8 4 N 0 CRU 111\nSET_AI_PLAYER B\n[playerA]\nSHOOT 0 CRU 10 4\n[playerA]\n";

    #[test]
    fn every_line_of_a_paste_is_run_and_the_computer_answers() {
        for paste in [SETUP.to_owned(), format!("\x1b[200~{SETUP}\x1b[201~\n")] {
            let mut terminal = Terminal::open("script");
            terminal
                .expect("(playerA next)> ")
                .press(&paste)
                .expect("Destroyed an enemy engine at 10 4.");
            terminal.expect("The computer has played playerB's turn. You lost");
        }
    }

    #[test]
    fn leaving_does_not_print_the_computers_ships() {
        let mut terminal = Terminal::open("script");
        let computers = "EXTENDED_SHIPS SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 1 0 SHIP A 0 0 W 0 CRU 110 \
            SHIP B 20 0 W 0 CRU 110 SET_AI_PLAYER A SET_AI_PLAYER B\n";
        terminal.expect("next)> ").press(computers).expect("let the computers play on");
        terminal.await_screen(|screen| screen.contents().ends_with("> ")).press("\x04");
        assert_eq!(terminal.await_exit(), 0);
        assert!(!String::from_utf8_lossy(&terminal.transcript).contains("BOARD_SIZE"));
    }

    #[test]
    fn tab_completes_and_help_explains_one_command() {
        Terminal::open("script")
            .expect("next)> ")
            .press("help sho\t")
            .expect("help SHOOT")
            .press("\n")
            .expect("C is CAR, BAT");
    }

    #[test]
    fn redirected_output_holds_only_what_the_language_prints() {
        let home = tempfile::tempdir().unwrap();
        let mut command = build_command(home.path(), "");
        *command.get_argv_mut() =
            ["/bin/sh", "-c", "exec \"$0\" script > output", BINARY].map(Into::into).to_vec();
        let mut terminal = Terminal::spawn(command);
        terminal.expect("next)> ").press("BOARD_SIZE 1 2\nhelp\nPRINT 0\nquit\n");
        assert_eq!(terminal.await_exit(), 0);
        let output = std::fs::read_to_string(home.path().join("output")).unwrap();
        assert_eq!(output, "  \nPARTS REMAINING:: A : 0 B : 0\n");
    }
}
