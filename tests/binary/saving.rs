use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rand::{RngExt, SeedableRng};

use crate::pipe::run_words;
use crate::terminal::{Terminal, build_command, read_records};

fn read_games(home: &Path, folder: &str) -> Vec<String> {
    read_records(&home.join("games").join(folder))
}

#[test]
fn a_game_is_continued_finished_listed_and_replayed() {
    let home = tempfile::tempdir().unwrap();
    let fleet = ":a1h\n:c1v\n:e5\n\n ";
    Terminal::open_in(home.path(), "--opponent human")
        .expect("Place")
        .press(&format!("{fleet}{fleet}:a1\n:b1\n:a2\nq"))
        .await_exit();
    Terminal::open_in(home.path(), "--opponent easy").expect("Place").press("\nq").await_exit();
    Terminal::open_in(home.path(), "--continue")
        .expect("Place your Destroyer")
        .press("q")
        .await_exit();
    let mut terminal = Terminal::open_in(home.path(), "");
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
    Terminal::open_in(home.path(), "replay sent.txt")
        .expect("Step 0 of 11")
        .press("jj")
        .expect("Player 1 wins!");
}

#[test]
fn the_menu_offers_to_continue_only_while_a_game_is_unfinished() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open_in(home.path(), "--opponent easy --scenario first-lesson");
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
        .expect("Your games")
        .await_screen(|screen| !screen.contents().contains("Continue"));
}

#[test]
fn a_kill_at_any_moment_leaves_a_game_that_opens() {
    let home = tempfile::tempdir().unwrap();
    Terminal::open_in(home.path(), "--opponent human --size 10")
        .expect("Place")
        .press("a\n a\n q")
        .await_exit();
    let count_shots = || read_games(home.path(), "unfinished").concat().matches("J10").count();
    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(4);
    for _ in 0..15 {
        let earlier = count_shots();
        let mut terminal = Terminal::open_in(home.path(), "--continue");
        terminal.expect("aiming at").press(&":j10\n".repeat(60));
        terminal.await_condition(|| count_shots() > earlier);
        std::thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        terminal.signal("KILL").await_exit();
        let games = read_games(home.path(), "unfinished");
        assert!(games.len() == 1 && games[0].ends_with("end\n") && count_shots() > earlier);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_warning() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("games"), "a file where a folder should be").unwrap();
    let mut terminal = Terminal::open_in(home.path(), "--opponent easy");
    terminal
        .expect("Place")
        .press("a")
        .expect("Could not save")
        .press("\n\n")
        .expect("Player 2 fired");
    assert!(!terminal.text().contains("Could not save"));
    terminal.press("\x1b").expect("Some moves are not").press("y").expect("1 game are not saved");
    terminal.press("c").expect("Player 2 fired");
    assert_eq!(terminal.press("q").await_exit(), 0);
    assert!(
        terminal.is_restored()
            && terminal.text().contains("The latest moves of 1 game are not saved")
    );
}

#[test]
fn a_failed_save_is_tried_again_by_itself_and_on_quitting() {
    for is_patient in [true, false] {
        let mut terminal = Terminal::open_on(&[("games", "in the way")], "--opponent easy");
        terminal.expect("Place").press("a").expect("Could not save");
        terminal.press("\nxy").expect("wins!").press("na").expect("fleet is ready");
        fs::remove_file(terminal.home().join("games")).unwrap();
        if is_patient {
            terminal.expect("Everything is saved now");
        } else {
            terminal.press("q").await_exit();
            assert!(!terminal.text().contains("not saved"));
        }
        assert_eq!(
            ["finished", "unfinished"].map(|folder| terminal.read_games(folder).len()),
            [1, 1]
        );
    }
}

#[test]
fn only_stale_temporary_files_are_cleared_away() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        (".tmpAb12Cd", 3600, false),
        ("games/unfinished/.tmpZZZZZZ", 3600, false),
        ("exports/.tmp000000", 3600, false),
        ("games/unfinished/.tmpInUse1", 0, true),
        ("exports/.tmp-notes", 3600, true),
    ];
    for (name, age, _) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::File::create(path)
            .unwrap()
            .set_modified(SystemTime::now() - Duration::from_secs(age))
            .unwrap();
    }
    Terminal::open_in(home.path(), "").expect("Single").press("q").await_exit();
    for (name, _, is_kept) in files {
        assert_eq!(home.path().join(name).exists(), is_kept, "{name}");
    }
}

