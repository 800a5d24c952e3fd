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
