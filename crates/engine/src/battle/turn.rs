//! A turn: checking orders, carrying them out, and closing it.

use super::assignment::ShotUse;
use super::warship::reaches;
use crate::{
    BattleError, BattlePosition, Cell, Manoeuvre, Mode, Obstacle, Order, Passage, Placement,
    Player, Ship, ShipClass, ShipId, Steering, Unfeasible,
};

/// An order that has passed its checks. Ships are given by their index on the sea.
#[derive(Clone, Copy)]
pub(super) enum CheckedOrder {
    Launch(ShipId, Placement),
    /// With the moves that it takes.
    Move(usize, Placement, u8),
    /// A shot or a plane, and the ship that pays for it if one is named.
    Perform(ShotUse, Option<usize>),
}

impl BattlePosition {
    /// Carries out an order of the player to move.
    ///
    /// In auto mode, whether ships can serve it is not checked until the turn ends, because a
    /// later move may yet bring one into range.
    #[inline(always)]
    pub fn execute(&mut self, order: Order) -> Result<(), BattleError> {
        match order {
            // Kept apart from the other orders, a move's destination stays in registers.
            Order::Move { ship, manoeuvre } => self.commit(self.plan_move(ship, manoeuvre)?),
            _ => self.commit(self.plan(order)?),
        }
        Ok(())
    }

    /// Like [`BattlePosition::execute`], but refuses an auto-mode order that the ships could not serve from
    /// where they have been so far. A turn of such orders can always end.
    pub fn execute_strictly(&mut self, order: Order) -> Result<(), BattleError> {
        self.plan_strictly(order).map(|plan| self.commit(plan))
    }

    /// Like [`BattlePosition::execute_strictly`], but a move that an unseen ship blocks is spent rather
    /// than refused. A refusal then depends on nothing unseen.
    pub(super) fn attempt(&mut self, order: Order) -> Result<Passage, BattleError> {
        match (self.execute_strictly(order), order) {
            (Err(BattleError::Blocked(Obstacle::Ship)), Order::Move { ship, manoeuvre }) => {
                self.view(self.next_player).check(order)?;
                let index = self.find_own(ship)?;
                self.sail(index, self.ship(index).placement(), manoeuvre.cost());
                Ok(Passage::Blocked)
            }
            (outcome, _) => outcome.map(|()| Passage::Clear),
        }
    }

    /// Ends the turn, and returns the winner if there is one now.
    #[inline(always)]
    pub fn end_turn(&mut self) -> Result<Option<Player>, Unfeasible> {
        if self.mode() == Mode::Auto {
            self.assign_tasks().verify(&self.tasks)?;
        }
        if !self.goals.is_empty() && self.is_deployed() && !self.has_placed {
            self.count_turn();
        }
        let victory = self.find_victory(self.next_player);
        self.set_next_player(self.next_player.opponent());
        Ok(victory.map(|victory| victory.winner))
    }

    pub(super) fn plan_strictly(&self, order: Order) -> Result<CheckedOrder, BattleError> {
        match self.plan(order)? {
            CheckedOrder::Perform(task, None)
                if self.mode() == Mode::Auto && !self.assign_tasks().add(task) =>
            {
                Err(BattleError::Unfeasible)
            }
            plan => Ok(plan),
        }
    }

    #[inline(always)]
    fn plan(&self, order: Order) -> Result<CheckedOrder, BattleError> {
        match (order, self.mode()) {
            (Order::Place { ship, head, heading }, _) => {
                let placement = Placement::new(head, heading, ship.class.length());
                self.check_launch(self.next_player, ship, placement, self.zone(self.next_player))?;
                Ok(CheckedOrder::Launch(ship, placement))
            }
            (Order::Move { ship, manoeuvre }, _) => self.plan_move(ship, manoeuvre),
            (Order::Shoot { ship: None, target }, Mode::Basic | Mode::Auto) => {
                self.plan_unnamed_shot(target)
            }
            (Order::Shoot { ship: Some(ship), target }, Mode::Extended) => {
                self.plan_named_shot(ship, target)
            }
            (Order::Spy { carrier: None, target }, Mode::Auto) => {
                Ok(CheckedOrder::Perform(ShotUse::Flight(target), None))
            }
            (Order::Spy { carrier: Some(carrier), target }, Mode::Basic | Mode::Extended) => {
                self.plan_flight(carrier, target)
            }
            _ => Err(BattleError::WrongForm),
        }
    }

