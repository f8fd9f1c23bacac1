//! Random Spelljammer fights.

use proptest::prop_assert_eq;

use super::{Sample, at_every_decision, between, entry, one_of};
use crate::dice::{Dice, Seeded};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::spelljammer::{
    Attack, Boarding, Condition, Crew, Design, Fight, Gun, Helm, HelmKind, Mc, Order, Ram, Ship, Standing, Weapon,
};
use crate::rules::{Board, Game, Path, Referee, ShipId, Status, WeaponId, Working};
use crate::words::Words;

fn ship(luck: &mut Seeded) -> Ship {
    let helm = Helm { kind: one_of(luck, HelmKind::ALL), rating: between(luck, 1, 5), proficiency: 3, save: 0 };
    let design = Design {
        name: "ship".into(),
        tons: between(luck, 5, helm.kind.capacity()),
        hull: between(luck, 10, 80),
        ac: 14,
        mc: one_of(luck, Mc::ALL),
        ram: one_of(luck, Ram::ALL),
        crew: one_of(luck, Crew::ALL),
        helm,
        weapons: (0..luck.below(4)).map(|_| weapon(luck)).collect(),
        throwers: between(luck, 2, 12),
        traits: Vec::new(),
    };
    let now =
        Condition { speed: between(luck, -1, helm.rating), fires: between(luck, 0, 1), ..Condition::whole(&design) };
    let mut ship = Ship::new(design, now);
    ship.stations.reloading[..2].fill(0);
    ship.stations.standing = Standing::ALL.get(luck.below(4) as usize).copied();
    ship.stations.hooks_ready = luck.below(4) == 0;
    ship
}

fn weapon(luck: &mut Seeded) -> Weapon {
    let gun = Gun {
        attack: 8,
        damage: one_of(luck, &[Dice::NONE, Dice::die(4), Dice::new(4, 10)]),
        crew_damage: Dice::die(6),
        area: false,
        ignites: luck.below(4) == 0,
        least_range: between(luck, 0, 1),
        range: between(luck, 1, 4),
        every: between(luck, 1, 3) as u8,
        critical_on: Some(12),
    };
    Weapon { name: one_of(luck, &["ballista", "catapult"]).into(), gun: Some(gun), properties: Vec::new() }
}

/// Where an order ends. The number in a move is the speed that it declares.
#[derive(Debug, PartialEq)]
pub enum End {
    Fly(Pose, i32),
    /// A move into another ship's hex. If it has no attack, it throws lines.
    Meet(Option<Attack>, ShipId, Facing, i32),
    /// An order with no path, which must be listed as it is.
    Same(Order),
}

impl Sample for Fight {
    type End = End;

    fn fight(mut board: Board, luck: &mut Seeded) -> Self {
        let rocks = [(); 3].map(|()| Hex::new(between(luck, -3, 2), between(luck, -3, 2)));
        let free: Vec<_> = rocks.into_iter().filter(|&hex| board.pieces.iter().all(|it| it.pose.hex != hex)).collect();
        board.set_obstacles(free);
        let ships = board.ids().map(|_| ship(luck)).collect();
        Self::new(board, ships)
    }

    fn orders(path: Path, target: ShipId) -> Vec<Order> {
        let attacks = Attack::ALL.iter().map(|&attack| Order::Attack { attack, target, path });
        let others = [
            Order::React,
            Order::Resist,
            Order::Decline,
            Order::Release,
            Order::LeaveHelm,
            Order::TakeHelm(None),
            Order::Fire { target: Some(target), weapon: None },
            Order::Fire { target: None, weapon: Some(WeaponId(path.len() % 3)) },
            Order::HoldFire,
            Order::Douse,
            Order::Grapple { target, path: Path::default() },
            Order::Deck { outcome: Boarding::ALL[path.len() % 3], aboard: target },
        ];
        let others = others.into_iter().skip((path.len() + target.0) % 3).step_by(3);
        attacks.chain([Order::Fly(path), Order::Grapple { target, path }]).chain(others).collect()
    }

    fn end(&self, ship: ShipId, order: &Order) -> Option<End> {
        let start = self.board.pose(ship);
        let speed =
            |path: &Path| self.allowance(ship).map_or(0, |helm| helm.mc.handling().cost(path).expect("a legal path"));
        let meet = |attack, target, path: &Path| {
            let (facing, _) = entry(path, start, self.board.pose(target).hex).expect("the path meets its target");
            End::Meet(attack, target, facing, speed(path))
        };
        Some(match order {
            Order::Fly(path) => End::Fly(path.end(start), speed(path)),
            Order::Attack { attack, target, path } => meet(Some(*attack), *target, path),
            Order::Grapple { target, path } if !path.is_empty() => meet(None, *target, path),
            // The list always names a target, so an order to fire that names none is not looked for in it.
            Order::Fire { target: None, .. } => return None,
            _ => End::Same(*order),
        })
    }

    fn is_bold(order: &Order) -> bool {
        !matches!(order, Order::Fly(_) | Order::LeaveHelm | Order::Guns(_) | Order::Hooks(_))
    }

    /// Hull stops at 0, no ship is in an obstacle, and grappled ships are afloat, in one hex, and hold each other.
    fn is_sound(&self) -> bool {
        self.board.ids().all(|ship| {
            let holds = |other| {
                self.status(other) == Status::Active
                    && self.partner(other) == Some(ship)
                    && self.board.pose(other).hex == self.board.pose(ship).hex
            };
            self.ships[ship].now.hull >= 0
                && !self.board.is_obstacle(self.board.pose(ship).hex)
                && self.partner(ship).is_none_or(holds)
        })
    }
}

#[test]
fn a_step_whose_working_nobody_reads_allocates_nothing_and_ends_the_same() {
    at_every_decision::<Fight>(|fight, ship, luck| {
        for order in fight.legal() {
            let dice = Seeded::new(luck.below(u32::MAX).into());
            let (mut quiet, mut referee) = (fight.clone(), Referee::new(dice.clone(), Working::Skipped));
            let allocations = allocation_counter::measure(|| quiet.obey(ship, &order, &mut referee).unwrap());
            prop_assert_eq!(allocations.count_total, 0, "{:?}", order);
            prop_assert_eq!(Ok(quiet), fight.after(ship, &order, &mut Referee::new(dice, Working::Shown)));
        }
        Ok(())
    });
}
