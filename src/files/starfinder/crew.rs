//! A ship file's `[[crew]]`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::files::values::{D20Bonus, Int, Name, Word, or, unless};
use crate::files::{Error, require};
use crate::rules::starfinder::{MOST_CREW, Member, Role, Skill, Skills};
use crate::words::Words;

type Rank = Int<0, 30>;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a crew member's keys")]
pub struct MemberFile {
    name: Option<Name>,
    role: Word<Role>,
    count: Option<Int<1, { MOST_CREW as i32 }>>,
    level: Option<Int<1, 20>>,
    resolve: Option<Int<0, 50>>,
    /// The modifier of their key ability score.
    key_ability: Option<Int<0, 20>>,
    piloting: Option<D20Bonus>,
    gunnery: Option<D20Bonus>,
    /// Their gunnery with a mystical weapon, if ranks in Mysticism and Wisdom make it better.
    mystical_gunnery: Option<D20Bonus>,
    engineering: Option<D20Bonus>,
    computers: Option<D20Bonus>,
    diplomacy: Option<D20Bonus>,
    intimidate: Option<D20Bonus>,
    bluff: Option<D20Bonus>,
    athletics: Option<D20Bonus>,
    acrobatics: Option<D20Bonus>,
    mysticism: Option<D20Bonus>,
    perception: Option<D20Bonus>,
    life_science: Option<D20Bonus>,
    physical_science: Option<D20Bonus>,
    ranks: Option<Ranks>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "ranks are a number from 0 to 30, or one for each skill: { piloting = 5, computers = 2 }"
)]
enum Ranks {
    All(Rank),
    Each(BTreeMap<Word<Skill>, Rank>),
}

impl MemberFile {
    fn member(&self) -> Member {
        let skills = [
            self.piloting,
            self.gunnery,
            self.engineering,
            self.computers,
            self.diplomacy,
            self.intimidate,
            self.bluff,
            self.athletics,
            self.acrobatics,
            self.mysticism,
            self.perception,
            self.life_science,
            self.physical_science,
        ];
        let ranks = |skill| match self.ranks.as_ref()? {
            Ranks::All(ranks) => Some(ranks.0),
            Ranks::Each(each) => each.get(&Word(skill)).map(|ranks| ranks.0),
        };
        Member {
            name: self.name.clone().map(|name| name.0),
            role: self.role.0,
            level: self.level.map(|level| level.0),
            resolve: self.resolve.map(|points| points.0),
            key_ability: self.key_ability.map(|modifier| modifier.0),
            mystical_gunnery: self.mystical_gunnery.map(|bonus| bonus.0),
            skills: Skills(skills.map(|total| total.map(|total| total.0))),
            ranks: Skills(std::array::from_fn(|skill| ranks(Skill::ALL[skill]))),
        }
    }

    fn of(member: &Member, count: usize) -> Self {
        let [
            piloting,
            gunnery,
            engineering,
            computers,
            diplomacy,
            intimidate,
            bluff,
            athletics,
            acrobatics,
            mysticism,
            perception,
            life_science,
            physical_science,
        ] = member.skills.0.map(|total| total.map(Int));
        let each = Skill::ALL.iter().filter_map(|&skill| Some((Word(skill), Int(member.ranks[skill]?))));
        let ranks = match member.ranks.0 {
            [first, rest @ ..] if rest.iter().all(|&ranks| ranks == first) => first.map(Int).map(Ranks::All),
            _ => Some(Ranks::Each(each.collect())),
        };
        Self {
            name: member.name.clone().map(Name),
            role: Word(member.role),
            count: unless(count as i32, 1),
            level: member.level.map(Int),
            resolve: member.resolve.map(Int),
            key_ability: member.key_ability.map(Int),
            mystical_gunnery: member.mystical_gunnery.map(Int),
            piloting,
            gunnery,
            engineering,
            computers,
            diplomacy,
            intimidate,
            bluff,
            athletics,
            acrobatics,
            mysticism,
            perception,
            life_science,
            physical_science,
            ranks,
        }
    }
}

pub fn read(entries: &[MemberFile]) -> Result<Vec<Member>, Error> {
    let mut crew: Vec<Member> = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let key = |part: &str| format!("crew.{}.{part}", at + 1);
        let (count, role) = (or(entry.count, 1) as usize, entry.role.0);
        let member = entry.member();
        require!(member.name.is_none() || count == 1, Invalid, key("count"), "a named crew member is one person");
        require!(
            member.name.is_some() || member.level.is_none(),
            Missing,
            key("name"),
            "a player character needs a name"
        );
        require!(
            member.level.is_some() || member.resolve.is_none(),
            Invalid,
            key("resolve"),
            "only a player character, who has a level, has their own Resolve"
        );
        let name = member.name.as_deref();
        let taken = name.is_some_and(|name| crew.iter().any(|other| other.is_called(name)));
        require!(!taken, Invalid, key("name"), "two of the crew have this name");
        crew.extend(std::iter::repeat_n(member, count));
        let seated = crew.iter().filter(|member| member.role == role).count();
        require!(!role.has_one_seat() || seated == 1, Invalid, key("role"), "a ship has only one {role}");
        require!(
            crew.len() <= MOST_CREW,
            TooLarge,
            key("count"),
            "at most {MOST_CREW} of a crew can take actions; list the officers only"
        );
    }
    Ok(crew)
}

pub fn write(crew: &[Member]) -> Vec<MemberFile> {
    crew.chunk_by(|a, b| a == b).map(|alike| MemberFile::of(&alike[0], alike.len())).collect()
}
