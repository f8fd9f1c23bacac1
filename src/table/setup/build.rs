//! "Build me a fight". The page's script asks for one stage of the search at a time, and the address of each request holds
//! all that the search has so far. So nothing is kept here, and to stop is only to ask no more.

use axum::Form;
use axum::extract::{Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use maud::{Markup, html};
use serde::Deserialize;

use super::draft::Draft;
use super::{condition, store_new};
use crate::files::values::Word;
use crate::files::{Error, Result, fail};
use crate::rules::{Challenge, GameName};
use crate::session::{EncounterSearch, Lineup, Outcome, STAGES, Tried, finished};
use crate::show::sim::party::meaning;
use crate::show::working::{capital, count};
use crate::table::base::at;
use crate::table::page::{HttpError, Page, Reply, gm_nav};
use crate::table::store::Db;
use crate::table::{App, blocking, ships};
use crate::tactics::bot::Bot;
use crate::words::Words;

#[derive(Deserialize)]
pub struct Opening {
    party: Option<String>,
}

pub async fn page(State(app): State<App>, Query(Opening { party }): Query<Opening>) -> Reply {
    blocking(move || {
        let choices = ships::choices(&app.db)?;
        let own = ("Your ships".to_owned(), Vec::from_iter(choices.iter().filter(|it| it.own)));
        let fleets = GameName::ALL.iter().map(|&game| {
            (format!("The {} fleet", capital(game.word())), choices.iter().filter(|it| !it.own && it.game == game).collect())
        });
        let body = html! {
            h1 { "Build me a fight" }
            form #wanted .card action=(at("/build/stage")) {
                p.muted { "Bots play many line-ups of your ships and the fleet against the party's ship. You are offered three that fit an evening." }
                label {
                    "The party's ship"
                    select name="party" required {
                        option value="" { "Choose a ship…" }
                        @for (label, ships) in [own].into_iter().chain(fleets).filter(|(_, ships)| !ships.is_empty()) {
                            optgroup label=(label) {
                                @for it in ships { option value=(it.key) selected[party.as_ref() == Some(&it.key)] { (it.name) } }
                            }
                        }
                    }
                }
                small { "Is it not in the list? " a href=(at("/ships")) { "Add it under Ships" } "." }
                fieldset.levels {
                    legend { "Difficulty" }
                    @for &level in Challenge::ALL {
                        label.check {
                            input type="radio" name="difficulty" value=(level) checked[level == Challenge::default()];
                            span { b { (capital(level.word())) ". " } (meaning(level)) }
                        }
                    }
                }
                div.row { button.primary { "Find three fights" } button #stop type="button" hidden { "Stop" } }
            }
            (panel(None, html! {}))
        };
        Ok(Page::framed("Build me a fight", "build", gm_nav("Fights"), body))
    })
    .await
}

/// `next` is what the script adds to the address of its next request.
fn panel(next: Option<String>, content: Markup) -> Markup {
    html! { div #found .stack data-panel data-next=[next] aria-live="polite" { (content) } }
}

#[derive(Deserialize)]
pub struct Asked {
    party: String,
    difficulty: Word<Challenge>,
    seed: u64,
    #[serde(default)]
    stage: usize,
    #[serde(default)]
    lineups: String,
}

fn pack(lineups: &[Lineup]) -> String {
    URL_SAFE_NO_PAD.encode(serde_json::to_vec(lineups).unwrap_or_default())
}

/// `most` keeps a made-up address from asking for endless work.
fn unpack(text: &str, most: usize) -> Result<Vec<Lineup>> {
    let lineups = URL_SAFE_NO_PAD.decode(text).ok().and_then(|json| serde_json::from_slice::<Vec<_>>(&json).ok());
    lineups
        .filter(|all| (1..=most).contains(&all.len()))
        .ok_or_else(|| Error::new("that search cannot be read; start it again"))
}

/// The search, and the key of each of its ships.
fn search(db: &Db, asked: &Asked) -> Result<(EncounterSearch, Vec<String>)> {
    let party = condition::rested(&ships::load(db, &asked.party)?)?;
    let choices = Vec::from_iter(
        ships::choices(db)?.into_iter().filter(|it| it.game == party.game() && (!it.own || it.key != asked.party)),
    );
    let ships = choices.iter().map(|it| ships::load(db, &it.key)).collect::<Result<_>>()?;
    let own_ships = choices.iter().filter(|it| it.own).count();
    let search = EncounterSearch { party, ships, own_ships, challenge: asked.difficulty.0, seed: asked.seed };
    Ok((search, choices.into_iter().map(|it| it.key).collect()))
}

pub async fn stage(State(app): State<App>, Query(asked): Query<Asked>) -> Reply {
    blocking(move || {
        let ((search, keys), stage) = (search(&app.db, &asked)?, asked.stage.min(STAGES - 1));
        let lineups =
            if stage == 0 { search.starters()? } else { unpack(&asked.lineups, EncounterSearch::most_lineups(stage))? };
        let tried = app.setups.simulator.run(|is_wanted| -> Result<Vec<_>> {
            finished(lineups.iter().map(|&lineup| search.play(stage, lineup, is_wanted)))
        });
        let replaced = "The bots have left this search for something that was asked for since.";
        let tried = tried.ok_or_else(|| HttpError::new(StatusCode::CONFLICT, replaced))??;
        if stage + 1 < STAGES {
            let next = search.next(stage, tried);
            let progress = html! {
                progress max=(STAGES) value=(stage + 1) aria-label="Progress" {}
                p.muted { "Bots are playing the best " (count(next.len() as i32, "line-up")) " again…" }
            };
            return Ok(Page(panel(Some(format!("stage={}&lineups={}", stage + 1, pack(&next))), progress)));
        }
        let offers = search.offers(tried);
        Ok(Page(panel(
            None,
            html! {
                @for tried in &offers { (offer(&search, &asked, &keys[tried.lineup.ship], tried)) }
                small { "These are the figures of bots against bots. Players who use their wits will do better." }
            },
        )))
    })
    .await
}

fn offer(search: &EncounterSearch, asked: &Asked, enemy: &str, tried: &Tried) -> Markup {
    let Outcome { title, summary, shortfall, details, .. } = search.outcome(tried);
    let lineup = pack(&[Lineup { ship: 0, ..tried.lineup }]);
    html! {
        form.card.offer method="post" data-live="once" action={ (at("/build/choose/")) (enemy) "-" (lineup) } {
            h2 { (title) }
            p { b { (summary) } }
            @if let Some(shortfall) = shortfall { p.warning { (shortfall) } }
            ul.notes { @for detail in details { li { (detail) } } }
            @for (name, value) in [("party", asked.party.as_str()), ("enemy", enemy), ("lineup", &lineup)] {
                input type="hidden" name=(name) value=(value);
            }
            div.row { button.primary aria-label={ "Use " (title) } { "Use this fight" } }
        }
    }
}

#[derive(Deserialize)]
pub struct Chosen {
    party: String,
    enemy: String,
    lineup: String,
}

/// Makes a set-up of an offer, with the captain bot flying the enemy. Each offer has an address of its own, so that a
/// second press is told apart from choosing another.
pub async fn choose(State(app): State<App>, press: Uri, Form(chosen): Form<Chosen>) -> Reply<Redirect> {
    blocking(move || app.presses.once(press, || Ok(store_new(&app.db, &draft(&app.db, &chosen)?)?))).await
}

fn draft(db: &Db, chosen: &Chosen) -> Result<Draft> {
    let [lineup] = unpack(&chosen.lineup, 1)?[..] else { fail!("that is not one fight") };
    let (party, ships) = (condition::rested(&ships::load(db, &chosen.party)?)?, vec![ships::load(db, &chosen.enemy)?]);
    let search = EncounterSearch { party, ships, own_ships: 0, challenge: Challenge::default(), seed: 0 };
    let mut draft = Draft::of(search.encounter(lineup)?);
    draft.sides[1].bot = Some(Word(Bot::Captain));
    Ok(draft)
}
