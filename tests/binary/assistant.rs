use crate::terminal::{Terminal, read_records};

const BOARD: &str = include_str!("../fixtures/version-2/assistant/10-54332-any-one.txt");
const PATH: &str = "assistant/10-54332-any-one.txt";

#[test]
fn each_set_of_rules_keeps_its_board_and_the_latest_opens_by_default() {
    let home = tempfile::tempdir().unwrap();
    let visit = |arguments, expected, keys| {
        Terminal::open_in(home.path(), arguments).expect(expected).press(keys).await_exit()
    };
    visit("assist --rules classic", "Best shot: E5 21.4%", "a1xq");
    visit("assist --size 6", "6×6", "q");
    visit("assist", "6×6", "q");
    visit("assist --rules classic", "Best shot: A2", "q");
}

#[test]
fn a_stored_board_opens_whole() {
    let mut terminal = Terminal::open_on(&[(PATH, BOARD)], "assist");
    terminal.expect("Best shot: E").press("j10m").expect("Best shot").press("q").await_exit();
    let saved = std::fs::read_to_string(terminal.home().join(PATH)).unwrap();
    let marked = BOARD.replace("\nend", "\nmiss J10\nend");
    assert_eq!(saved.replace("pending ", ""), marked.replace("pending ", ""));
}

#[test]
fn two_windows_keep_a_board_each_and_both_open_again() {
    let home = tempfile::tempdir().unwrap();
    let open = || Terminal::open_in(home.path(), "assist --rules classic");
    let read_boards = || read_records(&home.path().join("assistant"));
    let mut first = open();
    first
        .expect("Best shot")
        .press("a1ma2ma3m")
        .await_condition(|| read_boards().concat().contains("\nmiss A3"));
    let mut second = open();
    second.expect("board 2 of 2").expect("Another window");
    first.press("a4ma5ma6mq").await_exit();
    second.press("e5x").await_condition(|| read_boards().concat().contains("\nhit E5"));
    second.press("q").await_exit();
    let mut boards = read_boards();
    boards.sort_by_key(String::len);
    let count_marks = |board: &String| ["miss ", "hit "].map(|mark| board.matches(mark).count());
    assert_eq!(boards.iter().map(count_marks).collect::<Vec<_>>(), [[0, 1], [6, 0]]);
    let mut third = open();
    third.expect("board 2 of 2").press("nyt").expect("Assistant").await_screen(|screen| {
        screen.contents().contains("Best shot") && !screen.contents().contains("board 2")
    });
    third.press("q").await_exit();
    assert_eq!(read_boards().iter().map(count_marks).collect::<Vec<_>>(), [[6, 0]]);
}

#[test]
fn a_damaged_board_is_set_aside_with_the_cause() {
    let damaged = BOARD.replace("miss", "splash");
    let mut terminal = Terminal::open_on(&[(PATH, &damaged)], "assist --rules classic");
    terminal.expect("unknown mark").press("q").await_exit();
    let kept = std::fs::read_to_string(terminal.home().join(format!("{PATH}.damaged-1")));
    assert_eq!(kept.unwrap(), damaged);
}
