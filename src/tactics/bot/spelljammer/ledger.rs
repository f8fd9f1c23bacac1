//! What the bots have worked out, in caches of a fixed size.

use super::moves::Charts;
use super::sequel::Sequel;
use super::stakes::Stakes;

#[derive(Debug, Default)]
pub struct Ledger {
    pub(super) odds: Slots<Stakes>,
    pub(super) sequels: Slots<Sequel>,
    /// For looking ahead, which is done while the ship's own table is being read.
    pub(super) charts: Charts,
}

/// Never all zeros.
pub type Key = [u64; 2];

/// Each key has one slot, which a newer key takes over.
#[derive(Debug, Default)]
pub struct Slots<T>(Vec<(Key, T)>);

impl<T: Copy + Default> Slots<T> {
    /// 2¹⁵ slots take up to 1.5 MB.
    const BITS: u32 = 15;

    #[inline]
    pub fn get(&mut self, key: Key, work_out: impl FnOnce() -> T) -> T {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        if self.0.is_empty() {
            self.0 = vec![Default::default(); 1 << Self::BITS];
        }
        let hash = (key[0].wrapping_mul(MIX).rotate_left(29) ^ key[1]).wrapping_mul(MIX);
        let slot = &mut self.0[(hash >> (64 - Self::BITS)) as usize];
        if slot.0 != key {
            *slot = (key, work_out());
        }
        slot.1
    }
}
