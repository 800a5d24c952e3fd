//! Giving the terminal back: to a shell, for a while or for good.

use std::process::{Command, Stdio};

use rustix::process::{Pid, WaitOptions, waitpid};

use crate::terminal::{BINARY, Terminal};

/// Runs a script with the binary as `$0`.
fn run_script(options: &str, script: &str) -> Terminal {
    Terminal::open_as(|command| {
        *command.get_argv_mut() = ["/bin/sh", options, script, BINARY].map(Into::into).to_vec()
    })
}

#[test]
fn control_z_gives_a_shell_its_prompt_back_even_through_a_script() {
    for game in ["\"$0\"", "/bin/sh -c '\"$0\"; exit' \"$0\""] {
        // The script may stop a moment before the game does, which nobody types fast enough to notice.
        let mut terminal =
            run_script("-mc", &format!("{game}; echo at the prompt; read line; sleep 1; fg"));
        terminal.expect("Single player").press("\x1a").expect("at the prompt");
        assert!(terminal.is_restored());
        terminal.press("\n").expect("Single player").press("1").expect("Settings");
        assert_eq!(terminal.press("q").await_exit(), 0);
    }
}

#[test]
fn control_z_without_a_shell_to_return_to_carries_on() {
    for mut terminal in [Terminal::open(""), run_script("-c", "\"$0\"; exit")] {
        terminal.expect("Single player").press("\x1a").await_output("\x1b[?1049l");
        terminal.expect("Single player").press("1").expect("Settings");
    }
}

#[test]
fn the_screen_and_the_keys_come_back_after_any_stop() {
    let mut terminal = Terminal::open("");
    terminal.expect("Single player").signal("STOP");
    let process = Pid::from_raw(terminal.child.process_id().unwrap() as i32);
    assert!(waitpid(process, WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    terminal.reset_as_a_shell_would();
    assert!(terminal.is_restored());
    terminal.signal("CONT").expect("Single player").press("1").expect("Settings");
}

#[test]
fn mouse_reports_that_are_still_on_their_way_do_not_reach_the_shell() {
    let mut terminal = run_script("-c", "\"$0\"; echo ended; read line; echo \"got [$line]\"");
    terminal.expect("Single player").press("1").expect("Settings");
    terminal.late_input = "\x1b[<35;10;10M".repeat(50);
    terminal.press("q").expect("ended").press("ls\n").await_output("got [ls]");
}

#[test]
fn the_arena_outlives_a_hang_up_only_under_nohup() {
    // The bot hangs up on the arena, and then plays.
    let bot = format!("sh -c 'kill -s HUP $PPID; exec \"$0\" bot' '{BINARY}'");
    for (launcher, is_finished) in [("nohup", true), ("env", false)] {
        let mut command = Command::new("python3");
        let restore_default = "import os, signal, sys\nsignal.signal(signal.SIGHUP, signal.SIG_DFL)\nos.execvp(sys.argv[1], sys.argv[1:])";
        command.args(["-c", restore_default, launcher, BINARY, "arena", &bot, "--games", "20"]);
        let run = command.stdin(Stdio::null()).output().unwrap();
        assert_eq!(run.status.success(), is_finished, "{run:?}");
        assert_eq!(String::from_utf8_lossy(&run.stderr).contains("interrupted"), !is_finished);
    }
}
