//! The ships as they stand, and the log.

use maud::{Markup, html};

use crate::session::{Play, Playable, awaited};
use crate::show::gist;
use crate::table::page::working;
use crate::table::seat::Seat;

/// The steps that the page shows. The rest are a link away.
const RECENT: usize = 30;

pub fn ships<G: Playable>(seat: &Seat, fight: &G) -> Markup {
    let (board, viewer) = (fight.board(), seat.viewer());
    html! {
        details #ships .card data-panel open {
            summary { h2 { "Ships" } }
            @for ship in board.ids().filter(|&ship| viewer.is_none_or(|side| !awaited(fight, side, ship))) {
                @let piece = &board.pieces[ship];
                div.ship #{ "ship-" (ship) } data-side=(piece.side % 6) tabindex="-1" {
                    p {
                        b { (fight.name(ship)) } " " span.tag { (board.sides[piece.side]) }
                        @if piece.fleeing { " " span.tag { "fleeing" } }
                    }
                    @if viewer.is_some_and(|side| fight.hides(side, ship)) {
                        small { (fight.status(ship)) "; its condition is not known until it is scanned" }
                    } @else {
                        @let [left, whole] = fight.hull(ship);
                        meter min="0" max=(whole) low=(whole / 2) optimum=(whole) value=(left) aria-label="Hull" {}
                        small { (fight.condition(ship)) }
                    }
                }
            }
        }
    }
}

/// Newest first, a line for each step, which opens to its working.
pub fn log<G: Playable>(seat: &Seat, play: &Play<G>) -> Markup {
    let steps = play.steps().iter().enumerate().rev().map(|(number, step)| (number, step, step.lines(seat.viewer())));
    let told = steps.filter(|(.., lines)| lines.iter().any(|line| !["pass", "reason"].contains(&&*line.kind)));
    html! {
        section #log .card data-panel {
            div.row.spread { h2 { "Log" } a href=(seat.path("/log")) target="_blank" { "Whole log" } }
            ol {
                @for (number, step, lines) in told.take(RECENT) {
                    @let ends = lines.iter().any(|line| line.kind == "ended");
                    li #{ "step-" (number) } {
                        @if lines.iter().any(|line| line.kind == "round") { h3 { "Round " (step.fight.board().round) " begins" } }
                        details open[ends] {
                            summary { (gist(lines).unwrap_or_else(|| if lines.iter().any(|it| it.kind == "order") { "Moving order" } else { "The fight goes on" }.into())) }
                            (working(lines))
                        }
                    }
                }
            }
        }
    }
}
