//! Chances as labelled bars, which the text, the pictures and the table's pages each draw in their own way.

use std::ops::RangeInclusive;

use super::working::{capital, spaced};
use crate::tactics::{Harm, Odds};

/// Never rounds a chance to nothing or to certainty.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        ..0.0005 => "<0.1%".into(),
        0.999_999_999.. => "100%".into(),
        0.9995.. => ">99.9%".into(),
        _ => format!("{:.1}%", chance * 100.0 + 1e-9).replace(".0%", "%"),
    }
}

/// For a chance that was measured by sampling, and so has no meaningful decimals.
pub fn whole_percent(chance: f64) -> String {
    match chance {
        f64::MIN_POSITIVE..0.005 => "under 1%".into(),
        0.995..1.0 => "over 99%".into(),
        _ => format!("{:.0}%", 100.0 * chance),
    }
}

/// One bar: its label, its length as a share, and its figure.
pub type Bar = (String, f64, String);

pub fn chance_bar(label: String, chance: f64) -> Bar {
    (label, chance, percent(chance))
}

/// The results, whose chances sum to 1.
pub fn outcome_bars(odds: &Odds) -> Vec<Bar> {
    possible(odds.results.iter().map(|&(name, chance)| (capital(&spaced(name)), chance)))
}

/// The states that the ships may be left in, which can overlap.
pub fn aftermath_bars(odds: &Odds, [attacker, target]: [&str; 2]) -> Vec<Bar> {
    possible([
        ("Grappled".into(), odds.grappled.unwrap_or(0.0)),
        ("Breached".into(), odds.breach.unwrap_or(0.0)),
        ("Boarders win".into(), odds.boarding.unwrap_or(0.0)),
        (format!("{target} out"), odds.target().out()),
        (format!("{attacker} out"), odds.attacker().out()),
    ])
}

fn possible(chances: impl IntoIterator<Item = (String, f64)>) -> Vec<Bar> {
    chances.into_iter().filter(|&(_, chance)| chance > 0.0).map(|(label, chance)| chance_bar(label, chance)).collect()
}

pub fn hull_bars(harm: &Harm) -> Vec<Bar> {
    bins(harm, 8).iter().map(|(lost, chance)| chance_bar(range(lost), *chance)).collect()
}

/// By kind where the odds follow the kinds, else by number.
pub fn critical_bars(harm: &Harm) -> Vec<Bar> {
    if !harm.kinds.is_empty() {
        return harm.kinds.iter().map(|&(kind, chance)| chance_bar(critical_name(kind), chance)).collect();
    }
    let (few, many) = harm.criticals().split_at(harm.criticals().len().min(4));
    let many = (!many.is_empty()).then(|| chance_bar("4 or more".into(), many.iter().sum()));
    few.iter().enumerate().map(|(count, &chance)| chance_bar(count.to_string(), chance)).chain(many).collect()
}

/// Hull lost, with none apart and the rest in at most `most` equal ranges.
fn bins(harm: &Harm, most: usize) -> Vec<(RangeInclusive<usize>, f64)> {
    let chances = harm.hull_lost();
    let mut bins = vec![(0..=0, chances.first().copied().unwrap_or(0.0))];
    let possible: Vec<_> = (1..chances.len()).filter(|&lost| chances[lost] > 0.0).collect();
    if possible.len() <= most {
        bins.extend(possible.iter().map(|&lost| (lost..=lost, chances[lost])));
    } else {
        let width = (chances.len() - possible[0]).div_ceil(most);
        let ranges = (possible[0]..).step_by(width).zip(chances[possible[0]..].chunks(width));
        bins.extend(ranges.map(|(from, chances)| (from..=from + chances.len() - 1, chances.iter().sum())));
    }
    bins
}

pub fn range(range: &RangeInclusive<usize>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{}–{}", range.start(), range.end())
    }
}

/// A Spelljammer critical's JSON word, as the table says it.
pub fn critical_name(kind: &str) -> String {
    match kind.split_once('_') {
        Some(("lose", points)) => format!("lose {points} hull"),
        Some((stat, "loss")) => format!("{} loss", stat.to_uppercase()),
        _ => spaced(kind),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slim_chance_is_never_shown_as_none_nor_a_good_one_as_certain() {
        assert_eq!(
            [0.0, 1e-9, 0.4225, 0.5, 0.99999, 1.0].map(percent),
            ["0%", "<0.1%", "42.3%", "50%", ">99.9%", "100%"]
        );
    }
}
