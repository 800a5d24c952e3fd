//! What the page's own address says.

use battleship_game::invitation::{PageAddress, PageRequest};
use battleship_net::Address;
use gloo_utils::{body, history, window};

pub fn read_request() -> PageRequest {
    PageRequest::read(&read_fragment())
}

/// The terminal program that has served the page, if one has.
pub fn find_host() -> Option<Address> {
    let location = window().location();
    let port = Some(location.port().ok()?).filter(|port| !port.is_empty());
    let address = format!("{}:{}", location.hostname().ok()?, port.as_deref().unwrap_or("80"));
    address.parse().ok().filter(|_| body().has_attribute("data-hosted"))
}

pub fn find_page() -> Option<PageAddress> {
    let location = window().location();
    (location.origin().ok()? + &location.pathname().ok()?).parse().ok()
}

/// So that a reload does not try a code that has been used.
pub fn drop_code() {
    if read_request().code.is_some() {
        let address = format!("#{}", PageRequest::drop_code(&read_fragment()));
        let state = history().state().unwrap_or_default();
        history().replace_state_with_url(&state, "", Some(&address)).ok();
    }
}

fn read_fragment() -> String {
    window().location().hash().unwrap_or_default()
}
