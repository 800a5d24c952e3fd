//! The real magic-wormhole mailbox server, on loopback. `.ci/run` installs it.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

/// It forgets everything when it is dropped.
pub struct MailboxServer {
    pub port: u16,
    process: Child,
    _folder: TempDir,
}

pub fn find_free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl MailboxServer {
    pub fn start(port: u16, options: &[&str]) -> Self {
        let installed = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mailbox-server/bin/twist");
        let folder = tempfile::tempdir().unwrap();
        let mut process = Command::new(installed)
            .args(["wormhole-mailbox", &format!("--port=tcp:{port}:interface=127.0.0.1")])
            .args(options)
            .current_dir(folder.path())
            .stdout(Stdio::null())
            .spawn()
            .expect("`.ci/run` installs the mailbox server");
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert_eq!(process.try_wait().unwrap(), None, "the mailbox server has ended");
            thread::sleep(Duration::from_millis(50));
        }
        Self { port, process, _folder: folder }
    }

    pub fn spell_url(&self) -> String {
        format!("ws://127.0.0.1:{}/v1", self.port)
    }
}

impl Drop for MailboxServer {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
