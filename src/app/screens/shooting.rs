mod cell_keys;

use std::mem;
use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{Cell, Chart, DuelError, Gunnery, Mark, NotationError, Player};

use self::cell_keys::{CellKeys, Reading};
use crate::app::message::Spot;
use crate::app::request::{Question, Request, ScreenInput};
use crate::keys::{Command, Entry, Key};
use crate::session::{Action, DuelBoards, SeatMemory, SessionView};

#[derive(Default)]
pub struct ShootingScreen {
    pub cursor: Cell,
    pub cell_keys: CellKeys,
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
        duel: &DuelBoards,
        shooter: Player,
        memory: &SeatMemory,
        is_shaded: bool,
    ) -> Self {
        let last_shot = duel.shots_by(shooter).last().map(|shot| shot.cell);
        Self {
            cursor: memory.cursor.or(last_shot).unwrap_or_default(),
            is_shaded,
            ..Self::default()
        }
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
            Entry::new(
                Entry::ARROWS,
                "aim",
                "Aim; or press a row and a column, such as b 3; or point",
            ),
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
            .offer_if(view.is_some_and(|view| view.seats.computer_level().is_some())),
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
        duel: &DuelBoards,
        shooter: Player,
    ) -> Option<Request> {
        let cell_keys = mem::take(&mut self.cell_keys);
        match *input {
            ScreenInput::Command(Command::Act) => {
                return Some(match cell_keys.read(duel.rules.size().area()) {
                    Reading::Half => Request::refuse(NotationError::Cell),
                    Reading::OffBoard => Request::refuse(DuelError::OffBoard),
                    Reading::Nothing | Reading::Cell(_) => self.press(duel, shooter),
                });
            }
            ScreenInput::Click(Some(Spot::Cell(cell))) => {
                self.aim(cell, duel);
                return Some(self.press(duel, shooter));
            }
            ScreenInput::Typed(ref line) => return Some(self.read_line(line, duel)),
            ScreenInput::Key(Key::Character(key)) if key.is_ascii_alphanumeric() => {
                return self.name_cell(cell_keys, key, duel);
            }
            ScreenInput::Step(direction, letter) => {
                self.aim(self.cursor.step(direction, 1), duel);
                self.cell_keys = CellKeys::after_step(letter);
            }
            ScreenInput::Command(command) => return self.obey(command, duel),
            ScreenInput::Hover(spot) => {
                self.cell_keys = cell_keys;
                if let Spot::Cell(cell) = spot {
                    self.aim(cell, duel);
                }
            }
            _ => {}
        }
        None
    }

    fn obey(&mut self, command: Command, duel: &DuelBoards) -> Option<Request> {
        Some(match command {
            Command::Undo => Request::Act(Action::Unmark(*duel.marked.last()?)),
            Command::Odds => {
                self.shows_odds = !self.shows_odds;
                Request::Act(Action::TakeHelp)
            }
            Command::ResignDuel => Request::Ask(Question::Resign),
            Command::Back => Request::Ask(Question::Leave),
            _ => {
                self.aim(self.cursor.step(command.direction()?, 1), duel);
                return None;
            }
        })
    }

    fn name_cell(&mut self, earlier: CellKeys, key: char, duel: &DuelBoards) -> Option<Request> {
        self.cell_keys = earlier;
        self.cell_keys.push(key);
        match self.cell_keys.read(duel.rules.size().area()) {
            Reading::Cell(cell) => self.aim(cell, duel),
            Reading::OffBoard => return Some(Request::refuse(DuelError::OffBoard)),
            Reading::Nothing | Reading::Half => {}
        }
        None
    }

    fn read_line(&mut self, line: &str, duel: &DuelBoards) -> Request {
        let cell = Cell::from_name(line);
        self.cursor = cell
            .ok()
            .filter(|&cell| duel.rules.size().area().contains(cell))
            .unwrap_or(self.cursor);
        self.warned = None;
        cell.map(Action::Shoot).map_or_else(Request::refuse, Request::Act)
    }

    fn aim(&mut self, cell: Cell, duel: &DuelBoards) {
        self.cursor = duel.rules.size().area().clamp(cell);
        self.warned = self.warned.filter(|&warned| warned == self.cursor);
    }

    fn press(&mut self, duel: &DuelBoards, shooter: Player) -> Request {
        let (cell, was_warned) = (self.cursor, self.warned.take().is_some());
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
