//! Rebuilding an NPC's ship for another tier.
//!
//! A ship file does not list all that its Build Points bought. So the ship is taken to have spent them all and to use
//! all its power, and only the difference is accounted for. A ship that was legal then stays legal.

use super::parts::{
    ARMOUR, ARMOUR_POINTS, BUILD_POINTS, Bulk, COUNTERMEASURES, FRAMES, MOST_NODES, POWER_CORES, SHIELDS,
    SIZE_MODIFIERS, computer_power,
};
use super::{Design, Quadrant, Quadrants, Skill, Tier};
use crate::words::{Words, same};

/// The parts that are changed. The frame, the thrusters and the weapons stay, so that it is still the same kind of ship.
#[derive(Clone, Copy)]
enum Part {
    Shields,
    Armour,
    Countermeasures,
    Computer,
}

const PARTS: [Part; 4] = [Part::Shields, Part::Armour, Part::Countermeasures, Part::Computer];

/// Each part's row in its table. A part that is in no table has none, and is left as it is.
#[derive(Clone, Copy)]
struct Build([Option<usize>; PARTS.len()]);

impl Build {
    fn of(design: &Design) -> Self {
        let ranks = design.piloting_ranks(design.pilot_seat());
        let row = |mark: i32, rows: usize| usize::try_from(mark).ok().filter(|&mark| mark < rows);
        let armour = row(design.ac - 10 - ranks - SIZE_MODIFIERS[design.size as usize], ARMOUR_POINTS.len());
        let shields = SHIELDS.iter().position(|[points, ..]| *points == design.shields.total());
        let computer = row(design.computer.bonus, MOST_NODES.len());
        let [shields, armour] = [shields, armour].map(|it| it.filter(|_| !design.deflector));
        Self([shields, armour, row(design.countermeasures, COUNTERMEASURES.len()), computer])
    }

    /// The Build Points of these parts, and the power that they draw.
    fn cost(self, design: &Design) -> Option<[i32; 2]> {
        let nodes = design.computer.nodes.max(1);
        PARTS.into_iter().zip(self.0).try_fold([0, 0], |[points, power], (part, row)| {
            let [more_points, more_power] = match (part, row) {
                (_, None) => [0, 0],
                (Part::Shields, Some(row)) => SHIELDS.get(row).map(|&[_, points, power]| [points, power])?,
                (Part::Armour, Some(row)) => [ARMOUR_POINTS.get(row)? * design.size.value(), 0],
                (Part::Countermeasures, Some(row)) => *COUNTERMEASURES.get(row)?,
                (Part::Computer, Some(row)) if nodes > *MOST_NODES.get(row)? => return None,
                (Part::Computer, Some(row)) => [(row * row) as i32 * nodes, computer_power(row as i32)],
            };
            Some([points + more_points, power + more_power])
        })
    }

    fn stepped(mut self, part: Part, by: isize) -> Option<Self> {
        self.0[part as usize] = Some(self.0[part as usize]?.checked_add_signed(by)?);
        Some(self)
    }
}

impl Design {
    /// The ship rebuilt for another tier, with a crew to match. It is `None` for a creature, for a ship with player
    /// characters or an unknown frame, and where the tier cannot pay for the parts that stay.
    pub fn at_tier(&self, tier: Tier) -> Option<Self> {
        let &(_, (.., increment, _)) =
            FRAMES.iter().find(|(name, _)| self.frame.as_deref().is_some_and(|it| same(it, name)))?;
        if self.creature.is_some() || self.crew.iter().any(|member| member.level.is_some()) {
            return None;
        }
        let budget = |tier: Tier| BUILD_POINTS.get(usize::try_from(tier.step() + 2).ok()?);
        let (build, pcu) = self.refit(budget(tier)? - budget(self.tier)?, tier.step() - self.tier.step())?;
        let hp = self.hp + increment as i32 * (tier.whole() / 4 - self.tier.whole() / 4);
        let mut ship =
            Self { tier, hp, ct: (self.ct + Self::usual_ct(hp) - Self::usual_ct(self.hp)).max(1), pcu, ..self.clone() };
        ship.retrain(self);
        ship.install(Build::of(self), build);
        (hp > 0).then_some(ship)
    }

    /// The parts and the core's output that so many more Build Points buy, for a rise of so many tiers.
    fn refit(&self, gained: i32, tiers: i32) -> Option<(Build, i32)> {
        let old = Build::of(self);
        let [old_points, old_power] = old.cost(self)?;
        let fitting = POWER_CORES
            .iter()
            .map(|(_, core)| core)
            .filter(|(.., [least, most])| (*least..=*most).contains(&self.size));
        let old_core = fitting.clone().find(|core| core.0 == self.pcu);
        // The least core that powers a build, if the build can be paid for.
        let core_for = |build: Build| {
            let [points, power] = build.cost(self)?;
            let needed = self.pcu + power - old_power;
            let (pcu, dearer) = match old_core {
                Some(old) => fitting
                    .clone()
                    .filter(|core| core.0 >= needed)
                    .min_by_key(|core| core.0)
                    .map(|core| (core.0, core.1 - old.1))?,
                None => (needed <= self.pcu).then_some((self.pcu, 0))?,
            };
            (points - old_points + dearer <= gained).then_some(pcu)
        };
        let mut build = old;
        // Going up, shields improve with each tier and the other parts with every second. Going down, each part in turn
        // is cut until the ship can be paid for.
        for tier in 0..tiers {
            for part in PARTS.into_iter().filter(|&part| matches!(part, Part::Shields) || tier % 2 == 0) {
                build = build.stepped(part, 1).filter(|&better| core_for(better).is_some()).unwrap_or(build);
            }
        }
        for part in PARTS.into_iter().cycle().take(PARTS.len() * SHIELDS.len()) {
            if let Some(pcu) = core_for(build) {
                return Some((build, pcu));
            }
            build = build.stepped(part, -1).unwrap_or(build);
        }
        None
    }

