use std::fs;
use std::path::{Path, PathBuf};

use battleship_engine::{Phase, Player, Preset};
use proptest::prelude::*;
use tempfile::TempDir;

use super::config::Config;
use super::{Home, Library, read_record};
use crate::app::testing::Driver;
use crate::app::{Command, Key, Remembered};
use crate::game::{Game, Record};
use crate::theme::{BuiltInThemes, ColourDepth, Role};

/// A home as version 1 of every format wrote it. These files must open in every later release.
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1");

fn create_home(files: &[(&str, &[u8])]) -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let home = Home::inside(folder.path());
    (folder, home)
}

fn read_fixture(name: &str) -> String {
    fs::read_to_string(Path::new(FIXTURE).join(name)).unwrap()
}

fn play(keys: &str) -> Game {
    Driver::after(keys).saved.unwrap()
}

fn load_config(home: &Home) -> (Config, Vec<String>) {
    let mut warnings = Vec::new();
    let themes =
        home.load_themes(&BuiltInThemes::new(ColourDepth::Full).unwrap(), &mut warnings).unwrap();
    (home.load_config(&themes, &mut warnings), warnings)
}

#[test]
fn every_file_of_version_1_opens() {
    let copy: Vec<(PathBuf, Vec<u8>)> =
        ["", "themes", "expert", "games/finished", "games/unfinished"]
            .iter()
            .flat_map(|folder| {
                fs::read_dir(Path::new(FIXTURE).join(folder))
                    .unwrap()
                    .map(|entry| entry.unwrap().path())
            })
            .filter_map(|path| {
                Some((path.strip_prefix(FIXTURE).ok()?.to_owned(), fs::read(&path).ok()?))
            })
            .collect();
    let (_folder, home) = create_home(
        &copy
            .iter()
            .map(|(name, bytes)| (name.to_str().unwrap(), bytes.as_slice()))
            .collect::<Vec<_>>(),
    );
    let (config, mut warnings) = load_config(&home);
    assert_eq!(
        (config.names.of(Player::One), config.theme.as_deref(), config.animation),
        ("North", Some("sunset"), Some(false))
    );
    assert_eq!(config.keymap.keys(Command::Rotate), [Key::Character('t'), Key::Character('r')]);
    let settings = home.recall_settings(&mut warnings);
    assert_eq!(
        settings.rules.map(|rules| (rules.options.preset, rules.options.turn_limit.turns())),
        Some((Preset::Salvo, Some(20)))
    );
    let library = Library::new(&home);
    assert_eq!(library.recall_lessons(&mut warnings).len(), 1);
    let summaries = Library::summarise(&library.list(), &mut warnings);
    assert_eq!(warnings, [""; 0]);
    let results: Vec<_> = summaries
        .iter()
        .map(|summary| format!("{} {:?} {}", summary.title, summary.ending, summary.shots))
        .collect();
    insta::assert_snapshot!(results.join("\n"));
}

#[test]
fn a_record_recreates_its_game() {
    for keys in [
        "1l\n\njj\nu",
        "1lljjjjjl\na\n\nl\nl\n\nol\nl\nl\nl\n",
        "1hjl\na\nfesjjj\nfeww",
        "2h\nfe\ngy",
    ] {
        let record = Record { game: play(keys), played: jiff::Timestamp::UNIX_EPOCH };
        assert_eq!(record.to_string().parse::<Record>().unwrap(), record, "{keys}");
    }
}

