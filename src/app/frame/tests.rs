mod narrow;

use std::collections::HashSet;

use battleship_engine::{Preset, RuleOptions};
use battleship_net::LinkEvent;
use itertools::Itertools;

use crate::app::keys::{Entry, Key, Keymap};
use crate::app::{Gesture, Model, Spot};
use crate::testing::{Driver, FLEET, Friends, OTHER_FLEET, WINNING_SHOTS, choose_fleet};

/// Brings a new run with the named theme to some screen.
type SetUp = Box<dyn Fn(&str) -> Driver>;

fn list_scenes() -> Vec<(&'static str, SetUp)> {
    let press = |keys: String| -> SetUp { Box::new(move |theme| open(&keys, theme)) };
    let local_scenes = list_local_scenes().into_iter().map(|(name, keys)| (name, press(keys)));
    local_scenes.chain(list_endings()).chain(list_online_scenes()).collect()
}

/// Each has the keys that start a duel, and those that follow its end.
fn list_endings() -> [(&'static str, SetUp); 2] {
    let scenes = [("defeat", "1\na\n", ""), ("retry", "1\na\n", "we5\n")];
    scenes.map(|(name, before, after)| -> (_, SetUp) {
        let play = move |theme: &str| {
            let mut driver = open(before, theme);
            driver.sweep().press(after);
            driver
        };
        (name, Box::new(play))
    })
}

/// Each screen, and the keys that reach it from the menu.
fn list_local_scenes() -> Vec<(&'static str, String)> {
    let duel = format!("2\n{FLEET} {OTHER_FLEET} {WINNING_SHOTS}");
    vec![
        ("menu", String::new()),
        ("settings", "1j".to_owned()),
        ("placement", "1l\n\njjr".to_owned()),
        ("handoff", format!("2\n{FLEET}")),
        ("shooting", "1ljjj18\na\n:c3\n:d4\n:e5\n:f".to_owned()),
        ("salvo", "1ll\na\n\nl\nl\nl\nl\nj\nl".to_owned()),
        ("help", "1lll\na\n?".to_owned()),
        ("fleet-settings", choose_fleet("1")),
        ("battles", "fjjjjj".to_owned()),
        ("campaign", "p".to_owned()),
        ("lesson", "f\n\n".to_owned()),
        ("deployment", "fjjjjjj\n\njjr".to_owned()),
        ("command", "fk\na\nfes".to_owned()),
        ("route", "fjjjjj\na\nrjjjl".to_owned()),
        ("battle-log", "fjjjjj\na\neeb".to_owned()),
        ("fleet-help", choose_fleet("1\n?")),
        ("fleet-result", choose_fleet("1\nfe")),
        ("fleet-replay", choose_fleet("1\nfepllf")),
        ("odds", "1\na\n:c3\no".to_owned()),
        ("log", format!("{duel}\t")),
        ("replay", format!("{duel}plll")),
        ("review", format!("{duel}vl")),
        ("history", format!("{duel}\x1bg")),
        ("record", choose_fleet("1\ngy\x1br")),
        ("result", duel),
        ("hunt", "d:e5\n:e6\n:b2\n".to_owned()),
        ("daily", "d:e5\n:e6\n:b2\nxy".to_owned()),
        ("house-rules", "1kk\nkl".to_owned()),
        ("assistant", "a\nb2xb3xe4m".to_owned()),
        ("assistant-question", "a\nc1xc2xc3s".to_owned()),
        ("study", format!("1jjlll\n{FLEET}:a1\nxyn{FLEET}:a1\nxy\x1br")),
        ("online", "o".to_owned()),
        ("joining", "oj\n7 oak".to_owned()),
    ]
}

fn list_online_scenes() -> [(&'static str, SetUp); 4] {
    [
        ("hosting", Box::new(host_on_local_network)),
        ("chat", Box::new(chat)),
        ("online-result", Box::new(|theme| Friends::win_duel(theme).guest)),
        ("forfeit", Box::new(suffer_foul)),
    ]
}

fn host_on_local_network(theme: &str) -> Driver {
    let mut driver = open("ol\n\n", theme);
    let addresses = vec!["192.0.2.7:7447".parse().unwrap()];
    driver.hear(LinkEvent::Invited { code: "7-oak-gull-rum".parse().unwrap(), addresses });
    driver
}

fn chat(theme: &str) -> Driver {
    let mut friends = Friends::start_duel(theme);
    friends.play("tgood luck\n", "tyou too\ntand now");
    friends.guest
}

fn suffer_foul(theme: &str) -> Driver {
    let mut host = Friends::start_duel(theme).host;
    host.hear_message("aim A1");
    host
}

fn open(keys: &str, theme: &str) -> Driver {
    let mut driver = Driver::new(RuleOptions::from(Preset::Standard), theme);
    driver.press(keys);
    driver
}

#[test]
fn each_screen_matches_its_snapshot() {
    for (name, scene) in list_scenes() {
        insta::assert_snapshot!(name, scene("monochrome").text());
    }
}

#[test]
fn the_ascii_theme_draws_nothing_else() {
    for (_, scene) in list_scenes() {
        let text = scene("ascii").text();
        assert!(text.is_ascii(), "{text}");
    }
}

#[test]
fn no_colour_is_set_without_its_background() {
    for (name, scene) in list_scenes() {
        let frame = scene("light").frame();
        let unset = ratatui::style::Color::Reset;
        assert!(frame.content.iter().all(|cell| cell.fg != unset && cell.bg != unset), "{name}");
    }
}

#[test]
fn every_screen_draws_at_any_size() {
    let widths = (0..=480).filter(|width| {
        *width < 4 || (43..47).contains(width) || (78..86).contains(width) || width % 60 == 0
    });
    let heights = (0..=154).filter(|height| {
        *height < 4 || (23..28).contains(height) || (31..35).contains(height) || height % 22 == 0
    });
    let diagonal = (0..=130).step_by(3).map(|step| (80 + 3 * step, 24 + step));
    let sizes: Vec<(u16, u16)> = itertools::iproduct!(widths, heights).chain(diagonal).collect();
    for (name, scene) in list_scenes() {
        let driver = scene("dark");
        for &(width, height) in &sizes {
            let frame = driver.draw(width, height).0;
            let is_drawn = frame.content.iter().any(|cell| cell.symbol() != " ");
            assert_eq!(is_drawn, width > 0 && height > 0, "{name} at {width}×{height}");
        }
    }
}

#[test]
fn a_click_anywhere_is_safe() {
    for (name, scene) in list_scenes() {
        let mut spots = HashSet::new();
        let mut driver = scene("dark");
        for (width, height) in [(1, 1), (44, 32), (79, 23), (80, 24), (200, 50), (480, 154)] {
            let (frame, map) = driver.draw(width, height);
            spots.extend(frame.area.positions().map(|position| map.find(position)));
        }
        // Every row and every column of a board keeps some of its cells.
        spots.retain(
            |spot| !matches!(spot, Some(Spot::Cell(cell)) if (cell.row + cell.column) % 4 > 0),
        );
        for spot in spots {
            let before = driver.frame();
            driver
                .point(Gesture::Hover, spot)
                .point(Gesture::Click, spot)
                .point(Gesture::RightClick, spot);
            assert!(!driver.text().trim().is_empty(), "{name} after {spot:?}");
            if driver.frame() != before {
                driver = scene("dark");
            }
        }
    }
}

#[test]
fn commands_that_share_a_screen_cannot_be_given_one_key() {
    let tables = Model::list_tables();
    for (name, scene) in list_scenes() {
        let table = scene("dark").model.commands();
        let commands = table.iter().flat_map(|entry| entry.commands);
        for (&first, &second) in commands.tuple_combinations() {
            let bound = [first, second].map(|command| (command, vec![Key::Character('z')]));
            let clashes = Keymap::new(&bound.into(), &tables).unwrap().list_clashes(&tables);
            assert_eq!(clashes.len(), 1, "{first} and {second} on {name}");
        }
    }
}

#[test]
fn the_default_sea_covers_over_a_third_of_a_roomy_window() {
    let driver = open(&choose_fleet("1h\na\n"), "dark");
    for (width, height) in [(120, 36), (130, 38), (160, 45), (200, 50)] {
        let (frame, spots) = driver.draw(width, height);
        let sea = frame
            .area
            .positions()
            .filter(|&position| matches!(spots.find(position), Some(Spot::Cell(_))));
        assert!(100 * sea.count() >= 35 * frame.content.len(), "{width}×{height}");
    }
}

#[test]
fn the_help_of_every_screen_is_whole() {
    for ((name, scene), theme) in list_scenes().iter().cartesian_product(["dark", "ascii"]) {
        let mut driver = scene(theme);
        if driver.model.overlay().is_none() {
            let table = driver.model.list_screen_commands();
            let text = driver.press("?").text();
            let is_shown = |entry: &Entry| text.contains(&format!("  {} ", entry.description));
            assert!(table.iter().all(is_shown), "{name} in\n{text}");
        }
    }
}

#[test]
fn a_small_terminal_gets_a_notice_of_both_sizes() {
    let driver = open("", "dark");
    for (width, height) in [(79, 24), (80, 23), (43, 50), (44, 31), (79, 31)] {
        let text = driver.text_at(width, height).split_whitespace().join(" ");
        assert!(text.contains("too small") && text.contains("80×24 or 44×32"), "{text}");
    }
}
