//! Keys, the commands that they stand for, and the tables in which screens list their commands.

mod command;
mod key;
mod keymap;
mod table;

pub use command::Command;
pub use key::Key;
pub use keymap::{Clash, Keymap};
pub use table::{Entry, Rank, make_room};
