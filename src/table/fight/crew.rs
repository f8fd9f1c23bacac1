//! Each ship that a person commands: the orders that wait aboard it, and what each station may do.

use maud::{Markup, html};

use super::offer::offer;
use super::request::order_json;
use super::view::{View, auto_json, colour};
use crate::rules::{Actor, MemberId, ShipId, Station};
use crate::session::{Asked, Held, Matter, Post, ShipView, Wait};
use crate::show::offers::Offer;
use crate::show::working::{capital, spaced};

/// With many ships, only the first few are offered.
const MOST_SHIPS: usize = 6;

fn can_fire(offers: &[Offer]) -> bool {
    offers.iter().flat_map(|offer| offer.choices.iter().flatten()).any(|choice| choice.weapon.is_some())
}

/// The deciding ship comes first. A player also sees the rest of their side, and the GM the ships that can act now.
pub fn panel(view: &View) -> Markup {
    let View { person, table, scene, .. } = view;
    let deciding = table.fight.waiting().map(|waiting| waiting.ship);
    let aboard = |ship: ShipId| table.claims.iter().any(|it| it.post.ship == ship && table.plays(person, it.post));
    let mut ships: Vec<_> =
        scene.ships.iter().filter(|ship| deciding.is_some() && person.commands(ship.side)).collect();
    ships.sort_by_key(|ship| (Some(ship.id) != deciding, !aboard(ship.id)));
    ships.truncate(MOST_SHIPS);
    html! {
        div #actions .stack data-panel {
            @for (_, text) in table.queue.mishaps.iter().filter(|(device, _)| *device == person.device) {
                div.card.mishap { p { (capital(text)) } div.row { button.quiet data-post="dismiss" { "Close" } } }
            }
            @for ship in ships { (bridge(view, ship, Some(ship.id) == deciding || aboard(ship.id))) }
        }
    }
}

fn bridge(view: &View, &ShipView { id: ship, ref name, side, .. }: &ShipView, open: bool) -> Markup {
    let View { person, table, scene, .. } = view;
    let (fight, stations) = (&table.fight, table.fight.stations(ship));
    if fight.seats().of(side).is_some() && !open {
        return html! {};
    }
    let is_mine = |member| table.plays(person, Post { ship, member });
    let state = |member: MemberId| {
        let post = Post { ship, member };
        (stations[member].role, fight.awaits(ship, member), table.queue.passed.contains(&post), table.queue.holds(post))
    };
    let mut shown: Vec<(MemberId, Vec<_>)> = Vec::new();
    for member in MemberId::all(&stations).filter(|&member| table.may_play(person, Post { ship, member })) {
        // One unnamed NPC of a role stands for the rest.
        let alike =
            |other: MemberId| !is_mine(other) && state(other) == state(member) && stations[member].resolve.is_none();
        if is_mine(member) || !shown.iter().any(|&(other, _)| alike(other)) {
            let offers = scene.choices.offers(ship, Some(member));
            shown.extend((!offers.is_empty() || is_mine(member)).then_some((member, offers)));
        }
    }
    shown.sort_by_key(|&(member, _)| (!is_mine(member), !fight.awaits(ship, member), stations[member].is_captain));
    let may = |actor| table.may_act(person, ship, actor);
    let mut whole = scene.choices.offers(ship, None);
    whole.retain(|offer| offer.choices.iter().flatten().all(|it| fight.actor(it.order).is_ok_and(may)));
    let optional = may(Actor::Crew) && fight.waiting().is_some_and(|it| it.ship == ship && it.optional);
    let done = fight.pass_order(ship).filter(|_| optional);
    let has_held = table.queue.held.iter().any(|held| held.order.ship == ship);
    if shown.is_empty() && whole.is_empty() && done.is_none() && !has_held {
        return html! {};
    }
    html! {
        details.card.bridge #{ "bridge-" (ship) "-" (open) } open[open] data-side=(colour(side)) {
            summary {
                h2 { (name) }
                @if !open && shown.iter().any(|(_, offers)| can_fire(offers)) { " " span.tag { "can fire" } }
            }
            @if let Some(order) = done { button.done data-order=(order_json(order)) title="Nobody else acts in this phase" { "Done" } }
            div.stack {
                @for it in table.queue.held.iter().filter(|held| held.order.ship == ship) { (held(view, it)) }
                @for it in &whole { div.whole { (offer(scene, it)) } }
                @for &(member, ref offers) in &shown { (station(view, Post { ship, member }, &stations[member], offers)) }
            }
        }
    }
}

