//! What the bots have worked out, in caches that take about 2 MB in all.

use super::moves::Charts;
use super::sequel::Sequel;
use super::stakes::Stakes;

#[derive(Debug, Default)]
pub struct Ledger {
    pub(super) odds: Slots<Stakes, 15>,
    pub(super) sequels: Slots<[Sequel; 6], 14>,
    /// For looking ahead, which is done while the ship's own table is being read.
    pub(super) charts: Charts,
}

/// Never all zeros.
pub type Key = [u64; 2];

/// Each key has one slot, which a newer key takes over.
#[derive(Debug, Default)]
pub struct Slots<T, const BITS: u32>(Vec<(Key, T)>);

impl<T: Copy + Default, const BITS: u32> Slots<T, BITS> {
    #[inline]
    pub fn get(&mut self, key: Key, work_out: impl FnOnce() -> T) -> &T {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        if self.0.is_empty() {
            self.0 = vec![Default::default(); 1 << BITS];
        }
        let hash = (key[0].wrapping_mul(MIX).rotate_left(29) ^ key[1]).wrapping_mul(MIX);
        let slot = &mut self.0[(hash >> (64 - BITS)) as usize];
        if slot.0 != key {
            *slot = (key, work_out());
        }
        &slot.1
    }
}
