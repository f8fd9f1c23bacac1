//! How hard a fight is for the party.

use crate::words::words;

words! {
    #[derive(Default)]
    Challenge, "difficulty" {
        Easy = "easy",
        #[default]
        Average = "average",
        Challenging = "challenging",
        Hard = "hard",
        Epic = "epic",
    }
}
