//! Whom to trust.

use std::io;
use std::sync::{Arc, LazyLock};

use rustls::crypto::ring;
use rustls::pki_types::ServerName;
use rustls::{ClientConfig, ClientConnection, RootCertStore};

use crate::route::Address;

/// With the platform's roots, or those that `SSL_CERT_FILE` or `SSL_CERT_DIR` names.
static CONFIG: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[expect(
        deprecated,
        reason = "ring lacks post-quantum ciphers, but is small and builds anywhere"
    )]
    let builder = ClientConfig::builder_with_provider(ring::default_provider().into());
    let builder = builder.with_safe_default_protocol_versions().expect("ring has them all");
    builder.with_root_certificates(roots).with_no_client_auth().into()
});

/// It will accept only a certificate for this host.
pub fn start(address: &Address) -> io::Result<ClientConnection> {
    let name = ServerName::try_from(address.host().to_owned()).map_err(io::Error::other)?;
    ClientConnection::new(Arc::clone(&CONFIG), name).map_err(io::Error::other)
}
