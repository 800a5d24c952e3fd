//! The list of fleet battles, and its lessons.

use battleship_engine::RuleOptions;
use battleship_game::session::Seed;
use itertools::Itertools;

use crate::testing::{Driver, build_settings};

const LESSONS: usize = 5;
const MOST_KEYS: usize = 900;

/// The two numbers after some words.
fn read_cell(text: &str, words: &str) -> Option<(i32, i32)> {
    let rest = text.split_once(words)?.1.split(|symbol: char| !symbol.is_ascii_digit());
    rest.filter_map(|number| number.parse().ok()).next_tuple()
}

/// Does what the screen says, knowing nothing else.
fn choose_key(screen: &str) -> char {
    if let Some((row, column)) = read_cell(screen, "Aim at") {
        let cursor = read_cell(screen, "fires at").or(read_cell(screen, "a plane to")).unwrap();
        return match ((row - cursor.0).signum(), (column - cursor.1).signum()) {
            (1, _) => '↓',
            (-1, _) => '↑',
            (_, 1) => '→',
            _ => '←',
        };
    }
    match screen.split_once("Press ").and_then(|(_, rest)| rest.split(' ').next()) {
        Some("Enter") => '\n',
        Some("Tab") => '\t',
        Some("Esc") => '\x1b',
        key => {
            key.and_then(|key| key.parse().ok()).unwrap_or_else(|| panic!("no prompt in\n{screen}"))
        }
    }
}

fn follow_prompts(driver: &mut Driver) -> String {
    let press = |_| {
        driver.expect_no("dead end");
        let key = Some(driver.text())
            .filter(|text| !text.contains("rematch"))
            .map(|text| choose_key(&text))?;
        driver.press(&key.to_string());
        Some(key)
    };
    (0..MOST_KEYS).map_while(press).collect()
}

#[test]
fn each_lesson_is_won_from_either_side_by_following_its_prompts() {
    let taught: [&[char]; LESSONS] =
        [&['\n', 'f', 'e'], &['w', 'd'], &['w', 'f'], &['s', 'f'], &['s', 'w', 'f', '\t']];
    for (side, verdict) in [("", "Player 1 wins!"), ("\t", "Player 2 wins!")] {
        let mut driver = Driver::after("f");
        for keys in taught {
            let pressed = follow_prompts(driver.press(side).press("\n"));
            assert!(keys.iter().all(|&key| pressed.contains(key)), "{pressed:?}");
            driver.expect(verdict).press("\n");
        }
        driver.expect(">skirmish").expect("+ battle-lesson");
    }
}

#[test]
fn the_last_lesson_is_won_whatever_the_computer_does() {
    for seed in 2..10 {
        let mut driver =
            Driver::with_seed(build_settings(RuleOptions::default(), "ascii"), Seed(seed));
        follow_prompts(driver.press("fjjjj\n"));
        driver.expect("Player 1 wins!");
    }
}

#[test]
fn a_prompt_follows_what_the_player_has_done_instead() {
    let mut driver = Driver::after("f\n");
    driver
        .expect("Press Enter to fire")
        .press("w")
        .expect("Press Esc")
        .press("\x1b←")
        .expect("Aim at");
    follow_prompts(driver.press("\n"));
    driver.expect("Player 1 wins!");
}

#[test]
fn the_sailing_lesson_takes_the_shortest_way_back_from_a_wrong_move() {
    for keys in ["", "ww", "aa", "ddww"] {
        let turns = follow_prompts(Driver::after("fj\n").press(keys)).matches('e').count();
        assert!((1..=4).contains(&turns), "{turns} turns after {keys}");
    }
}

#[test]
fn a_ship_that_is_stuck_is_told_to_start_again() {
    Driver::after("fj\nwwww").press("fe").expect("Press g to give up");
}

#[test]
fn a_win_is_ticked_with_its_result() {
    let mut driver = Driver::after("f");
    follow_prompts(driver.expect_no("Your best").press("\n"));
    driver.press("\nk").expect("+>first-lesson").expect("Your best: beat easy in 2 turns.");
}

#[test]
fn a_map_is_played_from_the_chosen_side_against_the_chosen_opponent() {
    let mut driver = Driver::after("fjjjjj\t→");
    driver.expect("Player 2, moving second").expect("< hard >").press("\t\n\x1b").expect("Lessons");
    driver.press("\t\na\n").expect("Player 2's turn");
    assert!(driver.record().contains("player1 hard\nplayer2 human\n"), "{}", driver.record());
}
