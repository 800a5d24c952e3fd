use std::sync::Arc;

use battleship_engine::Cell;
use battleship_game::history::Scorecard;
use battleship_game::session::SessionView;
use battleship_game::wording::daily;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::request::{Destination, GameChoice, GameRequest, Request};
use crate::app::settings::Settings;

/// The calendar goes back no further.
const FIRST_DAY: Date = Date::constant(2000, 1, 1);

/// A daily challenge that has ended.
pub struct DailyScreen {
    pub view: Arc<SessionView>,
    /// Once it has been added up.
    pub scorecard: Option<Scorecard>,
    pub is_scoring: bool,
    /// In the calendar.
    pub selected: Date,
    pub has_copied: bool,
}

impl DailyScreen {
    pub fn new(view: &Arc<SessionView>, date: Date) -> Self {
        Self {
            view: Arc::clone(view),
            scorecard: None,
            is_scoring: false,
            selected: date,
            has_copied: false,
        }
    }

    /// An Enter too many after the last shot must not start the same hunt again.
    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        vec![
            Entry::new(&[Command::Copy], "copy", "Copy a few lines to share").vital(),
            Entry::RETRY,
            Entry::REVIEW,
            Entry::new(Entry::ARROWS, "day", "Choose a day, or click one"),
            Entry::new(&[Command::Act], "open day", "Hunt that day's fleet")
                .offer_if(screen.is_none_or(Self::is_on_other_day)),
            Entry::new(&[Command::Rematch], "again", "Play this one again, which does not count")
                .spare(),
            Entry::REPLAY.spare(),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        let view = Arc::clone(&self.view);
        Some(match *input {
            ScreenInput::Command(Command::Copy) => {
                let lines = daily::share(self.scorecard.as_ref()?, settings.choose_squares());
                self.has_copied = true;
                Request::Copy(lines.join("\n"))
            }
            ScreenInput::Command(Command::Rematch) => {
                Request::Start(GameChoice::DailyPractice(view.purpose.date()?))
            }
            ScreenInput::Command(Command::Replay) => Request::Game(GameRequest::Replay),
            ScreenInput::Command(Command::Review) => Request::Open(Destination::Review(view)),
            ScreenInput::Command(Command::Retry) => Request::Open(Destination::Retry(view)),
            ScreenInput::Command(Command::Back) => Request::Game(GameRequest::Leave),
            ScreenInput::Command(Command::Act) => return self.open_day(),
            ScreenInput::Click(Some(Spot::Day(date))) if date == self.selected => {
                return self.open_day();
            }
            ScreenInput::Click(Some(Spot::Day(date))) => return self.select(date),
            ScreenInput::Command(command) => {
                let step = Cell::default().step(command.direction()?, 1);
                return self
                    .select(self.selected.saturating_add((7 * step.row + step.column).days()));
            }
            _ => return None,
        })
    }

    fn is_on_other_day(&self) -> bool {
        self.view.purpose.date() != Some(self.selected)
    }

    fn open_day(&self) -> Option<Request> {
        self.is_on_other_day().then_some(Request::Open(Destination::Daily(Some(self.selected))))
    }

    fn select(&mut self, date: Date) -> Option<Request> {
        self.selected = date.max(FIRST_DAY).min(self.scorecard.as_ref()?.dailies.today);
        None
    }
}
