use battleship_engine::{
    BattleError, Cell, Heading, Manoeuvre, Order, Placement, SeaView, ShipId, Tile, Warship,
};
use battleship_game::choice::cycle;
use battleship_game::session::SeatMemory;
use battleship_game::wording::Refusal;
use itertools::Itertools;

use crate::app::cursor::Cursor;

/// How far from a ship that is selected the cursor looks for an enemy to rest on.
const NEARBY: u8 = 6;

/// What Enter will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Fire,
    Sail(Manoeuvre),
    /// Sail towards the cursor, with as many moves as that takes.
    Route,
    Spy,
}

/// What a click on a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// As Enter would.
    Act,
    Select(ShipId),
    Plan(Intent),
}

/// The ship and the cell that the next order is about.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    pub cursor: Cursor,
    pub ship: Option<ShipId>,
    pub intent: Intent,
    pub last_order: Option<Order>,
}

impl Selection {
    /// As the person left it, or else on their first ship with a gun.
    pub fn recall(sea: &SeaView, memory: &SeatMemory) -> Self {
        let mut selection = Self { last_order: memory.last_order, ..Self::default() };
        if let Some(ship) = memory.selected_ship.or(sea
            .ships()
            .iter()
            .min_by_key(|ship| ship.is_scout)
            .map(|ship| ship.id))
        {
            selection.select(ship, sea);
        }
        selection.cursor = memory.cursor.map_or(selection.cursor, Cursor::at);
        selection.leave_spent_ship(sea);
        selection
    }

    pub fn remember(self, memory: &mut SeatMemory) {
        memory.cursor = Some(self.cursor.cell);
        memory.selected_ship = self.ship;
        memory.last_order = self.last_order;
    }

    pub fn find_selected(self, sea: &SeaView) -> Option<Warship> {
        sea.ships().into_iter().find(|ship| Some(ship.id) == self.ship)
    }

    /// Where each planned move would end.
    pub fn list_ghosts(self, sea: &SeaView) -> Vec<Placement> {
        let Some(ship) = self.find_selected(sea) else { return Vec::new() };
        sea.steering().list_stops(ship.placement(), &self.list_manoeuvres(sea)).collect()
    }

    /// With no route to take, a move ahead is planned, so that its refusal says why.
    pub fn list_manoeuvres(self, sea: &SeaView) -> Vec<Manoeuvre> {
        match self.intent {
            Intent::Fire | Intent::Spy => Vec::new(),
            Intent::Sail(manoeuvre) => vec![manoeuvre],
            Intent::Route => {
                let route =
                    self.find_selected(sea).and_then(|ship| sea.find_route(ship, self.cursor.cell));
                route.map_or(vec![Manoeuvre::Forward], |route| route.manoeuvres().to_vec())
            }
        }
    }

    /// The orders that Enter would give. `None` if there is no ship to give them to.
    pub fn phrase_orders(self, sea: &SeaView) -> Option<Vec<Order>> {
        let target = self.cursor.cell;
        match self.intent {
            Intent::Fire => Some(vec![sea.phrase_shot(self.ship, target)?]),
            Intent::Spy => Some(vec![sea.mode().phrase_flight(self.ship?, target)]),
            Intent::Sail(_) | Intent::Route => {
                let phrase = |manoeuvre| Some(Order::Move { ship: self.ship?, manoeuvre });
                self.list_manoeuvres(sea).into_iter().map(phrase).collect()
            }
        }
    }

    /// Why Enter would be refused, if it would.
    pub fn find_objection(self, sea: &SeaView) -> Option<BattleError> {
        sea.check(*self.phrase_orders(sea)?.first()?).err()
    }

    /// Whether the cursor still rests where the last order was fired.
    pub fn has_just_fired(self) -> bool {
        matches!(self.last_order, Some(Order::Shoot { target, .. }) if target == self.cursor.cell)
    }

