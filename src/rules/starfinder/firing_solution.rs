//! Whether a weapon can fire on a ship, and the check that it would make.

use super::property::Reach;
use super::science::range_penalty;
use super::{
    Action, Aim, Assignment, CannotFire, Effect, Fight, Forbidden, Mount, Power, Property, Quadrant, Skill, System,
    TimedEffect, Weapon, rolls,
};
use crate::rules::{Bonus, Check, Difficulty, Game, ShipId, WeaponId, Working};
use crate::words::Words;

/// How one weapon can fire on one ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FiringSolution {
    pub weapon: WeaponId,
    pub target: ShipId,
    /// The arc whose weapons array it uses.
    pub arc: Quadrant,
    /// Whether firing it settles which arc may fire on the target for the rest of the round.
    pub commits: bool,
    /// Whether it reaches into a neighbouring arc.
    pub broad: bool,
    /// Whether a flyby lets it fire as if from range 1, into any quadrant.
    pub flyby: bool,
    pub distance: i32,
    /// What an eldritch shot adds to the weapon's range increment.
    pub extra_range: i32,
    /// The target's quadrant that a direct hit strikes.
    pub quadrant: Quadrant,
}

/// The action in which a weapon is to be fired, which limits how it can be.
#[derive(Clone, Copy, Debug)]
pub struct VolleyContext<'a> {
    pub ship: ShipId,
    pub action: Action,
    /// For a broadside, the one arc that may fire.
    pub only: Option<Quadrant>,
    /// The weapons that this action has aimed so far.
    pub already_aimed: &'a [FiringSolution],
}

impl VolleyContext<'_> {
    pub fn of(ship: ShipId, action: Action) -> Self {
        Self { ship, action, only: None, already_aimed: &[] }
    }
}

impl Weapon {
    pub fn reach(&self) -> i32 {
        self.reach_with(0)
    }

    /// How far it can fire with so many hexes added to its range increment.
    pub fn reach_with(&self, extra_range: i32) -> i32 {
        match self.properties.reach {
            Reach::Adjacent => 1,
            Reach::OneIncrement => self.range + extra_range,
            Reach::TenIncrements => 10 * (self.range + extra_range),
        }
    }

    /// Whether the weapon can fire into an arc. If so, this gives the arc whose weapons array it uses, and `true` if it
    /// reaches only by its broad arc.
    pub fn bearing(&self, arc: Quadrant) -> Option<(Quadrant, bool)> {
        let own = Quadrant::ALL.get(self.mount as usize);
        let broad = own.filter(|own| self.has(Property::BroadArc) && own.is_beam() != arc.is_beam());
        if self.mount.covers(arc) { Some((arc, false)) } else { broad.map(|&own| (own, true)) }
    }
}

impl FiringSolution {
    /// What range, a broad arc and the weapon's other properties take off the check.
    pub fn penalties(&self, weapon: &Weapon) -> [i32; 3] {
        [
            range_penalty(self.distance, weapon.range + self.extra_range),
            if self.broad { -2 } else { 0 },
            weapon.properties.penalty,
        ]
    }
}

impl Fight {
    /// The arcs of `ship` that hold `other`. After a barrel roll its port side faces starboard.
    #[inline]
    pub fn arcs(&self, ship: ShipId, other: ShipId) -> [Quadrant; 2] {
        let [first, second] = Quadrant::holding(self.board.pose(ship), self.board.pose(other).hex);
        [self.as_rolled(ship, first), self.as_rolled(ship, second)]
    }

    #[inline]
    pub fn as_rolled(&self, ship: ShipId, arc: Quadrant) -> Quadrant {
        if arc.is_beam() && self.has(ship, Effect::Rolled) { arc.mirrored() } else { arc }
    }

    /// `None` for a weapon that never runs out.
    #[inline]
    pub fn shots_left(&self, ship: ShipId, weapon: WeaponId) -> Option<i32> {
        let it = &self.ships[ship];
        it.design.weapons[weapon].most_shots().map(|most| (most - it.shots[weapon]).max(0))
    }

    /// What keeps a weapon from firing at all.
    #[inline]
    pub fn cannot_fire(&self, ship: ShipId, weapon: WeaponId) -> Option<CannotFire> {
        let arm = &self.ships[ship].design.weapons[weapon];
        let holds = arm.has(Property::TractorBeam) || arm.has(Property::Anchoring);
        match () {
            () if arm.has(Property::Ramming) => Some(CannotFire::Prow),
            () if arm.is_launcher() => Some(CannotFire::Launcher),
            () if holds && self.held_by(ship).any(|(_, hold)| hold.weapon == weapon) => Some(CannotFire::Holding),
            () if arm.has(Property::BreachingPod) && self.pod_load(ship, weapon) == 0 => Some(CannotFire::NoBoarders),
            () => self.out_of_action(ship, weapon),
        }
    }

