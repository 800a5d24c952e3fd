//! Splits clean text into words, and counts its lines.

/// A place in the text of a [`Scanner`].
#[derive(Clone, Copy)]
pub struct Bookmark(usize);

#[derive(Clone, Copy)]
pub struct Scanner<'text> {
    text: &'text [u8],
    position: usize,
    /// The number of the line being read, from 1.
    pub line: u64,
}

impl<'text> Scanner<'text> {
    pub fn new(text: &'text str, line: u64) -> Self {
        Self { text: text.as_bytes(), position: 0, line }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.position)
    }

    /// Moves to the next word, on this line or a later one, and says whether there is one.
    #[inline]
    pub fn seek_word(&mut self) -> bool {
        loop {
            match self.text.get(self.position) {
                Some(b'$'..) => return true,
                Some(b'\n') => self.line += 1,
                Some(b'\r') => {
                    self.line += u64::from(self.text.get(self.position + 1) != Some(&b'\n'))
                }
                Some(b' ' | b'\t') => {}
                Some(b'#') => {
                    self.position +=
                        self.rest()[1..].iter().take_while(|byte| !b"\r\n".contains(byte)).count()
                }
                other => return other.is_some(),
            }
            self.position += 1;
        }
    }

    /// The next word of this line, or an empty one if only a comment is left.
    #[inline(always)]
    pub fn take_word(&mut self) -> &'text [u8] {
        while let Some(b' ' | b'\t') = self.text.get(self.position) {
            self.position += 1;
        }
        let rest = self.rest();
        let length = if rest.starts_with(b"#") { 0 } else { measure_word(rest) };
        self.position += length;
        &rest[..length]
    }

    /// The remaining words of this line, joined by single spaces.
    pub fn take_line(&mut self) -> String {
        let words = std::iter::from_fn(|| Some(self.take_word()).filter(|word| !word.is_empty()));
        words.map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
    }

    /// The words from `start` to here, joined by single spaces.
    pub fn quote_from(&self, start: Bookmark) -> String {
        Self { text: &self.text[..self.position], position: start.0, ..*self }.take_line()
    }

    #[inline]
    fn rest(&self) -> &'text [u8] {
        &self.text[self.position..]
    }
}

/// The number of bytes before the first blank. Looks at eight at a time, which spares the processor
/// a wrong guess at the end of nearly every word.
#[inline(always)]
fn measure_word(text: &[u8]) -> usize {
    const EVERY_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let (groups, tail) = text.as_chunks::<8>();
    for (index, &group) in groups.iter().enumerate() {
        let bytes = u64::from_le_bytes(group);
        let blanks = bytes.wrapping_sub(EVERY_BYTE * u64::from(b'!')) & !bytes & (EVERY_BYTE << 7);
        if blanks != 0 {
            return 8 * index + blanks.trailing_zeros() as usize / 8;
        }
    }
    8 * groups.len() + tail.iter().take_while(|&&byte| byte > b' ').count()
}
