//! All of a link's connections, and the one channel that its thread waits on. It hides whether
//! packets go through a relay.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use tungstenite::Message;

use super::key::Side;
use super::listener::Listener;
use super::mailbox::{MailboxCommand, Reply, Welcome};
use super::packet::{Attempt, Packet, PairingStep, encode};
use super::socket::{self, SocketReader, SocketWriter};
use super::stream::SharedStream;
use crate::event::LinkEvent;
use crate::failure::Failure;
use crate::route::{Address, Route};
use crate::transcript::Transcript;

/// One more ends the oldest, so strangers can neither fill the memory nor keep the guest out.
const MOST_CALLERS: usize = 32;
const PARTING_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

/// What wakes the link's thread.
pub enum Signal {
    Caller(TcpStream),
    Opened(SocketId, Box<SocketWriter>),
    Read(SocketId, Vec<u8>),
    Broken(SocketId, Failure),
    Saved(Transcript),
    Stop,
}

pub enum Arrival {
    Opened(SocketId),
    Packet(SocketId, Vec<u8>),
    Allocated(u32),
    Claimed(String),
    /// The relay has answered all that came before a ping.
    CaughtUp,
    Broken(SocketId, Failure),
    Saved(Transcript),
    Timeout,
}

/// Why a link's thread ends.
pub enum Halt {
    Stopped,
    Failed(Failure),
}

pub struct Exchange {
    pub route: Route,
    pub side: Side,
    pub listener: Option<Listener>,
    /// The connection that no caller can push out.
    pub kept: Option<SocketId>,
    sockets: BTreeMap<SocketId, Socket>,
    next_id: SocketId,
    sender: SyncSender<Signal>,
    signals: Receiver<Signal>,
    listen_to_events: Box<dyn Fn(LinkEvent) + Send>,
}

/// Dropping it ends the connection.
#[derive(Default)]
struct Socket {
    /// A caller's, which can be hung up before its handshake is over.
    stream: Option<SharedStream>,
    writer: Option<Box<SocketWriter>>,
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(stream) = &self.stream {
            stream.hang_up();
        }
    }
}

impl Exchange {
    pub fn new(
        route: Route,
        side: Side,
        (sender, signals): (SyncSender<Signal>, Receiver<Signal>),
        listen_to_events: Box<dyn Fn(LinkEvent) + Send>,
    ) -> Self {
        Self {
            route,
            side,
            listener: None,
            kept: Default::default(),
            sockets: Default::default(),
            next_id: Default::default(),
            sender,
            signals,
            listen_to_events,
        }
    }

    pub fn report(&self, event: LinkEvent) {
        (self.listen_to_events)(event);
    }

    pub fn is_relayed(&self) -> bool {
        matches!(self.route, Route::Relay(_))
    }

    /// Whether the other side comes to this one.
    pub fn is_called(&self) -> bool {
        self.side == Side::Host && !self.is_relayed()
    }

    /// A port that the system has chosen becomes part of the route, to be listened at again.
    pub fn listen(&mut self) -> Result<(), Failure> {
        let sender = self.sender.clone();
        let serve = move |stream| drop(sender.try_send(Signal::Caller(stream)));
        let listener = Listener::open(self.route.address(), serve)
            .map_err(|error| Failure::from_listening(&error))?;
        self.route = Route::Direct(Address {
            port: listener.address.port(),
            ..self.route.address().clone()
        });
        self.listener = Some(listener);
        Ok(())
    }

    /// Takes the place of any earlier connection.
    pub fn dial(&mut self) -> SocketId {
        let route = self.route.clone();
        self.sockets.clear();
        self.open(None, move || socket::call(&route, SharedStream::connect(route.address())?))
    }

    pub fn send(&mut self, id: SocketId, packet: Vec<u8>) {
        let is_relayed = self.is_relayed();
        self.write(
            id,
            if is_relayed { MailboxCommand::add(&packet).into() } else { Message::binary(packet) },
        );
    }

    pub fn send_step(&mut self, id: SocketId, attempt: Attempt, step: PairingStep) {
        self.send(id, encode(&Packet::Pairing(attempt, step)));
    }

    /// Does nothing on a direct route.
    pub fn tell_relay(&mut self, id: SocketId, command: MailboxCommand) {
        if self.is_relayed() {
            self.write(id, command.into());
        }
    }

    /// Ends the connection that was kept until now.
    pub fn keep(&mut self, id: Option<SocketId>) {
        if let Some(earlier) = mem::replace(&mut self.kept, id) {
            self.close(earlier);
        }
    }

    /// Closes a connection once the other end has read everything.
    pub fn part(&mut self, id: SocketId) -> Result<(), Halt> {
        self.write(id, Message::Close(None));
        let deadline = Instant::now() + PARTING_TIME;
        while self.sockets.contains_key(&id)
            && !matches!(self.wait(Some(deadline))?, Arrival::Timeout)
        {}
        Ok(())
    }