    /// What keeps any weapon from being used, a launcher too.
    #[inline]
    pub(super) fn out_of_action(&self, ship: ShipId, weapon: WeaponId) -> Option<CannotFire> {
        let (it, round) = (&self.ships[ship], Some(self.board.round));
        let hindrance = |timed: &TimedEffect| match timed.effect {
            Effect::WeaponJammed(jammed) if jammed == weapon && timed.until == round => Some(CannotFire::Jammed),
            Effect::Accelerating(_) => Some(CannotFire::Accelerating),
            _ => None,
        };
        match () {
            () if self.shots_left(ship, weapon) == Some(0) => Some(CannotFire::Empty),
            () if it.now.breached != 0 && self.is_pod_wrecked(ship, weapon) => Some(CannotFire::PodWrecked),
            () if it.effects.has_rare() => it.effects.timed().iter().find_map(hindrance),
            () => None,
        }
    }

    pub fn firing_solution(
        &self,
        context: VolleyContext,
        weapon: WeaponId,
        target: ShipId,
    ) -> Result<FiringSolution, Forbidden> {
        let (ship, arm) = (context.ship, &self.ships[context.ship].design.weapons[weapon]);
        let no = |why| Forbidden::Weapon { ship, weapon, mount: arm.mount, target, why };
        let fired = self.ships[ship].round.fired & 1 << weapon.0 != 0
            || context.already_aimed.iter().any(|it| it.weapon == weapon);
        if context.action == Action::Shoot && !fired && self.would_secure(ship, weapon, target) {
            // The line is in the target already, so it need not lie in the weapon's arc.
            let arc = Quadrant::ALL.get(arm.mount as usize).copied().unwrap_or(self.arcs(ship, target)[0]);
            let quadrant = self.best_quadrant(ship, target, false);
            let solution = FiringSolution { weapon, target, arc, distance: 1, quadrant, ..FiringSolution::default() };
            return self
                .check_system(ship, context.action, self.array_for(ship, arm, System::weapons(arc)))
                .map(|()| solution);
        }
        let is_aimed = matches!(context.action, Action::Shoot | Action::PreciseTargeting);
        match (arm.is_ecm(), context.action.is_ecm()) {
            (true, false) => return Err(no(CannotFire::Ecm)),
            (false, true) => return Err(no(CannotFire::NotEcm)),
            (true, true) if arm.has(Property::GravityWell) && !self.has(ship, Effect::Diverted(Power::Weapons)) => {
                return Err(no(CannotFire::Unpowered));
            }
            _ if arm.has(Property::Rail) && !is_aimed => return Err(no(CannotFire::Rail)),
            _ => {}
        }
        let too_small = !arm.can_target(self.ships[target].design.size);
        let cannot_fire = self.cannot_fire(ship, weapon).or(fired.then_some(CannotFire::Fired));
        cannot_fire.or(too_small.then_some(CannotFire::TooSmall)).map_or(Ok(()), |why| Err(no(why)))?;

        let solution = self.bear(context, weapon, target).map_err(no)?;
        let reach = arm.reach_with(solution.extra_range);
        if solution.distance > reach {
            return Err(no(CannotFire::OutOfRange { distance: solution.distance, reach }));
        }
        if arm.has(Property::ForceField) && self.charge(ship)[solution.arc] == 0 {
            return Err(no(CannotFire::Drained));
        }
        self.check_system(ship, context.action, self.array_for(ship, arm, System::weapons(solution.arc)))
            .map(|()| solution)
    }

    /// Whether a shot is fired to put boarders aboard, and not for its damage. Nobody fires one without being told to.
    pub fn is_for_boarding(&self, ship: ShipId, solution: &FiringSolution) -> bool {
        self.ships[ship].design.weapons[solution.weapon].has(Property::BreachingPod)
            || self.would_secure(ship, solution.weapon, solution.target)
    }

