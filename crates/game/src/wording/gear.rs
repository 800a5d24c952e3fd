use battleship_engine::{Part, ShipClass};
use strum::{Display, IntoStaticStr};

/// What a part is called and drawn as. As a `&str` it is its sprite's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Gear {
    Radar,
    Cannon,
    Engine,
    /// A destroyer's tail.
    #[strum(to_string = "cannon and engine")]
    CannonAndEngine,
    Hull,
    Wreck,
}

impl Gear {
    /// For a ship whose class may not be known.
    pub fn new(part: Part, class: Option<ShipClass>) -> Self {
        match part {
            Part::Radar => Self::Radar,
            Part::Cannon => Self::Cannon,
            Part::Engine if class == Some(ShipClass::Destroyer) => Self::CannonAndEngine,
            Part::Engine => Self::Engine,
            Part::Hull => Self::Hull,
            Part::Destroyed => Self::Wreck,
        }
    }
}
