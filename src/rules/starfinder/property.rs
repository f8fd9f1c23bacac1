//! The table of the special properties that a weapon can have.

use super::HitKind;
use crate::dice::Dice;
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
    Dice,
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

/// The same for one that ship files of format 1 left to the GM.
const fn later(meaning: &'static str) -> PropertyRow {
    PropertyRow { is_strict: false, ..means(meaning) }
}

/// One of those that does something after its hit.
const fn lasting(value: PropertyValue, meaning: &'static str) -> PropertyRow {
    PropertyRow { value, outlasts_hit: true, ..later(meaning) }
}

const fn module(meaning: &'static str) -> PropertyRow {
    PropertyRow { ecm: true, ..lasting(PropertyValue::Nothing, meaning) }
}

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
        Automated = "automated" =>
            later("If nobody has fired it, it fires at the nearest enemy as the round ends, with the ship's tier as its \
                   bonus. `free-attack hold` stops that"),
        BreachingPod = "breaching pod" => PropertyRow {
            value: PropertyValue::Number,
            outlasts_hit: true,
            is_strict: false,
            ..means("Carries up to N boarders, and ignores the Damage Threshold. They are lost if it misses, is shot \
                     down or meets Shield Points")
        },
        BroadArc = "broad arc" | "broad" => means("Can also fire into the two neighbouring arcs, at −2"),
        Bugging = "bugging" => lasting(PropertyValue::Nothing, "A hit plants a tracker, which no cloak can hide"),
        Burrowing = "burrowing" => PropertyRow {
            hit: HitKind::Burrowing,
            reach: Reach::OneIncrement,
            ..later("Reaches one range increment. Half of its damage passes the shields, and the Damage Threshold is halved")
        },
        Buster = "buster" => PropertyRow {
            hit: HitKind::Buster,
            ..lasting(PropertyValue::Nothing, "What is left after a quadrant's shields goes to those on each side, and \
                      then is halved. In the next round, power to the shields is 5 harder")
        },
        DeathField = "death field" => PropertyRow {
            hit: HitKind::DeathField,
            ..lasting(PropertyValue::Dice, "Deals only its least damage to the hull. Everyone living aboard takes its \
                      dice, or through shields 1 for each die")
        },
        Deployed = "deployed" =>
            later("Never fires. `deploy-drone` launches a drone that carries it, three times in a fight"),
        Emp = "EMP" => PropertyRow {
            outlasts_hit: true,
            ..means("Does no damage. A hit where the shields are down makes a random system a step worse for 1d4 rounds")
        },
        ForceField = "force field" => PropertyRow {
            value: PropertyValue::Number,
            outlasts_hit: true,
            ..means("Firing drains up to N Shield Points from its own quadrant, and adds them to the damage")
        },
        GravityTether = "gravity tether" =>
            lasting(PropertyValue::Nothing, "In the round after a hit, +2 speed for a move whose every hex nears that ship"),
        GravityWell = "gravity well" =>
            module("An ECM module that needs power diverted to the weapons. A hit halves speed and worsens \
                    maneuverability for the next round"),
        Hacking = "hacking" =>
            module("An ECM module. For 1 round, and 1 more for each 5 by which it hits, the enemy's computer is lost, \
                    and its bonus is a penalty on the first checks of each round"),
        Intimidating = "intimidating" => PropertyRow {
            outlasts_hit: true,
            ..means("In the round after a hit, a taunt of that ship has a second try, a second PHASE, or +2 to Intimidate")
        },
        Irradiate = "irradiate" => PropertyRow {
            value: PropertyValue::Radiation,
            outlasts_hit: true,
            ..means("A hit exposes the living crew to radiation for 1d4 rounds, which the GM applies")
        },
        Jamming = "jamming" =>
            lasting(PropertyValue::Nothing, "A hit jams a limited-fire weapon in that quadrant for the next round"),
        Jaws = "jaws" =>
            lasting(PropertyValue::Number, "A creature's hit holds a ship that is no larger, until `break-free` at DC N. \
                    Neither can move, and both have −2 to AC, TL and the order of moving"),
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
        Mine = "mine" => PropertyRow {
            value: PropertyValue::Number,
            ..later("Never fires. `lay-mines` drops N along the ship's path")
        },
        Mystical = "mystical" => later("A gunner may use their `mystical_gunnery`"),
        NavScram = "nav-scram" =>
            module("An ECM module. In the next round, the enemy keeps the worse of two rolls for the order of moving. A \
                    heavy one does so to all Piloting, and a capital one for 1d3 rounds"),
        Numbing = "numbing" =>
            lasting(PropertyValue::Nothing, "If it damages the hull, the crew roll `fortitude` at 10 + E, or have −2 to \
                    their actions for 1d3 rounds"),
        Orbital = "orbital" => PropertyRow {
            value: PropertyValue::Number,
            ..later("−4 against a Medium or smaller ship, and −2 against a Large, Huge or Gargantuan one")
        },
        Pathogen = "pathogen" => PropertyRow {
            outlasts_hit: true,
            is_strict: false,
            ..means("A hit that damages the hull injects a pathogen, which attacks as a boarding party does")
        },
        Pod = "pod" =>
            later("Hull damage in its quadrant wrecks it. A critical to that arc's weapons explodes the shots that it has left"),
        Point = "point" => PropertyRow {
            value: PropertyValue::Bonus,
            reach: Reach::OneIncrement,
            ..means("Reaches one range increment. Once a round it rolls `point-defence` at +N against a projectile, unasked, \
                     which counts as a shot if it has limited fire")
        },
        Quantum = "quantum" => means("Each of its projectiles can roll one failed check again"),
        Rail = "rail" => PropertyRow {
            value: PropertyValue::Dice,
            ..later("Adds its dice for each 5 by which it hits. Only `shoot` and `precise-targeting` fire it, and no \
                     science officer helps")
        },
        Ramming = "ramming" | "ram" => PropertyRow {
            hit: HitKind::Close,
            ..means("A prow, which never fires. It adds its damage to a ram, and allows a glancing blow")
        },
        Restricted = "restricted" => later("Few can buy it. It does nothing in a fight"),
        Ripper = "ripper" => PropertyRow {
            hit: HitKind::Ripper,
            ..means("Each Shield Point stops 2 of its damage")
        },
        Smart = "smart" => later("After each later helm phase, its mines move 1 hex towards an enemy within 20"),
        Smoldering = "smoldering" | "smouldering" =>
            lasting(PropertyValue::Dice, "The quadrant that it hits takes its dice again as the next round ends"),
        Spore = "spore" =>
            lasting(PropertyValue::Nothing, "If it damages the hull it deals a critical, and another after each engineering \
                    phase until `clear-spores`"),
        Suspending = "suspending" =>
            lasting(PropertyValue::Number, "Through the next round, restoring the shields that it hit is N harder"),
        Swallow = "swallow starship" | "swallow" =>
            lasting(PropertyValue::Nothing, "A hit takes a smaller ship into the creature's `gullet`. With jaws, they must \
                    hold it already. Without, it must damage the hull"),
        Teleportation = "teleportation" =>
            lasting(PropertyValue::Number, "After a hit on a ship at most one size larger, the crew may teleport it N hexes, \
                    or change places with it"),
        TractorBeam = "tractor beam" | "tractor" => PropertyRow {
            outlasts_hit: true,
            ..means("A hit holds a ship that is no larger in place, until `break-free` or `release`, and allows `haul`")
        },
        Transposition = "transposition" => PropertyRow {
            value: PropertyValue::Number,
            ..later("Its mines are harmless warp pucks, to which `recall-beacon` teleports the ship")
        },
        VandalDrones = "vandal drones" | "vandal" =>
            lasting(PropertyValue::Dice, "If it damages the hull, the ship loses its dice in hull in each later gunnery \
                    phase, until `remove-drones`, a barrel roll, a flip and burn or a flyby"),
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
}

