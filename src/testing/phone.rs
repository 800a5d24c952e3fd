//! A finger on the smallest screen that has room for buttons.

use battleship_engine::{Cell, RuleOptions};
use battleship_game::platform::Platform;
use ratatui::layout::{Position, Size};

use super::{Driver, build_settings, locate_text};
use crate::app::{Clicks, Finger, Input, Message, Spot, Spots, Touch};

pub const PHONE: Size = Size::new(44, 36);

impl Driver {
    /// At the menu of the page, which is at `https://page.example/`.
    pub fn on_phone(theme: &str) -> Self {
        let mut settings = build_settings(RuleOptions::default(), theme);
        settings.platform = Platform::Browser { host: None };
        settings.page = "https://page.example/".parse().ok();
        let mut driver = Self::with_settings(settings);
        driver.touch(Touch::Tap(None));
        driver
    }

    pub fn touch(&mut self, touch: Touch) -> &mut Self {
        self.input(Input::Touch(touch))
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.deliver(Message::Input(input));
        self.settle();
        self
    }

    /// On the last place that shows `text`, which is its button if it has one.
    #[track_caller]
    pub fn tap(&mut self, text: &str) -> &mut Self {
        let position = locate_text(text, &self.text()).pop().unwrap();
        self.trace(position, [])
    }

    pub fn tap_cell(&mut self, cell: Cell) -> &mut Self {
        self.trace(self.locate_cell(cell), [])
    }

    pub fn drag(&mut self, from: Cell, to: Cell) -> &mut Self {
        self.trace(self.locate_cell(from), [self.locate_cell(to)])
    }

    /// A finger lands, slides through each point of a path, and lifts.
    pub fn trace(
        &mut self,
        landing: Position,
        path: impl IntoIterator<Item = Position>,
    ) -> &mut Self {
        let mut finger = Finger::land(landing, &self.phone_spots());
        for position in path {
            for touch in finger.slide(position, &self.phone_spots(), &self.model) {
                self.touch(touch);
            }
        }
        if let Some(touch) = finger.lift(&mut Clicks::default(), self.clock) {
            self.touch(touch);
        }
        self
    }

    pub fn phone_spots(&self) -> Spots {
        self.draw(PHONE.width, PHONE.height).1
    }

    /// What can be tapped, with each place where it can.
    pub fn list_phone_spots(&self) -> Vec<(Spot, Position)> {
        let (frame, spots) = self.draw(PHONE.width, PHONE.height);
        frame
            .area
            .positions()
            .filter_map(|position| Some((spots.find(position)?, position)))
            .collect()
    }

    #[track_caller]
    fn locate_cell(&self, cell: Cell) -> Position {
        let mut spots = self.list_phone_spots().into_iter();
        spots.find(|&(spot, _)| spot == Spot::Cell(cell)).expect("the cell is on the screen").1
    }
}
