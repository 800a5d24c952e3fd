use std::io::Write;

use battleship_engine::Player;

use crate::computer;
use crate::error::Error;
use crate::interpreter::{Interpreter, Progress, Purpose};
use crate::keyword::{ARGUMENTS, Keyword};
use crate::reader::clean;
use crate::spelling::{Block, Spelled};

/// A game typed a line at a time. A fault changes nothing and does not end it.
///
/// So that a turn can always close, an auto-mode order is refused when it is given if the ships
/// could not serve it from where they have been so far.
#[derive(Clone, Debug)]
pub struct Console(Interpreter);

impl Default for Console {
    fn default() -> Self {
        Self(Interpreter::new(Purpose::Console))
    }
}

impl Console {
    /// Runs the commands of a line, up to the first that fails.
    pub fn run_line(&mut self, line: &str, output: &mut impl Write) -> Result<Progress, Error> {
        self.0.run_text(&clean(line.as_bytes()), output)
    }

    /// Ends the input, as the end of a script does.
    pub fn finish(self, output: &mut impl Write) -> Result<(), Error> {
        self.0.check_closed()?;
        Ok(computer::print_turn(self.0.game(), output)?)
    }

    /// The tag of the open block.
    pub fn open_tag(&self) -> Option<&'static str> {
        self.0.block().map(Block::spell)
    }

    /// The tag that opens the next turn.
    pub fn next_tag(&self) -> &'static str {
        Block::Turn(self.0.game().battle.next_player()).spell()
    }

    /// Every command and argument, in a few words each.
    pub fn help() -> String {
        let list = |block| {
            let keywords = Keyword::CHOICES.iter().filter(move |keyword| keyword.belongs_in(block));
            keywords
                .map(|keyword| format!("  {:29} {}\n", keyword.show_form(), keyword.summarise()))
                .collect::<String>()
        };
        format!(
            "Between [state] and [state]:\n{}\nBetween [playerA] and [playerA], or [playerB] and [playerB]:\n{}\n{}",
            list(Block::State),
            list(Block::Turn(Player::One)),
            ARGUMENTS.map(|(_, meaning)| format!("  {meaning}\n")).concat(),
        )
    }
}
