//! Drives a link's machine with the browser's WebSockets and timers. It decides nothing.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use battleship::app::Pairing;
use battleship::workers::{Connection, Report};
use battleship_net::{
    Credentials, Failure, LinkInput, LinkMachine, LinkOutput, Route, SocketId, Transcript,
};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::Uint8Array;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use crate::environment::{draw_random_bytes, read_uptime};
use crate::events::{self, Event, listen};

/// Its clones have the same link.
#[derive(Clone, Default)]
pub struct SocketConnection(Rc<RefCell<Option<Link>>>);

struct Link {
    machine: LinkMachine,
    report: Report,
    sockets: BTreeMap<SocketId, Socket>,
    timer: Option<Timeout>,
}

/// Dropping it closes the connection, after what has been sent.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

/// A phone that sleeps or shows another app stops the page, and may end its connections unseen.
pub fn watch_for_waking() {
    let wake = |_: &web_sys::Event| (!document().hidden()).then_some(Event::Link(LinkInput::Woken));
    listen(&document(), "visibilitychange", wake).forget();
    events::watch(&window(), "online", || Event::Link(LinkInput::Woken));
}

impl SocketConnection {
    /// Does nothing unless there is a link.
    pub fn feed(&self, input: LinkInput) {
        if let Some(link) = self.0.borrow_mut().as_mut() {
            link.feed(input);
        }
    }

    fn open(&self, machine: LinkMachine, report: Report) {
        self.0.replace(Some(Link { machine, report, sockets: BTreeMap::new(), timer: None }));
        self.feed(LinkInput::Time);
    }
}

impl Connection for SocketConnection {
    fn pair(&mut self, pairing: Pairing, report: Report) {
        self.open(pairing.start(draw_random_bytes()), report);
    }

    fn resume(&mut self, credentials: Credentials, transcript: Transcript, report: Report) {
        self.open(LinkMachine::resume(credentials, transcript, draw_random_bytes()), report);
    }

    fn credentials(&self) -> Option<Credentials> {
        self.0.borrow().as_ref()?.machine.credentials()
    }

    fn save(&mut self, transcript: Transcript) {
        self.feed(LinkInput::Saved(transcript));
    }

    fn hang_up(&mut self) {
        self.feed(LinkInput::Stop);
        self.0.take();
    }
}

impl Link {
    fn feed(&mut self, input: LinkInput) {
        for output in self.machine.handle(input, read_uptime()) {
            self.carry_out(output);
        }
        let delay = self.machine.deadline().map(|time| time.saturating_sub(read_uptime()));
        self.timer = delay.map(|delay| events::post_after(delay, Event::Link(LinkInput::Time)));
    }

    fn carry_out(&mut self, output: LinkOutput) {
        match output {
            LinkOutput::Listen(_) => {
                events::post(Event::Link(LinkInput::NotListening(Failure::silence())))
            }
            LinkOutput::Dial(id, route) => match Socket::open(id, &route) {
                Some(socket) => drop(self.sockets.insert(id, socket)),
                None => events::post(Event::Link(LinkInput::Broken(id, Failure::Insecure))),
            },
            LinkOutput::Send(id, bytes) => {
                if let Some(Socket { socket, .. }) = self.sockets.get(&id) {
                    socket.send_with_u8_array(&bytes).ok();
                }
            }
            LinkOutput::Part(id) | LinkOutput::Close(id) => drop(self.sockets.remove(&id)),
            LinkOutput::Report(event) => (self.report)(event),
        }
    }
}

impl Socket {
    /// `None` if the browser forbids it.
    fn open(id: SocketId, route: &Route) -> Option<Self> {
        let socket = WebSocket::new(&route.spell_url()).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listeners = [
            listen(&socket, "open", move |_: &web_sys::Event| {
                Some(Event::Link(LinkInput::Opened(id)))
            }),
            listen(&socket, "message", move |event| {
                Some(Event::Link(LinkInput::Read(id, read_bytes(event))))
            }),
            listen(&socket, "close", move |_: &web_sys::Event| {
                Some(Event::Link(LinkInput::Broken(id, Failure::closure())))
            }),
        ];
        Some(Self { socket, _listeners: listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

fn read_bytes(event: &MessageEvent) -> Vec<u8> {
    let message = event.data();
    message.as_string().map_or_else(|| Uint8Array::new(&message).to_vec(), String::into_bytes)
}
