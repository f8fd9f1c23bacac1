//! The random bot.

use super::Seat;
use super::helm::order_at;
use super::moves::Charts;
use crate::dice::Seeded;
use crate::rules::Path;
use crate::rules::spelljammer::{Allowance, Attack, Fight, Helmsman, Order, Pull};
use crate::tactics::bot::{Choice, Pick, Why, one_of};

/// Keeps one of the orders that it is shown, each with the same chance.
struct Draw {
    luck: Seeded,
    shown: u32,
    kept: Option<Order>,
}

impl Draw {
    fn show(&mut self, order: impl FnOnce() -> Order) {
        self.shown += 1;
        if self.luck.below(self.shown) == 0 {
            self.kept = Some(order());
        }
    }
}

impl Seat<'_> {
    pub(super) fn either(self, orders: [Order; 2]) -> Pick<Fight> {
        let order = one_of(&mut Seeded::new(self.brief.luck), &orders);
        (order.map_or(Choice::Pass, |&order| Choice::Order(order)), Why::Chance)
    }

    /// Any order of the stations that it plays.
    pub(super) fn any_turn(self, [helm, guns]: [bool; 2], charts: &mut Charts) -> Option<Pick<Fight>> {
        let Self { fight, ship, brief } = self;
        let mut draw = Draw { luck: Seeded::new(brief.luck), shown: 0, kept: None };
        for order in fight.crew_orders(ship).filter(|_| guns) {
            if !matches!(order, Order::Grapple { target, .. } if !fight.board.enemies(ship, target)) {
                draw.show(|| order);
            }
        }
        if !helm {
            // Stopping is one more choice, or a standing order could be changed for ever.
            let stops = draw.luck.below(draw.shown + 1) == 0;
            return draw.kept.filter(|_| !stops).map(|order| (Choice::Order(order), Why::Chance));
        }
        match fight.allowance(ship) {
            Ok(allowance) => self.show_moves(allowance, charts, &mut draw),
            Err(_) => draw.show(|| Order::Fly(Path::default())),
        }
        match fight.ships[ship].now.helmsman {
            Helmsman::Seated => draw.show(|| Order::LeaveHelm),
            Helmsman::Absent => draw.show(|| Order::TakeHelm(None)),
            Helmsman::Taking(_) | Helmsman::Seized => {}
        }
        if fight.ships[ship].now.manned() && fight.partner(ship).is_some() && fight.pull == Pull::Untried {
            draw.show(|| Order::Release);
        }
        draw.kept.map(|order| (Choice::Order(order), Why::Chance))
    }

    fn show_moves(self, helm: Allowance, charts: &mut Charts, draw: &mut Draw) {
        let Self { fight, ship, brief } = self;
        charts.moves(helm, |it| draw.show(|| Order::Fly(it.path())));
        for (target, pose) in self.targets(helm).filter(|_| fight.partner(ship).is_none()) {
            let may_ram = brief.rams && fight.check_target(ship, target).is_ok();
            let may_throw = fight.check_throw(ship, target).is_ok();
            let aims = [(Some(Attack::Ram), may_ram), (Some(Attack::Shear), may_ram), (None, may_throw)];
            let reach = charts.reach(helm);
            for entry in reach.ways_into(pose.hex).iter().filter(|entry| self.is_clear(entry)) {
                for speed in helm.speeds().filter(|&speed| speed >= entry.spent) {
                    let mut path = None;
                    charts.runs_out(helm, entry, speed, |it| _ = path.get_or_insert_with(|| it.path()));
                    for (&(attack, _), path) in aims.iter().filter(|&&(_, may)| may).filter_map(|it| Some(it).zip(path))
                    {
                        draw.show(|| order_at(target, attack, path));
                    }
                }
            }
        }
    }
}
