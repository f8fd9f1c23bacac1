//! What scans show of a ship. They give its items one by one, always in the same order.

use serde::{Deserialize, Serialize};

use super::crew_action::Taken;
use super::{
    Action, Assignment, CrewAction, Design, Effect, Event, Fight, Forbidden, Mount, Quadrants, Referee, Size, Subject,
    Tier, Weapon,
};
use crate::dice::{Dice, Roller};
use crate::rules::{ShipId, SideId, WeaponId};

/// How many items a side must have to know a ship's frame, speed and turn distance.
pub const BASICS: i32 = 1;
/// How many it must have to know its defences too.
pub const DEFENCES: i32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum ScanItem {
    Basics {
        size: Size,
        frame: Option<String>,
        speed: i32,
        turn: i32,
        /// How many aboard can still fight. A look by eye does not show it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        complement: Option<i32>,
    },
    /// What a look by eye shows of the defences: the full hull, all the shields together, and the power core.
    Totals {
        hp: i32,
        shields: i32,
        pcu: i32,
    },
    Defences {
        ac: i32,
        tl: i32,
        dt: i32,
        hull: i32,
        hp: i32,
        shields: Quadrants,
        pcu: i32,
    },
    Weapon(WeaponSummary),
    Cargo {},
    /// The last item, which shows all that is left.
    Rest {
        tier: Tier,
        countermeasures: i32,
    },
}

/// A weapon as a stat block gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponSummary {
    pub name: String,
    pub mount: Mount,
    pub damage: Dice,
    pub range: i32,
    pub speed: Option<i32>,
    pub properties: Vec<String>,
}

impl Weapon {
    pub fn summary(&self) -> WeaponSummary {
        let Self { mount, damage, range, speed, .. } = *self;
        WeaponSummary {
            name: self.name.clone(),
            mount,
            damage,
            range,
            speed,
            properties: self.properties.printed().collect(),
        }
    }
}

impl Design {
    /// How many items there are: after the defences comes each weapon, then the cargo, and then all the rest.
    pub fn scan_items(&self) -> i32 {
        DEFENCES + self.weapons.len() as i32 + 2
    }

    /// Which item of a scan shows a weapon. The book goes by each weapon's PCU, but ship files do not give that, so
    /// here the most damaging weapon comes first.
    fn scan_item(&self, weapon: WeaponId) -> i32 {
        let rank = |at: WeaponId| (-self.weapons[at].damage.twice_mean(), at);
        DEFENCES + WeaponId::all(&self.weapons).filter(|&other| rank(other) <= rank(weapon)).count() as i32
    }
}

impl Fight {
    pub(super) fn check_scan(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        self.check_sensors(by, order)?;
        if self.knows_all(self.board.pieces[by.ship].side, order.target()) {
            return Err(Forbidden::ScannedAlready(order.target()));
        }
        Ok(())
    }

    pub(super) fn check_aligned_scan(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        by.needs(!self.has(by.ship, Action::Realignment.fumble(Subject::Whole)))?;
        self.check_scan(by, order)
    }

    /// A scan, or the scrying that works as one.
    pub(super) fn scan(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let Taken { ship, order, success, margin, .. } = taken;
        if !success {
            return;
        }
        self.linger_if_critical(taken, Subject::Ship(order.target()));
        let realigned = order.action == Action::Scan && self.has(ship, Action::Realignment.success(Subject::Whole));
        let (side, target) = (self.board.pieces[ship].side, order.target());
        let is_first = self.scanned(side, target) == 0;
        self.reveal(side, target, 1 + margin / 5 + i32::from(realigned), referee);
        // A quick rescan must wait for a later round, so a side's first scan leaves a mark until this round ends.
        if is_first {
            self.ships[target].effects.add(Effect::Scanned(side, 0), Some(self.board.round));
        }
    }

    pub(super) fn check_quick_rescan(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let (side, target) = (self.board.pieces[by.ship].side, order.target());
        by.needs(self.scanned(side, target) > 0 && !self.has(target, Effect::Scanned(side, 0)))?;
        self.check_scan(by, order)
    }

    pub(super) fn quick_rescan(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.success {
            self.reveal(self.board.pieces[taken.ship].side, taken.order.target(), 1, referee);
        }
    }

    pub(super) fn check_identification(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let (side, target) = (self.board.pieces[by.ship].side, order.target());
        if self.identified(side, target) >= DEFENCES + self.ships[target].design.weapons.len() as i32 {
            return Err(Forbidden::ScannedAlready(target));
        }
        Ok(())
    }

