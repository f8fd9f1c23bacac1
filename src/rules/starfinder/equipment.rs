//! Everything aboard a ship that is not one of its figures: its systems, bays and special abilities, each by name.

use super::{Bearing, Design, Fitting, FittingRow, Phase};
use crate::words::Words;

/// A special ability, in the words of the ship's own stat block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ability {
    pub name: String,
    pub text: String,
    /// Whether the ship's figures and weapons hold all that it does.
    pub applied: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Equipment {
    /// Each as it is printed, such as "hangar bay (2)".
    names: Vec<String>,
    abilities: Vec<Ability>,
    /// A bit for each fitting that is among them, because the rules ask very often.
    fitted: u64,
}

const _: () = assert!(Fitting::ALL.len() <= u64::BITS as usize);

/// Something aboard that can bear on a fight, and that the rules do not apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForGm {
    pub name: String,
    /// What it does. It is empty if only the name is known.
    pub text: String,
    /// The weapon whose property it is.
    pub weapon: Option<String>,
    /// When it may apply. With `None` that is at any time.
    pub phase: Option<Phase>,
}

impl Equipment {
    pub fn new(names: Vec<String>, abilities: Vec<Ability>) -> Self {
        let all = names.iter().chain(abilities.iter().map(|it| &it.name));
        let fitted = all.filter_map(|name| Fitting::named(name)).fold(0, |bits, it| bits | 1 << it as u32);
        Self { names, abilities, fitted }
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    #[inline]
    pub fn has(&self, fitting: Fitting) -> bool {
        self.fitted >> fitting as u32 & 1 == 1
    }

    /// The printed names of one kind of thing.
    pub fn of_kind(&self, fitting: Fitting) -> impl Iterator<Item = &str> {
        let names = if self.has(fitting) { &self.names[..] } else { &[] };
        names.iter().map(String::as_str).filter(move |name| Fitting::named(name) == Some(fitting))
    }

    /// How many there are. A name's first number says how many it stands for.
    pub fn count(&self, fitting: Fitting) -> i32 {
        let number = |name: &str| name.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse::<u16>().ok());
        self.of_kind(fitting).map(|name| number(name).map_or(1, i32::from)).sum()
    }
}

impl Design {
    #[inline]
    pub fn is_fitted(&self, fitting: Fitting) -> bool {
        self.equipment.has(fitting)
    }

    /// Whatever the GM has to apply by hand, each once. A name that ramjam does not know is among them.
    pub fn left_to_gm(&self) -> Vec<ForGm> {
        let Equipment { names, abilities, .. } = &self.equipment;
        let described = abilities.iter().filter(|it| !it.applied).map(|it| (&it.name, it.text.as_str()));
        let things = described.chain(names.iter().map(|name| (name, ""))).filter_map(|(name, text)| {
            let (phase, meaning) = match Fitting::named(name).map(Fitting::row) {
                Some(&FittingRow { bearing: Bearing::LeftToGm(phase), meaning }) => (phase, meaning),
                // An ability's own text may say more than the figures that go by its name.
                Some(row) if row.bearing != Bearing::Counted || text.is_empty() => return None,
                _ => (None, text),
            };
            Some(ForGm { name: name.clone(), text: meaning.into(), weapon: None, phase })
        });
        let properties = self.weapons.iter().flat_map(|arm| {
            arm.properties.others.iter().map(|name| ForGm {
                name: name.clone(),
                text: String::new(),
                weapon: Some(arm.name.clone()),
                phase: Some(Phase::Gunnery),
            })
        });
        let mut all: Vec<ForGm> = Vec::new();
        for it in things.chain(properties) {
            if !all.iter().any(|other| other.name.eq_ignore_ascii_case(&it.name) && other.weapon == it.weapon) {
                all.push(it);
            }
        }
        all
    }
}
