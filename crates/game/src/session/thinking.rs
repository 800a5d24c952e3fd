//! The computer's thinking, as work that can be done on any thread.

use battleship_engine::{DuelAction, Order, Player};

/// Tells the sessions of one run apart, so that a late answer is never taken for a fresh one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SessionId(u64);

/// A whole deployment, volley or turn.
#[derive(Debug)]
pub(super) enum ComputerMove {
    Duel(Vec<DuelAction>),
    Battle { orders: Vec<Order>, note: String },
    Resignation(Player),
}

/// It holds nothing but what the computer's seat may know.
pub(super) type Plan = Box<dyn FnOnce() -> ComputerMove + Send>;

pub struct Thinking {
    session: SessionId,
    plan: Plan,
}

#[derive(Debug)]
pub struct Decision {
    session: SessionId,
    choice: ComputerMove,
}

impl SessionId {
    pub fn successor(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Thinking {
    pub(super) fn new(session: SessionId, plan: Plan) -> Self {
        Self { session, plan }
    }

    pub fn decide(self) -> Decision {
        Decision { session: self.session, choice: (self.plan)() }
    }
}

impl Decision {
    pub(super) fn claim(self, session: SessionId) -> Option<ComputerMove> {
        (self.session == session).then_some(self.choice)
    }
}
