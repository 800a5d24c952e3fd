use std::sync::Arc;

use battleship_ai::Odds;
use battleship_engine::{ByPlayer, Cell, Chart, DuelAction, Gunnery, Mark, Player};

use super::Screen;
use crate::app::message::Event;
use crate::app::{Animation, Command, Context, Entry, Message, Spot};
use crate::game::{DuelGame, Game, Opponent};

pub struct Shooting {
    game: Box<DuelGame>,
    cursors: ByPlayer<Cell>,
    /// A cell already shot, which one more press will fire at.
    warned: Option<Cell>,
    animation: Option<Animation>,
    /// The computer's shots, held back until the animation ends.
    reply: Option<Vec<Cell>>,
    pub shows_odds: bool,
    /// The odds counted last, and the board that they are of.
    odds: Option<(Chart, Arc<Odds>)>,
}

impl Shooting {
    pub(super) fn new(game: Box<DuelGame>, context: &mut Context) -> Self {
        let shooting = Self {
            game,
            cursors: ByPlayer::default(),
            warned: None,
            animation: None,
            reply: None,
            shows_odds: false,
            odds: None,
        };
        shooting.wake_computer(context);
        shooting
    }

    pub fn game(&self) -> &DuelGame {
        &self.game
    }

    pub fn animation(&self) -> Option<Animation> {
        self.animation
    }

    /// The person whose cursor is on the screen.
    pub fn gunner(&self) -> Player {
        self.game.opponent().find_seated(self.game.phase())
    }

    pub fn cursor(&self) -> Cell {
        self.cursors[self.gunner()]
    }

    /// The odds of the enemy's board as it is now, if they are shown and have been counted.
    pub fn odds(&self) -> Option<&Odds> {
        let (chart, odds) = self.odds.as_ref().filter(|_| self.shows_odds)?;
        (chart == self.game.view().charts[Player::Two]).then_some(odds)
    }

    pub(super) fn wanted_chart(&self) -> Option<&Chart> {
        (self.shows_odds && self.odds().is_none()).then(|| self.game.view().charts[Player::Two])
    }

    pub(super) fn commands(&self) -> Vec<Entry> {
        let mut table = vec![Entry::new(Entry::ARROWS, "aim", "Aim, or point with the mouse")];
        if self.game.rules().gunnery() == Gunnery::Salvo {
            table.push(Entry::new(&[Command::Act], "mark", "Mark or unmark the cell, or click"));
            table.push(Entry::new(&[Command::Undo], "unmark", "Take back the last mark"));
        } else {
            table.push(Entry::new(&[Command::Act], "fire", "Fire, or click"));
        }
        table.push(Entry::new(&[Command::Type], "type a cell", "Type a cell, such as B3"));
        if self.game.opponent() != Opponent::Human {
            table.push(Entry::new(
                &[Command::Odds],
                "odds",
                "Show each cell's chance in percent; your record will note it",
            ));
        }
        table.push(Entry::LEAVE);
        table
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> Screen {
        match event {
            Event::Command(Command::Act) => self.press(context),
            Event::Click(Some(Spot::Cell(cell))) => {
                self.aim(cell);
                self.press(context);
            }
            Event::Hover(Spot::Cell(cell)) => self.aim(cell),
            Event::Command(Command::Undo) if let Some(&cell) = self.game.view().marked.last() => {
                self.apply(DuelAction::Unmark(cell), context);
            }
            Event::Command(command) if let Some(direction) = command.direction() => {
                self.aim(self.cursor().step(direction, 1));
            }
            Event::Typed(line) if let Some(cell) = context.report(Cell::from_name(&line)) => {
                self.apply(DuelAction::Shoot(cell), context);
            }
            Event::Command(Command::Odds) => {
                self.shows_odds = !self.shows_odds;
                self.game.has_shown_odds = true;
                context.save(Game::Duel(self.game.clone()));
            }
            Event::Counted(chart, odds) => self.odds = Some((chart, odds)),
            Event::Tick => self.animation = self.animation.and_then(Animation::advance),
            Event::Hurry => {
                self.skip_animation();
                self.land_reply(context);
                self.skip_animation();
            }
            Event::Aimed(cells) => self.reply = Some(cells),
            _ => {}
        }
        self.land_reply(context);
        if self.animation.is_none() && self.game.phase().ending().is_some() {
            return Screen::resume(Game::Duel(self.game), context);
        }
        Screen::Shooting(self)
    }

    fn aim(&mut self, cell: Cell) {
        let (gunner, cell) = (self.gunner(), self.game.rules().size().area().clamp(cell));
        self.cursors[gunner] = cell;
        self.warned = self.warned.filter(|&warned| warned == cell);
    }

    fn press(&mut self, context: &mut Context) {
        let (view, cell) = (self.game.view(), self.cursor());
        let is_new = view.charts[self.gunner().opponent()].mark(cell) == Mark::Unknown;
        if view.marked.contains(&cell) {
            self.apply(DuelAction::Unmark(cell), context);
        } else if is_new || self.warned == Some(cell) {
            self.apply(DuelAction::Shoot(cell), context);
        } else {
            self.warned = Some(cell);
            context.warn(format!(
                "{} has been shot already. Press again to fire at it anyway.",
                cell.name()
            ));
        }
    }

    fn apply(&mut self, action: DuelAction, context: &mut Context) {
        let earlier_volleys = self.game.view().volleys.len();
        self.warned = None;
        if context.report(self.game.apply(action)).is_none() {
            return;
        }
        // The computer's salvo is saved whole, because it would not choose the same again from midway.
        if self.game.view().marked.is_empty() || self.game.phase().actor() == Some(self.gunner()) {
            context.save(Game::Duel(self.game.clone()));
        }
        if self.game.view().volleys.len() > earlier_volleys {
            self.animation = context.start_animation(self.game.phase());
            self.wake_computer(context);
        }
    }

    fn wake_computer(&self, context: &mut Context) {
        if let Some(think) = self.game.plan_reply() {
            context.compute(|| Message::Aimed(think()));
        }
    }

    fn land_reply(&mut self, context: &mut Context) {
        for cell in self.reply.take_if(|_| self.animation.is_none()).unwrap_or_default() {
            self.apply(DuelAction::Shoot(cell), context);
        }
    }

    fn skip_animation(&mut self) {
        Animation::skip(&mut self.animation, self.game.phase());
    }
}
