//! What a side sees of the events that both games have.

use super::{Circumstances, Knowledge, Secrets, Sight};
use crate::rules::{CheckResult, Common, D20, Difficulty, ShipChange, ShipId};

pub fn seen<G: Secrets>(sight: Sight<G>, event: &Common, circumstances: Circumstances) -> Option<Common> {
    Some(match *event {
        Common::Contest { ship, .. } if !sight.knows(ship, Knowledge::Outside) => return None,
        Common::Contest { ship, ref roll, ref d20 } => {
            Common::Contest { ship, roll: roll.clone(), d20: seen_d20(sight, ship, d20) }
        }
        Common::Check(_) if circumstances.deed_hidden => return None,
        Common::Check(ref check) => Common::Check(seen_check(sight, check)),
        Common::GmShip { ship, off_map: true, .. } if !sight.knows(ship, Knowledge::Aboard) => Common::GmOffMap {},
        Common::GmShip { ship, off_map, ref change } => {
            Common::GmShip { ship, off_map, change: seen_change(sight.knowledge(ship), change) }
        }
        Common::Title { .. }
        | Common::About { .. }
        | Common::Round { .. }
        | Common::Order { .. }
        | Common::Flew { .. }
        | Common::Ruled(_)
        | Common::Pass { .. }
        | Common::Arrived { .. }
        | Common::Escaped { .. }
        | Common::Morale { .. }
        | Common::Ended { .. }
        | Common::Summary { .. }
        | Common::RollsGiven { .. }
        | Common::RollsUnused { .. }
        | Common::GmNote { .. }
        | Common::GmDamage { .. }
        | Common::GmReorder {}
        | Common::GmRulings { .. }
        | Common::GmObstacle { .. }
        | Common::GmOffMap {} => event.clone(),
    })
}

fn seen_d20<G: Secrets>(sight: Sight<G>, ship: ShipId, d20: &D20) -> D20 {
    D20 { total: d20.total, working: d20.working.clone().filter(|_| sight.knows(ship, Knowledge::Statistics)) }
}

fn seen_check<G: Secrets>(sight: Sight<G>, check: &CheckResult) -> CheckResult {
    let d20 = seen_d20(sight, check.ship, &check.d20);
    let known = sight.knows_difficulty(check.foe.unwrap_or(check.ship), check.difficulty);
    let natural = check.natural && d20.working.is_some();
    CheckResult { d20, natural, against: check.against.clone().filter(|_| known), ..check.clone() }
}

impl Knowledge {
    /// How well a ship must be known to know a number that rests on its statistics. A DC or a BR rests on its tier, which a
    /// scan shows last.
    pub fn of_difficulty(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Dc | Difficulty::Br => Self::Statistics,
            Difficulty::Ac | Difficulty::Tl => Self::Defences,
        }
    }
}

fn seen_change(knowledge: Knowledge, change: &ShipChange) -> ShipChange {
    match *change {
        ShipChange::Set { .. } if knowledge < Knowledge::Statistics => ShipChange::Set { values: None },
        ShipChange::ModifierGiven { .. } if knowledge < Knowledge::Defences => {
            ShipChange::ModifierGiven { modifier: None }
        }
        ShipChange::Added { side, new_side, at, arrives, .. } if knowledge < Knowledge::Statistics => {
            ShipChange::Added { side, new_side, at, arrives, notes: Vec::new() }
        }
        ShipChange::Set { .. }
        | ShipChange::ModifierGiven { .. }
        | ShipChange::Added { .. }
        | ShipChange::Placed { .. }
        | ShipChange::ModifiersCleared {}
        | ShipChange::Removed {}
        | ShipChange::Restored { .. }
        | ShipChange::ChangedSides { .. } => change.clone(),
    }
}
