//! What may stand between a program and its relay: delay, TLS, a CONNECT proxy, or a cut. A gateway
//! listens on loopback, and only ever connects to one port there.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rustls::{ServerConfig, ServerConnection, StreamOwned};

const POLLING_TIME: Duration = Duration::from_millis(1);

pub struct Gateway {
    pub port: u16,
    connections: Arc<Mutex<Vec<TcpStream>>>,
}

/// One direction of a connection. An empty chunk is its end.
#[derive(Default)]
struct Lane {
    chunks: VecDeque<(Instant, Vec<u8>)>,
}

impl Gateway {
    /// Connecting takes one round trip too.
    pub fn delay(target: u16, round_trip: Duration) -> Self {
        Self::start(move |client| {
            thread::sleep(round_trip);
            carry(client, target, round_trip / 2)
        })
    }

    /// With its certificate for `localhost`, in PEM.
    pub fn secure(target: u16) -> (Self, String) {
        let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        #[expect(deprecated, reason = "it is the provider that the game has")]
        let provider = rustls::crypto::ring::default_provider();
        let key = identity.signing_key.serialize_der().try_into().unwrap();
        let config = (ServerConfig::builder_with_provider(provider.into()))
            .with_safe_default_protocol_versions()
            .and_then(|builder| {
                builder
                    .with_no_client_auth()
                    .with_single_cert(vec![identity.cert.der().clone()], key)
            });
        let config = Arc::new(config.unwrap());
        let gateway = Self::start(move |client| {
            let tls = ServerConnection::new(Arc::clone(&config)).unwrap();
            carry(StreamOwned::new(tls, client), target, Duration::ZERO)
        });
        (gateway, identity.cert.pem())
    }

    /// An HTTP proxy that forbids every server but `localhost` at this port.
    pub fn tunnel(target: u16) -> Self {
        Self::start(move |mut client| {
            if !read_request(&client)?.starts_with(&format!("CONNECT localhost:{target} ")) {
                return write_status(&mut client, 403);
            }
            write_status(&mut client, 200)?;
            carry(client, target, Duration::ZERO)
        })
    }

    /// A web server that has nothing behind it.
    pub fn answer(status: u16) -> Self {
        Self::start(move |mut client| {
            read_request(&client)?;
            write_status(&mut client, status)
        })
    }

    /// Ends every connection that there is.
    pub fn cut(&self) {
        for connection in self.connections.lock().unwrap().drain(..) {
            connection.shutdown(Shutdown::Both).ok();
        }
    }

    pub fn count_connections(&self) -> usize {
        self.connections.lock().unwrap().len()
    }

    fn start(serve: impl Fn(TcpStream) -> io::Result<()> + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let gateway =
            Self { port: listener.local_addr().unwrap().port(), connections: Arc::default() };
        let connections = Arc::clone(&gateway.connections);
        let serve = Arc::new(serve);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let handle = client.try_clone().unwrap();
                connections.lock().unwrap().push(client.try_clone().unwrap());
                let serve = Arc::clone(&serve);
                thread::spawn(move || {
                    prepare(&client).and_then(|()| serve(client)).ok();
                    handle.shutdown(Shutdown::Both).ok();
                });
            }
        });
        gateway
    }
}

impl Lane {
    /// Fails once the end has got through.
    fn advance(
        &mut self,
        source: &mut impl Read,
        sink: &mut impl Write,
        delay: Duration,
    ) -> io::Result<()> {
        let mut buffer = [0; 16 * 1024];
        match source.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            outcome => {
                let bytes = buffer[..outcome.unwrap_or(0)].to_vec();
                self.chunks.push_back((Instant::now() + delay, bytes));
            }
        }
        match self.chunks.pop_front_if(|(time, _)| *time <= Instant::now()) {
            Some((_, bytes)) if bytes.is_empty() => Err(ErrorKind::UnexpectedEof.into()),
            Some((_, bytes)) => sink.write_all(&bytes).and_then(|()| sink.flush()),
            None => Ok(()),
        }
    }
}

fn prepare(stream: &TcpStream) -> io::Result<()> {
    stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(POLLING_TIME)))
}

fn carry(mut client: impl Read + Write, target: u16, delay: Duration) -> io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", target))?;
    prepare(&server)?;
    let [mut outward, mut back] = [Lane::default(), Lane::default()];
    loop {
        outward.advance(&mut client, &mut server, delay)?;
        back.advance(&mut server, &mut client, delay)?;
    }
}

/// Returns its first line.
fn read_request(client: &TcpStream) -> io::Result<String> {
    client.set_read_timeout(None)?;
    let lines = BufReader::new(client).lines().map_while(Result::ok);
    let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    prepare(client).map(|()| lines.into_iter().next().unwrap_or_default())
}

fn write_status(client: &mut TcpStream, status: u16) -> io::Result<()> {
    client.write_all(format!("HTTP/1.1 {status} Status\r\n\r\n").as_bytes())
}
