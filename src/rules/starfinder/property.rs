//! The special properties that a weapon can have.

use crate::words::{Words, words};

words! {
    Property, "weapon property" {
        Anchoring = "anchoring",
        Array = "array",
        BroadArc = "broad arc" | "broad",
        Emp = "EMP",
        ForceField = "force field",
        Intimidating = "intimidating",
        Irradiate = "irradiate",
        Limited = "limited fire" | "limited",
        Line = "line",
        Melee = "melee",
        Point = "point",
        Quantum = "quantum",
        Ramming = "ramming" | "ram",
        Ripper = "ripper",
        TractorBeam = "tractor beam" | "tractor",
        Vortex = "vortex",
    }
}

impl Property {
    pub fn has_value(self) -> bool {
        matches!(self, Self::ForceField | Self::Irradiate | Self::Limited | Self::Point)
    }
}

words! {
    Radiation, "radiation level" { Low = "low", Medium = "medium", High = "high", Severe = "severe" }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    values: [Option<i32>; Property::ALL.len()],
    /// Those that the rules do not know, which are shown to the GM when the weapon is used.
    pub others: Vec<String>,
}

impl Properties {
    pub fn set(&mut self, property: Property, value: i32) {
        self.values[property as usize] = Some(value);
    }

    pub fn value(&self, property: Property) -> Option<i32> {
        self.values[property as usize]
    }

    pub fn has(&self, property: Property) -> bool {
        self.value(property).is_some()
    }

    /// Those whose effect is more than the hit's damage, as a stat block prints them.
    pub fn lasting(&self) -> impl Iterator<Item = String> {
        use Property::*;
        let mut lasting = Self { others: self.others.clone(), ..Self::default() };
        for property in [Anchoring, Emp, ForceField, Intimidating, Irradiate, TractorBeam, Vortex] {
            lasting.values[property as usize] = self.value(property);
        }
        Vec::from_iter(lasting.printed()).into_iter()
    }

    /// Each as a stat block prints it.
    pub fn printed(&self) -> impl Iterator<Item = String> {
        let known = Property::ALL.iter().filter_map(|&property| {
            Some(match (property, self.value(property)?) {
                (Property::Irradiate, level) => format!("{property} {}", Radiation::ALL[level as usize]),
                (Property::Point, bonus) => format!("{property} {bonus:+}"),
                (_, value) if property.has_value() => format!("{property} {value}"),
                _ => property.to_string(),
            })
        });
        known.chain(self.others.iter().cloned())
    }
}
