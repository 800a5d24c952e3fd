//! The rules that practice games are played under.

use battleship_engine::{BoardSize, Fleet, Preset, RuleOptions, Rules, Touching};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use strum::VariantArray;

const MOST_SHIPS: usize = 8;
/// A custom fleet covers at most one cell in this many.
const CELLS_PER_PART: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum RuleFamily {
    Classic,
    LargestStandard,
    SeaBattle,
    SmallestStandard,
    AnyStandard,
    Custom,
}

/// How many games of each course go into one step.
pub const TIMETABLE: [(RuleFamily, usize); 6] = [
    (RuleFamily::Classic, 15),
    (RuleFamily::LargestStandard, 5),
    (RuleFamily::SeaBattle, 4),
    (RuleFamily::SmallestStandard, 2),
    (RuleFamily::AnyStandard, 2),
    (RuleFamily::Custom, 4),
];

impl RuleFamily {
    pub fn draw_rules(self, random: &mut impl Rng) -> Rules {
        loop {
            if let Some(Ok(rules)) = self.draw_options(random).map(Rules::new) {
                return rules;
            }
        }
    }

    fn draw_options(self, random: &mut impl Rng) -> Option<RuleOptions> {
        match self {
            Self::Classic => Some(Preset::Classic.into()),
            Self::SeaBattle => Some(Preset::SeaBattle.into()),
            Self::LargestStandard => resize_standard(*BoardSize::RANGE.end()),
            Self::SmallestStandard => resize_standard(*BoardSize::RANGE.start()),
            Self::AnyStandard => resize_standard(random.random_range(BoardSize::RANGE)),
            Self::Custom => draw_custom(random),
        }
    }
}

fn resize_standard(side: u8) -> Option<RuleOptions> {
    let options = RuleOptions {
        size: Some(BoardSize::new(side).ok()?),
        ..RuleOptions::from(Preset::Standard)
    };
    Some(options)
}

fn draw_custom(random: &mut impl Rng) -> Option<RuleOptions> {
    let side = random.random_range(BoardSize::RANGE);
    let ships = 0..random.random_range(1..=MOST_SHIPS);
    let lengths: Vec<u8> = ships.map(|_| random.random_range(1..=Fleet::LONGEST_SHIP)).collect();
    let fleet = Fleet::new(&lengths).ok()?;
    let mut options = resize_standard(side)?;
    options.fleet = Some(fleet);
    options.touching = Touching::VARIANTS.choose(random).copied();
    (fleet.parts() * CELLS_PER_PART <= usize::from(side * side)).then_some(options)
}
