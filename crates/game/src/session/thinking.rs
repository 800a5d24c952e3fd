//! The computer's thinking, as plain data that can be sent to wherever it is done.

use battleship_engine::DuelAction;
use serde::{Deserialize, Serialize};

use super::plan::{BotTurn, ComputerMove, Plan};

/// Tells the sessions of one run apart, so that a late answer is never taken for a fresh one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SessionId(u64);

#[derive(Serialize, Deserialize)]
pub struct Thinking {
    session: SessionId,
    plan: Plan,
}

#[derive(Debug, Serialize, Deserialize)]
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
        Decision { session: self.session, choice: self.plan.carry_out() }
    }

    /// For a front end that runs a program, which `ask_bot` speaks to.
    pub fn decide_with(
        self,
        ask_bot: impl FnOnce(SessionId, &BotTurn) -> Result<Vec<DuelAction>, String>,
    ) -> Decision {
        let Plan::Bot(turn) = &self.plan else { return self.decide() };
        let choice =
            ask_bot(self.session, turn).map_or_else(ComputerMove::Failure, ComputerMove::Duel);
        Decision { session: self.session, choice }
    }
}

impl Decision {
    pub(super) fn claim(self, session: SessionId) -> Option<ComputerMove> {
        (self.session == session).then_some(self.choice)
    }
}
