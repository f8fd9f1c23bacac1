//! Bots in a fight that is being played: each of their orders is a step, with its reason.

use crate::files::{Result, choose, fail, word};
use crate::tactics::bot::Bot;
use crate::words::Words;

/// The bot of each side that flags name, as `SIDE=NAME,…`. A side alone has the captain.
pub fn read_bots(sides: &[String], flags: &[String]) -> Result<Vec<Option<Bot>>> {
    let mut bots = vec![None; sides.len()];
    for flag in flags.iter().flat_map(|flags| flags.split(',')) {
        let (side, name) = flag.rsplit_once('=').unwrap_or((flag, Bot::default().word()));
        let (side, bot) = (choose("side", side, sides.iter().map(String::as_str))?, word(name)?);
        if bots[side].replace(bot).is_some_and(|earlier| earlier != bot) {
            fail!("{} is given two bots", sides[side]);
        }
    }
    Ok(bots)
}
