//! Random Spelljammer fights.

use super::{Sample, between, entry, one_of};
use crate::dice::Seeded;
use crate::hex::{Facing, Pose};
use crate::rules::spelljammer::{
    Attack, Condition, Crew, Design, Fight, Helm, HelmKind, Helmsman, Mc, Order, Ram, Ship,
};
use crate::rules::{Board, Game, Path, ShipId, Status};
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
        weapons: Vec::new(),
    };
    let now = Condition {
        hull: design.hull,
        speed: between(luck, -1, helm.rating),
        sheared: 0,
        mc_losses: Default::default(),
        sr_losses: Default::default(),
        helmsman: Helmsman::Seated,
        has_reaction: true,
        holes: 0,
        fires: 0,
        damaged_weapons: 0,
    };
    Ship::new(design, now)
}

/// Each with the speed declared.
#[derive(Debug, PartialEq)]
pub enum End {
    Fly(Pose, i32),
    Attack(Attack, ShipId, Facing, i32),
}

impl Sample for Fight {
    type End = End;

    fn fight(board: Board, luck: &mut Seeded) -> Self {
        let ships = board.ids().map(|_| ship(luck)).collect();
        Self::new(board, ships)
    }

    fn orders(path: Path, target: ShipId) -> Vec<Order> {
        let attacks = Attack::ALL.iter().map(|&attack| Order::Attack { attack, target, path });
        let others = [Order::React, Order::Resist, Order::Decline, Order::Release, Order::LeaveHelm, Order::TakeHelm];
        attacks.chain([Order::Fly(path), others[(path.len() + target) % others.len()]]).collect()
    }

    fn end(&self, ship: ShipId, order: &Order) -> Option<End> {
        let start = self.board.pose(ship);
        let speed = |path| self.allowance(ship).map_or(0, |helm| helm.mc.handling().cost(path).expect("a legal path"));
        match order {
            Order::Fly(path) => Some(End::Fly(path.end(start), speed(path))),
            // A ship may ram a friend, but is not offered that.
            Order::Attack { attack, target, path } if self.board.enemies(ship, *target) => {
                let (facing, _) = entry(path, start, self.board.pose(*target).hex).expect("a ram meets its target");
                Some(End::Attack(*attack, *target, facing, speed(path)))
            }
            _ => None,
        }
    }

    fn is_bold(order: &Order) -> bool {
        !matches!(order, Order::Fly(_) | Order::LeaveHelm)
    }

    /// Hull stops at 0, and grappled ships are afloat, in one hex, and hold each other.
    fn is_sound(&self) -> bool {
        self.board.ids().all(|ship| {
            let holds = |other| {
                self.status(other) == Status::Active
                    && self.partner(other) == Some(ship)
                    && self.board.pose(other).hex == self.board.pose(ship).hex
            };
            self.ships[ship].now.hull >= 0 && self.partner(ship).is_none_or(holds)
        })
    }
}
