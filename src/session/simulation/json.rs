//! A simulation's figures as JSON.

use serde_json::{Value, json};

use crate::rules::SideId;
use crate::session::json::object;
use crate::show::Audience;
use crate::show::sim::party::LENGTHS;
use crate::show::sim::{Change, PartyVerdict, Run, Setup, Verdict};
use crate::tactics::sim::{End, SideTally, Tally};
use crate::words::Words;

pub fn json(setup: &Setup, runs: &[Run]) -> Value {
    let mut json = figures(setup, &runs[0].tally);
    json["round_limit"] = setup.last_round.into();
    json["verdict"] = Verdict::of(setup, &runs[0].tally).text().into();
    json["rests_on"] = object(setup.assumed.iter().map(|it| (it.name(), it.text(Audience::Terminal))));
    json["party"] = party(PartyVerdict { setup, tally: &runs[0].tally });
    json["book"] = book(setup);
    json["compared"] = runs[1..].iter().map(|run| compared(setup, run)).collect();
    json
}

pub fn party(verdict: PartyVerdict) -> Value {
    json!({
        "difficulty": verdict.challenge().map(Words::word),
        "ship_lost": verdict.risks().map(|[lost, _]| lost),
        "real_damage": verdict.risks().map(|[_, mauled]| mauled),
        "lengths": object(LENGTHS.map(|(name, rounds)| (name, verdict.tally.ended_in(rounds)))),
    })
}

pub fn book(setup: &Setup) -> Value {
    setup
        .rating
        .map(|it| json!({ "difficulty": it.challenge.word(), "xp": it.xp, "off_scale": it.is_off_scale }))
        .into()
}

fn compared(setup: &Setup, Run { change, tally }: &Run) -> Value {
    let mut json = figures(setup, tally);
    json["with"] = match *change {
        Some(Change::Ruling(ruling, reading)) => json!({ "ruling": ruling.name, "value": ruling.values[reading] }),
        _ => json!({ "rams": false }),
    };
    for (id, side) in SideId::enumerate(&setup.sides) {
        let (change, margin) = tally.swing(id);
        json["sides"][&side.name]["change"] = json!({ "chance": change, "margin": margin });
    }
    json
}

fn figures(setup: &Setup, tally: &Tally) -> Value {
    let sides = || setup.sides.iter().zip(&tally.sides);
    let ended = tally.rounds.iter().copied().enumerate().filter(|&(_, fights)| fights > 0);
    let each_side = sides().map(|(side, it)| {
        let figures = json!({
            "bot": side.bot.word(),
            "goal": side.plan.goal.word(),
            "chance": tally.each(it.won()),
            "interval": tally.interval(it.won()),
            "won_by": object(End::ALL.iter().zip(it.wins)),
            "hull": side.hull,
            "hull_left": tally.each(it.hull_left),
            "hull_left_in_wins": (it.won() > 0).then(|| it.hull_left_in_wins as f64 / it.won() as f64),
            "ships": side.ships,
            "ships_lost": tally.each(it.ships_lost),
            "ships_fled": tally.each(it.ships_fled),
            "rams": { "tried": it.rams_tried, "landed": it.rams_landed },
        });
        (&side.name, figures)
    });
    let total = |of: fn(&SideTally) -> u64| tally.total(of);
    json!({
        "fights": tally.fights,
        "wins": object(sides().map(|(side, it)| (&side.name, it.won()))),
        "draws": tally.draws(),
        "stalemates": tally.stalemates,
        "rounds": { "mean": tally.mean_rounds(), "median": tally.round_percentile(50), "histogram": object(ended) },
        "rams": {
            "tried": total(|side| side.rams_tried),
            "landed": total(|side| side.rams_landed),
            "damage_share": tally.ram_share(),
        },
        "sides": object(each_side),
    })
}
