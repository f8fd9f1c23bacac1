//! One kind of action: a button for each choice, with its bonus, DC and chance, or else why it is barred.

use maud::{Markup, html};

use crate::rules::{Check, ShipId, SideId};
use crate::session::Playable;
use crate::show::stations::{Choice, Offer};
use crate::show::working::{against, needs};
use crate::tactics::bot::chance;

/// `fight` is the viewer's own view.
pub fn offer<G: Playable>(fight: &G, viewer: Option<SideId>, ship: ShipId, offer: &Offer<G::Order>) -> Markup {
    let choices = offer.choices.as_deref().unwrap_or_default();
    let checks: Vec<_> = choices.iter().map(|it| it.check.as_ref().map(|it| brief(fight, viewer, it).0)).collect();
    // A check that every choice has is given once.
    let shared = choices.first().and_then(|it| it.check.as_ref()).filter(|_| checks.iter().all(|it| *it == checks[0]));
    html! {
        div.offer.barred[offer.choices.is_err()] role="group" aria-label=(offer.name) {
            p {
                b { (offer.name) } " "
                @if let Some(check) = shared { (brief(fight, viewer, check)) " " }
                small { (offer.choices.as_ref().err().unwrap_or(&offer.meaning)) }
            }
            div.choices {
                @for Choice { label, order, check, weapon } in choices {
                    button data-order=(fight.write_line(ship, order)) title=[check.as_ref().map(needs)]
                        data-weapon=[weapon.map(|weapon| format!("{ship}:{weapon}"))] {
                        span { (label) }
                        @if let Some(check) = check.as_ref().filter(|_| shared.is_none()) { (brief(fight, viewer, check)) }
                    }
                }
            }
        }
    }
}

fn brief(fight: &impl Playable, viewer: Option<SideId>, check: &Check) -> Markup {
    let target = against(&check.against);
    let target = target.split(" (").next().unwrap_or_default();
    // A DC rests on the enemy's tier, which a scan shows last.
    let unsure = |(side, foe)| if target.starts_with("DC") { fight.guesses(side, foe) } else { fight.hides(side, foe) };
    html! {
        small.odds {
            (format!("{:+}", check.bonus.total)) " vs " (target) " · " b { (format!("{:.0}%", 100.0 * chance(check))) }
            @if viewer.zip(check.foe).is_some_and(unsure) { " (estimate)" }
        }
    }
}
