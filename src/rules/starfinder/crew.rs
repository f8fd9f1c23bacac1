//! The people at a starship's stations.

use super::Design;
use crate::words::words;

words! {
    Role, "role" {
        Captain = "captain",
        Engineer = "engineer",
        Gunner = "gunner",
        Pilot = "pilot",
        ScienceOfficer = "science-officer" | "science",
    }
}

/// One of the crew. Bonuses are totals as printed, the ship's modifiers included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub role: Role,
    pub piloting: Option<i32>,
    pub gunnery: Option<i32>,
    pub ranks: Option<i32>,
}

impl Design {
    pub fn pilot(&self) -> Option<&Member> {
        self.crew.iter().find(|member| member.role == Role::Pilot)
    }

    /// The best gunnery bonus among the gunners.
    pub fn best_gunner(&self) -> Option<i32> {
        self.crew.iter().filter(|member| member.role == Role::Gunner).filter_map(|member| member.gunnery).max()
    }

    /// A member's skill ranks. An NPC's are the ship's tier, and at least 1.
    pub fn ranks(&self, member: &Member) -> i32 {
        member.ranks.unwrap_or(self.tier.whole().max(1))
    }
}
