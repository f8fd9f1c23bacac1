//! Living ships: their own tables of criticals, and the daze that a blow to the brain leaves.

use super::damage::Hit;
use super::{Body, Critical, Event, Fight, Gullet, Referee, System, SystemState, rolls};
use crate::dice::{Dice, RollRequest, Roller};
use crate::rules::ShipId;
use crate::words::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Creature {
    /// Its table of criticals, in order. The last row reaches 100.
    pub anatomy: Vec<Organ>,
    pub gullet: Option<Gullet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Organ {
    pub name: String,
    /// The highest roll of a d100 that strikes it.
    pub up_to: i32,
    pub harms: Harm,
}

words! {
    /// What a critical to an organ hampers.
    Harm, "effect" {
        OneArc = "one arc",
        Gunners = "gunners" | "gunner",
        Pilot = "pilot",
        Engineers = "engineers" | "engineer",
        ScienceOfficers = "science officers" | "science officer",
        Captain = "captain",
        /// The organ cannot be wrecked. A creature has no life support, so its condition is kept in that place.
        Everyone = "everyone",
        /// Each action of the next round fails one time in four.
        Daze = "daze",
        LeftToGm = "left to the GM" | "gm",
    }
}

impl Creature {
    /// The table that the book gives for a creature that has none of its own.
    pub fn usual_anatomy() -> Vec<Organ> {
        let rows = [
            ("weapons array", 30, Harm::OneArc),
            ("propulsion", 60, Harm::Pilot),
            ("heart", 90, Harm::Engineers),
            ("brain", 100, Harm::Daze),
        ];
        rows.map(|(name, up_to, harms)| Organ { name: name.into(), up_to, harms }).into()
    }

    /// The name of the organ whose condition is kept in a system's place. An arc's weapons keep their own name.
    pub fn organ_for(&self, system: System) -> Option<&str> {
        let row = Some(Critical::of(system)).filter(|&row| row != Critical::Weapons)?;
        self.anatomy.iter().find(|organ| organ.harms.row() == Some(row)).map(|organ| organ.name.as_str())
    }

    pub(super) fn has(&self, harm: Harm) -> bool {
        self.anatomy.iter().any(|organ| organ.harms == harm)
    }
}

impl Harm {
    /// The row of a machine's table whose systems keep its condition.
    fn row(self) -> Option<Critical> {
        match self {
            Self::OneArc | Self::Gunners => Some(Critical::Weapons),
            Self::Pilot => Some(Critical::Engines),
            Self::Engineers => Some(Critical::PowerCore),
            Self::ScienceOfficers => Some(Critical::Sensors),
            Self::Captain | Self::Everyone => Some(Critical::LifeSupport),
            Self::Daze | Self::LeftToGm => None,
        }
    }
}

impl Body<'_> {
    /// Rolls and applies one critical on a creature's own table. An organ that can get no worse passes it on to the next.
    pub(super) fn strike_organ(
        &mut self,
        creature: &Creature,
        hit: Hit,
        referee: &mut Referee<impl Roller>,
    ) -> Option<()> {
        let organs = &creature.anatomy;
        let aimed = hit.aimed.and_then(|aimed| organs.iter().position(|organ| organ.harms.row() == Some(aimed)));
        let ask = RollRequest { name: hit.critical_roll, ship: self.id, dice: Dice::die(100) };
        let die = if aimed.is_some() { None } else { Some(referee.dice.detail(ask)?) };
        let first = aimed.or_else(|| organs.iter().position(|organ| Some(organ.up_to) >= die))?;
        let organ = organs[first..].iter().find(|organ| self.can_worsen(organ.harms)).unwrap_or(&organs[first]);
        let worsened = match organ.harms {
            harm if !self.can_worsen(harm) => None,
            Harm::Daze => {
                self.now.dazed |= 2;
                None
            }
            Harm::Gunners => {
                self.breakable(Critical::Weapons).iter().map(|&it| (it, self.now.worsen(it))).max_by_key(|it| it.1)
            }
            harm => harm.row().and_then(|row| self.pick_system(row, referee)).map(|it| (it, self.now.worsen(it))),
        };
        referee.note(|| Event::OrganStruck {
            ship: self.id,
            die,
            organ: organ.name.clone(),
            harms: organ.harms,
            worsened,
        });
        Some(())
    }

    fn can_worsen(&self, harm: Harm) -> bool {
        match harm {
            Harm::Everyone => self.now.damage_to(System::LifeSupport) < SystemState::Malfunctioning,
            _ => harm.row().is_none_or(|row| !self.breakable(row).is_empty()),
        }
    }
}

impl Fight {
    /// Whether a dazed creature's action fails before its check is made.
    #[inline]
    pub(super) fn falters(&self, ship: ShipId, referee: &mut Referee<impl Roller>) -> bool {
        const CHANCE: i32 = 25;
        if self.ships[ship].now.dazed & 1 == 0 {
            return false;
        }
        let die = referee.dice.roll(RollRequest { name: rolls::DAZE, ship, dice: Dice::die(100) });
        referee.note(|| Event::DazeRoll { ship, die, chance: CHANCE });
        die <= CHANCE
    }
}
