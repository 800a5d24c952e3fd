use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{Cell, Chart, DuelView, Gunnery, Mark};
use battleship_game::session::{Action, DuelMove, SeatMemory, SessionView};
use battleship_game::wording::Refusal;

use crate::app::aim::Aim;
use crate::app::computation::Computation;
use crate::app::input::{Question, ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::request::Request;
use crate::app::settings::{Settings, Switch};

pub struct ShootingScreen {
    pub view: Arc<SessionView>,
    pub duel: Arc<DuelView>,
    pub aim: Aim,
    /// A cell where no ship can be hit, which one more press will fire at.
    warned: Option<Cell>,
    pub shows_odds: bool,
    /// The odds counted last, and the board that they are of.
    odds: Option<(Chart, Arc<Odds>)>,
}

impl ShootingScreen {
    /// A record of version 1 has no cursor, so there it returns to the last shot.
    pub fn new(view: &Arc<SessionView>, duel: &Arc<DuelView>, memory: &SeatMemory) -> Self {
        let last_shot = duel.shots_by(view.viewer).last().map(|shot| shot.cell);
        Self {
            view: Arc::clone(view),
            duel: Arc::clone(duel),
            aim: Aim::new(view.bounds(), memory.cursor.or(last_shot).unwrap_or_default()),
            warned: None,
            shows_odds: false,
            odds: None,
        }
    }

    pub fn follow(&mut self, view: &Arc<SessionView>, duel: &Arc<DuelView>) {
        self.view = Arc::clone(view);
        self.duel = Arc::clone(duel);
    }

    /// Those of this board, if odds are shown and have been counted.
    pub fn find_odds(&self, chart: &Chart) -> Option<&Odds> {
        let (counted, odds) = self.odds.as_ref().filter(|_| self.shows_odds)?;
        (counted == chart).then_some(odds)
    }

    pub fn find_wanted_computation(&self) -> Option<Computation> {
        let is_wanted = self.shows_odds && self.find_odds(self.target()).is_none();
        is_wanted.then(|| Computation::CountOdds(self.target().clone()))
    }

    pub fn accept_odds(&mut self, chart: Chart, odds: Arc<Odds>) {
        self.odds = Some((chart, odds));
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let is_salvo = screen.is_some_and(|screen| screen.duel.rules.gunnery() == Gunnery::Salvo);
        vec![
            Aim::ENTRY,
            Entry::new(&[Command::Act], "fire", "Fire, or click").offer_if(!is_salvo),
            Entry::new(&[Command::Act], "mark", "Mark or unmark the cell, or click")
                .offer_if(is_salvo),
            Entry::new(&[Command::Undo], "unmark", "Take back the last mark")
                .offer_if(is_salvo)
                .spare(),
            Entry::new(&[Command::Type], "type", "Type a cell, such as B3"),
            Entry::new(
                &[Command::Odds],
                "odds",
                "Show where ships are likely; your record will note it",
            )
            .offer_if(screen.is_some_and(|screen| screen.view.offers_odds())),
            Entry::new(&[Command::ResignDuel], "resign", "Give up the game"),
            Entry::LOG,
            Entry::LEAVE,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        if *input == ScreenInput::Command(Command::Act) {
            return Some(self.aim.confirm().map_or_else(Request::refuse, |_| self.press(settings)));
        }
        let outcome = self.aim.follow(input);
        if let ScreenInput::Hover(Spot::Cell(cell)) | ScreenInput::Click(Some(Spot::Cell(cell))) =
            *input
        {
            self.aim.point_at(cell);
        }
        self.warned = self.warned.filter(|&warned| warned == self.aim.cell());
        match *input {
            ScreenInput::Click(Some(Spot::Cell(_))) => Some(self.press(settings)),
            ScreenInput::Typed(ref line) => Some(self.read_line(line)),
            ScreenInput::Command(command) => self.obey(command),
            _ => outcome.err().map(Request::refuse),
        }
    }

    fn obey(&mut self, command: Command) -> Option<Request> {
        Some(match command {
            Command::Undo => Request::act(DuelMove::Unmark(*self.duel.marked.last()?)),
            Command::Odds => {
                self.shows_odds = !self.shows_odds;
                Request::act(Action::TakeHelp)
            }
            Command::Log => Request::OpenLog(self.duel.volleys.len()),
            Command::ResignDuel => Request::Ask(Question::Resign),
            Command::Back => Request::Ask(Question::Leave),
            _ => return None,
        })
    }

    fn read_line(&mut self, line: &str) -> Request {
        let cell = Cell::from_name(line).map_err(|error| Refusal::from(error).blame_layout(line));
        if let Ok(cell) = cell
            && self.duel.rules.size().area().contains(cell)
        {
            self.aim.point_at(cell);
        }
        self.warned = None;
        cell.map(DuelMove::Shoot).map_or_else(Request::refuse, Request::act)
    }

    fn press(&mut self, settings: &Settings) -> Request {
        let cell = self.aim.cell();
        let was_warned = self.warned.take().is_some();
        let chart = self.target();
        let doubt = match chart.mark(cell) {
            _ if self.duel.marked.contains(&cell) => return Request::act(DuelMove::Unmark(cell)),
            _ if was_warned => return Request::act(DuelMove::Shoot(cell)),
            Mark::Unknown if settings.is_on(Switch::Shading) && chart.excluded().contains(cell) => {
                "is too near a wreck"
            }
            Mark::Unknown => return Request::act(DuelMove::Shoot(cell)),
            _ => "has been shot already",
        };
        self.warned = Some(cell);
        Request::warn(format!("{} {doubt}. Press again to fire at it anyway.", cell.name()))
    }

    fn target(&self) -> &Chart {
        &self.duel.charts[self.view.viewer.opponent()]
    }
}
