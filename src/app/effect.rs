//! What the model asks of its front end.

use battleship_engine::Rules;
use battleship_game::assistant::{BoardChoice, Notebook};
use battleship_game::session::{SessionId, SessionState};
use battleship_game::store::StoredFile;
use battleship_net::{Code, LinkMachine, Route};
use jiff::civil::Date;

use super::message::Inspection;
use super::settings::Remembered;
use super::sound::Sound;
use super::task::Task;

pub enum Effect {
    Work(Work),
    /// Its answer comes back as a [`Message::Answer`](super::Message::Answer).
    Task(Task),
    Sound(Sound),
    /// Call the player without a sound of the game's own.
    Ring,
    /// Put this on the clipboard.
    Copy(String),
    /// Ask for a file, whose text comes back as a [`Message::FileRead`](super::Message::FileRead).
    ChooseFile,
    Suspend,
    /// With a warning that must outlast the screen.
    Quit(Option<String>),
}

/// What is done in order, away from the screen. The link is among it, because it must hear of a
/// move only once that is stored.
pub enum Work {
    Games(GameWork),
    Daily(DailyWork),
    History(HistoryWork),
    Boards(BoardWork),
    Link(LinkWork),
    Remember(Box<Remembered>),
    /// Leave to other windows whatever this one held, and find the game to continue.
    ReturnToMenu,
}

pub enum GameWork {
    Save(SessionId, Box<SessionState>),
    /// Take over this unfinished game, or else the latest, for a new session.
    Resume(SessionId, Option<StoredFile>),
    Open(Inspection, StoredFile),
    /// Hand the player a game's record.
    Download(StoredFile),
    /// Play on in the record that this text holds, or else replay it.
    Import(SessionId, String),
    Delete(StoredFile),
    ForgetPastGames,
    /// Hand the player a fleet battle's position as a script.
    Export {
        script: String,
        is_mid_turn: bool,
    },
}

pub enum DailyWork {
    /// The challenge of this date, or else of today. An unfinished attempt is resumed.
    Open(SessionId, Option<Date>),
    /// Add up a challenge that has ended.
    Score(Box<SessionState>),
}

pub enum HistoryWork {
    List,
    CountDailies,
    /// Read the games that a drill is chosen from.
    FindDrill,
    /// Compare a game that has just ended, and is not saved yet, with the earlier ones.
    Compare(SessionId, Box<SessionState>),
    /// Read these games, which were played under these rules, for a study.
    Gather(Rules, Vec<StoredFile>),
}

/// On the assistant's boards.
pub enum BoardWork {
    Open(BoardChoice),
    /// Over the one that was opened last.
    Save(Box<Notebook>),
}

pub enum LinkWork {
    Pair(SessionId, Pairing),
    /// Store the match, and then send what is new in it.
    Save(Box<SessionState>),
    HangUp,
}

#[derive(Debug)]
pub enum Pairing {
    Host { route: Route, greeting: String },
    Join { route: Route, code: Code, greeting: String },
}

impl Pairing {
    /// Nobody may be able to guess the `random_bytes`.
    pub fn start(self, random_bytes: [u8; 32]) -> LinkMachine {
        match self {
            Self::Host { route, greeting } => LinkMachine::host(route, greeting, random_bytes),
            Self::Join { route, code, greeting } => {
                LinkMachine::join(route, code, greeting, random_bytes)
            }
        }
    }
}

impl Work {
    /// Whether a later one of its kind would make it needless.
    pub fn is_save(&self) -> bool {
        matches!(
            self,
            Self::Games(GameWork::Save(..))
                | Self::Boards(BoardWork::Save(_))
                | Self::Link(LinkWork::Save(_))
                | Self::Remember(_)
        )
    }
}
