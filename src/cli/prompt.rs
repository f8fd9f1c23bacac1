//! A fight at the prompt.

use std::mem::replace;
use std::path::Path;

use super::output;
use super::terminal::{Terminal, is_attended};
use crate::files::{Error, Result, fail, nearest, one_line};
use crate::session::Fight;
use crate::show::{Line, layout};

const HELP: &str = "\
Type an order: the ship, a verb, its words, then any dice rolled at the table, as name=N.
A ship is its name, one word of it, or its letter on the map; leave out the one that is deciding.
A path is letters: F forward, L and R a turn to port or starboard, B astern.
  options             what the deciding ship may do (or just Enter)
  advise [SHIP]       its rams, ranked, with their odds
  hint [SHIP] [ROLE]  what a bot would do, and why
  auto [SHIP] [ROLE]  let a bot play this turn, or one role in it
  next                pass an optional step
  map, ships, log     the map; each ship's condition; the fight so far
  ship SHIP           its ship file as it stands, with the keys that `set` takes
  rulings             each reading of the rules in this fight
  undo [N], redo [N]  take back steps, or make them again
  steps               the last steps, and the undo that takes each back
  save FILE           save the fight, and each step from now on
  help [WORD]         this list, or one word of it
  help verbs          the ships' orders
  quit
The GM has the last word. Each of these is a step, and can be undone:
  set SHIP KEY=VALUE…         change any key of its ship file: hull=20 ac=15, or hull-=5
  SHIP takes N [QUADRANT]     deal damage by the rules, with its criticals; Starfinder needs the quadrant
  SHIP takes N hp             in Spelljammer, a creature's or spell's damage: 10 make a hull point
  order SHIP…                 put these ships first in the moving order
  place SHIP Q R [FACING]     move it
  modifier SHIP STAT+N LABEL  for one roll of piloting, attack, check or damage, or a round of ac
  modifier SHIP clear         take its waiting modifiers away
  roll NAME=N…                dice for the next step
  ruling NAME=VALUE           switch a reading of the rules
  add SHIP side=SIDE hex=[Q,R] facing=FACING [name=NAME] [arrives=ROUND]
  remove SHIP, restore SHIP   take it off the map, or bring it on
  side SHIP SIDE              change its side
  SHIP flee|stand|surrender
  obstacle add|remove Q R
  note TEXT                   write in the log
  end SIDE|draw               end the fight
";

/// The prompt's own words, which are not steps of the fight.
const COMMANDS: [&str; 11] =
    ["options", "hint", "advise", "map", "ships", "log", "steps", "rulings", "save", "help", "quit"];

pub struct Conversation<'a> {
    pub fight: &'a mut Fight,
    pub terminal: &'a mut Terminal,
    pub ask: bool,
    /// Whether standard output is kept for the JSON at the end.
    pub json: bool,
}

/// What was last shown, so that a step shows only what it changed.
#[derive(Default)]
struct Screen {
    map: String,
    roster: Vec<Line>,
    options: String,
}

