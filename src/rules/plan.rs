//! What a side is fighting for.

use crate::words::words;

words! {
    #[derive(Default)]
    Goal, "goal" {
        #[default]
        Destroy = "destroy",
        Capture = "capture",
        Escape = "escape",
    }
}

/// How bots should fly a side's ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub goal: Goal,
    /// A ship flees when it is down to this percentage of its hull. At 0 it never does.
    pub flee_at: i32,
    /// The same for surrendering.
    pub surrender_at: i32,
    /// Whether a bot will risk its ship for a small gain.
    pub reckless: bool,
}
