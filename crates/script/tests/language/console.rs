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
    let (mut console, mut output) = (open("BOARD_SIZE 1 2 REEF 0 1"), Vec::new());
    console.run_line("PRINT 0", &mut output).unwrap();
    assert!(output.starts_with(b" #\n") && console.open_tag().is_none());
    assert!(console.run_line("SHOOT 0 0", &mut output).is_err());
    assert!(run("PRINT 0").ends_with("COMMAND NOT ALLOWED HERE\n"));
}

#[test]
fn the_computer_plays_to_the_end_and_prints_only_its_victory() {
    let (mut console, mut output) = (open(&format!("{DUEL} SET_AI_PLAYER B")), Vec::new());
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
