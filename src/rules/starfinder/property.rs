//! The table of the special properties that a weapon can have.

use super::HitKind;
use crate::words::{Words, rows, words};

pub struct PropertyRow {
    /// What a stat block prints after its name.
    pub value: PropertyValue,
    /// How a hit with it meets shields.
    pub hit: HitKind,
    pub reach: Reach,
    /// What it adds to every gunnery check with the weapon, which is never more than 0.
    pub penalty: i32,
    /// Whether it does something that lasts after the hit's damage is dealt.
    pub outlasts_hit: bool,
    /// Whether it makes the weapon an ECM module, which a science officer activates.
    pub ecm: bool,
    /// Whether a slip in writing it is refused. Ship files of format 1 may have any other property in any form, so such a
    /// slip is kept for the GM instead.
    pub is_strict: bool,
    /// What it does, for the manual.
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyValue {
    Nothing,
    Number,
    /// A number that is printed with its sign.
    Bonus,
    /// A level of [`Radiation`], which is kept as its place in that list.
    Radiation,
}

/// How far a weapon can fire. Of several properties, the one with the shortest reach counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Adjacent,
    OneIncrement,
    #[default]
    TenIncrements,
}

/// A property that changes none of the figures. A row starts from this, and says only where it differs.
const fn means(meaning: &'static str) -> PropertyRow {
    let (value, hit, reach) = (PropertyValue::Nothing, HitKind::Plain, Reach::TenIncrements);
    PropertyRow { value, hit, reach, penalty: 0, outlasts_hit: false, ecm: false, is_strict: true, meaning }
}

const ECM: PropertyRow = PropertyRow {
    outlasts_hit: true,
    ecm: true,
    is_strict: false,
    ..means("An ECM module, which a science officer activates. The GM applies what a hit does")
};

rows! {
    Property, "weapon property", PropertyRow {
        Anchoring = "anchoring" => PropertyRow {
            outlasts_hit: true,
            ..means("A hit tethers the two ships at their present distance, until `cut-free`, `break-free` or `release`. \
                     Alongside that ship, a `shoot` with it does no damage and allows `board`")
        },
        Array = "array" => PropertyRow {
            hit: HitKind::Wide,
            penalty: -4,
            ..means("Attacks every ship in the arc, friend or enemy, at −4 and with one roll for damage")
        },
        BreachingPod = "breaching pod" => PropertyRow {
            value: PropertyValue::Number,
            outlasts_hit: true,
            is_strict: false,
            ..means("Carries up to N boarders, and ignores the Damage Threshold. They are lost if it misses, is shot \
                     down or meets Shield Points")
        },
        BroadArc = "broad arc" | "broad" => means("Can also fire into the two neighbouring arcs, at −2"),
        Emp = "EMP" => PropertyRow {
            outlasts_hit: true,
            ..means("Does no damage. A hit where the shields are down makes a random system a step worse for 1d4 rounds")
        },
        ForceField = "force field" => PropertyRow {
            value: PropertyValue::Number,
            outlasts_hit: true,
            ..means("Firing drains up to N Shield Points from its own quadrant, and adds them to the damage")
        },
        GravityWell = "gravity well" => ECM,
        Hacking = "hacking" => ECM,
        Intimidating = "intimidating" => PropertyRow {
            outlasts_hit: true,
            ..means("In the round after a hit, a taunt of that ship has a second try, a second PHASE, or +2 to Intimidate")
        },
        Irradiate = "irradiate" => PropertyRow {
            value: PropertyValue::Radiation,
            outlasts_hit: true,
            ..means("A hit exposes the living crew to radiation for 1d4 rounds, which the GM applies")
        },
        Limited = "limited fire" | "limited" => PropertyRow {
            value: PropertyValue::Number,
            ..means("Can fire N times in a fight")
        },
        Line = "line" => PropertyRow {
            hit: HitKind::Wide,
            reach: Reach::OneIncrement,
            ..means("One check attacks each ship along a beam of one range increment, until a Damage Threshold stops it")
        },
        Melee = "melee" => PropertyRow {
            hit: HitKind::Close,
            reach: Reach::Adjacent,
            ..means("Reaches only a neighbouring hex. A deflector stops twice as much of it, and spines strike back")
        },
        NavScram = "nav-scram" => ECM,
        Pathogen = "pathogen" => PropertyRow {
            outlasts_hit: true,
            is_strict: false,
            ..means("A hit that damages the hull injects a pathogen, which attacks as a boarding party does")
        },
        Point = "point" => PropertyRow {
            value: PropertyValue::Bonus,
            reach: Reach::OneIncrement,
            ..means("Reaches one range increment. Once a round it rolls `point-defence` at +N against a projectile, unasked, \
                     which counts as a shot if it has limited fire")
        },
        Quantum = "quantum" => means("Each of its projectiles can roll one failed check again"),
        Ramming = "ramming" | "ram" => PropertyRow {
            hit: HitKind::Close,
            ..means("A prow, which never fires. It adds its damage to a ram, and allows a glancing blow")
        },
        Ripper = "ripper" => PropertyRow {
            hit: HitKind::Ripper,
            ..means("Each Shield Point stops 2 of its damage")
        },
        TractorBeam = "tractor beam" | "tractor" => PropertyRow {
            outlasts_hit: true,
            ..means("A hit holds a ship that is no larger in place, until `break-free` or `release`, and allows `haul`")
        },
        Vortex = "vortex" => PropertyRow {
            hit: HitKind::Vortex,
            outlasts_hit: true,
            ..means("A hit halves speed and worsens maneuverability for 1d4 rounds. Shields stop its damage, but are lost \
                     in that quadrant unless the pilot makes a `hazard` check at 15 + T")
        },
    }
}

