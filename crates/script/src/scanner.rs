//! Splits clean text into words, and counts its lines.

/// No byte from this one up is a blank or begins a comment, so one comparison rules all those out.
const ABOVE_HASH: u8 = b'#' + 1;

/// A place in the text of a [`Scanner`], as the text from there on.
#[derive(Clone, Copy)]
pub struct Bookmark<'text>(&'text [u8]);

#[derive(Clone, Copy)]
pub struct Scanner<'text> {
    rest: &'text [u8],
    /// The number of the line being read, from 1.
    pub line: u64,
}

impl<'text> Scanner<'text> {
    pub fn new(text: &'text str, line: u64) -> Self {
        Self { rest: text.as_bytes(), line }
    }

    pub fn bookmark(&self) -> Bookmark<'text> {
        Bookmark(self.rest)
    }

    /// Moves to the next word, on this line or a later one, and says whether there is one.
    #[inline(always)]
    pub fn seek_word(&mut self) -> bool {
        loop {
            self.rest = match self.rest {
                [ABOVE_HASH..=u8::MAX, ..] => return true,
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => {
                    self.line += 1;
                    rest
                }
                [b' ' | b'\t', rest @ ..] => rest,
                [b'#', comment @ ..] => skip_to_line_ending(comment),
                other => return !other.is_empty(),
            }
        }
    }

    /// The first byte of the next word of this line, or else of what ends the line.
    #[inline(always)]
    pub fn peek_initial(&mut self) -> Option<u8> {
        self.skip_spaces();
        self.rest.first().copied()
    }

    /// Takes `word` if the scanner is right at it, and says whether it did.
    #[inline(always)]
    pub fn take_exactly(&mut self, word: &str) -> bool {
        let Some(rest @ [0..=b' ', ..]) = self.rest.strip_prefix(word.as_bytes()) else {
            return false;
        };
        self.rest = rest;
        true
    }

    /// The next word of this line, or an empty one if only a comment is left.
    #[inline(always)]
    pub fn take_word(&mut self) -> &'text [u8] {
        let length = if self.peek_initial() == Some(b'#') { 0 } else { measure_word(self.rest) };
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word
    }

    /// Lends a copy to code that is not inlined, so that the scanner itself can stay in registers.
    #[inline(always)]
    pub fn lend<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut copy = *self;
        let value = read(&mut copy);
        *self = copy;
        value
    }

    /// The remaining words of this line, joined by single spaces.
    pub fn take_line(&mut self) -> String {
        let words = std::iter::from_fn(|| Some(self.take_word()).filter(|word| !word.is_empty()));
        words.map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
    }

    /// The text from `start` to here, as it was written.
    #[inline(always)]
    pub fn look_back(self, Bookmark(start): Bookmark<'text>) -> &'text [u8] {
        &start[..start.len() - self.rest.len()]
    }

    /// The words from `start` to here, joined by single spaces.
    pub fn quote_from(self, start: Bookmark<'text>) -> String {
        Self { rest: self.look_back(start), ..self }.take_line()
    }

    #[inline(always)]
    pub fn skip_spaces(&mut self) {
        self.rest = match self.rest {
            [ABOVE_HASH..=u8::MAX, ..] => self.rest,
            [b' ', ABOVE_HASH..=u8::MAX, ..] => &self.rest[1..],
            other => skip_unusual_spaces(other),
        };
    }
}

#[cold]
fn skip_unusual_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| b" \t".contains(byte)).count()..]
}

fn skip_to_line_ending(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| !b"\r\n".contains(byte)).count()..]
}

/// The number of bytes before the first blank.
#[inline(always)]
fn measure_word(text: &[u8]) -> usize {
    let short_length = text.first_chunk().copied().and_then(find_blank);
    short_length.unwrap_or_else(|| measure_long_word(text))
}

/// Looks at all the bytes at once, which spares the processor a wrong guess at where a number ends.
#[inline(always)]
fn find_blank(group: [u8; 8]) -> Option<usize> {
    const EVERY_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let bytes = u64::from_le_bytes(group);
    let blanks = bytes.wrapping_sub(EVERY_BYTE * u64::from(b'!')) & !bytes & (EVERY_BYTE << 7);
    (blanks != 0).then(|| blanks.trailing_zeros() as usize / 8)
}

#[cold]
fn measure_long_word(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte > b' ').count()
}
