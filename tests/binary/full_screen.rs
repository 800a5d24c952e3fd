use std::os::unix::fs::MetadataExt;

use std::io::Read;

use portable_pty::{PtySize, native_pty_system};

use crate::terminal::{BINARY, FLEET, Terminal, build_command};

#[test]
fn two_people_play_a_whole_duel() {
    let mut terminal = Terminal::open("");
    terminal
        .expect("2. Multiplayer")
        .press("2\n")
        .press(FLEET)
        .expect("Next player's placement phase");
    terminal.press(" ").press(FLEET).expect("Player 1's turn").press(" ");
    for (player, keys) in
        [1, 2].iter().cycle().zip(["", "j", "l", "l", "l", "l", "c1", "l", "j", "l", ":e5"])
    {
        terminal.expect(&format!("Player {player}'s turn")).press(&format!("{keys}\n"));
    }
    terminal.expect("Player 1 wins!");
    assert_eq!(terminal.press("n").expect("Place your").press("q").await_exit(), 0);
}

#[test]
fn a_duel_against_the_computer_is_played_to_its_end() {
    let mut terminal = Terminal::open("--opponent hard --seed 3");
    terminal.expect("Place your").press("a\n");
    for (row, column) in itertools::iproduct!('a'..='e', 1..=5) {
        terminal.press(&format!(":{row}{column}\n"));
    }
    terminal.expect("wins!").expect("Coach: ");
}

#[test]
fn a_click_arrives_through_the_terminal() {
    let mut terminal = Terminal::open("");
    let row = terminal
        .expect("2. Multiplayer")
        .text()
        .lines()
        .position(|line| line.contains("2. Multi"))
        .unwrap()
        + 1;
    terminal.press(&format!("\x1b[<0;40;{row}M\x1b[<0;40;{row}m")).expect("Settings · Multiplayer");
}

#[test]
fn the_terminal_is_restored_however_the_game_is_ended() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; 4] = [
        |terminal| terminal.press("q"),
        |terminal| terminal.press("\x03"),
        |terminal| terminal.signal("TERM"),
        |terminal| terminal.signal("INT"),
    ];
    for end in endings {
        let mut terminal = Terminal::open("");
        assert!(!terminal.expect("Single player").is_restored());
        assert_eq!(end(&mut terminal).await_exit(), 0);
        assert!(terminal.is_restored());
    }
}

