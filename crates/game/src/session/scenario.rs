//! Where fleet battles start: positions left by ordinary scripts.

use anyhow::{Result, ensure};
use battleship_engine::{Battle, BattlePosition, Player, TurnLimit};
use battleship_script::Progress;
use itertools::Itertools;
use strum::VariantArray;

use super::lesson::Lesson;
use super::random_map::generate;
use super::seed::Seed;
use crate::choice::{Choice, Named};
use crate::text::{keep_characters, sanitise, sanitise_words};

const LONGEST_NAME: usize = 19;
const LONGEST_BRIEFING: usize = 600;
const MAPS: [(&str, Category, &str); 6] = [
    ("skirmish", Category::Map, include_str!("../../scenarios/skirmish.txt")),
    ("strait", Category::Map, include_str!("../../scenarios/strait.txt")),
    ("grand-fleet", Category::Map, include_str!("../../scenarios/grand-fleet.txt")),
    (Scenario::RANDOM, Category::Generated, include_str!("../../scenarios/random.txt")),
    ("uneven-fight", Category::Map, include_str!("../../scenarios/uneven-fight.txt")),
    (Scenario::DEFAULT, Category::Map, include_str!("../../scenarios/open-sea.txt")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub name: String,
    pub category: Category,
    pub briefing: String,
    pub position: BattlePosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Lesson,
    Map,
    /// A map whose position lacks what each seed adds.
    Generated,
    File,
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
    pub const RANDOM: &str = "random";

    /// The lessons and the maps, with the first lesson chosen.
    pub fn built_in() -> Result<Choice<Self>> {
        let lessons = Lesson::VARIANTS.iter().map(|lesson| lesson.source());
        let sources = lessons.map(|(name, script)| (name, Category::Lesson, script)).chain(MAPS);
        Choice::new(
            sources
                .map(|(name, category, script)| Self::load(name, category, script))
                .try_collect()?,
        )
    }

    pub(super) fn load(name: &str, category: Category, script: &str) -> Result<Self> {
        let (position, _) = battleship_script::load_text(script)?;
        Ok(Self { name: name.to_owned(), category, briefing: read_briefing(script), position })
    }

    /// The scenario with the map of a seed, if it has a new one for each.
    pub fn settle(&self, seed: Seed) -> Self {
        let scenario = self.clone();
        match self.category {
            Category::Generated => Self {
                category: Category::Map,
                position: generate(scenario.position, seed),
                ..scenario
            },
            _ => scenario,
        }
    }

    /// Checks that what a player's own script left can be played. The briefing is taken from the
    /// script's `opening`.
    pub fn from_file(
        name: &str,
        opening: &str,
        position: &BattlePosition,
        progress: Progress,
    ) -> Result<Self> {
        ensure!(progress == Progress::Continuing, "the script plays the game to its end");
        // In the order that a record keeps its ships in, so that a resumed game plays the same.
        let (position, _) =
            battleship_script::load_text(&battleship_script::spell_position(position))?;
        Battle::new(position.clone(), TurnLimit::NONE)?;
        for player in Player::BOTH {
            ensure!(
                position.has_room(player),
                "no room was found for Player {}'s fleet in its starting zone",
                player.number()
            );
        }
        Ok(Self {
            name: Self::tidy_name(name),
            category: Category::File,
            briefing: read_briefing(opening),
            position,
        })
    }

    /// A name that is short enough for the screen and safe to show.
    pub fn tidy_name(name: &str) -> String {
        keep_characters(sanitise(name).trim(), LONGEST_NAME).trim_end().to_owned()
    }
}

/// The comment lines that a script starts with, as one paragraph.
fn read_briefing(script: &str) -> String {
    let lines = script.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut comments =
        lines.map_while(|line| line.starts_with('#').then(|| line.trim_start_matches('#')));
    match sanitise_words(&comments.join(" ")) {
        text if text.is_empty() => "The scenario from your file.".to_owned(),
        text => keep_characters(&text, LONGEST_BRIEFING),
    }
}
