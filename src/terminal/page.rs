//! The page that a host on a local network serves, in a program built with the feature `page`.

use battleship_net::SiteFile;
use include_dir::Dir;

#[cfg(feature = "page")]
static FILES: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/target/web");
#[cfg(not(feature = "page"))]
static FILES: Dir = Dir::new("", &[]);

const INDEX: &str = "index.html";

pub fn has_page() -> bool {
    FILES.contains(INDEX)
}

/// The index is marked, so that the page joins this host and no relay.
pub fn find_page_file(path: &str) -> Option<SiteFile> {
    let name = path.strip_prefix('/').map(|name| if name.is_empty() { INDEX } else { name })?;
    let file = FILES.get_file(name)?;
    let contents = match name {
        INDEX => file.contents_utf8()?.replace("<body>", "<body data-hosted>").into_bytes(),
        _ => file.contents().to_vec(),
    };
    Some(SiteFile { name: name.to_owned(), contents })
}