impl Conversation<'_> {
    pub fn run(mut self) -> Result<()> {
        let mut screen = Screen::default();
        self.say(
            &(layout(&self.fight.play.recap(self.fight.viewer))
                + &screen.update(self.fight)
                + &screen.decision(self.fight)),
        )?;
        output::note("Type help for more.");
        let mut warned = false;
        loop {
            let line = self.terminal.line("> ")?;
            match line.filter(|line| !["quit", "exit", "q"].contains(&line.trim().to_lowercase().as_str())) {
                Some(line) => {
                    warned = false;
                    self.answer_each(line.trim(), &mut screen)?;
                }
                None if warned || !is_attended() || !self.has_unsaved_steps() => return Ok(()),
                None => {
                    warned = true;
                    output::note("This fight is not saved. Type `save FILE` to keep it, or quit again.");
                }
            }
        }
    }

    /// Pasted orders come as one text. They are taken in turn, up to the first that is refused.
    fn answer_each(&mut self, text: &str, screen: &mut Screen) -> Result<()> {
        let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() || text.is_empty());
        while let Some(line) = lines.next() {
            match self.answer(line, screen) {
                Ok(answer) => self.say(&answer)?,
                Err(error) => {
                    output::error(&error);
                    lines.by_ref().for_each(|line| output::note(&format!("Not tried: {}", one_line(line))));
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, line: &str, screen: &mut Screen) -> Result<String> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_lowercase().as_str(), rest.trim()) {
            ("" | "options", "") => Screen::default().decision(self.fight),
            ("map", "") => Screen::default().update(self.fight),
            ("status", "") => layout(&self.fight.play.roster(self.fight.viewer)),
            ("log", "") => layout(&self.fight.log()),
            ("steps" | "history", "") => layout(&self.fight.play.recent_steps(self.fight.viewer)),
            ("rulings", "") => layout(&self.fight.play.rulings()),
            // A ship may be called Help or Save the Whales.
            (word @ ("help" | "?" | "advise" | "hint" | "save" | "ship" | "ships"), rest)
                if rest.is_empty() || !self.fight.play.is_about_a_ship(line) =>
            {
                match word {
                    "advise" => {
                        let advice = self.fight.advise(rest)?;
                        advice.notes().iter().fold(advice.to_string(), |text, note| text + note + "\n")
                    }
                    "hint" => {
                        let hint = self.fight.play.hint(&self.fight.play.read_bot_task(rest)?, self.fight.viewer)?;
                        format!("{}    # {}\n", hint.line, hint.reason)
                    }
                    "save" => self.save(rest.trim_matches('"'))?,
                    "ship" | "ships" if rest.is_empty() => layout(&self.fight.play.roster(self.fight.viewer)),
                    "ship" | "ships" => self.fight.play.ship_file(rest.trim_matches('"'), self.fight.viewer)?,
                    _ => help(rest, &self.fight.play.verbs()),
                }
            }
            _ => {
                let news = self.terminal.asking(self.ask, |asker| self.fight.order_asking(line, asker));
                let news = news.map_err(|error| self.misspelt(line).unwrap_or(error))?;
                // The map comes first, so that the news is still on the screen at the prompt.
                format!("{}\n{}{}", screen.update(self.fight), self.fight.told(&news), screen.decision(self.fight))
            }
        })
    }

    fn has_unsaved_steps(&self) -> bool {
        !self.fight.play.is_stored() && self.fight.play.revisions().now > 1
    }

    fn save(&mut self, name: &str) -> Result<String> {
        match name {
            "" if self.fight.play.is_stored() => return Ok("Every step is saved as it is made.\n".into()),
            "" => fail!("say where to save it: save fight.jsonl"),
            _ => self.fight.save(Path::new(name))?,
        }
        Ok("Saved. Every step from now on is saved as it is made.\n".into())
    }

    /// The error for a lone word that is like one of the prompt's own, and is no order.
    fn misspelt(&self, line: &str) -> Option<Error> {
        let is_order = line.contains(' ') || self.fight.play.is_about_a_ship(line) || self.fight.play.is_keyword(line);
        let meant = nearest(line, COMMANDS.into_iter()).filter(|_| !is_order)?;
        Some(Error::new(format!("unknown command \"{line}\"; did you mean \"{meant}\"?")))
    }

    fn say(&self, text: &str) -> Result<()> {
        if self.json {
            text.lines().for_each(output::note);
            return Ok(());
        }
        output::print(text)
    }
}

/// The entries that hold a word, or else all of the help. `verbs` are the game's orders.
fn help(word: &str, verbs: &[String]) -> String {
    let word = word.to_lowercase();
    // Two spaces part an entry's words from what it does.
    let has_word =
        |entry: &str| entry.split("  ").take(1).flat_map(|it| it.split([' ', ',', '|'])).any(|it| it == word);
    let own = HELP.lines().filter_map(|line| line.strip_prefix("  ")).filter(|entry| has_word(entry));
    let games = verbs.iter().filter(|entry| word == "verbs" || has_word(entry));
    let entries: String = games
        .map(String::as_str)
        .chain(own)
        .map(|line| {
            format!(
                "  {line}
"
            )
        })
        .collect();
    if word.is_empty() || entries.is_empty() { HELP.into() } else { entries }
}

impl Screen {
    /// The map and every ship if the map has changed, else the ships that have.
    fn update(&mut self, fight: &Fight) -> String {
        let (map, roster) = (
            replace(&mut self.map, fight.play.map(fight.viewer)),
            replace(&mut self.roster, fight.play.roster(fight.viewer)),
        );
        if map != self.map {
            return format!("\n{}{}", self.map, layout(&self.roster));
        }
        let same_ship = |a: &Line, b: &Line| a.label == b.label;
        let changed = self.roster.chunk_by(same_ship).filter(|&is| roster.chunk_by(same_ship).all(|was| was != is));
        layout(&changed.flatten().cloned().collect::<Vec<_>>())
    }

    /// Whose decision it is, and its options if they have changed.
    fn decision(&mut self, fight: &Fight) -> String {
        let options = replace(
            &mut self.options,
            fight.play.options(fight.viewer).iter().map(|line| format!("  {line}\n")).collect(),
        );
        let question = fight.question().unwrap_or("The fight is over: undo, or quit.".into());
        format!("\n{question}\n{}", if options == self.options { "" } else { &self.options })
    }
}
