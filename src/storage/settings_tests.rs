use std::fs;

use battleship_engine::{ByPlayer, Gunnery, Player, Preset};
use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::open_library;
use super::testing::{copy_fixture, create_home};
use super::{Home, load_themes};
use crate::app::Model;
use crate::app::keys::{Command, Key, Keymap};
use crate::app::settings::{Config, Remembered, Switch};
use crate::app::theme::{BuiltInThemes, ColourDepth, Role};
use crate::workers::{SettingsSaver, load_remembered};

fn load_config(home: &Home) -> (Config, Vec<String>) {
    let mut warnings = Vec::new();
    let themes =
        load_themes(home, &BuiltInThemes::new(ColourDepth::Full).unwrap(), &mut warnings).unwrap();
    (super::load_config(home, &themes, &mut warnings), warnings)
}

fn save(choices: Remembered, home: &Home) {
    let mut saver = SettingsSaver::new(open_library(home).store);
    saver.add(choices);
    saver.flush().unwrap();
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
    let rules = load_remembered(&*open_library(&home).store, &mut warnings).rules.unwrap();
    assert_eq!((rules.options.preset, rules.options.turn_limit.turns()), (Preset::Salvo, Some(20)));
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn the_settings_of_version_2_open() {
    let (_folder, home) = copy_fixture(2);
    let remembered = load_remembered(&*open_library(&home).store, &mut Vec::new());
    let rules = remembered.rules.unwrap();
    assert_eq!((rules.options.gunnery, rules.first_shooter), (Some(Gunnery::Streak), Player::Two));
    assert_eq!(remembered.names, ByPlayer::new(Some("Ann".into()), Some("Bo Lin".into())));
}

fn load_keys(lines: &str) -> (Keymap, Vec<String>) {
    let text = format!("[keys]\n{lines}");
    let (config, warnings) = load_config(&create_home(&[("config.toml", text.as_bytes())]).1);
    (config.keymap, warnings)
}

#[test]
fn any_key_can_go_to_any_command_and_leaves_every_other_within_reach() {
    let tables = Model::list_tables();
    let defaults = Keymap::default();
    let mut keys =
        Command::VARIANTS.iter().flat_map(|&command| defaults.keys(command)).collect_vec();
    keys.sort_by_key(ToString::to_string);
    keys.dedup();
    for (&command, &key) in iproduct!(Command::VARIANTS, keys) {
        let keymap = Keymap::new(&[(command, vec![key])].into(), &tables).unwrap();
        assert_eq!(keymap.keys(command), [key]);
        for table in &tables {
            for &listed in table.iter().flat_map(|entry| entry.commands) {
                let reach = |&key| keymap.find(key, table);
                let reached = keymap.keys(listed).iter().map(reach).dedup().collect_vec();
                assert_eq!(reached, [Some(listed)], "{command} = {key}");
            }
        }
    }
}

#[test]
fn w_a_s_and_d_take_four_lines() {
    let (keymap, warnings) = load_keys("up = 'w'\nleft = 'a'\ndown = 's'\nright = 'd'");
    assert_eq!(warnings, [""; 0]);
    let spell = |command| keymap.keys(command).iter().join(" ");
    assert_eq!(
        [Command::Up, Command::Left, Command::Down, Command::Right].map(spell),
        ["w", "a", "s", "d"]
    );
    assert_eq!(
        [Command::AutoPlace, Command::Delete, Command::Daily].map(spell),
        ["o", "Delete", "d"]
    );
}

#[test]
fn every_clash_among_the_users_own_keys_is_listed() {
    let (_, warnings) =
        load_keys("odds = 'z'\nresign-duel = 'z'\nrotate = 'z'\nundo = 'p'\nact = 'p'");
    assert_eq!(
        warnings,
        ["config.toml, line 3: z is the key for both odds and resign-duel; \
          line 6: p is the key for both undo and act. Using the defaults."]
    );
}

#[test]
fn settings_from_a_newer_version_are_left_alone() {
    let text = b"version = 9\ncolour = 3";
    let (folder, home) = create_home(&[("settings.toml", text)]);
    let mut warnings = Vec::new();
    assert_eq!(load_remembered(&*open_library(&home).store, &mut warnings), Remembered::default());
    assert!(warnings[0].contains("settings.toml was left alone"), "{warnings:?}");
    save(Remembered { theme: Some("dark".to_owned()), ..Remembered::default() }, &home);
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
    let error = themes.select("bad").unwrap_err().to_string();
    assert!(error.starts_with("themes/bad.toml, line 3: 'lava'"), "{error}");
}

#[test]
fn a_theme_with_a_mistake_is_reported_as_that_and_spares_the_config() {
    let files = [
        ("themes/bad.toml", &b"[colours]\nsea = \"#12\""[..]),
        ("config.toml", b"theme = \"bad\"\nsound = true"),
    ];
    let (config, warnings) = load_config(&create_home(&files).1);
    assert_eq!((warnings.len(), config.switches.get(Switch::Sound)), (1, Some(true)));
    assert!(
        warnings[0].starts_with("themes/bad.toml, line 2: '#12' is not a colour"),
        "{warnings:?}"
    );
}

#[test]
fn copies_that_save_at_once_keep_each_others_choices() {
    let (_folder, home) = create_home(&[]);
    for round in 0..20 {
        let text = Some(round.to_string());
        let theme = Remembered { theme: text.clone(), ..Remembered::default() };
        let scenario = Remembered { scenario: text, ..Remembered::default() };
        let both = theme.clone().or(scenario.clone());
        std::thread::scope(|scope| {
            for choice in [theme, scenario] {
                scope.spawn(|| save(choice, &home));
            }
        });
        assert_eq!(load_remembered(&*open_library(&home).store, &mut Vec::new()), both);
    }
}

#[cfg(unix)]
#[test]
fn settings_are_written_through_symbolic_links() {
    use std::os::unix::fs::symlink;

    for contents in
        [&[("kept/real.toml", &b"version = 2"[..])][..], &[("kept/real.toml", b"=")], &[]]
    {
        let (folder, home) = create_home(contents);
        let locate = |name| folder.path().join(name);
        symlink("kept/real.toml", locate("between.toml")).unwrap();
        symlink(locate("between.toml"), locate("settings.toml")).unwrap();
        load_remembered(&*open_library(&home).store, &mut Vec::new());
        save(Remembered { theme: Some("dark".to_owned()), ..Remembered::default() }, &home);
        assert!(locate("settings.toml").is_symlink() && locate("between.toml").is_symlink());
        assert!(fs::read_to_string(locate("kept/real.toml")).unwrap().contains("dark"));
    }
}
