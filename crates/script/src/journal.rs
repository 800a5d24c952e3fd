use crate::keyword::Keyword;
use crate::spelling::{Block, Spelled};

/// The commands that a console has accepted, as a script. Unlike the output of `SAVE`, it holds a
/// turn that is half played.
#[derive(Clone, Debug, Default)]
pub struct AcceptedCommands(pub String);

impl AcceptedCommands {
    /// `block` is the one that is open after the command.
    #[cold]
    pub fn add(&mut self, command: &str, block: Option<Block>) {
        let word = command.split(' ').next().unwrap_or_default();
        let tag = Block::State.spell();
        match (Keyword::read(word.as_bytes()), block) {
            (Some(Keyword::Print | Keyword::Save), _) => {}
            (Some(_), None) => self.0.extend([tag, "\n", command, "\n", tag, "\n"]),
            _ => self.0.extend([command, "\n"]),
        }
    }
}
