//! Each screen lists its commands once, in a table of [`Entry`] rows. The table feeds the keys, the
//! footer, the help and the check that no two commands of a screen share a key.

use super::command::Command;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub commands: &'static [Command],
    /// For the footer.
    pub label: &'static str,
    /// For the help.
    pub description: &'static str,
    /// An entry that does not apply now stays in the table, so that its keys are kept free.
    pub is_offered: bool,
    pub rank: Rank,
}

/// Which entries give way first, where there is no room for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The footer leaves it to the help.
    Rare,
    /// The footer leaves it to the help, rather than take another row.
    Spare,
    Usual,
    Vital,
}

impl Entry {
    pub const HELP: Self = Self::new(&[Command::Help], "help", "Show this help").vital();
    pub const QUIT: Self = Self::new(&[Command::Quit], "quit", "Quit, as Ctrl-C does");
    pub const LEAVE: Self = Self::new(&[Command::Back], "leave", "Leave for the menu").vital();
    pub const BACK: Self = Self::new(&[Command::Back], "back", "Go back").vital();
    pub const REVIEW: Self = Self::new(&[Command::Review], "review", "Review a duel's shots");
    pub const RETRY: Self = Self::new(&[Command::Retry], "retry", "Try your worst shots again");
    pub const REPLAY: Self = Self::new(&[Command::Replay], "replay", "Step through the game");
    pub const CANCEL: Self = Self::new(&[Command::Back], "cancel", "Cancel").vital();
    pub const EXPORT: Self = Self::new(&[Command::Export], "export", "Export as a script");
    pub const MENU: Self = Self::new(&[Command::Back], "menu", "Go back to the menu").vital();
    pub const LOG: Self = Self::new(&[Command::Log], "log", "Show every shot of the game").spare();
    pub const BATTLE_LOG: Self = Self::new(&[Command::BattleLog], "log", "Show the battle log");
    pub const CHAT: Self = Self::new(&[Command::Chat], "chat", "Talk to your friend").vital();
    pub const SOUND: Self = Self::new(&[Command::Sound], "sound", "Turn sound on or off").spare();
    pub const FIRST: Self = Self::new(&[Command::First], "first", "Jump to the start").spare();
    pub const LAST: Self = Self::new(&[Command::Last], "last", "Jump to the end").spare();
    pub const ARROWS: &[Command] = &[Command::Left, Command::Up, Command::Down, Command::Right];
    pub const UP_DOWN: &[Command] = &[Command::Up, Command::Down];
    pub const LEFT_RIGHT: &[Command] = &[Command::Left, Command::Right];

    pub const fn new(
        commands: &'static [Command],
        label: &'static str,
        description: &'static str,
    ) -> Self {
        Self { commands, label, description, is_offered: true, rank: Rank::Usual }
    }

    pub fn rare_if(self, is_rare: bool) -> Self {
        if is_rare { Self { rank: Rank::Rare, ..self } } else { self }
    }

    pub fn rare(self) -> Self {
        self.rare_if(true)
    }

    pub const fn spare(self) -> Self {
        self.spare_if(true)
    }

    pub const fn spare_if(self, is_spare: bool) -> Self {
        if is_spare { Self { rank: Rank::Spare, ..self } } else { self }
    }

    pub const fn vital(self) -> Self {
        Self { rank: Rank::Vital, ..self }
    }

    pub const fn offer_if(self, is_offered: bool) -> Self {
        Self { is_offered, ..self }
    }
}

/// Takes out the least of the entries, the last first, until the rest fit. Returns those, the greatest first.
pub fn make_room(entries: &mut Vec<Entry>, fits: impl Fn(&[Entry]) -> bool) -> Vec<Entry> {
    let mut removed = Vec::new();
    while !fits(entries)
        && let Some(least) = (0..entries.len()).rev().min_by_key(|&index| entries[index].rank)
    {
        removed.insert(0, entries.remove(least));
    }
    removed
}
