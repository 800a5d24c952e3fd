use crate::{AUTO, CARRIERS, DUEL, EXTENDED, run};

const BOTH_COMPUTERS: &str = "[state] SET_AI_PLAYER A SET_AI_PLAYER B [state]\n";

fn list_orders(turn: &str) -> Vec<&str> {
    let lines = turn.lines().skip_while(|line| !line.starts_with("[player")).skip(1);
    lines.take_while(|line| !line.starts_with("[player")).collect()
}

#[test]
fn the_turn_is_framed_by_the_saved_game_and_two_boards() {
    let turn = run(format!("{DUEL}{BOTH_COMPUTERS}"));
    assert!(turn.starts_with("[state]\nBOARD_SIZE 8 8\nNEXT_PLAYER A\n"));
    assert!(turn.contains("\n[state]\n[state]\nPRINT 0\n[state]\n[playerA]\n"));
    assert!(turn.ends_with("\n[playerA]\n[state]\nPRINT 0\n[state]\n"));
    assert_eq!(turn, run(format!("{DUEL}{BOTH_COMPUTERS}")));
}

#[test]
fn it_takes_a_part_that_it_sees_in_every_mode() {
    for mode in ["", EXTENDED, AUTO] {
        let turn = run(format!("{DUEL}{mode}{BOTH_COMPUTERS}"));
        assert!(
            list_orders(&turn)[0].starts_with("SHOOT") && list_orders(&turn)[0].ends_with(" 4 2"),
            "{turn}"
        );
    }
}

#[test]
fn its_first_order_does_not_depend_on_what_is_under_fog() {
    let moved = CARRIERS.replace("20 0 W", "12 9 N");
    let [first, second] =
        [CARRIERS, &moved].map(|setup| run(format!("{setup}{EXTENDED}{BOTH_COMPUTERS}")));
    assert_eq!(list_orders(&first)[0], list_orders(&second)[0]);
}

#[test]
fn a_ship_with_no_room_is_left_out() {
    let turn = run(format!(
        "[state] INIT_POSITION A 0 0 0 4 SET_FLEET A 0 0 0 3 [state] {BOTH_COMPUTERS}"
    ));
    assert_eq!(
        list_orders(&turn).iter().filter(|order| order.starts_with("PLACE_SHIP")).count(),
        2
    );
}

#[test]
fn it_plays_on_the_largest_sea() {
    let setup = "[state] BOARD_SIZE 10000 10000 INIT_POSITION A -5 -5 99999 99999 SET_FLEET B 0 0 0 0 [state]";
    let turn = run(format!("{setup} {EXTENDED}{BOTH_COMPUTERS}"));
    assert!(list_orders(&turn).iter().any(|order| order.starts_with("SHOOT")), "{turn}");
}

#[test]
fn two_computers_finish_a_game_by_feeding_each_turn_back() {
    for mode in ["", EXTENDED, AUTO] {
        let mut output = run(format!("{mode}{BOTH_COMPUTERS}"));
        for _ in 0..300 {
            if let Some(start) = output.find("[state]") {
                output = run(&output[start..]);
            }
        }
        assert!(output.ends_with(" won\n"), "{output}");
    }
}

/// Feeds `A`'s printed turns back in, with `B` idle.
fn assert_hunt_succeeds(setup: &str) {
    let play_on = |output: &String| {
        Some(run(format!("{}[playerB] [playerB]", &output[output.find("[state]")?..])))
    };
    let first = run(format!("{setup} {EXTENDED}[state] SET_AI_PLAYER A [state]"));
    let last = std::iter::successors(Some(first), play_on).take(61).last().unwrap();
    assert!(last.ends_with("A won\n"), "{last}");
}

#[test]
fn a_cruiser_and_a_destroyer_find_an_idle_ship_on_an_empty_sea() {
    assert_hunt_succeeds(
        "[state] BOARD_SIZE 26 12 INIT_POSITION B 16 0 25 11 SET_FLEET A 0 0 1 1
        SET_FLEET B 0 0 1 0 SHIP B 22 6 W 0 CRU 111 [state]",
    );
}

