//! Cuts a terminal's bytes into whole keys, pastes and escape sequences.
//!
//! Crossterm's own reader takes Esc and a quick key for one chord, and lets the rest of a sequence
//! that is unknown or arrives in pieces act as letters. It also stalls after 1,024 bytes. Here a
//! sequence is always taken whole, and `terminput` says what it means.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use crate::app::LARGEST_PASTE;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 64;
/// How long an escape byte waits for more before it counts as the Esc key.
const ESCAPE_PATIENCE: Duration = Duration::from_millis(50);
/// How late the rest of a sequence or a paste may come over a slow link.
const REST_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq)]
pub enum Decoded {
    Event(Event),
    /// The terminal has answered the question of what it is.
    Answer,
}

#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or of a character.
    pending: Vec<u8>,
    /// Whether its escape byte has waited so long that it was passed on as the Esc key.
    has_sent_escape: bool,
    paste: Option<Vec<u8>>,
    decoded: Vec<Decoded>,
}

enum SequenceState {
    Unfinished,
    Whole,
    /// The last byte starts something else.
    Broken,
}

impl Decoder {
    /// Takes the bytes that came after some `silence`.
    pub fn feed(&mut self, bytes: &[u8], silence: Duration) -> Vec<Decoded> {
        if self.pending == [ESCAPE] && silence > REST_PATIENCE {
            self.abandon();
        }
        for &byte in bytes {
            self.take(byte);
        }
        mem::take(&mut self.decoded)
    }

    /// How long to wait for more before calling [`Decoder::give_up_waiting`], if not for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            _ if self.paste.is_some() => Some(REST_PATIENCE),
            [ESCAPE] => (!self.has_sent_escape).then_some(ESCAPE_PATIENCE),
            [] | [ESCAPE, b'[', _, ..] => None,
            _ => Some(REST_PATIENCE),
        }
    }

    pub fn give_up_waiting(&mut self) -> Vec<Decoded> {
        self.paste = None;
        if self.pending == [ESCAPE] {
            self.send_escape()
        } else {
            self.abandon()
        }
        mem::take(&mut self.decoded)
    }

    fn take(&mut self, byte: u8) {
        if self.paste.is_some() {
            return self.take_pasted(byte);
        }
        self.pending.truncate(LONGEST_SEQUENCE);
        self.pending.push(byte);
        match measure(&self.pending) {
            SequenceState::Unfinished => {}
            SequenceState::Whole => self.finish(),
            SequenceState::Broken => {
                self.pending.pop();
                self.abandon();
                self.take(byte);
            }
        }
    }

    /// Keeps enough of an overlong paste for it to be refused.
    fn take_pasted(&mut self, byte: u8) {
        let Some(paste) = &mut self.paste else { return };
        paste.push(byte);
        if let Some(text) = paste.strip_suffix(PASTE_END) {
            self.decoded.push(Decoded::Event(Event::Paste(String::from_utf8_lossy(text).into())));
            self.paste = None;
        } else if paste.len() > LARGEST_PASTE + 2 * PASTE_END.len() {
            paste.remove(LARGEST_PASTE + 1);
        }
    }

    fn finish(&mut self) {
        self.has_sent_escape = false;
        match &mem::take(&mut self.pending)[..] {
            PASTE_START => self.paste = Some(Vec::new()),
            [ESCAPE, b'[', b'?', .., b'c'] => self.decoded.push(Decoded::Answer),
            [ESCAPE, b'\\' | b']' | b'P' | b'_', ..] => {}
            bytes => self.decoded.extend(interpret(bytes)),
        }
    }

    /// What is pending was no sequence after all. If it is short, it was Esc and perhaps a key.
    fn abandon(&mut self) {
        match mem::take(&mut self.pending)[..] {
            [ESCAPE] => self.send_escape(),
            [ESCAPE, key] => {
                self.send_escape();
                self.decoded.extend(interpret(&[key]));
            }
            _ => {}
        }
        self.has_sent_escape = false;
    }

    fn send_escape(&mut self) {
        if !mem::replace(&mut self.has_sent_escape, true) {
            self.decoded.push(Decoded::Event(Event::Key(KeyCode::Esc.into())));
        }
    }
}

/// The shapes are those of ECMA-48, and of the terminals that stray from it.
fn measure(bytes: &[u8]) -> SequenceState {
    match bytes {
        [ESCAPE] | [ESCAPE, b'[' | b'O' | b']' | b'P' | b'_'] => SequenceState::Unfinished,
        // An old mouse report has three more bytes, of any value.
        [ESCAPE, b'[', b'M', _, _, _] => SequenceState::Whole,
        // The Linux console's function keys have a second bracket.
        [ESCAPE, b'[', b'M', ..] | [ESCAPE, b'[', b'['] => SequenceState::Unfinished,
        // Rxvt ends some keys with a dollar.
        [ESCAPE, b'[', number @ .., b'$'] if number.iter().all(u8::is_ascii_digit) => {
            SequenceState::Whole
        }
        [ESCAPE, b'[' | b'O', .., b' '..=b'?'] => SequenceState::Unfinished,
        [ESCAPE, b'[' | b'O', .., b'@'..=b'~'] => SequenceState::Whole,
        // A string ends with a bell, or with an escape and a backslash.
        [ESCAPE, b']' | b'P' | b'_', .., BELL] | [ESCAPE, b'\\'] => SequenceState::Whole,
        [ESCAPE, b']' | b'P' | b'_', .., b' '..=u8::MAX] => SequenceState::Unfinished,
        [ESCAPE, ..] => SequenceState::Broken,
        _ => match str::from_utf8(bytes) {
            Err(error) if error.error_len().is_none() => SequenceState::Unfinished,
            Err(_) if bytes.len() > 1 => SequenceState::Broken,
            _ => SequenceState::Whole,
        },
    }
}