#[test]
fn an_edited_record_cannot_make_an_illegal_game() {
    let text =
        Record { game: play("2\n:a1h\n:c1v\n:e5\n\n "), played: jiff::Timestamp::UNIX_EPOCH }
            .to_string();
    for (from, to, cause) in [
        ("C1V", "B1V", "line 12: the ship would be too close"),
        ("ready", "shoot A1", "line 14: that can't be done"),
        ("end\n", "", "cut short"),
        ("human", "hard", "middle of the computer's move"),
        ("size 5", "size 5\nsize 6", "line 7"),
    ] {
        let error = format!("{:#}", text.replace(from, to).parse::<Record>().unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn damaged_files_are_set_aside_and_the_others_left_alone() {
    let files = [
        ("games/unfinished/damaged.txt", &b"\x1b[2Jgarbage"[..]),
        ("games/unfinished/damaged.txt.damaged-1", b"earlier"),
        ("games/unfinished/huge.txt", &vec![b'\n'; 5 << 20]),
        ("games/unfinished/newer.txt", b"battleship-record 2\nanything"),
        ("settings.toml", b"version = 2\ncolour = 3"),
    ];
    let (folder, home) = create_home(&files);
    let mut warnings = Vec::new();
    assert_eq!(Library::new(&home).find_latest(&mut warnings), None);
    assert_eq!(home.recall_settings(&mut warnings), Remembered::default());
    home.remember_settings(Remembered { animation: Some(true), ..Remembered::default() }).unwrap();
    for cause in [
        "set aside as damaged.txt.damaged-2",
        "larger than the limit",
        "newer.txt was left alone",
        "settings.toml was left alone",
    ] {
        assert!(warnings.iter().any(|warning| warning.contains(cause)), "{warnings:?}");
    }
    assert_eq!(
        fs::read(folder.path().join("games/unfinished/damaged.txt.damaged-2")).unwrap(),
        files[0].1
    );
    assert!(
        files[1..]
            .iter()
            .all(|(name, contents)| fs::read(folder.path().join(name)).unwrap() == *contents)
    );
}

#[test]
fn two_copies_that_play_one_game_keep_a_file_each() {
    let (_folder, home) = create_home(&[]);
    let (mut first, mut second) = (Library::new(&home), Library::new(&home));
    first.save(play("1\n\n")).unwrap();
    let path = second.find_latest(&mut Vec::new()).unwrap();
    assert_eq!(second.claim(&path, &mut Vec::new()), Some(play("1\n\n")));
    let games = [play("1\n\njj\n"), play("1\n\na\n")];
    first.save(games[0].clone()).unwrap();
    second.save(games[1].clone()).unwrap();
    let stored: Vec<_> = first.list().iter().map(|path| read_record(path).unwrap().game).collect();
    assert!(stored.len() == 2 && games.iter().all(|game| stored.contains(game)));
    assert_eq!(games[1].phase(), Phase::Playing(Player::One));
}

#[test]
fn a_mistake_in_the_config_names_its_line() {
    for (text, cause) in [
        ("\ntheme = \"neon\"", "line 2: there is no theme"),
        ("animation = 3", "line 1: animation is true or false"),
        ("theme = dark", "line 1"),
        ("# note\n\nthem = \"dark\"", "line 3: unknown field `them`"),
        ("[names]\nplayer2 = \"\"", "line 2: a name has"),
        ("[keys]\nspin = \"t\"", "line 2: there is no command"),
        ("[keys]\nundo = \"Ctrl-U\"", "line 2: \"Ctrl-U\" is not a key"),
        ("[keys]\n\nrotate = \"a\"", "line 3: a is also the key for auto-place"),
    ] {
        let (config, warnings) = load_config(&create_home(&[("config.toml", text.as_bytes())]).1);
        assert_eq!(config, Config::default());
        assert!(warnings[0].contains(cause), "{warnings:?}");
    }
}

#[test]
fn the_way_a_config_was_saved_is_no_mistake() {
    let text = "\u{feff}theme = \"LIGHT\"\r\nanimation = False # calm\r\n[names]\r\nplayer1 = \"A\\u001b[m\"\r\n[keys]\r\nundo = \"BACKSPACE\"";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let (config, warnings) = load_config(&create_home(&[("config.toml", bytes)]).1);
        assert_eq!(
            (warnings.len(), config.animation, config.names.of(Player::One)),
            (0, Some(false), "A\u{fffd}[m")
        );
    }
}

#[test]
fn a_theme_file_extends_a_built_in_one() {
    let files = [
        ("themes/Ink.toml", &b"[glyphs]\nwater = \",\""[..]),
        ("themes/bad.toml", b"[styles]\n\nhit = \"lava on sea\""),
    ];
    let mut warnings = Vec::new();
    let mut themes = create_home(&files)
        .1
        .load_themes(&BuiltInThemes::new(ColourDepth::Full).unwrap(), &mut warnings)
        .unwrap();
    let dark = themes.current().clone();
    themes.select("ink").unwrap();
    assert_eq!(
        (themes.current().glyph(Role::Water), themes.current().style(Role::Hit)),
        (',', dark.style(Role::Hit))
    );
    assert!(warnings[0].starts_with("themes/bad.toml, line 3: 'lava'"), "{warnings:?}");
}

proptest! {
    #[test]
    fn no_change_to_a_record_breaks_the_reader(
        name in prop::sample::select(&["games/unfinished/duel.txt", "games/unfinished/fleet.txt"][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9A-K \n-]{0,2}"), 1..4),
    ) {
        let mut text = read_fixture(name);
        for (index, replacement) in edits {
            let position = index.index(text.len());
            text.replace_range(position..=position, &replacement);
        }
        if let Ok(record) = text.parse::<Record>() {
            prop_assert_eq!(record.to_string().parse::<Record>().ok().map(|again| again.game), Some(record.game));
        }
    }
}