    /// The book picks each weapon at random. Here they come in a scan's order, so that the two never repeat each other.
    pub(super) fn identify(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if !taken.success {
            return;
        }
        let (side, ship) = (self.board.pieces[taken.ship].side, taken.order.target());
        let item = self.identified(side, ship) + 1;
        self.ships[ship].effects.remove(|effect| matches!(effect, Effect::Identified(by, _) if by == side));
        self.ships[ship].effects.add(Effect::Identified(side, item), None);
        referee.note(|| Event::Scanned { side, ship, found: vec![self.known_item(side, ship, item)] });
    }

    /// One item as a side has it. It shows less if the side has only seen it by eye.
    pub fn known_item(&self, side: SideId, ship: ShipId, item: i32) -> ScanItem {
        match self.scan_item(ship, item) {
            whole if item <= self.scanned(side, ship) => whole,
            ScanItem::Basics { size, speed, turn, .. } => {
                ScanItem::Basics { size, frame: None, speed, turn, complement: None }
            }
            ScanItem::Defences { hp, pcu, .. } => {
                ScanItem::Totals { hp, shields: self.ships[ship].design.shields.total(), pcu }
            }
            weapon => weapon,
        }
    }

    /// How many items a side has, by scan or by eye.
    pub fn identified(&self, side: SideId, ship: ShipId) -> i32 {
        let items =
            |effect| if let Effect::Identified(by, items) = effect { (by == side).then_some(items) } else { None };
        self.scanned(side, ship).max(self.ships[ship].effects.iter().find_map(items).unwrap_or(0))
    }

    /// Gives a side the next items of a scan.
    pub(super) fn reveal(&mut self, side: SideId, ship: ShipId, items: i32, referee: &mut Referee<impl Roller>) {
        let known = self.scanned(side, ship);
        let now = known.saturating_add(items).min(self.ships[ship].design.scan_items());
        self.ships[ship].effects.remove(|effect| effect == Effect::Scanned(side, known));
        self.ships[ship].effects.add(Effect::Scanned(side, now), None);
        referee.note(|| Event::Scanned {
            side,
            ship,
            found: (known + 1..=now).map(|item| self.scan_item(ship, item)).collect(),
        });
    }

    /// How many items of a scan a side has.
    pub fn scanned(&self, side: SideId, ship: ShipId) -> i32 {
        if self.board.pieces[ship].side == side {
            return self.ships[ship].design.scan_items();
        }
        let items =
            |effect| if let Effect::Scanned(by, items @ 1..) = effect { (by == side).then_some(items) } else { None };
        self.ships[ship].effects.iter().find_map(items).unwrap_or(0)
    }

    pub fn knows_defences(&self, side: SideId, ship: ShipId) -> bool {
        self.scanned(side, ship) >= DEFENCES
    }

    pub fn knows_all(&self, side: SideId, ship: ShipId) -> bool {
        self.scanned(side, ship) >= self.ships[ship].design.scan_items()
    }

    /// A weapon is known once it is scanned or identified, or has been seen to fire.
    pub fn knows_weapon(&self, side: SideId, ship: ShipId, weapon: WeaponId) -> bool {
        self.ships[ship].shots[weapon] > 0 || self.identified(side, ship) >= self.ships[ship].design.scan_item(weapon)
    }

    /// What one item of a scan shows now. They are counted from 1.
    pub fn scan_item(&self, ship: ShipId, item: i32) -> ScanItem {
        let (design, now) = (&self.ships[ship].design, &self.ships[ship].now);
        let Design { size, speed, turn, ac, tl, dt, hp, pcu, tier, countermeasures, .. } = **design;
        match (item, WeaponId::all(&design.weapons).find(|&weapon| design.scan_item(weapon) == item)) {
            (BASICS, _) => ScanItem::Basics {
                size,
                frame: design.frame.clone(),
                speed,
                turn,
                complement: Some(self.fighting(ship)),
            },
            (DEFENCES, _) => ScanItem::Defences { ac, tl, dt, hull: now.hull, hp, shields: now.shields, pcu },
            (_, Some(weapon)) => ScanItem::Weapon(design.weapons[weapon].summary()),
            _ if item < design.scan_items() => ScanItem::Cargo {},
            _ => ScanItem::Rest { tier, countermeasures },
        }
    }
}