fn interpret(bytes: &[u8]) -> Option<Decoded> {
    let event = terminput::Event::parse_from(bytes).ok()??;
    terminput_crossterm::to_crossterm(event).ok().map(Decoded::Event)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::terminal::keys::list_pressed;

    const UNKNOWN: [&str; 7] = [
        "\x1b[?1;2y",
        "\x1b[>0;95;0q",
        "\x1b[E",
        "\x1bOq",
        "\x1b[2$",
        "\x1b]11;rgb:dd/ee/ff\x07",
        "\x1bP1$r0m\x1b\\",
    ];

    fn describe(item: &Decoded) -> String {
        match item {
            Decoded::Event(Event::Key(key)) => list_pressed(*key).join(" "),
            Decoded::Event(Event::Paste(text)) => format!("paste:{text}"),
            Decoded::Event(Event::Mouse(mouse)) => format!("mouse:{},{}", mouse.column, mouse.row),
            _ => format!("{item:?}"),
        }
    }

    /// Feeds pieces with the same gap before each, and then nothing more.
    fn decode<'bytes>(pieces: impl IntoIterator<Item = &'bytes [u8]>, gap: Duration) -> String {
        let mut decoder = Decoder::default();
        let mut decoded = Vec::new();
        for piece in pieces {
            if decoder.patience().is_some_and(|patience| patience < gap) {
                decoded.extend(decoder.give_up_waiting());
            }
            decoded.extend(decoder.feed(piece, gap));
        }
        decoded.extend(decoder.give_up_waiting());
        decoded.iter().map(describe).join(" ")
    }

    #[test]
    fn bytes_mean_the_same_in_one_piece_or_in_many() {
        for (text, expected) in [
            ("\x1b\r", "Esc Enter"),
            ("\x1b\x1b\x1bq", "Esc Esc Esc q"),
            ("\x1b\x1b[A", "Esc ↑"),
            ("\x1b[1;3A", "Esc ↑"),
            ("\x1bO", "Esc O"),
            ("\x1bP\r", "Esc P Enter"),
            ("\x1b[<35;1\x03", "Ctrl-C"),
            ("\x1bOA\x1b[Z\x1b[[B\x1b[3~é", "↑ Shift-Tab F2 Delete é"),
            ("\x1b[<0;12;3M\x1b[M q\"", "mouse:11,2 mouse:80,1"),
            ("\x1b[200~q\r\x1b[A\x1b[201~x", "paste:q\r\x1b[A x"),
            ("\x1b[?62;4c", "Answer"),
        ] {
            assert_eq!(decode([text.as_bytes()], Duration::ZERO), expected);
            assert_eq!(decode(text.as_bytes().chunks(1), ESCAPE_PATIENCE / 2), expected);
        }
    }

    #[test]
    fn no_piece_of_a_sequence_acts_as_a_letter() {
        for text in UNKNOWN {
            assert_eq!(decode([text.as_bytes(), b"z"], Duration::ZERO), "z", "{text:?}");
            let slowly = decode(text.as_bytes().chunks(1), 10 * ESCAPE_PATIENCE);
            assert_eq!(slowly.replace("Esc", "").trim(), "", "{text:?}");
        }
    }

    #[test]
    fn a_key_long_after_escape_is_only_a_key() {
        assert_eq!(decode([&b"\x1b"[..], b"OA"], 2 * REST_PATIENCE), "Esc O A");
    }

    #[test]
    fn a_paste_is_bounded_in_size_and_in_time() {
        let huge = [PASTE_START, &vec![b'q'; 9 * LARGEST_PASTE], PASTE_END].concat();
        let pasted = decode([&huge[..]], Duration::ZERO).len() - "paste:".len();
        assert!((LARGEST_PASTE + 1..LARGEST_PASTE + 20).contains(&pasted));
        assert_eq!(decode([PASTE_START, b"q"], 2 * REST_PATIENCE), "q");
    }

    proptest! {
        #[test]
        fn control_c_is_heard_after_anything(noise in "(\x1b\\[?|[0-9;<?MOPu~\\]$]|(?s:.)){0,40}") {
            let keys = decode([noise.as_bytes(), b"\x03\x03\x03\x03"], 2 * REST_PATIENCE);
            prop_assert!(keys.ends_with("Ctrl-C"), "{keys}");
        }
    }
}
