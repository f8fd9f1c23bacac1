//! The random bot.

use super::Context;
use super::helm::order_at;
use super::moves::MoveTables;
use crate::dice::Seeded;
use crate::rules::Path;
use crate::rules::spelljammer::{Attack, Fight, Helmsman, MoveLimits, Order, Pull};
use crate::tactics::bot::{Choice, Pick, Why, one_of};

/// Reservoir sampling: keeps one of the orders that it is offered, each with the same chance, without storing a list.
struct Reservoir {
    luck: Seeded,
    offered: u32,
    kept: Option<Order>,
}

impl Reservoir {
    fn offer(&mut self, order: impl FnOnce() -> Order) {
        self.offered += 1;
        if self.luck.below(self.offered) == 0 {
            self.kept = Some(order());
        }
    }
}

impl Context<'_> {
    pub(super) fn either(self, orders: [Order; 2]) -> Pick<Fight> {
        let order = one_of(&mut Seeded::new(self.brief.luck), &orders);
        (order.map_or(Choice::Pass, |&order| Choice::Order(order)), Why::Chance)
    }

    /// Picks a random order from those open to the stations that the bot plays.
    pub(super) fn any_turn(self, [helm, guns]: [bool; 2], move_tables: &mut MoveTables) -> Option<Pick<Fight>> {
        let Self { fight, ship, brief, .. } = self;
        let mut reservoir = Reservoir { luck: Seeded::new(brief.luck), offered: 0, kept: None };
        for order in fight.crew_orders(ship).filter(|_| guns) {
            if !matches!(order, Order::Grapple { target, .. } if !fight.board.enemies(ship, target)) {
                reservoir.offer(|| order);
            }
        }
        if !helm {
            // Doing nothing must be one of the choices, or a bot that plays only the guns would change its standing
            // order for ever.
            let stops = reservoir.luck.below(reservoir.offered + 1) == 0;
            return reservoir.kept.filter(|_| !stops).map(|order| (Choice::Order(order), Why::Chance));
        }
        match fight.allowance(ship) {
            Ok(allowance) => self.offer_moves(allowance, move_tables, &mut reservoir),
            Err(_) => reservoir.offer(|| Order::Fly(Path::default())),
        }
        match fight.ships[ship].now.helmsman {
            Helmsman::Seated => reservoir.offer(|| Order::LeaveHelm),
            Helmsman::Absent => reservoir.offer(|| Order::TakeHelm(None)),
            Helmsman::Taking(_) | Helmsman::Seized => {}
        }
        if fight.ships[ship].now.manned() && fight.partner(ship).is_some() && fight.pull == Pull::Untried {
            reservoir.offer(|| Order::Release);
        }
        reservoir.kept.map(|order| (Choice::Order(order), Why::Chance))
    }

    fn offer_moves(self, helm: MoveLimits, move_tables: &mut MoveTables, reservoir: &mut Reservoir) {
        let Self { fight, ship, brief, .. } = self;
        move_tables.moves(helm, |it| reservoir.offer(|| Order::Fly(it.path())));
        for (target, pose) in self.targets(helm).filter(|_| fight.partner(ship).is_none()) {
            let may_ram = brief.rams && fight.check_target(ship, target).is_ok();
            let may_throw = fight.check_throw(ship, target).is_ok();
            let aims = [(Some(Attack::Ram), may_ram), (Some(Attack::Shear), may_ram), (None, may_throw)];
            let reach = move_tables.reach(helm);
            for entry in reach.ways_into(pose.hex).iter().filter(|entry| self.is_clear(entry)) {
                for speed in helm.speeds().filter(|&speed| speed >= entry.spent) {
                    let mut path = None;
                    move_tables.moves_through(helm, entry, speed, |it| _ = path.get_or_insert_with(|| it.path()));
                    for (&(attack, _), path) in aims.iter().filter(|&&(_, may)| may).filter_map(|it| Some(it).zip(path))
                    {
                        reservoir.offer(|| order_at(target, attack, path));
                    }
                }
            }
        }
    }
}
