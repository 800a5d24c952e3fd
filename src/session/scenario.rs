//! Where fleet battles start: positions left by ordinary scripts.

use anyhow::{Result, ensure};
use battleship_engine::{Battle, Engagement, Player, TurnLimit};
use battleship_script::Progress;

use crate::choice::{Choice, Named};
use crate::text::sanitise;

const LONGEST_NAME: usize = 19;
/// Each script starts with a comment that describes it.
const BUILT_IN: [(&str, &str); 4] = [
    ("first-lesson", include_str!("../../assets/scenarios/first-lesson.txt")),
    (Scenario::DEFAULT, include_str!("../../assets/scenarios/open-sea.txt")),
    ("strait", include_str!("../../assets/scenarios/strait.txt")),
    ("uneven-fight", include_str!("../../assets/scenarios/uneven-fight.txt")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub name: String,
    pub description: String,
    pub battle: Battle,
}

impl Named for Scenario {
    const KIND: &str = "scenario";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Scenario {
    /// What `--rules fleet` plays.
    pub const DEFAULT: &str = "open-sea";

    /// The built-in scenarios, with the lesson chosen.
    pub fn built_in() -> Result<Choice<Self>> {
        let load = |(name, script): (&str, &str)| {
            let description =
                script.lines().next().unwrap_or_default().trim_start_matches("# ").to_owned();
            Ok(Self {
                name: name.to_owned(),
                description,
                battle: battleship_script::load(script.as_bytes())?.0,
            })
        };
        Choice::new(BUILT_IN.into_iter().map(load).collect::<Result<_>>()?)
    }

    /// Checks that what a player's own script left can be played.
    pub fn from_file(name: &str, battle: &Battle, progress: Progress) -> Result<Self> {
        ensure!(progress == Progress::Continuing, "the script plays the game to its end");
        // In the order that a record keeps its ships in, so that a resumed game plays the same.
        let (battle, _) =
            battleship_script::load(battleship_script::spell_position(battle).as_bytes())?;
        Engagement::new(battle.clone(), TurnLimit::NONE)?;
        for player in Player::BOTH {
            ensure!(
                battle.has_room(player),
                "no room was found for Player {}'s fleet in its starting zone",
                player.number()
            );
        }
        Ok(Self {
            name: Self::tidy_name(name),
            description: "The scenario from your file.".to_owned(),
            battle,
        })
    }

    /// A name that is short enough for the screen and safe to show.
    pub fn tidy_name(name: &str) -> String {
        sanitise(name.trim()).chars().take(LONGEST_NAME).collect()
    }
}
