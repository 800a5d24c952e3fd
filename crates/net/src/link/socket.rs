//! One WebSocket connection. A thread of its own blocks on reading it.

use std::io::{BufRead, BufReader, Read};
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::handshake::machine::TryParse;
use tungstenite::handshake::server::{Request, create_response, write_response};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{ClientHandshake, HandshakeError, Message, WebSocket};

use super::breakdown::is_timeout;
use super::proxy::Proxy;
use super::site::{Site, write_file};
use super::stream::SharedStream;
use super::tls;
use crate::failure::Failure;
use crate::route::Route;
use crate::transcript::LONGEST_TEXT;

/// A relay writes each byte as two digits, inside some JSON.
const LARGEST_MESSAGE: usize = 2 * LONGEST_TEXT + 4096;
const LARGEST_REQUEST: u64 = 16 * 1024;
/// Reading is held to 200 small messages or 200 KiB a second, after a burst of 30 seconds' worth.
const TIME_PER_KIBIBYTE: Duration = Duration::from_millis(5);
const BURST: Duration = Duration::from_secs(30);

/// The half that writes. Dropping it ends the connection.
pub struct SocketWriter(WebSocket<SharedStream>);

pub struct SocketReader {
    socket: WebSocket<SharedStream>,
    /// When all that has been read so far will have been paid for.
    paid_until: Instant,
}

pub fn call(route: &Route) -> Result<(SocketWriter, SocketReader), Failure> {
    let stream = connect(route)?;
    let config = Some(build_config());
    let handshake = tungstenite::client::client_with_config(route.spell_url(), stream, config);
    Ok(split(handshake.map_err(explain)?.0, Role::Client))
}

/// A caller that wants no WebSocket gets a file of the site, and that ends its connection.
pub fn answer(
    mut stream: SharedStream,
    site: Site,
) -> Result<(SocketWriter, SocketReader), Failure> {
    let request = read_request(&mut stream)?;
    let Ok(response) = create_response(&request) else {
        write_file(site(request.uri().path()), stream)?;
        return Err(Failure::closure());
    };
    write_response(&mut stream, &response)?;
    Ok(split(WebSocket::from_raw_socket(stream, Role::Server, Some(build_config())), Role::Server))
}

impl SocketWriter {
    /// A failure ends the connection, which the reader then reports.
    pub fn send(&mut self, message: Message) {
        if self.0.send(message).is_err() {
            self.0.get_ref().hang_up();
        }
    }
}

impl Drop for SocketWriter {
    fn drop(&mut self) {
        self.0.get_ref().hang_up();
    }
}

impl SocketReader {
    /// The next text or binary message. A silence gets a ping, and a second one is a failure.
    pub fn read(&mut self) -> Result<Vec<u8>, Failure> {
        let mut has_pinged = false;
        loop {
            match self.socket.read() {
                Err(tungstenite::Error::Io(error)) if is_timeout(&error) && !has_pinged => {
                    has_pinged = true;
                    self.socket.send(Message::Ping(Default::default()))?;
                }
                Err(error) => return Err(error.into()),
                Ok(message) => {
                    has_pinged = false;
                    self.pay_for(message.len());
                    if message.is_text() || message.is_binary() {
                        return Ok(message.into_data().into());
                    }
                }
            }
        }
    }

    fn pay_for(&mut self, bytes: usize) {
        let now = Instant::now();
        let price = TIME_PER_KIBIBYTE * (1 + bytes / 1024) as u32;
        self.paid_until = self.paid_until.max(now) + price;
        thread::sleep((self.paid_until - now).saturating_sub(BURST));
    }
}

fn connect(route: &Route) -> Result<SharedStream, Failure> {
    let address = route.address();
    let Route::Relay(url) = route else { return Ok(SharedStream::connect(address)?) };
    let stream = match Proxy::find(address, url.is_secure, |name| std::env::var(name).ok())? {
        Some(proxy) => proxy.tunnel(address)?,
        None => SharedStream::connect(address)?,
    };
    Ok(if url.is_secure { stream.secure(tls::start(address)?)? } else { stream })
}

/// A caller sends nothing more until it has its answer, so reading ahead loses nothing.
fn read_request(stream: &mut SharedStream) -> Result<Request, tungstenite::Error> {
    let mut reader = BufReader::new(stream.take(LARGEST_REQUEST));
    let mut head = Vec::new();
    while reader.read_until(b'\n', &mut head)? > 0 {
        if let Some((_, request)) = Request::try_parse(&head)? {
            return Ok(request);
        }
    }
    Err(tungstenite::Error::ConnectionClosed)
}

fn build_config() -> WebSocketConfig {
    WebSocketConfig::default()
        .max_message_size(Some(LARGEST_MESSAGE))
        .max_frame_size(Some(LARGEST_MESSAGE))
}

fn split(socket: WebSocket<SharedStream>, role: Role) -> (SocketWriter, SocketReader) {
    let writer = WebSocket::from_raw_socket(socket.get_ref().clone(), role, None);
    (SocketWriter(writer), SocketReader { socket, paid_until: Instant::now() })
}

fn explain(error: HandshakeError<ClientHandshake<SharedStream>>) -> Failure {
    match error {
        HandshakeError::Interrupted(_) => Failure::silence(),
        HandshakeError::Failure(error) => error.into(),
    }
}
