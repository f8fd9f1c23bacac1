//! How a fight stands, as text for the terminal and as JSON, with only what the viewer may know.

use serde_json::{Value, json};

use super::advice::advise;
use super::history::{Play, Playable};
use super::ship_report::{condition, label, modifiers, ship_json};
use super::story::Story;
use super::{Order, Report, Viewer};
use crate::files::{Command, Result, Sentence, choose, fail, mark};
use crate::rules::{Away, Ending, Referee, Ruling, ShipId, Status, Working};
use crate::secrets::{Knowledge, Sight};
use crate::show::notes::NoteData;
use crate::show::{Audience, Line, map, markdown, ruling_meanings};
use crate::words::Words;

pub trait Reports {
    /// Whose decision it is. `None` once the fight is over.
    fn question(&self, audience: Audience) -> Option<String>;

    /// Each ship's mark on the map, side, place and condition.
    fn roster(&self, viewer: Viewer) -> Vec<Line>;

    fn map(&self, viewer: Viewer) -> String;

    /// The log of the present round, under the fight's title.
    fn recap(&self, viewer: Viewer) -> Vec<Line>;

    fn markdown(&self, viewer: Viewer) -> String;

    /// A ship as it stands, as a ship file. A side may read only its own.
    fn ship_file(&self, name: &str, viewer: Viewer) -> Result<String>;

    /// Each ruling's reading in this fight, and its others.
    fn rulings(&self) -> Vec<Line>;

    /// Each of the game's orders as it is typed, beside what it does.
    fn verbs(&self) -> Vec<String>;

    /// What the deciding ship may do. A side is not shown another side's choices.
    fn options(&self, viewer: Viewer) -> Vec<String>;

    /// Every order that answers the present decision. A side is given only its own.
    fn orders(&self, viewer: Viewer) -> Vec<Order>;

    /// For the named ship, or else the next to move, once any optional steps before that are passed.
    fn advise(&self, name: &str, viewer: Viewer) -> Result<Report>;

    /// All that `--json` prints of a fight, but for its events.
    fn standing(&self, viewer: Viewer) -> Value;
}

impl<G: Playable> Play<G> {
    pub(super) fn sight(&self, viewer: Viewer) -> Sight<'_, G> {
        Sight::new(&self.fight, viewer.side)
    }

    /// The ship that the fight waits for, if the viewer is aboard it.
    fn deciding(&self, viewer: Viewer) -> Option<ShipId> {
        self.fight.decision().map(|it| it.ship).filter(|&ship| self.sight(viewer).knows(ship, Knowledge::Aboard))
    }
}

impl<G: Playable> Reports for Play<G> {
    fn question(&self, audience: Audience) -> Option<String> {
        self.fight.decision().map(|decision| self.fight.question(decision, audience))
    }

    fn roster(&self, viewer: Viewer) -> Vec<Line> {
        let fight = &self.fight;
        let rows = |ship: ShipId| {
            let piece = &fight.board().pieces[ship];
            let place = fight.narrator(viewer.audience).pose(piece.pose);
            let place = match piece.away {
                None if piece.fleeing => format!("{place}, fleeing"),
                None => place,
                Some(Away::Until(round)) => format!("arrives in round {round} {place}"),
                Some(Away::Docked { carrier, .. }) => format!("aboard {}", fight.name(carrier)),
                Some(Away::Cloaked) => format!("cloaked {place}"),
                Some(_) => fight.status(ship).to_string(),
            };
            let mark = fight.narrator(viewer.audience).typed(|| mark(ship) + " ");
            let label = mark + &label(fight, ship);
            let waiting = modifiers(fight, viewer, ship).iter();
            let waiting = waiting.map(|it| format!("waiting: {:+} to {}, {}", it.amount, it.stat, it.label));
            let texts = [place, condition(fight, viewer, ship)].into_iter().chain(waiting);
            texts.map(move |text| Line::row("ship", label.as_str(), text))
        };
        let tokens = fight.tokens().into_iter().map(|it| {
            let place = fight.narrator(viewer.audience).typed(|| format!(" at {}", it.hex));
            Line::row("token", label(fight, it.ship), format!("has a {}{place}", it.word))
        });
        self.sight(viewer).ships().flat_map(rows).chain(tokens).collect()
    }

    fn map(&self, viewer: Viewer) -> String {
        map::draw(&*self.sight(viewer).fight())
    }

    fn recap(&self, viewer: Viewer) -> Vec<Line> {
        let this_round = self.steps().partition_point(|step| step.after.round() < self.fight.board().round);
        let mut lines = self.lines(this_round..self.done, viewer);
        if this_round > 0 {
            let mut opening = self.lines(0..1, viewer);
            opening.truncate(opening.iter().position(|line| line.kind == "round").unwrap_or(0));
            opening.push(Line::plain("note", "(`log` shows the earlier rounds.)"));
            lines.splice(..lines.iter().rposition(|line| line.kind == "round").unwrap_or(0), opening);
        }
        lines
    }

