//! Front ends report a double click as two clicks, and a double tap as two taps.

use std::time::Duration;

use ratatui::layout::Position;

use super::input::{Gesture, Spot, Touch};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(250);
/// In columns, which are half as wide as a row is high.
const FINGER_SLACK: u16 = 2;

#[derive(Default)]
pub struct Clicks {
    latest: Option<(Position, Duration)>,
}

impl Clicks {
    pub fn classify(&mut self, gesture: Gesture, position: Position, now: Duration) -> Gesture {
        match gesture {
            Gesture::Click if self.is_second(position, 0, now) => Gesture::SecondClick,
            _ => gesture,
        }
    }

    pub(super) fn classify_tap(
        &mut self,
        spot: Option<Spot>,
        position: Position,
        now: Duration,
    ) -> Touch {
        if self.is_second(position, FINGER_SLACK, now) {
            Touch::SecondTap(spot)
        } else {
            Touch::Tap(spot)
        }
    }

    fn is_second(&mut self, position: Position, slack: u16, now: Duration) -> bool {
        let is_first_half = |(place, time): (Position, Duration)| {
            place.x.abs_diff(position.x).max(2 * place.y.abs_diff(position.y)) <= slack
                && now - time < DOUBLE_CLICK_TIME
        };
        let is_second = self.latest.take().is_some_and(is_first_half);
        self.latest = (!is_second).then_some((position, now));
        is_second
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