words! {
    Radiation, "radiation level" { Low = "low", Medium = "medium", High = "high", Severe = "severe" }
}

/// The properties of one weapon.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    /// A bit for each that it has, because the rules ask very often.
    present: u64,
    values: Vec<(Property, i32)>,
    dice: Vec<(Property, Dice)>,
    /// Those that the rules do not know, which are shown to the GM when the weapon is used.
    pub others: Vec<String>,
    // What their rows come to together. It is worked out as each is set, because bots ask for it very often.
    pub(super) hit: HitKind,
    pub(super) reach: Reach,
    pub(super) penalty: i32,
    pub(super) ecm: bool,
    outlasts_hit: bool,
}

const _: () = assert!(Property::ALL.len() <= u64::BITS as usize);

impl Properties {
    pub fn set(&mut self, property: Property, value: i32) {
        self.values.retain(|&(it, _)| it != property);
        self.values.push((property, value));
        self.values.sort_unstable();
        if !self.has(property) {
            self.present |= 1 << property as u32;
            self.hit = self.hit.max(property.row().hit);
            self.reach = self.reach.min(property.row().reach);
            self.penalty += property.row().penalty;
            self.ecm |= property.row().ecm;
            self.outlasts_hit |= property.row().outlasts_hit;
        }
    }

