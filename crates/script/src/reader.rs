//! Turns bytes, however they were saved, into clean text that ends at the end of a line.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes that a line may have.
pub const LONGEST_LINE: usize = 65_536;

pub enum Chunk<'buffer> {
    /// One or more whole lines.
    Lines(Cow<'buffer, str>),
    /// Part of a line, which is kept until the rest arrives.
    Partial,
    Overlong,
    End,
}

pub struct ScriptReader<Input> {
    /// In UTF-8.
    input: Input,
    /// One byte longer than the longest line, so a line is too long exactly when it fills this.
    buffer: Box<[u8]>,
    /// The bytes read but not handed out.
    pending: std::ops::Range<usize>,
    /// Whether the last chunk ended in a CR, whose LF may be still to come.
    awaits_line_feed: bool,
    is_exhausted: bool,
}

impl<Input: Read> ScriptReader<Input> {
    pub fn new(input: Input) -> Self {
        Self {
            input,
            buffer: vec![0; LONGEST_LINE + 1].into(),
            pending: 0..0,
            awaits_line_feed: false,
            is_exhausted: false,
        }
    }

    /// Waits for input at most once.
    pub fn read_chunk(&mut self) -> io::Result<Chunk<'_>> {
        if self.is_exhausted {
            return Ok(Chunk::End);
        }
        if self.pending.len() > LONGEST_LINE {
            return Ok(Chunk::Overlong);
        }
        let kept = self.pending.len();
        self.refill()?;
        let last_ending =
            self.buffer[kept..self.pending.end].iter().rposition(|byte| b"\r\n".contains(byte));
        let end = match last_ending {
            Some(offset) => kept + offset + 1,
            None if self.is_exhausted => self.pending.end,
            None => return Ok(Chunk::Partial),
        };
        self.pending.start = end;
        let lines = &self.buffer[..end];
        let is_continued = std::mem::replace(&mut self.awaits_line_feed, lines.ends_with(b"\r"));
        Ok(Chunk::Lines(clean(lines.strip_prefix(b"\n").filter(|_| is_continued).unwrap_or(lines))))
    }

    fn refill(&mut self) -> io::Result<()> {
        let kept = self.pending.len();
        if self.pending.start > 0 {
            self.buffer.copy_within(self.pending.clone(), 0);
        }
        let length = loop {
            match self.input.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        self.pending = 0..kept + length;
        self.is_exhausted = length == 0;
        Ok(())
    }
}

/// UTF-8, from that or from UTF-16 after a byte order mark.
pub fn decode(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Text in which every byte up to a space is a space, a tab or a line ending.
pub fn clean(bytes: &[u8]) -> Cow<'_, str> {
    // Without an early exit, the compiler checks many bytes at a time.
    let is_plain = bytes.iter().fold(true, |is_plain, byte| {
        is_plain & matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r')
    });
    if is_plain && let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let replace = |symbol| match symbol {
        '\u{a0}' => ' ',
        '\t' | '\n' | '\r' => symbol,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    String::from_utf8_lossy(bytes)
        .chars()
        .filter(|&symbol| !turns_writing(symbol))
        .map(replace)
        .collect()
}

/// Whether it is one of the invisible characters that change the direction of writing. Scripts are
/// read without them, so that nothing which is printed back can be made to look like something else.
pub fn turns_writing(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}
