//! The properties that outlast a weapon's hit: what each leaves on its target, and what that does in later phases.

use super::crew_action::Taken;
use super::damage::{Hit, HitKind};
use super::impact::Impact;
use super::{
    Action, Assignment, Class, Condition, CrewAction, Critical, Effect, Event, Fight, FiringSolution, Fitting,
    Forbidden, Power, Property, Quadrant, Radiation, Referee, System, SystemState, rolls,
};
use crate::dice::{Dice, RollRequest, Roller};
use crate::rules::{Bonus, Check, Game, ShipId, Status, WeaponId};
use crate::words::Words;

impl Fight {
    /// Applies each of them after a hit, whether or not it did any damage. The target was as `before` until the hit.
    pub(super) fn apply_lasting_properties(
        &mut self,
        impact: Impact,
        before: &Condition,
        referee: &mut Referee<impl Roller>,
    ) {
        let (design, FiringSolution { weapon, target, .. }) = (self.ships[impact.ship].design.clone(), impact.solution);
        let arm = &design.weapons[weapon];
        if !self.status(target).on_map() {
            return;
        }
        for property in arm.properties.outlasting() {
            self.apply_property(property, impact, before, referee);
        }
        if arm.has(Property::Melee) && design.is_fitted(Fitting::Powersap) {
            self.sap_power(impact.ship, target, referee);
        }
        let others = &arm.properties.others;
        if !others.is_empty() {
            referee.note(|| Event::LeftToGm { weapon: arm.name.clone(), properties: others.clone() });
        }
    }

    fn apply_property(
        &mut self,
        property: Property,
        impact: Impact,
        before: &Condition,
        referee: &mut Referee<impl Roller>,
    ) {
        let (ship, FiringSolution { weapon, target, distance, quadrant, .. }) = (impact.ship, impact.solution);
        let (design, round) = (self.ships[ship].design.clone(), self.board.round);
        let (arm, size) = (&design.weapons[weapon], self.ships[target].design.size);
        let (value, dice) =
            (arm.properties.value(property).unwrap_or(0), arm.properties.dice(property).unwrap_or(Dice::NONE));
        let (breached, is_active) =
            (self.ships[target].now.is_breached_since(before), self.status(ship) == Status::Active);
        match property {
            Property::Anchoring if is_active && !(arm.has(Property::TractorBeam) && size <= design.size) => {
                let tether = Some(distance.max(self.distance(ship, target)));
                self.gain(target, Effect::Held { by: ship, weapon, tether }, None, referee);
            }
            Property::TractorBeam if is_active && size <= design.size => {
                self.gain(target, Effect::Held { by: ship, weapon, tether: None }, None, referee);
            }
            Property::Jaws if is_active => self.bite(ship, weapon, target, breached, referee),
            Property::Swallow if is_active && !arm.has(Property::Jaws) => {
                self.bite(ship, weapon, target, breached, referee)
            }
            Property::Vortex => {
                let until = round + self.roll_rounds(ship, referee);
                self.gain(target, Effect::Vortex, Some(until), referee);
            }
            Property::Intimidating => self.gain(target, Effect::Intimidated(ship), Some(round + 1), referee),
            Property::Irradiate => self.irradiate(ship, target, Radiation::ALL[value as usize], referee),
            Property::Bugging if !self.has(target, Effect::Bugged) => self.gain(target, Effect::Bugged, None, referee),
            Property::Buster => self.renew(target, Effect::Busted, referee),
            Property::Suspending => self.renew(target, Effect::Suspended(quadrant, value), referee),
            Property::GravityTether => self.renew(ship, Effect::Towed(target), referee),
            Property::GravityWell => self.renew(target, Effect::GravityWell, referee),
            Property::DeathField => {
                let damage = match before.shields[quadrant] {
                    0 => self.roll_property(ship, target, property, dice, referee),
                    _ => dice.count,
                };
                referee.note(|| Event::CrewHarmed { ship: target, damage });
            }
            Property::Hacking => self.hack(ship, target, arm.class, impact.margin, referee),
            Property::NavScram => {
                let rounds = if arm.class == Class::Capital { self.roll_short_rounds(ship, referee) } else { 1 };
                self.gain(target, Effect::Scrambled(arm.class != Class::Light), Some(round + rounds), referee);
            }
            Property::Jamming => self.jam(ship, target, quadrant, referee),
            Property::Numbing if breached => self.numb(ship, target, referee),
            Property::Smoldering => {
                self.gain(target, Effect::Smoldering { by: ship, quadrant, dice }, Some(round + 1), referee)
            }
            Property::Spore if breached && self.spores(target).next().is_none() => {
                self.spread_spores(target, None, referee)
            }
            Property::VandalDrones
                if breached && self.vandals(target).is_none_or(|it| it.twice_mean() < dice.twice_mean()) =>
            {
                self.ships[target].effects.remove(is_vandals);
                self.gain(target, Effect::Vandals { by: ship, quadrant, dice }, None, referee);
            }
            Property::Teleportation if size.value() <= design.size.value() + 1 => {
                self.gain_for_round(ship, Effect::MayTeleport(target, value), referee);
            }
            _ => {}
        }
    }