#[test]
fn it_sails_through_the_gap_in_a_reef() {
    let wall: String = (0..8).map(|column| format!("REEF 10 {column} ")).collect();
    assert_hunt_succeeds(&format!("[state] BOARD_SIZE 24 12 INIT_POSITION B 16 0 23 11 SET_FLEET A 0 1 0 0 SET_FLEET B 0 0 0 1
        SHIP A 4 2 S 0 BAT 1111 SHIP B 19 4 W 0 DES 11 {wall} [state]"));
}

#[test]
fn it_does_not_keep_firing_at_a_part_that_it_destroyed_out_of_sight() {
    assert_hunt_succeeds(
        "[state] BOARD_SIZE 26 12 INIT_POSITION B 16 0 25 11 SET_FLEET A 0 0 1 1 SET_FLEET B 1 0 0 0
        SHIP A 14 0 S 0 CRU 111 SHIP A 19 3 E 0 DES 11 SHIP B 16 0 N 0 CAR 00111 [state]",
    );
}

#[test]
fn two_ships_do_not_wait_for_each_other_for_ever() {
    assert_hunt_succeeds(
        "[state] BOARD_SIZE 26 12 INIT_POSITION B 16 0 25 11 SET_FLEET A 0 0 1 1 SET_FLEET B 1 0 0 0
        SHIP A 17 3 W 0 CRU 111 SHIP A 19 3 E 0 DES 11 SHIP B 16 0 N 0 CAR 00001 [state]",
    );
}

#[test]
fn a_blocked_move_is_left_out_of_the_printed_turn() {
    let setup = |enemy| {
        format!("[state] BOARD_SIZE 30 7 INIT_POSITION B 22 0 29 6 SET_FLEET A 0 0 0 1 SET_FLEET B 0 0 0 1
        REEF 6 2 REEF 6 4 SHIP A 5 3 S 0 DES 11 SHIP B {enemy} 0 DES 11 SET_AI_PLAYER A [state] {EXTENDED}")
    };
    let [free, blocked] = ["29 0 W", "7 4 W"].map(|enemy| run(setup(enemy)));
    assert_eq!(list_orders(&free)[0], "MOVE 0 DES F");
    assert!(list_orders(&blocked).iter().all(|order| !order.starts_with("MOVE")), "{blocked}");
    assert!(!run(&blocked).contains("INVALID"));
}

#[test]
fn it_never_fires_at_water_that_it_can_see() {
    let turn = run(format!(
        "[state] BOARD_SIZE 40 9 INIT_POSITION B 35 0 39 8 SET_FLEET A 0 0 1 0 SET_FLEET B 0 0 1 0
        SHIP A 2 4 S 0 CRU 110 SHIP B 39 0 W 0 CRU 111 SET_AI_PLAYER A [state] {EXTENDED}"
    ));
    let view =
        run("[state] BOARD_SIZE 40 9 SHIP A 2 4 S 0 CRU 110 [state] [playerA] PRINT 0 [playerA]");
    assert!(!list_orders(&turn).is_empty(), "{turn}");
    for order in list_orders(&turn) {
        let mut numbers = order.rsplit(' ').map_while(|word| word.parse::<usize>().ok());
        let column = numbers.next().unwrap();
        let row = numbers.next().unwrap();
        assert_eq!(view.lines().nth(row).unwrap().as_bytes()[column], b'?', "{order}");
    }
}

#[test]
fn a_note_of_the_first_release_is_still_used() {
    let note = "[state] INFORMATION A memory1 7 =5 20:0:@!+\n[state]\n";
    let turn = run(format!("{CARRIERS}{EXTENDED}{note}{BOTH_COMPUTERS}"));
    assert!(turn.contains("INFORMATION A memory2 8 "), "{turn}");
    assert!(
        list_orders(&turn)
            .iter()
            .take(2)
            .any(|order| order.contains(" 20 ") || order.contains(" 19 ")),
        "{turn}"
    );
}
