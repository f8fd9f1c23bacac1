//! What an attempt will roll, before it is made.

use super::events::attempt as headline;
use crate::rules::starfinder::{Attack, Attempt, Fight, Property};
use crate::rules::{Referee, ShipId, Working};
use crate::show::working::{needs, terms};
use crate::show::{Audience, Line, Wording};

pub fn preview(fight: &Fight, [ship, target]: [ShipId; 2], attempt: &Attempt) -> (String, Vec<Line>) {
    let (design, row) = (&fight.ships[ship].design, |label, text| Line::row("preview", label, text));
    let mut lines: Vec<_> = attempt.piloting.iter().map(|check| row("Piloting", needs(check))).collect();
    lines.push(row("Gunnery", needs(&attempt.gunnery)));
    let mut damage = Vec::new();
    if attempt.approach.attack == Attack::Ram {
        let (speed, [fast, big]) = attempt.collision_dice(design.size.value(), &mut Referee::idle());
        damage.push(format!("{fast} for speed {speed} + {big} for {} size", design.size));
    }
    if let Some(prow) = attempt.working_prow() {
        damage.push(format!("{} prow", prow.dice));
        damage.extend(design.weapons[prow.weapon].has(Property::ForceField).then(|| "its force field".into()));
    }
    lines.push(row("Damage", damage.join(" + ") + &terms(&attempt.extra)));
    if attempt.piloting.as_ref().is_some_and(|check| check.critical_on.is_some()) {
        let Attempt { gunnery, extra, .. } = attempt.critical(design.tier);
        lines.push(row(
            "Piloting 20",
            format!("gunnery {}; {:+} damage", needs(&gunnery), extra.total - attempt.extra.total),
        ));
    }
    if let Some(shot) = &attempt.spines {
        lines.push(row("Spines", format!("if it hits: {}; {}", shot.damage, needs(&shot.check))));
    }
    if let Some(shot) = attempt.free_attack.as_ref().filter(|_| attempt.piloting.is_some())
        && let Some(weapon) = shot.weapon
    {
        let weapon = &fight.ships[target].design.weapons[weapon].name;
        lines.push(row("Free attack", format!("if Piloting fails: {weapon}, {}; {}", shot.damage, needs(&shot.check))));
    }
    if let Some(force) = fight.first_force(ship, target) {
        let check = fight.boarding_check(&force, Working::Shown);
        let party = force.boarders().unwrap_or(0);
        lines.push(row("Boarding", format!("after a breach, a party of {party} rolls {}", needs(&check))));
    }
    (headline(fight.narrator(Audience::Table), [ship, target], attempt.approach.attack, attempt.approach.side), lines)
}
