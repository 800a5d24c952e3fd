//! Characters as people count them, and columns as terminals do.

use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

/// A letter with its accents is one, and so is a flag. What takes no room is none.
pub fn count_characters(text: &str) -> usize {
    text.graphemes(true).filter(|character| character.width() > 0).count()
}

pub fn keep_characters(text: &str, count: usize) -> String {
    text.graphemes(true).take(count).collect()
}

/// Cuts a text down to some columns, with an ellipsis if anything is lost.
pub fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    format!("{}…", text.unicode_truncate(columns.saturating_sub(1)).0)
}

/// Shortens a text or adds spaces, so that it takes exactly so many columns.
pub fn pad(text: &str, columns: usize, alignment: Alignment) -> String {
    shorten(text, columns).unicode_pad(columns, alignment, false).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FAMILY: &str = "👨‍👩‍👧";

    #[test]
    fn characters_are_counted_as_people_see_them() {
        for (text, count) in
            [("Zoe\u{308}", 3), ("あああ", 3), ("🇳🇿", 1), (FAMILY, 1), ("\u{200b}", 0)]
        {
            assert_eq!(count_characters(text), count, "{text}");
        }
        assert_eq!(keep_characters("e\u{301}e\u{301}e", 2), "e\u{301}e\u{301}");
    }

    #[test]
    fn a_cut_never_splits_a_character() {
        assert_eq!(shorten(&FAMILY.repeat(3), 5), format!("{FAMILY}{FAMILY}…"));
        assert_eq!(pad("あああ", 4, Alignment::Left), "あ… ");
    }
}
