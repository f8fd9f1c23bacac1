//! A fight of one game, played one typed order at a time.

use serde_json::{Value, json};

use super::Report;
use super::advice::advise;
use super::json::{self, Described};
use super::rolling::{Asker, unused_note, with_dice, written};
use crate::dice::{Given, Seeded, Typed};
use crate::files::{Error, Ordered, Result, Sentence, read_rolls};
use crate::rules::{Ending, Referee};
use crate::show::{Line, Shown, layout, map};
use crate::tactics::Advised;
use crate::words::Words;

pub trait Playable: Shown + Ordered + Described + Advised {}

impl<G: Shown + Ordered + Described + Advised> Playable for G {}

#[derive(Clone, Debug)]
pub struct Play<G> {
    pub fight: G,
    seed: u64,
    dice: Seeded,
    /// Rolls typed with a move that is not over yet.
    spare: Vec<Typed>,
    unused: Vec<String>,
    pub log: Vec<Line>,
}

impl<G: Playable> Play<G> {
    pub fn begin(fight: G, seed: u64, rolls: &str, asker: Asker) -> Result<Self> {
        let dice = Seeded::new(seed);
        let (begun, referee) = with_dice(&fight, read_rolls::<G>(rolls)?, &dice, asker, |referee| {
            let mut fight = fight.clone();
            fight.begin(referee);
            Ok(fight)
        })?;
        let mut play = Self { fight, seed, dice, spare: Vec::new(), unused: Vec::new(), log: Vec::new() };
        play.commit(begun, referee);
        Ok(play)
    }

    pub fn order(&mut self, line: &str, asker: Asker) -> Result<&[Line]> {
        let words = Sentence::split(line)?;
        if words.peek().is_none() {
            return Ok(&[]);
        }
        let (ship, order, rolls) = self.fight.read_line(words)?;
        let (after, referee) =
            with_dice(&self.fight, [&self.spare[..], &rolls].concat(), &self.dice, asker, |referee| {
                self.fight.after(ship, &order, referee).map_err(|refusal| Error::new(self.fight.refusal(&refusal)))
            })?;
        Ok(self.commit(after, referee))
    }

    fn commit(&mut self, fight: G, Referee { dice, events, .. }: Referee<Given, G::Event>) -> &[Line] {
        let start = self.log.len();
        self.log.extend(fight.lines(&events));
        (self.fight, self.dice, self.spare) = (fight, dice.seeded, dice.unused);
        if !self.fight.mid_move() {
            let unused = written(&std::mem::take(&mut self.spare));
            self.log.extend(unused_note(&unused).map(|note| Line::plain("note", note)));
            self.unused.extend(unused);
        }
        &self.log[start..]
    }

    /// Each ship's mark on the map, side, place and condition.
    pub fn roster(&self) -> String {
        let (fight, board) = (&self.fight, self.fight.board());
        let row = |ship| {
            let (pose, side) = (board.pose(ship), &board.sides[board.pieces[ship].side]);
            let label = format!("{} {} ({side})", map::mark(ship), fight.name(ship));
            [format!("at {}, facing {}", pose.hex, pose.facing), fight.condition(ship)]
                .map(|text| Line::row("ship", &label, text))
        };
        layout(&board.ids().flat_map(row).collect::<Vec<_>>())
    }

    /// For the named ship, or else the one that the fight waits for.
    pub fn advise(&self, name: &str) -> Result<Report> {
        let mut words = Sentence::split(name)?;
        let ship = match self.fight.decision() {
            Some(waiting) if words.peek().is_none() => waiting.ship,
            _ => words.ship(&self.fight)?,
        };
        words.end()?;
        Ok(advise(&self.fight, ship))
    }

    pub fn question(&self) -> Option<String> {
        self.fight.decision().map(|decision| self.fight.question(decision))
    }

    pub fn json(&self) -> Value {
        let (fight, board) = (&self.fight, self.fight.board());
        let ships = board.ids().map(|ship| {
            let (mut json, pose) = (fight.describe(ship), board.pose(ship));
            json["side"] = board.sides[board.pieces[ship].side].as_str().into();
            json["hex"] = json!([pose.hex.q, pose.hex.r]);
            json["facing"] = pose.facing.word().into();
            json
        });
        json!({
            "finished": board.ending.is_some(),
            "winner": if let Some(Ending::Won(side)) = board.ending { Some(&board.sides[side]) } else { None },
            "round": board.round,
            "waiting_for": fight.decision().map(|decision| fight.name(decision.ship)),
            "seed": self.seed,
            "ships": ships.collect::<Value>(),
            "unused_rolls": self.unused,
            "events": json::events(&self.log),
        })
    }
}
