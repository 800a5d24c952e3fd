//! Two games that differ only in what is hidden must draw the same frames.

use battleship_engine::{Gunnery, Preset, RuleOptions};
use battleship_game::session::Seed;

use crate::app::message::Inspection;
use crate::app::{FRAME_TIME, Loaded, Message};
use crate::testing::{Driver, FLEET, OTHER_FLEET, build_settings};

const SEA: &str = "[state] EXTENDED_SHIPS SET_FLEET A 1 0 1 0 SET_FLEET B 0 0 1 1
    SHIP A 0 0 W 0 CAR 11111 SHIP A 4 8 S 0 CRU 111 SHIP B 20 0 W 0 DES 11";

/// Compares after each key, each of the computer's moves and each frame of animation.
#[track_caller]
fn assert_identical(drivers: &mut [Driver; 2], keys: &str) {
    let compare = |drivers: &[Driver; 2], key: char| {
        let [first, second] = drivers
            .each_ref()
            .map(|driver| (driver.frame(), driver.draw(200, 50).0, driver.draw(44, 32).0));
        assert!(first == second, "after {key:?}:\n{}\n{}", drivers[0].text(), drivers[1].text());
        assert_eq!(drivers[0].sounds, drivers[1].sounds);
        assert_eq!(drivers[0].model.is_animating(), drivers[1].model.is_animating());
    };
    compare(drivers, ' ');
    for key in keys.chars() {
        for driver in drivers.iter_mut() {
            driver.type_ahead(&key.to_string());
        }
        compare(drivers, key);
        drivers.iter_mut().for_each(Driver::run_tasks);
        compare(drivers, key);
        while drivers[0].model.is_animating() {
            for driver in drivers.iter_mut() {
                driver.deliver(Message::Tick(FRAME_TIME));
            }
            compare(drivers, key);
        }
    }
}

#[test]
fn the_second_placer_finds_nothing_of_the_first() {
    let mut drivers =
        [FLEET, "jjlr\nu:c1 h\n:nonsense\na\n"].map(|keys| Driver::after(&format!("2\n{keys}")));
    assert_identical(&mut drivers, " :↑\x1b\nu?\x1b");
}

#[test]
fn shooting_on_one_screen_shows_nothing_of_either_placement() {
    let mut drivers = [FLEET.to_owned(), format!("jjlllr{OTHER_FLEET}")].map(|fleet| {
        let mut driver = Driver::new(Preset::Standard, "dark");
        driver.press(&format!("2\n{fleet} {fleet}"));
        driver
    });
    assert_identical(&mut drivers, " m:↑\x1b\n:↑\x1b\n:b4\nlljj\njl?\x1bxn");
    drivers[0].expect("and hit a ship").expect("You've missed!");
}

#[test]
fn what_one_shooter_typed_marked_and_took_back_stays_in_their_seat() {
    let options = RuleOptions { gunnery: Some(Gunnery::Salvo), ..RuleOptions::default() };
    let mut drivers = ["b1\nb2\nb3\n", "e4\nu:d4\n\n:b1\n:b,2\n:3b\n"].map(|salvo| {
        let mut driver = Driver::new(options, "dark");
        driver.press(&format!("2\n{FLEET} {FLEET} {salvo}"));
        driver
    });
    assert_identical(&mut drivers, ":↑\x1bu3\x1bn\nl\n");
    drivers[0].expect("Player 2's turn").expect("1 cell to mark");
}

#[test]
fn one_commanders_orders_and_selection_stay_in_their_seat() {
    let mut drivers = ["e", "\tww:shoot 0 car 12 5\njjs\n:nonsense\ne"].map(|turn| {
        let mut driver = Driver::with_scenario(&format!("{SEA} SHIP B 18 7 W 0 CRU 111 [state]"));
        driver.press(&format!("2\n{turn}"));
        driver
    });
    assert_identical(&mut drivers, "\n:↑\x1b.\tfx");
    drivers[0].expect("Player 2's turn");
}

#[test]
fn fleets_under_fog_draw_identical_frames() {
    for (mode, (theme, south)) in
        itertools::iproduct!(["1", "2"], [("ascii", "jj"), ("dark", "ll")])
    {
        let mut drivers = ["18 7 W 0 CRU 111", "15 9 N 0 CRU 101 PLANE B 1 1"].map(|hidden| {
            let mut driver =
                Driver::with_themed_scenario(&format!("{SEA} SHIP B {hidden} [state]"), theme);
            driver.press(&format!("{mode}\n"));
            driver
        });
        assert_identical(&mut drivers, &format!("m:shoot 0 car 18 8\ns{south}\n\twaad"));
        drivers[0].expect("Plan: Comet right");
        assert_identical(&mut drivers, "\x1bf?\x1bxne");
    }
}

#[test]
fn the_computers_hidden_fleet_changes_no_frame() {
    let record = Driver::after(&format!("1\n{FLEET}")).record();
    let (start, _) = record.split_once("ready\n").unwrap();
    for theme in ["ascii", "dark"] {
        let mut drivers = ["A1H\nplace C1V\nplace E5H", "A1V\nplace E1H\nplace A5H"].map(|fleet| {
            Driver::resume_with_theme(&format!("{start}ready\nplace {fleet}\nready\nend"), theme)
        });
        assert_identical(&mut drivers, "m\no:b4\nc3\n:↑\x1b?\x1b\t\txn");
        drivers[0].expect("You've missed!").expect("Player 2 fired at").expect("Odds: ");
    }
}

#[test]
fn the_replay_of_an_unfinished_game_hides_the_computers_fleet() {
    let duels = [1, 2].map(|seed| {
        let mut driver = Driver::with_seed(build_settings(Preset::Standard, "ascii"), Seed(seed));
        driver.press(&format!("1\n{FLEET}"));
        driver
    });
    let battles = ["18 7 W 0 CRU 111", "16 9 E 0 CRU 101"].map(|ship| {
        let mut driver = Driver::with_scenario(&format!("{SEA} SHIP B {ship} [state]"));
        driver.press("1\n:shoot 0 car 9 9\n");
        driver
    });
    for mut drivers in [duels, battles] {
        for driver in drivers.iter_mut() {
            let state = driver.saved.clone().unwrap();
            driver.deliver(Message::Loaded(Loaded::Opened(Inspection::Replay, state.into())));
        }
        assert_identical(&mut drivers, "lff\t\t\t\tv");
        drivers[0].expect("Step ");
    }
}
