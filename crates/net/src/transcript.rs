/// The most bytes in a greeting or a message.
pub const LONGEST_TEXT: usize = 256 * 1024;

/// What one side has on disk of the messages in both directions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// How many of this side's messages the other is known to have.
    pub delivered: u64,
    /// The messages after those.
    pub undelivered: Vec<String>,
    /// How many of the other side's messages have been received and are no longer kept.
    pub forgotten: u64,
    /// The messages after those.
    pub received: Vec<String>,
}
