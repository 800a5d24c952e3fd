//! The port of a host on a direct route.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use socket2::{Domain, Socket, Type};

use crate::route::Address;

/// So that a flood of connections, or an error that lasts, costs little.
const TIME_BETWEEN_CALLERS: Duration = Duration::from_millis(5);
const BACKLOG: i32 = 128;
const WAKING_TIME: Duration = Duration::from_millis(500);

/// Dropping it frees the port.
pub struct Listener {
    pub address: SocketAddr,
    is_closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    pub fn open(address: &Address, serve: impl Fn(TcpStream) + Send + 'static) -> io::Result<Self> {
        let port = match address.host().parse() {
            Ok(Ipv6Addr::UNSPECIFIED) => bind_everywhere(address.port)?,
            _ => TcpListener::bind(address.to_string())?,
        };
        let is_closing = Arc::default();
        let address = port.local_addr()?;
        let flag = Arc::clone(&is_closing);
        let thread = thread::spawn(move || accept(&port, &flag, serve));
        Ok(Self { address, is_closing, thread: Some(thread) })
    }

    /// Those that a guest can be given, IPv4 first. This machine's own is one only if it has no other.
    pub fn list_addresses(&self) -> Vec<SocketAddr> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let is_served = |number: &IpAddr| match number {
            _ if number.is_loopback() || !self.address.ip().is_unspecified() => false,
            IpAddr::V4(_) => true,
            IpAddr::V6(number) => self.address.is_ipv6() && !number.is_unicast_link_local(),
        };
        let numbers = interfaces.map(|interface| interface.ip()).filter(is_served);
        let mut addresses: Vec<SocketAddr> =
            numbers.map(|number| (number, self.address.port()).into()).collect();
        addresses.sort_by_key(SocketAddr::is_ipv6);
        if addresses.is_empty() { vec![self.find_own_address()] } else { addresses }
    }

    fn find_own_address(&self) -> SocketAddr {
        let number = match self.address.ip() {
            number if number.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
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

/// For IPv4 and IPv6 at once, or for IPv4 alone on a machine that has no IPv6.
fn bind_everywhere(port: u16) -> io::Result<TcpListener> {
    let Ok(socket) = Socket::new(Domain::IPV6, Type::STREAM, None) else {
        return TcpListener::bind((Ipv4Addr::UNSPECIFIED, port));
    };
    socket.set_only_v6(false)?;
    // As the standard library does. On Windows it would let another program share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

fn accept(port: &TcpListener, is_closing: &AtomicBool, serve: impl Fn(TcpStream)) {
    for caller in port.incoming().take_while(|_| !is_closing.load(Ordering::SeqCst)) {
        if let Ok(caller) = caller {
            serve(caller);
        }
        thread::sleep(TIME_BETWEEN_CALLERS);
    }
}
