//! Shell completions and the manual page, both made from the command line's own definition.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::Arguments;

const CLOSING_SECTIONS: &str = r".SH ENVIRONMENT
.TP
BATTLESHIP_HOME
The folder for all configuration and data, in place of the platform's usual ones.
.TP
BATTLESHIP_RELAY
The mailbox server for online games, in place of the public one.
.TP
HTTPS_PROXY, HTTP_PROXY, NO_PROXY
The HTTP proxy through which a relay is reached. They may be in lower case.
.TP
SSL_CERT_FILE
The roots that the certificate of a relay is checked against.
.TP
NO_COLOR
Chooses the monochrome theme, unless a theme is asked for.
.TP
LC_ALL, LC_CTYPE, LANG
A locale that is not UTF-8 chooses the ascii theme, unless a theme is asked for.
.SH EXIT STATUS
0 for success, 1 for bad input or a failure, 2 for a wrong command line.
";

pub fn print_completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "battleship", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each subcommand.
pub fn print_page() -> Result<()> {
    let command = Arguments::command();
    let mut page = Vec::new();
    let main = Man::new(command.clone());
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        render(&main, &mut page)?;
    }
    for subcommand in command.get_subcommands() {
        let name = format!("battleship {}", subcommand.get_name());
        writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
        let manual = Man::new(subcommand.clone().bin_name(name));
        let mut sections = Vec::new();
        for render in [
            Man::render_synopsis_section,
            Man::render_description_section,
            Man::render_options_section,
        ] {
            render(&manual, &mut sections)?;
        }
        for line in String::from_utf8(sections)?.lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    page.write_all(CLOSING_SECTIONS.as_bytes())?;
    Ok(io::stdout().write_all(&page)?)
}
