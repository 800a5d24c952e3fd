use std::collections::HashMap;

use crossterm::event::KeyCode;

use super::command::Command;
use super::key::Key::{self, Character, Named};
use super::table::Entry;

/// The commands that came after the first release. A `config.toml` may have used their keys already.
const LATER_COMMANDS: [Command; 23] = [
    Command::ResignDuel,
    Command::FleetBattles,
    Command::Log,
    Command::Sound,
    Command::VisitShip,
    Command::Route,
    Command::UndoMove,
    Command::BattleLog,
    Command::ChangeSide,
    Command::NextBattle,
    Command::Fog,
    Command::Online,
    Command::Chat,
    Command::Daily,
    Command::Assistant,
    Command::Miss,
    Command::Hit,
    Command::Sunk,
    Command::BestShot,
    Command::NewBoard,
    Command::ChangeRules,
    Command::NextMistake,
    Command::PreviousMistake,
];

/// The keys of each command.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    rebound: HashMap<Command, Vec<Key>>,
}

impl Keymap {
    pub fn keys(&self, command: Command) -> &[Key] {
        self.rebound.get(&command).map_or_else(|| list_default_keys(command), Vec::as_slice)
    }

    pub fn rebind(&mut self, command: Command, keys: Vec<Key>) {
        self.rebound.insert(command, keys);
    }

    /// Takes from each later command the default keys that the user has given to something else.
    pub fn yield_to_user(&mut self, tables: &[Vec<Entry>]) {
        for command in LATER_COMMANDS {
            let is_bound_by_user = self.rebound.contains_key(&command);
            while !is_bound_by_user && let Some((taken, _)) = self.find_clash(command, tables) {
                let others = self.keys(command).iter().copied().filter(|&key| key != taken);
                self.rebind(command, others.collect());
            }
        }
    }

    /// A key of this command that another command of the same table has too.
    pub fn find_clash(&self, command: Command, tables: &[Vec<Entry>]) -> Option<(Key, Command)> {
        let mut rivals = tables
            .iter()
            .map(|table| list_commands(table))
            .filter(|commands| commands.clone().any(|listed| listed == command))
            .flatten()
            .filter(|&rival| rival != command);
        rivals.find_map(|rival| {
            Some((*self.keys(rival).iter().find(|key| self.keys(command).contains(key))?, rival))
        })
    }

    /// The command of the table that a key stands for.
    pub fn find(&self, key: Key, table: &[Entry]) -> Option<Command> {
        let commands = list_commands(table);
        [key, key.to_lowercase()]
            .into_iter()
            .find_map(|key| commands.clone().find(|&command| self.keys(command).contains(&key)))
    }
}

fn list_commands(table: &[Entry]) -> impl Iterator<Item = Command> + Clone {
    table.iter().flat_map(|entry| entry.commands).copied()
}

fn list_default_keys(command: Command) -> &'static [Key] {
    match command {
        Command::Left => &[Named(KeyCode::Left), Character('h')],
        Command::Up => &[Named(KeyCode::Up), Character('k')],
        Command::Down => &[Named(KeyCode::Down), Character('j')],
        Command::Right => &[Named(KeyCode::Right), Character('l')],
        Command::Act => &[Named(KeyCode::Enter), Character(' ')],
        Command::Back => &[Named(KeyCode::Esc)],
        Command::Help => &[Character('?')],
        Command::Quit => &[Character('q')],
        Command::Yes => &[Character('y')],
        Command::No => &[Character('n'), Named(KeyCode::Esc)],
        Command::SinglePlayer => &[Character('1')],
        Command::Multiplayer => &[Character('2')],
        Command::Rotate | Command::Route | Command::ChangeRules => &[Character('r')],
        Command::AutoPlace | Command::Assistant => &[Character('a')],
        Command::Undo | Command::UndoMove => &[Character('u')],
        Command::Type => &[Character(':')],
        Command::NextShip => &[Named(KeyCode::Tab)],
        Command::PreviousShip => &[Named(KeyCode::BackTab)],
        Command::Forward => &[Character('w')],
        Command::TurnLeft => &[Character('a')],
        Command::TurnRight | Command::Daily => &[Character('d')],
        Command::Plane | Command::Sunk => &[Character('s')],
        Command::FireAll => &[Character('f')],
        Command::Repeat => &[Character('.')],
        Command::EndTurn => &[Character('e')],
        Command::Export => &[Character('x')],
        Command::Resign => &[Character('g')],
        Command::ResignDuel | Command::Hit => &[Character('x')],
        Command::Odds | Command::Online => &[Character('o')],
        Command::Chat => &[Character('t'), Character('/')],
        Command::Continue => &[Character('c')],
        Command::History => &[Character('g')],
        Command::Record => &[Character('r')],
        Command::Replay | Command::PreviousMistake => &[Character('p')],
        Command::Review => &[Character('v')],
        Command::Delete => &[Character('d'), Named(KeyCode::Delete)],
        Command::Forget => &[Character('f')],
        Command::First => &[Named(KeyCode::Home)],
        Command::Last => &[Named(KeyCode::End)],
        Command::SwitchPlayer => &[Named(KeyCode::Tab)],
        Command::FleetBattles | Command::Fog => &[Character('f')],
        Command::BattleLog => &[Character('b')],
        Command::NextBattle => &[Named(KeyCode::Enter)],
        Command::Log | Command::VisitShip | Command::ChangeSide | Command::BestShot => {
            &[Named(KeyCode::Tab)]
        }
        Command::Sound => &[Character('m')],
        Command::Rematch | Command::NewBoard | Command::NextMistake => &[Character('n')],
        Command::Miss => &[Character('m'), Character('o')],
    }
}
