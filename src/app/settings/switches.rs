use std::collections::HashMap;

use strum::Display;

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    Pictures,
    /// Of the water that the touching rule excludes.
    Shading,
    Animation,
    Sound,
}

/// The switches that someone has set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Switches(HashMap<Switch, bool>);

impl Switches {
    pub fn get(&self, switch: Switch) -> Option<bool> {
        self.0.get(&switch).copied()
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        self.0.insert(switch, is_on);
    }

    /// These, and the earlier ones where these are not set.
    pub fn or(&self, earlier: &Self) -> Self {
        Self(earlier.0.clone().into_iter().chain(self.0.clone()).collect())
    }
}

impl FromIterator<(Switch, Option<bool>)> for Switches {
    fn from_iter<I: IntoIterator<Item = (Switch, Option<bool>)>>(states: I) -> Self {
        Self(states.into_iter().filter_map(|(switch, state)| Some((switch, state?))).collect())
    }
}
