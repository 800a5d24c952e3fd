use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{Cell, Chart, DuelView, Gunnery, Mark, Player};

use crate::app::aim::Aim;
use crate::app::message::Spot;
use crate::app::request::{Question, Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::session::{Action, SeatMemory, SessionView};
use crate::wording::Refusal;

pub struct ShootingScreen {
    pub aim: Aim,
    /// A cell where no ship can be hit, which one more press will fire at.
    warned: Option<Cell>,
    /// Whether water that the touching rule excludes counts as such a cell.
    is_shaded: bool,
    pub shows_odds: bool,
    /// The odds counted last, and the board that they are of.
    odds: Option<(Chart, Arc<Odds>)>,
}

impl ShootingScreen {
    /// A record of version 1 has no cursor, so there it returns to the last shot.
    pub(super) fn new(
        duel: &DuelView,
        shooter: Player,
        memory: &SeatMemory,
        is_shaded: bool,
    ) -> Self {
        let last_shot = duel.shots_by(shooter).last().map(|shot| shot.cell);
        let aim =
            Aim::new(duel.rules.size().area(), memory.cursor.or(last_shot).unwrap_or_default());
        Self { aim, warned: None, is_shaded, shows_odds: false, odds: None }
    }

    /// The odds of the enemy's board, if they are shown and have been counted.
    pub fn odds(&self, view: &SessionView) -> Option<&Odds> {
        let (chart, odds) = self.odds.as_ref().filter(|_| self.shows_odds)?;
        (chart == find_target(view)?).then_some(odds)
    }

    pub fn wanted_chart<'view>(&self, view: &'view SessionView) -> Option<&'view Chart> {
        find_target(view).filter(|_| self.shows_odds && self.odds(view).is_none())
    }

    pub fn accept_odds(&mut self, chart: Chart, odds: Arc<Odds>) {
        self.odds = Some((chart, odds));
    }

    pub(super) fn list_commands(view: Option<&SessionView>) -> Vec<Entry> {
        let duel = view.and_then(SessionView::duel);
        let is_salvo = duel.is_some_and(|duel| duel.rules.gunnery() == Gunnery::Salvo);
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
            .offer_if(view.is_some_and(SessionView::offers_odds)),
            Entry::new(&[Command::ResignDuel], "resign", "Give up the game"),
            Entry::LOG,
            Entry::LEAVE,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(
        &mut self,
        input: &ScreenInput,
        duel: &DuelView,
        shooter: Player,
    ) -> Option<Request> {
        if *input == ScreenInput::Command(Command::Act) {
            return Some(
                self.aim.confirm().map_or_else(Request::refuse, |_| self.press(duel, shooter)),
            );
        }
        let outcome = self.aim.follow(input);
        if let ScreenInput::Hover(Spot::Cell(cell)) | ScreenInput::Click(Some(Spot::Cell(cell))) =
            *input
        {
            self.aim.point_at(cell);
        }
        self.warned = self.warned.filter(|&warned| warned == self.aim.cell());
        match *input {
            ScreenInput::Click(Some(Spot::Cell(_))) => Some(self.press(duel, shooter)),
            ScreenInput::Typed(ref line) => Some(self.read_line(line, duel)),
            ScreenInput::Command(command) => self.obey(command, duel),
            _ => outcome.err().map(Request::refuse),
        }
    }

    fn obey(&mut self, command: Command, duel: &DuelView) -> Option<Request> {
        Some(match command {
            Command::Undo => Request::Act(Action::Unmark(*duel.marked.last()?)),
            Command::Odds => {
                self.shows_odds = !self.shows_odds;
                Request::Act(Action::TakeHelp)
            }
            Command::ResignDuel => Request::Ask(Question::Resign),
            Command::Back => Request::Ask(Question::Leave),
            _ => return None,
        })
    }

    fn read_line(&mut self, line: &str, duel: &DuelView) -> Request {
        let cell = Cell::from_name(line).map_err(|error| Refusal::from(error).blame_layout(line));
        if let Ok(cell) = cell
            && duel.rules.size().area().contains(cell)
        {
            self.aim.point_at(cell);
        }
        self.warned = None;
        cell.map(Action::Shoot).map_or_else(Request::refuse, Request::Act)
    }

    fn press(&mut self, duel: &DuelView, shooter: Player) -> Request {
        let cell = self.aim.cell();
        let was_warned = self.warned.take().is_some();
        let chart = &duel.charts[shooter.opponent()];
        let doubt = match chart.mark(cell) {
            _ if duel.marked.contains(&cell) => return Request::Act(Action::Unmark(cell)),
            _ if was_warned => return Request::Act(Action::Shoot(cell)),
            Mark::Unknown if self.is_shaded && chart.excluded().contains(cell) => {
                "is too near a wreck"
            }
            Mark::Unknown => return Request::Act(Action::Shoot(cell)),
            _ => "has been shot already",
        };
        self.warned = Some(cell);
        Request::warn(format!("{} {doubt}. Press again to fire at it anyway.", cell.name()))
    }
}

fn find_target(view: &SessionView) -> Option<&Chart> {
    Some(&view.duel()?.charts[view.viewer.opponent()])
}
