//! The turn of a computer player.

use std::io::{self, Write};

use battleship_ai::{Admiral, Level};
use battleship_engine::{Controls, Order};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::game::ScriptState;
use crate::save::{Saved, spell_order};
use crate::spelling::{Block, Spelled};

const SHOW_BOARD: &str = "[state]\nPRINT 0\n[state]\n";

pub struct Turn {
    pub orders: Vec<Order>,
    /// What the player will remember afterwards.
    pub note: String,
}

/// `None` unless the next player is a computer.
pub fn choose_turn(game: &ScriptState) -> Option<Turn> {
    let player = Some(game.position.next_player()).filter(|&player| game.is_computer[player])?;
    let mut admiral = Admiral::new(Level::Hard, &game.notes[player]);
    let mut random = ChaCha8Rng::seed_from_u64(game.seed.unwrap_or(0).into());
    // A script without a seed never advances it, so each turn needs a stream of its own.
    random.set_stream(2 * u64::from(admiral.turns_played()) + u64::from(player.number()));
    let mut controls = Controls::new(game.position.clone());
    admiral.place_fleet(&mut controls, &mut random);
    admiral.give_orders(&mut controls, &mut random);

    Some(Turn { orders: controls.orders().to_vec(), note: admiral.write_note() })
}

/// What a script ends with, if that is on a computer's move.
pub fn print_turn(game: &ScriptState, output: &mut impl Write) -> io::Result<()> {
    let Some(Turn { orders, note }) = choose_turn(game) else { return Ok(()) };
    let player = game.position.next_player();
    let mut remembering = game.clone();
    remembering.notes[player] = note;
    let tag = Block::Turn(player).spell();
    writeln!(output, "{}{SHOW_BOARD}{tag}", Saved(&remembering))?;
    orders.into_iter().try_for_each(|order| writeln!(output, "{}", spell_order(order)))?;
    write!(output, "{tag}\n{SHOW_BOARD}")
}
