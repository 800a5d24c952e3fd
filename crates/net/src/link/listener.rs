//! The port of a host on a direct route.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::route::Address;

/// So that a flood of connections, or an error that lasts, costs little.
const TIME_BETWEEN_CALLERS: Duration = Duration::from_millis(5);
const WAKING_TIME: Duration = Duration::from_millis(500);

/// Dropping it frees the port.
pub struct Listener {
    pub address: SocketAddr,
    is_closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    pub fn open(address: &Address, serve: impl Fn(TcpStream) + Send + 'static) -> io::Result<Self> {
        let port = TcpListener::bind(address.to_string())?;
        let is_closing = Arc::default();
        let address = port.local_addr()?;
        let flag = Arc::clone(&is_closing);
        let thread = thread::spawn(move || accept(&port, &flag, serve));
        Ok(Self { address, is_closing, thread: Some(thread) })
    }

    /// Those that a guest can be given: this machine's own only if it has no other.
    pub fn list_addresses(&self) -> Vec<SocketAddr> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let is_served = |number: &IpAddr| {
            self.address.ip().is_unspecified()
                && number.is_ipv4() == self.address.is_ipv4()
                && !number.is_loopback()
        };
        let numbers = interfaces.map(|interface| interface.ip()).filter(is_served);
        let addresses: Vec<_> =
            numbers.map(|number| (number, self.address.port()).into()).collect();
        if addresses.is_empty() { vec![self.find_own_address()] } else { addresses }
    }

    fn find_own_address(&self) -> SocketAddr {
        let number = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            number => number,
        };
        SocketAddr::new(number, self.address.port())
    }
}

impl Drop for Listener {
    /// Only a connection wakes a thread that waits for one.
    fn drop(&mut self) {
        self.is_closing.store(true, Ordering::SeqCst);
        let is_awake = TcpStream::connect_timeout(&self.find_own_address(), WAKING_TIME).is_ok();
        if let Some(thread) = self.thread.take_if(|_| is_awake) {
            thread.join().ok();
        }
    }
}

fn accept(port: &TcpListener, is_closing: &AtomicBool, serve: impl Fn(TcpStream)) {
    for caller in port.incoming().take_while(|_| !is_closing.load(Ordering::SeqCst)) {
        if let Ok(caller) = caller {
            serve(caller);
        }
        thread::sleep(TIME_BETWEEN_CALLERS);
    }
}