    /// A click where there is nothing to fire at shows the way there, and a second one sails. Further off, a
    /// scout aims a plane.
    pub fn foresee_click(self, cell: Cell, sea: &SeaView) -> Click {
        let aimed = Self { cursor: Cursor { cell, ..self.cursor }, ..self };
        let is_target = match sea.tile(cell) {
            Tile::Water | Tile::Reef => false,
            Tile::Unseen => aimed.find_objection(sea).is_none(),
            Tile::Ship(_) => true,
        };
        let is_scout = self.find_selected(sea).is_some_and(|ship| ship.is_scout);
        match (self.intent, sea.find_ship(cell)) {
            _ if self.is_ghost_at(cell, sea) => Click::Act,
            (Intent::Spy, _) => Click::Act,
            (_, Some(ship)) => Click::Select(ship),
            (Intent::Fire, _) if is_scout && !self.is_within_sailing(cell, sea) => {
                Click::Plan(Intent::Spy)
            }
            (Intent::Fire, _) if is_target && !is_scout => Click::Act,
            (Intent::Route, _) if self.cursor.cell == cell => Click::Act,
            (Intent::Sail(_), _) => Click::Plan(Intent::Fire),
            _ => Click::Plan(Intent::Route),
        }
    }

    fn is_within_sailing(self, cell: Cell, sea: &SeaView) -> bool {
        let routes = self.find_selected(sea).into_iter().flat_map(|ship| sea.list_routes(ship));
        routes.map(|route| route.end().clearance()).any(|area| area.contains(cell))
    }

    pub fn is_ghost_at(self, cell: Cell, sea: &SeaView) -> bool {
        self.list_ghosts(sea).pop().is_some_and(|ghost| ghost.area().contains(cell))
    }

    pub fn aim(&mut self, direction: Heading, sea: &SeaView) {
        self.cursor.step(direction, sea.bounds());
        if matches!(self.intent, Intent::Sail(_)) {
            self.intent = Intent::Fire;
        }
    }

    pub fn take_command(&mut self, ship: ShipId) {
        self.ship = Some(ship);
        self.intent = Intent::Fire;
    }

    /// Also brings the cursor to the ship: onto an enemy nearby, or else beside its bow.
    pub fn select(&mut self, ship: ShipId, sea: &SeaView) {
        self.take_command(ship);
        let Some(ship) = self.find_selected(sea) else { return };
        let enemies = sea.intact_contacts().map(|contact| contact.cell);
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
    pub fn select_next(&mut self, sea: &SeaView, step: isize) {
        let ships =
            sea.ships().into_iter().filter(|&ship| Some(ship.id) == self.ship || sea.can_act(ship));
        if let Some(current) = self.ship {
            self.select(cycle(&ships.map(|ship| ship.id).collect_vec(), current, step), sea);
        }
    }

    /// Selects a carrier that can send a plane, and aims one.
    pub fn ready_plane(&mut self, sea: &SeaView) -> Result<(), Refusal> {
        let carriers = sea.list_carriers(self.cursor.cell);
        let best = carriers.max_by_key(|carrier| (carrier.is_ok(), carrier.ok() == self.ship));
        self.ship =
            Some(best.ok_or(Refusal::new("Only a carrier can send planes, and you have none."))??);
        self.intent = Intent::Spy;
        Ok(())
    }

    /// Brings the cursor to where an order is aimed.
    pub fn point_at(&mut self, order: Order, sea: &SeaView) {
        if let Order::Shoot { target, .. } | Order::Spy { target, .. } = order
            && sea.bounds().contains(target)
        {
            self.cursor = Cursor::at(target);
        }
    }

    /// Remembers an order, and follows a ship that has moved.
    pub fn follow_up(&mut self, order: Order, sea: &SeaView) {
        self.last_order = Some(order);
        if let Order::Move { ship, .. } = order {
            self.select(ship, sea);
        }
    }

    /// The last ship that could act stays selected.
    pub fn leave_spent_ship(&mut self, sea: &SeaView) {
        let is_spent = self.find_selected(sea).is_some_and(|ship| !sea.can_act(ship));
        if is_spent && sea.ships().into_iter().any(|ship| sea.can_act(ship)) {
            self.select_next(sea, 1);
        }
    }
}
