//! What the terminal can show.

use std::io;

use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::app::theme::{ASCII, COLOURLESS, ColourDepth};
use crate::environment;

/// The theme that the environment calls for, if any.
pub fn find_required_theme() -> Option<&'static str> {
    let ascii = environment::is_unicode_unwanted().then_some(ASCII);
    ascii.or(environment::is_colour_unwanted().then_some(COLOURLESS))
}

/// By `TERM` and `COLORTERM`. Tmux is asked itself, and GNU screen gets 256 colours.
pub fn detect_colour_depth() -> ColourDepth {
    if cfg!(windows) {
        return ColourDepth::Full;
    }
    recognise(TermVars::from_env(&io::stdout(), DetectorSettings::new()))
}

/// `NO_COLOR` is the theme's to answer, and the variables of build servers describe their logs.
fn recognise(mut variables: TermVars) -> ColourDepth {
    variables.overrides.no_color = Default::default();
    variables.special = Default::default();
    match TermProfile::detect_with_vars(variables) {
        TermProfile::TrueColor => ColourDepth::Full,
        TermProfile::Ansi256 => ColourDepth::Indexed,
        _ => ColourDepth::Basic,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_claim_of_true_colour_holds_except_inside_screen() {
        for (name, claim, depth) in [
            ("xterm-kitty", "", ColourDepth::Full),
            ("foot", "", ColourDepth::Full),
            ("xterm-256color", "truecolor", ColourDepth::Full),
            ("xterm-256color", "", ColourDepth::Indexed),
            ("screen", "truecolor", ColourDepth::Indexed),
            ("screen.xterm-256color", "truecolor", ColourDepth::Indexed),
            ("linux", "", ColourDepth::Basic),
        ] {
            let environment = HashMap::from([
                ("TERM", name),
                ("COLORTERM", claim),
                ("NO_COLOR", "1"),
                ("CI", "1"),
            ]);
            let mut variables =
                TermVars::from_source(&environment, &io::stdout(), DetectorSettings::new());
            variables.meta.is_terminal = true;
            assert_eq!(recognise(variables), depth, "{name} {claim}");
        }
    }
}
