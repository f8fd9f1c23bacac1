//! The log: its latest steps beside the map, and all of it on a page or as Markdown.

use axum::response::Response;
use maud::{Markup, html};

use super::view::View;
use crate::rules::ShipId;
use crate::session::StepStory;
use crate::table::blocking;
use crate::table::page::{Page, Reply, attachment, working};
use crate::table::seat::Seat;

/// The steps that are searched for a player's news.
const RECENT: usize = 30;
/// The steps that the log's panel shows. It is sent again, with all its working, at every step.
const SHOWN: usize = 10;

/// The latest steps that have something to tell the viewer, newest first.
pub fn recent(View { person, table, .. }: &View) -> Vec<StepStory> {
    let steps = (0..table.fight.steps_done()).rev().map(|step| table.fight.step_story(step, person.viewer()));
    steps
        .filter(|it| {
            !it.headlines.is_empty() || it.round.is_some() || it.sets_order || it.stops_mid_move || it.number == 0
        })
        .take(RECENT)
        .collect()
}

/// The headlines of each step, which open to its working.
pub fn panel(seat: &Seat, recent: &[StepStory]) -> Markup {
    html! {
        section #log .card data-panel {
            div.row.spread { h2 { "Log" } a href=(seat.path("/log")) target="_blank" { "Whole log" } }
            ol {
                @for step in recent.iter().take(SHOWN) {
                    li #{ "step-" (step.number) } {
                        @if let Some(round) = step.round { h3 { "Round " (round) " begins" } }
                        @if step.number == 0 || step.sets_order || !step.headlines.is_empty() {
                            details open[step.number == 0 && recent.len() == 1] { summary { (summary(step)) } (working(&step.lines)) }
                        }
                    }
                }
            }
        }
    }
}

/// For a player, what has happened to their side's ships since one of them last acted, that deed included.
pub fn news(View { person, scene, .. }: &View, recent: &[StepStory]) -> Markup {
    /// Between the side's own headlines and this many of the last, the rest are folded away.
    const LAST: usize = 3;
    let is_ours = |ship: &ShipId| !person.is_gm() && scene.ship(*ship).is_some_and(|ship| person.commands(ship.side));
    let is_our_deed = |step: &StepStory| step.headlines.first().and_then(|it| it.ships.first()).is_some_and(is_ours);
    let ours = recent.iter().position(is_our_deed).map_or(recent.len(), |last| last + 1);
    // A move that others broke into takes several steps, and all of them are news.
    let since = &recent[..ours + recent[ours..].iter().take_while(|step| step.stops_mid_move).count()];
    let headlines = since.iter().rev().flat_map(|step| &step.headlines);
    let ours = Vec::from_iter(headlines.filter(|headline| headline.ships.iter().any(is_ours)));
    // A move and the blow that ends it are both the side's own, and neither is folded away.
    let own = ours.iter().take_while(|headline| headline.ships.first().is_some_and(is_ours)).count().min(LAST);
    html! {
        div #news data-panel {
            @if !ours.is_empty() {
                @let (first, rest) = ours.split_at(own.clamp(1, ours.len()));
                @let (folded, last) = rest.split_at(rest.len().saturating_sub(LAST));
                ul.card aria-label="Since your last order" {
                    @for headline in first { li { (headline.text) } }
                    @if !folded.is_empty() {
                        li { details { summary { (folded.len()) " more" } @for headline in folded { p { (headline.text) } } } }
                    }
                    @for headline in last { li { (headline.text) } }
                }
            }
        }
    }
}

fn summary(step: &StepStory) -> Markup {
    html! {
        @if step.number == 0 { "The fight begins" }
        @else if step.headlines.is_empty() { "The order of moving" }
        @else {
            @for headline in &step.headlines {
                span.headline {
                    (headline.text)
                    @if headline.critical { " " span.tag.danger { "critical" } }
                    @if headline.for_the_gm { " " span.tag.danger { "for the GM" } }
                }
            }
            @if step.own_dice > 0 { " " span.tag { "own dice" } }
        }
    }
}

/// Takes the place of the actions once there are none.
pub fn ending(View { person, table, scene, .. }: &View) -> Option<Markup> {
    let lines = scene.ending.map(|_| table.fight.ending(person.viewer()))?;
    Some(html! { div #actions .stack data-panel { section.card.ending { (working(&lines)) } } })
}

pub async fn page(seat: Seat) -> Reply {
    blocking(move || {
        let bar = html! {
            a.button href=(seat.path("")) { "Back to the fight" }
            a.button href=(seat.path("/log.md")) { "Markdown" }
        };
        let fight = &seat.room.lock().fight;
        let log = fight.lines(0..fight.steps_done(), seat.person.viewer());
        Ok(Page::framed(
            &seat.room.title(),
            "",
            bar,
            html! { article.card.story { h1.unseen { "The log" } (working(&log)) } },
        ))
    })
    .await
}

pub async fn markdown(seat: Seat) -> Reply<Response> {
    blocking(move || Ok(attachment(&seat.room.title(), "md", seat.room.lock().fight.markdown(seat.person.viewer()))))
        .await
}
