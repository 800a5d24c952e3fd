//! Numbered messages that arrive once and in order, over a link that may do anything to a frame.

use std::mem;

use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};
use sha2::{Digest, Sha256};

use crate::event::Blame;
use crate::key::{PairKey, Side};
use crate::packet::{Frame, FrameContent, Token};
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
    /// The two sides disagree about which messages there have been.
    Conflict(Blame),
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
    /// How many messages can have left, in this run or before it.
    exposed: u64,
    /// Messages of an earlier run that were acknowledged before this one sent them. They are sent
    /// all the same, so that the other side can compare them with what it has.
    unchecked: Vec<FrameContent>,
    /// How many messages need no such check.
    checked: u64,
    forgotten: u64,
    digests: Vec<[u8; 32]>,
    saved: u64,
    is_acknowledgement_due: bool,
    probe: Option<Probe>,
    is_probe_due: bool,
    echo: Option<Token>,
    random: ChaCha20Rng,
}

#[derive(Debug)]
struct Probe {
    token: Token,
    /// What the other side had acknowledged by then, and so must still have.
    delivered: u64,
}

impl Log {
    /// The log as it was saved. Nobody may be able to guess the `random_bytes`.
    pub fn new(key: PairKey, side: Side, transcript: Transcript, random_bytes: [u8; 32]) -> Self {
        let mut log = Self {
            key,
            side,
            delivered: transcript.delivered,
            undelivered: Vec::new(),
            framed: 0,
            exposed: 0,
            unchecked: Vec::new(),
            checked: transcript.delivered,
            forgotten: transcript.forgotten,
            digests: transcript.received.iter().map(|text| digest(text)).collect(),
            saved: 0,
            is_acknowledgement_due: false,
            probe: None,
            is_probe_due: false,
            echo: None,
            random: ChaCha20Rng::from_seed(random_bytes),
        };
        log.save(transcript);
        log.exposed = log.count_sent();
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

    pub(crate) fn key(&self) -> &PairKey {
        &self.key
    }

    /// Asks whether the other side is there. Whatever its answer shows it to lack is sent again.
    pub fn probe(&mut self) {
        let delivered = self.delivered;
        self.probe.get_or_insert_with(|| Probe { token: Token(self.random.random()), delivered });
        self.is_probe_due = true;
    }

    /// Sends every undelivered message again, for a new connection.
    pub(crate) fn rewind(&mut self) {
        self.framed = 0;
    }

    /// The frames that are to be sent now.
    pub fn take_frames(&mut self) -> Vec<Vec<u8>> {
        let mut contents = mem::take(&mut self.unchecked);
        let numbered = (self.delivered..).zip(self.undelivered.iter().cloned()).skip(self.framed);
        contents.extend(numbered.map(|(number, text)| FrameContent::Message(number, text)));
        self.framed = self.undelivered.len();
        self.exposed = self.count_sent();
        self.checked = self.count_sent();
        contents.extend(self.echo.take().map(FrameContent::Echo));
        contents.extend(self.take_due_probe());
        if mem::take(&mut self.is_acknowledgement_due) && contents.is_empty() {
            contents.push(FrameContent::Acknowledgement);
        }
        contents.into_iter().map(|content| self.seal(content)).collect()
    }

    /// The frame of a probe that is due, and no other.
    pub(crate) fn take_probe(&mut self) -> Option<Vec<u8>> {
        self.take_due_probe().map(|probe| self.seal(probe))
    }

    pub(crate) fn say_goodbye(&mut self) -> Vec<u8> {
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

    fn take_due_probe(&mut self) -> Option<FrameContent> {
        let probe = self.probe.as_ref().filter(|_| mem::take(&mut self.is_probe_due))?;
        Some(FrameContent::Probe(probe.token))
    }

    fn note_delivery(&mut self, acknowledged: u64) -> Option<LogEvent> {
        if acknowledged > self.exposed {
            return Some(LogEvent::Conflict(Blame::Own));
        }
        let fresh = acknowledged.checked_sub(self.delivered).filter(|&fresh| fresh > 0)? as usize;
        let delivered = (self.delivered..).zip(self.undelivered.drain(..fresh));
        let unchecked = delivered.filter(|&(number, _)| number >= self.checked);
        self.unchecked.extend(unchecked.map(|(number, text)| FrameContent::Message(number, text)));
        self.delivered = acknowledged;
        self.framed = self.framed.saturating_sub(fresh);
        Some(LogEvent::Delivered(acknowledged))
    }

    fn accept(&mut self, number: u64, text: String) -> Option<LogEvent> {
        let index = usize::try_from(number.checked_sub(self.forgotten)?).ok()?;
        if let Some(earlier) = self.digests.get(index) {
            return (*earlier != digest(&text)).then_some(LogEvent::Conflict(Blame::Other));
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
        Some(if acknowledged < probe.delivered {
            LogEvent::Conflict(Blame::Other)
        } else {
            LogEvent::Present
        })
    }

    fn count_sent(&self) -> u64 {
        self.delivered.saturating_add(self.undelivered.len() as u64)
    }

    fn seal(&mut self, content: FrameContent) -> Vec<u8> {
        Frame { acknowledged: self.saved, content }.seal(&self.key, self.side, &mut self.random)
    }
}

fn digest(text: &str) -> [u8; 32] {
    Sha256::digest(text).into()
}
