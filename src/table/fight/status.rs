//! The strip that says whose decision it is.

use maud::{Markup, html};

use super::Tabletop;
use crate::files::quoted;
use crate::rules::Ending;
use crate::session::{Play, Playable, either};
use crate::show::gist;
use crate::show::working::{capital, list};
use crate::table::seat::{Access, Seat};

pub fn panel(seat: &Seat, table: &Tabletop) -> Markup {
    either!(&table.fight.play, |play| strip(seat, table, play))
}

fn strip<G: Playable>(seat: &Seat, table: &Tabletop, play: &Play<G>) -> Markup {
    let (fight, latest) =
        (play.fight(), play.steps().iter().rev().take(20).find_map(|step| gist(step.lines(seat.viewer()))));
    let (board, decision, gm) = (fight.board(), fight.decision(), seat.access == Access::Gm);
    let side = decision.map(|it| board.pieces[it.ship].side);
    let bot = side.and_then(|side| *table.fight.bots().get(side)?);
    let awaited = decision.filter(|_| seat.viewer().is_none() || seat.viewer() == side).map(|it| {
        let stations = fight.stations(it.ship);
        Vec::from_iter(table.waiting_on(it.ship).iter().map(|claim| stations[claim.member].label.clone()))
    });
    let leads = decision.filter(|it| table.may_lead(seat, it.ship)).map(|it| quoted(fight.name(it.ship)));
    html! {
        div #status data-panel data-at=(table.fight.revision()) data-side=[side.map(|side| side % 6)] {
            div.round { small { "Round" } b { (board.round) } }
            div.asked aria-live="polite" {
                @match (decision, board.ending) {
                    (Some(decision), _) => {
                        h1 { (fight.question(decision)) }
                        small {
                            (board.sides[board.pieces[decision.ship].side])
                            @if !fight.phase_name().is_empty() { " · " (capital(fight.phase_name())) " phase" }
                            @if let Some(bot) = bot { " · flown by the " (bot) " bot" }
                            @if let Some(names) = awaited.filter(|it| !it.is_empty()) { " · waiting for " (list(names, "and")) }
                        }
                    },
                    (_, Some(Ending::Won(side))) => h1 { "The fight is over: victory for " (board.sides[side]) "." },
                    _ => h1 { "The fight is over: a draw." },
                }
            }
            p.latest aria-live="polite" { (latest.unwrap_or_default()) }
            div.row.controls {
                @if let Some(ship) = &leads {
                    button data-hint=(ship) data-key="h" title="What the bot would do (H)" { "Hint" }
                    button data-order={ "auto " (ship) } data-key="a" title="Let the bot play this turn (A)" { "Auto" }
                }
                @if gm {
                    @if decision.is_some_and(|it| it.optional) || bot.is_some() {
                        button data-order="next" data-key="n" title="Pass this decision (N)" { "Move on" }
                    }
                    button data-order="undo" data-key="u" title="Undo (U)" disabled[play.steps().len() < 2] { "Undo" }
                    button data-order="redo" data-key="y" title="Redo (Y)" disabled[!play.can_redo()] { "Redo" }
                }
            }
        }
    }
}