    /// Rolls the dice that a property of `ship`'s weapon deals to `target`.
    pub(super) fn roll_property(
        &self,
        ship: ShipId,
        target: ShipId,
        property: Property,
        dice: Dice,
        referee: &mut Referee<impl Roller>,
    ) -> i32 {
        let total = referee.dice.total(RollRequest { name: rolls::PROPERTY_DAMAGE, ship, dice });
        referee.note(|| Event::PropertyDamage { ship: target, property, dice, total });
        total.value
    }

    /// The same in a later phase, when it is a deed of its own.
    pub(super) fn roll_lasting_damage(
        &self,
        ship: ShipId,
        target: ShipId,
        property: Property,
        dice: Dice,
        referee: &mut Referee<impl Roller>,
    ) -> i32 {
        referee.note(|| Event::LastingDamage { ship: target, property });
        self.roll_property(ship, target, property, dice, referee)
    }

    pub(super) fn roll_short_rounds(&self, ship: ShipId, referee: &mut Referee<impl Roller>) -> u32 {
        let rounds = referee.dice.roll(RollRequest { name: rolls::SHORT_ROUNDS, ship, dice: Dice::die(3) });
        referee.note(|| Event::ShortDurationRoll { rounds });
        rounds as u32
    }

    fn irradiate(&mut self, ship: ShipId, target: ShipId, level: Radiation, referee: &mut Referee<impl Roller>) {
        let rounds = self.roll_rounds(ship, referee);
        referee.note(|| Event::Irradiated { ship: target, level, rounds });
        if self.ships[target].design.is_fitted(Fitting::Biomechanical) {
            self.deal_criticals(target, [1, 2, 4, 4][level as usize], None, referee);
        }
    }

    fn jam(&mut self, ship: ShipId, target: ShipId, quadrant: Quadrant, referee: &mut Referee<impl Roller>) {
        let until = Some(self.board.round + 1);
        let is_free = |weapon| {
            !self.ships[target]
                .effects
                .timed()
                .iter()
                .any(|it| it.effect == Effect::WeaponJammed(weapon) && it.until == until)
        };
        let arms = WeaponId::enumerate(&self.ships[target].design.weapons);
        let open =
            arms.filter(|&(weapon, arm)| arm.has(Property::Limited) && arm.mount.covers(quadrant) && is_free(weapon));
        if let Some(weapon) = pick(ship, &Vec::from_iter(open.map(|(weapon, _)| weapon)), referee) {
            self.gain(target, Effect::WeaponJammed(weapon), until, referee);
        }
    }

    /// A ship file gives nobody's Fortitude, so the crew make one save together, and add their ship's tier.
    fn numb(&mut self, ship: ShipId, target: ShipId, referee: &mut Referee<impl Roller>) {
        let bonus = Bonus::of(referee.working, self.ships[target].design.tier.whole(), "tier");
        let bonus = self.spend_on(target, rolls::FORTITUDE, bonus);
        let save = Check::new(rolls::FORTITUDE, target, bonus, self.dc(10, ship, "for its tier", referee.working));
        if !referee.check(&Check { foe: Some(ship), ..save }, self.board.rulings).success {
            let (round, rounds) = (self.board.round, self.roll_short_rounds(ship, referee));
            self.gain(target, Effect::Numbed(round + 1), Some(round + rounds), referee);
        }
    }

    /// The penalty on the actions of a crew that has been numbed.
    #[inline]
    pub(super) fn numbness(&self, ship: ShipId) -> i32 {
        let is_numb = |effect| matches!(effect, Effect::Numbed(from) if from <= self.board.round);
        if self.ships[ship].effects.rare().any(is_numb) { -2 } else { 0 }
    }

    /// What busters and suspending weapons add to the DC of an action that would restore shields.
    pub(super) fn with_shield_interference(&self, ship: ShipId, order: CrewAction, dc: Bonus) -> Bonus {
        let is_diverted = order.powered().any(|power| power == Power::Shields);
        let restores = |quadrant| {
            let after = match order.action {
                Action::Balance => self.balanced(ship, order.shift).ok(),
                _ => is_diverted.then(|| self.recharged(ship, order.share, 1).ok()).flatten(),
            };
            after.is_some_and(|after| after[quadrant] > self.ships[ship].now.shields[quadrant])
        };
        let suspended = |effect| if let Effect::Suspended(at, by) = effect { restores(at).then_some(by) } else { None };
        dc.with(if is_diverted { self.amount_if(ship, Effect::Busted, 5) } else { 0 }, "for the buster")
            .with(self.ships[ship].effects.rare().filter_map(suspended).max().unwrap_or(0), "for suspended shields")
    }

