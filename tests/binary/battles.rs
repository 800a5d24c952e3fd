//! Scenarios in the arena and in the user's folder.

use serde_json::Value;

use crate::pipe::run;

fn play(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("arena {arguments} --json --seed 3"), "").output).unwrap()
}

#[test]
fn the_arena_accounts_for_every_battle_alike_on_any_threads() {
    let counts = [1, 2].map(|threads| {
        let report = play(&format!("hard easy --scenario skirmish --games 8 --threads {threads}"));
        [
            "/bots/0/wins",
            "/bots/1/wins",
            "/draws",
            "/undecided",
            "/first_mover_wins",
            "/median_turns",
        ]
        .map(|field| report.pointer(field).and_then(Value::as_u64).unwrap())
    });
    assert_eq!(counts[0], counts[1]);
    assert!(counts[0][..4].iter().sum::<u64>() == 8 && counts[0][0] > counts[0][1], "{counts:?}");
}

#[test]
fn a_battle_that_nobody_can_end_is_undecided() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hulks.txt");
    let script = "[state] EXTENDED_SHIPS SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 1 0 SHIP A 0 0 W 0 CRU 110 SHIP B 20 0 W 0 CRU 110 [state]";
    std::fs::write(&path, script).unwrap();
    let report = play(&format!("hard hard --games 2 --scenario {}", path.display()));
    assert_eq!((&report["undecided"], &report["median_turns"]), (&2.into(), &Value::Null));
}

#[test]
fn a_scenario_needs_two_bots_and_no_rules_of_a_duel() {
    for arguments in ["hard", "hard easy --size 7", "hard easy --rules classic"] {
        assert_eq!(
            run(&format!("arena {arguments} --scenario skirmish"), "").status,
            Some(2),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_users_scenarios_are_listed_with_their_briefings() {
    let files = [
        ("scenarios/broken.txt", "[state] REEF 99 99 [state]"),
        (
            "scenarios/home.txt",
            "\u{feff}# Hold the\r\n#   bay.\x1b[2J\r\n[state] SINKING [state] # Not this.",
        ),
    ];
    let mut terminal = crate::terminal::Terminal::open_on(&files, "");
    terminal
        .expect("scenarios/broken.txt, line 1")
        .press("fk")
        .expect("Your files")
        .expect("Hold the bay.")
        .expect("[2J");
    terminal.press("\n").expect("Place your");
}

#[cfg(unix)]
#[test]
fn the_battles_that_ended_are_reported_after_an_interrupt() {
    let arguments = "arena easy easy --scenario skirmish --games 1000000";
    let mut terminal = crate::terminal::Terminal::open(arguments);
    terminal.await_screen(|screen| {
        screen.contents().contains("/1000000") && !screen.contents().contains(" 0/")
    });
    assert_eq!(terminal.press("\x03").await_exit(), 1);
    terminal.await_output(" games, seed").await_output("win rate").expect("interrupted");
}