    /// Gives a relay's nameplate back, and parts from the relay.
    pub fn release(&mut self, id: SocketId) -> Result<(), Halt> {
        self.tell_relay(id, MailboxCommand::Release);
        self.part(id)
    }

    pub fn wait(&mut self, deadline: Option<Instant>) -> Result<Arrival, Halt> {
        loop {
            let signal = match deadline.map(|time| time.checked_duration_since(Instant::now())) {
                None => self.signals.recv().ok(),
                Some(time_left) => time_left.and_then(|time| self.signals.recv_timeout(time).ok()),
            };
            let Some(signal) = signal else { return Ok(Arrival::Timeout) };
            if let Some(arrival) = self.interpret(signal)? {
                return Ok(arrival);
            }
        }
    }

    fn interpret(&mut self, signal: Signal) -> Result<Option<Arrival>, Halt> {
        Ok(match signal {
            Signal::Stop => return Err(Halt::Stopped),
            Signal::Saved(transcript) => Some(Arrival::Saved(transcript)),
            Signal::Caller(stream) => {
                self.admit(stream);
                None
            }
            Signal::Opened(id, _) | Signal::Read(id, _) | Signal::Broken(id, _)
                if !self.sockets.contains_key(&id) =>
            {
                None
            }
            Signal::Opened(id, writer) => {
                self.sockets.entry(id).or_default().writer = Some(writer);
                self.tell_relay(id, MailboxCommand::bind(self.side));
                Some(Arrival::Opened(id))
            }
            Signal::Read(id, bytes) if self.is_relayed() => {
                Reply::read(&bytes).and_then(|reply| self.interpret_reply(id, reply))
            }
            Signal::Read(id, bytes) => Some(Arrival::Packet(id, bytes)),
            Signal::Broken(id, failure) => Some(self.give_up(id, failure)),
        })
    }

    fn interpret_reply(&mut self, id: SocketId, reply: Reply) -> Option<Arrival> {
        match reply {
            Reply::Error { error }
            | Reply::Welcome { welcome: Welcome { error: Some(error), .. } } => {
                Some(self.give_up(id, Failure::RelayRefusal(error)))
            }
            Reply::Welcome { welcome } => {
                self.report(LinkEvent::RelayNotice(welcome.notice?));
                None
            }
            Reply::Allocated { nameplate } => nameplate.parse().ok().map(Arrival::Allocated),
            Reply::Claimed { mailbox } => Some(Arrival::Claimed(mailbox)),
            Reply::Pong => Some(Arrival::CaughtUp),
            Reply::Message { side, body } => {
                (side != self.side.name()).then_some(Arrival::Packet(id, body))
            }
        }
    }

    fn close(&mut self, id: SocketId) {
        self.sockets.remove(&id);
    }

    fn give_up(&mut self, id: SocketId, failure: Failure) -> Arrival {
        self.close(id);
        Arrival::Broken(id, failure)
    }

    fn admit(&mut self, stream: TcpStream) {
        let Ok(stream) = SharedStream::new(stream) else { return };
        let oldest = self.sockets.keys().copied().find(|&id| Some(id) != self.kept);
        if let Some(oldest) = oldest.filter(|_| self.sockets.len() >= MOST_CALLERS) {
            self.close(oldest);
        }
        self.open(Some(stream.clone()), || socket::answer(stream));
    }

    fn open(
        &mut self,
        stream: Option<SharedStream>,
        shake_hands: impl FnOnce() -> Result<(SocketWriter, SocketReader), Failure> + Send + 'static,
    ) -> SocketId {
        let successor = SocketId(self.next_id.0 + 1);
        let id = mem::replace(&mut self.next_id, successor);
        let sender = self.sender.clone();
        self.sockets.insert(id, Socket { stream, writer: None });
        thread::spawn(move || {
            if let Err(failure) = shake_hands().and_then(|halves| forward(id, halves, &sender)) {
                sender.send(Signal::Broken(id, failure)).ok();
            }
        });
        id
    }

    fn write(&mut self, id: SocketId, message: Message) {
        if let Some(writer) = self.sockets.get_mut(&id).and_then(|socket| socket.writer.as_mut()) {
            writer.send(message);
        }
    }
}

/// Reads until the connection breaks or the link ends.
fn forward(
    id: SocketId,
    (writer, mut reader): (SocketWriter, SocketReader),
    sender: &SyncSender<Signal>,
) -> Result<(), Failure> {
    let mut signal = Signal::Opened(id, Box::new(writer));
    while sender.send(signal).is_ok() {
        signal = Signal::Read(id, reader.read()?);
    }
    Ok(())
}
