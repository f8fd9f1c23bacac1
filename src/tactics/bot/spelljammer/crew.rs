//! A bot's orders to the deck crew between moves, and its answers when the fight asks whether to fire, react or resist.

use super::cache::Cache;
use super::evaluator::shot_damage_share;
use super::stakes::Candidate;
use super::{Context, Reason, because, wants_prize, would_capture};
use crate::hex::Side;
use crate::rules::spelljammer::{Boarding, Fight, Order, Standing};
use crate::rules::{Game, Path, ShipId, Working};
use crate::tactics::bot::{Bot, Choice, Pick, Why};

impl Context<'_> {
    /// The next thing for the deck crew to do, if there is one.
    pub(super) fn crew_order(self) -> Option<Pick<Fight>> {
        let Self { fight, ship, .. } = self;
        if fight.douse_check(ship, Working::Skipped).is_ok() {
            return Some(because(Order::Douse, Reason::Burning));
        }
        if let Some(target) = self.choose_target() {
            return Some(because(Order::Fire { target: Some(target), weapon: None }, Reason::Bears(target)));
        }
        let captor = wants_prize(fight, ship);
        let spared = captor.then(|| fight.foes(ship).find(|&foe| self.spares(foe))).flatten();
        let standing = if spared.is_some() { Standing::Hold } else { Standing::BestRange };
        if fight.standing(ship) != standing && fight.guns(ship).next().is_some() {
            return Some(because(Order::Guns(standing), spared.map_or(Reason::FireAtWill, Reason::Spares)));
        }
        if !captor {
            return None;
        } else if !fight.ships[ship].stations.hooks_ready {
            return Some(because(Order::Hooks(true), Reason::Hooks));
        }
        let mut alongside = fight.foes(ship).filter(|&foe| fight.distance(ship, foe) == 0);
        let target = alongside.find(|&foe| would_capture(fight, ship, foe) && fight.check_throw(ship, foe).is_ok())?;
        Some(because(Order::Grapple { target, path: Path::default() }, Reason::Hooks))
    }

    /// Whether the ship holds its fire on an enemy that it would capture. It does once the two are grappled, or if one
    /// volley might destroy the enemy.
    fn spares(self, foe: ShipId) -> bool {
        let Self { fight, ship, .. } = self;
        // The worst critical takes 10 hull.
        let volley = || fight.guns(ship).map(|(_, gun)| gun.damage.most()).sum::<i32>() + 10;
        would_capture(fight, ship, foe) && (fight.partner(ship) == Some(foe) || volley() >= fight.ships[foe].now.hull)
    }

    /// Chooses the enemy to fire on. The captain bot takes the one that would lose the largest share of its hull, and
    /// the other bots take the nearest.
    fn choose_target(self) -> Option<ShipId> {
        let Self { fight, ship, brief, .. } = self;
        fight.loaded(ship).next()?;
        let bearing = |foe| fight.bearing(ship, fight.distance(ship, foe));
        let worth = |foe| match brief.bot {
            Bot::Captain | Bot::Admiral | Bot::Skirmisher => {
                bearing(foe).map(|(_, gun)| shot_damage_share(fight, ship, gun, foe)).sum()
            }
            Bot::Charger | Bot::Random => -fight.distance(ship, foe) as f32,
        };
        let targets = fight.foes(ship).filter(|&foe| bearing(foe).next().is_some() && !self.spares(foe));
        targets.max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
    }

    /// Whether the ship gains by staying grappled with `other`. If two ships cannot harm or capture each other, neither
    /// gains, so they try to part.
    pub(super) fn likes_grapple(self, other: ShipId) -> bool {
        let Self { fight, ship, brief, .. } = self;
        let each_round = |firer, target| -> f32 {
            let guns = fight.guns(firer).filter(|(_, gun)| gun.least_range == 0);
            guns.map(|(_, gun)| shot_damage_share(fight, firer, gun, target) / f32::from(gun.every)).sum()
        };
        if self.flees() || !fight.board.enemies(ship, other) || would_capture(fight, other, ship) {
            return false;
        }
        let dealt = each_round(ship, other);
        let wins = brief.bot == Bot::Charger || dealt >= each_round(other, ship);
        would_capture(fight, ship, other) || (dealt > 0.0 && wins)
    }

    pub(super) fn answer_pull(self, other: ShipId) -> Pick<Fight> {
        match self.brief.bot {
            Bot::Random => self.either([Order::Resist, Order::Decline]),
            _ if self.likes_grapple(other) => because(Order::Resist, Reason::Holds(other)),
            _ => because(Order::Decline, Reason::LetsGo(other)),
        }
    }

    pub(super) fn answer_guns(self, at: ShipId) -> Pick<Fight> {
        let fire = Order::Fire { target: Some(at), weapon: None };
        match self.brief.bot {
            Bot::Random => self.either([fire, Order::HoldFire]),
            _ if self.spares(at) => because(Order::HoldFire, Reason::Spares(at)),
            _ => because(fire, Reason::Bears(at)),
        }
    }

    pub(super) fn answer_miss(self, target: ShipId, cache: &mut Cache) -> Pick<Fight> {
        let Self { fight, ship, brief, .. } = self;
        let offer = fight.flight.as_ref().and_then(|flight| flight.offer);
        let Some(offer) = offer.filter(|_| brief.rams) else { return because(Order::Decline, Reason::NoRams) };
        match brief.bot {
            _ if self.flees() => because(Order::Decline, Reason::Runs),
            Bot::Random => self.either([Order::React, Order::Decline]),
            Bot::Charger => because(Order::React, Reason::CanRam(target)),
            Bot::Captain | Bot::Admiral | Bot::Skirmisher => {
                let (attack, head_on, relative_sr) = (offer.attack, offer.side == Side::Front, offer.relative_sr);
                let candidate = Candidate { ship, target, attack, head_on, relative_sr, may_strike_back: false };
                let stakes = cache.stakes(fight, candidate);
                if candidate.worth(fight, stakes, self.weights) <= 0.0 {
                    return because(Order::Decline, Reason::DoesNotPay);
                }
                let kind = candidate.kind(fight);
                because(Order::React, Reason::Pays { kind, target, hit: stakes.hit, wrecks: stakes.out[1] })
            }
        }
    }

    /// Decides the fight on deck. Only one ship of the pair is asked, so it records a capture by either of them.
    pub(super) fn on_deck(self, [a, b]: [ShipId; 2]) -> Pick<Fight> {
        match [[a, b], [b, a]].into_iter().find(|&[by, prize]| would_capture(self.fight, by, prize)) {
            Some([by, prize]) => {
                because(Order::Deck { outcome: Boarding::Captured, aboard: prize }, Reason::Captures { prize, by })
            }
            None => (Choice::Pass, Why::Because(Reason::LeavesDeck)),
        }
    }
}
