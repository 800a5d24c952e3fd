use std::io::Write;

use battleship_engine::{Damage, Outcome, Player};

use crate::computer::{self, Turn};
use crate::error::Error;
use crate::interpreter::{Interpreter, Progress, RunKind};
use crate::keyword::{ARGUMENTS, Keyword};
use crate::reader::clean;
use crate::save::{spell_note, spell_order};
use crate::spelling::{Block, Spelled};

/// What the other player can tell of a turn that the computer has played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerTurn {
    /// What the other player lost.
    pub damage: Vec<Damage>,
    /// Whether it won the game.
    pub progress: Progress,
}

/// A game typed a line at a time. A fault changes nothing and does not end it. A state command
/// needs no block, but outside one it shows a person no more than they know of the computer.
///
/// So that a turn can always close, an auto-mode order is refused when it is given if the ships
/// could not serve it from where they have been so far.
#[derive(Clone, Debug)]
pub struct Console(Interpreter);

impl Default for Console {
    fn default() -> Self {
        Self(Interpreter::new(RunKind::Console))
    }
}

impl Console {
    /// Runs the commands of a line, up to the first that fails.
    pub fn run_line(&mut self, line: &str, output: &mut impl Write) -> Result<Progress, Error> {
        self.0.run_text(&clean(line.as_bytes()), output)
    }

    /// A script of every command that has been accepted, a computer's too. To resume the game, even
    /// in the middle of a turn, give it to [`Self::run_line`] of a new console.
    pub fn journal(&self) -> &str {
        &self.0.journal.0
    }

    /// What each order did that was run since this was last called.
    pub fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.0.outcomes)
    }

    /// Plays the next turn if it is a computer's and no block is open. Only a victory is printed.
    pub fn play_computer_turn(
        &mut self,
        output: &mut impl Write,
    ) -> Result<Option<ComputerTurn>, Error> {
        let turn = self.open_tag().is_none().then(|| computer::choose_turn(self.0.game()));
        let Some(Turn { orders, note }) = turn.flatten() else { return Ok(None) };
        let player = self.0.game().position.next_player();
        let tag = self.next_tag();
        let mut damage = Vec::new();
        self.run_line(&spell_note(player, &note), output)?;
        let earlier_outcomes = self.take_outcomes();
        self.run_line(tag, output)?;
        for order in orders {
            let position = &self.0.game().position;
            damage.extend(
                order
                    .find_shot_cell()
                    .and_then(|cell| position.assess_shot(player.opponent(), cell)),
            );
            self.run_line(&spell_order(order), output)?;
        }
        self.0.outcomes = earlier_outcomes;
        Ok(Some(ComputerTurn { damage, progress: self.run_line(tag, output)? }))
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
        Block::Turn(self.0.game().position.next_player()).spell()
    }

    /// The tags and keywords that may come next. Outside a block that is all of them.
    pub fn list_words(&self) -> Vec<&'static str> {
        let open = self.0.block();
        let tags = Block::CHOICES.iter().filter(|&&tag| open.is_none_or(|open| open == tag));
        let keywords = Keyword::CHOICES
            .iter()
            .filter(|keyword| open.is_none_or(|open| keyword.belongs_in(open)));
        tags.map(|tag| tag.spell()).chain(keywords.map(|keyword| keyword.spell())).collect()
    }

    /// One command, with its arguments. `None` if there is no such command.
    pub fn explain(command: &str) -> Option<String> {
        let keyword = Keyword::read(command.as_bytes())?;
        let lines = [
            format!("{}: {}", keyword.show_form(), keyword.summarise()),
            keyword.explain_arguments(),
            keyword.give_details().to_owned(),
        ];
        Some(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n  "))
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
            "Between [state] and [state], or here outside any block:\n{}\nBetween [playerA] and [playerA], or [playerB] and [playerB]:\n{}\n{}",
            list(Block::State),
            list(Block::Turn(Player::One)),
            ARGUMENTS.map(|(_, meaning)| format!("  {meaning}\n")).concat(),
        )
    }
}
