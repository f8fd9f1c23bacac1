//! The people at a starship's stations.

use std::ops::Index;

use super::Design;
use crate::words::{same, words};

/// The most people on one ship who take actions.
pub const MOST_CREW: usize = 32;

words! {
    Role, "role" {
        Captain = "captain",
        Engineer = "engineer",
        Gunner = "gunner",
        Pilot = "pilot",
        ScienceOfficer = "science-officer" | "science",
    }
}

impl Role {
    pub fn has_one_seat(self) -> bool {
        matches!(self, Self::Captain | Self::Pilot)
    }
}

words! {
    Skill, "skill" {
        Piloting = "piloting",
        Gunnery = "gunnery",
        Engineering = "engineering",
        Computers = "computers",
        Diplomacy = "diplomacy",
        Intimidate = "intimidate",
        Bluff = "bluff",
    }
}

/// A number for each skill that a ship file gives one for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skills(pub [Option<i32>; 7]);

impl Index<Skill> for Skills {
    type Output = Option<i32>;

    fn index(&self, skill: Skill) -> &Option<i32> {
        &self.0[skill as usize]
    }
}

/// One of the crew.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: Option<String>,
    pub role: Role,
    /// Only a player character has one. Anyone else's skills are printed totals, the ship's modifiers included.
    pub level: Option<i32>,
    pub resolve: Option<i32>,
    pub skills: Skills,
    pub ranks: Skills,
}

impl Member {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| same(own, name))
    }
}

impl Design {
    pub fn pilot(&self) -> Option<&Member> {
        self.crew.iter().find(|member| member.role == Role::Pilot)
    }

    /// The best gunnery bonus among the gunners.
    pub fn best_gunner(&self) -> Option<i32> {
        self.crew.iter().filter(|member| member.role == Role::Gunner).filter_map(|it| it.skills[Skill::Gunnery]).max()
    }

    /// A member's ranks in a skill. An NPC's are the ship's tier, and at least 1.
    pub fn ranks(&self, member: &Member, skill: Skill) -> i32 {
        member.ranks[skill].unwrap_or(self.tier.whole().max(1))
    }
}
