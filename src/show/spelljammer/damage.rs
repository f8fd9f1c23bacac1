//! Lost hull and criticals in words, with what they do to the people aboard, which the GM applies.

use super::Names;
use crate::rules::ShipId;
use crate::rules::spelljammer::{Critical, CriticalEffect, Loss};
use crate::show::working::{change, count, sum, terms, thrown};

pub fn loss(amount: i32, why: &Loss, hull: [i32; 2]) -> String {
    let working = match why {
        Loss::Rammed { tons, factor, relative_sr, extra } => {
            format!("{amount} = {factor} ({}) × {relative_sr}{}", count(*tons, "ton"), terms(extra))
        }
        Loss::HeadOn { dealt } => format!("{amount}, a quarter of {dealt}"),
        Loss::CrashedInto(parts) if parts.total < 0 => format!("nothing, for {}", sum(parts)),
        Loss::CrashedInto(parts) | Loss::Crashed(parts) => sum(parts),
        Loss::CrashedFast { relative_sr } => {
            format!("all {amount}, for crashing at relative SR {relative_sr}, above 3")
        }
        Loss::Shot { dice, rolled, extra } if *dice == dice.bare() && extra.parts().is_empty() => {
            thrown(*dice, *rolled)
        }
        Loss::Shot { dice, rolled, extra } => format!("{amount} = {}{}", thrown(*dice, *rolled), terms(extra)),
        Loss::Dealt => amount.to_string(),
        Loss::DealtInHitPoints { hit_points, rate } => {
            let rounded = if hit_points % rate == 0 { "" } else { ", rounded down" };
            format!("{amount} = {} ÷ {rate}{rounded} (a house default)", count(*hit_points, "hit point"))
        }
        Loss::Burnt { fires, each } => format!("{amount} = {} × {each}", count(*fires, "fire")),
    };
    format!("loses {working}; {}", hull_change(hull))
}

fn hull_change(hull: [i32; 2]) -> String {
    format!("{}{}", change("hull", hull), if hull[1] == 0 { "; destroyed" } else { "" })
}

pub fn name(critical: Critical) -> &'static str {
    match critical {
        Critical::Lose5 => "5 more hull lost",
        Critical::Lose10 => "10 more hull lost",
        Critical::DeckCasualty => "deck crew casualty",
        Critical::InteriorCasualty => "interior crew casualty",
        Critical::Shaken => "shaken",
        Critical::WeaponDamaged => "weapon damaged",
        Critical::Holed => "holed",
        Critical::McLoss => "MC loss",
        Critical::Fire => "fire",
        Critical::SrLoss => "SR loss",
        Critical::Shock => "spelljammer shock",
    }
}

/// What a critical leaves changed on the ship.
pub fn lasting(names: Names, ship: ShipId, lasting: CriticalEffect) -> Option<String> {
    let time = |rounds, die| format!("for {} (1d{die}; a house default)", count(rounds, "round"));
    match lasting {
        CriticalEffect::Nothing => None,
        CriticalEffect::Hull(hull) => Some(hull_change(hull)),
        CriticalEffect::Weapon(weapon) => Some(format!("its {} is out until repaired", names.weapon(ship, weapon))),
        CriticalEffect::Mc { now, rounds, die } => Some(format!("MC {now} {}", time(rounds, die))),
        CriticalEffect::Rating { now, rounds, die } => Some(format!("rating {now} {}", time(rounds, die))),
    }
}

/// What the GM must apply to the people aboard after a critical. `damage` is the hull lost to the blow that caused it.
pub fn aboard(critical: Critical, damage: i32) -> Option<String> {
    let casualty = |who| {
        format!("one random creature {who} takes {damage}d10; those within 5 ft take half (DC 15 Dex save for none)")
    };
    Some(match critical {
        Critical::Lose5 | Critical::Lose10 | Critical::McLoss | Critical::SrLoss => return None,
        Critical::DeckCasualty | Critical::InteriorCasualty | Critical::WeaponDamaged if damage == 0 => {
            "nobody is hurt, since the blow cost no hull".into()
        }
        Critical::DeckCasualty => casualty("on deck"),
        Critical::InteriorCasualty => casualty("aboard"),
        Critical::WeaponDamaged => {
            format!("its crew and those within 5 ft take half of {damage}d10 (DC 15 Dex save for none)")
        }
        Critical::Shaken => "anyone not seated or secured makes a DC 10 Dex save, or falls and loses the round".into(),
        Critical::Holed => "the GM places the hole".into(),
        Critical::Fire => {
            "harmless this round; then it costs hull as each round ends, until it is doused (a house default)".into()
        }
        Critical::Shock => "a seated helmsman makes a Con save, or is out of the battle (a house default)".into(),
    })
}
