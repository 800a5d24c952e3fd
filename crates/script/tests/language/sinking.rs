use crate::run;

/// `A` destroys the last part of a destroyer that lies in its cruiser's way.
fn clear_the_way(settings: &str, rest: &str) -> String {
    run(format!(
        "[state] BOARD_SIZE 2 9 {settings} SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 0 2
        SHIP A 0 2 E 0 CRU 111  SHIP B 0 4 W 0 DES 10  SHIP B 0 8 N 1 DES 11 [state]
        [playerA] SHOOT 0 4 {rest}"
    ))
}

#[test]
fn a_wreck_is_in_the_way_unless_ships_sink() {
    let orders = "MOVE 0 CRU F MOVE 0 CRU F [playerA] [state] PRINT 0 [state]";
    assert!(clear_the_way("", orders).ends_with("TOO CLOSE TO OTHER SHIP\n"));
    assert!(clear_the_way("SINKING", orders).starts_with("  +++   +\n"));
}

#[test]
fn a_sunken_ship_neither_sees_nor_moves() {
    let output = clear_the_way("SINKING", "[playerA] [playerB] PRINT 0 MOVE 0 DES F");
    assert!(
        output.starts_with("??????  +\n") && output.ends_with("SHIP CANNOT MOVE\n"),
        "{output}"
    );
}

#[test]
fn a_ship_over_a_wreck_is_saved_and_loaded() {
    let saved =
        clear_the_way("SINKING", "MOVE 0 CRU F MOVE 0 CRU F [playerA] [state] SAVE [state]");
    assert_eq!(run(format!("{saved}[state] SAVE [state]")), saved);
}
