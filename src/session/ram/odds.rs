//! The odds of an attempt, alone and beside its alternatives.

use serde_json::{Value, json};

use super::attempt::{ATTACKER, AttackKind, RamAttempt, TARGET};
use super::prepared::{PreparedRam, with_prepared};
use crate::dice::TypedRoll;
use crate::files::{Error, Result, find_ruling};
use crate::hex::Side;
use crate::rules::{Game, Ruling, Working};
use crate::session::Report;
use crate::session::json::object;
use crate::session::rolling::{impossible, written};
use crate::show::notes::{Note, NoteData};
use crate::show::odds::{Variant, comparison, page};
use crate::show::{Line, chart};
use crate::tactics::{Harm, Impossible, Odds};
use crate::words::Words;

/// What an attempt may do, before it is made.
pub(crate) struct Forecast {
    pub headline: String,
    /// What will be rolled.
    pub working: Vec<Line>,
    /// The attacker's and the target's, which differ.
    pub names: [String; 2],
    pub odds: Odds,
    pub notes: Vec<Note>,
}

impl RamAttempt {
    /// The exact chance of every outcome. Any `rolls` are taken as already made.
    pub fn odds(&self) -> std::result::Result<Odds, Error> {
        with_prepared!(self, Working::Skipped, &mut Vec::new(), |prepared| self.odds_of(&prepared))
    }

    fn odds_of<P: PreparedRam>(&self, prepared: &P) -> Result<Odds> {
        prepared.odds(&self.checked_rolls::<P::Fight>()?).map_err(|Impossible(ask, natural)| impossible(ask, natural))
    }

    pub(crate) fn forecast(&self) -> Result<Forecast> {
        let (odds, mut notes) = (self.odds()?, Vec::new());
        let (headline, mut working, names) = with_prepared!(self, Working::Shown, &mut notes, |prepared| {
            let (headline, working) = prepared.preview();
            (headline, working, [ATTACKER, TARGET].map(|ship| prepared.fight().name(ship).to_owned()))
        });
        if !self.rolls.is_empty() {
            let rolls = Vec::from_iter(self.rolls.iter().map(|(name, total)| format!("{name}={total}")));
            working.push(Line::row("odds", "Already rolled", rolls.join(", ")));
        }
        Ok(Forecast { headline, working, names, odds, notes: notes.into_iter().map(Note).collect() })
    }

    pub(crate) fn odds_report(&self, draw: bool) -> Result<Report> {
        let Forecast { headline, working, names, odds, notes } = self.forecast()?;
        let names = [names[0].as_str(), names[1].as_str()];
        let mut report = Report::new(page(&headline, &odds, names, &working), odds_json(&odds));
        report.picture = draw.then(|| chart::odds(&headline, &odds, names));
        report.add_notes(notes.into_iter().map(|note| note.0));
        Ok(noting_unused(report, &odds.unused))
    }

    /// The odds from every side; in Spelljammer at every speed, and as a ram and as a shear.
    pub(crate) fn compare_approaches(&self, draw: bool) -> Result<Report> {
        let (mut notes, front) = (Vec::new(), Self { side: Some(Side::Front), ..self.clone() });
        let speeds = with_prepared!(&front, Working::Skipped, &mut notes, |it| it.speeds());
        // Where every speed is tried, none is assumed.
        notes.retain(|note| speeds.is_empty() || note.kind_and_option().1 != Some("speed"));
        let varied = [
            ("side", self.side.is_some()),
            ("speed", self.speed.is_some() && !speeds.is_empty()),
            ("attack", self.attack != AttackKind::Ram && !speeds.is_empty()),
        ];
        let overridden = varied.into_iter().filter(|&(_, given)| given);
        notes.extend(overridden.map(|(option, _)| NoteData::OverriddenByComparison(option)));
        let mut variants = Vec::new();
        for &side in Side::ALL {
            let (ram, label) = (Self { side: Some(side), ..self.clone() }, ("side", side.to_string()));
            if speeds.is_empty() {
                variants.push(Variant { labels: vec![label.clone()], odds: ram.odds()?, shear: None });
            }
            for &speed in &speeds {
                let odds = |attack| Self { speed: Some(speed), attack, ..ram.clone() }.odds();
                let labels = vec![label.clone(), ("speed", speed.to_string())];
                variants.push(Variant { labels, odds: odds(AttackKind::Ram)?, shear: Some(odds(AttackKind::Shear)?) });
            }
        }
        if speeds.is_empty() && all_alike(&variants) {
            notes.push(NoteData::SidesAllAlike);
        }
        Ok(self.comparison(&variants, notes, draw))
    }

