//! Each station's actions, and the roles that players pick.

use maud::{Markup, html};

use super::Tabletop;
use super::tabletop::{Post, Wait};
use crate::files::quoted;
use crate::rules::{ShipId, Status};
use crate::session::Playable;
use crate::show::stations::{Actor, Choice, Offer, Station};
use crate::show::working::{against, needs, spaced};
use crate::table::seat::{Access, Seat};
use crate::tactics::bot::chance;

/// `fight` is the viewer's own view.
pub struct Bridge<'a, G> {
    pub seat: &'a Seat,
    pub table: &'a Tabletop,
    pub fight: &'a G,
}

impl<G: Playable> Bridge<'_, G> {
    fn is_mine(&self, post: Post) -> bool {
        self.seat.access != Access::Gm && self.table.claimant(post) == Some(&self.seat.device)
    }

    fn commanded(&self) -> impl Iterator<Item = ShipId> {
        let board = self.fight.board();
        board.ids().filter(|&ship| self.seat.commands(board.pieces[ship].side))
    }

    /// The deciding ship comes first. A player also sees the rest of their side, and the GM the ships that can act now.
    pub fn actions(&self) -> Markup {
        let deciding = self.fight.decision().map(|decision| decision.ship);
        let mut ships: Vec<_> = self.commanded().filter(|_| deciding.is_some()).collect();
        ships.sort_by_key(|&ship| Some(ship) != deciding);
        let claimed = |ship| self.table.claims.iter().any(|it| it.ship == ship && self.is_mine((ship, it.member)));
        // With many ships, only the first few of the others are offered.
        ships.truncate(6);
        html! {
            div #actions .stack data-panel {
                @for (_, text) in self.table.mishaps.iter().filter(|(device, _)| *device == self.seat.device) {
                    p.card.mishap { (text) }
                }
                @for ship in ships { (self.ship(ship, Some(ship) == deciding || claimed(ship))) }
            }
        }
    }

    fn ship(&self, ship: ShipId, open: bool) -> Markup {
        let (fight, stations) = (self.fight, self.fight.stations(ship));
        let by_bot = self.table.fight.bots().get(fight.board().pieces[ship].side).is_some_and(Option::is_some);
        if by_bot && !open {
            return html! {};
        }
        let mut shown: Vec<(usize, Vec<_>)> = Vec::new();
        for member in (0..stations.len()).filter(|&member| self.table.may_play(self.seat, (ship, member))) {
            // One unnamed NPC of a role stands for the rest.
            let alike =
                |other: usize| stations[other].role == stations[member].role && stations[member].resolve.is_none();
            if self.is_mine((ship, member)) || !shown.iter().any(|&(other, _)| alike(other)) {
                let offers = fight.offers(ship, Some(member));
                shown.extend((!offers.is_empty() || self.is_mine((ship, member))).then_some((member, offers)));
            }
        }
        shown.sort_by_key(|&(member, _)| {
            (!self.is_mine((ship, member)), stations[member].role == "captain", !fight.awaits(ship, member))
        });
        let mut whole = if self.table.may_lead(self.seat, ship) { fight.offers(ship, None) } else { Vec::new() };
        let for_gm = |choice: &Choice<_>| fight.actor(ship, &choice.order) == Actor::Gm;
        whole.retain(|offer| self.seat.access == Access::Gm || !offer.choices.iter().flatten().any(for_gm));
        let optional =
            fight.decision().is_some_and(|it| it.ship == ship && it.optional) && self.table.may_lead(self.seat, ship);
        let pass = fight.pass_order().filter(|_| optional).map(|order| fight.write_line(ship, &order));
        if shown.is_empty() && whole.is_empty() && pass.is_none() {
            return html! {};
        }
        html! {
            details.card.bridge #{ "bridge-" (ship) "-" (open) } open[open] data-side=(fight.board().pieces[ship].side % 6) {
                summary { h2 { (fight.name(ship)) } }
                div.stack {
                    @if !whole.is_empty() || pass.is_some() {
                        div.row {
                            @for offer in &whole {
                                @for choice in offer.choices.iter().flatten() {
                                    button.primary data-order=(fight.write_line(ship, &choice.order)) title=(offer.meaning) { (choice.label) }
                                }
                            }
                            @if let Some(line) = pass { button data-order=(line) { "Done" } }
                        }
                    }
                    @for (member, offers) in &shown { (self.station((ship, *member), &stations, offers)) }
                }
            }
        }
    }

    fn station(&self, post @ (ship, member): Post, stations: &[Station], offers: &[Offer<G::Order>]) -> Markup {
        let (station, mine, due) = (&stations[member], self.is_mine(post), self.fight.awaits(ship, member));
        let (passed, held) = (self.table.passed.contains(&post), self.table.held.iter().find(|held| held.post == post));
        let rolling: Vec<_> =
            self.table.held.iter().filter(|it| it.post.0 == ship && it.wait == Wait::Captain(member)).collect();
        let steers = self.fight.helm_station(ship) == Some(member)
            && self.fight.decision().is_some_and(|it| !it.optional && self.fight.check_mover(ship).is_ok());
        let open = mine
            || !rolling.is_empty()
            || due
                && station.role != "captain"
                && !steers
                && self.fight.decision().is_some_and(|it| it.optional || !G::BY_ROUNDS);
        html! {
            details.station #{ "station-" (ship) "-" (member) "-" (open) } open[open] {
                summary {
                    b { (station.label) }
                    @if station.resolve.is_some() { " " span.muted { (spaced(station.role)) } }
                    @if let Some(points) = station.resolve { " " span.tag { (points) " Resolve" } }
                    @if mine { " " span.tag.yours { "you" } }
                }
                div.stack {
                    @for waiting in &rolling {
                        p.waiting { (stations.get(waiting.post.1).map_or("", |it| &it.label)) " is about to roll: " code { (waiting.line) } }
                    }
                    @if let Some(held) = held {
                        p.waiting {
                            code { (held.line) }
                            @match held.wait {
                                Wait::Turn => " will be done when the ship's turn comes.",
                                Wait::Captain(_) => " waits for the captain, who may step in.",
                                Wait::Nothing => { " " button.primary data-order=(held.line) { "Roll now" } },
                            }
                        }
                    }
                    @for offer in offers { (self.offer(ship, offer)) }
                    @if passed { p.muted { "Passed, for this phase." } }
                    @else if !due && mine { p.muted { "Nothing to do just now." } }
                    @else if due && (G::BY_ROUNDS && !steers && self.fight.helm_station(ship) != Some(member) || !G::BY_ROUNDS && self.fight.decision().is_some_and(|it| it.optional)) {
                        div.row {
                            @if self.table.claimant(post).is_some() || !G::BY_ROUNDS {
                                button data-post="pass" data-ship=(ship) data-member=(member) { @if rolling.is_empty() { "Pass" } @else { "Let them roll" } }
                            }
                            button.quiet data-hint={ (quoted(self.fight.name(ship))) " " (station.role) } { "Hint" }
                            @if self.seat.access == Access::Gm {
                                button.quiet data-order={ "auto " (quoted(self.fight.name(ship))) " " (station.role) } { "Auto" }
                            }
                        }
                    }
                }
            }
        }
    }

    fn offer(&self, ship: ShipId, offer: &Offer<G::Order>) -> Markup {
        html! {
            div.offer.barred[offer.choices.is_err()] role="group" aria-label=(offer.name) {
                p { b { (offer.name) } " " small { (offer.choices.as_ref().err().unwrap_or(&offer.meaning)) } }
                @if let Ok(choices) = &offer.choices {
                    div.choices { @for choice in choices { (self.choice(ship, choice)) } }
                }
            }
        }
    }

    fn choice(&self, ship: ShipId, Choice { label, order, check, weapon }: &Choice<G::Order>) -> Markup {
        let unsure = |foe, dc: bool| {
            self.seat
                .viewer()
                .is_some_and(|side| if dc { self.fight.guesses(side, foe) } else { self.fight.hides(side, foe) })
        };
        html! {
            button data-order=(self.fight.write_line(ship, order)) title=[check.as_ref().map(needs)]
                data-weapon=[weapon.map(|weapon| format!("{ship}:{weapon}"))] {
                span { (label) }
                @if let Some(check) = check {
                    @let target = against(&check.against);
                    @let target = target.split(" (").next().unwrap_or_default();
                    @let guess = check.foe.is_some_and(|foe| unsure(foe, target.starts_with("DC")));
                    small {
                        (format!("{:+}", check.bonus.total)) " against " (target) " · "
                        b { (format!("{:.0}%", 100.0 * chance(check))) } @if guess { " (estimate)" }
                    }
                }
            }
        }
    }

    /// A player picks roles, and the GM can free them.
    pub fn roles(&self) -> Markup {
        let gm = self.seat.access == Access::Gm;
        let ships =
            self.commanded().filter(|&ship| matches!(self.fight.status(ship), Status::Active | Status::Arriving));
        let ships: Vec<_> =
            ships.filter(|&ship| !gm || self.table.claims.iter().any(|claim| claim.ship == ship)).collect();
        let unseated = !gm && !self.table.claims.iter().any(|claim| claim.device == self.seat.device);
        html! {
            div #roles data-panel {
                @if !ships.is_empty() {
                    details.card #{ "roles-" (unseated) } open[unseated] {
                        summary { h2 { @if unseated { "Pick your role" } @else { "Roles" } } }
                        @for ship in ships {
                            div.offer role="group" aria-label=(self.fight.name(ship)) {
                                p { b { (self.fight.name(ship)) } " " small { "A role that nobody takes is anyone's to play." } }
                                div.choices {
                                    @for (member, station) in self.fight.stations(ship).iter().enumerate() {
                                        @let (taken, mine) = (self.table.claimant((ship, member)).is_some(), self.is_mine((ship, member)));
                                        button data-post="claim" data-ship=(ship) data-member=(member) aria-pressed=(mine) disabled[if gm { !taken } else { taken && !mine }] {
                                            span { (station.label) }
                                            small { (spaced(station.role)) " · " @if mine { "yours" } @else if taken && gm { "free it" } @else if taken { "taken" } @else { "free" } }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
