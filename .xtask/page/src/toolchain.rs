//! A Rust toolchain that can compile for a browser.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";
const BUILDS: &str = "target/browser";
/// For a machine where rustup can't add the target.
const CONDA_TOOLCHAIN: &str = "target/tmp/browser-toolchain";
const CONDA_VERSION: &str = "1.96.0";

pub struct Toolchain {
    /// Where its programs are, unless they are the usual ones.
    programs: Option<PathBuf>,
}

impl Toolchain {
    /// Installs what is missing, with rustup or else with micromamba.
    pub fn find() -> Result<Self> {
        let programs = path::absolute(CONDA_TOOLCHAIN)?.join("bin");
        let is_in_conda = programs.join("cargo").exists();
        if has_target()?
            || (!is_in_conda && succeeds(Command::new("rustup").args(["target", "add", TARGET])))
        {
            return Ok(Self { programs: None });
        }
        let mut install = Command::new("micromamba");
        install
            .args(["create", "-qy", "-c", "conda-forge", "-p"])
            .arg(path::absolute(CONDA_TOOLCHAIN)?);
        install
            .args([format!("rust={CONDA_VERSION}"), format!("rust-std-{TARGET}={CONDA_VERSION}")]);
        ensure!(
            is_in_conda || succeeds(&mut install),
            "neither rustup nor micromamba could install Rust's target {TARGET}"
        );
        Ok(Self { programs: Some(programs) })
    }

    /// Returns the path of the WebAssembly file.
    pub fn compile(&self) -> Result<PathBuf> {
        let mut command = self.call_cargo("build")?;
        ensure!(succeeds(command.args(["--profile", "page"])), "the page did not compile");
        Ok([BUILDS, TARGET, "page", "battleship_web.wasm"].iter().collect())
    }

    /// The page and every crate beneath it, which may use nothing that a browser lacks.
    pub fn lint(&self) -> Result<()> {
        let mut command = self.call_cargo("clippy")?;
        command.env("CLIPPY_CONF_DIR", path::absolute(".ci/portable")?);
        ensure!(succeeds(command.args(["--", "-D", "warnings"])), "the page has warnings");
        Ok(())
    }

    fn call_cargo(&self, task: &str) -> Result<Command> {
        let mut command = Command::new("cargo");
        command.args([
            task,
            "--locked",
            "--package",
            "battleship-web",
            "--target",
            TARGET,
            "--target-dir",
            BUILDS,
        ]);
        if let Some(programs) = &self.programs {
            let path = env::var_os("PATH").unwrap_or_default();
            command.env(
                "PATH",
                env::join_paths(iter::once(programs.clone()).chain(env::split_paths(&path)))?,
            );
            command.env_remove("CARGO").env_remove("LD_LIBRARY_PATH");
        }
        Ok(command)
    }
}

fn has_target() -> Result<bool> {
    let output =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?;
    Ok(Path::new(String::from_utf8(output.stdout)?.trim()).is_dir())
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