    fn markdown(&self, viewer: Viewer) -> String {
        let mut lines = self.lines(0..self.done, viewer);
        if let Some(question) = self.question(viewer.audience) {
            lines.push(Line::plain("round", "As it stands"));
            lines.extend(self.roster(viewer));
            lines.push(Line::plain("question", question));
        }
        markdown(&lines)
    }

    fn ship_file(&self, name: &str, viewer: Viewer) -> Result<String> {
        let (fight, ships) = (&self.fight, Vec::from_iter(self.sight(viewer).ships()));
        let mut words = Sentence::split(name)?;
        let ship = match words.ship(fight) {
            Ok(ship) if words.end().is_ok() && ships.contains(&ship) => ship,
            _ => ships[choose("ship", name, ships.iter().map(|&ship| fight.name(ship)))?],
        };
        if !self.sight(viewer).knows(ship, Knowledge::Aboard) {
            fail!("only the GM and its own side can read {}'s file", fight.name(ship));
        }
        Ok(fight.file(ship).write())
    }

    fn rulings(&self) -> Vec<Line> {
        let row = |ruling: &&Ruling| {
            let reading = self.fight.board().rulings.reading(ruling);
            let (meaning, readings) = (ruling_meanings(G::NAME, ruling)[reading], ruling.values.join("|"));
            Line::row(
                "ruling",
                format!("{}={}", ruling.name, ruling.values[reading]),
                format!("{meaning} ({readings})"),
            )
        };
        G::RULINGS.iter().map(row).collect()
    }

    fn verbs(&self) -> Vec<String> {
        self.fight.verbs()
    }

    fn options(&self, viewer: Viewer) -> Vec<String> {
        self.deciding(viewer).map(|_| self.sight(viewer).fight().options()).unwrap_or_default()
    }

    fn orders(&self, viewer: Viewer) -> Vec<Order> {
        let Some(ship) = self.deciding(viewer) else { return Vec::new() };
        let (fight, revision) = (self.sight(viewer).fight(), self.revisions.now);
        let listed = |command, line, verb, target: Option<ShipId>| {
            let target = target.map(|target| fight.name(target).into());
            Order { command, revision, line, ship: fight.name(ship).into(), verb, target }
        };
        let orders = fight.legal().into_iter().map(|order| {
            listed(
                G::wrap(ship, order).into(),
                fight.write_line(ship, &order),
                G::verb(&order).word(),
                G::target(&order),
            )
        });
        let optional = fight.decision().is_some_and(|waiting| waiting.optional);
        orders.chain(optional.then(|| listed(Command::Next(Vec::new()), "next".into(), "next", None))).collect()
    }

    fn advise(&self, name: &str, viewer: Viewer) -> Result<Report> {
        let (mut fight, mut words) = (self.sight(viewer).fight().into_owned(), Sentence::split(name)?);
        let named = words.peek().is_some().then(|| words.ship(&fight)).transpose()?;
        words.end()?;
        let mut referee = Referee::new(self.dice(), Working::Skipped);
        while fight.decision().is_some_and(|waiting| waiting.optional)
            && named.is_none_or(|ship| fight.status(ship) == Status::Active && fight.check_mover(ship).is_err())
            && fight.board().round <= self.fight.board().round + 1
        {
            fight.pass(&mut referee);
        }
        let ship = named.or(fight.decision().map(|waiting| waiting.ship)).unwrap_or_default();
        let (mut report, sight) = (advise(&fight, ship), self.sight(viewer));
        if sight.ships().any(|ship| !sight.knows(ship, Knowledge::Defences)) {
            report.add_notes([NoteData::OddsEstimated]);
        }
        Ok(report)
    }

    fn standing(&self, viewer: Viewer) -> Value {
        let (fight, board) = (&self.fight, self.fight.board());
        let waiting = fight.decision().map(|decision| decision.ship);
        json!({
            "finished": board.ending.is_some(),
            "winner": if let Some(Ending::Won(side)) = board.ending { Some(&board.sides[side]) } else { None },
            "round": board.round,
            "steps": self.done - 1,
            "waiting_for": waiting.filter(|&ship| self.sight(viewer).knows(ship, Knowledge::Outside)).map(|ship| fight.name(ship)),
            "seed": viewer.side.is_none().then_some(self.seed),
            "obstacles": *board.obstacles,
            "ships": self.sight(viewer).ships().map(|ship| ship_json(fight, viewer, ship)).collect::<Value>(),
            "unused_rolls": self.steps().iter().flat_map(|step| &step.unused).collect::<Vec<_>>(),
        })
    }
}
