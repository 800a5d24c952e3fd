//! Seeded, so that a failure repeats.

use battleship_engine::{BattlePosition, Cell, Order, Player, Warship};
use battleship_script::{Console, Progress, load};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::run;

const SEA: &str = "[state] BOARD_SIZE 9 9 INIT_POSITION B 0 0 8 8 SET_FLEET A 1 0 1 1 SET_FLEET B 1 0 0 1 [state]";
const STATE_COMMANDS: &str = "SHIP [AB] [0-8] [0-8] [NESW] 0 (CAR [01]1[01]{3}|CRU [01]{3}|DES [01]1)|REEF [0-9] [0-9]\
    |PLANE [AB] -?[0-9] [0-9]|EXTENDED_SHIPS|AUTO_SHOOTING|NEXT_PLAYER [AB]|INFORMATION [AB] [a-z]{0,3}|BOARD_SIZE (8|9|10) (8|9|10)";
const PLAYER_COMMANDS: &str = "PLACE_SHIP [0-8] [0-8] [NESW] 0 (CAR|CRU|DES)|MOVE 0 (CAR|CRU|DES) [FLR]\
    |SHOOT (0 (CAR|CRU|DES) )?[0-9] [0-9]|SPY (0 )?[0-9] [0-9]";

fn any_blocks() -> impl Strategy<Value = Vec<(Vec<String>, Vec<String>)>> {
    let commands = |pattern, most| prop::collection::vec(pattern, 0..most);
    prop::collection::vec((commands(STATE_COMMANDS, 6), commands(PLAYER_COMMANDS, 40)), 0..10)
}

fn capture(console: &Console, line: &str) -> String {
    let mut output = Vec::new();
    console.clone().run_line(line, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

fn inspect(console: &Console) -> String {
    capture(console, "[state] PRINT 1 SAVE NEXT_PLAYER A [state] [playerA] PRINT 1")
        + &capture(console, "[state] NEXT_PLAYER B [state] [playerB] PRINT 1")
}

/// Types the blocks into a console, checking that refusals change nothing. Stops short of a victory.
fn play(blocks: &[(Vec<String>, Vec<String>)]) -> Console {
    let mut console = Console::default();
    let send = |console: &mut Console, line: &str| {
        let before = format!("{console:?}");
        let outcome = console.run_line(line, &mut Vec::new());
        assert!(outcome.is_ok() || format!("{console:?}") == before, "{line} changed the game");
        outcome.ok()
    };
    send(&mut console, SEA);
    for (settings, orders) in blocks {
        let mut next = console.clone();
        for line in
            ["[state]"].into_iter().chain(settings.iter().map(String::as_str)).chain(["[state]"])
        {
            send(&mut next, line);
        }
        let tag = next.next_tag();
        for line in [tag].into_iter().chain(orders.iter().map(String::as_str)) {
            send(&mut next, line);
        }
        if send(&mut next, tag).expect("a turn can always close") == Progress::Continuing {
            console = next;
        }
    }
    console
}

fn load_position(console: &Console) -> BattlePosition {
    load(capture(console, "[state] SAVE").as_bytes()).unwrap().0
}

/// Tries every way of sharing the shots out.
fn can_share(targets: &[Cell], ships: &mut [Warship]) -> bool {
    let Some((&target, rest)) = targets.split_first() else { return true };
    (0..ships.len()).any(|index| {
        let mut ships = ships.to_vec();
        let can_fire = ships[index].shots_left > 0 && ships[index].reaches(target);
        ships[index].shots_left = ships[index].shots_left.saturating_sub(1);
        can_fire && can_share(rest, &mut ships)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2021), ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_end_without_an_escape_sequence(
        prefix in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"[state] INFORMATION A ", b"[playerA] SHOOT "]),
        bytes: Vec<u8>,
    ) {
        let output = run([prefix, &bytes, b"\nSAVE"].concat());
        prop_assert!(output.chars().all(|symbol| symbol == '\n' || !symbol.is_control()));
    }

    #[test]
    fn loading_a_save_recreates_any_reachable_game(blocks in any_blocks()) {
let console = play(&blocks);
let mut copy = Console::default();
        copy.run_line(&capture(&console, "[state] SAVE"), &mut Vec::new())?;
        prop_assert_eq!(inspect(&copy), inspect(&console));
    }

    #[test]
    fn running_a_journal_recreates_any_reachable_game(blocks in any_blocks()) {
let console = play(&blocks);
let mut copy = Console::default();
        copy.run_line(console.journal(), &mut Vec::new())?;
        prop_assert_eq!(inspect(&copy), inspect(&console));
    }

    #[test]
    fn a_row_is_drawn_as_its_tiles(blocks in any_blocks()) {
let view = load_position(&play(&blocks)).view(Player::One);
let mut tiles = Vec::new();
        for cell in view.bounds().cells() {
            view.draw_row(cell.row, &mut tiles);
            prop_assert_eq!(tiles[cell.column as usize], view.tile(cell));
        }
    }

    #[test]
    fn the_computer_writes_a_legal_turn_from_any_position(blocks in any_blocks()) {
        let console = play(&blocks);
        let player = &console.next_tag()[7..8];
        let turn = run(capture(&console, &format!("[state] SET_AI_PLAYER {player} SAVE")));
        prop_assert!(turn.contains(console.next_tag()) && !run(&turn).contains("INVALID"), "{}", turn);
    }

    #[test]
    fn auto_mode_agrees_with_trying_every_way(targets in prop::collection::vec((1..5, 1..7), 0..12)) {
        let setup = "[state] EXTENDED_SHIPS AUTO_SHOOTING SET_FLEET A 0 1 1 2 SET_FLEET B 0 0 0 0
            SHIP A 0 1 W 0 DES 11 SHIP A 0 4 W 0 CRU 111 SHIP A 5 5 W 1 DES 11 SHIP A 5 0 W 0 BAT 1111 [state]";
        let mut position = load(setup.as_bytes())?.0;
        let mut ships = position.ships(Player::One);
        let targets: Vec<_> = targets.into_iter().map(|(row, column)| Cell::new(row, column)).collect();
        targets.iter().try_for_each(|&target| position.execute(Order::Shoot { ship: None, target }))?;
        let first_unserved = (0..targets.len()).find(|&last| !can_share(&targets[..=last], &mut ships));
        prop_assert_eq!(position.end_turn().err().map(|unfeasible| unfeasible.index), first_unserved);
    }
}
