//! Does what the machine says, and tells it what comes of that. It decides nothing.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::sync::mpsc::{Receiver, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::Message;

use super::listener::Listener;
use super::site::Site;
use super::socket::{self, SocketReader, SocketWriter};
use super::stream::SharedStream;
use crate::event::LinkEvent;
use crate::failure::Failure;
use crate::machine::{Credentials, LinkInput, LinkMachine, LinkOutput, SocketId};
use crate::route::Address;

const PARTING_TIME: Duration = Duration::from_millis(500);

/// What wakes the link's thread.
pub enum Signal {
    Caller(TcpStream),
    Opened(SocketId, Box<SocketWriter>),
    Input(LinkInput),
}

pub struct ThreadDriver {
    machine: LinkMachine,
    start_time: Instant,
    sockets: BTreeMap<SocketId, Socket>,
    listener: Option<Listener>,
    callers: u64,
    site: Site,
    signals: SyncSender<Signal>,
    credentials: Arc<OnceLock<Credentials>>,
    report: Box<dyn Fn(LinkEvent) + Send>,
}

/// Dropping it ends the connection.
struct Socket {
    /// A caller's, which can be hung up before its handshake is over.
    stream: Option<SharedStream>,
    writer: Option<Box<SocketWriter>>,
    is_parting: bool,
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some(stream) = &self.stream {
            stream.hang_up();
        }
    }
}

impl ThreadDriver {
    pub fn new(
        machine: LinkMachine,
        site: Site,
        signals: SyncSender<Signal>,
        credentials: Arc<OnceLock<Credentials>>,
        report: Box<dyn Fn(LinkEvent) + Send>,
    ) -> Self {
        Self {
            machine,
            start_time: Instant::now(),
            sockets: BTreeMap::new(),
            listener: None,
            callers: 0,
            site,
            signals,
            credentials,
            report,
        }
    }

    pub fn run(mut self, waiting: &Receiver<Signal>) {
        while !self.machine.has_ended() {
            let signal = match self.machine.deadline() {
                Some(time) => {
                    waiting.recv_timeout(time.saturating_sub(self.start_time.elapsed())).ok()
                }
                None => waiting.recv().ok(),
            };
            let input = signal.map_or(LinkInput::Time, |signal| self.interpret(signal));
            self.feed(input);
        }
        self.await_partings(waiting);
    }

    fn interpret(&mut self, signal: Signal) -> LinkInput {
        match signal {
            Signal::Caller(stream) => self.admit(stream).map_or(LinkInput::Time, LinkInput::Called),
            Signal::Opened(id, writer) => {
                if let Some(socket) = self.sockets.get_mut(&id) {
                    socket.writer = Some(writer);
                }
                LinkInput::Opened(id)
            }
            Signal::Input(input) => {
                if let LinkInput::Broken(id, _) = &input {
                    self.sockets.remove(id);
                }
                input
            }
        }
    }

    fn feed(&mut self, input: LinkInput) {
        for output in self.machine.handle(input, self.start_time.elapsed()) {
            match output {
                LinkOutput::Listen(address) => {
                    let outcome = self.listen(&address);
                    self.feed(outcome.unwrap_or_else(LinkInput::NotListening));
                }
                LinkOutput::Dial(id, route) => self.open(id, None, move || socket::call(&route)),
                LinkOutput::Send(id, bytes) => self.write(id, Message::binary(bytes)),
                LinkOutput::Part(id) => {
                    self.write(id, Message::Close(None));
                    self.sockets.entry(id).and_modify(|socket| socket.is_parting = true);
                }
                LinkOutput::Close(id) => drop(self.sockets.remove(&id)),
                LinkOutput::Report(event) => {
                    if let (LinkEvent::Paired { .. }, Some(credentials)) =
                        (&event, self.machine.credentials())
                    {
                        self.credentials.get_or_init(|| credentials);
                    }
                    (self.report)(event);
                }
            }
        }
    }

    fn await_partings(&mut self, waiting: &Receiver<Signal>) {
        let deadline = Instant::now() + PARTING_TIME;
        while self.sockets.values().any(|socket| socket.is_parting)
            && let Some(time_left) = deadline.checked_duration_since(Instant::now())
            && let Ok(signal) = waiting.recv_timeout(time_left)
        {
            self.interpret(signal);
        }
    }

    fn listen(&mut self, address: &Address) -> Result<LinkInput, Failure> {
        let signals = self.signals.clone();
        let serve = move |stream| drop(signals.try_send(Signal::Caller(stream)));
        let listener =
            Listener::open(address, serve).map_err(|error| Failure::from_listening(&error))?;
        let listener = self.listener.insert(listener);
        Ok(LinkInput::Listening {
            port: listener.address.port(),
            addresses: listener.list_addresses(),
        })
    }

    fn admit(&mut self, stream: TcpStream) -> Option<SocketId> {
        let stream = SharedStream::new(stream).ok()?;
        self.callers += 1;
        let id = SocketId::Caller(self.callers);
        let site = self.site;
        self.open(id, Some(stream.clone()), move || socket::answer(stream, site));
        Some(id)
    }

    fn open(
        &mut self,
        id: SocketId,
        stream: Option<SharedStream>,
        shake_hands: impl FnOnce() -> Result<(SocketWriter, SocketReader), Failure> + Send + 'static,
    ) {
        self.sockets.insert(id, Socket { stream, writer: None, is_parting: false });
        let signals = self.signals.clone();
        thread::spawn(move || {
            if let Err(failure) = shake_hands().and_then(|halves| forward(id, halves, &signals)) {
                signals.send(Signal::Input(LinkInput::Broken(id, failure))).ok();
            }
        });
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
    signals: &SyncSender<Signal>,
) -> Result<(), Failure> {
    let mut signal = Signal::Opened(id, Box::new(writer));
    while signals.send(signal).is_ok() {
        signal = Signal::Input(LinkInput::Read(id, reader.read()?));
    }
    Ok(())
}
