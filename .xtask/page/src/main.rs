//! Builds, lints and serves the page. See `docs/page.md`.

mod page;
mod server;
mod toolchain;

use std::env;
use std::path::Path;

use anyhow::{Result, bail};

use self::toolchain::Toolchain;

const USUAL_ADDRESS: &str = "127.0.0.1:8000";

fn main() -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["web"] => page::build(),
        ["serve"] => serve(USUAL_ADDRESS),
        ["serve", address] => serve(address),
        ["lint"] => Toolchain::find()?.lint(),
        _ => bail!("expected web, serve [HOST:PORT] or lint"),
    }
}

fn serve(address: &str) -> Result<()> {
    server::serve(&page::build_files()?, address)
}
