//! Numbers with their working: sums, dice and checks, as both games write them.

use std::fmt::Display;

use crate::dice::{Dice, Total};
use crate::rules::{Bonus, Check, CheckResult, D20, D20Working, Stat, Twice};

/// A number added to what stands before it: " + 3", " − 2".
pub fn term(amount: i32) -> String {
    format!(" {} {}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
}

/// Every part of a bonus, added to what stands before it: " + 3 proficiency − 2 green crew".
pub fn terms(bonus: &Bonus) -> String {
    labelled(bonus.parts())
}

fn labelled(parts: &[(i32, impl Display)]) -> String {
    parts.iter().map(|(amount, label)| format!("{} {label}", term(*amount))).collect()
}

/// "9 = 6 collision + 3 prow", or "6 collision" where that is all.
pub fn sum(bonus: &Bonus) -> String {
    if let [(amount, label)] = bonus.parts() {
        return format!("{amount} {label}");
    }
    let terms = terms(bonus);
    let equals = if terms.is_empty() { "" } else { " =" };
    format!("{}{equals}{}", bonus.total, terms.strip_prefix(" +").unwrap_or(&terms))
}

/// "3 (1d4) × 4 + 2", or a bare number where no dice are rolled.
pub fn thrown(dice: Dice, total: Total) -> String {
    if dice.count == 0 {
        return total.value.to_string();
    }
    let times = if dice.times == 1 { String::new() } else { format!(" × {}", dice.times) };
    let plus = if dice.plus == 0 { String::new() } else { term(dice.plus) };
    let raised = if dice.one > 1 { format!(", 1s count as {}", dice.one) } else { String::new() };
    format!("{} ({}{raised}){times}{plus}", total.natural, dice.bare())
}

/// [`thrown`], after its value where that is not what the dice show.
pub fn rolled(dice: Dice, total: Total) -> String {
    let working = thrown(dice, total);
    if dice == dice.bare() || dice.count == 0 { working } else { format!("{} = {working}", total.value) }
}

/// "19 = 15 (d20) + 4 piloting", or the total alone where the working is secret.
pub fn d20(D20 { total, working }: &D20) -> String {
    let Some(D20Working { die, twice, bonus }) = working else { return total.to_string() };
    let roll = if bonus.parts().is_empty() {
        format!("{die} (d20)")
    } else {
        format!("{total} = {die} (d20){}", terms(bonus))
    };
    match twice {
        None => roll,
        Some((Twice::Better, other)) => format!("{roll} (the better die; the other was {other})"),
        Some((Twice::Worse, other)) => format!("{roll} (the worse die; the other was {other})"),
    }
}

/// "AC 15", or "DC 18 (15 + 3 for tier)".
pub fn against(number: &Bonus) -> String {
    match number.parts() {
        [] => number.total.to_string(),
        [(_, name)] => format!("{name} {}", number.total),
        [(0, name), (first @ 1.., label), rest @ ..] => {
            format!("{name} {} ({first} {label}{})", number.total, labelled(rest))
        }
        [(base, name), rest @ ..] => format!("{name} {} ({base}{})", number.total, labelled(rest)),
    }
}

pub fn verdict(check: &CheckResult) -> &'static str {
    match (check.difficulty.is_defence(), check.success) {
        (false, true) => "success",
        (false, false) => "failure",
        (true, true) => "hit",
        (true, false) => "miss",
    }
}

/// A whole check: the die, each modifier, the number to reach and how it came out.
pub fn check(check: &CheckResult) -> String {
    let number = check.against.as_ref().map_or_else(|| format!("an unknown {}", check.difficulty), against);
    let natural = check.d20.working.as_ref().filter(|_| check.natural).map(|it| format!(", on a natural {}", it.die));
    format!("{}, against {number}: {}{}", d20(&check.d20), verdict(check), natural.unwrap_or_default())
}

/// A check that is still to be rolled: "d20 + 4 piloting, against DC 18: needs 14".
pub fn needs(check: &Check) -> String {
    format!("d20{}, against {}: {}", terms(&check.bonus), against(&check.against), least(check))
}

