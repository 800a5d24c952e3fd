//! What a screen is given, and what it can ask the model for in return.

use std::path::PathBuf;

use battleship_engine::{Cell, Heading, Order, Player, Rules};
use jiff::civil::Date;
use strum::VariantArray;

use super::message::{Inspection, Pairing, Spot};
use crate::keys::{Command, Key};
use crate::session::{Action, Occupant, SessionState, SessionView};
use crate::settings::Settings;
use crate::wording::Refusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenInput {
    Command(Command),
    /// A key that stands for no command here.
    Key(Key),
    /// A letter that moves the cursor, on a screen where it can also name a row.
    Step(Heading, char),
    Hover(Spot),
    Click(Option<Spot>),
    /// The mouse button was let go over a cell.
    Release(Cell),
    RightClick,
    Typed(String),
    /// A line of chat.
    Said(String),
    Confirmed(Question),
}

#[derive(Debug)]
pub enum Request {
    Notify(Notice),
    Ask(Question),
    /// Open a line that starts with this text.
    Type(String),
    OpenSettings(SettingsUse),
    OpenBattles,
    OpenOnline,
    /// Offer the game of the settings to a friend.
    Host(Network),
    Join(Network),
    Pair(Pairing),
    /// Leave a finished battle for the list of them.
    ChooseNextBattle,
    /// Show the log, which has this many entries.
    OpenLog(usize),
    OpenHistory,
    OpenRecord,
    /// Today's challenge, or that of this date.
    OpenDaily(Option<Date>),
    OpenScorecard(Date),
    PractiseDaily(Date),
    /// With these rules, or else those that it had last.
    OpenAssistant(Option<Rules>),
    OpenNextBoard(Rules),
    ChangeAssistantRules(Rules),
    /// Close this screen, and show the one beneath.
    Close,
    StartGame(Occupant),
    /// Play the chosen scenario.
    StartBattle(Player, Occupant),
    /// Play on in this stored game, or else in the latest.
    Resume(Option<PathBuf>),
    Inspect(Inspection, PathBuf),
    Review(Box<SessionView>),
    InspectGame(Inspection, Box<SessionState>),
    Delete(PathBuf),
    ForgetPastGames,
    Act(Action),
    /// The next person is at the keyboard.
    TakeSeat,
    /// Leave a game in which nothing has been done, for where it was set up.
    BackToSettings,
    /// Leave the game for the menu.
    Leave,
    Rematch,
    Replay,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsUse {
    SinglePlayer,
    Multiplayer,
    Online(Network),
    Assistant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Network {
    #[default]
    Internet,
    Local,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Leave,
    Resign,
    Export,
    Delete,
    NewBoard,
    FireOnOwnShip(Order),
}

/// A line for the player, shown until their next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Warning(String),
    Error(String),
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self::Error(refusal.to_string())
    }
}

impl SettingsUse {
    pub fn find_opponent(self, settings: &Settings) -> Occupant {
        match self {
            Self::SinglePlayer => Occupant::Computer(settings.level),
            Self::Multiplayer | Self::Assistant => Occupant::Person,
            Self::Online(_) => Occupant::Remote,
        }
    }
}

impl Request {
    pub fn warn(text: impl Into<String>) -> Self {
        Self::Notify(Notice::Warning(text.into()))
    }

    pub fn refuse(refusal: impl Into<Refusal>) -> Self {
        Self::Notify(refusal.into().into())
    }
}

impl Notice {
    /// The first few of some messages from storage.
    pub fn abridge(lines: &[String]) -> Option<Self> {
        const MOST_SHOWN: usize = 2;
        let text = match lines.split_at_checked(MOST_SHOWN) {
            Some((shown, others @ [_, ..])) => {
                format!("{} ({} more like these.)", shown.join(" "), others.len())
            }
            _ => lines.join(" "),
        };
        (!lines.is_empty()).then_some(Self::Warning(text))
    }
}
