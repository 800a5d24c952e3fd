use battleship_net::Address;

/// Where the game runs, which decides what it can offer and what advice it can give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Platform {
    Terminal {
        /// Whether a host on a local network serves the page too.
        serves_page: bool,
    },
    Browser {
        /// The program that served the page, if that was a host on a local network.
        host: Option<Address>,
    },
}

impl Platform {
    pub fn is_browser(&self) -> bool {
        matches!(self, Self::Browser { .. })
    }
}