#[test]
fn closing_the_terminal_ends_the_process_cleanly() {
    let home = tempfile::tempdir().unwrap();
    for is_controlling in [true, false] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = build_command(home.path(), "");
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
        drop(pair);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn the_game_carries_on_when_a_small_terminal_grows() {
    let mut terminal = Terminal::open("--opponent easy");
    terminal.expect("Place your").press("jl").resize(40, 10).expect("too small");
    terminal.resize(120, 40).expect("B2 horizontal");
}

#[test]
fn the_cursor_is_visible_without_colour() {
    let mut terminal = Terminal::open_with("--opponent easy", &[("NO_COLOR", "1")]);
    terminal.expect("Place your").press("a\njl").expect("aiming at B2").expect("quit");
    let screen = terminal.parser.screen();
    let cells =
        || (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert_eq!(
        cells().filter(|cell| cell.inverse()).map(vt100::Cell::contents).collect::<String>(),
        "[  ·  ]"
    );
    assert!(
        cells().all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
}

#[test]
fn a_terminal_gets_only_the_colours_it_has() {
    for (name, wanted, unwanted) in
        [("xterm", "\x1b[96;40m", "38;5"), ("xterm-256color", "38;5;", "38;2;")]
    {
        let mut terminal = Terminal::open_with("", &[("TERM", name)]);
        let transcript = String::from_utf8_lossy(&terminal.expect("quit").transcript).into_owned();
        assert!(transcript.contains(wanted) && !transcript.contains(unwanted), "{name}");
    }
}

#[test]
fn a_locale_without_unicode_gets_the_ascii_theme() {
    for (variables, arguments, is_ascii) in [
        (&[("LANG", "C")][..], "", true),
        (&[("LC_ALL", "de_DE.ISO-8859-1"), ("LANG", "de_DE.UTF-8"), ("NO_COLOR", "1")], "", true),
        (&[("LC_ALL", ""), ("LC_CTYPE", "en_GB.utf8"), ("LANG", "C")], "", false),
        (&[], "", false),
        (&[("LANG", "C")], "--theme dark", false),
    ] {
        let mut terminal = Terminal::open_with(arguments, variables);
        assert_eq!(terminal.expect("quit").transcript.is_ascii(), is_ascii, "{variables:?}");
    }
}

#[test]
fn a_dumb_terminal_gets_no_escape_sequence() {
    for (arguments, keys, text) in [
        ("", "", "battleship plain"),
        ("--help", "", "Usage"),
        ("odds", "..H..\n.....\nS....\nS.M..\n.....\n\x04", "Best shot"),
        ("arena easy --games 300", "", "easy"),
        ("script", "help\nquit\n", "PRINT"),
    ] {
        let mut terminal = Terminal::open_with(arguments, &[("TERM", "dumb")]);
        terminal.press(keys).await_output(text).await_exit();
        assert!(!terminal.transcript.contains(&0x1b), "{arguments}");
    }
}

#[test]
fn an_export_follows_the_umask_and_a_record_stays_private() {
    let mut terminal = Terminal::open_as(|command| {
        let script = "umask 027; exec \"$0\" --scenario first-lesson --opponent easy";
        *command.get_argv_mut() = ["/bin/sh", "-c", script, BINARY].map(Into::into).to_vec();
    });
    terminal.expect("Player 1's turn").press("xy").expect("is saved as");
    let find_mode = |folder| {
        let file = std::fs::read_dir(terminal.home().join(folder)).unwrap().next().unwrap();
        file.unwrap().metadata().unwrap().mode() & 0o777
    };
    assert_eq!(["exports", "games/unfinished"].map(find_mode), [0o640, 0o600]);
}

#[test]
fn a_record_in_a_mail_is_replayed() {
    let record = include_str!("../fixtures/version-1/games/finished/duel.txt");
    let mail = format!("Ann wrote:\r\n> {}\r\nWell played", record.replace('\n', "\r\n> "));
    Terminal::open_on(&[("mail.txt", &mail)], "replay mail.txt").expect("Step 0 of");
}

#[test]
fn a_scenario_is_played_and_its_end_exported_without_a_question() {
    let script = "[state] SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1 SHIP A 0 0 N 0 DES 11 SHIP B 15 0 N 0 DES 11 [state]";
    let mut terminal =
        Terminal::open_on(&[("duo.txt", script)], "--scenario duo.txt --opponent easy --seed 1");
    terminal.expect("Player 1's turn").press(":SHOOT 15 0\ngy").expect("Player 2 wins!");
    terminal.press("x").expect("is saved as").expect("afresh");
    let exported = std::fs::read_to_string(terminal.home().join("exports/position-1.txt")).unwrap();
    assert!(exported.contains("SHIP B 15 0 N 0 DES 01\n"), "{exported}");
    assert!(!terminal.read_games("finished")[0].contains("exported"));
}

#[test]
fn a_bad_scenario_gets_its_error_before_the_screen_opens() {
    let home = tempfile::tempdir().unwrap();
    for (script, cause) in [
        ("[state] REEF 99 0", "REEF IS NOT PLACED"),
        ("[state] INIT_POSITION B 10 0 20 9 [state]", "touches"),
    ] {
        std::fs::write(home.path().join("bad.txt"), script).unwrap();
        let mut terminal = Terminal::spawn(build_command(home.path(), "--scenario bad.txt"));
        assert_eq!(terminal.await_exit(), 1);
        assert!(
            terminal.text().contains(cause) && !terminal.transcript.contains(&0x1b),
            "{}",
            terminal.text()
        );
    }
}
