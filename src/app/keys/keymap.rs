use std::collections::HashMap;

use anyhow::{Context, Result};
use itertools::Itertools;
use strum::VariantArray;

use super::command::Command;
use super::key::Key::{self, Character};
use super::table::Entry;

/// For a command that has lost its keys. On a board the letters before `k` name rows, and digits columns.
const SPARE_KEYS: &str = "klmnopqrstuvwxyz,;'-=[]\\/.<>!@#$%^&*()_+{}|~";

/// The keys of each command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    rebound: HashMap<Command, Vec<Key>>,
}

/// Two commands of one screen that the user has given the same key.
pub struct Clash {
    pub key: Key,
    pub commands: [Command; 2],
}

impl Keymap {
    /// Each command gives up the default keys that the user has `bound` to a rival on one of its
    /// screens. If it has none left, it gets one that is free on all of them.
    pub fn new(bound: &HashMap<Command, Vec<Key>>, tables: &[Vec<Entry>]) -> Result<Self> {
        let mut keymap = Self { rebound: bound.clone() };
        for &command in Command::VARIANTS.iter().filter(|command| !bound.contains_key(command)) {
            let rivals = list_rivals(command, tables);
            let taken = rivals.iter().filter_map(|rival| bound.get(rival)).flatten().collect_vec();
            let defaults = list_default_keys(command).iter();
            let mut keys = defaults.filter(|key| !taken.contains(key)).copied().collect_vec();
            if keys.is_empty() {
                let spare = keymap.find_spare_key(command, &rivals);
                keys.push(spare.with_context(|| format!("no key is left for {command}"))?);
            }
            if keys != list_default_keys(command) {
                keymap.rebound.insert(command, keys);
            }
        }
        Ok(keymap)
    }

    /// There is at least one.
    pub fn keys(&self, command: Command) -> &[Key] {
        self.rebound.get(&command).map_or_else(|| list_default_keys(command), Vec::as_slice)
    }

    pub fn list_clashes(&self, tables: &[Vec<Entry>]) -> Vec<Clash> {
        let rebound = Command::VARIANTS.iter().filter(|command| self.rebound.contains_key(command));
        let pairs = rebound.tuple_combinations().map(|(&first, &second)| [first, second]);
        let rivals = pairs.filter(|[first, second]| list_rivals(*first, tables).contains(second));
        let list_shared = |commands @ [first, second]: [Command; 2]| {
            let shared = self.keys(first).iter().filter(move |key| self.keys(second).contains(key));
            shared.map(move |&key| Clash { key, commands })
        };
        rivals.flat_map(list_shared).collect()
    }

    /// The command of the table that a key stands for.
    pub fn find(&self, key: Key, table: &[Entry]) -> Option<Command> {
        let commands = list_commands(table);
        [key, key.to_lowercase()]
            .into_iter()
            .find_map(|key| commands.clone().find(|&command| self.keys(command).contains(&key)))
    }

    /// A letter of the command's name, if one is free.
    fn find_spare_key(&self, command: Command, rivals: &[Command]) -> Option<Key> {
        let name = command.to_string();
        let letters = name.chars().filter(|&letter| letter != '-' && SPARE_KEYS.contains(letter));
        let mut keys = letters.chain(SPARE_KEYS.chars()).map(Character);
        keys.find(|key| !rivals.iter().any(|&rival| self.keys(rival).contains(key)))
    }
}

/// The other commands of each screen that has this one.
fn list_rivals(command: Command, tables: &[Vec<Entry>]) -> Vec<Command> {
    let screens = tables.iter().map(|table| list_commands(table));
    let shared = screens.filter(|commands| commands.clone().contains(&command));
    shared.flatten().filter(|&rival| rival != command).collect()
}

fn list_commands(table: &[Entry]) -> impl Iterator<Item = Command> + Clone {
    table.iter().flat_map(|entry| entry.commands).copied()
}

fn list_default_keys(command: Command) -> &'static [Key] {
    match command {
        Command::Left => &[Key::Left, Character('h')],
        Command::Up => &[Key::Up, Character('k')],
        Command::Down => &[Key::Down, Character('j')],
        Command::Right => &[Key::Right, Character('l')],
        Command::Act => &[Key::Enter, Character(' ')],
        Command::Back => &[Key::Escape],
        Command::Help => &[Character('?')],
        Command::Quit => &[Character('q')],
        Command::Yes => &[Character('y')],
        Command::No => &[Character('n'), Key::Escape],
        Command::SinglePlayer => &[Character('1')],
        Command::Multiplayer => &[Character('2')],
        Command::Rotate | Command::Route | Command::ChangeRules => &[Character('r')],
        Command::AutoPlace | Command::Assistant => &[Character('a')],
        Command::Undo | Command::UndoMove => &[Character('u')],
        Command::Type => &[Character(':')],
        Command::NextShip => &[Key::Tab],
        Command::PreviousShip => &[Key::BackTab],
        Command::Forward | Command::Retry => &[Character('w')],
        Command::TurnLeft => &[Character('a')],
        Command::TurnRight | Command::Daily => &[Character('d')],
        Command::Plane | Command::Sunk | Command::Download => &[Character('s')],
        Command::Astern => &[Character('z')],
        Command::FireAll => &[Character('f')],
        Command::Repeat => &[Character('.')],
        Command::EndTurn => &[Character('e')],
        Command::Export => &[Character('x')],
        Command::Resign => &[Character('g')],
        Command::ResignDuel | Command::Hit => &[Character('x')],
        Command::Odds | Command::Overlay | Command::Online | Command::OpenFile => &[Character('o')],
        Command::Chat => &[Character('t'), Character('/')],
        Command::NextBoard => &[Character('t')],
        Command::Continue | Command::Copy | Command::NextCaptain => &[Character('c')],
        Command::History => &[Character('g')],
        Command::Record => &[Character('r')],
        Command::Replay | Command::Campaign | Command::PreviousMistake => &[Character('p')],
        Command::Review | Command::Zoom => &[Character('v')],
        Command::Delete => &[Character('d'), Key::Delete],
        Command::Forget => &[Character('f')],
        Command::First => &[Key::Home],
        Command::Last => &[Key::End],
        Command::SwitchPlayer => &[Key::Tab],
        Command::FleetBattles | Command::Fog => &[Character('f')],
        Command::BattleLog => &[Character('b')],
        Command::NextBattle => &[Key::Enter],
        Command::Log | Command::VisitShip | Command::ChangeSide | Command::BestShot => &[Key::Tab],
        Command::Sound => &[Character('m')],
        Command::Rematch | Command::NewBoard | Command::NextMistake => &[Character('n')],
        Command::Miss => &[Character('m'), Character('o')],
    }
}
