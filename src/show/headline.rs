//! A step told in brief: a line for each deed, which says who did what to whom, and what came of it.

use super::working::count;
use super::{Lines, Narrator, Wording};
use crate::rules::{CheckResult, Common, GameEvent, Log, Part, ShipChange, ShipId, Upshot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headline {
    pub text: String,
    /// The ships that act in it or are affected by it.
    pub ships: Vec<ShipId>,
    pub critical: bool,
    /// Whether it leaves something for the GM to apply by hand.
    pub for_the_gm: bool,
}

/// The most changes of the GM's that one headline lists.
const MOST_CHANGES: usize = 6;

pub fn headlines<G: Wording>(names: Narrator<G>, log: &Log<G::Event>) -> Vec<Headline> {
    let rammers = log.entries().iter().filter(|entry| entry.event.is_attempt()).map(|entry| log.parties(entry)[0]);
    let rammers: Vec<_> = rammers.collect();
    let deeds = log.entries().iter().enumerate().filter_map(|(place, entry)| {
        let Part::Deed { actor, target } = entry.event.part() else { return None };
        // The move in which a ram is made needs no headline besides the ram's.
        let is_run_up = matches!(entry.event.common(), Some(Common::Flew { .. })) && rammers.contains(&actor);
        (!is_run_up).then(|| headline(names, &entry.event, [actor, target], log.results(place)))
    });
    deeds.collect()
}

fn headline<'a, G: Wording>(
    names: Narrator<G>,
    deed: &G::Event,
    [actor, target]: [Option<ShipId>; 2],
    results: impl Iterator<Item = &'a G::Event> + Clone,
) -> Headline {
    let mut lines = Lines::default();
    G::tell(names, None, deed, &mut lines);
    let mut lines = lines.finish().into_iter();
    let opening = lines.next().map(|line| line.text).unwrap_or_default();
    let upshots = merged(results.clone().flat_map(GameEvent::upshots));
    // Another ship's check, such as its save against shock, says nothing of how the deed went.
    let checks = results.filter_map(|event| match event.common() {
        Some(Common::Check(check)) if Some(check.ship) == actor => Some(check),
        _ => None,
    });
    let unarrived = upshots.iter().any(|it| matches!(it, Upshot::InFlight(_) | Upshot::ShotDown));
    let mut outcome = Vec::from_iter(verdict(&Vec::from_iter(checks)).filter(|_| !unarrived));
    outcome.extend(upshots.iter().filter_map(|&upshot| phrase(names, upshot)));
    if let Some(
        Common::GmRulings { .. }
        | Common::GmShip { change: ShipChange::Set { .. } | ShipChange::ModifierGiven { .. }, .. },
    ) = deed.common()
    {
        outcome.extend(lines.take(MOST_CHANGES).map(|row| format!("{} {}", row.label.unwrap_or_default(), row.text)));
    }
    // A note ends as the GM ended it.
    let is_note = matches!(deed.common(), Some(Common::GmNote { .. }));
    let opening = if is_note { &opening } else { opening.trim_end_matches('.') };
    let harmed = upshots.iter().filter_map(|it| if let Upshot::Damage { ship, .. } = *it { Some(ship) } else { None });
    Headline {
        text: if outcome.is_empty() { opening.into() } else { format!("{opening}: {}", outcome.join(", ")) },
        ships: [actor, target].into_iter().flatten().chain(harmed).collect(),
        critical: upshots.iter().any(|it| matches!(it, Upshot::Critical(_))),
        for_the_gm: upshots.contains(&Upshot::ForTheGm),
    }
}

/// How the actor's checks came out. Where it made attacks, a check that only led up to them is left out.
fn verdict(checks: &[&CheckResult]) -> Option<String> {
    let attacks = checks.iter().filter(|check| check.difficulty.is_defence());
    let hits = attacks.clone().filter(|check| check.success).count() as i32;
    Some(match attacks.count() as i32 {
        0 | 1 => super::working::verdict(checks.last()?).into(),
        attacks => format!("{} of {attacks}", count(hits, "hit")),
    })
}

/// The same upshots, with all the damage to one ship added up, and nothing said twice.
fn merged(upshots: impl Iterator<Item = Upshot>) -> Vec<Upshot> {
    let mut all = Vec::new();
    for upshot in upshots {
        let earlier = all.iter_mut().find(|earlier| match (**earlier, upshot) {
            (Upshot::Damage { ship, .. }, Upshot::Damage { ship: again, .. }) => ship == again,
            (earlier, upshot) => earlier == upshot,
        });
        match (earlier, upshot) {
            (Some(Upshot::Damage { points, hull, .. }), Upshot::Damage { points: more, hull: later, .. }) => {
                *points = points.saturating_add(more);
                *hull = hull.zip(later).map(|([before, _], [_, after])| [before, after]);
            }
            (Some(_), _) => {}
            (None, _) => all.push(upshot),
        }
    }
    all
}

/// `None` for an upshot that goes without saying, or is shown as a flag beside the headline.
fn phrase<G: Wording>(names: Narrator<G>, upshot: Upshot) -> Option<String> {
    Some(match upshot {
        Upshot::Damage { ship, hull: Some([before, after]), .. } if before != after => {
            format!("{} hull {before} → {after}", names.ship(ship))
        }
        Upshot::Damage { ship, points, hull: Some(_) } => {
            format!("{} takes {points} damage, none of it to the hull", names.ship(ship))
        }
        Upshot::Damage { ship, points, hull: None } => format!("{} takes {points} damage", names.ship(ship)),
        Upshot::Sheared(ship) => format!("{} is sheared", names.ship(ship)),
        Upshot::Out(ship, status) => format!("{} is {status}", names.ship(ship)),
        Upshot::Grappled(true) => "the ships are grappled".into(),
        Upshot::Grappled(false) => "too few hold".into(),
        Upshot::InFlight(hexes) => format!("on course, and still {} away", count(hexes, "hex")),
        Upshot::ShotDown => "shot down".into(),
        Upshot::Boarded(boarders) => format!("a party of {boarders} gets aboard"),
        Upshot::Casualties(ship, lost) => format!("{} loses {lost} of its people", names.ship(ship)),
        Upshot::Rammed(_) | Upshot::Critical(_) | Upshot::ForTheGm => return None,
    })
}