    /// Picks the arc that a weapon fires from. After a flyby that can be any arc that the weapon covers. Otherwise it
    /// is the least damaged of those that hold the target.
    #[inline]
    fn bear(
        &self,
        VolleyContext { ship, action, only, already_aimed }: VolleyContext,
        weapon: WeaponId,
        target: ShipId,
    ) -> Result<FiringSolution, CannotFire> {
        let arm = &self.ships[ship].design.weapons[weapon];
        let chosen =
            |effect| if let Effect::Committed(on, arc) = effect { (on == target).then_some(arc) } else { None };
        let committed = self.ships[ship].effects.iter().find_map(chosen);
        let committed =
            committed.or(already_aimed.iter().find(|it| it.target == target && it.commits).map(|it| it.arc));
        let fits = |choice: Option<Quadrant>, arc| choice.is_none_or(|choice| choice == arc);
        let state = |arc| self.system_state(ship, System::weapons(arc));
        let solution = |arc, commits, broad, distance, flyby| {
            let (quadrant, extra_range) = (self.best_quadrant(ship, target, flyby), self.extra_range(ship, weapon));
            FiringSolution { weapon, target, arc, commits, broad, flyby, distance, extra_range, quadrant }
        };

        let inside = self.swallower(ship);
        if inside.is_some_and(|by| by != target) || self.swallower(target).is_some() {
            return Err(CannotFire::Swallowed);
        }
        // A creature is all round a ship that it has swallowed, and a rapid jam takes no account of arcs.
        if inside.is_some() || action == Action::RapidJam {
            let mut arcs = Quadrant::ALL.iter().copied().filter(|&arc| arm.mount.covers(arc) && fits(only, arc));
            let distance = if inside.is_some() { 1 } else { self.distance(ship, target) };
            let arc = arcs.next().ok_or(CannotFire::OutOfArc(only.unwrap_or_default()))?;
            return Ok(solution(arc, false, false, distance, false));
        }
        let flyby = self.has(ship, Effect::Flyby(target));
        let close = Quadrant::ALL.iter().copied().filter(|&arc| arm.mount.covers(arc));
        if flyby
            && let Some(arc) =
                close.filter(|&arc| fits(committed, arc) && fits(only, arc)).min_by_key(|&arc| state(arc))
        {
            return Ok(solution(arc, arm.mount != Mount::Turret, false, 1, true));
        }
        let arcs = self.arcs(ship, target);
        let shared = arcs[0] != arcs[1] && arm.mount != Mount::Turret && !flyby;
        let bearing = || {
            arcs[..1 + usize::from(arcs[0] != arcs[1])]
                .iter()
                .copied()
                .filter(|&arc| fits(only, arc))
                .filter_map(|arc| arm.bearing(arc))
        };
        let open = bearing().filter(|&(arc, _)| !shared || fits(committed, arc));
        match (open.min_by_key(|&(arc, broad)| (broad, state(arc))), committed) {
            (Some((arc, broad)), _) => Ok(solution(arc, shared, broad, self.distance(ship, target), false)),
            (None, Some(arc)) if bearing().next().is_some() => Err(CannotFire::Committed(arc)),
            (None, _) => Err(CannotFire::OutOfArc(arcs[0])),
        }
    }

    /// The quadrant of the target that a shot strikes. Where there is a choice, as there is of `any` after a flyby, the
    /// gunner picks the weakest if their side knows the target's shields.
    pub(super) fn best_quadrant(&self, ship: ShipId, target: ShipId, any: bool) -> Quadrant {
        let [facing, other] = self.arcs(target, ship);
        let shields = self.ships[target].now.shields;
        match () {
            () if facing == other && !any || !self.knows_defences(self.board.pieces[ship].side, target) => facing,
            () if any => shields.weakest(),
            () if shields[other] < shields[facing] => other,
            () => facing,
        }
    }

    /// How an aim can be fired: with its own weapon, or another of the same name, or if it names none with the best
    /// that bears.
    pub fn solution_for(
        &self,
        context: VolleyContext,
        Aim { weapon, target, into }: Aim,
    ) -> Result<FiringSolution, Forbidden> {
        let (ship, weapons) = (context.ship, &self.ships[context.ship].design.weapons);
        let solution = match weapon {
            Some(weapon) => self.firing_solution(context, weapon, target).or_else(|rule| {
                let twins = WeaponId::all(weapons).filter(|&twin| weapons[twin].name == weapons[weapon].name);
                twins.filter_map(|twin| self.firing_solution(context, twin, target).ok()).next().ok_or(rule)
            })?,
            None => {
                let best =
                    self.firing_solutions(context, target).min_by_key(|solution| -self.shot_rank(ship, solution));
                best.ok_or_else(|| self.nothing_bears(ship, Some(target)))?
            }
        };
        let arm = &weapons[solution.weapon];
        match into {
            Some(_) if arm.speed.is_some() && !solution.flyby => Err(Forbidden::Weapon {
                ship,
                weapon: solution.weapon,
                mount: arm.mount,
                target,
                why: CannotFire::Tracks,
            }),
            Some(quadrant) if solution.flyby || self.arcs(target, ship).contains(&quadrant) => {
                Ok(FiringSolution { quadrant, ..solution })
            }
            Some(quadrant) => Err(Forbidden::CannotStrike { target, quadrant }),
            None => Ok(solution),
        }
    }

    pub(super) fn nothing_bears(&self, ship: ShipId, target: Option<ShipId>) -> Forbidden {
        target.map_or(Forbidden::NoTarget(ship), |target| Forbidden::NothingBears {
            ship,
            target,
            distance: self.distance(ship, target),
            arc: self.arcs(ship, target)[0],
        })
    }

