//! "How fair is this?": the simulator's answer, within limits of work and time.

use std::time::Duration;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use maud::{Markup, html};
use serde::Deserialize;

use crate::session::{SimulationOptions, SimulationRun};
use crate::show::Audience;
use crate::show::bars::whole_percent;
use crate::show::sim::bars::{self, SideBar};
use crate::show::sim::{self, PartyVerdict, Setup, Verdict};
use crate::show::working::{capital, count};
use crate::table::page::{HttpError, Page, Reply};
use crate::table::{App, blocking, platform};
use crate::tactics::sim::Tally;

const MOST_FIGHTS: u64 = 2000;
const MOST_TIME: Duration = Duration::from_secs(5);
/// Always the same, so that a changed answer comes from a changed set-up.
const SEED: u64 = 1;

/// The chief figures of the last answer, which the script sends back once the set-up has been changed.
#[derive(Deserialize)]
pub struct Before {
    wins: Option<f64>,
    lost: Option<f64>,
    rounds: Option<u32>,
}

fn before_and_after(before: &Before, party: PartyVerdict) -> Markup {
    let (side, share) = (&party.setup.sides[0], |it: f64| whole_percent(it.clamp(0.0, 1.0)));
    let rows = [
        before.wins.map(|wins| (format!("Wins for {}", side.name), share(wins), share(party.chance()))),
        before
            .lost
            .zip(party.risks())
            .map(|(was, [now, _])| (format!("{} is lost", side.flagship), share(was), share(now))),
        before.rounds.map(|was| {
            ("Usual number of rounds".into(), was.to_string(), party.tally.round_percentile(50).to_string())
        }),
    ];
    html! {
        @if rows.iter().any(Option::is_some) {
            table #change {
                tr { td {} th scope="col" { "Before" } th scope="col" { "Now" } }
                @for (label, was, now) in rows.iter().flatten() { tr { th scope="row" { (label) } td { (was) } td { (now) } } }
            }
        }
    }
}

pub async fn answer(State(app): State<App>, Path(id): Path<i64>, Query(before): Query<Before>) -> Reply {
    blocking(move || {
        let (draft, _) = super::load(&app.db, id)?;
        draft.check_contest()?;
        let bots = draft.fighting().map(|side| side.bot.unwrap_or_default().0).collect();
        let options = SimulationOptions { fights: MOST_FIGHTS, bots, ..SimulationOptions::default() };
        let run = SimulationRun::new(draft.encounter()?, &options, SEED)?;
        let tallies = app.setups.simulator.run(|is_wanted| {
            let elapsed = platform::stopwatch();
            run.work(&|| is_wanted() && elapsed() < MOST_TIME)
        });
        let replaced = "The bots have left this set-up for one that was asked about since.";
        let tallies = tallies.ok_or_else(|| HttpError::new(StatusCode::CONFLICT, replaced))??;
        if tallies[0].fights == 0 {
            let seconds = MOST_TIME.as_secs();
            return Ok(Page(panel(
                html! { p.card { "This fight is too big for bots to finish in " (seconds) " seconds." } },
            )));
        }
        let (setup, runs) = run.results(&[tallies])?;
        Ok(Page(panel(figures(&setup, &runs[0].tally, &before))))
    })
    .await
}

pub fn panel(answer: Markup) -> Markup {
    html! { div #fairness data-panel aria-live="polite" { (answer) } }
}

/// A simulation's sides are those of the fight, so each one's place is its colour.
fn chart(title: &str, bars: &[SideBar]) -> Markup {
    html! {
        figure.bars {
            figcaption { (title) }
            @for (side, (label, share, figure)) in bars {
                div data-side=[side.map(|side| side.0)] {
                    span { (capital(label)) }
                    progress value=(format!("{share:.4}")) aria-hidden="true" {}
                    b { (figure) }
                }
            }
        }
    }
}

fn figures(setup: &Setup, tally: &Tally, before: &Before) -> Markup {
    let (verdict, party) = (Verdict::of(setup, tally), PartyVerdict { setup, tally });
    let lost = party.risks().map(|[lost, _]| format!("&lost={lost}")).unwrap_or_default();
    let summary = format!("wins={}&rounds={}{lost}", party.chance(), tally.round_percentile(50));
    let rounds = Vec::from_iter(bars::stretched(bars::rounds(tally)).into_iter().map(|bar| (None, bar)));
    html! {
        section.card data-summary=(summary) {
            p { b { (party.headline().unwrap_or_else(|| verdict.fairness(Audience::Table))) } " " (verdict.length()) }
            (before_and_after(before, party))
            @for sentence in party.sentences() { p { (sentence) } }
            @for note in &setup.uncounted { p.muted { (note.text(Audience::Table)) } }
            div.long { (chart("Who wins", &bars::wins(setup, tally))) }
            small {
                "Bots played " (count(tally.fights as i32, "fight")) ", with the captain bot standing in for people. "
                @if tally.fights < MOST_FIGHTS { "That is all that fitted in " (MOST_TIME.as_secs()) " seconds. " }
                "The brackets give the margin of error, at 95% confidence."
            }
            details {
                summary { "Endings, length and damage" }
                div.stack {
                    div.long { (chart("How it is won", &bars::endings(setup, tally))) }
                    (chart("How many rounds it lasts", &rounds))
                    (chart("Hull left, on average", &bars::hull_left(setup, tally)))
                    (chart("Ships lost, on average", &bars::ships_lost(setup, tally)))
                    p { (sim::rams(tally)) }
                }
            }
            details {
                summary { "The house rules that it rests on" }
                ul.notes {
                    @for it in &setup.assumed { li { b { (it.title()) ": " } (it.text(Audience::Table)) "." } }
                }
            }
        }
    }
}
