//! The house conversion: the 2nd edition class's figures where there is one, and else from hit points, speed and size.

use super::arms;
use super::vessel::{Vessel, nearest};
use crate::files::import::Draft;
use crate::files::import::spelljammer::average_crew;
use crate::files::{Ship, built_in};
use crate::rules::spelljammer::{Design, HelmKind, Mc};
use crate::words::Words;

/// Keel times beam, in square feet, for each ton. It is about right for the 2nd edition's classes.
const AREA_A_TON: i64 = 100;
/// The least speed, in feet, of each maneuver class. Anything slower is F.
const MC_BY_SPEED: [(i64, Mc); 4] = [(70, Mc::B), (50, Mc::C), (30, Mc::D), (20, Mc::E)];
/// The least turn, in degrees, of each.
const MC_BY_TURN: [(i64, Mc); 5] = [(360, Mc::A), (180, Mc::B), (135, Mc::C), (90, Mc::D), (45, Mc::E)];
/// That of the 8th-level caster who is at every built-in ship's helm.
const USUAL_PROFICIENCY: i64 = 3;
const HIGHEST_RATING: i64 = 10;
/// The built-in ships that stand for a 2nd edition class of another name. The Living Ship stands for none.
const STANDS_FOR: [(&str, Option<&str>); 5] = [
    ("Bombard", Some("Great Bombard")),
    ("Flying Fish", Some("Tradesman")),
    ("Living Ship", None),
    ("Nightspider", Some("Deathspider")),
    ("Star Moth", Some("Man-o-War")),
];

pub fn convert(vessel: &Vessel, mut draft: Draft) -> Draft {
    if vessel.name.contains(char::is_alphanumeric) {
        draft.set("name", vessel.name.as_str());
    } else {
        draft.want("name", "its name");
    }
    let class = class(vessel);
    let hull = match &class {
        Some(class) => from_class(vessel, class, &mut draft),
        None => from_own_figures(vessel, &mut draft),
    };
    if let (Some(hull), Some(whole), Some(left)) = (hull, vessel.points, vessel.points_left)
        && (0..whole).contains(&left)
    {
        let now = if left == 0 { 0 } else { nearest(hull * left, whole) };
        draft.set("now.hull", now);
        let points = vessel.scale().points;
        draft.note(format!("House conversion: {now} hull left, since it has {left} of its {whole} {points}."));
    }
    helm(vessel, class.as_ref(), &mut draft);
    arms::read(vessel, class.map(|class| class.ram), &mut draft);
    average_crew(&mut draft);
    draft
}

/// The 2nd edition class that is its model, its whole name, or what its name has in brackets.
fn class(vessel: &Vessel) -> Option<Design> {
    let names = [vessel.model.as_str()].into_iter().chain(vessel.name.split(['(', ')']));
    let file = names.map(str::to_lowercase).find_map(|name| built_in(name.trim().trim_start_matches("the ")))?;
    let Ok(Ship::Spelljammer(ship)) = Ship::read(&file) else { return None };
    let own = ship.design.name.as_str();
    let name = STANDS_FOR.iter().find(|(name, _)| *name == own).map_or(Some(own), |&(_, class)| class)?;
    Some(Design { name: name.into(), ..(*ship.design).clone() })
}

fn converted(draft: &mut Draft, key: &'static str, value: impl Into<toml::Value>, working: String) {
    draft.set(key, value);
    draft.explain(key, format!("House conversion: {working}."));
}

/// Gives its hull.
fn from_class(vessel: &Vessel, class: &Design, draft: &mut Draft) -> Option<i64> {
    let Design { tons, hull, ac, mc, .. } = *class;
    let from = format!("from the 2nd edition's {}", class.name);
    let replacing = |own: Option<String>| own.map_or(from.clone(), |own| format!("{from}, in place of its {own}"));
    let points = vessel.points.map(|points| format!("{points} {}", vessel.scale().points));
    let armour = vessel.ac.filter(|&own| own != i64::from(ac)).map(|own| format!("own {own}"));
    converted(draft, "tons", tons, format!("tonnage {tons}, {from}"));
    converted(draft, "hull", hull, format!("hull {hull}, {}", replacing(points)));
    converted(draft, "ac", ac, format!("AC {ac}, {}", replacing(armour)));
    converted(draft, "mc", mc.word(), format!("maneuver class {mc}, {from}"));
    Some(hull.into())
}

