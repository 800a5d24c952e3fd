use serde_json::Value;

use crate::pipe::{run, run_words};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn run_arena(arguments: &[&str]) -> Value {
    let run = run_words(&[&["arena", "--json", "--seed", "5"], arguments].concat(), "");
    let mut report: Value =
        serde_json::from_str(&run.output).unwrap_or_else(|_| panic!("{}", run.errors));
    report["bots"].as_array_mut().into_iter().flatten().for_each(|bot| bot["time"] = Value::Null);
    report
}

fn measure(arguments: &str) -> f64 {
    run_arena(&arguments.split(' ').collect::<Vec<_>>())["bots"][0]["mean_shots"].as_f64().unwrap()
}

#[test]
fn a_bot_answers_only_what_has_an_answer() {
    let run = run(
        "bot --level hard",
        "battleship 1\nweather fine\n\nmatch 7\ngame 5 any 1,5\nplace\nresult A1 hit\nshoot 2\nquit\nplace\n",
    );
    let answers: Vec<Vec<&str>> =
        run.output.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!((run.status, answers.len(), &answers[0]), (Some(0), 3, &vec!["ready", "hard"]));
    assert!(
        answers[1][2].starts_with('A') || answers[1][2].ends_with("1H"),
        "the long ship is second: {answers:?}"
    );
    assert!(
        answers[2].len() == 3 && answers[2][1..].iter().all(|cell| cell.contains(['A', '1'])),
        "{answers:?}"
    );
}

#[test]
fn a_seed_gives_one_result_at_any_thread_count_and_through_the_protocol() {
    let external = format!("'{}' bot --level expert", env!("CARGO_BIN_EXE_battleship"));
    let play = |bot: &str, threads| {
        run_arena(&[
            bot,
            "normal",
            "--size",
            "6",
            "--games",
            "14",
            "--match",
            "4",
            "--threads",
            threads,
        ])
    };
    let report = play("expert", "1");
    assert_eq!(
        report["bots"][0]["wins"].as_u64().unwrap() + report["bots"][1]["wins"].as_u64().unwrap(),
        14
    );
    assert_eq!(report, play("expert", "3"));
    assert_eq!(report, play(&external, "2"));
}

#[test]
fn the_documented_fleet_bot_beats_one_that_only_waits() {
    let waiter = "import sys\nfor line in sys.stdin:\n word = dict(battleship='ready idle', deploy='AUTO', order='END').get(line.split()[0])\n if word: print(word, flush=True)";
    let bots = [format!("{PYTHON} docs/fleet_bot.py"), format!("{PYTHON} -c \"{waiter}\"")];
    let report = run_arena(&[&bots[0], &bots[1], "--scenario", "random", "--games", "4"]);
    assert_eq!(report["bots"][0]["wins"], 4, "{report}");
}

#[test]
fn the_documented_python_bot_plays_a_salvo_match() {
    let report =
        run_arena(&[&format!("{PYTHON} docs/bot.py"), "hard", "--rules", "salvo", "--games", "6"]);
    assert_eq!(
        (&report["bots"][0]["name"], &report["bots"][1]["wins"]),
        (&"random.py".into(), &6.into())
    );
}

#[test]
fn the_expert_learns_over_a_match() {
    let classic = "--rules classic --games 24 --match 24";
    assert!(measure(&format!("expert {classic} --placer reuse")) < 32.0);
    let classic = "--rules classic --games 120 --match 20";
    assert!(
        measure(&format!("hard {classic} --placer expert"))
            > measure(&format!("hard {classic}")) + 4.0
    );
}

#[cfg(unix)]
#[test]
fn a_bot_that_misbehaves_forfeits_and_is_cleaned_up() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("process");
    for (script, reason) in [
        ("exec sleep 60", "must flush"),
        (
            "echo oops >&2",
            "before answering `battleship 1`\nIts standard error ended with:\noops\n",
        ),
        ("echo ready; exec cat /dev/zero", "flooded"),
        ("echo ready; exec yes", "illegal answer `y`"),
        ("echo ready; exec yes shots Z9", "off the board"),
        ("echo ready; exec yes shots A1", "keeps repeating"),
    ] {
        let bot = format!("sh -c 'echo $$ > {}; {script}'", record.display());
        let timeout = if reason == "must flush" { "2" } else { "60" };
        let run = run_words(&["arena", &bot, "--timeout", timeout, "--threads", "1"], "");
        assert_eq!(run.status, Some(1));
        assert!(
            run.errors.contains("forfeits in game 1") && run.errors.contains(reason),
            "{}",
            run.errors
        );
        let process = rustix::process::Pid::from_raw(
            std::fs::read_to_string(&record).unwrap().trim().parse().unwrap(),
        );
        assert!(rustix::process::test_kill_process(process.unwrap()).is_err(), "{script}");
    }
}

#[cfg(unix)]
#[test]
fn a_forfeit_shows_the_last_twenty_lines_of_standard_error_whole() {
    let noise = "seq 30 >&2; printf '\\t%05000d\\033 end' 7 >&2";
    let last = format!("    {:0>5000}\u{fffd} end", 7);
    let expected: Vec<_> = (12..=30).map(|number| number.to_string()).chain([last]).collect();
    for ending in ["exit", "echo nonsense; exec sleep 60"] {
        let report =
            run_arena(&[&format!("sh -c \"{noise}; {ending}\""), "easy", "--threads", "1"]);
        assert_eq!(report["forfeit"]["stderr"], serde_json::json!(expected));
        assert_eq!((&report["games"], &report["bots"][1]["wins"]), (&0.into(), &0.into()));
    }
}

