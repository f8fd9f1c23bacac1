//! One hit on a starship: shields, Damage Threshold, hull and the number of criticals.

use super::{Condition, Design, Event, Quadrant, Referee, rulings};
use crate::dice::{RollName, Roller};
use crate::rules::{Rulings, ShipId, Status};

/// A ship as damage sees it, apart from the map and cheap to copy.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a> {
    pub id: ShipId,
    pub design: &'a Design,
    pub now: Condition,
    /// Criticals suffered since this was taken from the fight.
    pub criticals: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub damage: i32,
    pub quadrant: Quadrant,
    /// Whether the gunnery check earns a critical if the hull is damaged.
    pub critical: bool,
    pub critical_roll: &'static RollName,
}

/// What a hit did, with its working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Struck {
    pub ship: ShipId,
    pub damage: i32,
    pub quadrant: Quadrant,
    /// Before and after.
    pub shields: [i32; 2],
    pub past_shields: i32,
    pub hull: [i32; 2],
    pub dt: i32,
    pub ct: i32,
    pub threshold_criticals: i32,
    pub natural_critical: bool,
    pub status: [Status; 2],
}

impl Body<'_> {
    pub fn status(&self) -> Status {
        self.design.status(self.now.hull)
    }

    /// Clauses 14 to 16.
    pub(super) fn strike(&mut self, hit: Hit, rulings: Rulings, referee: &mut Referee<impl Roller>) {
        let Design { hp, dt, ct, .. } = *self.design;
        let before = self.now;
        let absorbed = hit.damage.min(before.shields[hit.quadrant]);
        let past_shields = hit.damage - absorbed;
        // `slack` is 1 where a threshold must be exceeded, and 0 where reaching it is enough.
        let hull_and_criticals = |slack: i32| {
            let lost = if past_shields - slack >= dt { past_shields } else { 0 };
            let passed = |hull: i32| (hp - hull - slack).max(0) / ct;
            let destroyed = self.design.status(before.hull - lost) == Status::Destroyed;
            (lost, if destroyed { 0 } else { passed(before.hull - lost) - passed(before.hull) })
        };
        let (lost, threshold_criticals) = rulings.pick(rulings::THRESHOLDS, [1, 0].map(hull_and_criticals), referee);
        self.now.shields[hit.quadrant] -= absorbed;
        self.now.hull -= lost;
        let natural_critical = hit.critical && lost > 0 && self.status() != Status::Destroyed;
        referee.note(|| {
            Event::Struck(Struck {
                ship: self.id,
                damage: hit.damage,
                quadrant: hit.quadrant,
                shields: [before, self.now].map(|condition| condition.shields[hit.quadrant]),
                past_shields,
                hull: [before.hull, self.now.hull],
                dt,
                ct,
                threshold_criticals,
                natural_critical,
                status: [self.design.status(before.hull), self.status()],
            })
        });
        let criticals = threshold_criticals + i32::from(natural_critical);
        self.criticals += criticals;
        self.roll_criticals(criticals, lost, hit.critical_roll, referee);
    }
}