    pub fn firing_solutions(&self, context: VolleyContext, target: ShipId) -> impl Iterator<Item = FiringSolution> {
        let it = &self.ships[context.ship];
        // These are refused in any case, and leaving them out here saves working out why.
        let fresh = WeaponId::enumerate(&it.design.weapons)
            .filter(|(at, arm)| it.round.fired & 1 << at.0 == 0 && !arm.has(Property::Ramming));
        fresh.filter_map(move |(weapon, _)| self.firing_solution(context, weapon, target).ok())
    }

    /// Ranks a shot by its average damage and its penalties. It assumes an even chance to hit, so that the choice of
    /// weapon gives away nothing about the target.
    pub(super) fn shot_rank(&self, ship: ShipId, solution: &FiringSolution) -> i32 {
        if self.is_for_boarding(ship, solution) {
            return 0;
        }
        let arm = &self.ships[ship].design.weapons[solution.weapon];
        let penalty = solution.penalties(arm).iter().sum::<i32>()
            + self.system_state(ship, System::weapons(solution.arc)).penalty();
        (arm.damage.twice_mean() + 1) * (11 + penalty).max(1)
    }

    pub fn shot_check(&self, assignment: Assignment, solution: &FiringSolution, working: Working) -> Check {
        let (ship, arm) = (assignment.ship, &self.ships[assignment.ship].design.weapons[solution.weapon]);
        let (array, target) = (self.array_for(ship, arm, System::weapons(solution.arc)), solution.target);
        let bonus = self.with_circumstances(assignment, Some(array), self.gunnery_bonus(assignment, arm, working));
        let bonus = self.with_volley_penalty(assignment, target, self.with_weapon_penalties(ship, solution, bonus));
        let is_unguided = arm.has(Property::Rail);
        let is_locked = !is_unguided && self.network(ship).any(|it| self.has(it, Effect::LockedOn(target)));
        let bonus = bonus.with(if is_locked { 2 } else { 0 }, "locked on");
        let close = if solution.distance == 1 { 2 } else { 0 };
        let bonus =
            bonus.with(self.amount_if(ship, Effect::LinedUp(solution.target), close), "natural 20 on the flyby");
        let locks = arm.speed.is_some() || arm.is_ecm();
        let shielded = arm.is_ecm() && self.ships[solution.target].now.shields[solution.quadrant] > 0;
        let against = match self.interior(ship, target) {
            Some(gullet) => Bonus::of(working, if locks { gullet.tl } else { gullet.ac }, "from inside"),
            None => {
                self.defence(target, solution.quadrant, locks, working).with(if shielded { 2 } else { 0 }, "shields")
            }
        };
        let against =
            against.with(if arm.has(Property::Hacking) { self.anti_hacking(target) } else { 0 }, "anti-hacking");
        let check = self.by_action(assignment, self.gunnery(rolls::GUNNERY, ship, bonus, solution.target, against));
        let check = match () {
            () if arm.is_ecm() => Check { critical_on: None, ..check },
            () if is_unguided => check,
            () => self.targeted(check),
        };
        Check { difficulty: if locks { Difficulty::Tl } else { Difficulty::Ac }, ..check }
    }

    /// Adds what range, a broad arc and the weapon's other properties take off a shot.
    pub(super) fn with_weapon_penalties(&self, ship: ShipId, solution: &FiringSolution, bonus: Bonus) -> Bonus {
        let arm = &self.ships[ship].design.weapons[solution.weapon];
        let [range, broad, _] = solution.penalties(arm);
        let bonus = bonus.with(range, "range").with(broad, "broad arc");
        let bonus = arm.properties.penalties().fold(bonus, |bonus, (penalty, label)| bonus.with(penalty, label));
        bonus.with(arm.orbital_penalty(self.ships[solution.target].design.size), "orbital")
    }

    /// A science officer who has no gunnery bonus aims an ECM module with their ranks in Computers.
    fn gunnery_bonus(
        &self,
        Assignment { ship, member, action, .. }: Assignment,
        arm: &Weapon,
        working: Working,
    ) -> Bonus {
        let design = &self.ships[ship].design;
        let mystical = design.crew[member].mystical_gunnery.filter(|_| arm.has(Property::Mystical));
        if let Some(bonus) = mystical.filter(|&bonus| Some(bonus) > design.crew[member].skills[Skill::Gunnery]) {
            return Bonus::of(working, bonus, "mystical gunnery");
        }
        if action.is_ecm() && design.crew[member].skills[Skill::Gunnery].is_none() {
            return Bonus::of(working, design.ranks(&design.crew[member], Skill::Computers), "ranks in computers");
        }
        self.skill(ship, member, Skill::Gunnery, working)
    }
}