impl Property {
    pub fn has_value(self) -> bool {
        self.row().value != PropertyValue::Nothing
    }

    /// The property with its value, as a stat block prints it.
    fn printed(self, value: i32) -> String {
        match self.row().value {
            PropertyValue::Nothing => self.to_string(),
            PropertyValue::Number => format!("{self} {value}"),
            PropertyValue::Bonus => format!("{self} {value:+}"),
            PropertyValue::Radiation => format!("{self} {}", Radiation::ALL[value as usize]),
        }
    }
}

words! {
    Radiation, "radiation level" { Low = "low", Medium = "medium", High = "high", Severe = "severe" }
}

/// The properties of one weapon.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    values: [Option<i32>; Property::ALL.len()],
    /// Those that the rules do not know, which are shown to the GM when the weapon is used.
    pub others: Vec<String>,
    // What their rows come to together. It is worked out as each is set, because bots ask for it very often.
    pub(super) hit: HitKind,
    pub(super) reach: Reach,
    pub(super) penalty: i32,
    pub(super) ecm: bool,
}

impl Properties {
    pub fn set(&mut self, property: Property, value: i32) {
        if self.values[property as usize].replace(value).is_none() {
            self.hit = self.hit.max(property.row().hit);
            self.reach = self.reach.min(property.row().reach);
            self.penalty += property.row().penalty;
            self.ecm |= property.row().ecm;
        }
    }

    pub fn value(&self, property: Property) -> Option<i32> {
        self.values[property as usize]
    }

    pub fn has(&self, property: Property) -> bool {
        self.value(property).is_some()
    }

    /// Each penalty that they put on a gunnery check, with its label.
    pub(super) fn penalties(&self) -> impl Iterator<Item = (i32, &'static str)> {
        let candidates = if self.penalty == 0 { &[] } else { Property::ALL };
        candidates.iter().filter(|&&it| self.has(it)).map(|it| (it.row().penalty, it.word()))
    }

    /// Each as a stat block prints it.
    pub fn printed(&self) -> impl Iterator<Item = String> {
        self.printed_if(|_| true)
    }

    /// The same for those that outlast a hit. One that the rules do not know may do so, and is included.
    pub fn lasting(&self) -> impl Iterator<Item = String> {
        self.printed_if(|row| row.outlasts_hit)
    }

    /// The same for those whose effect the GM has to apply.
    pub(super) fn left_to_gm(&self) -> Option<Vec<String>> {
        (self.ecm || !self.others.is_empty()).then(|| self.printed_if(|row| row.ecm).collect())
    }

    fn printed_if(&self, wanted: fn(&PropertyRow) -> bool) -> impl Iterator<Item = String> {
        let known = Property::ALL.iter().filter(move |it| wanted(it.row()));
        known.filter_map(|&it| Some(it.printed(self.value(it)?))).chain(self.others.iter().cloned())
    }
}
