//! The code that one person reads out and the other types.

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand::seq::IndexedRandom;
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

/// A word that no code has, which is most likely a slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrayWord {
    /// As it was typed.
    pub word: String,
    /// The word of the list that is most like it.
    pub nearest: &'static str,
}

impl Code {
    pub(crate) fn invent(nameplate: u32, random: &mut impl Rng) -> Self {
        let list: Vec<_> = WORDS.split_whitespace().collect();
        let pick = |_| list.choose(random).copied().unwrap_or_default().to_owned();
        Self { nameplate, words: std::array::from_fn(pick) }
    }

    /// The first one. A code that has any is not worth one of the host's tries.
    pub fn find_stray_word(&self) -> Option<StrayWord> {
        self.words.iter().find_map(|word| {
            let distance = |listed: &&str| strsim::damerau_levenshtein(word, listed);
            let nearest = WORDS.split_whitespace().min_by_key(distance)?;
            (nearest != word).then(|| StrayWord { word: word.clone(), nearest })
        })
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
    fn a_word_that_is_not_in_the_list_is_found_with_the_nearest_that_is() {
        for (word, nearest) in [("ribon", "ribbon"), ("gul", "gull"), ("aok", "oak")] {
            let code: Code = format!("7-oak-{word}-rum").parse().unwrap();
            assert_eq!(code.find_stray_word(), Some(StrayWord { word: word.to_owned(), nearest }));
        }
        assert_eq!(Code::invent(7, &mut rand::rng()).find_stray_word(), None);
    }
}
