//! The people at a starship's stations.

use std::ops::Index;

use super::{Action, Design, MemberId, Phase};
use crate::words::{Words, same, words};

/// The most people on one ship who take actions.
pub const MOST_CREW: usize = 32;

words! {
    Role, "role" {
        Captain = "captain",
        Engineer = "engineer",
        Gunner = "gunner",
        Pilot = "pilot",
        ScienceOfficer = "science-officer" | "science",
        ChiefMate = "chief-mate" | "mate" | "first-mate",
        MagicOfficer = "magic-officer" | "magic",
    }
}

impl Role {
    pub fn has_one_seat(self) -> bool {
        matches!(self, Self::Captain | Self::Pilot)
    }

    /// The phases in which it acts. A science officer acts in gunnery too, on a ship that has an ECM module.
    pub fn phases(self) -> &'static [Phase] {
        match self {
            Self::Captain => Phase::ALL,
            Self::Engineer | Self::MagicOfficer => &[Phase::Engineering],
            Self::ChiefMate => &[Phase::Engineering, Phase::Helm],
            Self::Pilot | Self::ScienceOfficer => &[Phase::Helm],
            Self::Gunner => &[Phase::Gunnery],
        }
    }

    /// The skills of which any one will do for its actions. A captain's actions each have their own, so there are none.
    pub fn skills(self) -> &'static [Skill] {
        match self {
            Self::Captain => &[],
            Self::Engineer => &[Skill::Engineering],
            Self::Pilot => &[Skill::Piloting],
            Self::ScienceOfficer => &[Skill::Computers],
            Self::Gunner => &[Skill::Gunnery],
            Self::ChiefMate => &[Skill::Athletics, Skill::Acrobatics],
            Self::MagicOfficer => &[Skill::Mysticism],
        }
    }

    /// The skills in which its advanced actions need ranks. A captain's and a gunner's go by level instead.
    pub fn ranked_skills(self) -> &'static [Skill] {
        if self == Self::Gunner { &[] } else { self.skills() }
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
        Athletics = "athletics",
        Acrobatics = "acrobatics",
        Mysticism = "mysticism",
        Perception = "perception",
        LifeScience = "life_science",
        PhysicalScience = "physical_science",
    }
}

impl Skill {
    /// Its name in a check's working.
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::LifeScience => "life science",
            Self::PhysicalScience => "physical science",
            _ => self.word(),
        }
    }
}

/// A number for each skill that a ship file gives one for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skills(pub [Option<i32>; Skill::ALL.len()]);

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
    /// Only a player character has a level. Anyone else's skills are printed totals, which include the ship's
    /// modifiers.
    pub level: Option<i32>,
    pub resolve: Option<i32>,
    /// The modifier of their key ability score, which they add when they lead boarders or the defence against them.
    pub key_ability: Option<i32>,
    /// Their gunnery with ranks in Mysticism and Wisdom, which a mystical weapon lets them use.
    pub mystical_gunnery: Option<i32>,
    pub skills: Skills,
    pub ranks: Skills,
}

impl Member {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.as_deref().is_some_and(|own| same(own, name))
    }

    /// Of these skills, the one in which they have the highest bonus. If they have none of them, it is the first.
    pub fn best_of(&self, skills: &[Skill]) -> Option<Skill> {
        skills.iter().copied().rev().max_by_key(|&skill| self.skills[skill])
    }
}

impl Design {
    pub fn pilot(&self) -> Option<&Member> {
        self.pilot_seat().map(|pilot| &self.crew[pilot])
    }

    pub fn pilot_seat(&self) -> Option<MemberId> {
        self.crew.iter().position(|member| member.role == Role::Pilot).map(MemberId)
    }

    /// What a member is called in an order: their name, or their role and, if others share it, a number.
    pub fn called(&self, member: MemberId) -> String {
        let person = &self.crew[member];
        let number = self.number(member).map(|number| format!("-{number}")).unwrap_or_default();
        person.name.clone().unwrap_or_else(|| format!("{}{number}", person.role))
    }

    /// A member's place among those who share their role, counted from 1, if anybody does share it.
    pub fn number(&self, member: MemberId) -> Option<usize> {
        let alike = |crew: &[Member]| crew.iter().filter(|it| it.role == self.crew[member].role).count();
        (alike(&self.crew) > 1).then(|| alike(&self.crew[..=member.0]))
    }

    /// A player character's level. An NPC's is the ship's tier, and at least 1.
    fn level(&self, member: &Member) -> i32 {
        member.level.unwrap_or(self.tier.whole().max(1))
    }

    /// A member's ranks in a skill that they have, which are their level unless the ship file says otherwise.
    pub(super) fn ranks(&self, member: &Member, skill: Skill) -> i32 {
        member.ranks[skill].or(member.skills[skill].map(|_| self.level(member))).unwrap_or(0)
    }

    /// A crew member's ranks in Piloting, which they add to the ship's AC and TL while they fly it.
    pub fn piloting_ranks(&self, member: Option<MemberId>) -> i32 {
        member.map_or(0, |member| self.ranks(&self.crew[member], Skill::Piloting))
    }

    /// Whether a member has the level that a captain's or gunner's action asks for, or the ranks that any other does.
    pub fn is_experienced(&self, member: &Member, action: Action) -> bool {
        let needed = action.row().experience;
        let ranks = || action.ranked_skills().iter().map(|&skill| self.ranks(member, skill)).max();
        needed == 0 || ranks().unwrap_or(self.level(member)) >= needed
    }
}
