use std::mem;

use battleship_engine::{Cell, Gunnery};
use battleship_game::assistant::{
    Advice, BoardPlace, Call, Enquiry, Finding, MOST_MARKS, Notebook, OpenBoard, Reading,
};
use battleship_game::choice::step_round;
use battleship_game::wording::{Refusal, assistant};

use crate::app::aim::Aim;
use crate::app::input::{Question, ScreenInput, Spot};
use crate::app::keys::{Command, Entry};
use crate::app::request::{Destination, Request};

/// A call is taken down at once and checked in the background, so no key has to wait.
pub struct AssistantScreen {
    pub notebook: Notebook,
    pub place: BoardPlace,
    pub aim: Aim,
    /// The latest, which stays on the screen until there is newer.
    pub advice: Option<Advice>,
    /// Whether the advice is for the marks as they are.
    is_advised: bool,
    /// The ships that the first pending call may have sunk.
    pub choices: Vec<Reading>,
    pub chosen: usize,
    /// Whether the cursor goes to each best shot, as it does until it is moved elsewhere.
    follows_advice: bool,
    has_changed: bool,
}

impl AssistantScreen {
    pub fn new(OpenBoard { notebook, place }: OpenBoard) -> Self {
        Self {
            aim: Aim::new(notebook.rules().size().area(), Cell::default()),
            notebook,
            place,
            advice: None,
            is_advised: false,
            choices: Vec::new(),
            chosen: 0,
            follows_advice: true,
            has_changed: true,
        }
    }

    pub fn is_counting(&self) -> bool {
        self.choices.is_empty() && !(self.is_advised && self.notebook.pending.is_empty())
    }

    pub fn wanted_enquiry(&self) -> Option<Enquiry> {
        self.is_counting().then(|| Enquiry::new(&self.notebook))
    }

    /// The notebook, once after each change.
    pub fn take_unsaved(&mut self) -> Option<Notebook> {
        mem::take(&mut self.has_changed).then(|| self.notebook.clone())
    }

    /// An answer to an enquiry that has been overtaken is ignored.
    pub fn accept(&mut self, enquiry: &Enquiry, finding: Finding) -> Result<(), Refusal> {
        match finding {
            _ if self.wanted_enquiry().as_ref() != Some(enquiry) => {}
            Finding::Advice(advice) => self.show(advice.map(|advice| *advice)),
            Finding::Readings(readings) => {
                self.choices = readings;
                self.chosen = 0;
                if self.choices.len() == 1 {
                    self.take_choice();
                }
            }
            Finding::Objection(cell, objection) => {
                self.drop_call();
                return Err(Refusal::new(assistant::explain_objection(cell, objection)));
            }
        }
        Ok(())
    }

    pub fn commands(&self) -> Vec<Entry> {
        match self.choices.is_empty() {
            true => Self::list_marking_commands(Some(self)),
            false => Self::list_choosing_commands(),
        }
    }