#[test]
fn deleting_a_game_and_making_expert_forget_both_reach_the_disk() {
    let mut terminal = Terminal::open("--opponent expert");
    terminal.expect("Place").press("a\nxy").expect("wins!").press("na\x1byg").expect("2 games");
    let count_files = |terminal: &Terminal| {
        ["games/unfinished", "games/finished", "expert"]
            .map(|folder| read_records(&terminal.home().join(folder)).len())
    };
    assert_eq!(count_files(&terminal), [1, 1, 1]);
    terminal.press("jdy\x1br").expect("Finish a game");
    assert_eq!(count_files(&terminal), [1, 0, 1]);
    terminal.press("fyq").await_exit();
    assert_eq!(count_files(&terminal), [1, 0, 0]);
}

#[test]
fn a_full_disk_spares_the_last_save() {
    let home = tempfile::tempdir().unwrap();
    Terminal::open_in(home.path(), "--opponent easy").expect("Place").press("aq").await_exit();
    let before = read_games(home.path(), "unfinished");
    let mut command = build_command(home.path(), "--continue");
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
    Terminal::open_in(home.path(), "").expect("Single").press("1lk\nhq").await_exit();
    Terminal::open_in(home.path(), "").expect("Single").press("1\n").expect("Classic 10x10");
    Terminal::open_in(home.path(), "--opponent easy").expect("Quick 5x5");
}

#[cfg(target_os = "linux")]
#[test]
fn sound_is_remembered_and_a_missing_device_gets_a_notice() {
    let home = tempfile::tempdir().unwrap();
    let environment = [("BATTLESHIP_HOME", home.path().to_str().unwrap()), ("PATH", "")];
    let mut terminal = Terminal::open_with("", &environment);
    terminal.expect("Single").press("m").expect("No audio device").press("q").await_exit();
    Terminal::open_with("", &environment).expect("Single").press("m").expect("Sound is off.");
}

#[test]
fn a_first_win_is_a_new_best_unless_its_seed_was_chosen() {
    let home = tempfile::tempdir().unwrap();
    let win = |arguments: &str| {
        let mut terminal = Terminal::open_in(home.path(), &format!("--opponent easy {arguments}"));
        terminal.expect("Place").press("a\n").await_condition(|| {
            read_games(home.path(), "unfinished").concat().matches("ready").count() == 2
        });
        let record = read_games(home.path(), "unfinished").concat();
        let (_, ship) = record.rsplit_once("place ").unwrap();
        terminal
            .press(&format!(":{}\n", &ship[..2]))
            .expect("You've sunk a ship!")
            .expect(" wins!");
        terminal
    };
    let mut terminal = win("--fleet 1 --seed 1");
    terminal.expect("Practice").press("na").expect("fleet is ready").expect("Practice");
    terminal.press("\nxy").expect("wins!").press("\x1b").expect("Single");
    terminal.press("r").expect("Finish a game");
    fs::write(home.path().join("config.toml"), "names.player1 = 'A name of length'").unwrap();
    win("--fleet 1").expect("New best: a first win");
}

#[test]
fn names_are_remembered_and_an_override_by_the_config_is_pointed_out() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open_in(home.path(), "");
    terminal.expect("Single").press("2jjAnn\njBob\nj").expect("Bob").expect("Look and sound");
    assert!(!terminal.text().contains("config.toml"));
    terminal.press("q").await_exit();
    Terminal::open_in(home.path(), "--opponent easy")
        .expect("Place")
        .press("a\n")
        .expect("Ann's turn")
        .expect("Player 2 · Easy")
        .press("q")
        .await_exit();
    fs::write(home.path().join("config.toml"), "[names]\nplayer1 = \"North\"").unwrap();
    Terminal::open_in(home.path(), "")
        .expect("Ann v easy")
        .press("2")
        .expect("North")
        .expect("Bob")
        .expect("Name 1 *")
        .expect("config.toml overrides");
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
    let mut terminal = Terminal::open_in(home.path(), "--continue");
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

#[test]
fn a_theme_or_a_scenario_with_a_mistake_is_not_called_missing() {
    let files = [("themes/teal.toml", "[colours]\nsea = 'tael'"), ("scenarios/bay.txt", "\nREEF")];
    for (arguments, cause) in [
        ("--theme teal", "themes/teal.toml, line 2: 'tael' is not a colour"),
        ("--scenario bay", "scenarios/bay.txt, line 2: REEF belongs"),
    ] {
        let mut terminal = Terminal::open_on(&files, arguments);
        assert_eq!(terminal.expect(cause).await_exit(), 1);
        assert!(!terminal.text().contains("there is no"), "{}", terminal.text());
    }
}
