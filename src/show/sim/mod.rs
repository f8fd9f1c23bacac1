//! What many fights between bots came to: as a page of text, and as a chart.

pub mod bars;
pub mod party;
mod setup;
mod verdict;

pub use party::PartyVerdict;
pub use setup::Setup;
pub use verdict::Verdict;

use self::bars::{interval, plain};
use super::bars::{Bar, chance_bar, percent};
use super::chart::{self, HALF, MARGIN, WIDTH, panel};
use super::odds::text_bar;
use super::svg::palette::{ATTACKER, HARM, HULL, SHIELD, TARGET};
use super::table::table;
use super::{Audience, Line, layout};
use crate::rules::{Ruling, SideId};
use crate::tactics::sim::Tally;

/// How a run differs from the one that it is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Ruling(&'static Ruling, usize),
    NoRams,
}

pub struct Run {
    pub change: Option<Change>,
    pub tally: Tally,
}

impl Run {
    fn label(&self) -> String {
        match self.change {
            None => "as it stands".into(),
            Some(Change::NoRams) => "no rams".into(),
            Some(Change::Ruling(ruling, reading)) => format!("{}={}", ruling.name, ruling.values[reading]),
        }
    }
}

/// The first run is the one that was asked for.
pub fn page(setup: &Setup, runs: &[Run]) -> String {
    let tally = &runs[0].tally;
    let section = |title: String, bars: Vec<Bar>| {
        let rows = bars.iter().map(text_bar);
        layout(&[Line::plain("sim", title)].into_iter().chain(rows).collect::<Vec<_>>())
    };
    let assumed = setup.assumed.iter().map(|it| Line::row("sim", it.name(), it.text(Audience::Terminal)));
    let assumed: Vec<_> = [Line::plain("sim", "This rests on house defaults:")].into_iter().chain(assumed).collect();
    let mut parts = vec![
        format!("{}\n{}\n", headline(setup, tally), Verdict::of(setup, tally).text()),
        PartyVerdict { setup, tally }.sentences().join("\n") + "\n",
        sides(setup, tally),
        section("How they ended".into(), plain(bars::endings(setup, tally))),
        section(rounds_title(tally), bars::rounds(tally)),
        rams(tally) + "\n",
    ];
    parts.extend((runs.len() > 1).then(|| comparison(setup, runs)));
    parts.push(layout(&assumed));
    parts.join("\n")
}

fn headline(setup: &Setup, tally: &Tally) -> String {
    let fights = format!("{} {}", tally.fights, if tally.fights == 1 { "fight" } else { "fights" });
    let from = if setup.round > 0 { format!(" from round {}", setup.round) } else { String::new() };
    format!("{}{fights}{from}", setup.title.as_ref().map_or(String::new(), |title| format!("{title}: ")))
}

fn sides(setup: &Setup, tally: &Tally) -> String {
    let rows = setup.sides.iter().zip(&tally.sides).map(|(side, it)| {
        let in_wins = it.hull_left_in_wins as f64 / it.won() as f64;
        vec![
            side.name.clone(),
            side.bot.to_string(),
            percent(tally.each(it.won())),
            interval(tally, it.won()),
            format!("{:.0} of {}", tally.each(it.hull_left), side.hull),
            if it.won() > 0 { format!("{in_wins:.0}") } else { "-".into() },
            format!("{:.2} of {}", tally.each(it.ships_lost), side.ships),
            format!("{:.2}", tally.each(it.rams_tried)),
            format!("{:.2}", tally.each(it.rams_landed)),
        ]
    });
    let draws = vec!["draw".into(), String::new(), percent(tally.each(tally.draws())), interval(tally, tally.draws())];
    let header = ["Side", "Bot", "Wins", "95% interval", "Hull left", "If it wins", "Ships lost", "Rams", "Landed"];
    table(&header, rows.chain([draws]))
}

fn rounds_title(tally: &Tally) -> String {
    format!("Rounds: mean {:.1}, median {}", tally.mean_rounds(), tally.round_percentile(50))
}

pub fn rams(tally: &Tally) -> String {
    match [tally.total(|side| side.rams_tried), tally.total(|side| side.rams_landed)] {
        [0, _] => "No ram was tried.".into(),
        [tried, landed] => format!(
            "Rams: {:.2} tried a fight, and {} of them landed. They cost {} of all the hull lost, recoil included.",
            tally.each(tried),
            percent(landed as f64 / tried as f64),
            percent(tally.ram_share()),
        ),
    }
}

fn comparison(setup: &Setup, runs: &[Run]) -> String {
    let rows = runs.iter().map(|run| {
        let tally = &run.tally;
        let wins = tally.sides.iter().enumerate().map(|(side, it)| {
            let (chance, (change, margin)) = (percent(tally.each(it.won())), tally.swing(SideId(side)));
            let changed = run.change.map(|_| format!("{chance} ({:+.1} ± {:.1})", 100.0 * change, 100.0 * margin));
            changed.unwrap_or(chance)
        });
        let rest = [percent(tally.each(tally.draws())), format!("{:.1}", tally.mean_rounds())];
        [run.label()].into_iter().chain(wins).chain(rest).collect()
    });
    let names = setup.sides.iter().map(|side| side.name.as_str());
    let header: Vec<_> = ["The same seeds"].into_iter().chain(names).chain(["Draws", "Rounds"]).collect();
    table(&header, rows) + "In brackets: the change in points, and its 95% margin.\n"
}

pub fn chart(setup: &Setup, runs: &[Run]) -> String {
    let (tally, full) = (&runs[0].tally, WIDTH - 2.0 * MARGIN);
    let mut rows =
        vec![vec![panel("Chance to win, with its 95% interval", HULL, &plain(bars::wins(setup, tally)), full)]];
    rows.extend((runs.len() > 1).then(|| {
        let bars = setup.sides.iter().enumerate().flat_map(|(id, side)| {
            let chance = move |tally: &Tally| tally.each(tally.sides[id].won());
            runs.iter().map(move |run| chance_bar(format!("{}, {}", side.name, run.label()), chance(&run.tally)))
        });
        vec![panel("Chance to win on the same seeds", SHIELD, &bars.collect::<Vec<_>>(), full)]
    }));
    rows.extend([
        vec![panel("How they ended", ATTACKER, &plain(bars::endings(setup, tally)), full)],
        vec![panel(&rounds_title(tally), TARGET, &bars::stretched(bars::rounds(tally)), full)],
        vec![
            panel("Hull left", HULL, &plain(bars::hull_left(setup, tally)), HALF),
            panel("Ships lost", HARM, &plain(bars::ships_lost(setup, tally)), HALF),
        ],
    ]);
    let verdict = Verdict::of(setup, tally).text();
    chart::sheet(&headline(setup, tally), &format!("{verdict} {}", rams(tally)), rows)
}
