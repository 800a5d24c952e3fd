//! Crossterm names even the basic sixteen colours by their place in the 256-colour table, which a
//! terminal without that table misreads. This writer gives them their own codes.

use std::io::{self, Write};

use itertools::Itertools;

use crate::app::theme::ColourDepth;

const INTRODUCER: &str = "\x1b[";

/// Collects a frame and writes it to standard output in one piece.
pub struct FrameWriter {
    frame: Vec<u8>,
    depth: ColourDepth,
}

impl FrameWriter {
    pub fn new(depth: ColourDepth) -> Self {
        Self { frame: Vec::new(), depth }
    }
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.depth == ColourDepth::Basic {
            frame = simplify(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        let mut output = io::stdout().lock();
        output.write_all(&frame)?;
        output.flush()
    }
}

fn simplify(frame: &str) -> String {
    let sequences = frame.split(INTRODUCER);
    sequences
        .map(|sequence| simplify_sequence(sequence).unwrap_or_else(|| sequence.to_owned()))
        .join(INTRODUCER)
}

fn simplify_sequence(sequence: &str) -> Option<String> {
    let (parameters, text) = sequence.split_once('m')?;
    let numbers: Vec<u8> =
        parameters.split(';').map(|number| number.parse::<u8>().ok()).collect::<Option<_>>()?;
    let mut rest = numbers.as_slice();
    let mut codes = Vec::new();
    while let Some(&code) = rest.first() {
        // 38;5;n and 48;5;n pick colour n of the table. The first eight have the codes 30 + n
        // and 40 + n, and their bright twins 90 + (n - 8) and 100 + (n - 8).
        let (code, length) = match *rest {
            [38 | 48, 5, colour @ 0..8, ..] => (code - 8 + colour, 3),
            [38 | 48, 5, colour @ 8..16, ..] => (code + 44 + colour, 3),
            _ => (code, 1),
        };
        codes.push(code);
        rest = &rest[length..];
    }
    Some(format!("{}m{text}", codes.iter().format(";")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn basic_colours_get_their_own_codes_and_text_is_kept() {
        let frame = "\x1b[2;3Hmap\x1b[38;5;1;48;5;15m38;5;1m\x1b[39;48;5;0m";
        assert_eq!(super::simplify(frame), "\x1b[2;3Hmap\x1b[31;107m38;5;1m\x1b[39;40m");
    }
}
