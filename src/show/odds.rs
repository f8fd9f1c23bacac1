//! Odds in words, tables and text histograms.

pub use super::bars::percent;
use super::bars::{Bar, aftermath_bars, critical_name, hull_bars, outcome_bars};
use super::table::unwrapped;
use super::working::capital;
use super::{Line, layout};
use crate::tactics::{Harm, Odds};

/// "no hull", "7.2 hull", or "7.2 hull and 4.1 shields".
fn mean_loss(harm: &Harm) -> String {
    if harm.mean_hull_lost() + harm.shields_lost == 0.0 {
        return "no hull".into();
    }
    let shields =
        if harm.shields_lost > 0.0 { format!(" and {:.1} shields", harm.shields_lost) } else { String::new() };
    format!("{:.1} hull{shields}", harm.mean_hull_lost())
}

/// The one line to quote. `names` are the attacker's and the target's.
pub fn summary(odds: &Odds, names: [&str; 2]) -> String {
    format!("{} to hit. {}", percent(odds.hit()), losses(odds, names))
}

/// What an attempt is likely to cost each ship.
pub fn losses(odds: &Odds, [attacker, target]: [&str; 2]) -> String {
    let takes_out = match was_out(odds.target()) {
        true => format!("{target} is already out;"),
        false => format!("{} to take {target} out,", percent(odds.target().out())),
    };
    format!(
        "On average {target} loses {}; {attacker} loses {}. {takes_out} {} to be taken out.",
        mean_loss(odds.target()),
        mean_loss(odds.attacker()),
        percent(odds.attacker().out()),
    )
}

/// What a Starfinder ram opens up, in a sentence. There is none if it cannot breach the hull.
pub fn opening(odds: &Odds) -> Option<String> {
    let breach = percent(odds.breach.filter(|&chance| chance > 0.0)?);
    Some(match odds.boarding {
        Some(boarding) => {
            format!("{breach} to breach the hull, and {} to do so and win a first boarding attack.", percent(boarding))
        }
        None => format!("{breach} to breach the hull, with nobody to spare for boarding."),
    })
}

/// Whether a ship was out before the attempt. It then ends out, and yet none of it counts as taken.
fn was_out(harm: &Harm) -> bool {
    harm.out() > 0.0 && harm.share == 0.0
}

pub fn text_bar((label, share, figure): &Bar) -> Line {
    const WIDTH: f64 = 40.0;
    let eighths = (share * WIDTH * 8.0 - 1e-9).ceil() as usize;
    let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    Line::row("bar", label, format!("{figure:>6} {bar}").trim_end())
}

fn ship_lines(name: &str, harm: &Harm) -> Vec<Line> {
    let row = |label: &str, text| Line::row("odds", label, text);
    let bars = hull_bars(harm);
    if bars.len() == 1 && harm.criticals().len() <= 1 {
        return vec![Line::plain("odds", format!("\n{name} loses no hull."))];
    }
    let mut lines = vec![Line::plain("odds", format!("\nHull lost by {name}"))];
    lines.extend(bars.iter().map(text_bar));
    let counts = harm.criticals().iter().enumerate().filter(|&(count, &chance)| count > 0 && chance > 0.0);
    let counts: Vec<_> = counts.map(|(count, &chance)| format!("{count} ({})", percent(chance))).collect();
    let kinds: Vec<_> =
        harm.kinds.iter().map(|&(kind, chance)| format!("{} ({})", critical_name(kind), percent(chance))).collect();
    lines.extend(counts.chunks(8).map(|some| row("Criticals", some.join(", "))));
    lines.extend(kinds.chunks(4).map(|some| row("Of each kind", some.join(", "))));
    lines
}

/// `working` says how the checks and damage are made up.
pub fn page(headline: &str, odds: &Odds, names: [&str; 2], working: &[Line]) -> String {
    let mut lines = vec![Line::plain("odds", format!("{headline}: {}\n", summary(odds, names)))];
    lines.extend_from_slice(working);
    lines.push(Line::plain("odds", "\nOutcomes"));
    lines.extend(outcome_bars(odds).iter().map(text_bar));
    if let aftermath @ [_, ..] = aftermath_bars(odds, names).as_slice() {
        lines.push(Line::plain("odds", "\nAfterwards"));
        lines.extend(aftermath.iter().map(text_bar));
    }
    lines.extend(ship_lines(names[1], odds.target()));
    lines.extend(ship_lines(names[0], odds.attacker()));
    layout(&lines)
}

/// The columns that every table of odds has.
pub const COLUMNS: [&str; 6] = ["Gain", "Hits", "Dealt", "Lost", "Takes out", "Taken out"];

pub fn cells(odds: &Odds) -> [String; 6] {
    let [dealt, lost] = [odds.target(), odds.attacker()].map(|harm| match odds.has_shields() {
        true => format!("{:.1} + {:.1}", harm.mean_hull_lost(), harm.shields_lost),
        false => format!("{:.1}", harm.mean_hull_lost()),
    });
    let [hits, takes_out, taken_out] = [odds.hit(), odds.target().out(), odds.attacker().out()].map(percent);
    let takes_out = if was_out(odds.target()) { "already".into() } else { takes_out };
    [format!("{:+}", (odds.gain() * 100.0).round() as i32), hits, dealt, lost, takes_out, taken_out]
}

/// What the columns mean, for a table of odds like these.
pub fn legend(odds: &Odds) -> String {
    let (parts, whole) = if odds.has_shields() { ("hull + shields", "hull and shields") } else { ("hull", "hull") };
    format!(
        "Dealt and Lost are {parts}, on average, misses included.\n\
        Gain is the % of the target's present {whole} that is taken, less the % of the attacker's. A ship taken out \
        counts as 100.\n"
    )
}

/// One row of a comparison.
pub struct Variant {
    /// What was varied, and to what.
    pub labels: Vec<(&'static str, String)>,
    pub odds: Odds,
    /// The same approach as a shear.
    pub shear: Option<Odds>,
}

pub fn comparison(variants: &[Variant]) -> String {
    let Some(first) = variants.first() else { return String::new() };
    let labels: Vec<_> = first.labels.iter().map(|(name, _)| capital(name)).collect();
    let mut header: Vec<_> = labels.iter().map(String::as_str).chain(COLUMNS).collect();
    header.extend(first.odds.grappled.map(|_| "Grappled"));
    header.extend(first.shear.iter().flat_map(|_| ["Shear hits", "Sheared back"]));
    let row = |Variant { labels, odds, shear }: &Variant| {
        let shear = shear
            .iter()
            .flat_map(|shear| ["hit", "reaction_hit"].map(|result| percent(shear.chance(result).unwrap_or_default())));
        labels
            .iter()
            .map(|(_, value)| value.clone())
            .chain(cells(odds))
            .chain(odds.grappled.map(percent))
            .chain(shear)
            .collect()
    };
    unwrapped(&header, variants.iter().map(row)) + &legend(&first.odds)
}
