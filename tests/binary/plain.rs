use itertools::Itertools;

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
    let plain = "Invalid input!";
    let size = "Invalid input! (must be between 5-10)";
    let limit = "Invalid input! (must be between 5-50)";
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
fn queries_work_at_every_prompt_and_cost_no_turn() {
    let answers = format!("2\n\n\n{FLEETS}a1\nb2\na2\n");
    let list_results =
        |output: &str| output.lines().filter(|line| line.starts_with("You've")).join(" ");
    for arguments in ["plain", "plain --brief"] {
        let curious =
            answers.lines().map(|line| format!("HELP\nboard\nships\nrow c\n{line}\n")).join("");
        let asked = run(arguments, curious + "quit\n");
        assert_eq!(
            list_results(&asked.output),
            "You've hit a ship! You've missed! You've hit a ship!"
        );
        assert!(asked.status == Some(0) && !asked.output.contains("Invalid"), "{}", asked.output);
        for count in 0..answers.lines().count() {
            let stopped =
                run(arguments, answers.split_inclusive('\n').take(count).join("") + "Quit\n");
            assert_eq!((stopped.status, stopped.errors.as_str()), (Some(0), ""));
        }
    }
}

#[test]
fn a_listener_hears_boards_only_on_request_and_never_a_hidden_ship() {
    let input = format!(
        "{FLEETS}a1\nb1\na1\nboard\nrow a\nmy column 1\nrow f\nф1\na2\ne5\na3\nships\nresign\n"
    );
    let output = run("plain --brief --opponent human", input).output;
    for expected in [
        "Cruiser, A3 to A5.\n",
        "A1 has been shot already. Type it again to fire anyway.\nFire at:\n",
        "Player 2's board:\nA1 hit.\nThe rest is unknown.\n",
        "Player 2's board: A1 hit, A2 to A5 unknown.\n",
        "Player 1's board: A1 unknown, B1 miss, C1 to E1 unknown.\n",
        "Invalid input!\nThe rows are A to E, and the columns 1 to 5.\n",
        "Invalid input!\n'ф' is not an English letter. Check your keyboard layout.\n",
        "You've sunk a ship! It was the Cruiser.\n",
        "Player 1's fleet:\nAfloat: Cruiser of length 3, Destroyer of length 2.\nPatrol boat, E5, sunk.\n",
        "Destroyer, C1 to D1.\nPatrol boat, E5, sunk.\nPlayer 2 resigned.\nPlayer 1 wins!\n",
    ] {
        assert!(output.contains(expected), "no {expected:?} in\n{output}");
    }
    assert!(!output.contains("1 2 3 4 5"));
}

#[test]
fn a_brief_round_has_at_most_40_words() {
    for (rules, seed) in
        itertools::iproduct!(["classic --turn-limit 50", "salvo", "sea-battle"], 1..4)
    {
        let arguments = format!("plain --brief --opponent hard --seed {seed} --rules {rules}");
        let output = run(&arguments, format!("auto\n{}", list_cells(10))).output;
        let rounds = output.split("\n\n").skip(1).filter(|round| round.contains("'s turn"));
        let longest = rounds.map(|round| round.split_whitespace().count()).max();
        assert!(longest.is_some_and(|words| words <= 40), "{longest:?} in\n{output}");
    }
}

#[test]
fn a_salvo_that_is_being_aimed_can_be_heard() {
    let output =
        run("plain --brief --rules salvo --opponent easy", "auto\na1\na2\nrow a\nmy row a\nquit\n")
            .output;
    assert!(output.contains("Player 2's board: A1 to A2 aimed at, A3 to A10 unknown.\nNext:"));
    assert_eq!(output.matches("aimed at").count(), 1);
}

#[test]
fn ships_given_by_their_ends_are_the_same_ships() {
    let [by_heads, by_ends] = ["a3h\nc1v\ne5\n", "A5 to A3\nc1-d1\ne5 e5\n"]
        .map(|fleet| run("plain --opponent easy --seed 1", format!("{fleet}{}", list_cells(5))));
    assert_eq!((by_ends.status, by_ends.output), (Some(0), by_heads.output));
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
        ("plain --size \x1b[2J\u{202e}5", "invalid value '5'"),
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

#[cfg(unix)]
#[test]
fn an_endless_line_is_refused() {
    for job in ["plain", "bot"] {
        let mut command = assert_cmd::Command::new("sh");
        command.args(["-c", "exec \"$0\" $1 </dev/zero", env!("CARGO_BIN_EXE_battleship"), job]);
        let run = command.timeout(crate::terminal::PATIENCE).output().unwrap();
        assert_eq!(run.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&run.stderr).contains("longer than 16 MiB"), "{run:?}");
    }
}

#[test]
fn a_salvo_on_one_line_is_the_same_salvo() {
    let play = |shots: &str| {
        let arguments = "plain --rules salvo --opponent easy --seed 1";
        let output = run(arguments, format!("auto\n{shots}\nquit\n")).output;
        output.lines().filter(|line| !line.starts_with("Shot ")).collect::<Vec<_>>().join("\n")
    };
    let one_by_one = play("a1\nb2\nc3\nd4\ne5");
    assert_eq!(one_by_one.matches("You've ").count(), 5);
    for shots in ["A1 B2 C3 D4 E5", "a1, b2,c3; d4 e5", "a1 b2\nc 3\nd4 e5"] {
        assert_eq!(play(shots), one_by_one, "{shots}");
    }
}

#[test]
fn a_line_of_shots_with_a_mistake_aims_none_of_them() {
    for (line, cause) in [
        ("a1 b2 c3 d4 e5 f6", "You have 5 shots to aim, not 6."),
        ("a1 b2 z9", "Invalid input!"),
        ("a1 b2 a1", "Invalid input!"),
        ("a1 b2 oops", "Invalid input!"),
    ] {
        let input = format!("auto\n{line}\nrow a\nquit\n");
        let output = run("plain --brief --rules salvo --opponent easy", input).output;
        assert!(output.contains(cause) && output.contains("A1 to A10 unknown"), "{output}");
    }
}

#[test]
fn a_listener_hears_of_a_cruiser_and_a_submarine() {
    let fleet = "a1h\nb1h\nc1h\nships\nd1h\ne1h\n";
    let shots = "d1\nj1\nd2\nj2\nd3\nj3\nships\nc1\nj4\nc2\nj5\nc3\nquit\n";
    let output =
        run("plain --brief --rules classic --opponent human", format!("{fleet}\n{fleet}{shots}"))
            .output;
    let mut rest = output.as_str();
    for expected in [
        "place your Cruiser of length 3",
        "Cruiser, C1 to C3.",
        "Still to place: Submarine of length 3, Destroyer of length 2.",
        "place your Submarine of length 3",
        "Submarine, D1 to D3.",
        "It was the Cruiser.",
        "Battleship of length 4, Submarine of length 3, Destroyer of length 2.\nCruiser, D1 to D3, sunk.",
        "It was the Submarine.",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected:?} in\n{rest}")).1;
    }
}
