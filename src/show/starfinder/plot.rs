//! A Starfinder fight, for a drawn map.

use super::crew::meaning_and_cost;
use crate::files::{ShipOrder, ShipOrders};
use crate::hex::Hex;
use crate::rules::starfinder::{
    Action, Condition, Design, Fight, FiringSolution, Move, MoveLimits, Order, Quadrant, Question, ScanItem, Ship,
    Staffing,
};
use crate::rules::{Game, Path, ShipId, SideId, WeaponId, Working};
use crate::show::odds::percent;
use crate::show::plot::{
    Course, Danger, Gauges, Mappable, Missile, Plan, Steering, Strike, Tie, Token, Way, WeaponCaption,
};
use crate::show::working::{capital, count, needs, spaced};
use crate::show::{Line, Wording};
use crate::tactics::{self, RankedAttempt, bot::chance, ranked};
use crate::words::Words;

/// A pilot's action, with the enemy that a flyby crosses.
type PilotAction = (Action, Option<ShipId>);

fn pilot_actions(fight: &Fight, ship: ShipId) -> impl Iterator<Item = PilotAction> {
    // Rams are offered on their targets, and `fly` glides whenever the ship must.
    let alone =
        Action::ALL.iter().copied().filter(|action| action.is_move() && !action.is_minor() && !action.crosses_a_ship());
    let mut foes: Vec<_> = fight.foes(ship).collect();
    foes.sort_by_key(|&foe| fight.distance(ship, foe));
    // The nearest is listed even out of reach, to say why there is no flyby.
    let near = foes.iter().filter(|&&foe| fight.distance(ship, foe) < fight.allowance(ship).speed).count();
    foes.truncate(near.max(1));
    alone.map(|action| (action, None)).chain(foes.into_iter().map(|foe| (Action::Flyby, Some(foe))))
}

fn key((action, foe): PilotAction) -> String {
    match foe {
        Some(foe) => format!("{action}-{foe}"),
        None if action == Action::Fly => String::new(),
        None => action.to_string(),
    }
}

fn moves(fight: &Fight, ship: ShipId, (action, foe): PilotAction) -> Vec<Move> {
    foe.map_or_else(|| fight.ways_to(ship, action), |foe| fight.flybys(ship, foe))
}

/// The computer helps only where there is a check.
fn staffing(fight: &Fight, steering: Steering, action: Action) -> Staffing {
    Staffing { by: None, computer: steering.computer && action.has_check() && fight.nodes(steering.ship) > 0 }
}

fn way(fight: &Fight, steering: Steering, pilot_action @ (action, foe): PilotAction) -> Way {
    let ship = steering.ship;
    let shown = if action == Action::Fly && fight.must_glide(ship) { Action::Glide } else { action };
    let of = foe.map(|foe| format!(" of {}", fight.name(foe))).unwrap_or_default();
    let (name, meaning) = (capital(shown.row().name) + &of, capital(&meaning_and_cost(shown)) + ".");
    let mut way = Way { key: key(pilot_action), name, meaning, foe, ..Way::default() };
    match fight.assign_helm(ship, action, staffing(fight, steering, action)) {
        Err(rule) => way.barred = Some(fight.forbidden(rule).message().into()),
        Ok(_) if action != Action::Fly && moves(fight, ship, pilot_action).is_empty() => {
            let roll =
                (action == Action::BarrelRoll).then(|| fight.course(ship, Move::BarrelRoll(Path::default())).err());
            way.barred = Some(match (roll.flatten(), foe) {
                (Some(refusal), _) => fight.refusal(refusal).message().into(),
                (_, Some(foe)) => format!("No path crosses {} and goes on to a free hex.", fight.name(foe)),
                _ => "There is no free hex for it to end in.".into(),
            });
        }
        Ok(assignment) => {
            way.check = assignment.and_then(|it| fight.piloting_check(it, foe, Working::Shown)).map(|check| {
                let chance = percent(chance(&check).into());
                [format!("{:+} vs DC {} · {chance}", check.bonus.total, check.against.total), needs(&check)]
            });
        }
    }
    way
}

fn course(fight: &Fight, ship: ShipId, way: Move) -> Option<Course> {
    let path = fight.course(ship, way).ok()?;
    let spared = way.target().unwrap_or(ship);
    let provokes = !fight.allowance(ship).spins && fight.enemies_crossed(ship, &path, spared) > 0;
    let free_attack = provokes.then(|| Danger::Risk("It crosses an enemy, which gets a free attack.".into()));
    Some(
        Course::new(path, Fight::wrap(ship, way.into()), None).warned(free_attack).warned(asteroid(fight, ship, &path)),
    )
}

fn asteroid(fight: &Fight, ship: ShipId, path: &Path) -> Option<Danger> {
    let mut entered = path.poses(fight.board.pose(ship)).filter(|(step, _)| !step.is_turn());
    entered.any(|(_, pose)| fight.board.is_obstacle(pose.hex)).then(|| {
        let name = fight.name(ship);
        Danger::Ruin(format!("An asteroid is in the way. Unless the pilot dodges it, {name} takes damage and stops."))
    })
}

impl Mappable for Fight {
    fn gauges(&self, ship: ShipId) -> Gauges {
        let (design, now) = (&self.ships[ship].design, &self.ships[ship].now);
        let clockwise = [Quadrant::Forward, Quadrant::Starboard, Quadrant::Aft, Quadrant::Port];
        let shields = clockwise.map(|arc| self.as_rolled(ship, arc)).map(|it| [now.shields[it], design.shields[it]]);
        Gauges { hull: [now.hull, design.hp], shields: Some(shields) }
    }

