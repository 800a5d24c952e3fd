//! Reading what people and other programs send, with a limit on its size.

use std::io::{self, BufRead, Read};

use battleship_game::text::even_out;
use encoding_rs_io::DecodeReaderBytesBuilder;

const ENDLESS_LINE: u64 = 16 << 20;

pub enum BoundedLine {
    Whole(String),
    /// Longer than the limit. The rest of it has not been read.
    Overlong,
}

/// `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<BoundedLine>> {
    let mut bytes = Vec::new();
    let length = input.take(limit as u64).read_until(b'\n', &mut bytes)?;
    Ok(match length {
        0 => None,
        _ if length == limit && !bytes.ends_with(b"\n") => Some(BoundedLine::Overlong),
        _ => Some(BoundedLine::Whole(
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned(),
        )),
    })
}

/// `None` at the end of the input. An overlong line reads as one character that nothing accepts.
pub fn read_typed_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<String>> {
    let line = read_line(input, limit)?;
    let accept = |line| match line {
        BoundedLine::Whole(line) => Ok(line),
        BoundedLine::Overlong => skip_line(input).map(|()| char::REPLACEMENT_CHARACTER.into()),
    };
    line.map(accept).transpose()
}

/// Passes over the rest of an overlong line, unless it seems to have no end.
pub fn skip_line(input: &mut impl BufRead) -> io::Result<()> {
    if input.take(ENDLESS_LINE).skip_until(b'\n')? as u64 == ENDLESS_LINE {
        let complaint = format!("a line of the input is longer than {} MiB", ENDLESS_LINE >> 20);
        return Err(io::Error::new(io::ErrorKind::InvalidData, complaint));
    }
    Ok(())
}

/// A whole text in UTF-8, or in UTF-16 after a byte order mark, with its line endings made LF.
pub fn read_text(input: impl Read, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    if decoder.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than the limit of {} KiB", limit / 1024),
        ));
    }
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    Ok(even_out(text))
}
