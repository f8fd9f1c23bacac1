//! The odds, the die that is wanted, and what happened.

use maud::{Markup, html};

use super::dice::{self, Die, Progress};
use super::fault::Fault;
use super::form::CalculatorForm;
use crate::files::Ship;
use crate::session::{Forecast, Prompt, ResolvedRam};
use crate::show::bars::{Bar, aftermath_bars, critical_bars, hull_bars, outcome_bars};
use crate::show::notes::{Note, NoteKind};
use crate::show::odds::{page, percent, summary};
use crate::show::working::capital;
use crate::table::errors::for_table;
use crate::table::link::paste_button;
use crate::table::page::working;

pub struct Outcome {
    forecast: Forecast,
    pub progress: Progress,
    /// The dice so far, if the table is rolling its own.
    dice: Vec<Die>,
}

pub fn of(form: &CalculatorForm, ships: &[Ship; 2]) -> Result<Outcome, Fault> {
    let ram = form.ram(ships)?;
    let (forecast, (progress, used)) = (ram.forecast()?, dice::progress(form, &ram, false)?);
    Ok(Outcome { forecast, progress, dice: if dice::are_the_tables(form) { used } else { Vec::new() } })
}

pub fn column(outcome: &Result<Outcome, Fault>, copy_link: Markup, can_undo: bool, out_of_date: bool) -> Markup {
    html! {
        div.outcome.stack {
            (bar(outcome, can_undo, out_of_date))
            @if let Ok(Outcome { forecast, progress, dice }) = outcome {
                @match progress {
                    Progress::Unrolled => {}
                    Progress::Waiting(prompt) => (question(prompt, dice)),
                    Progress::Resolved(resolved) => (result(resolved, dice)),
                }
                (odds(forecast, !matches!(progress, Progress::Resolved(_)), copy_link))
            }
        }
    }
}

/// A phone always has this in view, so it offers the next step, and nothing that would throw dice away.
fn bar(outcome: &Result<Outcome, Fault>, can_undo: bool, out_of_date: bool) -> Markup {
    html! {
        div #throw .card tabindex="-1" {
            @if out_of_date {
                p #out-of-date .warning role="alert" {
                    "That was not done, because the ram had been changed on another page. This is how it stands now."
                }
            }
            @match outcome {
                Ok(it) => p #chance role="status" { strong { (percent(it.forecast.odds.hit())) } " to hit" },
                Err(fault) => p #wrong .danger role="alert" { (capital(&for_table(&fault.error))) },
            }
            div #throws .row {
                button #undo .quiet name="do" value="undo" disabled[!can_undo] { "Undo" }
                @match outcome.as_ref().map(|it| &it.progress) {
                    Ok(Progress::Unrolled) => {
                        button #ask name="do" value="ask" { "Our dice" }
                        button #roll .primary name="do" value="roll" { "Roll" }
                    }
                    Ok(Progress::Resolved(_)) => button #carry .primary name="do" value="carry" { "Keep the damage" },
                    Ok(Progress::Waiting(_)) | Err(_) => {}
                }
            }
        }
    }
}

/// Which dice the table typed, and which were rolled for it.
fn dice_so_far(dice: &[Die]) -> Markup {
    html! {
        ul.notes.dice aria-label="The dice so far" {
            @for Die { question, typed, .. } in dice {
                li { (question) ": " @if let Some(typed) = typed { "you rolled " (typed) } @else { "rolled for you" } }
            }
        }
    }
}

fn take_back(dice: &[Die]) -> Markup {
    let any_given = dice.iter().any(|die| die.place.is_some());
    html! { @if any_given { button.quiet name="do" value="back" { "Retype the last die" } } }
}

fn question(prompt: &Prompt, so_far: &[Die]) -> Markup {
    let dice = prompt.ask.dice;
    html! {
        section #question .card aria-label="The table's dice" {
            (working(&prompt.so_far))
            p { (prompt.stakes()) }
            div #asked .row.fields data-quiet {
                label {
                    strong { (prompt.request()) }
                    input #answer name=(dice::ANSWER) inputmode="numeric" enterkeyhint="next" aria-describedby="how"
                        placeholder={ (dice.bare().least()) " to " (dice.bare().most()) };
                }
                button.primary name="do" value="answer" { "Next" }
            }
            small #how { "Type what the dice show, before any bonus or multiplier." }
            div #ways .row {
                button.quiet name="do" value="roll-one" { "Roll this one" }
                button.quiet name="do" value="finish" { "Roll the rest" }
                (take_back(so_far))
                button.quiet name="do" value="cancel" { "Cancel" }
            }
            (dice_so_far(so_far))
        }
    }
}

fn copying(text: &str) -> Markup {
    html! {
        button type="button" data-copy=(text) { "Copy text" }
        button type="button" data-copy-picture { "Copy picture" }
    }
}

fn notes<'a>(notes: impl Iterator<Item = &'a Note>) -> Markup {
    html! { ul.notes { @for note in notes { li { (note.message()) } } } }
}

fn result(resolved: &ResolvedRam, dice: &[Die]) -> Markup {
    html! {
        section #result .card aria-label="What happened" tabindex="-1" {
            (working(&resolved.lines))
            div.row {
                @if resolved.may_board { button #board .primary name="do" value="board" { "Send boarders" } }
                (copying(&resolved.report.to_string()))
                button.quiet name="do" value="roll" { "Roll again" }
                button.quiet name="do" value="ask" { "Our dice again" }
                (take_back(dice))
            }
            (dice_so_far(dice))
            (notes(resolved.report.typed_notes().iter().filter(|note| note.kind() != NoteKind::Assumption)))
        }
    }
}

fn chart(title: &str, side: Option<usize>, bars: &[Bar]) -> Markup {
    html! {
        table.chart data-side=[side] {
            caption { (title) }
            tbody {
                @for (label, share, figure) in bars {
                    tr {
                        th scope="row" { (label) }
                        td { progress max="1" value=(format!("{share:.4}")) aria-hidden="true" {} }
                        td { (figure) }
                    }
                }
            }
        }
    }
}

fn odds(forecast: &Forecast, copyable: bool, copy_link: Markup) -> Markup {
    let Forecast { headline, working: rolls, names, odds, notes: assumed } = forecast;
    let names = names.each_ref().map(String::as_str);
    let (harms, aftermath) = ([odds.attacker(), odds.target()], aftermath_bars(odds, names));
    let (assumed, warnings): (Vec<_>, Vec<_>) = assumed.iter().partition(|note| note.kind() == NoteKind::Assumption);
    html! {
        section #odds .card aria-labelledby="headline" {
            div { h2 #headline { (headline) } p.muted { (summary(odds, names)) } }
            div.warnings { @for warning in warnings { p.danger { (warning.message()) } } }
            div #copying .row {
                @if copyable { (copying(&page(headline, odds, names, rolls))) }
                (copy_link)
                (paste_button())
            }
            (working(rolls))
            div.charts {
                (chart("Outcomes", None, &outcome_bars(odds)))
                div { @if !aftermath.is_empty() { (chart("Afterwards", None, &aftermath)) } }
                @for at in 0..2 { (chart(&format!("Hull lost by {}", names[at]), Some(at), &hull_bars(harms[at]))) }
            }
            details.more {
                summary { "Criticals" }
                div.charts {
                    @for at in 0..2 { (chart(&format!("On {}", names[at]), Some(at), &critical_bars(harms[at]))) }
                }
            }
            (notes(assumed.into_iter()))
        }
    }
}
