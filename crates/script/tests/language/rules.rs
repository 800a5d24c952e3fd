use battleship_script::Console;

use crate::{AUTO, CARRIERS, DUEL, EXTENDED, run};

fn list_saved(script: &str, keyword: &str) -> Vec<String> {
    let output = run(format!("{script} [state] SAVE [state]"));
    assert!(!output.contains("INVALID"), "{output}");
    output.lines().filter(|line| line.starts_with(keyword)).map(str::to_owned).collect()
}

#[test]
fn both_styles_print_every_kind_of_cell() {
    let setup = "[state] BOARD_SIZE 2 12 SHIP A 0 1 W 0 CAR 11101 SHIP B 0 11 N 0 DES 11 REEF 0 10";
    let parts = "PARTS REMAINING:: A : 4 B : 2\n";
    assert_eq!(
        run(format!("{setup} PRINT 0 [state]")),
        format!(" +++x+    #+\n           +\n{parts}")
    );
    assert_eq!(
        run(format!("{setup} PRINT 1 [state]")),
        format!("  000000000011\n  012345678901\n00 @!+x%    #@\n01           %\n{parts}")
    );
}

#[test]
fn large_boards_get_longer_numbers() {
    let output = run("[state] BOARD_SIZE 101 101 PRINT 1 [state]");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(
        [&lines[0][101..], &lines[2][..5], &lines[3][..4], &lines[103][..4]],
        ["001", "   01", "000 ", "100 "]
    );
}

#[test]
fn a_player_sees_radar_planes_reefs_and_own_ships() {
    let script = "[state] BOARD_SIZE 5 9 SHIP A 0 0 W 0 CAR 01111 SHIP A 4 0 W 0 DES 11 SHIP B 2 8 N 0 CRU 101
        REEF 0 8 PLANE A 2 9 [state] [playerA] PRINT 0 [playerA]";
    assert_eq!(run(script), "x++++???#\n ??????? \n ???????+\n  ??????x\n++ ??????\n");
}

#[test]
fn ships_move_with_their_damage() {
    for (manoeuvre, place) in [("F", "3 4 N"), ("L", "3 1 W"), ("R", "3 7 E")] {
        let script = format!(
            "[state] SHIP A 4 4 N 0 BAT 1010 [state] [playerA] MOVE 0 BAT {manoeuvre} [playerA]"
        );
        assert_eq!(list_saved(&script, "SHIP"), [format!("SHIP A {place} 0 BAT 1010")]);
    }
}

#[test]
fn a_sixth_plane_recalls_the_oldest() {
    let flights: String = (1..=5).map(|row| format!("SPY 0 {row} 0 ")).collect();
    let script = format!(
        "{CARRIERS}[playerA] {flights} SHOOT 9 9 [playerA] [playerB] [playerB] [playerA] SPY 0 6 0 [playerA]"
    );
    assert_eq!(list_saved(&script, "PLANE"), [2, 3, 4, 5, 6].map(|row| format!("PLANE A {row} 0")));
    assert!(list_saved("[state] PLANE A 1 1 [state]", "PLANE").is_empty());
}

#[test]
fn victory_is_checked_only_when_a_deployed_turn_closes() {
    let setup = |first, second| {
        format!(
            "[state] SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1 SHIP A 0 0 N 0 DES {first} SHIP B 5 5 N 0 DES {second} [state]"
        )
    };
    assert_eq!(run(setup("11", "00")), "");
    assert_eq!(run(setup("11", "10") + " [playerA] SHOOT 5 5 [playerA] nonsense"), "A won\n");
    assert_eq!(run(setup("10", "11") + " [playerA] SHOOT 0 0 [playerA]"), "B won\n");
    assert_eq!(run(setup("00", "00") + " [playerA] [playerA]"), "A won\n");
    assert_eq!(
        run(setup("11", "00") + " [state] SET_FLEET A 0 0 0 2 [state] [playerA] [playerA]"),
        ""
    );
    assert_eq!(
        run("[state] SET_FLEET A 0 0 0 0 SET_FLEET B 0 0 0 0 [state] [playerA] [playerA]"),
        ""
    );
}

#[test]
fn auto_mode_finds_any_way_to_serve_the_orders() {
    for orders in [
        "SHOOT 5 2 SHOOT 7 2 SHOOT 7 2",
        "SHOOT 1 2 SHOOT 0 0 SHOOT 0 0 SHOOT 0 0",
        "SHOOT 1 6 MOVE 0 BAT F SHOOT 5 1 SHOOT 7 2 SHOOT 7 2",
    ] {
        assert_eq!(run(format!("{DUEL}{AUTO}[playerA] {orders} [playerA]")), "", "{orders}");
    }
    let shared = "[state] SET_FLEET A 0 0 1 1 SET_FLEET B 0 0 0 0 SHIP A 0 0 W 0 DES 11 SHIP A 0 4 W 0 CRU 111 [state]";
    assert_eq!(
        run(format!(
            "{shared} {AUTO}[playerA] SHOOT 0 3 SHOOT 0 3 SHOOT 1 0 SHOOT 1 0 SHOOT 0 7 [playerA]"
        )),
        ""
    );
}

