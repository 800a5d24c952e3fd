use battleship_engine::Player;
use battleship_script::{Console, Progress};

use crate::{DUEL, run};

fn open(text: &str) -> Console {
    let mut console = Console::default();
    console.run_line(text, &mut Vec::new()).unwrap();
    console
}

#[test]
fn a_state_command_needs_no_block_but_an_order_does() {
    let mut console = open("BOARD_SIZE 1 2 REEF 0 1");
    let mut output = Vec::new();
    console.run_line("PRINT 0", &mut output).unwrap();
    assert!(output.starts_with(b" #\n") && console.open_tag().is_none());
    assert!(console.run_line("SHOOT 0 0", &mut output).is_err());
    assert!(run("PRINT 0").ends_with("COMMAND NOT ALLOWED HERE\n"));
}

#[test]
fn the_computer_plays_to_the_end_and_prints_only_its_victory() {
    let mut console = open(&format!("{DUEL} SET_AI_PLAYER B"));
    let mut output = Vec::new();
    assert_eq!(console.play_computer_turn(&mut output).unwrap(), None);
    let mut losses = 0;
    let winner = (0..200).find_map(|_| {
        console.run_line("[playerA] [playerA]", &mut output).unwrap();
        let turn = console.play_computer_turn(&mut output).unwrap().unwrap();
        losses += turn.damage.len();
        assert!(console.take_outcomes().is_empty());
        Some(turn.progress).filter(|&progress| progress != Progress::Continuing)
    });
    assert_eq!(
        (winner, losses, output.as_slice()),
        (Some(Progress::Won(Player::Two)), 6, &b"B won\n"[..])
    );
}

#[test]
fn each_keyword_is_explained_and_offered_in_its_own_block() {
    let words = Console::default().list_words();
    assert!(words.iter().all(|word| word.starts_with('[') || Console::explain(word).is_some()));
    let in_turn = open("[playerA]").list_words();
    assert!(in_turn.contains(&"SHOOT") && !in_turn.contains(&"SHIP"));
}

#[test]
fn against_the_computer_only_a_state_block_shows_its_fleet() {
    let print = |setup: &str, line: &str| {
        let mut output = Vec::new();
        let outcome = open(&format!("{DUEL} {setup}")).run_line(line, &mut output);
        outcome.map(|_| output).ok()
    };
    let everything = print("", "[state] PRINT 1");
    for (computer, view) in [("B", "[playerA] PRINT 1"), ("A", "NEXT_PLAYER B [playerB] PRINT 1")] {
        let setup = format!("EXTENDED_SHIPS SET_AI_PLAYER {computer}");
        assert_eq!(print(&setup, "PRINT 1"), print(&setup, view));
        let in_its_turn = format!("NEXT_PLAYER {computer} [player{computer}] PRINT 1");
        assert_eq!(print(&setup, "PRINT 1"), print(&setup, &in_its_turn));
        assert_ne!(print(&setup, "PRINT 1"), everything);
        assert_eq!(print(&setup, "[state] PRINT 1"), everything);
        assert!(print(&setup, "SAVE").is_none() && print(&setup, "[state] SAVE").is_some());
    }
    assert_eq!(print("", "PRINT 1"), everything);
    assert_eq!(print("SET_AI_PLAYER A SET_AI_PLAYER B", "PRINT 1"), everything);
}

#[test]
fn the_journal_is_a_script_of_what_was_accepted() {
    let mut console = open("reef 1  1 PRINT 0 # a comment\n[playerA]");
    assert!(console.run_line("PRINT 1 SHOOT 0 0", &mut Vec::new()).is_err());
    assert_eq!(console.journal(), "[state]\nreef 1 1\n[state]\n[playerA]\n");
}

#[test]
fn a_resumed_computer_plays_as_it_would_have() {
    let play_round = |console: &mut Console| {
        console.run_line("[playerA] [playerA]", &mut Vec::new()).unwrap();
        console.play_computer_turn(&mut Vec::new()).unwrap().unwrap();
    };
    let mut console = open(&format!("{DUEL} EXTENDED_SHIPS SET_AI_PLAYER B"));
    play_round(&mut console);
    let mut resumed = open(console.journal());
    [&mut console, &mut resumed].into_iter().for_each(play_round);
    assert_eq!(resumed.journal(), console.journal());
    assert_eq!(console.journal().matches("INFORMATION B memory").count(), 2);
}
