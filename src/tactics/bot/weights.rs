//! The numbers by which a bot judges. The tuner searches for the best, and the admiral varies them for other ideas.

use std::fmt::Debug;

use crate::dice::Seeded;

/// Every weight is positive, and [`Default`] gives the tuned ones.
pub trait Weights: Copy + Debug + Default + Send + Sync {
    /// Gives the weights that result from a change to each, which is asked for in a fixed order.
    fn map(self, change: impl FnMut(f32) -> f32) -> Self;

    /// Multiplies or divides each weight at random, by up to `most`.
    fn varied(self, luck: &mut Seeded, most: f32) -> Self {
        self.map(|weight| {
            let factor = 1.0 + (most - 1.0) * luck.below(100) as f32 / 100.0;
            if luck.below(2) == 0 { weight * factor } else { weight / factor }
        })
    }
}

/// Declares a game's `Weights`, each with its tuned value.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $tuned:literal,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Weights {
            $($(#[$doc])* pub $name: f32,)+
        }

        impl Default for Weights {
            fn default() -> Self {
                Self { $($name: $tuned,)+ }
            }
        }

        impl $crate::tactics::bot::Weights for Weights {
            fn map(self, mut change: impl FnMut(f32) -> f32) -> Self {
                Self { $($name: change(self.$name),)+ }
            }
        }
    };
}
pub(super) use weights;
