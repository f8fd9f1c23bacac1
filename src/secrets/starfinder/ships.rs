//! What a side knows of the other sides' ships. It takes whatever it does not know to be as on its own first ship.

use std::sync::Arc;

use crate::rules::starfinder::{
    BASICS, Condition, DEFENCES, Design, Effect, Equipment, Fight, FreeAttack, Member, Quadrants, Ship, Subject,
};
use crate::rules::{Game, ShipId, SideId, Status, WeaponId};

impl Fight {
    /// The ship whose figures stand in for those that a side does not know of `ship`.
    pub fn stand_in(&self, side: SideId, ship: ShipId) -> ShipId {
        self.board.ids().find(|&own| self.board.pieces[own].side == side).unwrap_or(ship)
    }

    /// The stat block that a side takes a ship to have. Anyone can see its name and size.
    pub fn estimate(&self, side: SideId, ship: ShipId) -> Design {
        let own = self.stand_in(side, ship);
        let (real, like, items) = (&*self.ships[ship].design, &*self.ships[own].design, self.scanned(side, ship));
        let from = |item| if items >= item { real } else { like };
        let (defences, rest, by_eye) = (from(DEFENCES), from(real.scan_items()), self.identified(side, ship));
        let [basics, totals] = [BASICS, DEFENCES].map(|item| if by_eye >= item { real } else { like });
        // A look by eye shows the shields' total, but not how they are shared out.
        let has_totals_only = by_eye >= DEFENCES && items < DEFENCES;
        let known = WeaponId::all(&real.weapons).filter(|&weapon| self.knows_weapon(side, ship, weapon));
        let mut weapons: Vec<_> = known.map(|weapon| real.weapons[weapon].clone()).collect();
        // It is taken to have the stand-in's weapons too, until it shows one that the stand-in lacks.
        let mut unseen = like.weapons.clone();
        let is_alike =
            weapons.iter().all(|seen| unseen.iter().position(|it| it == seen).map(|at| unseen.remove(at)).is_some());
        if is_alike && by_eye < real.scan_items() - 1 {
            weapons.append(&mut unseen);
        }
        let is_whole = items >= real.scan_items();
        Design {
            name: real.name.clone(),
            size: real.size,
            frame: real.frame.clone().filter(|_| items >= BASICS),
            speed: basics.speed,
            turn: basics.turn,
            maneuverability: basics.maneuverability,
            complement: Some(from(BASICS).complement()),
            ac: defences.ac,
            tl: defences.tl,
            hp: totals.hp,
            dt: defences.dt,
            ct: if has_totals_only { Design::usual_ct(real.hp) } else { defences.ct },
            shields: if has_totals_only { Quadrants([real.shields.total() / 4; 4]) } else { defences.shields },
            deflector: defences.deflector,
            ablative: defences.ablative,
            pcu: totals.pcu,
            weapons,
            // Anyone can see that a ship is alive, but what it carries shows only in a full scan.
            creature: real.creature.clone(),
            equipment: if is_whole { real.equipment.clone() } else { Equipment::default() },
            // A stand-in's people lend it their figures, and not their names.
            crew: rest
                .crew
                .iter()
                .map(|it| Member { name: it.name.clone().filter(|_| is_whole), ..it.clone() })
                .collect(),
            ..rest.clone()
        }
    }

    /// Makes `seen` the ship as a side knows it. Its design is the side's [`Self::estimate`] already.
    fn sense(&self, side: SideId, ship: ShipId, seen: &mut Ship) {
        let (real, estimate) = (&self.ships[ship], &*seen.design);
        let mut whole = Condition::whole(estimate);
        if real.now.incapacitated() > 0 && self.scanned(side, ship) >= BASICS {
            (whole.casualties, whole.boarders_lost) = (real.now.casualties, real.now.boarders_lost);
        }
        seen.now = match self.hull_status(ship) {
            _ if self.knows_defences(side, ship) => Condition { resolve: whole.resolve, sturdy: 0, ..real.now },
            Status::Active => whole,
            Status::Disabled => Condition { hull: 0, ..whole },
            _ => Condition { hull: -whole.hull - 1, ..whole },
        };
        seen.shots.clear();
        seen.shots.resize(estimate.weapons.len(), 0);
        seen.effects.edit(|visible| {
            visible.clear();
            visible.extend(real.effects.timed().iter().filter(|timed| timed.effect.is_visible_to(side)));
        });
        seen.routine.clear();
        seen.round.clear();
        seen.round.armed = real.round.armed.map(|_| seen.now.systems);
        (seen.moved, seen.free_attack) = (real.moved, FreeAttack::Best);
    }

