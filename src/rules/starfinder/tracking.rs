//! Tracking weapons in flight, and point defence.

use super::arcs::towards;
use super::impact::Impact;
use super::{Action, Event, Fight, FiringSolution, Property, Quadrant, Referee, System, SystemState, rolls};
use crate::dice::{Roller, Total};
use crate::hex::{Pose, Side};
use crate::rules::{Bonus, Check, CheckOutcome, Difficulty, Game, ShipId, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Projectile {
    pub ship: ShipId,
    pub weapon: WeaponId,
    pub arc: Quadrant,
    pub target: ShipId,
    pub pose: Pose,
    /// The gunner's own bonus, which its later checks use.
    pub gunnery: i32,
    /// Whether a quantum weapon still has its reroll.
    pub reroll: bool,
    /// How many ride in it, if it is a breaching pod.
    pub boarders: i32,
}

impl Fight {
    /// `gunnery` is the gunner's own bonus.
    pub(super) fn launch(
        &mut self,
        gunnery: i32,
        impact: Impact,
        check: &Check,
        result: CheckOutcome,
        damage: &mut Option<Total>,
        referee: &mut Referee<impl Roller>,
    ) {
        let (ship, FiringSolution { weapon, arc, target, .. }) = (impact.ship, impact.solution);
        let design = &self.ships[ship].design;
        let reroll = design.weapons[weapon].has(Property::Quantum);
        let (pose, boarders) = (self.board.pose(ship), impact.boarders);
        if boarders > 0 {
            referee.note(|| Event::PodLaunched { ship, boarders });
        }
        let projectile = Projectile { ship, weapon, arc, target, pose, gunnery, reroll, boarders };
        let flying = self.pursue(projectile, impact, check, result, damage, referee);
        self.projectiles.extend(flying);
    }

    /// As the gunnery phase starts, each projectile checks again, with penalties but no help, and flies on.
    pub(super) fn track(&mut self, referee: &mut Referee<impl Roller>) {
        let mut projectiles = std::mem::take(&mut self.projectiles);
        projectiles.retain_mut(|projectile| {
            let Projectile { ship, weapon, arc, target, gunnery, boarders, .. } = *projectile;
            let there = self.status(target).on_map();
            referee.note(|| Event::ProjectileTracks { ship, weapon: self.weapon_name(ship, weapon), target, there });
            if !there {
                self.lose_boarders(ship, boarders, 0, referee);
                return false;
            }
            let bonus = Bonus::of(referee.working, gunnery, "gunnery");
            let array = self.array_for(ship, &self.ships[ship].design.weapons[weapon], System::weapons(arc));
            let bonus = self.with_penalties(ship, Action::Shoot, Some(array), bonus);
            let quadrant = self.as_rolled(target, Quadrant::holding(self.board.pose(target), projectile.pose.hex)[0]);
            let against = self.defence(target, quadrant, true, referee.working);
            let check = self.targeted(self.attack(rolls::TRACKING, ship, bonus, target, against));
            let check = Check { difficulty: Difficulty::Tl, ..check };
            self.board.pieces[ship].modifiers.spend_roll(rolls::TRACKING);
            let result = referee.check(&check, self.board.rulings);
            let solution = FiringSolution { weapon, target, arc, ..FiringSolution::default() };
            let impact = Impact { boarders, ..Impact::plain(ship, solution) };
            self.pursue(*projectile, impact, &check, result, &mut None, referee).map(|on| *projectile = on).is_some()
        });
        self.projectiles = projectiles;
    }

    /// Flies a projectile after its check, and gives it back if it has yet to arrive.
    fn pursue(
        &mut self,
        mut projectile: Projectile,
        impact: Impact,
        check: &Check,
        mut result: CheckOutcome,
        damage: &mut Option<Total>,
        referee: &mut Referee<impl Roller>,
    ) -> Option<Projectile> {
        if !result.success && std::mem::take(&mut projectile.reroll) {
            referee.note(|| Event::QuantumReroll {});
            result = referee.check(check, self.board.rulings);
        }
        if !result.success {
            referee.note(|| Event::ProjectileLost {});
            self.lose_boarders(projectile.ship, projectile.boarders, 0, referee);
            return None;
        }
        let (target, goal) = (projectile.target, self.board.pose(projectile.target));
        let speed = self.ships[projectile.ship].design.weapons[projectile.weapon].speed.unwrap_or(1);
        for _ in 0..speed.min(projectile.pose.hex.distance(goal.hex)) {
            let facing = towards(projectile.pose, goal.hex);
            projectile.pose = Pose { hex: projectile.pose.hex.step(facing), facing };
        }
        // After a flyby it is fired as if from range 1, so it arrives at once and where it was aimed.
        let flyby = impact.solution.flyby;
        if projectile.pose.hex != goal.hex && !flyby {
            let left = projectile.pose.hex.distance(goal.hex);
            referee.note(|| Event::ProjectileFlies { to: projectile.pose.hex, speed, left });
            return Some(projectile);
        }
        let entered = self.as_rolled(target, Quadrant::behind(Side::crossed(projectile.pose.facing, goal.facing)));
        let quadrant = if flyby { impact.solution.quadrant } else { entered };
        let result = self.past_phasing(target, check, result, referee);
        if !result.success || self.shoots_down(target, quadrant, speed, projectile.ship, referee) {
            self.lose_boarders(projectile.ship, projectile.boarders, 0, referee);
        } else {
            let solution = FiringSolution { quadrant, ..impact.solution };
            self.impact(Impact { solution, roll: Some(result), ..impact }, damage, referee);
        }
        None
    }

    /// Each point weapon that covers the quadrant has one try in a round. The bonus is the weapon's own, so anyone
    /// aboard can make it.
    pub(super) fn shoots_down(
        &mut self,
        ship: ShipId,
        quadrant: Quadrant,
        speed: i32,
        foe: ShipId,
        referee: &mut Referee<impl Roller>,
    ) -> bool {
        let design = self.ships[ship].design.clone();
        WeaponId::enumerate(&design.weapons).any(|(weapon, arm)| {
            let Some(point) = arm.properties.value(Property::Point) else { return false };
            let array = self.array_for(ship, arm, System::weapons(quadrant));
            let able = self.has_hands(ship) && self.system_state(ship, array) != SystemState::Wrecked;
            let ready =
                self.ships[ship].round.guarded & 1 << weapon.0 == 0 && self.out_of_action(ship, weapon).is_none();
            if !(able && ready && arm.mount.covers(quadrant)) {
                return false;
            }
            self.ships[ship].round.guarded |= 1 << weapon.0;
            self.ships[ship].shots[weapon] += 1;
            referee.note(|| Event::PointDefence { ship, weapon: arm.name.clone() });
            let dc = Bonus::of(referee.working, 10, "DC").with(speed, "for its speed");
            let bonus =
                self.with_penalties(ship, Action::Shoot, Some(array), Bonus::of(referee.working, point, "point"));
            let check = self.gunnery_check(rolls::POINT_DEFENCE, ship, bonus, dc);
            self.board.pieces[ship].modifiers.spend_roll(rolls::POINT_DEFENCE);
            let downed = referee.check(&Check { foe: Some(foe), ..check }, self.board.rulings).success;
            if downed {
                referee.note(|| Event::ShotDown {});
            }
            downed
        })
    }
}
