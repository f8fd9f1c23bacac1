//! What a drawn map needs from a fight: gauges, ties, fields of fire, and the moves that are open, each with its order.

use std::collections::BTreeMap;

use super::Line;
use super::common::from_side;
use super::odds::{losses, opening, percent};

use crate::files::{ShipOrder, ShipOrders};
use crate::hex::{Hex, Pose, Side};
use crate::rules::{Game, Path, ShipId, SideId, WeaponId};
use crate::tactics::{AttemptKind, RankedAttempt};

/// How far out a field of fire is drawn.
const FARTHEST: i32 = 60;

/// What is left, and the most that there can be.
pub type Gauge = [i32; 2];

pub struct Gauges {
    pub hull: Gauge,
    /// Clockwise from the bow, as they lie on the map.
    pub shields: Option<[Gauge; 4]>,
}

/// A ship that holds another.
pub struct Tie {
    pub by: ShipId,
    pub held: ShipId,
    pub word: &'static str,
}

/// Something that a ship has left on the map, such as a mine.
pub struct Token {
    pub ship: ShipId,
    pub hex: Hex,
    pub word: String,
}

pub struct Missile {
    pub ship: ShipId,
    pub target: ShipId,
    pub pose: Pose,
}

/// One way to move, such as a stunt or a speed.
#[derive(Default)]
pub struct Way {
    pub key: String,
    pub name: String,
    pub meaning: String,
    /// Its check in brief, and with the working.
    pub check: Option<[String; 2]>,
    /// The enemy whose statistics the check rests on.
    pub foe: Option<ShipId>,
    pub barred: Option<String>,
}

/// A move, and the order for it.
pub struct Course {
    pub path: Path,
    pub order: ShipOrder,
    pub speed: Option<i32>,
    pub warning: Option<String>,
    /// Whether the ship would crash, or risk it. Such a move has to be confirmed.
    pub is_ruinous: bool,
}

/// What can go wrong with a move, in whole sentences.
pub(super) enum Danger {
    Risk(String),
    Ruin(String),
}

/// What the map can show of an order that has yet to be carried out.
#[derive(Default)]
pub struct Plan {
    pub course: Option<Course>,
    pub target: Option<ShipId>,
}

/// A move that ends in an attempt on another ship.
pub struct Strike {
    pub course: Course,
    pub target: ShipId,
    pub side: Side,
    pub kind: AttemptKind,
    /// "Ram Ox head-on, at speed 4".
    pub title: String,
    pub chance: String,
    /// What a hit is likely to do.
    pub outlook: String,
}

/// What a pilot has asked for.
#[derive(Clone, Copy)]
pub struct Steering<'a> {
    pub ship: ShipId,
    /// A [`Way::key`]. The ordinary move's is empty.
    pub way: &'a str,
    /// Whether chances count a node of the computer. The orders leave it out, and it is added as they are sent.
    pub computer: bool,
}

/// A weapon, as the map names it.
pub struct WeaponCaption {
    /// "coilgun (turret)".
    pub brief: String,
    /// With its figures.
    pub full: String,
}

/// Hexes in one column: `q`, and the first and last `r`.
pub type Column = [i32; 3];

pub trait Mappable {
    fn gauges(&self, ship: ShipId) -> Gauges;

    /// What anyone can see of a ship besides its place, such as its speed.
    fn remarks(&self, _ship: ShipId) -> Vec<String> {
        Vec::new()
    }

    fn ties(&self) -> Vec<Tie>;

    fn tokens(&self) -> Vec<Token> {
        Vec::new()
    }

    fn missiles(&self) -> Vec<Missile> {
        Vec::new()
    }

    /// The ship whose move the fight waits for.
    fn steering(&self) -> Option<ShipId>;

    /// How far it may go and how it turns, or why it cannot move.
    fn limits(&self, ship: ShipId) -> String;

    /// The moves that need no choice of a hex, by name.
    fn plain_courses(&self, ship: ShipId) -> Vec<(String, Course)>;

    /// The order must be well formed.
    fn plan(&self, order: ShipOrder) -> Plan;

    fn ways(&self, steering: Steering) -> Vec<Way>;

    /// One for each hex and facing that the chosen way can end in.
    fn courses(&self, steering: Steering) -> Vec<Course>;

