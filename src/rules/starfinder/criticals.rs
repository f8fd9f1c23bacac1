//! Critical damage: which system is hit, and how badly it works afterwards.

use std::ops::{Index, IndexMut};

use tinyvec::ArrayVec;

use super::damage::Hit;
use super::{Body, Condition, Event, Quadrant, Referee, rolls};
use crate::dice::{Dice, RollRequest, Roller};
use crate::words::{Words, words};

words! {
    #[derive(Default)]
    System, "system" {
        #[default]
        LifeSupport = "life_support",
        Sensors = "sensors",
        WeaponsForward = "weapons_forward" | "forward_weapons",
        WeaponsPort = "weapons_port" | "port_weapons",
        WeaponsStarboard = "weapons_starboard" | "starboard_weapons",
        WeaponsAft = "weapons_aft" | "aft_weapons",
        Engines = "engines" | "engine",
        PowerCore = "power_core" | "core",
    }
}

impl System {
    pub fn weapons(arc: Quadrant) -> Self {
        Self::ALL[Self::WeaponsForward as usize + arc as usize]
    }

    /// What the penalty for damage to this system is called in a check's working.
    pub(super) fn when_damaged(self) -> &'static str {
        match self {
            Self::LifeSupport => "damaged life support",
            Self::Sensors => "damaged sensors",
            Self::Engines => "damaged engines",
            Self::PowerCore => "damaged power core",
            _ => "damaged weapons",
        }
    }
}

words! {
    #[derive(Default)]
    SystemState, "condition" {
        #[default]
        Working = "working" | "nominal" | "none",
        Glitching = "glitching",
        Malfunctioning = "malfunctioning",
        Wrecked = "wrecked",
    }
}

impl SystemState {
    pub fn worse(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).clamp(0, 3) as usize]
    }

    /// The penalty on an action that uses the system.
    pub fn penalty(self) -> i32 {
        [0, -2, -4, -4][self as usize]
    }

    /// The penalty that a power core in this state puts on every other action.
    pub fn core_penalty(self) -> i32 {
        [0, 0, -2, -4][self as usize]
    }

    pub fn allows_push(self) -> bool {
        self < Self::Malfunctioning
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Systems([SystemState; 8]);

impl Systems {
    pub fn each(state: impl Fn(System) -> SystemState) -> Self {
        Self(std::array::from_fn(|system| state(System::ALL[system])))
    }

    pub fn damaged(self) -> impl Iterator<Item = (System, SystemState)> {
        System::ALL.iter().copied().zip(self.0).filter(|&(_, state)| state != SystemState::Working)
    }
}

impl Index<System> for Systems {
    type Output = SystemState;

    fn index(&self, system: System) -> &SystemState {
        &self.0[system as usize]
    }
}

impl IndexMut<System> for Systems {
    fn index_mut(&mut self, system: System) -> &mut SystemState {
        &mut self.0[system as usize]
    }
}

words! {
    /// A row of the critical damage table, and the crew damage that lies past its end.
    Critical, "critical" {
        LifeSupport = "life_support",
        Sensors = "sensors",
        Weapons = "weapons",
        Engines = "engines" | "engine",
        PowerCore = "power_core" | "core",
        Crew = "crew",
    }
}

impl Critical {
    /// The rows that a science officer can target.
    pub const SYSTEMS: [Self; 5] = [Self::LifeSupport, Self::Sensors, Self::Weapons, Self::Engines, Self::PowerCore];

    fn on(d100: i32) -> Self {
        match d100 {
            ..=10 => Self::LifeSupport,
            11..=30 => Self::Sensors,
            31..=60 => Self::Weapons,
            61..=80 => Self::Engines,
            81.. => Self::PowerCore,
        }
    }

    /// The row that a system is in.
    pub(super) fn of(system: System) -> Self {
        Self::SYSTEMS.into_iter().find(|row| row.systems().contains(&system)).unwrap_or(Self::Crew)
    }

    fn systems(self) -> &'static [System] {
        match self {
            Self::LifeSupport => &[System::LifeSupport],
            Self::Sensors => &[System::Sensors],
            Self::Weapons => &System::ALL[System::WeaponsForward as usize..=System::WeaponsAft as usize],
            Self::Engines => &[System::Engines],
            Self::PowerCore => &[System::PowerCore],
            Self::Crew => &[],
        }
    }
}

impl Condition {
    /// A critical removes any patch and makes the system a step worse, unless a sturdy patch takes it instead.
    pub(super) fn worsen(&mut self, system: System) -> SystemState {
        let bit = 1 << system as u8;
        self.systems[system] = self.damage_to(system).worse(i32::from(self.sturdy & bit == 0));
        self.patches[system as usize] = 0;
        self.sturdy &= !bit;
        self.systems[system]
    }
}

impl Body<'_> {
    /// Rolls so many criticals, and applies each (clause 15). `hull_lost` is what the hit cost the ship, which is also
    /// the damage that a critical on the crew deals to a person.
    pub(super) fn roll_criticals(&mut self, count: i32, hull_lost: i32, hit: Hit, referee: &mut Referee<impl Roller>) {
        let ask = RollRequest { name: hit.critical_roll, ship: self.id, dice: Dice::die(100) };
        for nth in 0..count {
            if let Some(creature) = &self.design.creature {
                let hit = Hit { aimed: hit.aimed.filter(|_| nth == 0), ..hit };
                let Some(()) = self.strike_organ(creature, hit, referee) else { return };
                continue;
            }
            let (die, rolled) = match hit.aimed.filter(|_| nth == 0) {
                Some(aimed) => (None, aimed),
                None => {
                    let Some(die) = referee.dice.detail(ask) else { return };
                    (Some(die), Critical::on(die))
                }
            };
            let row = self.row_for(rolled);
            let worsened = self.pick_system(row, referee).map(|system| (system, self.now.worsen(system)));
            referee.note(|| Event::Critical { ship: self.id, die, rolled, row, worsened, hull_lost });
        }
    }

    /// The system that an EMP finds, by the table of criticals.
    pub(super) fn random_system(&self, referee: &mut Referee<impl Roller>) -> Option<System> {
        let die =
            referee.dice.detail(RollRequest { name: rolls::TARGET_CRITICAL, ship: self.id, dice: Dice::die(100) })?;
        referee.note(|| Event::EmpRoll { die });
        self.pick_system(self.row_for(Critical::on(die)), referee)
    }

    /// The first row, from this one down, that can still get worse.
    fn row_for(&self, rolled: Critical) -> Critical {
        let mut rows = Critical::ALL[rolled as usize..].iter().copied();
        rows.find(|&row| !self.breakable(row).is_empty()).unwrap_or(Critical::Crew)
    }

    /// The systems of a row that the ship has, and that can still get worse.
    pub(super) fn breakable(&self, row: Critical) -> ArrayVec<[System; 4]> {
        let armed = |arc| self.design.weapons.iter().any(|weapon| weapon.mount.covers(arc));
        let fitted =
            row.systems().iter().zip(Quadrant::ALL).filter(|&(_, &arc)| row != Critical::Weapons || armed(arc));
        fitted.map(|(&system, _)| system).filter(|&system| self.now.damage_to(system) != SystemState::Wrecked).collect()
    }

    pub(super) fn pick_system(&self, row: Critical, referee: &mut Referee<impl Roller>) -> Option<System> {
        let systems = self.breakable(row);
        let pick = match systems.len() as i32 {
            0 | 1 => 1,
            arcs => referee.dice.detail(RollRequest { name: rolls::ARC, ship: self.id, dice: Dice::die(arcs) })?,
        };
        systems.get(pick as usize - 1).copied()
    }
}