    /// Everything that a side's [`Self::estimate`] of a ship depends on: how many items it has by scan and how many in
    /// all, and a bit for each weapon that it has seen fire.
    pub fn knowledge(&self, side: SideId, ship: ShipId) -> ([i32; 2], u64) {
        let fired = self.ships[ship].shots.iter().enumerate().filter(|&(_, &shots)| shots > 0);
        ([self.scanned(side, ship), self.identified(side, ship)], fired.fold(0, |seen, (weapon, _)| seen | 1 << weapon))
    }

    /// Makes `view` the fight as a side knows it. It reuses the memory that `view` has, since bots ask at every step.
    /// `estimate` puts the side's [`Self::estimate`] of a ship in place of the last one.
    pub fn show_to(&self, side: SideId, view: &mut Self, mut estimate: impl FnMut(ShipId, &mut Arc<Design>)) {
        if view.ships.len() != self.ships.len() {
            view.clone_from(self);
        }
        view.board.copy(&self.board);
        view.phase = self.phase;
        view.projectiles.clone_from(&self.projectiles);
        view.parties.clone_from(&self.parties);
        view.devices.clone_from(&self.devices);
        for ship in self.board.ids() {
            if self.board.pieces[ship].side == side {
                view.ships[ship].copy(&self.ships[ship]);
            } else {
                estimate(ship, &mut view.ships[ship].design);
                self.sense(side, ship, &mut view.ships[ship]);
                view.board.pieces[ship].modifiers.0.clear();
            }
        }
        // An estimate lists only the weapons that the side knows, so each reference to a weapon must be renumbered.
        let place = |ship, WeaponId(weapon)| {
            WeaponId((0..weapon).filter(|&other| self.knows_weapon(side, ship, WeaponId(other))).count())
        };
        for projectile in &mut view.projectiles {
            projectile.weapon = place(projectile.ship, projectile.weapon);
            projectile.gunnery *= i32::from(self.board.pieces[projectile.ship].side == side);
        }
        for device in &mut view.devices {
            device.weapon = place(device.ship, device.weapon);
            device.gunnery *= i32::from(self.board.pieces[device.ship].side == side);
        }
        for ship in self.board.ids().filter(|&ship| self.ships[ship].effects.has_rare()) {
            view.ships[ship].effects.edit(|all| {
                for timed in all {
                    if let Effect::Held { by, weapon, .. } = &mut timed.effect {
                        *weapon = place(*by, *weapon);
                    }
                }
            });
        }
    }
}

impl Effect {
    /// Whether a side can tell that another side's ship has it.
    pub fn is_visible_to(self, side: SideId) -> bool {
        use Effect::*;
        match self {
            Scanned(by, _) | Identified(by, _) => by == side,
            FromAction { action, subject, .. } => action.row().noticed && !matches!(subject, Subject::Weapon(_)),
            Disrupted | Feigned | Fooled(_) | MayBoard(_) | Secured(_) => true,
            Taunted(_) | TauntedBy(_) | Intimidated(_) | Vortex | DefenceChange(..) | Rolled | Flyby(_) | Jammed
            | Hauled => true,
            Held { .. } | Swallowed { .. } | Exploded | MayTeleport(..) | Towed(_) => true,
            // The side whose weapon did it knows what that weapon does.
            Busted
            | Suspended(..)
            | Bugged
            | GravityWell
            | Hacked { .. }
            | Scrambled(_)
            | Smoldering { .. }
            | Vandals { .. } => true,
            Demanded(_)
            | WasDemanded(_)
            | Encouraged(_)
            | Ordered(_)
            | Inspired(_)
            | TemporaryResolveSpent(_)
            | Diverted(_)
            | HeldTogether(_)
            | Patching(_)
            | Emp(_)
            | LinedUp(_)
            | Committed(..)
            | Maneuvered
            | Gambit
            | BrokeFree
            | StrainingAtAnchor
            | Targeted(..)
            | Leading { .. }
            | Subduing { .. }
            | AntipersonnelEmpty
            | Fallen(_)
            | WeaponJammed(_)
            | Numbed(_)
            | Spores(_)
            | Teleporting(..)
            | Countdown
            | Accelerating(_)
            | Sapped
            | Siphoning
            | MayDock(..)
            | FormerRole(..)
            | LockedOn(_) => false,
        }
    }
}
