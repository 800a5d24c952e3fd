//! The screens from 44 to 79 columns.

use std::collections::{BTreeMap, HashSet};

use battleship_engine::{Cell, Preset};
use battleship_game::session::Name;
use battleship_net::{LinkEvent, Presence};
use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;
use rand::{SeedableRng, rngs::StdRng};

use super::{list_local_scenes, list_scenes, open};
use crate::app::Spot;
use crate::app::canvas::misfits;
use crate::app::screen::Screen;
use crate::testing::{Driver, Friends, PHONE};

const SIZES: [(u16, u16); 8] =
    [(44, 32), (45, 33), (44, 36), (44, 40), (44, 50), (60, 40), (79, 32), (79, 70)];
const THEMES: [&str; 2] = ["dark", "monochrome"];

/// Each text that did not fit, with the first screen on which it did not.
#[derive(Default)]
struct Findings(BTreeMap<String, String>);

impl Findings {
    /// Notes what is clipped, broken or overlapped.
    fn check_cuts(&mut self, driver: &Driver, (width, height): (u16, u16)) -> String {
        let mut text = String::new();
        for misfit in misfits::collect(|| text = driver.text_at(width, height)) {
            self.0.entry(misfit).or_insert_with(|| format!("at {width}×{height}\n{text}"));
        }
        text
    }

    /// Notes too what is left out for an ellipsis.
    fn check(&mut self, driver: &Driver, sizes: &[(u16, u16)]) {
        for &size in sizes {
            let text = self.check_cuts(driver, size);
            if let Some(line) = text.lines().find(|line| line.contains('…')) {
                self.0.entry(format!("shortened: {line}")).or_insert(text);
            }
        }
    }

    fn assert_none(self) {
        let screens = self.0.values().unique().take(6).join("\n");
        assert!(self.0.is_empty(), "{}\n{screens}", self.0.keys().join("\n"));
    }
}

fn name_both_players(theme: &str) -> Driver {
    let [first, second] = ["W", "M"].map(|letter| letter.repeat(Name::LONGEST));
    let mut driver = open(&format!("2jj{first}\n↓{second}\n"), theme);
    driver.expect(&first).expect(&second).press("\x1b");
    driver
}

fn count_spot(driver: &Driver, spot: Spot) -> usize {
    let (frame, spots) = driver.draw(44, 32);
    frame.area.positions().filter(|&position| spots.find(position) == Some(spot)).count()
}

