//! What every imported Starfinder crew needs, whatever format it came in.

use toml::{Table, Value};

use super::Draft;
use crate::files::starfinder::TierValue;
use crate::rules::starfinder::{MOST_CREW, Role, Tier};
use crate::words::Words;

fn number(member: &Table, key: &str) -> Option<i64> {
    member.get(key)?.as_integer()
}

pub(super) fn has_role(member: &Table, role: Role) -> bool {
    member.get("role").and_then(Value::as_str).and_then(Role::from_word) == Some(role)
}

impl Draft {
    fn crew(&mut self) -> impl Iterator<Item = &mut Table> {
        self.keys.get_mut("crew").and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_table_mut)
    }

    pub(super) fn has_crew(&self) -> bool {
        self.keys.contains_key("crew")
    }

    fn pilot_has(&mut self, skill: &str) -> bool {
        self.crew().any(|member| has_role(member, Role::Pilot) && member.contains_key(skill))
    }

    /// Makes sure that someone has the role, so that a bonus can be set for them.
    pub(super) fn seat(&mut self, role: Role) {
        if !self.crew().any(|member| has_role(member, role)) {
            self.push("crew", Table::from_iter([("role".into(), role.word().into())]));
        }
    }

    /// A pilot with no Piloting is a player's, so their gunnery cannot be taken from the NPC table either.
    pub(super) fn want_pilot(&mut self) {
        self.seat(Role::Pilot);
        if !self.pilot_has("piloting") {
            self.want("crew.pilot.piloting", "its pilot's Piloting bonus, with the ship's modifier in it");
            if !self.pilot_has("gunnery") && !self.crew().any(|member| member.contains_key("gunnery")) {
                self.want("crew.pilot.gunnery", "its pilot's gunnery bonus");
            }
        }
    }

    /// Adds the ranks that the user has given to an AC and TL that were worked out without a pilot.
    pub(super) fn add_ranks(&mut self) {
        let keys = std::mem::take(&mut self.without_ranks);
        let stated = self.crew().find(|it| has_role(it, Role::Pilot)).and_then(|pilot| {
            let ranks = pilot.get("ranks").and_then(|ranks| ranks.get("piloting").unwrap_or(ranks).as_integer());
            ranks.filter(|&ranks| ranks > 0)
        });
        let named = keys.join(" ").to_uppercase().replace(' ', " and ");
        match stated {
            _ if keys.is_empty() => {}
            Some(ranks) => {
                for key in keys {
                    self.set(key, number(&self.keys, key).unwrap_or(0).saturating_add(ranks));
                }
                self.note(format!("The pilot's {ranks} ranks in Piloting are added to {named}."));
            }
            None => self.note_with_hint(
                format!("Left out: each of the pilot's ranks in Piloting adds 1 to {named}, and the file has none."),
                "Setting crew.pilot.ranks=N adds them.",
            ),
        }
    }

    /// Most blocks print no gunnery for the pilot, who needs it to ram.
    pub(super) fn arm_pilot(&mut self) {
        let gunners = self.crew().filter(|it| has_role(it, Role::Gunner)).filter_map(|it| number(it, "gunnery")).max();
        let tier = self.keys.get("tier").and_then(|tier| tier.clone().try_into().ok());
        let (gunnery, from) = match (gunners, tier) {
            _ if self.pilot_has("gunnery") => return,
            (Some(gunnery), _) => (gunnery, "the gunners'".into()),
            (None, Some(TierValue(tier))) => (npc_gunnery(tier), format!("the NPC table's for tier {tier}")),
            (None, None) => return,
        };
        self.crew()
            .filter(|it| has_role(it, Role::Pilot))
            .for_each(|it| drop(it.insert("gunnery".into(), gunnery.into())));
        self.note(format!("Assumed: the pilot's gunnery, which a ram needs, is {gunnery:+}, {from}."));
    }

    /// Takes from the most numerous role until the crew is within the limit.
    pub(super) fn trim_crew(&mut self) {
        const MOST: i64 = MOST_CREW as i64;
        let count = |member: &Table| number(member, "count").unwrap_or(1).clamp(1, MOST);
        let listed = self.crew().map(|member| number(member, "count").unwrap_or(1)).fold(0, i64::saturating_add);
        if listed <= MOST {
            return;
        }
        let mut counts: Vec<_> = self.crew().take(MOST_CREW).map(|member| count(member)).collect();
        for _ in MOST..counts.iter().sum() {
            counts.iter_mut().max().into_iter().for_each(|most| *most -= 1);
        }
        self.crew().zip(counts).for_each(|(member, count)| drop(member.insert("count".into(), count.into())));
        self.note(format!("Left out: of the {listed} who take actions, {MOST} are kept."));
    }
}

fn npc_gunnery(tier: Tier) -> i64 {
    [3, 5, 6, 7, 9, 10, 11, 12, 14, 15, 15, 16, 17, 19, 20, 22, 23, 25, 26, 28, 29][tier.whole() as usize]
}
