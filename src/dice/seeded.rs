//! Pseudo-random dice. A seed gives the same rolls on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::{RollRequest, Roller};

#[derive(Clone, Debug)]
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    pub fn new(seed: u64) -> Self {
        // The key is built by hand, because the library's way of expanding a `u64` into a key may change between
        // versions, and that would change every seeded fight.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Resumes the dice of `seed` from a point that [`Self::position`] returned earlier.
    pub fn at(seed: u64, position: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_word_pos(position.into());
        dice
    }

    pub fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// Returns a uniformly distributed number in `0..count`.
    pub fn below(&mut self, count: u32) -> u32 {
        // Words from `fair` upward are rejected, because they would make the low numbers slightly more likely.
        let fair = u32::MAX - u32::MAX % count;
        loop {
            let word = self.0.next_u32();
            if word < fair {
                return word % count;
            }
        }
    }
}

impl Roller for Seeded {
    fn roll(&mut self, RollRequest { dice, .. }: RollRequest) -> i32 {
        let faces = (0..dice.count).map(|_| 1 + self.below(dice.sides as u32) as i32);
        faces.map(|face| if face == 1 { dice.one } else { face }).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// ChaCha8's published keystream for an all-zero key begins 3e00ef2f 895f40d6 7f5bb8e8 1f09a5a1.
    #[test]
    fn a_seed_gives_the_same_dice_for_good() {
        let words: [u32; 4] = [0x2fef_003e, 0xd640_5f89, 0xe8b8_5b7f, 0xa1a5_091f];
        let mut dice = Seeded::new(0);
        assert_eq!(words.map(|_| dice.below(20)), words.map(|word| word % 20));
    }

    #[test]
    fn a_seed_is_the_first_bytes_of_the_key_with_the_least_first() {
        let mut key = [0; 32];
        key[..2].copy_from_slice(&[0x34, 0x12]);
        assert_eq!(Seeded::new(0x1234).0, ChaCha8Rng::from_seed(key));
    }

    /// The generator makes 64 words at a time, so this crosses several of its buffers.
    #[test]
    fn dice_that_are_resumed_anywhere_roll_as_unbroken_ones_do() {
        let mut unbroken = Seeded::new(7);
        for words in 0..200 {
            assert_eq!(unbroken.position(), words);
            assert_eq!(Seeded::at(7, words).below(20), unbroken.below(20));
        }
    }
}