/// The same for somebody who may not know the number to reach.
pub fn needs_unknown(check: &Check) -> String {
    format!("d20{}, against an unknown {}", terms(&check.bonus), check.difficulty)
}

/// "needs 14", on the die.
pub fn least(check: &Check) -> String {
    match (1..=20).find(|&die| check.on(die).success) {
        None => "cannot succeed".into(),
        Some(1) => "cannot fail".into(),
        Some(die) => format!("needs {die}"),
    }
}

/// What a modifier applies to, in words that can follow "+2 to".
pub fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Piloting => "Piloting checks",
        Stat::Attack => "attack rolls",
        Stat::Check => "other checks",
        Stat::Damage => "damage",
        Stat::Ac => "AC",
        Stat::HelmOrder => "the roll for the order of moving",
        Stat::Captain => "the captain's checks",
        Stat::Engineering => "Engineering checks",
        Stat::Computers => "Computers checks",
        Stat::Athletics => "Athletics checks",
        Stat::Acrobatics => "Acrobatics checks",
        Stat::Mysticism => "Mysticism checks",
        Stat::Perception => "Perception checks",
        Stat::LifeScience => "Life Science checks",
        Stat::Boarding => "boarding attacks",
        Stat::Tracking => "a projectile's tracking",
        Stat::PointDefence => "point defence",
        Stat::FreeAttack => "free attacks",
        Stat::Spines => "the attack of its spines",
        Stat::Hazard => "checks to escape a hazard",
    }
}

/// "hull 50 → 15", or "hull stays 50".
pub fn change<T: Display + PartialEq>(what: impl Display, [before, after]: [T; 2]) -> String {
    if before == after { format!("{what} stays {after}") } else { format!("{what} {before} → {after}") }
}

/// How long something lasts that has this many whole rounds still to run.
pub fn until(rounds: i32) -> String {
    if rounds == 0 { "for this round".into() } else { format!("for this round and {rounds} more") }
}

/// "1 hex", "3 hexes".
pub fn count(number: i32, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A word of the rules as prose: `life_support` is "life support".
pub fn spaced(word: impl Display) -> String {
    word.to_string().replace(['_', '-'], " ")
}

/// "+2", or "−2" with a true minus sign.
pub fn signed(amount: i32) -> String {
    format!("{amount:+}").replace('-', "−")
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::RollName;
    use crate::rules::{Difficulty, Naturals, Ruling, ShipId, Working};

    const ROLL: &RollName = &RollName::die("attack", 20, "whether it hits");

    #[test]
    fn a_check_shows_every_modifier_on_both_sides() {
        let bonus = Bonus::of(Working::Shown, 10, "piloting").with(-2, "damaged engines");
        let stunt = Check::new(ROLL, ShipId(0), bonus, Bonus::of(Working::Shown, 15, "DC").with(3, "for tier"));
        let expected = "18 = 10 (d20) + 10 piloting − 2 damaged engines, against DC 18 (15 + 3 for tier): success";
        assert_eq!(check(&stunt.result(stunt.on(10))), expected);
    }

    #[test]
    fn a_natural_roll_is_named_where_it_overrules_the_total() {
        const RULING: &Ruling = &Ruling { slot: 0, name: "natural-rolls", values: &["automatic", "plain"] };
        let plain = Check::new(ROLL, ShipId(0), Bonus::none(Working::Shown), Bonus::of(Working::Shown, 1, "AC"));
        let attack =
            Check { difficulty: Difficulty::Ac, naturals: Some(Naturals { automatic: true, ruling: RULING }), ..plain };
        assert_eq!(check(&attack.result(attack.on(1))), "1 (d20), against AC 1: miss, on a natural 1");
        assert_eq!(check(&attack.result(attack.on(20))), "20 (d20), against AC 1: hit");
    }

    #[test]
    fn dice_show_what_fell_before_the_multiplier() {
        assert_eq!(rolled(Dice::new(2, 4).times(10), Total { natural: 5, value: 50 }), "50 = 5 (2d4) × 10");
        assert_eq!(rolled(Dice::new(2, 4), Total { natural: 5, value: 5 }), "5 (2d4)");
    }
}