    #[inline(always)]
    fn plan_move(&self, ship: ShipId, manoeuvre: Manoeuvre) -> Result<CheckedOrder, BattleError> {
        let steering = self.steering();
        require(
            manoeuvre != Manoeuvre::Astern || steering == Steering::Tight,
            BattleError::NoAstern,
        )?;
        let index = self.find_own(ship)?;
        require(self.count_moves(self.ship(index)) > 0, BattleError::EngineDestroyed)?;
        require(
            manoeuvre.cost() <= self.count_moves_left(index, self.log(index)),
            BattleError::NoMovesLeft,
        )?;
        let destination = steering.steer(self.ship(index).placement(), manoeuvre);
        self.sea.check(destination, Some(index))?;
        Ok(CheckedOrder::Move(index, destination, manoeuvre.cost()))
    }

    #[inline]
    fn plan_unnamed_shot(&self, target: Cell) -> Result<CheckedOrder, BattleError> {
        require(self.is_deployed(), BattleError::NotDeployed)?;
        require(self.bounds().contains(target), BattleError::OffBoard)?;
        require(self.mode() == Mode::Auto || self.tasks.is_empty(), BattleError::NoShotsLeft)?;
        Ok(CheckedOrder::Perform(ShotUse::Shot(target), None))
    }

    #[inline(always)]
    fn plan_named_shot(&self, ship: ShipId, target: Cell) -> Result<CheckedOrder, BattleError> {
        require(self.is_deployed(), BattleError::NotDeployed)?;
        let index = self.find_own(ship)?;
        require(!self.is_scout(ship.class), BattleError::CarrierIsScout)?;
        require(self.can_fire(index), BattleError::CannonDestroyed)?;
        require(self.count_shots_left(index, self.log(index)) > 0, BattleError::NoShotsLeft)?;
        require(self.bounds().contains(target), BattleError::OffBoard)?;
        self.check_range(index, ship.class, target)?;
        Ok(CheckedOrder::Perform(ShotUse::Shot(target), Some(index)))
    }

    fn plan_flight(&self, carrier: u32, target: Cell) -> Result<CheckedOrder, BattleError> {
        let index = self.find_own(ShipId::new(ShipClass::Carrier, carrier))?;
        require(self.can_fire(index), BattleError::DeckDestroyed)?;
        require(self.count_shots_left(index, self.log(index)) > 0, BattleError::NoPlanesLeft)?;
        self.check_range(index, ShipClass::Carrier, target)?;
        Ok(CheckedOrder::Perform(ShotUse::Flight(target), Some(index)))
    }

    #[inline(always)]
    fn check_range(&self, index: usize, class: ShipClass, target: Cell) -> Result<(), BattleError> {
        let cannon = self.ship(index).placement().cannon();
        require(reaches(self.range(class), cannon, target), BattleError::OutOfRange)
    }

    #[inline]
    pub(super) fn find_own(&self, ship: ShipId) -> Result<usize, BattleError> {
        self.sides[self.next_player].find(ship).ok_or(BattleError::NoSuchShip)
    }

    #[inline(always)]
    pub(super) fn commit(&mut self, plan: CheckedOrder) {
        match plan {
            CheckedOrder::Launch(id, placement) => {
                self.launch(self.next_player, id, Ship::new(placement));
                self.has_placed = true;
            }
            CheckedOrder::Move(index, destination, cost) => self.sail(index, destination, cost),
            CheckedOrder::Perform(task, payer) => {
                match payer {
                    Some(index) => self.log_mut(index).shots += 1,
                    None if self.tasks.len() <= Self::MOST_SHOTS => self.tasks.push(task),
                    None => {}
                }
                match task {
                    ShotUse::Shot(target) => self.strike(target),
                    ShotUse::Flight(target) => self.add_plane(self.next_player, target),
                }
            }
        }
    }

    #[inline(always)]
    fn sail(&mut self, index: usize, destination: Placement, cost: u8) {
        let cannon = self.ship(index).placement().cannon();
        let log = self.log_mut(index);
        log.earlier_cannons[usize::from(log.moves)] = cannon;
        log.moves += cost;
        log.earlier_cannons[usize::from(log.moves) - 1] = cannon;
        self.sea.relocate(index, destination);
    }

    #[inline(always)]
    pub(super) fn strike(&mut self, target: Cell) {
        if self.mode() == Mode::Auto {
            self.keep_shots(target);
        }
        let Some(impact) = self.sea.strike(target).filter(|impact| impact.is_fresh) else { return };
        self.sides[self.entries[impact.index].owner].intact_parts -= 1;
    }

    fn keep_shots(&mut self, target: Cell) {
        if let Some(index) = self.sea.find_ship(target) {
            self.log_mut(index).shots_kept = self.count_shots_this_turn(index);
        }
    }
}

#[inline]
fn require(condition: bool, otherwise: BattleError) -> Result<(), BattleError> {
    condition.then_some(()).ok_or(otherwise)
}