/// Gives its hull, if that is known.
fn from_own_figures(vessel: &Vessel, draft: &mut Draft) -> Option<i64> {
    let (unit, rate) = (vessel.scale().points, vessel.scale().points_a_hull_point);
    let points = vessel.points.filter(|&points| points > 0);
    let hull = points.map(|points| nearest(points, rate));
    tons(vessel, hull, draft);
    match points.zip(hull) {
        Some((points, hull)) => {
            converted(draft, "hull", hull, format!("hull {hull}, from its {points} {unit} ÷ {rate}"))
        }
        None => draft.want("hull", &format!("its hull, which is its {unit} ÷ {rate}")),
    }
    match vessel.ac.filter(|&ac| ac > 0) {
        Some(ac) => draft.set("ac", ac),
        None => draft.want("ac", "its Armor Class"),
    }
    let by = |rows: &[(i64, Mc)], figure| rows.iter().find(|row| figure >= row.0).map_or(Mc::F, |row| row.1);
    let turn = vessel.turn.filter(|&it| it > 0).map(|it| (by(&MC_BY_TURN, it), format!("turn of {it} degrees")));
    let speed = vessel.speed.filter(|&it| it > 0 && !vessel.is_wildjammer);
    match turn.or(speed.map(|it| (by(&MC_BY_SPEED, it), format!("speed of {it} feet")))) {
        Some((mc, from)) => converted(draft, "mc", mc.word(), format!("maneuver class {mc}, from its {from}")),
        None => draft.want("mc", "its maneuver class, A to F"),
    }
    hull
}

fn tons(vessel: &Vessel, hull: Option<i64>, draft: &mut Draft) {
    let by_area = vessel.keel_and_beam.filter(|lengths| !lengths.contains(&0)).map(|[keel, beam]| {
        (nearest(keel * beam, AREA_A_TON), format!("from its keel and beam, {keel} × {beam} feet ÷ {AREA_A_TON}"))
    });
    // In the 2nd edition a ship has air for one of the crew in each ton, and Wildjammer keeps those crews.
    let by_crew =
        vessel.most_crew.filter(|&crew| crew > 0).map(|crew| (crew, format!("from its largest crew, of {crew}")));
    let by_hull = hull.map(|hull| (hull, "to equal its hull, since it gives no keel and beam".into()));
    let Some((tons, from)) = by_crew.or(by_area).or(by_hull) else {
        return draft.want("tons", "its tonnage");
    };
    let most = i64::from(HelmKind::Major.capacity());
    let limit = if tons > most { ", and cut to the most that a helm moves" } else { "" };
    converted(draft, "tons", tons.min(most), format!("tonnage {}, {from}{limit}", tons.min(most)));
}

fn helm(vessel: &Vessel, class: Option<&Design>, draft: &mut Draft) {
    let kind = HelmKind::Major;
    converted(draft, "helm.kind", kind.word(), format!("a {kind} helm, which can move any ship"));
    let each = vessel.scale().feet_a_rating;
    let by_speed = vessel.speed.filter(|&speed| speed > 0).map(|speed| {
        let rating = nearest(speed, each);
        let limit = if rating > HIGHEST_RATING { ", and cut to the best that a helmsman gives" } else { "" };
        (rating.min(HIGHEST_RATING), format!("from its speed of {speed} feet ÷ {each}{limit}"))
    });
    match by_speed.or(class.map(|class| (class.helm.rating.into(), "as the built-in ship of its class has".into()))) {
        Some((rating, from)) => converted(draft, "helm.rating", rating, format!("helm rating {rating}, {from}")),
        None => draft.want("helm.rating", &format!("its helm's rating, which is its speed in feet ÷ {each}")),
    }
    draft.set("helm.proficiency", USUAL_PROFICIENCY);
    draft.explain(
        "helm.proficiency",
        format!("Its helmsman's proficiency bonus is taken to be +{USUAL_PROFICIENCY}, as on the built-in ships."),
    );
}
