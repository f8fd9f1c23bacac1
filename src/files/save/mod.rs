//! Saves: a fight's facts as append-only JSON Lines, in types that are apart from the engine's.

mod record;

pub use record::*;
