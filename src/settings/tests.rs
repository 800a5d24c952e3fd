use std::fs;

use battleship_engine::{ByPlayer, Gunnery, Player, Preset};

use super::{Config, Remembered, Switch, load_themes};
use crate::app::Model;
use crate::keys::{Command, Key};
use crate::storage::Home;
use crate::storage::testing::{copy_fixture, create_home};
use crate::theme::{BuiltInThemes, ColourDepth, Role};

fn load_config(home: &Home) -> (Config, Vec<String>) {
    let mut warnings = Vec::new();
    let themes =
        load_themes(home, &BuiltInThemes::new(ColourDepth::Full).unwrap(), &mut warnings).unwrap();
    (Config::load(home, &themes, &Model::list_tables(), &mut warnings), warnings)
}

#[test]
fn the_settings_of_version_1_open() {
    let (_folder, home) = copy_fixture(1);
    let (config, mut warnings) = load_config(&home);
    assert_eq!(
        (
            &config.names[Player::One],
            config.theme.as_deref(),
            config.switches.get(Switch::Animation)
        ),
        (&"North".parse().ok(), Some("sunset"), Some(false))
    );
    assert_eq!(config.keymap.keys(Command::Rotate), [Key::Character('t'), Key::Character('r')]);
    let rules = Remembered::load(&home, &mut warnings).rules.unwrap();
    assert_eq!((rules.options.preset, rules.options.turn_limit.turns()), (Preset::Salvo, Some(20)));
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn the_settings_of_version_2_open() {
    let (_folder, home) = copy_fixture(2);
    let remembered = Remembered::load(&home, &mut Vec::new());
    let rules = remembered.rules.unwrap();
    assert_eq!((rules.options.gunnery, rules.first_shooter), (Some(Gunnery::Streak), Player::Two));
    assert_eq!(remembered.names, ByPlayer::new(Some("Ann".into()), Some("Bo Lin".into())));
}

#[test]
fn a_users_key_wins_over_a_later_default_but_not_over_another_of_their_own() {
    let load = |text: &str| load_config(&create_home(&[("config.toml", text.as_bytes())]).1);
    for (text, resign_keys) in [("[keys]\nodds = \"x\"", 0), ("[keys]\nrotate = \"x\"", 1)] {
        let (config, warnings) = load(text);
        assert_eq!(
            (warnings.len(), config.keymap.keys(Command::ResignDuel).len()),
            (0, resign_keys)
        );
    }
    assert!(load("[keys]\nodds = \"z\"\nresign-duel = \"z\"").1[0].contains("z is also the key"));
}

#[test]
fn settings_from_a_newer_version_are_left_alone() {
    let text = b"version = 9\ncolour = 3";
    let ((folder, home), mut warnings) = (create_home(&[("settings.toml", text)]), Vec::new());
    assert_eq!(Remembered::load(&home, &mut warnings), Remembered::default());
    assert!(warnings[0].contains("settings.toml was left alone"), "{warnings:?}");
    Remembered { theme: Some("dark".to_owned()), ..Remembered::default() }.store(&home).unwrap();
    assert_eq!(fs::read(folder.path().join("settings.toml")).unwrap(), text);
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
            (
                warnings.len(),
                config.switches.get(Switch::Animation),
                config.names[Player::One].as_ref().map(ToString::to_string)
            ),
            (0, Some(false), Some("A\u{fffd}[m".to_owned()))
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
    let mut themes = load_themes(
        &create_home(&files).1,
        &BuiltInThemes::new(ColourDepth::Full).unwrap(),
        &mut warnings,
    )
    .unwrap();
    let dark = themes.current().clone();
    themes.select("ink").unwrap();
    assert_eq!(
        (themes.current().glyph(Role::Water), themes.current().style(Role::Hit)),
        (',', dark.style(Role::Hit))
    );
    assert!(warnings[0].starts_with("themes/bad.toml, line 3: 'lava'"), "{warnings:?}");
}
