use std::io;

use termprofile::{DetectorSettings, TermProfile, TermVars};

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// Sixteen.
    Basic,
    /// 256.
    Indexed,
    /// Any.
    Full,
}

impl ColourDepth {
    pub fn detect() -> Self {
        if cfg!(windows) {
            return Self::Full;
        }
        Self::recognise(TermVars::from_env(&io::stdout(), DetectorSettings::new()))
    }

    /// `NO_COLOR` is the theme's to answer, and the variables of build servers describe their logs.
    fn recognise(mut variables: TermVars) -> Self {
        variables.overrides.no_color = Default::default();
        variables.special = Default::default();
        match TermProfile::detect_with_vars(variables) {
            TermProfile::TrueColor => Self::Full,
            TermProfile::Ansi256 => Self::Indexed,
            _ => Self::Basic,
        }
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
            assert_eq!(ColourDepth::recognise(variables), depth, "{name} {claim}");
        }
    }
}
