//! What a search found, in words and as JSON.

use serde_json::{Value, json};

use super::{EncounterSearch, Lineup, Tried};
use crate::files::Ship;
use crate::rules::spelljammer;
use crate::session::simulation::json::{book, party};
use crate::show::Audience;
use crate::show::bars::whole_percent;
use crate::show::working::{capital, count, list};
use crate::tactics::sim::EVENING;

/// How many points a chance may lie outside a difficulty's and still fit. It is about the error in measuring it.
const TOLERANCE: f64 = 2.0;

/// One fight that is offered.
pub struct Outcome {
    pub title: String,
    /// The party's chance and the fight's length.
    pub summary: String,
    /// Why it is only the nearest to what was asked, if it is.
    pub shortfall: Option<String>,
    pub details: Vec<String>,
    pub json: Value,
}

impl EncounterSearch {
    pub fn outcome(&self, tried: &Tried) -> Outcome {
        let (verdict, lineup, median) = (tried.verdict(), tried.lineup, tried.median_rounds());
        let (title, shortfall) = (self.title(lineup), self.shortfall(tried));
        let summary = format!(
            "The party wins {} of the fights, and half are over in {}.",
            whole_percent(verdict.chance()),
            count(median as i32, "round")
        );
        let uncounted = tried.setup.uncounted.iter().map(|note| note.text(Audience::Table));
        // A chance that is just outside the difficulty is within the error of measuring it.
        let played = if shortfall.is_none() { Some(self.challenge) } else { verdict.challenge() };
        let details = [self.opening(lineup)].into_iter().chain(verdict.sentences_as(played)).chain(uncounted).collect();
        let json = json!({
            "chance": verdict.chance(),
            "median_rounds": median,
            "book": book(&tried.setup),
            "party": party(verdict),
            "enemy": title,
            "ships": lineup.count,
            "range": lineup.range,
            "surrender_at": lineup.surrender_at,
            "fights": tried.tally.fights,
            "fits": shortfall.is_none(),
            "shortfall": shortfall,
        });
        Outcome { title, summary, shortfall, details, json }
    }

    /// "2 × Skua, rebuilt at tier 5".
    fn title(&self, lineup: Lineup) -> String {
        let Some(enemy) = self.enemy(lineup) else { return String::new() };
        let grade = match &enemy {
            Ship::Starfinder(it) if lineup.better == 0 => format!("tier {}", it.design.tier),
            Ship::Starfinder(it) => format!("rebuilt at tier {}", it.design.tier),
            Ship::Spelljammer(it) if lineup.count > 1 => format!("with {} crews", it.design.crew),
            Ship::Spelljammer(it) => match it.design.crew {
                spelljammer::Crew::Average => "with an average crew".into(),
                crew => format!("with a {crew} crew"),
            },
        };
        format!("{}, {grade}", lineup.numbered(enemy.name()))
    }

    /// How the fight begins.
    fn opening(&self, lineup: Lineup) -> String {
        let temper = if lineup.reckless { ", and will risk its ships for a small gain" } else { "" };
        let morale = (lineup.surrender_at > 0)
            .then(|| format!(" An enemy ship surrenders when it is down to {}% of its hull.", lineup.surrender_at));
        format!("The enemy starts {} away{temper}.{}", count(lineup.range.into(), "hex"), morale.unwrap_or_default())
    }

    fn shortfall(&self, tried: &Tried) -> Option<String> {
        let ([least, most], chance, wanted) =
            (self.challenge.chances().map(f64::from), 100.0 * tried.verdict().chance(), self.challenge);
        let faults = [
            (chance < least - TOLERANCE).then(|| format!("it is harder than {wanted}")),
            (chance > most + TOLERANCE).then(|| format!("it is easier than {wanted}")),
            (tried.median_rounds() > EVENING).then(|| format!("most of its fights take more than {EVENING} rounds")),
        ];
        let faults = Vec::from_iter(faults.into_iter().flatten());
        (!faults.is_empty()).then(|| format!("{}, but nothing else came nearer.", capital(&list(faults, "and"))))
    }
}