    /// Sets a property whose value is dice.
    pub fn set_dice(&mut self, property: Property, dice: Dice) {
        self.set(property, 0);
        self.dice.retain(|&(it, _)| it != property);
        self.dice.push((property, dice));
        self.dice.sort_by_key(|&(it, _)| it);
    }

    pub fn dice(&self, property: Property) -> Option<Dice> {
        self.dice.iter().find(|&&(it, _)| it == property).map(|&(_, dice)| dice)
    }

    #[inline]
    pub fn value(&self, property: Property) -> Option<i32> {
        let values = if self.has(property) { &self.values[..] } else { &[] };
        values.iter().find(|&&(it, _)| it == property).map(|&(_, value)| value)
    }

    #[inline]
    pub fn has(&self, property: Property) -> bool {
        self.present >> property as u32 & 1 == 1
    }

    /// Each penalty that they put on a gunnery check, with its label.
    pub(super) fn penalties(&self) -> impl Iterator<Item = (i32, &'static str)> {
        let candidates = if self.penalty == 0 { &[] } else { Property::ALL };
        candidates.iter().filter(|&&it| self.has(it)).map(|it| (it.row().penalty, it.word()))
    }

    /// Those that do something after a hit's damage is dealt.
    pub(super) fn outlasting(&self) -> impl Iterator<Item = Property> {
        let candidates = if self.outlasts_hit { Property::ALL } else { &[] };
        candidates.iter().copied().filter(|&it| it.row().outlasts_hit && self.has(it))
    }

    /// Each as a stat block prints it.
    pub fn printed(&self) -> impl Iterator<Item = String> {
        self.printed_if(|_| true)
    }

    /// The same for those that outlast a hit. One that the rules do not know may do so, and is included.
    pub fn lasting(&self) -> impl Iterator<Item = String> {
        self.printed_if(|row| row.outlasts_hit)
    }

    fn printed_one(&self, property: Property) -> Option<String> {
        let value = self.value(property)?;
        Some(match property.row().value {
            PropertyValue::Nothing => property.to_string(),
            PropertyValue::Number => format!("{property} {value}"),
            PropertyValue::Bonus => format!("{property} {value:+}"),
            PropertyValue::Dice => format!("{property} {}", self.dice(property)?),
            PropertyValue::Radiation => format!("{property} {}", Radiation::ALL[value as usize]),
        })
    }

    fn printed_if(&self, wanted: fn(&PropertyRow) -> bool) -> impl Iterator<Item = String> {
        let known = Property::ALL.iter().filter(move |it| wanted(it.row()));
        known.filter_map(|&it| self.printed_one(it)).chain(self.others.iter().cloned())
    }
}
