//! Every reason, and the order in which checks run.

use battleship_script::Error;

use crate::{AUTO, CARRIERS, DUEL, EXTENDED, run};

/// Each case is the text before the faulty command, the command as quoted, and the reason.
#[track_caller]
fn check(setup: &str, cases: &[(&str, &str, &str)]) {
    for (before, command, reason) in cases {
        let output = run(format!("{setup} {before} {command}\n"));
        assert_eq!(
            output,
            format!("INVALID OPERATION \"{command}\": {reason}\n"),
            "after {before}"
        );
    }
}

#[test]
fn words_and_blocks() {
    check(
        "",
        &[
            ("", "shot", "UNKNOWN COMMAND"),
            ("[state] REEF 1 1", "1", "UNKNOWN COMMAND"),
            ("", "print", "COMMAND NOT ALLOWED HERE"),
            ("[state]", "SHOOT", "COMMAND NOT ALLOWED HERE"),
            ("[playerA]", "SAVE", "COMMAND NOT ALLOWED HERE"),
            ("[playerA]", "[State] ", "COMMAND NOT ALLOWED HERE"),
            ("", "[playerB] ", "THE OTHER PLAYER EXPECTED"),
            ("[playerA] [playerA]", "[playerA] ", "THE OTHER PLAYER EXPECTED"),
            ("", "[PLAYERa] ", "BLOCK NOT CLOSED"),
        ],
    );
}

#[test]
fn arguments_are_quoted_to_the_end_of_the_line() {
    let state = [
        "BOARD_SIZE 0 5",
        "BOARD_SIZE 5 10001",
        "SET_FLEET A 1 1 1 11 SAVE",
        "SRAND 4294967296",
        "PRINT 00",
        "SHIP A 0 0 N 0 DES 111",
        "SHIP A 0 0 N 0 DES 12",
        "REEF +1 1",
        "REEF 1234567890 1",
        "REEF - 1",
        "INFORMATION",
        "NEXT_PLAYER C",
    ];
    let turn =
        ["SHOOT 1", "SHOOT -1 BAT 1 1", "SPY -1 2 3", "MOVE 0 BAT B", "PLACE_SHIP 0 0 X 0 DES"];
    check("[state]", &state.map(|command| ("", command, "INVALID ARGUMENTS")));
    check("[playerA]", &turn.map(|command| ("", command, "INVALID ARGUMENTS")));
    assert_eq!(run("[state] reef\t 1 # 2\n2"), "INVALID OPERATION \"reef 1\": INVALID ARGUMENTS\n");
}

#[test]
fn state_commands() {
    check(
        DUEL,
        &[
            ("[state]", "BOARD_SIZE 7 8", "BOARD TOO SMALL"),
            ("[state] REEF 0 7", "BOARD_SIZE 8 7", "BOARD TOO SMALL"),
            ("[state]", "SET_FLEET A 1 1 1 0", "SHIP ALREADY PRESENT"),
            ("[state]", "REEF 8 0", "REEF IS NOT PLACED ON BOARD"),
            ("[state]", "REEF 1 4", "PLACING SHIP ON REEF"),
            ("[state]", "SHIP A 7 7 N 0 DES 11", "NOT IN STARTING POSITION"),
        ],
    );
}

#[test]
fn placing() {
    check(
        "[state] REEF 1 3 [state] [playerA] PLACE_SHIP 0 0 W 0 DES",
        &[
            ("", "PLACE_SHIP 9 0 N 0 DES", "NOT IN STARTING POSITION"),
            ("", "PLACE_SHIP 0 0 W 0 DES", "SHIP ALREADY PRESENT"),
            ("", "PLACE_SHIP 0 0 W 999999999 DES", "ALL SHIPS OF THE CLASS ALREADY SET"),
            ("", "PLACE_SHIP 1 2 W 1 DES", "PLACING SHIP ON REEF"),
            ("", "PLACE_SHIP 1 2 N 1 DES", "PLACING SHIP TOO CLOSE TO OTHER SHIP"),
            ("", "SHOOT -1 0", "NOT ALL SHIPS PLACED"),
        ],
    );
}

