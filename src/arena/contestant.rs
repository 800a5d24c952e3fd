//! A bot as the referee sees it: something that is told things, asked things, and may forfeit.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use battleship_engine::{Cell, DuelAction, Rules};
use battleship_game::notation::{parse_cells, parse_fleet};
use battleship_game::text::{self, sanitise};
use itertools::Itertools;

use super::entrant::{Entrant, EntrantKind};
use super::process::Process;
use super::protocol::{BotRequest, BuiltInBot};
use super::stop::{Forfeit, Stop};

const LONGEST_QUOTE: usize = 60;

enum Channel {
    BuiltIn(Box<BuiltInBot>),
    Program(Process),
}

pub struct Contestant {
    label: String,
    pub name: String,
    /// The number of the game in progress, from 0.
    pub game: u64,
    link: Channel,
    is_halted: Arc<AtomicBool>,
}

impl Contestant {
    /// Starts a bot and greets it.
    pub fn admit(
        entrant: &Entrant,
        patience: Duration,
        is_halted: Arc<AtomicBool>,
    ) -> Result<Self, Stop> {
        let label = entrant.label.clone();
        let link = match &entrant.kind {
            EntrantKind::Level(level) => Channel::BuiltIn(Box::new(BuiltInBot::new(*level))),
            EntrantKind::Program(words) => {
                Channel::Program(Process::spawn(words, patience).map_err(|error| {
                    let reason = format!(
                        "it is not a level, and could not be started as a program: {error}"
                    );
                    Stop::Forfeit(Forfeit {
                        bot: label.clone(),
                        game: 1,
                        reason,
                        last_words: Vec::new(),
                    })
                })?)
            }
        };
        let mut contestant = Self { label, name: String::new(), game: 0, link, is_halted };
        contestant.name = contestant.ask(&BotRequest::Greet, "ready", |name| Ok(abridge(name)))?;
        Ok(contestant)
    }

    pub fn tell(&mut self, request: &BotRequest) -> Result<(), Stop> {
        match &mut self.link {
            Channel::BuiltIn(bot) => {
                bot.respond(request).map(drop).map_err(|error| self.forfeit(&error))
            }
            Channel::Program(process) => {
                process.send(request);
                Ok(())
            }
        }
    }

    /// The actions that place a duel's fleet and confirm it.
    pub fn ask_for_fleet(&mut self, rules: Rules) -> Result<Vec<DuelAction>, Stop> {
        let read = |names: &str| parse_fleet(names, rules, rules.fleet().lengths());
        let layout = self.ask(&BotRequest::Place, "fleet", read)?;
        Ok(layout.placements().map(DuelAction::Place).chain([DuelAction::Ready]).collect())
    }

    pub fn ask_for_shots(&mut self, rules: Rules, count: usize) -> Result<Vec<Cell>, Stop> {
        self.ask(&BotRequest::Shoot(count), "shots", |names| {
            let cells = parse_cells(names)?;
            let is_whole = cells.len() == count && cells.iter().all_unique();
            ensure!(is_whole, "expected {}", text::count(count, "different cell"));
            ensure!(
                cells.iter().all(|&cell| rules.size().area().contains(cell)),
                "a cell is off the board"
            );
            Ok(cells)
        })
    }

    /// Asks for an answer that starts with `keyword`, and has `read` judge the rest of it.
    pub fn ask<T>(
        &mut self,
        request: &BotRequest,
        keyword: &str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T, Stop> {
        self.ask_for_line(request, |answer| {
            let (first_word, rest) = answer.split_once(char::is_whitespace).unwrap_or((answer, ""));
            let rest = first_word.eq_ignore_ascii_case(keyword).then_some(rest.trim());
            rest.with_context(|| format!("expected `{keyword} ...`")).and_then(read)
        })
    }

    /// Asks for an answer, and has `read` judge it.
    pub fn ask_for_line<T>(
        &mut self,
        request: &BotRequest,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T, Stop> {
        let answer = self.fetch_answer(request).map_err(|error| self.forfeit(&error))?;
        let answer = answer.ok_or(Stop::Halt)?;
        let blame = || format!("it gave the illegal answer `{}` to `{request}`", abridge(&answer));
        read(&answer).with_context(blame).map_err(|error| self.forfeit(&error))
    }

    pub fn forfeit(&mut self, reason: &anyhow::Error) -> Stop {
        let last_words = match &mut self.link {
            Channel::BuiltIn(_) => Vec::new(),
            Channel::Program(process) => process.dismiss(),
        };
        let reason = format!("{reason:#}");
        Stop::Forfeit(Forfeit { bot: self.label.clone(), game: self.game + 1, reason, last_words })
    }

    /// `None` if the arena is halted first.
    fn fetch_answer(&mut self, request: &BotRequest) -> Result<Option<String>> {
        let is_halted = || self.is_halted.load(Ordering::Relaxed);
        match &mut self.link {
            _ if is_halted() => Ok(None),
            Channel::BuiltIn(bot) => Ok(Some(bot.respond(request)?.unwrap_or_default())),
            Channel::Program(process) => process.ask(request, is_halted),
        }
    }
}

/// Something that a bot has answered, made short and safe to show.
fn abridge(text: &str) -> String {
    sanitise(text).chars().take(LONGEST_QUOTE).collect()
}
