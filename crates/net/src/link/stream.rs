//! A TCP connection that a reading thread and a writing thread share.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustls::ClientConnection;

use crate::route::Address;

const CONNECTING_TIME: Duration = Duration::from_secs(8);
const READING_TIME: Duration = Duration::from_secs(10);
const WRITING_TIME: Duration = Duration::from_secs(5);

/// The reader writes too, since it answers pings. Each write is whole, so frames never mix.
#[derive(Clone)]
pub struct SharedStream {
    stream: Arc<TcpStream>,
    /// Held for each write, with or without TLS, and never while waiting for bytes.
    tls: Arc<Mutex<Option<ClientConnection>>>,
}

impl SharedStream {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(READING_TIME))?;
        stream.set_write_timeout(Some(WRITING_TIME))?;
        Ok(Self { stream: stream.into(), tls: Arc::default() })
    }

    /// Tries each number that the host's name stands for.
    pub fn connect(address: &Address) -> io::Result<Self> {
        let mut failure = ErrorKind::AddrNotAvailable.into();
        for candidate in address.to_string().to_socket_addrs()? {
            match TcpStream::connect_timeout(&candidate, CONNECTING_TIME) {
                Ok(stream) => return Self::new(stream),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    /// Shakes hands, and encrypts all that follows.
    pub fn secure(self, mut tls: ClientConnection) -> io::Result<Self> {
        while tls.is_handshaking() {
            tls.complete_io(&mut self.stream.as_ref())?;
        }
        *self.lock() = Some(tls);
        Ok(self)
    }

    /// Ends the connection for every thread that has it.
    pub fn hang_up(&self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }

    fn lock(&self) -> MutexGuard<'_, Option<ClientConnection>> {
        self.tls.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if nothing has been decrypted yet.
    fn read_once(&self, buffer: &mut [u8]) -> io::Result<Option<usize>> {
        match self.lock().as_mut().map(|tls| tls.reader().read(buffer)) {
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => {}
            // WebSocket knows where its messages end, so an end without notice hides nothing.
            Some(Err(error)) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Some(0)),
            Some(outcome) => return outcome.map(Some),
            None => {}
        }
        self.stream.peek(&mut [0])?;
        let mut stream = self.stream.as_ref();
        let mut tls = self.lock();
        let Some(tls) = tls.as_mut() else { return stream.read(buffer).map(Some) };
        tls.read_tls(&mut stream)?;
        tls.process_new_packets().map(|_| None).map_err(io::Error::other)
    }
}

impl Read for SharedStream {
    /// A process that is stopped and continued finds its read interrupted.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.read_once(buffer) {
                Ok(Some(length)) => return Ok(length),
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
        }
    }
}

impl Write for SharedStream {
    /// Part of a frame may have gone out before a failure, so none may look worth another try.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stream = self.stream.as_ref();
        let outcome = match self.lock().as_mut() {
            Some(tls) => write_encrypted(bytes, tls, stream),
            None => stream.write_all(bytes),
        };
        outcome.map(|()| bytes.len()).map_err(|_| ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_encrypted(
    bytes: &[u8],
    tls: &mut ClientConnection,
    mut stream: &TcpStream,
) -> io::Result<()> {
    tls.set_buffer_limit(None);
    tls.writer().write_all(bytes)?;
    while tls.wants_write() {
        tls.write_tls(&mut stream)?;
    }
    Ok(())
}
