//! One line of orders: the ship, a verb, its words, then any rolls. Each game adds its own verbs.

use super::choice::{nearest, unknown};
use super::values::number;
use super::{Result, ShipOrders, fail, read_rolls};
use crate::dice::TypedRoll;
use crate::rules::{Game, Path, ShipId, Step};
use crate::words::{Words, letters};

const QUOTES: [char; 3] = ['"', '“', '”'];

/// A game whose orders can be read and written.
pub trait OrderSyntax: ShipOrders {
    type Verb: Words;

    fn read_order(&self, ship: ShipId, verb: Self::Verb, words: &mut Sentence) -> Result<Self::Order>;

    fn verb(order: &Self::Order) -> Self::Verb;

    /// The verb and its words.
    fn write_order(&self, ship: ShipId, order: &Self::Order) -> String;

    /// The ship may be left out, where it is the one that the fight waits for.
    fn read_line(&self, mut words: Sentence) -> Result<(ShipId, Self::Order, Vec<TypedRoll>)> {
        let rolls = read_rolls::<Self>(&words.take_pairs())?;
        // A misspelt verb is reported as one, unless it is also like a ship's name.
        let is_verb = |word: &str| {
            Self::Verb::from_word(word).is_some()
                || nearest(word, Self::Verb::ALL.iter().map(|verb| verb.word())).is_some()
                    && nearest(word, self.board().ids().map(|ship| self.name(ship))).is_none()
        };
        let deciding = self.decision().filter(|_| words.peek().is_some_and(is_verb));
        let begins_with_verb = words.clone().maybe::<Self::Verb>().is_some();
        let named = if begins_with_verb { words.ship_in_full(self) } else { words.ship(self) };
        let ship = named.or_else(|error| deciding.map(|decision| decision.ship).ok_or(error))?;
        let verb = words.word()?;
        let order = self.read_order(ship, verb, &mut words)?;
        words.end()?;
        Ok((ship, order, rolls))
    }

    fn write_line(&self, ship: ShipId, order: &Self::Order) -> String {
        format!("{} {}", quoted(self.name(ship)), self.write_order(ship, order).trim_end())
    }
}

/// What stands for a ship on the map, and in an order: `A` to `Z`, then `A2` and so on.
pub fn mark(ShipId(ship): ShipId) -> String {
    let letter = char::from(b'A' + (ship % 26) as u8);
    match ship / 26 {
        0 => letter.to_string(),
        lap => format!("{letter}{}", lap + 1),
    }
}

/// A name as it is typed in an order.
pub fn quoted(name: &str) -> String {
    let name = name.replace(QUOTES, "");
    if name.contains([' ', '#', '=', ',']) { format!("\"{name}\"") } else { name }
}

/// Whether an order could not tell two names apart.
pub fn same_name(a: &str, b: &str) -> bool {
    let plain = |name| letters(name).filter(|c| !QUOTES.contains(c) && !matches!(c, '\'' | '’' | '‘'));
    plain(a).eq(plain(b))
}

/// Whether a word is a ship's mark, or one of the words of its name.
fn is_called(fight: &impl Game, ship: ShipId, typed: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 2 && same_name(word, typed);
    same_name(&mark(ship), typed) || fight.name(ship).split(' ').any(is_word)
}

/// The words of a line that are still to be read.
#[derive(Clone, Debug)]
pub struct Sentence {
    /// Last word first. A quoted word is marked, since it is never a roll.
    words: Vec<(String, bool)>,
}

impl Sentence {
    const LONGEST: usize = 4000;
    /// In words, unless it is quoted.
    const LONGEST_NAME: usize = 8;

    pub fn split(line: &str) -> Result<Self> {
        if line.len() > Self::LONGEST {
            fail!("an order is at most {} characters", Self::LONGEST);
        }
        let (mut words, mut parts) = (Vec::new(), line.split(QUOTES));
        while let Some(bare) = parts.next() {
            let (bare, commented) = bare.split_once('#').map_or((bare, false), |(bare, _)| (bare, true));
            let spaced = bare.replace('=', " = ").replace(',', " ");
            words.extend(spaced.split_whitespace().map(|word| (word.to_owned(), false)));
            let Some(inside) = parts.next().filter(|_| !commented) else { break };
            if parts.clone().next().is_none() {
                fail!("a quotation mark is not closed");
            }
            words.push((inside.to_owned(), true));
        }
        words.reverse();
        Ok(Self { words })
    }

    pub fn peek(&self) -> Option<&str> {
        self.words.last().map(|(word, _)| word.as_str())
    }

    pub fn next(&mut self, wanted: &str) -> Result<String> {
        let Some((word, _)) = self.words.pop() else { fail!("the order ends where it needs {wanted}") };
        Ok(word)
    }

    /// All the words that are left, of which there is at least one.
    pub fn rest(&mut self, wanted: &str) -> Result<String> {
        let mut text = self.next(wanted)?;
        while let Ok(word) = self.next(wanted) {
            text = format!("{text} {word}");
        }
        Ok(text)
    }

