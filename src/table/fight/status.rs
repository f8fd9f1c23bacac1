//! The strip that says whose decision it is.

use maud::{Markup, html};

use super::request::Request;
use super::view::{View, auto_json, colour};
use crate::rules::{Actor, Ending};
use crate::secrets::Knowledge;
use crate::session::{Asked, Claim, Matter, Post, Question, StepStory};
use crate::show::working::{capital, list};

pub fn panel(view: &View, recent: &[StepStory]) -> Markup {
    let View { person, table, scene, .. } = view;
    let latest = recent.iter().find(|step| !step.headlines.is_empty()).map_or(&[][..], |step| &step.headlines);
    let waiting = table.fight.waiting();
    let side = waiting.map(|it| table.fight.board().pieces[it.ship].side);
    let bot = side.and_then(|side| table.fight.seats().of(side));
    // Another side's crew is not shown.
    let ship = waiting.map(|it| it.ship).filter(|&ship| scene.knows(ship, Knowledge::Aboard));
    let (yours, others): (Vec<_>, Vec<_>) = view.questions.iter().cloned().partition(|it| it.of.includes(person));
    let others = Vec::from_iter(others.iter().filter_map(|question| awaited(view, question)));
    let role = yours.iter().find_map(|question| match question.about {
        Matter::StepIn(post) | Matter::Station(post) => Some(table.fight.stations(post.ship)[post.member].role),
        Matter::Die(_) | Matter::Bots | Matter::Pause | Matter::Crew(_) => None,
    });
    let is_die = yours.iter().any(|question| matches!(question.about, Matter::Die(_)));
    let yours = !yours.is_empty();
    html! {
        div #status .yours[yours].interrupts[table.fight.mid_move()] data-panel data-at=(table.fight.revisions().now) data-side=[side.map(colour)] {
            div.round { small { "Round" } b { (scene.round) } }
            div.asked aria-live="polite" {
                @match (scene.question.as_ref().zip(side), scene.ending) {
                    (Some((question, side)), _) => {
                        h1 { (question) }
                        small {
                            @if yours { span.tag.yours { @if is_die { "Your roll" } @else { "Your turn" } } }
                            @else if table.fight.is_gms_decision() { "Paused" }
                            @else { (capital(&scene.sides[side])) }
                            @if let Some(bot) = bot.filter(|_| !yours && !table.fight.is_gms_decision()) { " · played by the " (bot) " bot" }
                            @if !others.is_empty() { " · " @if yours { "also " } "waiting for " (list(others, "and")) }
                        }
                    },
                    (_, Some(Ending::Won(side))) => h1 { "The fight is over: victory for " (scene.sides[side]) "." },
                    _ => h1 { "The fight is over: a draw." },
                }
            }
            p.latest aria-live="polite" { (Vec::from_iter(latest.iter().map(|it| it.text.as_str())).join(". ")) }
            div.row.controls {
                @if let Some(ship) = ship.filter(|_| person.is_gm() || !table.fight.is_gms_decision()) {
                    @let alone = table.may_act(person, ship, Actor::Everyone);
                    @if alone || role.is_some() {
                        button data-hint=(auto_json(ship, role.filter(|_| !alone))) data-key="h" title="What the bot would do (H)" { "Hint" }
                    }
                    @if alone { button data-order=(auto_json(ship, None)) data-key="a" title="Let the bot play this turn (A)" { "Auto" } }
                }
                @if person.is_gm() {
                    @let passable = waiting.is_some_and(|it| it.optional) || bot.is_some();
                    button data-order=(Request::Next.json()) data-key="n" title="Pass this decision (N)" disabled[!passable] { "Move on" }
                    button data-order=(Request::Undo.json()) data-repeats data-key="u" title="Undo (U)" disabled[table.fight.steps_done() < 2] { "Undo" }
                    button data-order=(Request::Redo.json()) data-repeats data-key="y" title="Redo (Y)" disabled[!scene.can_redo] { "Redo" }
                }
            }
        }
    }
}

/// Whom a question waits for, as somebody else is told it. Another side's crew is not named.
fn awaited(View { table, scene, .. }: &View, Question { of, about }: &Question) -> Option<String> {
    let name = |Post { ship, member }| scene.choices.station_name(ship, member);
    let is_ours = |ship| scene.knows(ship, Knowledge::Aboard);
    let deputy = |ship| table.deputy(ship).map(|claim| name(claim.post));
    match *about {
        Matter::Die(_) if *of == Asked::Gm => Some("the GM to roll a die".into()),
        Matter::Die(ship) => {
            let is_rollers = |claim: &&Claim| matches!(of, Asked::Player(it) if it.device == claim.device);
            let roller = table.claims.iter().filter(|claim| is_ours(claim.post.ship)).find(is_rollers);
            Some(format!(
                "a die from {}",
                roller.map_or(format!("the players of {}", scene.name(ship)), |it| name(it.post))
            ))
        }
        Matter::Bots => Some("the GM to let the bots play on".into()),
        Matter::Pause => Some("the GM to say how it ends".into()),
        Matter::StepIn(Post { ship, .. }) | Matter::Station(Post { ship, .. }) | Matter::Crew(ship)
            if !is_ours(ship) =>
        {
            None
        }
        Matter::StepIn(post) => Some(name(post)),
        Matter::Station(post) if table.claimant(post).is_some() => Some(name(post)),
        Matter::Station(post) => Some(format!("{} (played by {})", name(post), deputy(post.ship)?)),
        Matter::Crew(ship) => deputy(ship),
    }
}
