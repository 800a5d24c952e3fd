//! Two copies of the binary in an online match.

use std::path::Path;

use itertools::Itertools;
use tempfile::TempDir;

use crate::terminal::{FLEET, Terminal, build_command, read_records};

/// With the host's shots that sink it, and water for the guest to shoot at meanwhile.
const GUEST_FLEET: &str = ":a1v\n:e1h\n:a5\n\n";
pub const ROUNDS: [[&str; 2]; 5] =
    [["a1", "b1"], ["b1", "b2"], ["c1", "b3"], ["e1", "b4"], ["e2", "b5"]];

pub struct Person {
    pub terminal: Terminal,
    home: TempDir,
}

pub struct TwoPrograms {
    pub host: Person,
    pub guest: Person,
}

/// The same number, and other words of the list.
pub fn mistake(code: &str) -> String {
    let number = code.split('-').next().unwrap();
    let guesses = ["oak-gull-rum", "rum-gull-oak"].map(|words| format!("{number}-{words}"));
    guesses.into_iter().find(|guess| guess != code).unwrap()
}

impl Person {
    pub fn start(name: &str, arguments: &str) -> Self {
        Self::start_with(name, arguments, &[])
    }

    pub fn start_with(name: &str, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let config = format!("animation = false\n[names]\nplayer1 = \"{name}\"\n");
        std::fs::write(home.path().join("config.toml"), config).unwrap();
        let mut command = build_command(home.path(), arguments);
        variables.iter().for_each(|(name, value)| command.env(name, value));
        Self { terminal: Terminal::spawn(command), home }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn kill(&mut self) {
        self.terminal.signal("KILL").await_exit();
    }

    pub fn come_back(&mut self) -> &mut Terminal {
        self.terminal = Terminal::spawn(build_command(self.home(), "--continue"));
        &mut self.terminal
    }

    /// The word after a label on the screen.
    pub fn read(&mut self, label: &str) -> String {
        let screen = self.terminal.expect(label).expect("quit").text();
        screen.split_once(label).unwrap().1.split_whitespace().next().unwrap().to_owned()
    }

    pub fn read_games(&self, folder: &str) -> Vec<String> {
        read_records(&self.home().join("games").join(folder))
    }
}

impl TwoPrograms {
    pub fn meet_directly(options: &str) -> Self {
        let mut host = Person::start("Ann", &format!("host --listen 127.0.0.1:0 {options}"));
        let route = format!("--address {}", host.read("Address: "));
        Self::join(host, &route)
    }

    pub fn join(host: Person, route: &str) -> Self {
        Self::join_with(host, route, &[])
    }

    pub fn join_with(mut host: Person, route: &str, variables: &[(&str, &str)]) -> Self {
        let code = host.read("Code: ").to_uppercase().replace('-', " ");
        let mut guest = Person::start_with("Bob", &format!("join {code} {route}"), variables);
        guest.terminal.expect("You have joined Ann");
        host.terminal.expect("Bob has joined you");
        Self { host, guest }
    }

    pub fn place(&mut self) -> &mut Self {
        self.host.terminal.press(FLEET);
        self.guest.terminal.press(GUEST_FLEET);
        self
    }

    pub fn play(&mut self, rounds: &[[&str; 2]]) -> &mut Self {
        for [host_shot, guest_shot] in rounds {
            self.host.terminal.expect("Ann's turn").press(&format!(":{host_shot}\n"));
            self.guest.terminal.expect("Bob's turn").press(&format!(":{guest_shot}\n"));
            self.host.terminal.expect(&format!("Bob fired at {}", guest_shot.to_uppercase()));
            self.guest.terminal.expect(&format!("You fired at {}", guest_shot.to_uppercase()));
        }
        self
    }

    pub fn win(&mut self) -> &mut Self {
        self.host.terminal.expect("Ann's turn").press(":a5\n");
        self.expect("Ann wins! Fleet verified")
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.host.terminal.expect(text);
        self.guest.terminal.expect(text);
        self
    }

    /// Both quit, and must have the same finished games, and nothing else.
    pub fn part(&mut self, games: usize) {
        let is_shared = |line: &&str| !line.starts_with("play");
        let records = [&mut self.host, &mut self.guest].map(|person| {
            person.terminal.await_condition(|| {
                read_records(&person.home.path().join("games/unfinished")).is_empty()
            });
            assert_eq!(person.terminal.press("\x03").await_exit(), 0);
            assert_eq!(person.home().join("keys").read_dir().unwrap().count(), 0);
            let records = person.read_games("finished").into_iter();
            records.map(|record| record.lines().filter(is_shared).join("\n")).sorted().collect_vec()
        });
        assert_eq!((records[0].len(), &records[0]), (games, &records[1]));
    }
}
