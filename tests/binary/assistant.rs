use crate::terminal::Terminal;

const BOARD: &str = include_str!("../fixtures/version-2/assistant/10-54332-any-one.txt");
const PATH: &str = "assistant/10-54332-any-one.txt";

#[test]
fn each_set_of_rules_keeps_its_board_and_the_latest_opens_by_default() {
    let home = tempfile::tempdir().unwrap();
    let visit = |arguments, expected, keys| {
        Terminal::open_in(home.path(), arguments).expect(expected).press(keys).await_exit()
    };
    visit("assist --rules classic", "15,046,987,768 layouts", "a1xq");
    visit("assist --size 6", "6×6", "q");
    visit("assist", "6×6", "q");
    visit("assist --rules classic", "1,203,741,932 layouts", "q");
}

#[test]
fn a_stored_board_opens_whole() {
    Terminal::open_on(&[(PATH, BOARD)], "assist").expect("Best shot: E").expect("layouts");
}

#[test]
fn a_damaged_board_is_set_aside_with_the_cause() {
    let damaged = BOARD.replace("miss", "splash");
    let mut terminal = Terminal::open_on(&[(PATH, &damaged)], "assist --rules classic");
    terminal.expect("unknown mark").press("q").await_exit();
    let kept = std::fs::read_to_string(terminal.home().join(format!("{PATH}.damaged-1")));
    assert_eq!(kept.unwrap(), damaged);
}
