//! What a fight means for the party, which is taken to be the first side.

use std::ops::RangeInclusive;

use super::Setup;
use crate::rules::Challenge;
use crate::rules::starfinder::{Rating, Tier};
use crate::show::bars::whole_percent;
use crate::show::working::list;
use crate::tactics::sim::{EVENING, Tally};
use crate::words::Words;

/// The lengths of fight that a GM plans for, each with its key in JSON.
pub const LENGTHS: [(&str, RangeInclusive<usize>); 4] =
    [("short", 0..=5), ("evening", 6..=EVENING), ("long", EVENING + 1..=15), ("slog", 16..=usize::MAX)];

/// A simulation as the party's GM reads it.
#[derive(Clone, Copy)]
pub struct PartyVerdict<'a> {
    pub setup: &'a Setup,
    pub tally: &'a Tally,
}

/// What a difficulty means in risk to the party.
pub fn meaning(challenge: Challenge) -> String {
    let feel = match challenge {
        Challenge::Easy => "The party is in little danger",
        Challenge::Average => "Bad luck could cost the party its ship",
        Challenge::Challenging => "The party must expect real damage",
        Challenge::Hard => "The party's ship is in serious danger",
        Challenge::Epic => "The party is as likely to lose as to win",
    };
    let [least, most] = challenge.chances();
    format!("{feel}: it wins {least} to {most} fights in 100.")
}

impl PartyVerdict<'_> {
    pub fn chance(self) -> f64 {
        self.tally.each(self.tally.sides[0].won())
    }

    pub fn challenge(self) -> Option<Challenge> {
        Challenge::of_chance(self.chance())
    }

    /// The chance that the party loses its ship, and that the ship takes real damage. It is `None` unless it has just one.
    pub fn risks(self) -> Option<[f64; 2]> {
        let party = &self.tally.sides[0];
        (self.setup.sides[0].ships == 1).then(|| [party.ships_lost, party.ships_mauled].map(|it| self.tally.each(it)))
    }

    /// Whether the fights were enough, and ended often enough, to say how hard it is. A draw is no defeat.
    fn is_clear(self) -> bool {
        self.tally.fights >= 100 && 10 * self.tally.stalemates <= self.tally.fights
    }

    /// How hard it is, in the words in which a fight is asked for. It is `None` unless the party has one ship.
    pub fn headline(self) -> Option<String> {
        let level = self.challenge().map_or("beyond epic", Challenge::word);
        let (name, chance) = (&self.setup.sides[0].flagship, whole_percent(self.chance()));
        self.risks()
            .filter(|_| self.is_clear())
            .map(|_| format!("For {name}, this fight is {level}: it wins {chance} of the time."))
    }

    pub fn sentences(self) -> Vec<String> {
        self.sentences_as(self.challenge())
    }

    /// The same, for a fight that is taken to be of this difficulty.
    pub fn sentences_as(self, played: Option<Challenge>) -> Vec<String> {
        Vec::from_iter(
            [self.risk(), Some(self.lengths()), self.setup.rating.map(|it| self.book(it, played))]
                .into_iter()
                .flatten(),
        )
    }

    fn risk(self) -> Option<String> {
        let ([lost, mauled], name) = (self.risks()?.map(whole_percent), &self.setup.sides[0].flagship);
        Some(format!("{name} is lost in {lost} of the fights, and loses half its hull or more in {mauled}."))
    }

    fn lengths(self) -> String {
        let shares = LENGTHS.into_iter().map(|(_, rounds)| (self.tally.ended_in(rounds.clone()), rounds.into_inner()));
        let parts =
            shares.filter(|(share, _)| *share >= 0.005).map(|(share, rounds)| match (whole_percent(share), rounds) {
                (share, (0, most)) => format!("{most} rounds or fewer ({share})"),
                (share, (least, usize::MAX)) => format!("{least} rounds or more ({share})"),
                (share, (least, most)) => format!("{least} to {most} rounds ({share})"),
            });
        format!("It takes {}.", list(parts, "or"))
    }

    fn book(self, Rating { challenge, xp, tiers, is_off_scale }: Rating, played: Option<Challenge>) -> String {
        let [own, enemy] = tiers.map(Tier::at_step);
        let rated = match challenge {
            Challenge::Easy if is_off_scale => "less than easy".into(),
            _ if is_off_scale => "beyond epic".into(),
            _ => challenge.to_string(),
        };
        let thousands = if xp < 1000 { xp.to_string() } else { format!("{},{:03}", xp / 1000, xp % 1000) };
        let book = format!("By the book it is {rated} (tier {own} against tier {enemy}), and earns {thousands} XP.");
        match played {
            _ if !self.is_clear() => book,
            Some(played) if played < challenge => format!("{book} It plays easier than that: it is {played}."),
            Some(played) if played > challenge => format!("{book} It plays harder than that: it is {played}."),
            None if challenge < Challenge::Epic || !is_off_scale => {
                format!("{book} It plays harder than that: it is beyond epic.")
            }
            _ => book,
        }
    }
}