#[test]
fn the_console_refuses_an_order_that_only_a_later_move_could_serve() {
    let orders = "[playerA] SHOOT 5 1";
    let setup = "[state] SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 0 SHIP A 3 1 S 0 DES 11 [state]";
    assert_eq!(run(format!("{setup} {AUTO}{orders} MOVE 0 DES F [playerA]")), "");
    let mut console = Console::default();
    let mut output = Vec::new();
    let refusal = console.run_line(&format!("{setup} {AUTO}{orders}"), &mut output).unwrap_err();
    assert!(refusal.to_string().ends_with("SHOOTS ARE UNFEASIBLE"));
    console.run_line("MOVE 0 DES F SHOOT 5 1 [playerA]", &mut output).unwrap();
    assert_eq!(console.next_tag(), "[playerB]");
}

#[test]
fn save_writes_everything_in_order() {
    let script = "[state] srand 4294967295 INFORMATION b  two   Words # no more
        INFORMATION A gone\nINFORMATION A\nSET_AI_PLAYER A AUTO_SHOOTING REEF 9 9 REEF 8 8 REEF 9 9 NEXT_PLAYER B
        SHIP A 3 0 W 1 DES 01 SHIP A 0 0 W 0 CAR 11111 PLANE A -1 -0 INIT_POSITION B 5 5 -1 99 SET_FLEET B 0 0 0 010 SAVE [state]";
    let expected = "[state]\nBOARD_SIZE 21 10\nNEXT_PLAYER B\nINIT_POSITION A 0 0 9 9\nSET_FLEET A 1 2 3 4\n\
        SHIP A 0 0 W 0 CAR 11111\nSHIP A 3 0 W 1 DES 01\nPLANE A -1 0\nINIT_POSITION B 5 5 -1 99\nSET_FLEET B 0 0 0 10\n\
        REEF 9 9\nREEF 8 8\nREEF 9 9\nAUTO_SHOOTING\nSET_AI_PLAYER A\nINFORMATION B two Words\nSRAND 0\n[state]\n";
    assert_eq!(run(script), expected);
}

#[test]
fn a_carrier_range_limits_shots_and_planes_outside_basic_mode() {
    let limited = format!("{CARRIERS}[state] CARRIER_RANGE 5 [state]\n");
    let play = |mode, orders| run(format!("{limited}{mode}[playerA] {orders} [playerA]"));
    assert_eq!(play("", "SPY 0 20 9 SHOOT 20 9"), "");
    assert_eq!(play(EXTENDED, "SHOOT 0 CAR 4 4 SPY 0 -5 1"), "");
    assert_eq!(play(AUTO, "SHOOT 4 4 SPY 5 1"), "");
    for (mode, order, reason) in [
        (EXTENDED, "SHOOT 0 CAR 4 5", "SHOOTING TOO FAR"),
        (EXTENDED, "SHOOT 0 CAR 99 5", "FIELD DOES NOT EXIST"),
        (EXTENDED, "SPY 0 6 1", "SHOOTING TOO FAR"),
        (AUTO, "SHOOT 4 5", "SHOOTS ARE UNFEASIBLE"),
        (AUTO, "SPY 6 1", "SHOOTS ARE UNFEASIBLE"),
    ] {
        assert_eq!(play(mode, order), format!("INVALID OPERATION \"{order}\": {reason}\n"));
    }
}

#[test]
fn a_carrier_range_is_saved_and_has_limits() {
    let saved = run("[state] SET_AI_PLAYER B CARRIER_RANGE 10000 AUTO_SHOOTING SAVE [state]");
    assert!(saved.ends_with("AUTO_SHOOTING\nCARRIER_RANGE 10000\nSET_AI_PLAYER B\n[state]\n"));
    for range in ["0", "10001", "-1"] {
        assert!(run(format!("[state] CARRIER_RANGE {range}")).ends_with("INVALID ARGUMENTS\n"));
    }
}

#[test]
fn a_ship_far_off_is_neither_in_the_way_nor_hit_nor_drawn_twice() {
    for distance in 5..100 {
        let output = run(format!(
            "[state] BOARD_SIZE 101 101 SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1
            SHIP A 0 1 E 0 DES 11  SHIP B {distance} {distance} W 0 DES 11 [state]
            [playerA] MOVE 0 DES F SHOOT {distance} 1 [playerA]
            [playerB] SHOOT 0 0 [playerB] [state] PRINT 0 [state]"
        ));
        assert_eq!(output.matches('+').count(), 4, "{distance}");
    }
}