/// A file with a space in its name, which plays as `easy` and does something before its eighth game.
#[cfg(unix)]
fn write_bot(folder: &std::path::Path, deed: &str) -> String {
    let path = folder.join("sweeper v2");
    let script = format!(
        "#!/bin/sh\nwhile read -r line; do\n case $line in game*) games=$((games + 1));; esac\n\
         [ \"$games\" = 8 ] && {{ {deed}; }}\n echo \"$line\"\ndone | '{}' bot --level easy\n",
        env!("CARGO_BIN_EXE_battleship")
    );
    // This process must never hold the file open for writing, or another test's child would too.
    let mut writer = assert_cmd::Command::new("sh");
    writer
        .args(["-c", "cat > \"$0\"; chmod +x \"$0\""])
        .arg(&path)
        .write_stdin(script)
        .ok()
        .unwrap();
    path.display().to_string()
}

#[cfg(unix)]
#[test]
fn the_games_that_ended_are_reported_after_a_forfeit_or_an_interrupt() {
    let whole = run_arena(&["easy", "hard", "--games", "7"]);
    for (deed, field, complaint) in [
        ("exit", "forfeit", "forfeits in game 8"),
        ("kill -s INT $PPID; sleep 60", "interrupted", "interrupted"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let bot = write_bot(folder.path(), deed);
        let mut report = run_arena(&[&bot, "hard", "--threads", "1"]);
        assert!(report.as_object_mut().unwrap().remove(field).is_some(), "{report}");
        assert_eq!(report, whole);
        let run = run_words(&["arena", &bot, "hard", "--threads", "1"], "");
        assert!(run.output.contains("\n7 games in matches of 1"), "{}", run.output);
        assert!(run.status == Some(1) && run.errors.contains(complaint), "{}", run.errors);
    }
}

#[test]
fn odds_read_a_grid_however_it_is_written() {
    let plain =
        "Player 2\n  1 2 3 4 5\nA 0 0 H 0 0\nB 0 0 0 0 0\nC S 0 0 0 0\nD S 0 M 0 0\nE 0 0 0 0 0\n";
    let report = run("odds --json", plain).output;
    assert_eq!(
        report,
        run("odds - --json", "\u{feff}..h..\r\n.....\r\ns....\r\n\r\ns.m..\r\n.....").output
    );
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(
        (&report["exact"], &report["best"], &report["odds"][2][0]),
        (&true.into(), &"A2".into(), &1.0.into())
    );
    assert!(run("odds", "00000\n".repeat(5)).output.contains("Layouts: 6,360"));
}

#[test]
fn odds_name_cells_as_the_grid_does() {
    let grid = "  A B C D E\n1 . . H . .\n2 . . . . .\n3 S . . . .\n4 S . M . .\n5 . . . . .\n";
    let [turned, usual] =
        [grid, "..H..\n.....\nS....\nS.M..\n....."].map(|grid| run("odds --json", grid).output);
    assert_eq!(turned, usual.replace("A2", "B1"));
    let text = run("odds", grid).output;
    assert!(
        text.contains("     A     B ")
            && text.contains("\n3    S ")
            && text.contains("Best shot: B1"),
        "{text}"
    );
}

#[test]
fn odds_name_what_is_wrong_with_a_grid() {
    for (grid, cause) in [
        (".....\n....\n.....\n.....\n.....", "row B has 4 cells"),
        (".....\n.....\n..\x1b..\n.....\n.....", "what is meant by '\u{fffd}'"),
        (".....\n.....\n.....\n.....", "a row is missing"),
        ("HHS..\n.....\n.....\n.....\n....S", "A3 is sunk but A2 beside it is only hit"),
        ("", "5 to 10 rows"),
        ("HHHH.\n.....\n.....\n.....\n.....", "no layout"),
    ] {
        let run = run("odds", grid);
        assert_eq!(run.status, Some(1));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn each_placer_hides_the_fleet_in_its_own_way() {
    let place = |placer| measure(&format!("hard --rules classic --games 200 {placer}"));
    let uniform = place("--placer uniform");
    for shelter in ["--placer corner", "--placer coast", "--placer master", "--pin 2@J9H"] {
        assert!(place(shelter) > uniform + 1.0, "{shelter}");
    }
    assert!(place("--placer inland") < uniform - 1.0);
    assert!(measure("master --rules classic --games 20 --placer quarter") < 35.0);
}

#[test]
fn a_fleet_that_cannot_be_hidden_as_asked_is_refused() {
    for (way, reason) in [
        ("--pin 5@A1H", "no ship for 5@A1H"),
        ("--pin 3@A4H", "off the board"),
        ("--placer quarter", "can't be hidden in that way"),
    ] {
        let run = run(&format!("arena easy {way}"), "");
        assert!(run.status != Some(0) && run.errors.contains(reason), "{way}: {}", run.errors);
    }
}
