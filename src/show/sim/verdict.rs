//! A simulation in a few plain sentences.

use super::Setup;
use super::setup::LIMIT;
use crate::show::odds::percent;
use crate::show::working::{count, list};
use crate::tactics::sim::Tally;

/// Rounds that fill an evening.
const SLOG: usize = 15;

pub fn verdict(setup: &Setup, tally: &Tally) -> String {
    let mut wins: Vec<_> = setup.sides.iter().zip(&tally.sides).map(|(side, it)| (&side.name, it.won())).collect();
    wins.sort_by_key(|&(_, won)| std::cmp::Reverse(won));
    let [(leader, most), (_, next), ..] = wins[..] else { return String::new() };
    let chance = percent(tally.each(most));
    // The two best sides are weighed against each other, so that draws and a third side do not blur the lead.
    let between = Tally { fights: most + next, ..Tally::default() };
    let [low, high] = between.interval(most);
    let mut sentences = vec![match between.each(most) {
        _ if 2 * tally.draws() > tally.fights => {
            format!("Undecided: {} are draws.", percent(tally.each(tally.draws())))
        }
        _ if high - low > 0.25 => "Too few fights to say; run more.".into(),
        0.9.. => format!("A walkover for {leader}, with {chance} of the fights."),
        0.75.. => format!("Lopsided in favour of {leader}, with {chance} of the fights."),
        0.6.. => format!("An edge for {leader}, with {chance} of the fights."),
        _ => format!("A fair fight: {chance} for {leader}, against {}.", percent(tally.each(next))),
    }];
    let (median, most) = (tally.over_by(50), tally.over_by(90));
    let pace = if median >= setup.round as usize + SLOG { "It is a slog: half" } else { "Half" };
    sentences.push(format!("{pace} are over in {}, and nine in ten in {most}.", count(median as i32, "round")));
    if 20 * tally.stalemates >= tally.fights {
        sentences.push(format!("{} reach the round limit.", percent(tally.each(tally.stalemates))));
    }
    let mattered = setup.assumed.iter().map(|it| it.name).filter(|&name| name != LIMIT || tally.stalemates > 0);
    let mattered: Vec<_> = mattered.collect();
    if !mattered.is_empty() {
        sentences.push(format!("It rests on house defaults: {}.", list(mattered.into_iter(), "and")));
    }
    sentences.join(" ")
}
