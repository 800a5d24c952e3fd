use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use crate::pipe::run_words;
use crate::terminal::{Terminal, build_command};

fn open(home: &Path, arguments: &str) -> Terminal {
    Terminal::spawn(build_command(home, arguments, &[]))
}

fn read_games(home: &Path, folder: &str) -> Vec<String> {
    let paths = fs::read_dir(home.join("games").join(folder))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn a_game_is_continued_finished_listed_and_replayed() {
    let home = tempfile::tempdir().unwrap();
    let fleet = ":a1h\n:c1v\n:e5\n\n ";
    open(home.path(), "--opponent human")
        .expect("Place")
        .press(&format!("{fleet}{fleet}:a1\n:b1\n:a2\nq"))
        .await_exit();
    open(home.path(), "--opponent easy").expect("Place").press("\nq").await_exit();
    open(home.path(), "--continue").expect("Place your Destroyer").press("q").await_exit();
    let mut terminal = open(home.path(), "");
    terminal.expect("Continue").press("gj\n").expect("Player 2's turn");
    terminal
        .press(":b1\n:a3\n:b1\n:c1\n:b1\n:d1\n:b1\n:e5\n")
        .expect("Player 1 wins!")
        .press("q")
        .await_exit();
    assert_eq!(
        (read_games(home.path(), "unfinished").len(), read_games(home.path(), "finished").len()),
        (1, 1)
    );
    fs::write(
        home.path().join("sent.txt"),
        read_games(home.path(), "finished")[0].replace('\n', "\r\n"),
    )
    .unwrap();
    open(home.path(), "replay sent.txt")
        .expect("Step 0 of 11")
        .press("jj")
        .expect("Player 1 wins!");
}

#[test]
fn the_menu_offers_to_continue_only_while_a_game_is_unfinished() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = open(home.path(), "--opponent easy --scenario first-lesson");
    terminal
        .expect("turn")
        .press("f\x1b")
        .expect("Leave this game")
        .press("y")
        .expect("Continue")
        .press("cgy");
    terminal
        .expect("wins!")
        .press("\x1b")
        .expect("Game history")
        .await_screen(|screen| !screen.contents().contains("Continue"));
}

#[test]
fn a_kill_at_any_moment_leaves_a_game_that_opens() {
    let home = tempfile::tempdir().unwrap();
    open(home.path(), "--opponent human --size 10").expect("Place").press("a\n a\n q").await_exit();
    let (mut random, mut earlier) = (rand::rngs::ChaCha8Rng::seed_from_u64(4), 0);
    for _ in 0..15 {
        let mut terminal = open(home.path(), "--continue");
        terminal.expect("aiming at").press(&":j10\n".repeat(60));
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        terminal.signal("KILL").await_exit();
        let games = read_games(home.path(), "unfinished");
        assert!(
            games.len() == 1 && games[0].ends_with("end\n") && games[0].lines().count() >= earlier
        );
        earlier = games[0].lines().count();
    }
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_warning() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games"), "a file where a folder should be").unwrap();
    let mut terminal = open(home.path(), "--opponent easy");
    terminal
        .expect("Place")
        .press("a")
        .expect("Could not save")
        .press("\n\n")
        .expect("Player 2 fired");
    assert!(!terminal.text().contains("Could not save"));
    assert_eq!(terminal.press("q").await_exit(), 0);
}

#[test]
fn a_full_disk_spares_the_last_save() {
    let home = tempfile::tempdir().unwrap();
    open(home.path(), "--opponent easy").expect("Place").press("aq").await_exit();
    let before = read_games(home.path(), "unfinished");
    let mut command = build_command(home.path(), "--continue", &[]);
    command
        .get_argv_mut()
        .splice(..0, ["/bin/sh", "-c", "ulimit -f 0; exec \"$0\" \"$@\""].map(Into::into));
    Terminal::spawn(command)
        .expect("fleet is ready")
        .press("\n")
        .expect("Could not save")
        .press("\n")
        .expect("Player 2 fired");
    assert_eq!(read_games(home.path(), "unfinished"), before);
}

#[test]
fn settings_are_remembered_unless_the_command_line_names_an_opponent() {
    let home = tempfile::tempdir().unwrap();
    open(home.path(), "").expect("Single").press("1lkkhq").await_exit();
    open(home.path(), "").expect("Single").press("1\n").expect("Classic 10x10");
    open(home.path(), "--opponent easy").expect("Standard 5x5");
}

#[test]
fn the_config_sets_names_and_keys_and_a_damaged_game_is_reported() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("config.toml"),
        "[names]\nplayer1 = \"North\\u001b[2J\"\n[keys]\nauto-place = \"z\"",
    )
    .unwrap();
    fs::create_dir_all(home.path().join("games/unfinished")).unwrap();
    fs::write(home.path().join("games/unfinished/old.txt"), "battleship-record 1\nplayed").unwrap();
    let mut terminal = open(home.path(), "--continue");
    terminal.expect("set aside").press("1\nz\n").expect("[2J's turn");
    assert!(!String::from_utf8_lossy(&terminal.transcript).contains("North\x1b[2J"));
}

#[test]
fn a_record_that_cannot_be_replayed_is_explained_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    for (text, cause) in
        [("battleship-record 7\n", "newer version"), ("hello", "not a game record")]
    {
        fs::write(&path, text).unwrap();
        let run = run_words(&["replay", path.to_str().unwrap()], "");
        assert!(run.status == Some(1) && run.errors.contains(cause), "{}", run.errors);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
