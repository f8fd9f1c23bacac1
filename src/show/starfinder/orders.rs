//! An order in plain words, as something that a ship is to do.

use super::{Names, boarding, crew};
use crate::rules::ShipId;
use crate::rules::starfinder::{
    Action, Aim, CrewAction, Fight, FreeAttack, Move, Order, Quadrant, Route, ShieldShare, ShieldShift, Staffing,
    Volley,
};
use crate::show::common::flying;
use crate::show::working::{count, list, spaced};
use crate::show::{Audience, Wording};
use crate::words::Words;

pub fn describe(fight: &Fight, ship: ShipId, order: Order) -> String {
    let names = fight.narrator(Audience::Table);
    let helped = |Staffing { computer, .. }| if computer { ", with the computer's help" } else { "" };
    match order {
        Order::Move(it, staffing) => way(fight, ship, it) + helped(staffing),
        Order::CrewAction(it, staffing) => crew_action(names, ship, it) + helped(staffing),
        Order::Volley(it, staffing) => volley(names, ship, it) + helped(staffing),
        Order::Fire(Some(target)) => format!("fire all that bears at {}", names.ship(target)),
        Order::Fire(None) => "fire all that bears".into(),
        Order::Decloak => "drop the cloak".into(),
        Order::Creep(path) => format!("creep {}", names.path(&path)),
        Order::Again => "repeat the crew's last actions".into(),
        Order::Pass => "do nothing more in this phase".into(),
        Order::Role(member, role) => format!("make {} the {}", names.whom(ship, member), spaced(role)),
        Order::Haul(target, haul) => format!("{haul} {} with the tractor beam", names.ship(target)),
        Order::FreeAttack(FreeAttack::Best) => "make free attacks with its best weapon".into(),
        Order::FreeAttack(FreeAttack::With(weapon)) => {
            format!("make free attacks with the {}", names.weapon(ship, weapon))
        }
        Order::FreeAttack(FreeAttack::Hold) => "make no free attacks".into(),
        Order::Reveal(side) => format!("show {} to {}, as a full scan would", names.ship(ship), names.side(side)),
        Order::Lift => format!("end every passing effect on {}", names.ship(ship)),
        Order::Takes(damage, quadrant) => format!("deal {damage} damage to {}'s {quadrant} quadrant", names.ship(ship)),
        Order::GmCheck(check) => format!("call for a {} check from {}", check.skill, names.whom(ship, check.member)),
        Order::Deck(result) => format!("record that {}", boarding::result(result, false)),
    }
}

fn way(fight: &Fight, ship: ShipId, way: Move) -> String {
    let (names, action) = (fight.narrator(Audience::Table), way.action());
    let phrase = if let Move::Glance(..) = way { "aim a glancing blow at {target}" } else { action.row().phrase };
    let phrase = crew::fill(names, ship, CrewAction { target: way.target(), ..action.alone() }, phrase);
    match way.route() {
        Route::Path(path) if way == Move::Fly(path) && path.is_empty() => "stay where it is".into(),
        Route::Path(path) if way == Move::Fly(path) => format!("{phrase} {}", names.path(&path)),
        Route::Path(path) => phrase + &flying(names, &path),
        Route::Astern(hexes) => format!("{phrase} {}", count(hexes, "hex")),
        Route::AheadAndAbout(hexes) => format!("{phrase}, flying {}", count(hexes, "hex")),
        Route::Sideways(beam, hexes) => format!("{phrase} {} to {beam}", count(hexes, "hex")),
        Route::Turn(sides) => format!("{phrase} to face {}", fight.board.pose(ship).facing.turned(sides)),
    }
}

fn crew_action(names: Names, ship: ShipId, order: CrewAction) -> String {
    let share = match order.share {
        ShieldShare::Weakest => String::new(),
        ShieldShare::To(quadrant) => format!(", restoring the {quadrant} quadrant"),
        ShieldShare::Split(split) => {
            let given = Quadrant::ALL.iter().filter(|&&quadrant| split[quadrant] > 0);
            format!(", restoring {}", list(given.map(|&quadrant| format!("{} {quadrant}", split[quadrant])), "and"))
        }
    };
    let shift = order.shift.map(|ShieldShift { from, to, points }| {
        format!(", moving {} from {from} to {to}", points.map_or("points".into(), |points| count(points, "point")))
    });
    let launched = (order.action == Action::Launch)
        .then(|| format!(" {}", order.target.map_or("all aboard", |it| names.ship(it))));
    let quickly = if order.quickly { " quickly" } else { "" };
    crew::fill(names, ship, order, order.action.row().phrase)
        + &launched.unwrap_or_default()
        + quickly
        + &share
        + &shift.unwrap_or_default()
}

fn volley(names: Names, ship: ShipId, volley: Volley) -> String {
    let aimed = |&Aim { weapon, target, into }: &Aim| {
        let weapon = weapon.map_or("best weapon", |weapon| names.weapon(ship, weapon));
        let quadrant = into.map(|quadrant| format!("'s {quadrant} quadrant")).unwrap_or_default();
        format!("the {weapon} at {}{quadrant}", names.ship(target))
    };
    let mut shots: Vec<_> = volley.aims().iter().map(aimed).collect();
    if let Volley::Broadside(arc, target, _) = volley {
        shots.insert(0, format!("the {arc} weapons at {}", names.ship(target)));
    } else if let Volley::AtWill([first @ Aim { weapon: None, into: None, .. }, second]) = volley
        && first == second
    {
        shots = vec![format!("the two best weapons at {}", names.ship(first.target))];
    }
    format!("{} {}", volley.action().row().phrase, list(shots, "and"))
}
