use crate::pipe::run;

const FLEETS: &str = "a3 h\nC1 vertical\ne,5\n\n1ah\nc1v\n5e\n";

fn list_cells(side: u8) -> String {
    (0..side)
        .flat_map(|row| {
            (1..=side).map(move |column| format!("{}{column}\n", char::from(b'A' + row)))
        })
        .collect()
}

#[test]
fn a_hot_seat_duel_prints_the_exact_boards_and_messages() {
    let run = run("plain", format!("2\n\n\n{FLEETS}a1\nb2\na2\na3\na3\nb1\nc1\nb1\nd1\nb1\ne5\n"));
    assert_eq!(run.status, Some(0));
    for expected in [
        "1. Single player\n2. Multiplayer\n",
        "  1 2 3 4 5\nA 0 0 X X X\nB 0 0 0 0 0\nC X 0 0 0 0\nD X 0 0 0 0\nE 0 0 0 0 0\n",
        "Next player's placement phase\n",
        "Player 1      Player 2\n  1 2 3 4 5     1 2 3 4 5\nA 0 0 H 0 0   A S S S 0 0\nB 0 M 0 0 0   B 0 0 0 0 0\n",
        "You've missed!\n",
        "You've hit a ship!\n",
        "You've sunk a ship!\n",
    ] {
        assert!(run.output.contains(expected), "no {expected:?} in\n{}", run.output);
    }
    assert!(run.output.ends_with("Player 1 wins!\n") && !run.output.contains('\x1b'));
}

#[test]
fn mistakes_are_asked_again_and_spend_no_turn() {
    let long_line = "a1".to_owned() + &" ".repeat(9000);
    let input = format!(
        "\u{feff}3\r\n2\r\n11\nx\n5\n4\n5\na1h\nb1h\ne5h\nauto\n\nauto\nz9\n{long_line}\n{}",
        "e3\n".repeat(10)
    );
    let run = run("plain", input);
    let refusals: Vec<_> = run
        .output
        .lines()
        .filter(|line| line.starts_with("Invalid") || line.starts_with("Ships"))
        .collect();
    let (plain, size, limit) = (
        "Invalid input!",
        "Invalid input! (must be between 5-10)",
        "Invalid input! (must be between 5-50)",
    );
    assert_eq!(refusals, [plain, size, plain, limit, "Ships are too close!", plain, plain, plain]);
    assert!(run.output.contains("Turns left: 5\nPlayer 1 "));
    assert!(run.output.ends_with("No more turns, it's a draw!\n"));
}

#[test]
fn a_seed_repeats_a_game_of_every_preset() {
    for preset in ["standard --size 10", "classic", "salvo", "sea-battle"] {
        let arguments = format!("plain --opponent hard --seed 9 --rules {preset}");
        let [first, second] =
            [(); 2].map(|()| run(&arguments, format!("auto\n{}", list_cells(10).repeat(2))).output);
        assert!(first.ends_with(" wins!\n") && first.contains("Player 2 fired at "));
        assert_eq!(first, second);
    }
}

#[test]
fn house_rules_override_the_preset_and_a_player_may_resign() {
    for (options, shots, expected) in [
        ("--first 2", "b1\n", "Player 2's turn|Player 1's turn|Player 2 wins!"),
        (
            "--shots again",
            "a1\nb1\n",
            "Player 1's turn|Player 1's turn|Player 2's turn|Player 1 wins!",
        ),
        ("--shots SALVO", "b1\nb2\n", "Player 1's turn|Player 2 wins!"),
        (
            "--rules salvo --size 5 --fleet 3,2,1 --shots one",
            "b1\n",
            "Player 1's turn|Player 2's turn|Player 1 wins!",
        ),
    ] {
        let run =
            run(&format!("plain --opponent human {options}"), format!("{FLEETS}{shots}resign\n"));
        let course: Vec<_> = run
            .output
            .lines()
            .filter(|line| line.ends_with("turn") || line.ends_with("wins!"))
            .collect();
        assert_eq!((run.status, course.join("|").as_str()), (Some(0), expected));
    }
}

#[test]
fn input_that_ends_early_is_an_error() {
    let run = run("plain", "1\n");
    assert_eq!(run.status, Some(1));
    assert!(run.errors.contains("input ended"));
}

#[test]
fn wrong_command_lines_exit_with_2() {
    for (arguments, cause) in [
        ("plain --size 4", "must be between 5-10"),
        ("plain --turn-limit 51", "must be between 5-50"),
        ("plain --fleet 6", "lengths 1 to 5"),
        ("plain --size 5 --fleet 5,5,5,5", "does not fit"),
        ("plain --rules fleet", "duels only"),
        ("--rules fleet --size 7", "are for duels"),
        ("--rules fleet --shots salvo", "are for duels"),
        ("--scenario strait --first 2", "are for duels"),
        ("plain --first 3", "possible values: 1, 2"),
        ("plain --shots two", "one, salvo, again"),
        ("arena easy --shots salvo", "two bots"),
        ("--continue --first 2", "cannot be used with"),
        ("--rules classic --scenario strait", "fleet battle"),
        ("odds --rules fleet", "duels only"),
        ("arena easy --rules salvo", "two bots"),
        ("--continue --seed 1", "cannot be used with"),
        ("--theme neon", "choose from dark"),
    ] {
        let run = run(arguments, "");
        assert_eq!(run.status, Some(2), "{arguments}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn the_full_screen_game_without_a_terminal_points_to_plain() {
    let run = run("", "");
    assert_eq!((run.status, run.output.as_str()), (Some(1), ""));
    assert!(run.errors.contains("battleship plain"));
}