#[test]
fn moving() {
    check(
        DUEL,
        &[
            ("[playerA]", "MOVE 1 BAT F", "NO SUCH SHIP"),
            (
                "[state] EXTENDED_SHIPS [state] [playerA] SHOOT 0 BAT 1 4",
                "MOVE 0 BAT F",
                "SHIP CANNOT MOVE",
            ),
            ("[playerA]", "MOVE 0 DES F", "SHIP WENT FROM BOARD"),
            ("[state] REEF 2 0 [state] [playerA]", "MOVE 0 BAT L", "PLACING SHIP ON REEF"),
            ("[playerA]", "MOVE 0 BAT L", "PLACING SHIP TOO CLOSE TO OTHER SHIP"),
        ],
    );
    check(
        "[playerA] PLACE_SHIP 5 0 N 0 CAR MOVE 0 CAR F MOVE 0 CAR F",
        &[("", "MOVE 0 CAR F", "SHIP MOVED ALREADY")],
    );
}

#[test]
fn shooting_in_basic_mode() {
    check(
        DUEL,
        &[
            ("[playerA] SHOOT 0 0", "SHOOT 8 0", "FIELD DOES NOT EXIST"),
            ("[playerA] SHOOT 0 0", "SHOOT 0 0", "TOO MANY SHOOTS"),
            ("[playerA]", "SHOOT 0 BAT 0 0", "COMMAND NOT ALLOWED HERE"),
            ("[playerA]", "SPY 0 0", "COMMAND NOT ALLOWED HERE"),
            ("[playerA]", "SPY 0 0 0", "NO SUCH SHIP"),
        ],
    );
    check(CARRIERS, &[("[playerA] SHOOT 0 1", "SPY 0 5 5", "CANNOT SEND PLANE")]);
}

#[test]
fn shooting_in_extended_mode() {
    check(
        &format!("{DUEL}{EXTENDED}[playerA]"),
        &[
            ("", "SHOOT 0 0", "COMMAND NOT ALLOWED HERE"),
            ("", "SHOOT 0 CAR 0 0", "NO SUCH SHIP"),
            ("SHOOT 0 DES 7 0 SHOOT 0 DES 7 1", "SHOOT 0 DES 7 2", "SHIP CANNOT SHOOT"),
            ("SHOOT 0 DES 7 3 SHOOT 0 DES 7 3", "SHOOT 0 DES 9 9", "TOO MANY SHOOTS"),
            ("", "SHOOT 0 DES 999999999 -999999999", "FIELD DOES NOT EXIST"),
            ("SHOOT 0 BAT 5 2", "SHOOT 0 BAT 5 3", "SHOOTING TOO FAR"),
        ],
    );
    let spent = "SHOOT 0 CAR 9 9 SHOOT 0 CAR 9 9 SPY 0 1 1 SPY 0 1 1 SPY 0 -5 99";
    check(&format!("{CARRIERS}{EXTENDED}[playerA]"), &[(spent, "SPY 0 1 1", "ALL PLANES SENT")]);
}

#[test]
fn shooting_in_auto_mode() {
    check(
        &format!("{DUEL}{AUTO}[playerA]"),
        &[
            ("", "SHOOT 0 BAT 0 0", "COMMAND NOT ALLOWED HERE"),
            ("", "SPY 0 0 0", "COMMAND NOT ALLOWED HERE"),
            ("", "SHOOT 0 8", "FIELD DOES NOT EXIST"),
        ],
    );
    let close = |orders: &str| run(format!("{DUEL}{AUTO}[playerA] {orders} [playerA]"));
    let unfeasible = |order| format!("INVALID OPERATION \"{order}\": SHOOTS ARE UNFEASIBLE\n");
    assert_eq!(close("SHOOT 0 0 spy 1 1 SHOOT 7 7"), unfeasible("spy 1 1"));
    assert_eq!(close("SHOOT 7 2 SHOOT 7 3 SHOOT 0 0 SHOOT 06 0"), unfeasible("SHOOT 06 0"));
    assert_eq!(close(&"SHOOT 0 0 ".repeat(500)), unfeasible("SHOOT 0 0"));
}

#[test]
fn a_fault_names_its_line_and_what_to_do() {
    for (script, line, advice) in [
        ("[state]\r\n\r\nboardsize 3 3", 3, "did you mean BOARD_SIZE?"),
        ("[player]", 1, "did you mean [player"),
        ("[playerA]\rMOVE 0 BAT\r", 2, "the form is MOVE i C M"),
        ("# comment\n[state]\nSAVE\n", 2, "end it with [state]"),
    ] {
        let Err(Error::Fault(fault)) = battleship_script::run(script.as_bytes(), Vec::new()) else {
            panic!("{script}")
        };
        assert_eq!(fault.line(), line, "{script}");
        assert!(fault.explain().contains(advice), "{}", fault.explain());
    }
}
