use battleship_engine::{
    BattleView, Heading, Manoeuvre, Mode, Order, Part, Placement, ShipClass, ShipId, Warship,
};
use itertools::Itertools;

use crate::app::Cursor;
use crate::choice::cycle;
use crate::wording::Refusal;

/// How far from a ship that is selected the cursor looks for an enemy to rest on.
const NEARBY: u8 = 6;

/// What Enter will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Fire,
    Sail(Manoeuvre),
    Spy,
}

/// Where one person's attention is. It is kept from turn to turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post {
    pub cursor: Cursor,
    pub selected: Option<ShipId>,
    pub intent: Intent,
    pub(super) last_order: Option<Order>,
}

impl Post {
    pub(super) fn new(sea: &BattleView) -> Self {
        let mut post = Self::default();
        if let Some(ship) = sea.ships().first() {
            post.select(ship.id, sea);
        }
        post
    }

    pub fn find_selected(self, sea: &BattleView) -> Option<Warship> {
        sea.ships().into_iter().find(|ship| Some(ship.id) == self.selected)
    }

    /// Where the planned move would end.
    pub fn find_ghost(self, sea: &BattleView) -> Option<Placement> {
        let Intent::Sail(manoeuvre) = self.intent else { return None };
        Some(manoeuvre.steer(self.find_selected(sea)?.placement()))
    }

    /// The order that Enter would give.
    pub fn phrase_order(self, sea: &BattleView) -> Option<Order> {
        let target = self.cursor.cell;
        Some(match self.intent {
            Intent::Fire if sea.mode() == Mode::Basic => Order::Shoot { ship: None, target },
            Intent::Fire => sea.mode().phrase_shot(self.selected?, target),
            Intent::Sail(manoeuvre) => Order::Move { ship: self.selected?, manoeuvre },
            Intent::Spy => sea.mode().phrase_flight(self.selected?, target),
        })
    }

    pub(super) fn aim(&mut self, direction: Heading, sea: &BattleView) {
        self.cursor.step(direction, sea.bounds());
        if self.intent != Intent::Spy {
            self.intent = Intent::Fire;
        }
    }

    pub(super) fn take_command(&mut self, ship: ShipId) {
        self.selected = Some(ship);
        self.intent = Intent::Fire;
    }

    /// Also brings the cursor to the ship: onto an enemy nearby, or else beside its bow.
    pub(super) fn select(&mut self, ship: ShipId, sea: &BattleView) {
        self.take_command(ship);
        let Some(ship) = self.find_selected(sea) else { return };
        let enemies = sea
            .contacts()
            .iter()
            .filter(|contact| contact.part != Part::Destroyed)
            .map(|contact| contact.cell);
        let in_reach =
            enemies.filter(|&cell| ship.reaches(cell) && ship.cannon().is_within(NEARBY, cell));
        let bow = ship.placement().head;
        let mut beside_bow =
            [bow.step(ship.placement().heading, 1)].into_iter().chain(bow.neighbours());
        let water =
            beside_bow.find(|&cell| sea.bounds().contains(cell) && sea.find_ship(cell).is_none());
        self.cursor = Cursor::at(
            in_reach
                .min_by_key(|&cell| ship.cannon().distance_squared(cell))
                .or(water)
                .unwrap_or(bow),
        );
    }

    /// Selects the next or the previous ship that can still do something.
    pub(super) fn select_next(&mut self, sea: &BattleView, step: isize) {
        let ships = sea
            .ships()
            .into_iter()
            .filter(|&ship| Some(ship.id) == self.selected || can_act(ship, sea));
        if let Some(current) = self.selected {
            self.select(cycle(&ships.map(|ship| ship.id).collect_vec(), current, step), sea);
        }
    }

    /// Selects a carrier that can send a plane, and aims one.
    pub(super) fn ready_plane(&mut self, sea: &BattleView) -> Result<(), Refusal> {
        let carriers = sea
            .ships()
            .into_iter()
            .map(|ship| ship.id)
            .filter(|ship| ship.class == ShipClass::Carrier);
        let verdicts = carriers.map(|carrier| {
            sea.check(sea.mode().phrase_flight(carrier, self.cursor.cell)).map(|()| carrier)
        });
        let best = verdicts.max_by_key(|verdict| (verdict.is_ok(), verdict.ok() == self.selected));
        self.selected =
            Some(best.ok_or(Refusal::new("Only a carrier can send planes, and you have none."))??);
        self.intent = Intent::Spy;
        Ok(())
    }

    /// After an order: remembers it, and stays with the planes for as long as there are any.
    pub(super) fn follow_up(&mut self, order: Order, sea: &BattleView) {
        self.last_order = Some(order);
        if self.intent != Intent::Spy || self.ready_plane(sea).is_err() {
            self.intent = Intent::Fire;
        }
        if let Order::Move { ship, .. } = order {
            self.select(ship, sea);
        }
    }
}

fn can_act(ship: Warship, sea: &BattleView) -> bool {
    let has_gun = sea.mode() != Mode::Basic || ship.id.class == ShipClass::Carrier;
    let can_sail = |manoeuvre| sea.check(Order::Move { ship: ship.id, manoeuvre }).is_ok();
    (has_gun && ship.shots_left > 0) || Manoeuvre::ALL.into_iter().any(can_sail)
}
