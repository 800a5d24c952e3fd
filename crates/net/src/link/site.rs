//! Answers a caller that asks for a file, where a guest would ask for a WebSocket.

use std::io::{self, Write};
use std::path::Path;

use http::{Response, StatusCode, header};
use tungstenite::handshake::server::write_response;

/// Finds the file for the path of a request. Nothing else is ever served.
pub type Site = fn(&str) -> Option<SiteFile>;

/// Something for a browser.
pub struct SiteFile {
    /// Its extension says what it is.
    pub name: String,
    /// All of it.
    pub contents: Vec<u8>,
}

/// Writes a whole HTTP response, after which the connection is to be closed.
pub fn write_file(file: Option<SiteFile>, mut stream: impl Write) -> io::Result<()> {
    let status = if file.is_some() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let SiteFile { name, contents } =
        file.unwrap_or(SiteFile { name: String::new(), contents: Vec::new() });
    let head = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, name_media_type(&name))
        .header(header::CONTENT_LENGTH, contents.len())
        .header(header::CACHE_CONTROL, "no-cache")
        .header(header::CONNECTION, "close");
    let mut response = Vec::new();
    write_response(&mut response, &head.body(()).map_err(io::Error::other)?)
        .map_err(io::Error::other)?;
    stream.write_all(&[response, contents].concat())
}

fn name_media_type(name: &str) -> &'static str {
    match Path::new(name).extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
