//! Runs commands as they arrive.

use std::io::{self, Read, Write};

use battleship_engine::{BattleError, BattlePosition, Mode, Order, Outcome, Passage, Player};

use crate::command::{StateCommand, read_keyword, read_order, read_state_command};
use crate::error::{Error, Fault, Reason};
use crate::game::ScriptState;
use crate::journal::AcceptedCommands;
use crate::keyword::Keyword;
use crate::print::{print_battle, print_view};
use crate::reader::{Chunk, ScriptReader};
use crate::save::Saved;
use crate::scanner::Scanner;
use crate::spelling::{Block, PrintStyle, Spelled};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// More commands may follow.
    Continuing,
    /// This player has won, and nothing more is read.
    Won(Player),
}

/// What a script is being run for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Its output.
    Batch,
    /// Someone is typing it, so an auto-mode order is checked when it is given, and a state command
    /// needs no block.
    Console,
    /// The position that it leaves, so nothing is printed.
    Position,
}

/// Why a command did not simply lead on to the next.
enum Interruption {
    Won(Player),
    Refused(Reason),
    /// The order of this number, among the turn's shots and planes, can't be served.
    Unfeasible(usize),
    Output(io::Error),
}

impl From<Reason> for Interruption {
    fn from(reason: Reason) -> Self {
        Self::Refused(reason)
    }
}

impl From<BattleError> for Interruption {
    fn from(error: BattleError) -> Self {
        Self::Refused(Reason::Refused(error))
    }
}

impl From<io::Error> for Interruption {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The tag that opened the current block, as it was written.
#[derive(Clone, Debug, Default)]
struct OpeningTag {
    spelling: Vec<u8>,
    line: u64,
}

#[derive(Clone, Debug)]
pub struct Interpreter {
    game: ScriptState,
    purpose: RunKind,
    line: u64,
    block: Option<Block>,
    opening: OpeningTag,
    /// For each shot and plane of an auto-mode turn, the fault to report if it can't be served.
    suspects: Vec<Fault>,
    /// What the orders typed at a console did.
    pub outcomes: Vec<Outcome>,
    pub journal: AcceptedCommands,
}

impl Interpreter {
    pub fn new(purpose: RunKind) -> Self {
        Self {
            game: ScriptState::default(),
            purpose,
            line: 1,
            block: None,
            opening: OpeningTag::default(),
            suspects: Vec::new(),
            outcomes: Vec::new(),
            journal: AcceptedCommands::default(),
        }
    }

    pub fn game(&self) -> &ScriptState {
        &self.game
    }

    pub fn block(&self) -> Option<Block> {
        self.block
    }

    /// The input is in UTF-8.
    pub fn run_stream(
        &mut self,
        input: impl Read,
        output: &mut impl Write,
    ) -> Result<Progress, Error> {
        let mut reader = ScriptReader::new(input);
        loop {
            output.flush()?;
            match reader.read_chunk().map_err(Error::Input)? {
                Chunk::Lines(text)
                    if let won @ Progress::Won(_) = self.run_text(&text, output)? =>
                {
                    return Ok(won);
                }
                Chunk::Lines(_) | Chunk::Partial => {}
                Chunk::Overlong => {
                    return Err(Fault::new(String::new(), Reason::LineTooLong, self.line).into());
                }
                Chunk::End => return Ok(self.check_closed().map(|()| Progress::Continuing)?),
            }
        }
    }

    /// Runs clean text that ends at the end of a line.
    pub fn run_text(&mut self, text: &str, output: &mut impl Write) -> Result<Progress, Error> {
        let mut scanner = Scanner::new(text, self.line);
        while scanner.seek_word() {
            let start = scanner.bookmark();
            match self.run_command(&mut scanner, output) {
                Ok(()) if self.purpose == RunKind::Console => {
                    self.journal.add(&scanner.quote_from(start), self.block)
                }
                Ok(()) => {}
                Err(Interruption::Won(winner)) => {
                    writeln!(output, "{} won", winner.spell())?;
                    return Ok(Progress::Won(winner));
                }
                Err(Interruption::Refused(reason)) => {
                    return Err(Fault::since(start, scanner, reason).into());
                }
                Err(Interruption::Unfeasible(index)) => {
                    return Err(self.suspects[index].clone().into());
                }
                Err(Interruption::Output(error)) => return Err(error.into()),
            }
        }
        self.line = scanner.line;
        Ok(Progress::Continuing)
    }

    pub fn check_closed(&self) -> Result<(), Fault> {
        let OpeningTag { spelling: tag, line } = &self.opening;
        self.block.map_or(Ok(()), |open| {
            Err(Fault::new(
                String::from_utf8_lossy(tag).into(),
                Reason::BlockNotClosed(open),
                *line,
            ))
        })
    }

