//! What a shot or a plane at each cell is expected to gain.

use battleship_engine::{Cell, CellMap, Guess, Order, SeaView, ShipClass, Tracker, Warship};

use super::chances::rank;
use super::weights::{Style, Weight};

/// For each part of a ship that the battle turns on, and for the engine of one that would escape.
const FLAGSHIP_PART: f32 = 4.0;
const RUNAWAY_ENGINE: f32 = 9.0;
const LIKELY: f32 = 0.6;

pub struct Targets {
    /// The cells that are worth a shot, best first.
    pub ranked: Vec<(Cell, f32)>,
    /// The worth of the cells that have not been seen.
    pub hidden: CellMap<f32>,
    /// The cells that are likely to hold a ship.
    pub obstacles: Vec<Cell>,
}

impl Targets {
    pub fn new(sea: &SeaView, tracker: &Tracker, style: &Style) -> Self {
        let mut worths = CellMap::<f32>::new(sea.bounds());
        let mut chances = CellMap::<f32>::new(sea.bounds());
        for &guess in tracker.guesses().iter().filter(|guess| guess.is_worth_counting()) {
            for (part, cell) in (0..).zip(guess.ship.placement().cells()) {
                chances.change(cell, |chance| *chance += guess.chance);
                if guess.ship.is_intact(part) {
                    worths.change(cell, |worth| {
                        *worth += guess.chance * value_part(guess, part, sea, style)
                    });
                }
            }
        }
        let mut ranked: Vec<_> =
            worths.iter().filter(|&(_, worth)| worth > style[Weight::LeastShot]).collect();
        rank(&mut ranked);
        sea.contacts().iter().for_each(|contact| worths.change(contact.cell, |worth| *worth = 0.0));
        let obstacles =
            chances.iter().filter(|&(_, chance)| chance > LIKELY).map(|(cell, _)| cell).collect();
        Self { ranked, hidden: worths, obstacles }
    }

    /// A carrier that can shoot keeps a shot for what is found.
    pub fn choose_plane(&self, sea: &SeaView, style: &Style) -> Option<(Order, f32)> {
        let ships = sea.ships();
        let is_ready = |ship: &&Warship| {
            ship.id.class == ShipClass::Carrier && ship.shots_left > u8::from(!ship.is_scout)
        };
        let carrier = ships.iter().find(is_ready)?;
        let finds = CellMap::from_fn(sea.bounds(), |cell| {
            let can_get_there = |ship: &Warship| {
                let reach = ship.range.unwrap_or(u16::MAX).min(100) as u8
                    + ship.moves_left.saturating_sub(1);
                ship.shots_left > 0 && !ship.is_scout && ship.cannon().is_within(reach, cell)
            };
            self.hidden.get(cell)
                * if ships.iter().any(can_get_there) { 1.0 } else { style[Weight::Lookout] }
        });
        let rate = |target| {
            (target, SeaView::fly_over(target).cells().map(|cell| finds.get(cell)).sum::<f32>())
        };
        let flights = sea.bounds().cells().filter(|&target| carrier.reaches(target)).map(rate);
        let (target, gain) = flights.max_by(|left, right| left.1.total_cmp(&right.1))?;
        Some((sea.mode().phrase_flight(carrier.id, target), gain))
    }
}

fn value_part(guess: Guess, part: u8, sea: &SeaView, style: &Style) -> f32 {
    let ship = guess.ship;
    let place = ship.placement();
    let enemy = sea.player().opponent();
    let is_flagship = sea.goals().flagships[enemy].map(|flagship| flagship.class == guess.class());
    let is_engine = part + 1 == place.length;
    let is_cannon = place.cell(part) == place.cannon();
    let is_running = is_engine && sea.goals().havens[enemy].is_some() && is_flagship != Some(false);
    let is_escort = !sea.is_scout(guess.class());
    let gains = [
        (true, style[if is_escort { Weight::Scrap } else { Weight::DeckScrap }]),
        (is_cannon, style[if is_escort { Weight::Cannon } else { Weight::Deck }]),
        (sea.goals().is_at_buoy(ship), style[Weight::Denial]),
        (is_escort && is_engine, style[Weight::Engine]),
        (is_escort && ship.intact_parts() == 1, style[Weight::Finish]),
        (is_escort && ship.intact_parts() == 2, style[Weight::Cripple]),
        (is_flagship == Some(true), FLAGSHIP_PART),
        (is_running, RUNAWAY_ENGINE),
    ];
    gains.into_iter().filter(|&(applies, _)| applies).map(|(_, gain)| gain).sum()
}
