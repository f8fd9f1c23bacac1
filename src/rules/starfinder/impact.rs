//! A weapon's hit, with all that its properties do.

use super::damage::Hit;
use super::shot::spines;
use super::{Action, Effect, Event, Fight, FiringSolution, Property, Referee, Skill, Subject, System, rolls};
use crate::dice::{Dice, RollRequest, Roller, Total};
use crate::rules::{Bonus, Check, CheckOutcome, Game, ShipId, Stat, Twice, WeaponId};

#[derive(Clone, Copy, Debug)]
pub(super) struct Impact {
    pub ship: ShipId,
    pub solution: FiringSolution,
    /// The gunnery check that made the hit. A prow's lasting properties have none of their own.
    pub roll: Option<CheckOutcome>,
    /// How far that check passed the target's AC or TL.
    pub margin: i32,
    pub precise: bool,
    /// What a force field adds, and what readying the weapon does.
    pub force: i32,
    pub readied: i32,
    /// Whether a natural 20 on an eldritch shot makes its damage 1s count as 2.
    pub eldritch: bool,
    /// How many ride in a breaching pod.
    pub boarders: i32,
}

impl Impact {
    pub fn plain(ship: ShipId, solution: FiringSolution) -> Self {
        Self {
            ship,
            solution,
            roll: None,
            margin: 0,
            precise: false,
            force: 0,
            readied: 0,
            eldritch: false,
            boarders: 0,
        }
    }
}

impl Fight {
    /// Applies a weapon's hit. `damage` keeps the weapon's roll, so that one roll serves for every ship that it hits.
    /// Gives `true` if the Damage Threshold stopped the hit.
    pub(super) fn impact(
        &mut self,
        impact: Impact,
        damage: &mut Option<Total>,
        referee: &mut Referee<impl Roller>,
    ) -> bool {
        let (ship, FiringSolution { weapon, target, quadrant, .. }) = (impact.ship, impact.solution);
        let design = self.ships[ship].design.clone();
        let arm = &design.weapons[weapon];
        let shielded = self.ships[target].now.shields[quadrant] > 0;
        let scrambled = 1 + i32::from(impact.roll.is_some_and(|roll| roll.critical));
        // A creature's attack deals its damage as well as its EMP. A machine's EMP deals none.
        let is_pulse = arm.has(Property::Emp) && (design.creature.is_none() || arm.damage.most() == 0);
        let riposte = arm.has(Property::Melee).then(|| self.spine_shot(target, ship, referee.working)).flatten();
        let (mut stopped, before) = (false, self.ships[target].now);
        if arm.is_ecm() {
            self.apply_lasting_properties(impact, &before, referee);
            return false;
        } else if arm.has(Property::BreachingPod) && shielded && !self.ships[target].design.deflector {
            referee.note(|| Event::StoppedByShields { ship: target, quadrant, property: Property::BreachingPod });
            self.lose_boarders(ship, impact.boarders, 0, referee);
        } else if is_pulse && shielded {
            referee.note(|| Event::StoppedByShields { ship: target, quadrant, property: Property::Emp });
        } else if is_pulse {
            self.scramble(ship, target, scrambled, referee);
        } else if arm.has(Property::Vortex) && shielded && !self.ships[target].design.deflector {
            referee.note(|| Event::StoppedByShields { ship: target, quadrant, property: Property::Vortex });
            self.ride_vortex(impact, referee);
        } else {
            stopped = self.deal_damage(impact, damage, referee);
            if self.ships[target].now.is_breached_since(&before) && self.status(target).on_map() {
                self.reach_inside(ship, Some(weapon), target, referee);
            }
            if arm.has(Property::Emp) && !shielded && self.status(target).on_map() {
                self.scramble(ship, target, scrambled, referee);
            }
            if impact.boarders > 0 {
                self.send_party(ship, target, impact.boarders, referee);
            }
        }
        if !arm.has(Property::Rail) {
            self.use_targeting(ship, target);
        }
        self.apply_lasting_properties(impact, &before, referee);
        if let Some(shot) = riposte {
            let (mut attacker, facing) = (self.body(ship), self.arcs(ship, target)[0]);
            spines(target, &shot, &mut attacker, facing, self.board.rulings, referee);
            self.ships[ship].now = attacker.now;
            self.board.pieces[target].modifiers.spend_roll(rolls::SPINES);
        }
        stopped
    }