    /// The odds under each reading of a ruling.
    pub(crate) fn compare_ruling(&self, name: &str, draw: bool) -> Result<Report> {
        fn ruling<P: PreparedRam>(_: &P, name: &str) -> Result<&'static Ruling> {
            find_ruling::<P::Fight>(name).map_err(|error| error.for_option("compare_ruling"))
        }
        let mut notes = Vec::new();
        let ruling = with_prepared!(self, Working::Skipped, &mut notes, |prepared| ruling(&prepared, name))?;
        let mut variants = Vec::new();
        for value in ruling.values {
            let mut ram = self.clone();
            ram.rulings.push((ruling.name.into(), value.to_string()));
            variants.push(Variant { labels: vec![(ruling.name, value.to_string())], odds: ram.odds()?, shear: None });
        }
        let game = self.attacker.0.game();
        notes.extend((0..ruling.values.len()).map(|reading| NoteData::ReadingCompared { game, ruling, reading }));
        if all_alike(&variants) {
            notes.push(NoteData::ReadingsAllAlike(ruling));
        }
        Ok(self.comparison(&variants, notes, draw))
    }

    fn comparison(&self, variants: &[Variant], notes: Vec<NoteData>, draw: bool) -> Report {
        let row = |variant: &Variant| {
            let labels = variant
                .labels
                .iter()
                .map(|(name, value)| (name, value.parse::<i32>().map_or(json!(value), Value::from)));
            let mut json = object(labels);
            json["odds"] = odds_json(&variant.odds);
            variant.shear.iter().for_each(|shear| json["shear"] = odds_json(shear));
            json
        };
        let headline = format!("{} against {}", self.attacker.name(), self.target.name());
        let every = variants.iter().flat_map(|variant| [&variant.odds].into_iter().chain(&variant.shear));
        let mut unused = variants.first().map(|variant| variant.odds.unused.clone()).unwrap_or_default();
        every.for_each(|odds| unused.retain(|roll| odds.unused.contains(roll)));
        let json = object([("compared", variants.iter().map(row).collect::<Value>())]);
        let mut report = Report::new(format!("{headline}\n{}", comparison(variants)), json);
        report.picture = draw.then(|| chart::comparison(&headline, variants));
        report.add_notes(notes);
        noting_unused(report, &unused)
    }
}

fn all_alike(variants: &[Variant]) -> bool {
    variants.windows(2).all(|pair| pair[0].odds == pair[1].odds)
}

fn noting_unused(mut report: Report, rolls: &[TypedRoll]) -> Report {
    let rolls = written(rolls);
    if !rolls.is_empty() {
        report.add_notes([NoteData::RollsNotInOdds(rolls.clone())]);
    }
    report.json["unused_rolls"] = rolls.into();
    report
}

/// Built with `object`, since `json!` would copy every distribution at each level of nesting.
pub fn odds_json(odds: &Odds) -> Value {
    fn possible<K: ToString>(chances: impl Iterator<Item = (K, f64)>) -> Value {
        object(chances.filter(|&(_, chance)| chance > 0.0))
    }
    let harm = |harm: &Harm| {
        let mut json = object([
            ("hull_lost", possible(harm.hull_lost().iter().copied().enumerate())),
            ("criticals", possible(harm.criticals().iter().copied().enumerate())),
            ("out", harm.out().into()),
            ("mean_hull_lost", harm.mean_hull_lost().into()),
        ]);
        if odds.has_shields() {
            json["mean_shields_lost"] = harm.shields_lost.into();
        } else {
            json["critical_kinds"] = possible(harm.kinds.iter().copied());
        }
        json
    };
    let mut json = object([
        ("results", possible(odds.results.iter().copied())),
        ("attacker", harm(odds.attacker())),
        ("target", harm(odds.target())),
    ]);
    for (key, chance) in [("grappled", odds.grappled), ("breach", odds.breach), ("boarding", odds.boarding)] {
        chance.inspect(|&chance| json[key] = chance.into());
    }
    json
}
