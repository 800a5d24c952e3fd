use super::{Review, Screen};
use crate::app::message::Event;
use crate::app::{Command, Context, Entry, Spot};
use crate::game::Game;
use crate::wording::Refusal;

const JUMP: isize = 10;
const TICKS_PER_STEP: usize = 7;

/// Steps through a game, with both fleets shown.
pub struct Replay {
    whole: Game,
    /// How many actions lead up to each step. The first is the end of the placement.
    stops: Vec<usize>,
    pub step: usize,
    /// The game at that step.
    pub game: Game,
    /// The ticks since the last step, while it plays by itself.
    ticks: Option<usize>,
    back: Box<Screen>,
}

impl Replay {
    pub(in crate::app) fn new(whole: Game, back: Screen) -> Self {
        let stops = whole.list_stops();
        Self {
            game: whole.rewind(stops[0]),
            whole,
            stops,
            step: 0,
            ticks: None,
            back: Box::new(back),
        }
    }

    pub fn last_step(&self) -> usize {
        self.stops.len() - 1
    }

    pub(super) fn is_playing(&self) -> bool {
        self.ticks.is_some()
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let mut table = vec![
            Entry::new(Entry::LEFT_RIGHT, "step", "Step back or forward"),
            Entry::new(Entry::UP_DOWN, "ten", "Jump ten steps"),
            Entry::new(&[Command::First], "start", "Jump to the start"),
            Entry::new(&[Command::Last], "end", "Jump to the end"),
            Entry::new(&[Command::Type], "go to", "Type the number of a step, or click on the bar"),
            Entry::new(
                &[Command::Act],
                if self.is_playing() { "pause" } else { "play" },
                "Play by itself, or pause",
            ),
        ];
        table.extend(matches!(self.whole, Game::Duel(_)).then_some(Entry::REVIEW));
        table.push(Entry::BACK);
        table
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> Screen {
        match event {
            Event::Command(Command::Back) => return *self.back,
            Event::Command(Command::Review) if let Game::Duel(game) = self.whole.clone() => {
                self.ticks = None;
                return Screen::Review(Review::new(game, Screen::Replay(self)));
            }
            Event::Command(Command::Left) => self.jump(self.step.saturating_sub(1)),
            Event::Command(Command::Right) => self.jump(self.step + 1),
            Event::Command(Command::Up) => self.jump(self.step.saturating_add_signed(-JUMP)),
            Event::Command(Command::Down) => self.jump(self.step.saturating_add_signed(JUMP)),
            Event::Command(Command::First) => self.jump(0),
            Event::Command(Command::Last) => self.jump(usize::MAX),
            Event::Click(Some(Spot::Row(step))) => self.jump(step),
            Event::Typed(line) => match line.trim().parse() {
                Ok(step) => self.jump(step),
                Err(_) => context.refuse(Refusal::invalid(format!(
                    "a step is a number from 0 to {}",
                    self.last_step()
                ))),
            },
            Event::Command(Command::Act) if self.is_playing() => self.ticks = None,
            Event::Command(Command::Act) => {
                self.play_from(if self.step == self.last_step() { 0 } else { self.step + 1 })
            }
            Event::Tick if self.ticks == Some(TICKS_PER_STEP) => self.play_from(self.step + 1),
            Event::Tick => self.ticks = self.ticks.map(|ticks| ticks + 1),
            _ => {}
        }
        Screen::Replay(self)
    }

    fn jump(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        self.game = self.whole.rewind(self.stops[self.step]);
        self.ticks = None;
    }

    fn play_from(&mut self, step: usize) {
        self.jump(step);
        self.ticks = (self.step < self.last_step()).then_some(0);
    }
}
