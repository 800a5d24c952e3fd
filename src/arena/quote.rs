use crate::text::sanitise;

const LONGEST_QUOTE: usize = 60;

/// Something that a bot has said, made short and safe to show.
pub fn abridge(text: &str) -> String {
    sanitise(text).chars().take(LONGEST_QUOTE).collect()
}
