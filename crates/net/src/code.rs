//! The code that one person reads out and the other types.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

const WORDS: &str = include_str!("words.txt");
const LONGEST_PART: usize = 20;

/// A number and three words, such as `7-oak-gull-rum`. The number finds the host at a relay, and
/// the words are the secret.
///
/// ```
/// # use battleship_net::Code;
/// let code: Code = "7 Oak GULL-rum".parse()?;
/// assert_eq!(code.to_string(), "7-oak-gull-rum");
/// # Ok::<(), battleship_net::BadCode>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub(crate) nameplate: u32,
    words: [String; 3],
}

/// Text that has not the form of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("Wrong code: it is a number and three words, such as 7-oak-gull-rum")]
pub struct BadCode;

impl Code {
    #[cfg(feature = "link")]
    pub(crate) fn invent(nameplate: u32) -> Self {
        use rand::seq::IndexedRandom;

        let list: Vec<_> = WORDS.split_whitespace().collect();
        let pick = |_| list.choose(&mut rand::rng()).copied().unwrap_or_default().to_owned();
        Self { nameplate, words: std::array::from_fn(pick) }
    }

    /// The first word that no code of this version has, which is the likely mistake.
    pub fn find_stray_word(&self) -> Option<&str> {
        let is_stray = |word: &&str| WORDS.split_whitespace().all(|listed| listed != *word);
        self.words.iter().map(String::as_str).find(is_stray)
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// Anything but letters and digits parts the words, so dashes and quotes from a chat do no harm.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let parts = text.split(|symbol: char| !symbol.is_alphanumeric());
        let parts = parts.filter(|part| !part.is_empty()).map(str::to_lowercase);
        let mut parts = parts.skip_while(|part| part == "code");
        let nameplate = parts.next().and_then(|number| number.parse().ok()).ok_or(BadCode)?;
        let words: [String; 3] = parts.collect::<Vec<_>>().try_into().map_err(|_| BadCode)?;
        let is_short = words.iter().all(|word| word.len() <= LONGEST_PART);
        is_short.then_some(Self { nameplate, words }).ok_or(BadCode)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{}", self.nameplate, self.words.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_are_256_and_no_slip_of_one_letter_makes_another() {
        let words: Vec<_> = WORDS.split_whitespace().collect();
        assert_eq!(words.len(), 256);
        for (index, word) in words.iter().enumerate() {
            let is_near = |other: &&&str| strsim::damerau_levenshtein(word, other) < 2;
            assert_eq!(words[..index].iter().find(is_near), None, "{word}");
        }
    }

    #[test]
    fn a_code_is_read_as_people_type_and_paste_it() {
        for text in [
            "7-OAK-Gull-rum",
            " 7 oak  gull rum\n",
            "“7–oak–gull–rum”.",
            "Code: 07, oak, gull, rum",
        ] {
            assert_eq!(text.parse::<Code>().unwrap().to_string(), "7-oak-gull-rum");
        }
        for text in
            ["", "7", "oak-gull-rum", "7-oak-gull", "7-oak-gull-rum-rum", "99999999999-a-b-c"]
        {
            assert_eq!(text.parse::<Code>(), Err(BadCode), "{text}");
        }
    }

    #[test]
    fn a_word_that_is_not_in_the_list_is_found() {
        assert_eq!("7-oak-gul-rum".parse::<Code>().unwrap().find_stray_word(), Some("gul"));
        assert_eq!(Code::invent(7).find_stray_word(), None);
    }
}
