//! What the Starfinder books' tables say of a ship's parts, for every reader.

use toml::Table;

use super::Draft;
use crate::dice::Dice;
use crate::files::starfinder::catalogue::{self, Listed};
use crate::rules::starfinder::{Quadrant, Training};
use crate::words::{Words, words};

words! {
    Range, "range" { Short = "short", Medium = "medium" | "mid", Long = "long" }
}

impl Range {
    pub fn hexes(self) -> i32 {
        [5, 10, 20][self as usize]
    }
}

/// The modifier of cut-rate sensors.
pub const CUT_RATE: i32 = -2;

/// The damage of spines of this mark.
pub fn spines(mark: i32) -> Option<&'static str> {
    ["1d4", "3d4", "5d4", "8d4", "12d4"].get(usize::try_from(mark).ok()?.checked_sub(1)?).copied()
}

/// The catalogue's entry for "coilgun", "coilguns" or "linked coilguns", and the damage that goes with that name.
pub fn listed(name: &str) -> Option<(&'static Listed, Dice)> {
    let name = name.to_lowercase();
    let (name, linked) = name.strip_prefix("linked").map_or((name.as_str(), 1), |name| (name, 2));
    let singular = |(plural, single)| catalogue::get(&format!("{}{single}", name.strip_suffix(plural)?));
    let listed = [("", ""), ("s", ""), ("es", ""), ("ies", "y")].into_iter().find_map(singular)?;
    let each = listed.damage.0;
    Some((listed, Dice { count: each.count * linked, plus: each.plus * linked, ..each }))
}

/// The security and the expansion bays that bear on a fight.
pub struct Fittings {
    pub biometric_locks: bool,
    /// How many countermeasures the computer has.
    pub countermeasures: i32,
    pub antipersonnel: Option<Antipersonnel>,
    pub training: Option<Training>,
    pub medical_bay: bool,
    pub arcane_laboratory: bool,
    pub breaching_pods: i32,
}

pub struct Antipersonnel {
    pub heavy: bool,
    pub level: Option<i32>,
}

impl Fittings {
    /// The most pods that are fitted, so that they cannot crowd out a ship's weapons.
    const MOST_PODS: i32 = 10;

    /// Gives a draft the keys that these come to, and returns its notes without their capitals and full stops. The
    /// book rounds each third up.
    pub fn set(self, draft: &mut Draft) -> Vec<String> {
        let (mut notes, third) = (Vec::new(), |number: i32| (number.min(30) + 2) / 3);
        let security = i32::from(self.biometric_locks) + third(self.countermeasures);
        if security > 0 {
            draft.set("security", security);
        }
        if let Some(Antipersonnel { heavy, level }) = self.antipersonnel {
            let bonus = 2 * i32::from(heavy) + third(level.unwrap_or(1));
            draft.set("antipersonnel", bonus);
            notes.extend(level.is_none().then(|| {
                format!("the antipersonnel weapon's level is not given; assumed 1, which adds {bonus} against boarders")
            }));
        }
        self.training.inspect(|training| draft.set("training", training.word()));
        for (key, _) in
            [("medical_bay", self.medical_bay), ("arcane_laboratory", self.arcane_laboratory)].iter().filter(|it| it.1)
        {
            draft.set(key, true);
        }
        for _ in 0..self.breaching_pods.min(Self::MOST_PODS) {
            draft.push(
                "weapons",
                Table::from_iter([("name".into(), "breaching pod".into()), ("arc".into(), "turret".into())]),
            );
        }
        notes.extend(
            (self.breaching_pods > 0)
                .then(|| "each breaching pod is listed as a weapon that can launch into any arc".into()),
        );
        notes
    }
}

impl Draft {
    pub(super) fn set_quadrants(&mut self, key: &str, points: [impl Into<toml::Value>; 4]) {
        for (quadrant, points) in Quadrant::ALL.iter().zip(points) {
            self.set(&format!("{key}.{quadrant}"), points);
        }
    }
}
