use std::io;

use battleship_engine::{BattleError, Obstacle};
use thiserror::Error;

use crate::keyword::Keyword;
use crate::reader::LONGEST_LINE;
use crate::scanner::{Bookmark, Scanner};
use crate::spelling::{Block, Spelled};

/// How alike a word and a keyword must be, from 0 to 1, for one to be taken as a slip for the other.
const NEAR_MISS: f64 = 0.8;
const LONGEST_SLIP: usize = 32;

/// Why a script stopped early.
#[derive(Debug, Error)]
pub enum Error {
    /// The script broke a rule of the language.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// The script could not be read.
    #[error(transparent)]
    Input(io::Error),
    /// The output could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// A failed check. It displays as the language's `INVALID OPERATION` line.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("INVALID OPERATION \"{quote}\": {}", reason.spell())]
pub struct Fault {
    quote: String,
    reason: Reason,
    line: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    UnknownCommand,
    Misplaced(Keyword),
    /// Another tag, while this block is open.
    Nested(Block),
    InvalidArguments(Keyword),
    LineTooLong,
    BlockNotClosed(Block),
    /// This block was expected.
    OtherPlayerExpected(Block),
    Refused(BattleError),
}

impl Fault {
    pub(crate) fn new(quote: String, reason: Reason, line: u64) -> Self {
        let is_tag = matches!(
            reason,
            Reason::Nested(_) | Reason::BlockNotClosed(_) | Reason::OtherPlayerExpected(_)
        );
        Self { quote: if is_tag { quote + " " } else { quote }, reason, line }
    }

    /// The fault of the command that has been read since `start`.
    #[cold]
    pub(crate) fn since<'text>(
        start: Bookmark<'text>,
        mut words: Scanner<'text>,
        reason: Reason,
    ) -> Self {
        if matches!(reason, Reason::InvalidArguments(_) | Reason::Refused(BattleError::NoAstern)) {
            words.take_line();
        }
        Self::new(words.quote_from(start), reason, words.line)
    }

    /// The number of the line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong and what to do about it, in plain words.
    pub fn explain(&self) -> String {
        match self.reason {
            Reason::UnknownCommand => match suggest(&self.quote) {
                Some(word) => format!("unknown command; did you mean {word}?"),
                None => {
                    "unknown command; a command starts with a keyword such as MOVE, SHOOT or PRINT"
                        .to_owned()
                }
            },
            Reason::Misplaced(keyword) => {
                let blocks = Block::CHOICES.iter().filter(|&&block| keyword.belongs_in(block));
                let tags: Vec<_> = blocks.map(|block| block.spell()).collect();
                format!("{} belongs inside a {} block", keyword.spell(), tags.join(" or "))
            }
            Reason::Nested(open) => {
                format!("blocks do not nest; close this one first with {}", open.spell())
            }
            Reason::InvalidArguments(keyword) => format!(
                "the form is {}, where {}",
                keyword.show_form(),
                keyword.explain_arguments()
            ),
            Reason::LineTooLong => {
                format!("a line may have at most {LONGEST_LINE} bytes; split this one")
            }
            Reason::BlockNotClosed(open) => {
                format!("this block is never closed; end it with {}", open.spell())
            }
            Reason::OtherPlayerExpected(block) => {
                format!("it is the other player's turn; open {}", block.spell())
            }
            Reason::Refused(error) => error.to_string(),
        }
    }
}

impl Reason {
    fn spell(self) -> &'static str {
        match self {
            Self::UnknownCommand => "UNKNOWN COMMAND",
            Self::InvalidArguments(_) => "INVALID ARGUMENTS",
            Self::LineTooLong => "LINE TOO LONG",
            Self::BlockNotClosed(_) => "BLOCK NOT CLOSED",
            Self::OtherPlayerExpected(_) => "THE OTHER PLAYER EXPECTED",
            Self::Refused(error) if let Some(words) = spell_refusal(error) => words,
            Self::Misplaced(_) | Self::Nested(_) | Self::Refused(_) => "COMMAND NOT ALLOWED HERE",
        }
    }
}

fn spell_refusal(error: BattleError) -> Option<&'static str> {
    Some(match error {
        BattleError::BoardTooSmall => "BOARD TOO SMALL",
        BattleError::ReefOffBoard => "REEF IS NOT PLACED ON BOARD",
        BattleError::ReefUnderShip | BattleError::Blocked(Obstacle::Reef) => "PLACING SHIP ON REEF",
        BattleError::FleetTooSmall | BattleError::AlreadyPlaced => "SHIP ALREADY PRESENT",
        BattleError::OutsideZone => "NOT IN STARTING POSITION",
        BattleError::NotInFleet => "ALL SHIPS OF THE CLASS ALREADY SET",
        BattleError::Blocked(Obstacle::Edge) => "SHIP WENT FROM BOARD",
        BattleError::Blocked(Obstacle::Ship) => "PLACING SHIP TOO CLOSE TO OTHER SHIP",
        BattleError::NoSuchShip => "NO SUCH SHIP",
        BattleError::EngineDestroyed => "SHIP CANNOT MOVE",
        BattleError::NoMovesLeft => "SHIP MOVED ALREADY",
        BattleError::NotDeployed => "NOT ALL SHIPS PLACED",
        BattleError::OffBoard => "FIELD DOES NOT EXIST",
        BattleError::NoShotsLeft => "TOO MANY SHOOTS",
        BattleError::CannonDestroyed | BattleError::CarrierIsScout => "SHIP CANNOT SHOOT",
        BattleError::OutOfRange => "SHOOTING TOO FAR",
        BattleError::DeckDestroyed => "CANNOT SEND PLANE",
        BattleError::NoPlanesLeft => "ALL PLANES SENT",
        BattleError::Unfeasible => "SHOOTS ARE UNFEASIBLE",
        BattleError::NoAstern => "INVALID ARGUMENTS",
        BattleError::TooManyBuoys => "TOO MANY BUOYS",
        BattleError::TooLargeForGoals => "BOARD TOO LARGE",
        _ => return None,
    })
}

fn suggest(word: &str) -> Option<&'static str> {
    let word: String = word.to_uppercase().chars().take(LONGEST_SLIP).collect();
    let keywords = Keyword::CHOICES.iter().map(|keyword| keyword.spell());
    let candidates = keywords.chain(Block::CHOICES.iter().map(|block| block.spell()));
    let scores = candidates
        .map(|candidate| (strsim::jaro_winkler(&word, &candidate.to_uppercase()), candidate));
    let (score, likeliest) = scores.max_by(|left, right| left.0.total_cmp(&right.0))?;
    (score >= NEAR_MISS).then_some(likeliest)
}
