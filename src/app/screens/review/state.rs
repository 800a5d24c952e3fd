use std::sync::Arc;

use battleship_ai::Judgement;
use battleship_engine::{DuelView, Player};
use battleship_game::choice::cycle;
use battleship_game::history::{self, Analysis, Judgements};
use battleship_game::session::SessionView;
use itertools::Itertools;

use crate::app::computation::Computation;
use crate::app::input::{ScreenInput, Spot};
use crate::app::keys::{Command, Entry};

/// A duel's shots, each beside the best that there was.
pub struct ReviewScreen {
    pub view: Arc<SessionView>,
    duel: Arc<DuelView>,
    pub shooter: Player,
    pub analysis: Analysis,
    pub selected: usize,
    /// `None` until the coach is done.
    pub judgements: Option<Judgements>,
}

impl ReviewScreen {
    pub fn new(view: &Arc<SessionView>, duel: &Arc<DuelView>) -> Self {
        let shooter = view.seats.first_person();
        let analysis = Analysis::new(duel, shooter);
        Self {
            view: Arc::clone(view),
            duel: Arc::clone(duel),
            shooter,
            analysis,
            selected: 0,
            judgements: None,
        }
    }

    pub fn find_wanted_computation(&self) -> Option<Computation> {
        match self.judgements {
            None => Some(Computation::Judge(Arc::clone(&self.view))),
            Some(_) => {
                self.analysis.find_pending(self.selected).cloned().map(Computation::CountOdds)
            }
        }
    }

    /// One for each shot that is shown, or none so far.
    pub fn shown_judgements(&self) -> &[Judgement] {
        self.judgements.as_ref().map_or(&[], |judgements| &judgements[self.shooter])
    }

    /// The indexes of the greatest mistakes, the worst first.
    pub fn find_worst(&self) -> Vec<usize> {
        history::find_worst(self.shown_judgements())
    }

    pub fn list_commands(screen: Option<&Self>) -> Vec<Entry> {
        let is_hunt = screen.is_some_and(|screen| screen.view.is_hunt());
        vec![
            Entry::new(Entry::LEFT_RIGHT, "shot", "Go to another shot, or click on the chart"),
            Entry::new(&[Command::NextMistake], "mistake", "Go to the next mistake"),
            Entry::new(&[Command::PreviousMistake], "previous", "Go to the previous mistake")
                .spare(),
            Entry::new(&[Command::Act], "worst", "Go to the next of the worst shots"),
            Entry::new(&[Command::SwitchPlayer], "other player", "Review the other player's shots")
                .offer_if(!is_hunt),
            Entry::FIRST,
            Entry::LAST,
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) {
        let shot = match *input {
            ScreenInput::Command(Command::SwitchPlayer) => {
                self.shooter = self.shooter.opponent();
                self.analysis = Analysis::new(&self.duel, self.shooter);
                None
            }
            ScreenInput::Command(command) => self.find_destination(command),
            ScreenInput::Click(Some(Spot::Row(shot))) => Some(shot),
            _ => None,
        };
        self.selected =
            shot.unwrap_or(self.selected).min(self.analysis.moments.len().saturating_sub(1));
    }

    /// The mistakes go round, from the last to the first.
    fn find_destination(&self, command: Command) -> Option<usize> {
        match command {
            Command::Left | Command::Up => self.selected.checked_sub(1),
            Command::Right | Command::Down => Some(self.selected + 1),
            Command::First => Some(0),
            Command::Last => Some(usize::MAX),
            Command::NextMistake => {
                self.list_mistakes().find_or_first(|&shot| shot > self.selected)
            }
            Command::PreviousMistake => {
                self.list_mistakes().rev().find_or_first(|&shot| shot < self.selected)
            }
            Command::Act => Some(cycle(&self.find_worst(), self.selected, 1)),
            _ => None,
        }
    }

    fn list_mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.shown_judgements().iter().positions(|judgement| judgement.grade.is_mistake())
    }
}
