//! The command language as a game at a terminal.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use battleship_script::{ComputerTurn, Console, Error, Progress};
use itertools::Itertools;

use super::keyboard::{Keyboard, Words};
use super::saved_console::SavedConsole;
use crate::commands::STANDARD_INPUT;
use crate::storage::locate_fault;
use crate::text::capitalise;
use crate::wording::{hint_at_layout, orders};

const GREETING: &str = "The fleet battle. Type help for the commands, and quit or Ctrl-D to leave.";
const RESUMED: &str = "Resumed. PRINT 1 shows the sea.";
const OWN_WORDS: [&str; 2] = ["help", "quit"];
const HINTS: &str = "\
help SHOOT explains one command, and Tab completes a keyword.
To play the computer, type EXTENDED_SHIPS, SET_FLEET A 1 0 1 0, the same for B,
and SET_AI_PLAYER B. [playerA] opens your turn, and again ends it. In the first,
place every ship in rows 0 to 9. PRINT 1 shows what you see.";
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const LINE_WIDTH: usize = 79;
/// Two computers may never finish.
const MOST_TURNS_IN_A_ROW: usize = 120;

pub fn converse(mut game: SavedConsole) -> Result<()> {
    let mut keyboard = Keyboard::open()?;
    say(GREETING)?;
    if !game.console.journal().is_empty() {
        say(RESUMED)?;
    }
    // It may have been left on a computer's move.
    let mut flow = obey("", &mut game)?;
    while flow.is_continue() {
        flow = match keyboard.read(&build_prompt(&game.console), list_words(&game.console))? {
            Some(text) if text.trim_end().contains(LINE_ENDS) => {
                game.save_once_after(|game| obey_paste(&text, game))?
            }
            Some(line) => obey(line.trim_end(), &mut game)?,
            None => {
                ControlFlow::Break(game.console.clone().finish(&mut io::sink()).or_else(explain)?)
            }
        };
    }
    Ok(game.explain_resuming().iter().try_for_each(|farewell| say(farewell))?)
}

fn build_prompt(console: &Console) -> String {
    match console.open_tag() {
        Some(tag) => format!("{tag}> "),
        None => format!("({} next)> ", console.next_tag().trim_matches(['[', ']'])),
    }
}

fn list_words(console: &Console) -> Words {
    Words([&console.list_words()[..], &OWN_WORDS].concat())
}

fn obey_paste(text: &str, game: &mut SavedConsole) -> Result<ControlFlow<()>> {
    for line in text.trim_end().split(LINE_ENDS) {
        if obey(line, game)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

fn obey(line: &str, game: &mut SavedConsole) -> Result<ControlFlow<()>> {
    match line.to_lowercase().split_whitespace().collect_vec()[..] {
        ["quit" | "exit"] => return Ok(ControlFlow::Break(())),
        ["help" | "?"] => say(&format!("{}{HINTS}", Console::help()))?,
        ["help" | "?", command] => say(Console::explain(command)
            .as_deref()
            .unwrap_or("There is no such command. Type help for the list."))?,
        _ => match play(line, game) {
            Ok(Progress::Won(_)) => return Ok(ControlFlow::Break(())),
            Ok(Progress::Continuing) => {}
            Err(error) => {
                explain(error)?;
                line.chars().find_map(hint_at_layout).iter().try_for_each(|hint| say(hint))?
            }
        },
    }
    Ok(ControlFlow::Continue(()))
}

/// The computer has its turn even if the rest of the line that brought it fails.
fn play(line: &str, game: &mut SavedConsole) -> Result<Progress, Error> {
    let result = game.console.run_line(line, &mut io::stdout());
    game.save(*result.as_ref().unwrap_or(&Progress::Continuing));
    let outcomes = game.console.take_outcomes();
    outcomes.into_iter().try_for_each(|outcome| say(&orders::report(outcome)))?;
    match result {
        Ok(Progress::Won(_)) => result,
        _ => match play_computers(game)? {
            Progress::Continuing => result,
            won => Ok(won),
        },
    }
}

fn play_computers(game: &mut SavedConsole) -> Result<Progress, Error> {
    for _ in 0..MOST_TURNS_IN_A_ROW {
        let tag = game.console.next_tag().trim_matches(['[', ']']);
        let mut victory = Vec::new();
        let Some(ComputerTurn { damage, progress }) =
            game.console.play_computer_turn(&mut victory)?
        else {
            return Ok(Progress::Continuing);
        };
        game.save(progress);
        say(&format!("The computer has played {tag}'s turn. {}", orders::report_damage(&damage)))?;
        io::stdout().write_all(&victory)?;
        if progress != Progress::Continuing {
            return Ok(progress);
        }
    }
    say("Press Enter to let the computers play on.")?;
    Ok(Progress::Continuing)
}

fn explain(error: Error) -> Result<()> {
    let Error::Fault(fault) = error else { return Err(locate_fault(error, STANDARD_INPUT)) };
    writeln!(io::stdout(), "{fault}")?;
    Ok(say(&format!("  {}", capitalise(fault.explain())))?)
}

/// Output that is redirected holds only what the language prints.
fn say(text: &str) -> io::Result<()> {
    let options = textwrap::Options::new(LINE_WIDTH).subsequent_indent("  ");
    let text = text.lines().map(|line| textwrap::fill(line, &options)).join("\n");
    match io::stdout().is_terminal() {
        true => writeln!(io::stdout(), "{text}"),
        false => writeln!(io::stderr(), "{text}"),
    }
}