    fn remarks(&self, ship: ShipId) -> Vec<String> {
        super::boarding::remarks(self, ship)
    }

    fn ties(&self) -> Vec<Tie> {
        let holds = self.board.ids().flat_map(|held| self.holds(held).map(move |hold| (held, hold)));
        let word = |anchor| if anchor { "anchored" } else { "held" };
        holds.map(|(held, hold)| Tie { by: hold.by, held, word: word(hold.tether.is_some()) }).collect()
    }

    fn tokens(&self) -> Vec<Token> {
        self.devices.iter().map(|it| Token { ship: it.ship, hex: it.pose.hex, word: spaced(it.kind) }).collect()
    }

    fn missiles(&self) -> Vec<Missile> {
        self.projectiles.iter().map(|it| Missile { ship: it.ship, target: it.target, pose: it.pose }).collect()
    }

    fn steering(&self) -> Option<ShipId> {
        self.decision().filter(|waiting| waiting.question == Question::Move).map(|waiting| waiting.ship)
    }

    fn limits(&self, ship: ShipId) -> String {
        let limits = self.allowance(ship);
        let (speed, in_a_ram) = (count(limits.speed, "hex"), count(limits.ramming().turn, "hex"));
        let turning = match limits.turn {
            _ if limits.speed == 0 => return "It cannot fly anywhere in this round.".into(),
            MoveLimits::NEVER.. => "It cannot turn.".into(),
            0 => format!("It can turn twice in each hex, but in a ram it must fly {in_a_ram} before each turn."),
            turn if turn == limits.ramming().turn => format!("It must fly {in_a_ram} before each turn."),
            turn => format!("It must fly {} before each turn, or {in_a_ram} in a ram.", count(turn, "hex")),
        };
        let tight =
            if limits.handling().one_tight_turn { " After the hard turn, one turn may come a hex sooner." } else { "" };
        format!("It can fly up to {speed}. {turning}{tight}")
    }

    fn plain_courses(&self, ship: ShipId) -> Vec<(String, Course)> {
        let stay = course(self, ship, Move::Fly(Path::default()));
        stay.map(|course| ("Stay".into(), course)).into_iter().collect()
    }

    fn plan(&self, ShipOrder { ship, order }: ShipOrder) -> Plan {
        let Some(order) = Self::unwrap(order) else { return Plan::default() };
        let course = if let Order::Move(way, _) = order { course(self, ship, way) } else { None };
        Plan { course, target: order.target() }
    }

    fn ways(&self, steering: Steering) -> Vec<Way> {
        pilot_actions(self, steering.ship).map(|pilot_action| way(self, steering, pilot_action)).collect()
    }

    fn courses(&self, steering: Steering) -> Vec<Course> {
        let ship = steering.ship;
        let chosen = pilot_actions(self, ship).filter(|&pilot_action| key(pilot_action) == steering.way);
        let moves = chosen.flat_map(|pilot_action| moves(self, ship, pilot_action));
        moves.filter_map(|way| course(self, ship, way)).collect()
    }

    fn strikes(&self, steering: Steering) -> Vec<Strike> {
        let ship = steering.ship;
        let openings = ranked(tactics::starfinder::openings(self, ship, staffing(self, steering, Action::Ram)));
        let strikes = openings.into_iter().filter_map(|opening| {
            let Order::Move(way @ (Move::Ram(_, path) | Move::Glance(_, path)), _) = opening.order else { return None };
            let mut strike = Strike::of(self, ship, &RankedAttempt { order: way.into(), ..opening }, path);
            strike.course = strike.course.warned(asteroid(self, ship, &path));
            Some(strike)
        });
        strikes.collect()
    }

    fn weapon_captions(&self, ship: ShipId) -> Vec<WeaponCaption> {
        let captions = self.ships[ship].design.weapons.iter().map(|weapon| WeaponCaption {
            brief: format!("{} ({})", weapon.name, weapon.mount),
            full: super::crew::weapon(&weapon.summary()),
        });
        captions.collect()
    }

    fn stat_card(&self, ship: ShipId) -> Vec<Line> {
        let design = &self.ships[ship].design;
        super::card(&Ship::new(Design::clone(design), Condition::whole(design)))
    }

    fn scan_results(&self, side: SideId, ship: ShipId) -> Vec<Line> {
        let told = |item| match self.known_item(side, ship, item) {
            ScanItem::Defences { ac, tl, dt, pcu, .. } => format!("AC {ac}, TL {tl}, DT {dt}; {pcu} PCU"),
            item => super::crew::scan_item(&item),
        };
        let label = |item| if item <= self.scanned(side, ship) { "Scanned" } else { "Seen" };
        (1..=self.identified(side, ship)).map(|item| Line::row("scan", label(item), told(item))).collect()
    }

    fn why_safe(&self, ship: ShipId, target: ShipId) -> String {
        self.refusal(self.why_no_ram(ship, target)).message().into()
    }

    fn penalty(&self, ship: ShipId, weapon: WeaponId, hex: Hex) -> Option<i32> {
        let (arm, pose) = (&self.ships[ship].design.weapons[weapon], self.board.pose(ship));
        let extra_range = self.extra_range(ship, weapon);
        let distance =
            Some(pose.hex.distance(hex)).filter(|distance| (1..=arm.reach_with(extra_range)).contains(distance))?;
        let arcs = Quadrant::holding(pose, hex).map(|arc| self.as_rolled(ship, arc));
        let broad = arcs.into_iter().filter_map(|arc| arm.bearing(arc)).map(|(_, broad)| broad).min()?;
        Some(FiringSolution { distance, broad, extra_range, ..FiringSolution::default() }.penalties(arm).iter().sum())
    }
}
