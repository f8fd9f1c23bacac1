//! The map's panel: the grid, what lies on it, and its controls.

use maud::{Markup, html};

use super::counter::{Counter, silhouette};
use super::geometry::{degrees, points, put};
use super::plan;
use crate::rules::{ShipId, SideId, Status};
use crate::session::ShipView;
use crate::table::fight::view::{View, colour};
use crate::table::grid::{centre, shapes};
use crate::table::icons::{FIT, icon};

const KEYS: &str = "Arrow keys move from hex to hex, and Enter chooses one. With Shift they pan. \
                    Plus and minus zoom, and 0 fits the ships.";

pub fn panel(view @ View { person, table, scene, .. }: &View) -> Markup {
    let ties = scene.choices.ties();
    let shown = |ship: &&ShipView| {
        let is_docked = table.fight.board().pieces[ship.id].carrier().is_some();
        ship.status.on_map() || matches!(ship.status, Status::Destroyed | Status::Arriving) && !is_docked
    };
    let deciding = table.fight.waiting().map(|waiting| waiting.ship);
    let counters: Vec<_> = scene.ships.iter().filter(shown).map(|ship| Counter::new(scene, ship, &ties)).collect();
    let counter = |ship: ShipId| counters.iter().find(|it| it.ship.id == ship);
    let hex_of = |ship| scene.ship(ship).map(|ship| ship.pose.hex).unwrap_or_default();
    let place = |ship| counter(ship).map_or(centre(hex_of(ship)), |it| it.place);
    let sides = SideId::all(&scene.sides).filter(|&side| counters.iter().any(|it| it.ship.side == side));
    let held = Vec::from_iter(table.queue.held.iter().map(|it| it.order).filter(|it| table.commands(person, it.ship)));
    html! {
        div #map data-panel data-step=(table.fight.steps_done() - 1) {
            svg #chart tabindex="0" role="application" aria-label="Map" aria-describedby="map-keys" {
                (shapes())
                rect #grid data-keep {}
                g #arcs data-keep {}
                g #reach data-keep {}
                g #rocks { @for &hex in &scene.obstacles {
                    use href="#rock" transform=(put(hex, 71 * (hex.q + 3 * hex.r).rem_euclid(5))) {}
                } }
                g { @for it in &counters {
                    @if let Some(trail) = it.ship.trail.as_ref().filter(|trail| trail.flown) {
                        polyline.wake id={ "wake-" (it.ship.id) } data-side=(colour(it.ship.side))
                            points=(points(trail.poses.iter().map(|pose| centre(pose.hex)))) {}
                        circle.wake-start data-side=(colour(it.ship.side)) r="6" transform=(put(trail.poses[0].hex, 0)) {}
                    }
                } }
                g { @for tie in &ties {
                    @let [from, to] = [tie.by, tie.held].map(hex_of);
                    @if from == to {
                        circle.tie r="32" transform=(put(from, 0)) {}
                    } @else {
                        polyline.tie data-side=(view.colour(tie.by)) points=(points([from, to].map(centre))) {}
                    }
                } }
                g { @for it in scene.choices.missiles() {
                    g.missile data-side=(view.colour(it.ship)) {
                        title { (scene.name(it.ship)) "'s projectile, tracking " (scene.name(it.target)) }
                        polyline points=(points([centre(it.pose.hex), place(it.target)])) {}
                        g transform=(put(it.pose.hex, degrees(it.pose))) { path d="M0-13 4-6V5L8 11H-8L-4 5V-6Z" {} }
                    }
                } }
                g { @for it in scene.choices.tokens() {
                    g.missile data-side=(view.colour(it.ship)) transform=(put(it.hex, 0)) {
                        title { (scene.name(it.ship)) "'s " (it.word) }
                        path d="M0-12 3-6 10-7 7 0 10 7 3 6 0 12-3 6-10 7-7 0-10-7-3-6Z" {}
                    }
                } }
                g #held { @for &order in &held { (plan::draw(scene, order.ship, &scene.choices.plan(order))) } }
                g #hinted data-keep {}
                g #picked data-keep {}
                g #course data-keep {}
                g #counters { @for it in &counters { (it.draw(scene, deciding == Some(it.ship.id))) } }
                g #effects data-keep {}
            }
            div #marks data-keep {}
            ul.map-key aria-label="Sides" { @for side in sides {
                li data-side=(colour(side)) {
                    svg viewBox="-18 -18 36 36" aria-hidden="true" { (silhouette(side)) }
                    (scene.sides[side])
                }
            } }
            div.map-tools {
                button type="button" data-zoom="in" aria-label="Zoom in" { "+" }
                button type="button" data-zoom="out" aria-label="Zoom out" { "−" }
                button type="button" data-zoom="fit" aria-label="Fit the ships" title="Fit the ships" { (icon(FIT)) }
            }
            div #map-tip data-keep aria-live="polite" {}
            p #map-keys .unseen { (KEYS) }
        }
    }
}