    /// The best first.
    fn strikes(&self, steering: Steering) -> Vec<Strike>;

    /// One for each of the ship's weapons.
    fn weapon_captions(&self, ship: ShipId) -> Vec<WeaponCaption>;

    /// The ship's own figures, as its stat card gives them. Its damage is left out.
    fn stat_card(&self, ship: ShipId) -> Vec<Line>;

    /// What a side's scans have shown of a ship, other than what its condition says.
    fn scan_results(&self, _side: SideId, _ship: ShipId) -> Vec<Line> {
        Vec::new()
    }

    /// Why a ship has no attempt on an enemy, given that it has none.
    fn why_safe(&self, ship: ShipId, target: ShipId) -> String;

    /// What range and arc take off a shot at a hex. `None` if the weapon cannot fire there.
    fn penalty(&self, ship: ShipId, weapon: WeaponId, hex: Hex) -> Option<i32>;

    /// The hexes that a weapon can fire on, by penalty. `centre` is its ship's hex.
    fn field_of_fire(&self, ship: ShipId, weapon: WeaponId, centre: Hex) -> BTreeMap<i32, Vec<Column>> {
        let mut bands = BTreeMap::<_, Vec<Column>>::new();
        let square = (-FARTHEST..=FARTHEST).flat_map(|q| (-FARTHEST..=FARTHEST).map(move |r| centre + Hex::new(q, r)));
        for hex in square.filter(|hex| hex.distance(centre) <= FARTHEST) {
            let Some(penalty) = self.penalty(ship, weapon, hex) else { continue };
            let columns = bands.entry(penalty).or_default();
            match columns.last_mut() {
                Some([q, _, last]) if (*q, *last + 1) == (hex.q, hex.r) => *last = hex.r,
                _ => columns.push([hex.q, hex.r, hex.r]),
            }
        }
        bands
    }
}

impl Strike {
    pub(super) fn of<G: ShipOrders>(fight: &G, ship: ShipId, it: &RankedAttempt<G::Order>, path: Path) -> Self {
        let crosses = (it.crosses > 0).then(|| "It crosses another enemy, whose answer is not in the odds.".to_owned());
        let opening = opening(&it.odds).map(|it| format!(" {it}")).unwrap_or_default();
        Self {
            course: Course::new(path, G::wrap(ship, it.order), it.speed).warned(crosses.map(Danger::Risk)),
            target: it.target,
            side: it.side,
            kind: it.kind,
            title: title(fight, it.kind, it.target, it.side, it.speed),
            chance: percent(it.odds.hit()),
            outlook: losses(&it.odds, [ship, it.target].map(|ship| fight.name(ship))) + &opening,
        }
    }
}

pub fn verb(kind: AttemptKind) -> &'static str {
    match kind {
        AttemptKind::Ram => "Ram",
        AttemptKind::Glancing => "Glance",
        AttemptKind::Crash => "Crash",
        AttemptKind::Shear => "Shear",
        AttemptKind::Grapple => "Grapple",
    }
}

pub(super) fn title(fight: &impl Game, kind: AttemptKind, target: ShipId, side: Side, speed: Option<i32>) -> String {
    let into = if kind == AttemptKind::Crash { " into" } else { "" };
    let speed = speed.map(|speed| format!(", at speed {speed}")).unwrap_or_default();
    format!("{}{into} {} {}{speed}", verb(kind), fight.name(target), from_side(side))
}

impl Course {
    pub(super) fn new(path: Path, order: ShipOrder, speed: Option<i32>) -> Self {
        Self { path, order, speed, warning: None, is_ruinous: false }
    }

    /// The latest danger is told first.
    pub(super) fn warned(mut self, danger: Option<Danger>) -> Self {
        self.is_ruinous |= matches!(danger, Some(Danger::Ruin(_)));
        let warning = danger.map(|(Danger::Risk(text) | Danger::Ruin(text))| text);
        self.warning = warning.into_iter().chain(self.warning).reduce(|first, next| format!("{first} {next}"));
        self
    }

    /// What has to be confirmed before it is ordered.
    pub fn ruin(&self) -> Option<&str> {
        self.warning.as_deref().filter(|_| self.is_ruinous)
    }
}
