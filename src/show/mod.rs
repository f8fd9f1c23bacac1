//! Events and fights as sentences and pictures. No I/O, and no second copy of a rule.

mod line;

pub use line::{Line, layout};
