//! Chooses a role for each of a party who has none.

use toml::{Table, Value};

use super::crew::has_role;
use crate::rules::starfinder::{Role, Skill};
use crate::words::Words;

/// The posts that are filled after the helm, and the skill that suits each.
const POSTS: [(Role, Skill); 3] =
    [(Role::Engineer, Skill::Engineering), (Role::ScienceOfficer, Skill::Computers), (Role::Captain, Skill::Diplomacy)];

fn figure(value: Option<&Value>) -> Option<i64> {
    value.and_then(|it| it.as_integer().or_else(|| it.as_str()?.parse().ok()))
}

/// The best at Piloting takes the helm. Then the best bonus for any empty post takes it, and so on, for as long as that
/// leaves somebody for the guns. The rest are gunners.
pub fn seat(members: &mut [Table]) {
    let is_empty = |members: &[Table], role| !members.iter().any(|it| has_role(it, role));
    let standing =
        |members: &[Table]| Vec::from_iter((0..members.len()).rev().filter(|&at| !members[at].contains_key("role")));
    let bonus = |member: &Table, skill: Skill| figure(member.get(skill.word()));
    let ranks = |member: &Table, skill: Skill| figure(member.get("ranks").and_then(|it| it.get(skill.word())));
    let sit = |member: &mut Table, role: Role| drop(member.insert("role".into(), role.word().into()));

    let best = standing(members).into_iter().max_by_key(|&at| bonus(&members[at], Skill::Piloting));
    if let Some(at) = best.filter(|_| is_empty(members, Role::Pilot)) {
        sit(&mut members[at], Role::Pilot);
    }
    while standing(members).len() > usize::from(is_empty(members, Role::Gunner)) {
        let posts = POSTS.into_iter().rev().filter(|&(role, _)| is_empty(members, role));
        let offers = posts.flat_map(|post| standing(members).into_iter().map(move |at| (at, post)));
        let trained = offers.filter(|&(at, (_, skill))| ranks(&members[at], skill) != Some(0));
        let bids = trained.filter_map(|(at, (role, skill))| Some((bonus(&members[at], skill)?, at, role)));
        let Some((_, at, role)) = bids.max_by_key(|&(bonus, ..)| bonus) else { break };
        sit(&mut members[at], role);
    }
    for at in standing(members) {
        sit(&mut members[at], Role::Gunner);
    }
}
