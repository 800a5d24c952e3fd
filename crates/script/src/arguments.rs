//! Reads each kind of argument. `None` means that it is missing, malformed or beyond its limits.

use battleship_engine::{Area, BattlePosition, Cell, FleetCounts, ShipId};

use crate::scanner::Scanner;
use crate::spelling::Spelled;

const NUMBER_DIGITS: usize = 9;
const SEED_DIGITS: usize = 10;

impl<'text> Scanner<'text> {
    #[inline(always)]
    pub fn take<T: Spelled>(&mut self) -> Option<T> {
        self.skip_spaces();
        // The exact spelling is the usual one. This loop compiles to comparisons with constants.
        for &choice in T::USUAL {
            if self.take_exactly(choice.spell()) {
                return Some(choice);
            }
        }
        T::read(self.take_word())
    }

    #[inline(always)]
    pub fn take_index(&mut self) -> Option<u32> {
        parse_index(self.take_word())
    }

    #[inline(always)]
    pub fn take_cell(&mut self) -> Option<Cell> {
        Some(Cell::new(parse_coordinate(self.take_word())?, parse_coordinate(self.take_word())?))
    }

    #[inline(always)]
    pub fn take_ship(&mut self) -> Option<ShipId> {
        let index = self.take_index()?;
        Some(ShipId::new(self.take()?, index))
    }

    pub fn take_area(&mut self) -> Option<Area> {
        Some(Area::new(self.take_cell()?, self.take_cell()?))
    }

    pub fn take_points(&mut self) -> Option<u16> {
        self.take_index()?.try_into().ok()
    }

    pub fn take_length(&mut self) -> Option<u16> {
        self.take_index()?
            .try_into()
            .ok()
            .filter(|side| (1..=BattlePosition::LONGEST_SIDE).contains(side))
    }

    pub fn take_fleet(&mut self) -> Option<FleetCounts> {
        let mut take_count = || self.take_index()?.try_into().ok();
        FleetCounts::new([take_count()?, take_count()?, take_count()?, take_count()?])
    }

    pub fn take_seed(&mut self) -> Option<u32> {
        parse_digits(self.take_word(), SEED_DIGITS)
    }

    pub fn take_bits(&mut self, ship: ShipId) -> Option<&'text [u8]> {
        Some(self.take_word()).filter(|bits| {
            bits.len() == ship.class.length().into() && bits.iter().all(|bit| b"01".contains(bit))
        })
    }
}

#[inline(always)]
pub fn parse_coordinate(word: &[u8]) -> Option<i32> {
    match word {
        [b'-', digits @ ..] => Some(-(parse_index(digits)? as i32)),
        digits => Some(parse_index(digits)? as i32),
    }
}

/// One digit and two are read alike, because the processor can't guess which comes next.
#[inline(always)]
pub fn parse_index(word: &[u8]) -> Option<u32> {
    if !(1..=2).contains(&word.len()) {
        return parse_digits(word, NUMBER_DIGITS);
    }
    let tens = word.len() - 1;
    let [first, last] = [word[0], word[tens]].map(|digit| u32::from(digit.wrapping_sub(b'0')));
    (first.max(last) < 10).then_some(10 * first * tens as u32 + last)
}

fn parse_digits(word: &[u8], most_digits: usize) -> Option<u32> {
    if !(1..=most_digits).contains(&word.len()) {
        return None;
    }
    let append = |number: u64, digit: &u8| {
        digit.is_ascii_digit().then(|| number * 10 + u64::from(digit - b'0'))
    };
    word.iter().try_fold(0, append)?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_word_is_read_as_a_long_one_would_be() {
        for word in (0..=u16::MAX).map(u16::to_le_bytes) {
            for word in [&word[..1], &word] {
                assert_eq!(parse_index(word), parse_digits(word, NUMBER_DIGITS), "{word:?}");
            }
        }
    }
}
