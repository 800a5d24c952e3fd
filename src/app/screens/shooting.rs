use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{Cell, Chart, Gunnery, Mark, Player};

use crate::app::message::Spot;
use crate::app::request::{Question, Request, ScreenInput};
use crate::keys::{Command, Entry};
use crate::session::{Action, DuelBoards, SeatMemory, SessionView};

#[derive(Default)]
pub struct ShootingScreen {
    pub cursor: Cell,
    /// A cell already shot, which one more press will fire at.
    warned: Option<Cell>,
    pub shows_odds: bool,
    /// The odds counted last, and the board that they are of.
    odds: Option<(Chart, Arc<Odds>)>,
}

impl ShootingScreen {
    pub(super) fn new(memory: &SeatMemory) -> Self {
        Self { cursor: memory.cursor.unwrap_or_default(), ..Self::default() }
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
            Entry::new(Entry::ARROWS, "aim", "Aim, or point with the mouse"),
            Entry::new(&[Command::Act], "fire", "Fire, or click").offer_if(!is_salvo),
            Entry::new(&[Command::Act], "mark", "Mark or unmark the cell, or click")
                .offer_if(is_salvo),
            Entry::new(&[Command::Undo], "unmark", "Take back the last mark").offer_if(is_salvo),
            Entry::new(&[Command::Type], "type a cell", "Type a cell, such as B3"),
            Entry::new(
                &[Command::Odds],
                "odds",
                "Show each cell's chance in percent; your record will note it",
            )
            .offer_if(view.is_some_and(|view| !view.seats.is_hot_seat())),
            Entry::LEAVE,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub(super) fn update(
        &mut self,
        input: &ScreenInput,
        duel: &DuelBoards,
        shooter: Player,
    ) -> Option<Request> {
        match *input {
            ScreenInput::Command(Command::Act) => return Some(self.press(duel, shooter)),
            ScreenInput::Click(Some(Spot::Cell(cell))) => {
                self.aim(cell, duel);
                return Some(self.press(duel, shooter));
            }
            ScreenInput::Typed(ref line) => {
                self.warned = None;
                let shot = Cell::from_name(line).map(Action::Shoot);
                return Some(shot.map_or_else(Request::refuse, Request::Act));
            }
            ScreenInput::Command(Command::Undo) => {
                return duel.marked.last().map(|&cell| Request::Act(Action::Unmark(cell)));
            }
            ScreenInput::Command(Command::Odds) => {
                self.shows_odds = !self.shows_odds;
                return Some(Request::Act(Action::TakeHelp));
            }
            ScreenInput::Command(Command::Back) => return Some(Request::Ask(Question::Leave)),
            ScreenInput::Command(command) => {
                self.aim(self.cursor.step(command.direction()?, 1), duel)
            }
            ScreenInput::Hover(Spot::Cell(cell)) => self.aim(cell, duel),
            _ => {}
        }
        None
    }

    fn aim(&mut self, cell: Cell, duel: &DuelBoards) {
        self.cursor = duel.rules.size().area().clamp(cell);
        self.warned = self.warned.filter(|&warned| warned == self.cursor);
    }

    fn press(&mut self, duel: &DuelBoards, shooter: Player) -> Request {
        let (cell, was_warned) = (self.cursor, self.warned.take().is_some());
        if duel.marked.contains(&cell) {
            Request::Act(Action::Unmark(cell))
        } else if was_warned || duel.charts[shooter.opponent()].mark(cell) == Mark::Unknown {
            Request::Act(Action::Shoot(cell))
        } else {
            self.warned = Some(cell);
            let name = cell.name();
            Request::warn(format!(
                "{name} has been shot already. Press again to fire at it anyway."
            ))
        }
    }
}

fn find_target(view: &SessionView) -> Option<&Chart> {
    Some(&view.duel()?.charts[view.viewer.opponent()])
}