    fn spores(&self, ship: ShipId) -> impl Iterator<Item = System> {
        self.ships[ship]
            .effects
            .iter()
            .filter_map(|it| if let Effect::Spores(system) = it { Some(system) } else { None })
    }

    /// Deals a critical, and leaves the spores in whichever system takes it.
    fn spread_spores(&mut self, ship: ShipId, from: Option<System>, referee: &mut Referee<impl Roller>) {
        let before = self.ships[ship].now;
        self.deal_criticals(ship, 1, from.map(Critical::of), referee);
        let now = self.ships[ship].now;
        let struck = System::ALL.iter().copied().find(|&it| now.damage_to(it) > before.damage_to(it));
        if let Some(system) = struck.filter(|&system| Some(system) != from) {
            self.ships[ship].effects.remove(|effect| matches!(effect, Effect::Spores(_)));
            self.gain(ship, Effect::Spores(system), None, referee);
        }
    }

    /// Spores that are left as the engineering phase ends strike again.
    pub(super) fn grow_spores(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let system = self.spores(ship).next();
        if system.is_some() && self.status(ship).on_map() {
            referee.note(|| Event::LastingDamage { ship, property: Property::Spore });
            self.spread_spores(ship, system, referee);
        }
    }

    pub(super) fn check_spores(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.spores(by.ship).next().is_some())
    }

    /// Clearing the spores also mends a step of the damage that they have done.
    pub(super) fn clear_spores(&mut self, Taken { ship, success, .. }: Taken, referee: &mut Referee<impl Roller>) {
        let system = self.spores(ship).next();
        if let Some(system) = system.filter(|_| success) {
            self.lose(ship, |effect| effect == Effect::Spores(system), referee);
            let now = &mut self.ships[ship].now;
            now.systems[system] = now.systems[system].worse(-1);
            if now.systems[system] == SystemState::Working {
                now.patches[system as usize] = 0;
            }
            referee.note(|| Event::Patched { ship, system, state: self.system_state(ship, system) });
        }
    }

    fn vandals(&self, ship: ShipId) -> Option<Dice> {
        self.ships[ship]
            .effects
            .iter()
            .find_map(|it| if let Effect::Vandals { dice, .. } = it { Some(dice) } else { None })
    }

    pub(super) fn check_vandals(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.vandals(by.ship).is_some())
    }

    pub(super) fn remove_vandals(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.success {
            self.shake_off_vandals(taken.ship, referee);
        }
    }

    pub(super) fn shake_off_vandals(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        self.lose(ship, is_vandals, referee);
    }

    /// Vandal drones tear at the hull as a gunnery phase begins. Neither shields nor a Damage Threshold stops them.
    pub(super) fn suffer_vandals(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let vandals = self.ships[ship].effects.iter().find(|&effect| is_vandals(effect));
        if let Some(Effect::Vandals { by, quadrant, dice }) = vandals.filter(|_| self.status(ship).on_map()) {
            let damage = self.roll_lasting_damage(by, ship, Property::VandalDrones, dice, referee);
            let hit = Hit::new(damage, quadrant, rolls::TARGET_CRITICAL);
            self.strike(ship, Hit { kind: HitKind::Inside, dt: Some(0), ..hit }, referee);
        }
    }

    /// The hits of the round before burn again as a round ends.
    pub(super) fn smolder(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        for at in 0..self.ships[ship].effects.timed().len() {
            let timed = self.ships[ship].effects.timed()[at];
            if let Effect::Smoldering { by, quadrant, dice } = timed.effect
                && timed.until == Some(self.board.round)
                && self.status(ship).on_map()
            {
                let damage = self.roll_lasting_damage(by, ship, Property::Smoldering, dice, referee);
                self.strike(ship, Hit::new(damage, quadrant, rolls::TARGET_CRITICAL), referee);
            }
        }
    }
}

fn is_vandals(effect: Effect) -> bool {
    matches!(effect, Effect::Vandals { .. })
}

/// One of several at random. No die is rolled if there is no choice.
pub(super) fn pick<T: Copy>(ship: ShipId, choices: &[T], referee: &mut Referee<impl Roller>) -> Option<T> {
    let die = match choices.len() as i32 {
        0 | 1 => 1,
        sides => referee.dice.roll(RollRequest { name: rolls::PICK, ship, dice: Dice::die(sides) }),
    };
    choices.get(die as usize - 1).copied()
}
