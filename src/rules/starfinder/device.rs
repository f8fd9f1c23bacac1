//! Mines, warp pucks and drones: what a ship leaves on the map, and what those then do by themselves.

use super::arcs::towards;
use super::crew_action::Taken;
use super::science::range_penalty;
use super::unmanned::UnmannedShot;
use super::{
    Action, Assignment, CrewAction, Event, Fight, Forbidden, Property, Quadrant, Referee, Size, Skill, Subject, rolls,
};
use crate::dice::{RollRequest, Roller};
use crate::hex::{Hex, Pose};
use crate::rules::{Bonus, Check, Difficulty, Game, Path, ShipId, Status, WeaponId};
use crate::words::words;

/// The most that one fight holds, which bounds the work of each step of a move.
pub const MOST_DEVICES: usize = 400;

words! {
    DeviceKind, "device" { Mine = "mine", Puck = "warp_puck", Drone = "drone" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub kind: DeviceKind,
    /// The ship that put it there, and the weapon that did so.
    pub ship: ShipId,
    pub weapon: WeaponId,
    pub pose: Pose,
    pub gunnery: i32,
    /// The round in which it was put there.
    pub round: u32,
    pub hull: i32,
    /// How many attacks a drone has made.
    pub attacks: i32,
}

impl Fight {
    fn check_launcher(&self, by: Assignment, weapon: WeaponId, property: Property) -> Result<(), Forbidden> {
        let (it, arm) = (&self.ships[by.ship], &self.ships[by.ship].design.weapons[weapon]);
        let is_ready = it.round.fired & 1 << weapon.0 == 0 && self.out_of_action(by.ship, weapon).is_none();
        by.needs(arm.has(property) && is_ready && self.devices.len() < MOST_DEVICES)?;
        self.check_system(by.ship, by.action, self.array(by.ship, arm))
    }

    pub(super) fn check_mines(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        self.check_launcher(by, order.weapon(), Property::Mine)
    }

    pub(super) fn check_drone(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        self.check_launcher(by, order.weapon(), Property::Deployed)
    }

    /// The mines leave the launcher during the move, and the drone as the next round begins.
    pub(super) fn load_launcher(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let (it, weapon) = (&mut self.ships[taken.ship], taken.order.weapon());
        if taken.success {
            it.round.fired |= 1 << weapon.0;
            it.shots[weapon] += 1;
        }
        self.linger(taken, referee);
    }

    /// The weapons that this action has made ready, which are then ready no longer.
    fn take_launchers(&mut self, ship: ShipId, action: Action) -> Vec<WeaponId> {
        let loaded = self.ships[ship]
            .effects
            .iter()
            .filter_map(|effect| effect.weapon().filter(|&it| effect == action.success(Subject::Weapon(it))));
        let loaded = Vec::from_iter(loaded);
        loaded.iter().for_each(|&weapon| _ = self.use_up(ship, action.success(Subject::Weapon(weapon))));
        loaded
    }

    fn place(&mut self, device: Device, poses: &[Pose], referee: &mut Referee<impl Roller>) {
        let poses = &poses[..poses.len().min(MOST_DEVICES.saturating_sub(self.devices.len()))];
        self.devices.extend(poses.iter().map(|&pose| Device { pose, ..device }));
        let (ship, kind) = (device.ship, device.kind);
        referee.note(|| Event::DevicesPlaced { ship, kind, hexes: poses.iter().map(|pose| pose.hex).collect() });
    }

    /// Drops mines in the last hexes that a move has left behind it.
    pub(super) fn drop_mines(&mut self, ship: ShipId, start: Pose, path: &Path, referee: &mut Referee<impl Roller>) {
        for weapon in self.take_launchers(ship, Action::LayMines) {
            let (it, pose) = (&self.ships[ship], self.board.pose(ship));
            let (arm, mut poses) = (&it.design.weapons[weapon], Vec::<Pose>::new());
            let flown = Vec::from_iter([start].into_iter().chain(path.poses(start).map(|(_, pose)| pose)));
            for &at in flown.iter().rev().filter(|at| at.hex != pose.hex && self.is_clear(at.hex)) {
                poses.extend(poses.iter().all(|other| other.hex != at.hex).then_some(at));
            }
            poses.truncate(arm.properties.value(Property::Mine).unwrap_or(0) as usize);
            let kind = if arm.has(Property::Transposition) { DeviceKind::Puck } else { DeviceKind::Mine };
            let layer = it.round.acted.iter().rfind(|&&(_, action)| action == Action::LayMines);
            let gunnery = layer.and_then(|&(member, _)| it.design.crew[member].skills[Skill::Gunnery]).unwrap_or(0);
            let round = self.board.round;
            self.place(Device { kind, ship, weapon, pose, gunnery, round, hull: 1, attacks: 0 }, &poses, referee);
        }
    }

    fn is_clear(&self, hex: Hex) -> bool {
        self.devices.iter().all(|it| it.pose.hex != hex)
            && self.ships_in(hex).next().is_none()
            && !self.board.is_obstacle(hex)
    }

    /// Each enemy mine attacks a ship that enters its hex or leaves one beside it, but only once in a move. `tried` has
    /// the hexes of those that have missed.
    pub(super) fn trip_mines(
        &mut self,
        ship: ShipId,
        from: Hex,
        tried: &mut Vec<Hex>,
        referee: &mut Referee<impl Roller>,
    ) {
        let to = self.board.pose(ship).hex;
        let is_tripped = |fight: &Self, tried: &[Hex], it: &Device| {
            let is_near = it.pose.hex == to || it.pose.hex.distance(from) == 1;
            it.kind == DeviceKind::Mine
                && is_near
                && fight.board.enemies(it.ship, ship)
                && !tried.contains(&it.pose.hex)
        };
        while let Some(at) =
            self.devices.iter().position(|it| is_tripped(self, tried, it)).filter(|_| self.status(ship).on_map())
        {
            let mine = self.devices[at];
            let (head_on, is_new) = (mine.pose.hex == to, mine.round == self.board.round);
            let quadrant = if head_on { Quadrant::Forward } else { Quadrant::Aft };
            let bonus =
                Bonus::of(referee.working, mine.gunnery, "gunnery").with(if head_on { 2 } else { 0 }, "in its hex");
            let against =
                self.defence(ship, quadrant, true, referee.working).with(if is_new { 4 } else { 0 }, "newly laid");
            let shot =
                UnmannedShot { ship: mine.ship, weapon: mine.weapon, target: ship, quadrant, from: Some(mine.kind) };
            tried.push(mine.pose.hex);
            if referee.interruption(|referee| self.fire_unmanned(shot, [bonus, against], referee)) {
                self.devices.remove(at);
            }
        }
    }

    pub(super) fn deploy_drones(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        for weapon in self.take_launchers(ship, Action::DeployDrone) {
            let (tier, round, beside) = (self.ships[ship].design.tier.whole(), self.board.round, self.board.pose(ship));
            let mut hexes = (0..6).map(|sides| beside.hex.step(beside.facing.turned(sides)));
            let pose = Pose { hex: hexes.find(|&hex| self.is_clear(hex)).unwrap_or(beside.hex), ..beside };
            let (kind, hull) = (DeviceKind::Drone, (2 * tier).max(1));
            self.place(Device { kind, ship, weapon, pose, gunnery: tier, round, hull, attacks: 0 }, &[pose], referee);
        }
    }

    fn quarry(&self, device: &Device) -> Option<ShipId> {
        let active = self.foes(device.ship).filter(|&foe| self.status(foe) == Status::Active);
        active.min_by_key(|&foe| self.board.pose(foe).hex.distance(device.pose.hex))
    }

    /// As the helm phase ends, drones fly 4 hexes towards the nearest enemy, and smart mines 1.
    pub(super) fn move_devices(&mut self, referee: &mut Referee<impl Roller>) {
        for at in 0..self.devices.len() {
            let device @ Device { ship, kind, mut pose, .. } = self.devices[at];
            let Some(goal) = self.quarry(&device).map(|foe| self.board.pose(foe).hex) else { continue };
            let is_smart = self.ships[ship].design.weapons[device.weapon].has(Property::Smart);
            let speed = match kind {
                DeviceKind::Drone => 4,
                DeviceKind::Mine => i32::from(is_smart && pose.hex.distance(goal) <= 20),
                DeviceKind::Puck => 0,
            };
            for _ in 0..speed {
                let facing = towards(pose, goal);
                if self.is_clear(pose.hex.step(facing)) {
                    pose = Pose { hex: pose.hex.step(facing), facing };
                }
            }
            if pose != device.pose {
                self.devices[at].pose = pose;
                referee.note(|| Event::DeviceMoved { ship, kind, to: pose.hex });
            }
        }
    }

    /// Each drone fires on the nearest enemy within one range increment, and is spent after three attacks.
    pub(super) fn fire_drones(&mut self, referee: &mut Referee<impl Roller>) {
        for at in 0..self.devices.len() {
            let drone @ Device { ship, weapon, kind, pose, .. } = self.devices[at];
            let arm = &self.ships[ship].design.weapons[weapon];
            let is_near = |&foe: &ShipId| self.board.pose(foe).hex.distance(pose.hex) <= arm.range;
            let Some(target) = self.quarry(&drone).filter(is_near).filter(|_| kind == DeviceKind::Drone) else {
                continue;
            };
            let quadrant = self.as_rolled(target, Quadrant::holding(self.board.pose(target), pose.hex)[0]);
            let against = self.defence(target, quadrant, arm.speed.is_some(), referee.working);
            let bonus = Bonus::of(referee.working, drone.gunnery, "tier");
            self.devices[at].attacks += 1;
            self.fire_unmanned(
                UnmannedShot { ship, weapon, target, quadrant, from: Some(kind) },
                [bonus, against],
                referee,
            );
        }
        self.devices.retain(|device| device.attacks < 3);
    }

    /// The nearest enemy mine or drone on which this weapon can fire.
    fn nearest_device(&self, ship: ShipId, weapon: WeaponId) -> Option<usize> {
        let (arm, pose) = (&self.ships[ship].design.weapons[weapon], self.board.pose(ship));
        let bears =
            |hex| Quadrant::holding(pose, hex).into_iter().any(|arc| arm.mount.covers(self.as_rolled(ship, arc)));
        let is_target = |&at: &usize| {
            let Device { ship: owner, pose: Pose { hex, .. }, .. } = self.devices[at];
            self.board.enemies(ship, owner) && hex.distance(pose.hex) <= arm.reach() && bears(hex)
        };
        let targets = (0..self.devices.len()).filter(is_target);
        targets.min_by_key(|&at| self.devices[at].pose.hex.distance(pose.hex))
    }

    pub(super) fn check_sweep(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let (it, weapon) = (&self.ships[by.ship], order.weapon());
        let arm = &it.design.weapons[weapon];
        let is_ready = it.round.fired & 1 << weapon.0 == 0 && self.cannot_fire(by.ship, weapon).is_none();
        let is_apt = arm.is_direct_fire() && arm.can_target(Size::Tiny);
        by.needs(is_ready && is_apt && self.nearest_device(by.ship, weapon).is_some())?;
        self.check_system(by.ship, Action::Shoot, self.array(by.ship, arm))
    }

    /// A mine or a drone has an AC of 12 + the tier of the ship that put it there.
    pub(super) fn sweep(
        &mut self,
        Taken { ship, member, order, success, .. }: Taken,
        referee: &mut Referee<impl Roller>,
    ) {
        let (design, weapon) = (self.ships[ship].design.clone(), order.weapon());
        let Some(at) = self.nearest_device(ship, weapon).filter(|_| success) else { return };
        let (arm, Device { kind, ship: owner, pose: Pose { hex, .. }, .. }) =
            (&design.weapons[weapon], self.devices[at]);
        referee.note(|| Event::DeviceTargeted { ship, kind, hex, weapon: arm.name.clone() });
        self.ships[ship].round.fired |= 1 << weapon.0;
        self.ships[ship].shots[weapon] += 1;
        let (gunner, array) =
            (Assignment { ship, member, action: Action::Shoot, computer: false }, self.array(ship, arm));
        let bonus =
            self.with_circumstances(gunner, Some(array), self.skill(ship, member, Skill::Gunnery, referee.working));
        let bonus = bonus.with(range_penalty(self.board.pose(ship).hex.distance(hex), arm.range), "range");
        let ac =
            Bonus::of(referee.working, 12, "AC").with(self.ships[owner].design.tier.whole(), "for its ship's tier");
        let check = Check {
            difficulty: Difficulty::Ac,
            foe: Some(owner),
            ..self.gunnery_check(rolls::GUNNERY, ship, bonus, ac)
        };
        if self.roll(gunner, &check, referee).success {
            let dice = self.damage_dice(ship, weapon);
            let total = referee.dice.total(RollRequest { name: rolls::DAMAGE, ship, dice });
            referee.note(|| Event::WeaponDamage { weapon: arm.name.clone(), dice, total });
            let hull = (self.devices[at].hull - total.value).max(0);
            referee.note(|| Event::DeviceHurt { kind, hex, hull });
            self.devices[at].hull = hull;
            self.devices.retain(|device| device.hull > 0);
        }
    }

    pub(super) fn faces_devices(&self, ship: ShipId) -> bool {
        !self.devices.is_empty() && self.can_take(ship, Action::Sweep, None)
    }
}
