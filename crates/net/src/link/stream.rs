//! A TCP connection that a reading thread and a writing thread share.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::route::Address;

const CONNECTING_TIME: Duration = Duration::from_secs(3);
const READING_TIME: Duration = Duration::from_secs(10);
const WRITING_TIME: Duration = Duration::from_secs(2);

/// The reader writes too, since it answers pings. Each write is whole, so frames never mix.
#[derive(Clone)]
pub struct SharedStream {
    stream: Arc<TcpStream>,
    writing: Arc<Mutex<()>>,
}

impl SharedStream {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(READING_TIME))?;
        stream.set_write_timeout(Some(WRITING_TIME))?;
        Ok(Self { stream: stream.into(), writing: Arc::default() })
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

    /// Ends the connection for every thread that has it.
    pub fn hang_up(&self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }
}

impl Read for SharedStream {
    /// A process that is stopped and continued finds its read interrupted.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.stream.as_ref().read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    }
}

impl Write for SharedStream {
    /// Part of a frame may have gone out before a failure, so none may look worth another try.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _turn = self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        self.stream.as_ref().write_all(bytes).map_err(|_| ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