/// An order that waits, for its sender and for whoever can let it go on.
fn held(View { person, table, scene, .. }: &View, &Held { order, station, ref sender, wait, .. }: &Held) -> Markup {
    let (ship, deed) = (order.ship, html! { b { (table.fight.describe(order)) } });
    let role = |member: MemberId| spaced(table.fight.stations(ship)[member].role);
    let who = station.map_or("The crew".into(), |member| scene.choices.station_name(ship, member));
    html! {
        @match wait {
            Wait::Captain(member) if table.may_play(person, Post { ship, member }) => div.waiting {
                p { (who) " is about to " (deed) ". The " (role(member)) " may step in first." }
                button.primary data-post="pass" data-ship=(ship) data-member=(member) {
                    @if table.fight.may_step_in(order).is_some() { "Let them roll" } @else { "Let them go on" }
                }
            },
            _ if sender != *person && !person.is_gm() => {},
            _ => div.waiting {
                p {
                    "The order to " (deed)
                    @if let Wait::Captain(member) = wait { " waits for the " (role(member)) ", who may step in." }
                    @else { " will be done when its turn comes." }
                }
                button.quiet data-take-back=(order_json(order)) { "Take it back" }
            },
        }
    }
}

fn station(
    View { person, table, scene, questions }: &View,
    post @ Post { ship, member }: Post,
    station: &Station,
    offers: &[Offer],
) -> Markup {
    let (fight, mine) = (&table.fight, table.plays(person, post));
    let (due, by_rounds) = (fight.awaits(ship, member), fight.by_rounds());
    let optional = fight.waiting().is_some_and(|it| it.optional);
    let at_helm = fight.helm_station(ship) == Some(member);
    let steers = at_helm && !optional && fight.has_move(ship);
    let asked = table.queue.held.iter().any(|it| it.order.ship == ship && it.wait == Wait::Captain(member));
    // Where ships take turns, a station with more than its standing choice is worth a look.
    let busy = !by_rounds && (can_fire(offers) || steers && offers.len() > 1);
    let open = mine || asked || busy || due && !station.is_captain && !steers && (optional || !by_rounds);
    let may_pass = due && table.may_pass(post) && !table.queue.holds(post);
    let (secondary, offers): (Vec<&Offer>, Vec<_>) = offers.iter().partition(|it| it.is_secondary);
    let (open_offers, barred): (Vec<&Offer>, Vec<_>) = offers.iter().partition(|it| it.choices.is_ok());
    let questions = Vec::from_iter(questions.iter().filter(|question| question.of.includes(person)));
    let is_offered = questions.iter().any(|it| it.about == Matter::Station(post) && matches!(it.of, Asked::Player(_)));
    let is_asked = !questions.is_empty();
    let auto = auto_json(ship, Some(station.role));
    html! {
        details.station #{ "station-" (ship) "-" (member) "-" (open) } open[open] {
            summary {
                b { (scene.choices.station_name(ship, member)) }
                @if let Some(points) = station.resolve {
                    " " span.muted { (spaced(station.role)) } " " span.tag { (points) " Resolve" }
                }
                @if mine { " " span.tag.yours { "you" } }
            }
            div.stack {
                @if table.queue.passed.contains(&post) { p.muted { "Passed, for this phase." } }
                @else if due && !mine && is_offered { p.muted { "Nobody has taken this role, so it falls to you." } }
                @else if !due && mine && !is_asked { p.muted { "Nobody is waiting for you just now." } }
                @for it in open_offers.iter().chain(&barred) { (offer(scene, it)) }
                @if may_pass && !table.queue.passed.contains(&post) {
                    div.row {
                        @if table.deputy(ship).is_some() || !by_rounds {
                            button data-post="pass" data-ship=(ship) data-member=(member) { "Pass" }
                            @if by_rounds { span.muted { "Passing keeps the action for later in the round." } }
                        }
                        button.quiet data-hint=(auto) { "Hint" }
                        @if person.is_gm() { button.quiet data-order=(auto) { "Auto" } }
                    }
                }
                @if !secondary.is_empty() {
                    details.more #{ "more-" (ship) "-" (member) } {
                        summary { "Other things to do" }
                        div.stack { @for it in secondary { (offer(scene, it)) } }
                    }
                }
            }
        }
    }
}