    fn deal_damage(&mut self, impact: Impact, damage: &mut Option<Total>, referee: &mut Referee<impl Roller>) -> bool {
        let (ship, FiringSolution { weapon, target, quadrant, .. }) = (impact.ship, impact.solution);
        let (dice, arm) = (self.damage_dice(ship, weapon), &self.ships[ship].design.weapons[weapon]);
        let (kind, dt) = (arm.properties.hit, arm.has(Property::BreachingPod).then_some(0));
        let rail = arm.properties.dice(Property::Rail);
        let dice = if impact.eldritch { dice.counting_ones_as(dice.one.max(2)) } else { dice };
        let total = *damage.get_or_insert_with(|| referee.dice.total(RollRequest { name: rolls::DAMAGE, ship, dice }));
        referee.note(|| Event::WeaponDamage { weapon: self.weapon_name(ship, weapon), dice, total });
        let spikes = rail.filter(|_| impact.margin >= 5).map(|it| it.repeated(impact.margin / 5));
        let spikes = spikes.map_or(0, |dice| self.roll_property(ship, target, Property::Rail, dice, referee));
        let sum = Bonus::of(referee.working, total.value, "rolled")
            .with(spikes, "rail")
            .with(impact.force, "force field")
            .with(impact.readied, "readied");
        let sum = self.board.pieces[ship].modifiers.onto(Stat::Damage, sum);
        self.board.pieces[ship].modifiers.spend(Stat::Damage);
        let hit = Hit::new(sum.total.max(0), quadrant, rolls::TARGET_CRITICAL);
        let hit = impact.roll.map_or(hit, |roll| hit.rolled(roll));
        let aimed = self.targeted_system(ship, target).filter(|_| rail.is_none());
        let hit = Hit { precise: impact.precise, aimed, kind, dt, least: dice.least(), ..hit };
        if sum.total != total.value {
            referee.note(|| Event::DamageTotal { ship: target, damage: sum });
        }
        let Some(gullet) = self.interior(ship, target) else { return self.strike(target, hit, referee) };
        let hull = self.ships[target].now.hull;
        let stopped = self.strike(target, gullet.struck(hit), referee);
        self.blow_back(ship, impact.solution.arc, [hit.damage, hull - self.ships[target].now.hull], referee);
        stopped
    }

    /// What follows a hit that has damaged the hull: a weak spot that was found may give way, and a pathogen gets in.
    pub(super) fn reach_inside(
        &mut self,
        ship: ShipId,
        weapon: Option<WeaponId>,
        target: ShipId,
        referee: &mut Referee<impl Roller>,
    ) {
        const CHANCE: i32 = 25;
        for finder in [Action::Scan, Action::Scrying] {
            if self.use_up(ship, finder.critical(Subject::Ship(target))) {
                let die = referee.dice.roll(RollRequest { name: rolls::WEAKNESS, ship, dice: Dice::die(100) });
                referee.note(|| Event::WeaknessRoll { ship: target, die, chance: CHANCE });
                if die <= CHANCE {
                    self.deal_criticals(target, 1, None, referee);
                }
            }
        }
        if weapon.is_some_and(|weapon| self.ships[ship].design.weapons[weapon].has(Property::Pathogen)) {
            self.inject_pathogen(ship, target, referee);
        }
    }

    /// An EMP makes so many random systems a step worse for a while.
    pub(super) fn scramble(&mut self, ship: ShipId, target: ShipId, systems: i32, referee: &mut Referee<impl Roller>) {
        let until = self.board.round + self.roll_rounds(ship, referee);
        for _ in 0..systems {
            if let Some(system) = self.body(target).random_system(referee) {
                self.gain(target, Effect::Emp(system), Some(until), referee);
            }
        }
    }

    /// Shields that stop a vortex are stripped from that quadrant, unless the pilot succeeds at a check.
    fn ride_vortex(&mut self, impact: Impact, referee: &mut Referee<impl Roller>) {
        let FiringSolution { target, quadrant, .. } = impact.solution;
        let check = self.hazard_check(target, 15, referee);
        if !check.is_some_and(|check| referee.check(&check, self.board.rulings).success) {
            let mut shields = self.ships[target].now.shields;
            shields[quadrant] = 0;
            self.set_shields(target, shields, referee);
        }
    }

    /// A Piloting check that the pilot has no choice about. A ship that nobody is flying makes none.
    pub(super) fn hazard_check(&mut self, ship: ShipId, dc: i32, referee: &Referee<impl Roller>) -> Option<Check> {
        let pilot = self.pilot(ship).filter(|_| self.is_crewed(ship))?;
        let bonus = self.skill(ship, pilot, Skill::Piloting, referee.working);
        let bonus = self.with_penalties(ship, Action::Fly, Some(System::Engines), bonus);
        let bonus = self.spend_on(ship, rolls::HAZARD, bonus);
        let check = Check::new(rolls::HAZARD, ship, bonus, self.dc(dc, ship, "for tier", referee.working));
        Some(Check { twice: Twice::of(false, self.has(ship, Effect::Scrambled(true))), ..check })
    }

    pub(super) fn roll_rounds(&self, ship: ShipId, referee: &mut Referee<impl Roller>) -> u32 {
        let rounds = referee.dice.roll(RollRequest { name: rolls::ROUNDS, ship, dice: Dice::die(4) });
        referee.note(|| Event::DurationRoll { rounds });
        rounds as u32
    }
}