#[test]
fn each_screen_matches_its_snapshot() {
    for (name, scene) in list_scenes() {
        let text = scene("monochrome").text_at(44, 32);
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn the_ascii_theme_draws_nothing_else() {
    for (_, scene) in list_scenes() {
        let text = scene("ascii").text_at(44, 32);
        assert!(text.is_ascii(), "{text}");
    }
}

#[test]
fn a_text_that_does_not_fit_is_found() {
    let driver = open("", "dark");
    assert!(misfits::collect(|| drop(driver.draw(4, 2))).len() > 1);
}

#[test]
fn every_screen_and_its_help_fit() {
    let mut findings = Findings::default();
    for ((_, scene), theme) in iproduct!(&list_scenes(), THEMES) {
        let mut driver = scene(theme);
        for keys in ["", "?", "→", "→"] {
            findings.check(driver.press(keys), &SIZES);
        }
    }
    findings.assert_none();
}

#[test]
fn every_screen_fits_above_its_buttons() {
    let mut findings = Findings::default();
    for ((_, keys), theme) in iproduct!(list_local_scenes(), THEMES) {
        let mut driver = Driver::on_phone(theme);
        for keys in [&keys, "?"] {
            findings.check(driver.press(keys), &[(PHONE.width, PHONE.height), (45, 38)]);
        }
    }
    findings.assert_none();
}

#[test]
fn the_longest_names_fit() {
    let mut findings = Findings::default();
    for ((_, keys), theme) in iproduct!(list_local_scenes(), THEMES) {
        let mut driver = name_both_players(theme);
        driver.press(&keys);
        for size in SIZES {
            findings.check_cuts(&driver, size);
        }
    }
    findings.assert_none();
}

#[test]
fn every_setting_and_scenario_is_explained_in_full() {
    let mut findings = Findings::default();
    let tours = [("1", "↓"), ("2→→→", "↓"), ("1", "→"), ("1←↓", "→"), ("1↓↓", "→"), ("f", "↓")];
    for ((start, step), theme) in iproduct!(tours, THEMES) {
        let mut driver = open(start, theme);
        for _ in 0..15 {
            findings.check(driver.press(step), &SIZES);
        }
    }
    findings.assert_none();
}

#[test]
fn every_size_of_duel_fits_from_placement_to_review() {
    let mut findings = Findings::default();
    for (size, theme) in iproduct!(5..=10, THEMES) {
        let mut driver = open(&format!("1j{size}"), theme);
        for keys in ["\n", "a", "\n", ":a1\n", "o", ":z\n", "x", "y", "p→→", "v", "\x1b\x1b\x1br"]
        {
            findings.check(driver.press(keys), &SIZES);
        }
    }
    findings.assert_none();
}

#[test]
fn every_lesson_and_mission_fits() {
    let mut findings = Findings::default();
    let lessons = (0..5).map(|lesson| format!("f{}", "j".repeat(lesson)));
    for (start, theme) in iproduct!(lessons.chain(["p".to_owned()]), THEMES) {
        let mut driver = open(&start, theme);
        for keys in ["", "\n", "o", "o", "\t", "e", "y"] {
            findings.check(driver.press(keys), &SIZES);
        }
    }
    findings.assert_none();
}

#[test]
fn random_keys_cut_no_word() {
    let keys = "←↑↓→\n\n\n\tadefnoprsvwy?".chars().collect_vec();
    let maps = (5..10).map(|map| format!("f{}\n", "j".repeat(map)));
    let duels = ["1ll\n", "1lll\n", "2ll\n", "d", "arl\n"].map(str::to_owned);
    let mut chance = StdRng::seed_from_u64(1);
    let mut findings = Findings::default();
    for (start, theme) in iproduct!(maps.chain(duels), THEMES) {
        let mut driver = open(&start, theme);
        for &size in SIZES.iter().cycle().take(60) {
            driver.press(&keys.choose(&mut chance).unwrap().to_string());
            findings.check_cuts(&driver, SIZES[0]);
            findings.check_cuts(&driver, size);
        }
    }
    findings.assert_none();
}

#[test]
fn what_is_said_of_an_online_match_fits() {
    let mut findings = Findings::default();
    for theme in THEMES {
        findings.check(&Friends::meet(Preset::Standard, theme).guest, &SIZES);
        let mut friends = Friends::start_duel(theme);
        friends.play(":a1\n", "");
        friends.host.hear(LinkEvent::Presence(Presence::Away));
        findings.check(&friends.host, &SIZES);
        assert!(friends.host.text_at(44, 32).contains("You've hit a ship!"));
    }
    findings.assert_none();
}

#[test]
fn the_pages_of_the_help_hold_every_command() {
    for (name, scene) in list_scenes() {
        let mut driver = scene("dark");
        if driver.model.overlay().is_none() {
            let table = driver.model.list_screen_commands();
            let pages = ["?", "→", "→"].map(|key| driver.press(key).text_at(44, 32)).concat();
            let shown: HashSet<_> = pages.split([' ', '-', '┃']).collect();
            let mut words = table.iter().flat_map(|entry| entry.description.split([' ', '-']));
            assert!(words.all(|word| shown.contains(word)), "{name} in\n{pages}");
        }
    }
}

#[test]
fn what_is_tapped_is_two_rows_high() {
    let menu = open("", "dark");
    let Screen::Menu(screen) = menu.model.screen() else { panic!("no menu") };
    for item in screen.list_items() {
        assert_eq!(count_spot(&menu, Spot::Command(item)), 2 * 42);
    }
    let settings = open("1", "dark");
    assert_eq!([Spot::Decrease(1), Spot::Row(1)].map(|spot| count_spot(&settings, spot)), [14, 28]);
    for keys in ["1l\n", "1l\na\n", "2l\na\n a\n ", "arl\n"] {
        assert_eq!(count_spot(&open(keys, "dark"), Spot::Cell(Cell::new(9, 9))), 4 * 2, "{keys}");
    }
}
