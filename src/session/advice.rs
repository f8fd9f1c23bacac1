//! The attempts that are open to a ship in a fight, ranked, and why any enemy is safe from it.

use serde_json::{Value, json};

use super::Report;
use super::history::Playable;
use super::json::object;
use super::ram::odds_json;
use crate::rules::ShipId;
use crate::show::notes::{BothWordings, NoteData};
use crate::show::odds::{COLUMNS, cells, legend};
use crate::show::table::unwrapped;
use crate::tactics::RankedAttempt;
use crate::words::Words;

pub fn advise<G: Playable>(fight: &G, ship: ShipId) -> Report {
    let (board, name, barred) = (fight.board(), fight.name(ship), fight.check_mover(ship).err());
    let openings = if barred.is_some() { Vec::new() } else { fight.advise(ship) };
    let safe = |&target: &ShipId| {
        board.enemies(ship, target) && fight.status(target).on_map() && !openings.iter().any(|it| it.target == target)
    };
    let mut reasons: Vec<_> = match barred {
        Some(refusal) => vec![fight.refusal(refusal).to_string()],
        None => {
            board.ids().filter(safe).map(|target| fight.refusal(fight.why_no_ram(ship, target)).to_string()).collect()
        }
    };
    reasons.dedup();

    let mut text = format!("{name} can make no attempt now.\n");
    if let Some(best) = openings.first() {
        let header: Vec<_> = ["Attempt"].into_iter().chain(COLUMNS).chain(["Order"]).collect();
        let row = |it: &RankedAttempt<G::Order>| {
            let speed = it.speed.map(|speed| format!(", speed {speed}")).unwrap_or_default();
            let about = format!("{}, {}{speed}{}", it.kind, it.side, if it.crosses > 0 { "*" } else { "" });
            [about].into_iter().chain(cells(&it.odds)).chain([fight.write_line(ship, &it.order)]).collect()
        };
        let table = unwrapped(&header, openings.iter().map(row));
        text = format!("{name}'s attempts, ranked by gain\n{table}{}", legend(&best.odds));
    }
    if openings.iter().any(|it| it.crosses > 0) {
        text += "* The path crosses another enemy's hex. What that enemy may do about it is not in the odds.\n";
    }
    text.extend(reasons.iter().map(|reason| format!("{reason}\n")));
    let attempts = openings.iter().map(|it| {
        let mut json = json!({
            "order": fight.write_line(ship, &it.order),
            "target": fight.name(it.target),
            "kind": it.kind,
            "side": it.side.word(),
            "gain": it.odds.gain(),
            "enemies_crossed": it.crosses,
        });
        it.speed.iter().for_each(|&speed| json["speed"] = speed.into());
        json["odds"] = odds_json(&it.odds);
        json
    });
    let json = [("ship", name.into()), ("attempts", attempts.collect::<Value>()), ("why_not", reasons.into())];
    let mut report = Report::new(text, object(json));
    let involved = board.ids().filter(|&other| openings.iter().any(|it| other == ship || other == it.target));
    report.add_notes(NoteData::uncounted(fight, involved, G::uncounted_in_a_ram));
    if let Some(waiting) = fight.decision().filter(|waiting| waiting.ship != ship && !openings.is_empty()) {
        report.add_notes([NoteData::AdviceIsEarly(BothWordings::of(|it| fight.question(waiting, it)))]);
    }
    report
}
