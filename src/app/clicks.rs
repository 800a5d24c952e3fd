//! Front ends report a double click as two clicks.

use std::time::Duration;

use ratatui::layout::Position;

use super::input::Gesture;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Clicks {
    latest: Option<(Position, Duration)>,
}

impl Clicks {
    pub fn classify(&mut self, gesture: Gesture, position: Position, now: Duration) -> Gesture {
        if gesture != Gesture::Click {
            return gesture;
        }
        let is_first_half =
            |&(place, time): &(_, Duration)| place == position && now - time < DOUBLE_CLICK_TIME;
        let first_half = self.latest.take().filter(is_first_half);
        self.latest = first_half.is_none().then_some((position, now));
        first_half.map_or(Gesture::Click, |_| Gesture::SecondClick)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_click_in_the_same_place_is_a_second_one() {
        let mut clicks = Clicks::default();
        let are_second = [(0, 0), (0, 100), (0, 200), (1, 300), (1, 900)].map(|(column, time)| {
            let now = Duration::from_millis(time);
            clicks.classify(Gesture::Click, Position::new(column, 0), now) == Gesture::SecondClick
        });
        assert_eq!(are_second, [false, true, false, false, false]);
    }
}
