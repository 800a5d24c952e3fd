/// How many colours the screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// Sixteen.
    Basic,
    /// 256.
    Indexed,
    /// Any.
    Full,
}