    #[inline(always)]
    fn run_command(
        &mut self,
        words: &mut Scanner,
        output: &mut impl Write,
    ) -> Result<(), Interruption> {
        let start = words.bookmark();
        if words.peek_initial() == Some(b'[') {
            let tag = words.take().ok_or(Reason::UnknownCommand)?;
            return self.run_tag(tag, words.look_back(start), words.line);
        }
        let implied = || (self.purpose == RunKind::Console).then_some(Block::State);
        let keyword = read_keyword(words, self.block.or_else(implied))?;
        let invalid = Reason::InvalidArguments(keyword);
        match (self.block, keyword) {
            (_, Keyword::Print) if self.purpose == RunKind::Position => {
                Ok(words.take::<PrintStyle>().map(drop).ok_or(invalid)?)
            }
            (_, Keyword::Save) if self.purpose == RunKind::Position => Ok(()),
            (_, Keyword::Print) if let Some(player) = self.find_viewer() => Ok(print_view(
                &self.game.position.view(player),
                words.take().ok_or(invalid)?,
                output,
            )?),
            (None, Keyword::Save) if self.find_viewer().is_some() => {
                Err(Reason::Misplaced(keyword).into())
            }
            (Some(Block::Turn(_)), _) => {
                let order = read_order(keyword, words).ok_or(invalid)?;
                let end = *words;
                self.run_order(order, move || {
                    Fault::since(start, end, Reason::Refused(BattleError::Unfeasible))
                })
            }
            _ => {
                let command = words.lend(|words| read_state_command(keyword, words));
                self.run_state_command(command.ok_or(invalid)?, output)
            }
        }
    }

    /// The player who is shown no more than they know. Only a state block shows a computer's secrets.
    fn find_viewer(&self) -> Option<Player> {
        let person = self.game.find_lone_person().filter(|_| self.purpose == RunKind::Console);
        match self.block {
            Some(Block::Turn(player)) => person.or(Some(player)),
            Some(Block::State) => None,
            None => person,
        }
    }

    #[inline(always)]
    fn run_tag(&mut self, tag: Block, spelling: &[u8], line: u64) -> Result<(), Interruption> {
        let next_turn = Block::Turn(self.game.position.next_player());
        match self.block {
            Some(open) if open != tag => return Err(Reason::Nested(open).into()),
            Some(Block::Turn(_)) => self.end_turn()?,
            Some(Block::State) => self.block = None,
            None if tag != Block::State && tag != next_turn => {
                return Err(Reason::OtherPlayerExpected(next_turn).into());
            }
            None => {
                self.block = Some(tag);
                self.opening.spelling.clear();
                self.opening.spelling.extend_from_slice(spelling);
                self.opening.line = line;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn end_turn(&mut self) -> Result<(), Interruption> {
        let winner = self
            .game
            .position
            .end_turn()
            .map_err(|unfeasible| Interruption::Unfeasible(unfeasible.index))?;
        self.block = None;
        self.suspects.clear();
        winner.map_or(Ok(()), |winner| Err(Interruption::Won(winner)))
    }

    #[inline]
    fn run_order(
        &mut self,
        order: Order,
        accuse: impl FnOnce() -> Fault,
    ) -> Result<(), Interruption> {
        match self.purpose {
            RunKind::Batch | RunKind::Position => self.game.position.execute(order)?,
            RunKind::Console => self.run_typed_order(order)?,
        }
        let is_task = self.game.position.mode() == Mode::Auto
            && matches!(order, Order::Shoot { .. } | Order::Spy { .. });
        if is_task && self.suspects.len() <= BattlePosition::MOST_SHOTS {
            self.suspects.push(accuse());
        }
        Ok(())
    }

    #[cold]
    fn run_typed_order(&mut self, order: Order) -> Result<(), BattleError> {
        let position = &mut self.game.position;
        let before = position.view(position.next_player());
        position.execute_strictly(order)?;
        self.outcomes.push(Outcome::new(
            order,
            Passage::Clear,
            &before,
            &position.view(before.player()),
        ));
        Ok(())
    }

    fn run_state_command(
        &mut self,
        command: StateCommand,
        output: &mut impl Write,
    ) -> Result<(), Interruption> {
        let position = &mut self.game.position;
        match command {
            StateCommand::BoardSize { rows, columns } => position.resize(rows, columns)?,
            StateCommand::InitPosition(player, zone) => position.set_zone(player, zone),
            StateCommand::SetFleet(player, fleet) => position.set_fleet(player, fleet)?,
            StateCommand::NextPlayer(player) => position.set_next_player(player),
            StateCommand::Reef(cell) => position.add_reef(cell)?,
            StateCommand::Ship { owner, head, heading, ship, bits } => {
                position.add_ship(
                    owner,
                    ship,
                    head,
                    heading,
                    bits.iter().map(|&bit| bit == b'1'),
                )?;
            }
            StateCommand::Plane(player, target) => position.add_plane(player, target),
            StateCommand::ExtendedShips => position.enable_extended_ships(),
            StateCommand::AutoShooting => position.enable_auto_shooting(),
            StateCommand::CarrierRange(range) => position.limit_carrier_range(range),
            StateCommand::Sinking => position.enable_sinking(),
            StateCommand::Tactics => position.enable_tactics(),
            StateCommand::Rule(rule) => position.enable(rule),
            StateCommand::Goal(goal) => position.change_goals(|goals| goal.apply(goals))?,
            StateCommand::SetAiPlayer(player) => self.game.is_computer[player] = true,
            StateCommand::Srand(seed) => self.game.seed = Some(seed),
            StateCommand::Information(player, note) => self.game.notes[player] = note,
            StateCommand::Print(style) => print_battle(position, style, output)?,
            StateCommand::Save => write!(output, "{}", Saved(&self.game))?,
        }
        Ok(())
    }
}
