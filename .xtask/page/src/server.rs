//! Serves the page until it is interrupted.

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::page::Files;

pub fn serve(files: &Files, address: &str) -> Result<()> {
    let server =
        Server::http(address).map_err(|error| anyhow!("cannot listen at {address}: {error}"))?;
    println!("The page is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { "index.html" } else { path };
        let media_type = mime_guess::from_path(name).first_or_octet_stream();
        let header = Header::from_bytes("Content-Type", media_type.as_ref())
            .map_err(|()| anyhow!("bad media type"))?;
        let response = match files.get(name) {
            Some(contents) => Response::from_data(contents.clone()).with_header(header),
            None => Response::from_data([]).with_status_code(404),
        };
        request.respond(response).ok();
    }
    Ok(())
}
