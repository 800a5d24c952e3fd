//! A bot as the referee sees it: something that is told things, asked things, and may forfeit.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use battleship_ai::Level;
use serde::Serialize;

use super::process::Process;
use crate::protocol::{BuiltInBot, Request};

const LONGEST_QUOTE: usize = 60;
const HALTED: &str = "the arena was halted";

/// A bot as the command line names it.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub label: String,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Level(Level),
    Program(Vec<String>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let kind = match text.parse() {
            Ok(level) => Kind::Level(level),
            Err(_) => {
                let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
                Kind::Program(
                    shlex::split(&text)
                        .filter(|words| !words.is_empty())
                        .ok_or("expected a level, or a command with its quotes closed")?,
                )
            }
        };
        Ok(Self { label: text.to_owned(), kind })
    }
}

#[derive(Debug, Serialize)]
pub struct Forfeit {
    bot: String,
    /// From 1.
    pub game: u64,
    reason: String,
}

impl Forfeit {
    /// Whether the bot did nothing wrong, but was stopped because the arena was.
    pub fn is_halt(&self) -> bool {
        self.reason == HALTED
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "`{}` forfeits in game {}: {}", self.bot, self.game, self.reason)
    }
}

enum Link {
    BuiltIn(Box<BuiltInBot>),
    Program(Process),
}

pub struct Contestant {
    label: String,
    pub name: String,
    /// The number of the game in progress, from 0.
    pub game: u64,
    link: Link,
    is_halted: Arc<AtomicBool>,
}

impl Contestant {
    /// Starts a bot and greets it.
    pub fn admit(
        entrant: &Entrant,
        patience: Duration,
        is_halted: Arc<AtomicBool>,
    ) -> Result<Self, Forfeit> {
        let label = entrant.label.clone();
        let link = match &entrant.kind {
            Kind::Level(level) => Link::BuiltIn(Box::new(BuiltInBot::new(*level))),
            Kind::Program(words) => {
                Link::Program(Process::spawn(words, patience).map_err(|error| Forfeit {
                    bot: label.clone(),
                    game: 1,
                    reason: format!(
                        "it is not a level, and could not be started as a program: {error}"
                    ),
                })?)
            }
        };
        let mut contestant = Self { label, name: String::new(), game: 0, link, is_halted };
        contestant.name = contestant.ask(&Request::Greet, "ready", |name| Ok(abridge(name)))?;
        Ok(contestant)
    }

    pub fn tell(&mut self, request: &Request) -> Result<(), Forfeit> {
        match &mut self.link {
            Link::BuiltIn(bot) => {
                bot.respond(request).map(drop).map_err(|error| self.forfeit(&error))
            }
            Link::Program(process) => {
                process.send(request);
                Ok(())
            }
        }
    }

    /// Asks for an answer that starts with `keyword`, and has `read` judge the rest of it.
    pub fn ask<T>(
        &mut self,
        request: &Request,
        keyword: &str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T, Forfeit> {
        let outcome = self.fetch_answer(request).and_then(|answer| {
            let (first_word, rest) =
                answer.split_once(char::is_whitespace).unwrap_or((&answer, ""));
            let rest = first_word.eq_ignore_ascii_case(keyword).then_some(rest.trim());
            let value = rest.with_context(|| format!("expected `{keyword} ...`")).and_then(read);
            value.with_context(|| {
                format!("it gave the illegal answer `{}` to `{request}`", abridge(&answer))
            })
        });
        outcome.map_err(|error| self.forfeit(&error))
    }

    pub fn forfeit(&self, reason: &anyhow::Error) -> Forfeit {
        Forfeit { bot: self.label.clone(), game: self.game + 1, reason: format!("{reason:#}") }
    }

    fn fetch_answer(&mut self, request: &Request) -> Result<String> {
        let check_running = || {
            ensure!(!self.is_halted.load(Ordering::Relaxed), HALTED);
            Ok(())
        };
        check_running()?;
        match &mut self.link {
            Link::BuiltIn(bot) => Ok(bot.respond(request)?.unwrap_or_default()),
            Link::Program(process) => process.ask(request, check_running),
        }
    }
}

pub fn abridge(text: &str) -> String {
    crate::wording::sanitise(text).chars().take(LONGEST_QUOTE).collect()
}
