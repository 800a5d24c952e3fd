//! Numbered messages that arrive once and in order, over a link that may do anything to a frame.

use std::mem;

use sha2::{Digest, Sha256};

use super::key::{PairKey, Side};
use super::packet::{Frame, FrameContent, Token};
use crate::transcript::Transcript;

/// No more messages than this are handed over before they are saved. The rest are sent again.
const MOST_UNSAVED: u64 = 64;

/// What a frame brought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogEvent {
    /// The other side's next message.
    Received(String),
    /// The other side now has this many messages on disk.
    Delivered(u64),
    /// The other side has asked whether this one is there, now or at some earlier time.
    Probed,
    /// The other side has answered the latest probe.
    Present,
    /// The other side has hung up, now or at some earlier time.
    Gone,
    /// The other side sent two different messages under one number, or one side has lost messages
    /// that it once had.
    Conflict,
}

/// One side's end of the log. It does no I/O and keeps no time.
///
/// It sends and acknowledges only what [`Log::save`] has shown it, so a program that is killed at
/// any moment carries on from its [`Transcript`].
#[derive(Debug)]
pub struct Log {
    key: PairKey,
    side: Side,
    delivered: u64,
    undelivered: Vec<String>,
    /// How many of the undelivered messages have been put into frames.
    framed: usize,
    forgotten: u64,
    digests: Vec<[u8; 32]>,
    saved: u64,
    is_acknowledgement_due: bool,
    probe: Option<Probe>,
    is_probe_due: bool,
    echo: Option<Token>,
}

#[derive(Debug)]
struct Probe {
    token: Token,
    /// What the other side had acknowledged by then, and so must still have.
    delivered: u64,
}

impl Log {
    /// The log as it was saved.
    pub fn new(key: PairKey, side: Side, transcript: Transcript) -> Self {
        let mut log = Self {
            key,
            side,
            delivered: transcript.delivered,
            undelivered: Vec::new(),
            framed: 0,
            forgotten: transcript.forgotten,
            digests: transcript.received.iter().map(|text| digest(text)).collect(),
            saved: 0,
            is_acknowledgement_due: false,
            probe: None,
            is_probe_due: false,
            echo: None,
        };
        log.save(transcript);
        log
    }

    /// Takes note of what is now on disk.
    pub fn save(&mut self, transcript: Transcript) {
        let known = self.count_sent().saturating_sub(transcript.delivered);
        self.undelivered.extend(transcript.undelivered.into_iter().skip(known as usize));
        let saved = transcript.forgotten.saturating_add(transcript.received.len() as u64);
        self.is_acknowledgement_due |= mem::replace(&mut self.saved, saved) != saved;
    }

    pub(crate) fn has_undelivered(&self) -> bool {
        !self.undelivered.is_empty()
    }

    /// Asks whether the other side is there. Whatever its answer shows it to lack is sent again.
    pub fn probe(&mut self) {
        let delivered = self.delivered;
        self.probe.get_or_insert_with(|| Probe { token: Token(rand::random()), delivered });
        self.is_probe_due = true;
    }

    /// Sends every undelivered message again, for a new connection.
    pub(crate) fn rewind(&mut self) {
        self.framed = 0;
    }

    /// The frames that are to be sent now.
    pub fn take_frames(&mut self) -> Vec<Vec<u8>> {
        let numbered = self.undelivered.iter().cloned().enumerate().skip(self.framed);
        let mut contents: Vec<_> = numbered
            .map(|(index, text)| {
                FrameContent::Message(self.delivered.saturating_add(index as u64), text)
            })
            .collect();
        self.framed = self.undelivered.len();
        contents.extend(self.echo.take().map(FrameContent::Echo));
        let probe = self.probe.as_ref().filter(|_| mem::take(&mut self.is_probe_due));
        contents.extend(probe.map(|probe| FrameContent::Probe(probe.token)));
        if mem::take(&mut self.is_acknowledgement_due) && contents.is_empty() {
            contents.push(FrameContent::Acknowledgement);
        }
        contents.into_iter().map(|content| self.seal(content)).collect()
    }

    pub(crate) fn say_goodbye(&self) -> Vec<u8> {
        self.seal(FrameContent::Goodbye)
    }

    /// Reads any bytes. `None` unless they are a frame that the other side made.
    pub fn receive(&mut self, bytes: &[u8]) -> Option<Vec<LogEvent>> {
        let Frame { acknowledged, content } = Frame::open(&self.key, self.side.other(), bytes)?;
        let delivery = self.note_delivery(acknowledged);
        let event = match content {
            FrameContent::Message(number, text) => self.accept(number, text),
            FrameContent::Acknowledgement => None,
            FrameContent::Probe(token) => {
                self.echo = Some(token);
                Some(LogEvent::Probed)
            }
            FrameContent::Echo(token) => self.accept_echo(token, acknowledged),
            FrameContent::Goodbye => Some(LogEvent::Gone),
        };
        Some(delivery.into_iter().chain(event).collect())
    }

    fn note_delivery(&mut self, acknowledged: u64) -> Option<LogEvent> {
        if acknowledged > self.count_sent() {
            return Some(LogEvent::Conflict);
        }
        let fresh = acknowledged.checked_sub(self.delivered).filter(|&fresh| fresh > 0)? as usize;
        self.undelivered.drain(..fresh);
        self.delivered = acknowledged;
        self.framed = self.framed.saturating_sub(fresh);
        Some(LogEvent::Delivered(acknowledged))
    }

    fn accept(&mut self, number: u64, text: String) -> Option<LogEvent> {
        let index = usize::try_from(number.checked_sub(self.forgotten)?).ok()?;
        if let Some(earlier) = self.digests.get(index) {
            return (*earlier != digest(&text)).then_some(LogEvent::Conflict);
        }
        let is_next = index == self.digests.len();
        (is_next && number.saturating_sub(self.saved) < MOST_UNSAVED).then(|| {
            self.digests.push(digest(&text));
            LogEvent::Received(text)
        })
    }

    fn accept_echo(&mut self, token: Token, acknowledged: u64) -> Option<LogEvent> {
        let probe = self.probe.take_if(|probe| probe.token == token)?;
        self.rewind();
        Some(if acknowledged < probe.delivered { LogEvent::Conflict } else { LogEvent::Present })
    }

    fn count_sent(&self) -> u64 {
        self.delivered.saturating_add(self.undelivered.len() as u64)
    }

    fn seal(&self, content: FrameContent) -> Vec<u8> {
        Frame { acknowledged: self.saved, content }.seal(&self.key, self.side)
    }
}

fn digest(text: &str) -> [u8; 32] {
    Sha256::digest(text).into()
}
