//! Hits and criticals in words.

use crate::rules::starfinder::{CollisionDice, Critical, HitKind, Quadrant, Struck, System, SystemState};
use crate::show::working::{capital, change, count, spaced, thrown};
use crate::words::Words;

pub fn collision(damage: i32, working: Option<CollisionDice>) -> String {
    let Some(CollisionDice { speed, for_speed, size, for_size }) = working else { return damage.to_string() };
    let [for_speed, for_size] = [for_speed, for_size].map(|(dice, total)| thrown(dice, total));
    format!("{damage} = {for_speed} for half of speed {speed} + {for_size} for {} size", capital(&size.to_string()))
}

/// What becomes of the damage, quadrant first.
pub fn struck(hit: &Struck) -> String {
    let Struck { quadrant, deflector, shields, stopped, past_shields, ablative, hull, dt, status, .. } = *hit;
    let mut parts = vec![match shields {
        _ if hit.kind == HitKind::Inside => "no shield stops it".into(),
        [0, _] => format!("no {quadrant} shields"),
        [before, _] if deflector => {
            let doubled = match hit.kind {
                HitKind::Close | HitKind::Ripper => ", doubled,",
                HitKind::Burrowing => ", halved,",
                _ => "",
            };
            format!("{quadrant} DV {before}{doubled} stops {stopped}; {}", change("DV", shields))
        }
        _ if hit.kind == HitKind::Ripper => {
            change(format!("each point stops 2 from a ripper; {quadrant} shields"), shields)
        }
        _ if hit.kind == HitKind::Burrowing => change(format!("half burrows past; {quadrant} shields"), shields),
        [before, after] if before == after => format!("{quadrant} shields stay {after}"),
        _ => change(format!("{quadrant} shields"), shields),
    }];
    parts.extend(hit.spilled.filter(|&it| it > 0).map(|it| format!("the shields on each side stop {it} between them")));
    match hit.kind {
        _ if past_shields == 0 => {}
        HitKind::Buster => parts.push("what is left is halved".into()),
        HitKind::DeathField => parts.push("only its least damage goes on".into()),
        _ => {}
    }
    match past_shields {
        0 => {}
        _ if hull[0] == hull[1] && ablative[0] == ablative[1] => {
            parts.push(format!("DT {dt} stops the {past_shields} left"))
        }
        _ if dt > 0 => parts.push(format!("{past_shields} gets through DT {dt}")),
        _ => parts.push(format!("{past_shields} gets through")),
    }
    parts.extend((ablative[0] != ablative[1]).then(|| change("ablative armour", ablative)));
    parts.push(change("hull", hull));
    if status[0] != status[1] {
        parts.push(status[1].to_string());
    }
    parts.join("; ")
}

/// Why a hit causes criticals, if it does.
pub fn criticals_due(hit: &Struck) -> Option<String> {
    let thresholds = (hit.threshold_criticals > 0).then(|| {
        let criticals = count(hit.threshold_criticals, "critical");
        format!("{criticals} for {} against CT {}", change("total damage", hit.total_damage), hit.ct)
    });
    let natural = hit.natural_critical.then(|| "1 critical for the natural roll".to_owned());
    let precise = hit.precise_critical.then(|| "1 critical for precise targeting".to_owned());
    [thresholds, natural, precise].into_iter().flatten().reduce(|first, second| format!("{first}, and {second}"))
}

pub fn critical(
    die: Option<i32>,
    [rolled, row]: [Critical; 2],
    worsened: Option<(System, SystemState)>,
    hull_lost: i32,
) -> String {
    let moved = if rolled == row { String::new() } else { format!("{} cannot be harmed, so ", spaced(rolled)) };
    let effect = match worsened {
        Some((hit, state)) => format!("{} {state}", system(hit)),
        None if hull_lost == 0 => "nothing more is harmed".into(),
        None => format!("one of the crew, picked at random, takes {hull_lost} damage (DC 20 Reflex for half)"),
    };
    format!("critical: {}, {moved}{effect}", die.map_or("the targeted system".into(), |die| format!("{die} (d100)")))
}

pub fn system(system: System) -> String {
    Quadrant::ALL
        .iter()
        .find(|&&arc| System::weapons(arc) == system)
        .map_or_else(|| spaced(system), |arc| format!("{arc} weapons"))
}