    /// An NPC's ranks are the ship's tier, and a skill's modifier grows by one and a half times the ranks.
    fn retrain(&mut self, old: &Self) {
        let [was, now] = [old.tier, self.tier].map(|tier| tier.whole().max(1));
        for member in &mut self.crew {
            for &skill in Skill::ALL {
                let gain = if skill == Skill::Gunnery { now - was } else { now * 3 / 2 - was * 3 / 2 };
                member.skills.0[skill as usize] = member.skills[skill].map(|bonus| bonus + gain);
                member.ranks.0[skill as usize] = member.ranks[skill].map(|ranks| (ranks + now - was).clamp(0, 20));
            }
        }
        let piloting = self.piloting_ranks(self.pilot_seat()) - old.piloting_ranks(old.pilot_seat());
        (self.ac, self.tl) = (self.ac + piloting, self.tl + piloting);
    }

    fn install(&mut self, old: Build, new: Build) {
        for (part, rows) in PARTS.into_iter().zip(old.0.into_iter().zip(new.0)) {
            let (Some(was), Some(now)) = rows else { continue };
            let marks = now as i32 - was as i32;
            match part {
                _ if marks == 0 => {}
                Part::Shields => self.shields = self.shields.shared_alike(SHIELDS[now][0]),
                Part::Armour => {
                    let [lock, turn] =
                        [Bulk::tl, Bulk::turn].map(|of| (of(&ARMOUR, now as i64) - of(&ARMOUR, was as i64)) as i32);
                    self.maneuverability = if turn == 0 { self.maneuverability } else { Some(self.maneuverability()) };
                    (self.ac, self.tl, self.turn) = (self.ac + marks, self.tl + lock, (self.turn + turn).max(0));
                }
                Part::Countermeasures => (self.countermeasures, self.tl) = (now as i32, self.tl + marks),
                Part::Computer => {
                    self.computer.bonus = now as i32;
                    self.computer.nodes = if now == 0 { 0 } else { self.computer.nodes.max(1) };
                }
            }
        }
    }
}

impl Quadrants {
    /// Another total, shared out in the same proportions. What is left over goes forward.
    fn shared_alike(self, total: i32) -> Self {
        let mut shares =
            Self(self.0.map(|points| if self.total() == 0 { total / 4 } else { points * total / self.total() }));
        shares[Quadrant::Forward] += total - shares.total();
        shares
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Computer, Member, Role, Size};
    use super::*;

    /// A tier 3 explorer with mk 2 armour and defences, basic 40 shields, a mk 1 duonode and a core of 150 PCU.
    fn explorer() -> Design {
        let mut pilot = Member::sample(Role::Pilot);
        (pilot.level, pilot.skills.0[Skill::Piloting as usize], pilot.ranks.0[Skill::Piloting as usize]) =
            (None, Some(13), Some(3));
        Design {
            tier: Tier::Whole(3),
            frame: Some("explorer".into()),
            size: Size::Medium,
            hp: 55,
            ct: 11,
            ac: 15,
            tl: 15,
            countermeasures: 2,
            shields: Quadrants([10; 4]),
            computer: Computer { bonus: 1, nodes: 2 },
            pcu: 150,
            crew: vec![pilot],
            ..Design::sample("explorer")
        }
    }

    /// Tier 4 has 20 more Build Points. They buy 50 shields for 1, mk 3 armour for 3, mk 3 defences for 1, a mk 2 computer for
    /// 6, and for 2 the core of 175 PCU that their 11 more PCU need.
    #[test]
    fn a_tier_buys_better_parts_and_a_rank_and_tier_4_adds_the_frames_hull() {
        let ship = explorer().at_tier(Tier::Whole(4)).unwrap();
        assert_eq!([ship.hp, ship.ct, ship.ac, ship.tl, ship.shields.total(), ship.pcu], [65, 13, 17, 17, 50, 175]);
        assert_eq!(ship.crew[0].skills[Skill::Piloting], Some(15));
    }

    #[test]
    fn a_rebuilt_ship_never_spends_more_points_or_power_than_it_gained() {
        let (old, core) = (explorer(), |pcu| POWER_CORES.iter().find(|(_, core)| core.0 == pcu).unwrap().1.1);
        for (step, ship) in (-2..=20).filter_map(|step| Some((step, old.at_tier(Tier::at_step(step))?))) {
            let [[points, power], [old_points, old_power]] = [&ship, &old].map(|it| Build::of(it).cost(it).unwrap());
            assert!(points + core(ship.pcu) - old_points - core(old.pcu) <= BUILD_POINTS[(step + 2) as usize] - 95);
            assert!(power - old_power <= ship.pcu - old.pcu);
        }
    }

    #[test]
    fn a_tier_that_cannot_pay_for_what_stays_gives_no_ship() {
        assert_eq!(explorer().at_tier(Tier::Fraction(4)), None);
    }
}
