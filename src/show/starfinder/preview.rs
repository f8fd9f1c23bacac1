//! What an attempt will roll, before it is made.

use super::events::attempt as headline;
use crate::rules::starfinder::{Attack, Attempt, Fight};
use crate::rules::{Referee, ShipId};
use crate::show::Line;
use crate::show::working::{needs, terms};

pub fn preview(fight: &Fight, [ship, target]: [ShipId; 2], attempt: &Attempt) -> (String, Vec<Line>) {
    let (design, row) = (&fight.ships[ship].design, |label, text| Line::row("preview", label, text));
    let mut lines: Vec<_> = attempt.piloting.iter().map(|check| row("Piloting", needs(check))).collect();
    lines.push(row("Gunnery", needs(&attempt.gunnery)));
    let mut damage = Vec::new();
    if attempt.approach.attack == Attack::Ram {
        let (speed, [fast, big]) = attempt.collision_dice(design.size.value(), &mut Referee::idle());
        damage.push(format!("{fast} for speed {speed} + {big} for {} size", design.size));
    }
    let prow = attempt.prow.filter(|prow| prow.idle.is_none());
    damage.extend(prow.map(|prow| format!("{} prow", design.weapons[prow.weapon].damage)));
    lines.push(row("Damage", damage.join(" + ") + &terms(&attempt.extra)));
    if let Some(shot) = attempt.free_attack.as_ref().filter(|_| attempt.piloting.is_some()) {
        let weapon = &fight.ships[target].design.weapons[shot.weapon].name;
        lines.push(row("Free attack", format!("if Piloting fails: {weapon}, {}; {}", shot.damage, needs(&shot.check))));
    }
    (headline(fight, [ship, target], attempt.approach), lines)
}
