//! What two programs say to each other: words with one space between them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use battleship_engine::{Cell, Order, Placement, Report};
use battleship_script::spell_order;
use itertools::Itertools;

use super::promise::{Digest, Disclosure};
use crate::notation::{parse_cells, spell_cells};
use crate::session::action::parse_order;
use crate::text::sanitise_words;

/// In characters.
pub const LONGEST_CHAT: usize = 200;

/// A message, with its text exactly as it was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineMessage {
    text: String,
    pub(super) content: MessageContent,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageContent {
    Move(Move),
    Chat(String),
    Rematch,
    /// The sender wants no rematch.
    Leave,
    /// The sender has seen a foul.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Toss(Digest),
    Commit(Digest),
    Aim(Vec<Cell>),
    Answer(Vec<Report>),
    /// A fleet battle's ships, before its first turn.
    Deploy(Disclosure),
    /// Part of a turn.
    Orders(Vec<Order>),
    /// The rest of a turn, and its end.
    Turn(Vec<Order>),
    Resign,
    /// The last word in a duel.
    Reveal(Disclosure),
    /// The last word in a fleet battle.
    End,
}

impl MessageContent {
    /// `None` for a blank line.
    pub fn tidy_chat(line: &str) -> Option<Self> {
        let words = sanitise_words(line);
        let text = words.chars().take(LONGEST_CHAT).collect::<String>().trim_end().to_owned();
        (!text.is_empty()).then_some(Self::Chat(text))
    }
}

impl Move {
    pub fn is_last_word(&self) -> bool {
        matches!(self, Self::Reveal(_) | Self::End)
    }
}

impl From<MessageContent> for OnlineMessage {
    fn from(content: MessageContent) -> Self {
        let (word, details) = match &content {
            MessageContent::Move(Move::Toss(value)) => ("toss", value.to_string()),
            MessageContent::Move(Move::Commit(promise)) => ("commit", promise.to_string()),
            MessageContent::Move(Move::Aim(cells)) => ("aim", spell_cells(cells.iter().copied())),
            MessageContent::Move(Move::Answer(reports)) => {
                ("answer", reports.iter().copied().map(spell_report).join(" "))
            }
            MessageContent::Move(Move::Deploy(disclosure)) => {
                ("deploy", spell_disclosure(disclosure))
            }
            MessageContent::Move(Move::Orders(orders)) => {
                ("orders", spell_orders(orders.iter().copied()))
            }
            MessageContent::Move(Move::Turn(orders)) => {
                ("turn", spell_orders(orders.iter().copied()))
            }
            MessageContent::Move(Move::Resign) => ("resign", String::new()),
            MessageContent::Move(Move::Reveal(disclosure)) => {
                ("reveal", spell_disclosure(disclosure))
            }
            MessageContent::Move(Move::End) => ("end", String::new()),
            MessageContent::Chat(text) => ("chat", text.clone()),
            MessageContent::Rematch => ("rematch", String::new()),
            MessageContent::Leave => ("leave", String::new()),
            MessageContent::Stop => ("stop", String::new()),
        };
        Self { text: format!("{word} {details}").trim_end().to_owned(), content }
    }
}

impl FromStr for OnlineMessage {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_tidy = text.split_whitespace().join(" ") == text && !text.contains(char::is_control);
        ensure!(is_tidy, "a message is words with one space between them");
        let content = match text.split_once(' ').unwrap_or((text, "")) {
            ("chat", line) if (1..=LONGEST_CHAT).contains(&line.chars().count()) => {
                MessageContent::Chat(line.to_owned())
            }
            ("rematch", "") => MessageContent::Rematch,
            ("leave", "") => MessageContent::Leave,
            ("stop", "") => MessageContent::Stop,
            (word, details) => MessageContent::Move(parse_move(word, details)?),
        };
        Ok(Self { text: text.to_owned(), content })
    }
}

impl fmt::Display for OnlineMessage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

impl OnlineMessage {
    pub(super) fn as_move(&self) -> Option<&Move> {
        if let MessageContent::Move(own) = &self.content { Some(own) } else { None }
    }

    /// A toss is nothing that a person would call one.
    pub(super) fn is_real_move(&self) -> bool {
        self.as_move().is_some_and(|own| !matches!(own, Move::Toss(_)))
    }

    pub(super) fn is_chat(&self) -> bool {
        matches!(self.content, MessageContent::Chat(_))
    }

    pub(super) fn count_bytes(&self) -> usize {
        self.text.len()
    }
}

pub fn spell_orders(orders: impl IntoIterator<Item = Order>) -> String {
    orders.into_iter().map(spell_order).join(", ")
}

pub fn read_orders(text: &str) -> Result<Vec<Order>> {
    text.split_terminator(", ").map(parse_order).collect()
}

fn parse_move(word: &str, details: &str) -> Result<Move> {
    Ok(match (word, details) {
        ("toss", value) => Move::Toss(value.parse()?),
        ("commit", promise) => Move::Commit(promise.parse()?),
        ("aim", cells) => Move::Aim(parse_cells(cells)?),
        ("answer", reports) => Move::Answer(reports.split(' ').map(parse_report).try_collect()?),
        ("deploy", disclosure) => Move::Deploy(parse_disclosure(disclosure)?),
        ("orders", orders) => Move::Orders(read_orders(orders)?),
        ("turn", orders) => Move::Turn(read_orders(orders)?),
        ("resign", "") => Move::Resign,
        ("reveal", disclosure) => Move::Reveal(parse_disclosure(disclosure)?),
        ("end", "") => Move::End,
        _ => bail!("unknown message"),
    })
}

pub fn spell_report(report: Report) -> String {
    match report {
        Report::Miss => "miss".to_owned(),
        Report::Hit => "hit".to_owned(),
        Report::Sunk(wreck) => format!("sunk:{}:{}", wreck.name(), wreck.length),
    }
}

fn parse_report(word: &str) -> Result<Report> {
    Ok(match word.split(':').collect_vec()[..] {
        ["miss"] => Report::Miss,
        ["hit"] => Report::Hit,
        ["sunk", ship, length @ ("1" | "2" | "3" | "4" | "5")] if ship.len() <= "J10H".len() => {
            Report::Sunk(Placement::from_name(ship, length.parse()?)?)
        }
        _ => bail!("unknown report"),
    })
}

fn spell_disclosure(Disclosure { salt, fleet }: &Disclosure) -> String {
    format!("{salt} {fleet}")
}

fn parse_disclosure(text: &str) -> Result<Disclosure> {
    let (salt, fleet) = text.split_once(' ').unwrap_or((text, ""));
    Ok(Disclosure { salt: salt.parse()?, fleet: fleet.to_owned() })
}
