//! Makes the page's files. All but a few lie in a folder that is named after their contents, so a
//! browser can never mix two versions.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

use crate::toolchain::Toolchain;

const OUTPUT: &str = "target/web";
const SOURCES: &str = "web/static";
/// With their types, which the scripts are checked against.
const BINDINGS: &str = "target/browser/bindings";
/// More would save little.
const PASSES: NonZeroU64 = NonZeroU64::new(6).unwrap();
const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// A browser remembers where these are.
const UNVERSIONED: [&str; 4] = [INDEX, SERVICE_WORKER, "manifest.json", "icon.png"];

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn build() -> Result<()> {
    let files = build_files()?;
    if Path::new(OUTPUT).exists() {
        fs::remove_dir_all(OUTPUT)?;
    }
    for (name, contents) in &files {
        let path = Path::new(OUTPUT).join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, contents)?;
    }
    println!("{OUTPUT}: {} bytes", files.values().map(Vec::len).sum::<usize>());
    Ok(())
}

pub fn build_files() -> Result<Files> {
    let mut files = read_sources()?;
    files.extend(bind(&Toolchain::find()?.compile()?)?);
    let digest = files.values().fold(Sha256::new(), Digest::chain_update).finalize();
    let folder = format!("{}/", hex::encode(&digest[..6]));
    let place = |name: String| {
        if UNVERSIONED.contains(&name.as_str()) { name } else { folder.clone() + &name }
    };
    let mut files: Files =
        files.into_iter().map(|(name, contents)| (place(name), contents)).collect();
    let cached: Vec<_> =
        files.keys().filter(|name| ![INDEX, SERVICE_WORKER].contains(&name.as_str())).collect();
    let cached = format!("{cached:?}");
    for name in [INDEX, SERVICE_WORKER] {
        let text = str::from_utf8(&files[name])?
            .replace("VERSION/", &folder)
            .replace(r#"["FILES"]"#, &cached);
        files.insert(name.to_owned(), text.into());
    }
    Ok(files)
}

fn read_sources() -> Result<Files> {
    let read = |entry: fs::DirEntry| {
        Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?))
    };
    fs::read_dir(SOURCES)?.map(|entry| read(entry?)).collect()
}

fn bind(program: &Path) -> Result<Files> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name("game").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(BINDINGS)?;
    let read = |name| fs::read(Path::new(BINDINGS).join(name));
    let mut compressed = Vec::new();
    let options = Options { iteration_count: PASSES, ..Options::default() };
    zopfli::compress(options, Format::Gzip, read("game_bg.wasm")?.as_slice(), &mut compressed)?;
    Ok(Files::from([
        ("game.js".to_owned(), condense(str::from_utf8(&read("game.js")?)?)),
        ("game.bin".to_owned(), compressed),
    ]))
}

/// Without the indents and the comments, which are a fifth of a generated script.
fn condense(script: &str) -> Vec<u8> {
    let is_code = |line: &&str| {
        !line.is_empty() && !["/*", "*", "//"].iter().any(|start| line.starts_with(start))
    };
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n").into()
}
