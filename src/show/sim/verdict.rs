//! A simulation in a few plain sentences.

use super::setup::{Assumption, Setup};
use crate::show::Audience;
use crate::show::bars::percent;
use crate::show::working::{count, list};
use crate::tactics::sim::Tally;

/// Rounds that fill an evening.
const SLOG: usize = 15;

/// What a GM most wants to know of a simulation.
pub struct Verdict<'a> {
    setup: &'a Setup,
    tally: &'a Tally,
}

impl<'a> Verdict<'a> {
    pub fn of(setup: &'a Setup, tally: &'a Tally) -> Self {
        Self { setup, tally }
    }

    /// The whole verdict, which names rulings as the terminal does.
    pub fn text(&self) -> String {
        let mattered = |it: &&Assumption| !matches!(it, Assumption::RoundLimit(_)) || self.tally.stalemates > 0;
        let assumed: Vec<_> = self.setup.assumed.iter().filter(mattered).map(|it| it.name()).collect();
        let rests_on = (!assumed.is_empty()).then(|| format!("It rests on house defaults: {}.", list(assumed, "and")));
        let uncounted = self.setup.uncounted.iter().map(|note| note.text(Audience::Terminal));
        Vec::from_iter([self.fairness(Audience::Terminal), self.length()].into_iter().chain(rests_on).chain(uncounted))
            .join(" ")
    }

    /// One sentence that says how fair the fight is.
    pub fn fairness(&self, audience: Audience) -> String {
        let Self { setup, tally } = *self;
        let mut wins: Vec<_> = setup.sides.iter().zip(&tally.sides).map(|(side, it)| (&side.name, it.won())).collect();
        wins.sort_by_key(|&(_, won)| std::cmp::Reverse(won));
        let [(leader, most), (_, next), ..] = wins[..] else { return String::new() };
        let chance = percent(tally.each(most));
        // The two best sides are weighed against each other, so that draws and a third side do not blur the lead.
        let between = Tally { fights: most + next, ..Tally::default() };
        let [low, high] = between.interval(most);
        match between.each(most) {
            _ if 2 * tally.draws() > tally.fights => {
                format!("Undecided: {} are draws.", percent(tally.each(tally.draws())))
            }
            _ if high - low > 0.25 => match audience {
                Audience::Terminal => "Too few fights to say; run more.".into(),
                // The table has no control for the number of fights.
                Audience::Table => "Too few fights to say.".into(),
            },
            0.9.. => format!("A walkover for {leader}, with {chance} of the fights."),
            0.75.. => format!("Lopsided in favour of {leader}, with {chance} of the fights."),
            0.6.. => format!("An edge for {leader}, with {chance} of the fights."),
            _ => format!("A fair fight: {chance} for {leader}, against {}.", percent(tally.each(next))),
        }
    }

    /// How long the fights take.
    pub fn length(&self) -> String {
        let Self { setup, tally } = *self;
        let (median, most) = (tally.round_percentile(50), tally.round_percentile(90));
        let pace = if median >= setup.round as usize + SLOG { "It is a slog: half" } else { "Half" };
        let mut sentences =
            vec![format!("{pace} are over in {}, and nine in ten in {most}.", count(median as i32, "round"))];
        if 20 * tally.stalemates >= tally.fights {
            sentences.push(format!("{} reach the round limit.", percent(tally.each(tally.stalemates))));
        }
        sentences.join(" ")
    }
}
