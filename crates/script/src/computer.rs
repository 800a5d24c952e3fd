//! The turn that a computer player writes when a script ends on its move.

use std::io::{self, Write};

use battleship_ai::{Admiral, Level};
use battleship_engine::Controls;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::game::Game;
use crate::save::{Saved, spell_order};
use crate::spelling::{Block, Spelled};

const SHOW_BOARD: &str = "[state]\nPRINT 0\n[state]\n";

/// Prints nothing unless the next player is a computer.
pub fn print_turn(game: &Game, output: &mut impl Write) -> io::Result<()> {
    let player = game.battle.next_player();
    if !game.is_computer[player] {
        return Ok(());
    }
    let mut admiral = Admiral::new(Level::Hard, &game.notes[player]);
    let mut random = ChaCha8Rng::seed_from_u64(game.seed.unwrap_or(0).into());
    // A script without a seed never advances it, so each turn needs a stream of its own.
    random.set_stream(2 * u64::from(admiral.turns_played()) + u64::from(player.number()));
    let mut controls = Controls::new(game.battle.clone());
    admiral.place_fleet(&mut controls, &mut random);
    admiral.give_orders(&mut controls, &mut random);

    let mut remembering = game.clone();
    remembering.notes[player] = admiral.write_note();
    let tag = Block::Turn(player).spell();
    writeln!(output, "{}{SHOW_BOARD}{tag}", Saved(&remembering))?;
    controls.orders().iter().try_for_each(|&order| writeln!(output, "{}", spell_order(order)))?;
    write!(output, "{tag}\n{SHOW_BOARD}")
}