    pub fn word<W: Words>(&mut self) -> Result<W> {
        if let Some(word) = self.maybe() {
            return Ok(word);
        }
        let choices: Vec<_> = W::ALL.iter().map(|value| value.word()).collect();
        super::word(&self.next(&format!("its {}: {}", W::NOUN, choices.join(", ")))?)
    }

    /// Takes the next words if they are one of a set.
    pub fn maybe<W: Words>(&mut self) -> Option<W> {
        let spellings = W::ALL.iter().flat_map(|&value| value.spellings().iter().map(move |&word| (value, word)));
        self.take_longest(spellings)
    }

    /// Takes the most words that make one of these names, so that a name with spaces needs no quotes.
    pub fn take_longest<'a, T>(&mut self, names: impl Iterator<Item = (T, &'a str)> + Clone) -> Option<T> {
        let (from, found) =
            (self.words.len().saturating_sub(Self::LONGEST_NAME)..self.words.len()).find_map(|from| {
                let typed: String = self.words[from..].iter().rev().map(|(word, _)| word.as_str()).collect();
                Some((from, names.clone().find(|(_, name)| same_name(name, &typed))?.0))
            })?;
        self.words.truncate(from);
        Some(found)
    }

    /// Takes the last words of the line, if they make one of these names.
    pub fn take_last<'a, T>(&mut self, names: impl Iterator<Item = (T, &'a str)> + Clone) -> Option<T> {
        let (count, found) = (1..=self.words.len().min(Self::LONGEST_NAME)).rev().find_map(|count| {
            let typed: String = self.words[..count].iter().rev().map(|(word, _)| word.as_str()).collect();
            Some((count, names.clone().find(|(_, name)| same_name(name, &typed))?.0))
        })?;
        self.words.drain(..count);
        Some(found)
    }

    /// Takes the next word if it is this one.
    pub fn skip(&mut self, word: &str) -> bool {
        self.take_longest([((), word)].into_iter()).is_some()
    }

    /// The place in a list of the name that comes next.
    pub fn name<'a>(&mut self, noun: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<usize> {
        match (self.take_longest(names.clone().enumerate()), self.peek()) {
            (Some(at), _) => Ok(at),
            (None, Some(word)) => Err(unknown(noun, word, names)),
            (None, None) => fail!("the order ends where it needs a {noun}"),
        }
    }

    /// A ship by its name, its mark, a word that only its name has, or three or more letters that only it begins with.
    pub fn ship(&mut self, fight: &impl Game) -> Result<ShipId> {
        self.ship_by_word(fight).or_else(|error| {
            let begins = |ship, typed: &str| {
                let name = fight.name(ship);
                name.char_indices().skip(3).any(|(end, _)| same_name(&name[..end], typed))
            };
            self.only_ship(fight, |ship, typed| is_called(fight, ship, typed) || begins(ship, typed)).ok_or(error)
        })
    }

    /// For where the start of a name may be a word of its own, as `note` is of Notebook.
    pub fn ship_by_word(&mut self, fight: &impl Game) -> Result<ShipId> {
        let called = |ship, typed: &str| is_called(fight, ship, typed);
        self.ship_in_full(fight).or_else(|error| self.only_ship(fight, called).ok_or(error))
    }

    /// Takes the next word if it fits one ship and no other.
    fn only_ship(&mut self, fight: &impl Game, fits: impl Fn(ShipId, &str) -> bool) -> Option<ShipId> {
        let typed = self.peek()?;
        let [ship] = Vec::from_iter(fight.board().ids().filter(|&ship| fits(ship, typed)))[..] else { return None };
        self.words.pop().map(|_| ship)
    }

    /// For where a word may be something other than a ship.
    pub fn ship_in_full(&mut self, fight: &impl Game) -> Result<ShipId> {
        self.name("ship", fight.board().ids().map(|ship| fight.name(ship))).map(ShipId)
    }

    /// A number of points, which the word `damage` may follow.
    pub fn damage(&mut self) -> Result<i32> {
        let points = number(&self.next("the points of damage")?, 1, 100_000)?;
        self.skip("damage");
        Ok(points)
    }

    /// All the words that are left, as one path.
    pub fn path(&mut self) -> Result<Path> {
        let letters: String = self.words.drain(..).rev().map(|(word, _)| word).collect();
        let Some(steps) = letters.chars().map(Step::from_letter).collect::<Option<Vec<_>>>() else {
            fail!(
                "\"{letters}\" is not a path; use F for forward, L and R to turn to port and starboard, B for astern"
            );
        };
        if steps.len() > Path::MOST_STEPS {
            fail!("a path has at most {} steps", Path::MOST_STEPS);
        }
        Ok(steps.into_iter().collect())
    }

    /// Takes everything from the first `name=value` on.
    pub fn take_pairs(&mut self) -> String {
        let first = self.words.iter().rposition(|(word, quoted)| word == "=" && !quoted);
        let count = first.map_or(0, |equals| self.words.len().min(equals + 2));
        self.words.drain(..count).rev().map(|(word, _)| word + " ").collect()
    }

    pub fn end(&self) -> Result<()> {
        match self.peek() {
            Some(word) => fail!("\"{word}\" is left over at the end of the order"),
            None => Ok(()),
        }
    }
}