    pub fn list_marking_commands(screen: Option<&Self>) -> Vec<Entry> {
        vec![
            Entry { label: "move", ..Aim::ENTRY }.spare(),
            Entry::new(&[Command::Miss], "miss", "Mark a miss"),
            Entry::new(&[Command::Hit], "hit", "Mark a hit"),
            Entry::new(&[Command::Sunk], "sunk", "Mark the hit that sank a ship"),
            Entry::new(&[Command::Undo], "undo", "Take back the last mark"),
            Entry::new(&[Command::BestShot], "best", "Go to the best shot").spare(),
            Entry::new(&[Command::NewBoard], "new", "Clear the board"),
            Entry::new(&[Command::NextBoard], "board", "Go to the next board with these rules")
                .offer_if(screen.is_some_and(|screen| screen.place.count > 1)),
            Entry::new(&[Command::ChangeRules], "rules", "Change the rules; each keeps its board"),
            Entry::MENU,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn list_choosing_commands() -> Vec<Entry> {
        vec![
            Entry::new(Entry::ARROWS, "choose", "See another ship that could have sunk"),
            Entry::new(&[Command::Act], "this one", "Mark this ship as sunk"),
            Entry::new(&[Command::Undo], "", "Take back the sinking"),
            Entry::new(&[Command::Miss, Command::Hit, Command::Sunk], "", "Not until you answer"),
            Entry::CANCEL,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        if self.choices.is_empty() {
            return self.mark(input).unwrap_or_else(|refusal| Some(Request::refuse(refusal)));
        }
        match input {
            ScreenInput::Command(Command::Act) => self.take_choice(),
            ScreenInput::Command(Command::Back | Command::Undo) => {
                self.drop_call();
            }
            ScreenInput::Command(Command::Left | Command::Up) => self.move_choice(-1),
            ScreenInput::Command(Command::Right | Command::Down) => self.move_choice(1),
            ScreenInput::Click(Some(Spot::Cell(_))) => self.move_choice(1),
            ScreenInput::Key(_)
            | ScreenInput::Command(Command::Miss | Command::Hit | Command::Sunk) => {
                return Some(Request::warn("First say which ship sank."));
            }
            _ => {}
        }
        None
    }

    fn mark(&mut self, input: &ScreenInput) -> Result<Option<Request>, Refusal> {
        match *input {
            ScreenInput::Command(Command::Miss) => self.take_down(Call::Miss)?,
            ScreenInput::Command(Command::Hit) => self.take_down(Call::Hit)?,
            ScreenInput::Command(Command::Sunk) => self.take_down(Call::Sunk)?,
            ScreenInput::Command(Command::Undo) => self.undo()?,
            ScreenInput::Command(Command::BestShot) => self.follow_advice(),
            ScreenInput::Command(Command::NewBoard) => {
                return Ok(Some(Request::Ask(Question::NewBoard)));
            }
            ScreenInput::Command(Command::NextBoard) => {
                return Ok(Some(Request::Open(Destination::NextBoard(self.notebook.rules()))));
            }
            ScreenInput::Command(Command::ChangeRules) => {
                return Ok(Some(Request::Open(Destination::AssistantRules(self.notebook.rules()))));
            }
            ScreenInput::Command(Command::Back) => return Ok(Some(Request::Close)),
            ScreenInput::Confirmed(Question::NewBoard) => {
                let notebook = Notebook::new(self.notebook.rules());
                *self = Self::new(OpenBoard { notebook, place: self.place })
            }
            ScreenInput::Hover(_) | ScreenInput::Release(_) => {}
            _ => self.move_cursor(input)?,
        }
        Ok(None)
    }

    fn move_cursor(&mut self, input: &ScreenInput) -> Result<(), Refusal> {
        self.follows_advice = false;
        if let ScreenInput::Click(Some(Spot::Cell(cell))) = *input {
            self.aim.point_at(cell);
        }
        self.aim.follow(input)
    }

    /// A salvo's results are marked one after another, so the cursor stays where it is.
    fn take_down(&mut self, call: Call) -> Result<(), Refusal> {
        let cell = self.aim.confirm()?;
        if self.notebook.count_entries() >= MOST_MARKS {
            return Err(Refusal::new(format!("A board has room for {MOST_MARKS} marks.")));
        }
        self.follows_advice = self.find_best_shot() == Some(cell)
            && self.notebook.rules().gunnery() != Gunnery::Salvo;
        self.notebook.pending.push_back((cell, call));
        self.has_changed = true;
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let cell = self.notebook.undo().ok_or(Refusal::new("There is no mark to take back."))?;
        self.aim.point_at(cell);
        self.is_advised = false;
        self.follows_advice = false;
        self.has_changed = true;
        Ok(())
    }

    fn move_choice(&mut self, step: isize) {
        self.chosen = step_round(self.chosen, step, self.choices.len());
    }

    fn take_choice(&mut self) {
        let Reading { report, advice } = self.choices.swap_remove(self.chosen);
        if let Some((cell, _)) = self.drop_call() {
            self.notebook =
                self.notebook.add(cell, report).expect("the enquiry has made this mark");
        }
        self.show(Some(advice));
    }

    fn drop_call(&mut self) -> Option<(Cell, Call)> {
        self.choices.clear();
        self.has_changed = true;
        self.notebook.pending.pop_front()
    }

    fn show(&mut self, advice: Option<Advice>) {
        self.advice = advice;
        self.is_advised = true;
        if self.follows_advice && self.notebook.pending.is_empty() {
            self.follow_advice();
        }
    }

    fn follow_advice(&mut self) {
        self.follows_advice = true;
        if let Some(cell) = self.find_best_shot() {
            self.aim = Aim::new(self.notebook.rules().size().area(), cell);
        }
    }

    fn find_best_shot(&self) -> Option<Cell> {
        self.advice.as_ref()?.find_best_shot()
    }
}
