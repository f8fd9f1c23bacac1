//! Why a bot gives an order, in one line.

use super::Narrator;
use crate::tactics::bot::{BotPlayable, Why};

pub trait BotReasons: BotPlayable {
    /// The words that follow "because", or the ship's name and a colon.
    fn reason(names: Narrator<Self>, reason: Self::Reason) -> String;

    fn why(names: Narrator<Self>, why: Why<Self::Reason>) -> String {
        match why {
            Why::Chance => "picked at random".into(),
            Why::Goal => "its side's goal is to escape".into(),
            Why::Hurt(percent) => format!("it is down to {percent}% of its hull, and its side flees at that"),
            Why::Beaten(percent) => format!("it is down to {percent}% of its hull, and its side surrenders at that"),
            Why::Because(reason) => Self::reason(names, reason),
            Why::Tried => {
                "it played many orders ahead against the enemy's likely replies, and this one turned out best".into()
            }
            Why::Foreseen(reason) => {
                format!("{}. Of the orders that it played ahead, this one turned out best", Self::reason(names, reason))
            }
        }
    }
}
