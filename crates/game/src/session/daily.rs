//! The daily challenge: a hunt for a fleet that is the same for everyone on one date.

use battleship_ai::{Duellist, Level};
use battleship_engine::{
    BoardSize, Duel, DuelAction, Layout, Player, Preset, RuleOptions, Rules, Touching, TurnOrder,
};
use jiff::civil::{Date, Weekday};
use rand::Rng;

use super::{DuelGame, Occupant, Seed, Stream};

/// For each way that the board can be turned.
const PAR_GAMES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily(pub Date);

impl Daily {
    /// It hides the fleet and sets the par. Its arithmetic is exact, so that is the same on every machine.
    const LEVEL: Level = Level::Hard;
    pub const OPPONENT: Occupant = Occupant::Computer(Self::LEVEL);

    /// They grow harder through the week.
    pub fn rules(self) -> Rules {
        let standard =
            |side| RuleOptions { size: BoardSize::new(side).ok(), ..Preset::Standard.into() };
        let options = match self.0.weekday() {
            Weekday::Monday => standard(6),
            Weekday::Tuesday => standard(7),
            Weekday::Wednesday => standard(8),
            Weekday::Thursday => standard(9),
            Weekday::Friday => RuleOptions { touching: Some(Touching::None), ..standard(10) },
            Weekday::Saturday => Preset::Classic.into(),
            Weekday::Sunday => Preset::SeaBattle.into(),
        };
        Rules::new(options).expect("each day's fleet fits its board")
    }

    /// Ready for the first shot.
    pub(super) fn set_up_hunt(self) -> DuelGame {
        let random = &mut self.derive_seed().open_stream(Stream::ComputerFleet, 0);
        let fleet = Layout::random(self.rules(), random);
        let mut duel = Duel::with_turn_order(self.rules(), Player::One, TurnOrder::Hunt);
        for action in fleet.placements().map(DuelAction::Place).chain([DuelAction::Ready]) {
            duel.apply(action).expect("the layout is legal");
        }
        DuelGame { par: Some(measure_par(&fleet, random)), ..duel.into() }
    }

    pub fn derive_seed(self) -> Seed {
        let year = self.0.year().cast_unsigned();
        let day = self.0.day_of_year().cast_unsigned();
        Seed(Seed(year.into()).open_stream(Stream::Daily, day.into()).next_u64())
    }
}

/// The computer's mean shots. It comes at the fleet from every side, so that its favourite corner plays no part.
fn measure_par(fleet: &Layout, random: &mut impl Rng) -> u16 {
    let duellist = Duellist::new(Daily::LEVEL, fleet.rules());
    let fleets = fleet.list_images().flat_map(|image| std::iter::repeat_n(image, PAR_GAMES));
    let games: Vec<_> = fleets.map(|image| duellist.sink(image, random).len()).collect();
    ((games.iter().sum::<usize>() + games.len() / 2) / games.len()) as u16
}
