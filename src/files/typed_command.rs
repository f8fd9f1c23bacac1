//! Reads a typed line as a [`Command`]. The GM's commands are the same in both games, and each game reads its own orders.

use super::choice::{nearest, unknown};
use super::lists::read_ruling;
use super::values::{Coordinate, Name, Scalar, number};
use super::{
    Amendment, BotTask, Command, Error, OrderSyntax, Placed, Result, Revision, Sentence, Setting, ShipAmendment,
    choose, fail, pairs, read_modifier, read_rolls, settings,
};
use crate::hex::Hex;
use crate::rules::{Ending, Game, SideId};
use crate::words::{Words, same, words};

words! {
    Keyword, "command" {
        Set = "set",
        Place = "place",
        Order = "order",
        Modifier = "modifier",
        Roll = "roll",
        Ruling = "ruling",
        Obstacle = "obstacle",
        Add = "add",
        Remove = "remove",
        Restore = "restore",
        Side = "side",
        Next = "next",
        Auto = "auto",
        End = "end",
        Note = "note",
        Undo = "undo",
        Redo = "redo",
    }
}

words! {
    Edit, "change" { Add = "add", Remove = "remove" }
}

/// `None` for a blank line or a comment. `Role` is the set of stations that a bot can be asked to play.
pub fn read_command<G: OrderSyntax, Role: Words>(fight: &G, line: &str) -> Result<Option<Command>> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    // A note is free text, which need not split into words.
    let words = Sentence::split(line);
    // A ship may be named like a command. What follows its name tells them apart.
    if let Ok(mut after) = words.clone()
        && let Ok(ship) = if is_keyword(fight, first) { after.ship_by_word(fight) } else { after.ship(fight) }
    {
        if let Some(morale) = after.maybe() {
            return after.end().map(|()| Some(Command::Amend(Amendment::Ship(ship, ShipAmendment::Morale(morale)))));
        }
        if after.maybe::<G::Verb>().is_some() {
            return order(fight, words?);
        }
    }
    match Keyword::from_word(first) {
        Some(Keyword::Auto) => read_bot_task::<Role>(fight, rest).map(|task| Some(Command::Auto(task))),
        Some(keyword) => read_keyword(fight, keyword, rest.trim()).map(Some),
        None => order(fight, words?).map_err(|error| misspelt(fight, first).unwrap_or(error)),
    }
}

/// Whether a word is one of the GM's commands or the game's verbs.
pub fn is_keyword<G: OrderSyntax>(_: &G, word: &str) -> bool {
    Keyword::from_word(word).is_some() || G::Verb::from_word(word).is_some()
}

/// The error for a word that is like a command, and like no ship or verb.
fn misspelt<G: OrderSyntax>(fight: &G, word: &str) -> Option<Error> {
    let commands = || Keyword::ALL.iter().map(|command| command.word());
    let ships = fight.board().ids().flat_map(|ship| fight.name(ship).split(' ').take(1).chain([fight.name(ship)]));
    let others = ships.chain(G::Verb::ALL.iter().flat_map(|verb| verb.spellings()).copied());
    (nearest(word, commands()).is_some() && nearest(word, others).is_none())
        .then(|| unknown("command", word, commands()))
}

fn order<G: OrderSyntax>(fight: &G, words: Sentence) -> Result<Option<Command>> {
    if words.peek().is_none() {
        return Ok(None);
    }
    fight.read_line(words).map(|(ship, order, rolls)| Some(Command::Order(G::wrap(ship, order), rolls)))
}

fn read_keyword<G: Game>(fight: &G, keyword: Keyword, text: &str) -> Result<Command> {
    use Command::Amend;
    let amend = |ship, amendment| Amend(Amendment::Ship(ship, amendment));
    if keyword == Keyword::Note {
        return super::lists::prose(text).map(Command::Note);
    }
    let joined = text.replace(" +=", "+=").replace(" -=", "-=");
    let text = if keyword == Keyword::Set { &joined } else { text };
    let mut words = Sentence::split(text)?;
    let command = match keyword {
        Keyword::Set => {
            words.take_pairs();
            let (ship, settings) = (words.ship(fight)?, settings(text)?);
            if settings.is_empty() {
                fail!("say what to change, as KEY=VALUE: set {} ac=15", super::quoted(fight.name(ship)));
            }
            amend(ship, ShipAmendment::Set(settings.into_iter().map(revision).collect::<Result<_>>()?))
        }
        Keyword::Add => {
            words.take_pairs();
            let ship = words.rest("a ship file or a built-in ship")?;
            Amend(Amendment::Add(Placed::typed(&ship, &settings(text)?)?.into()))
        }
        Keyword::Place => {
            let (ship, hex) = (words.ship(fight)?, hex(&mut words)?);
            amend(ship, ShipAmendment::Place(hex, words.peek().is_some().then(|| words.word()).transpose()?))
        }
        Keyword::Order => {
            let mut ships = Vec::new();
            while ships.is_empty() || words.peek().is_some() {
                match words.ship(fight)? {
                    ship if ships.contains(&ship) => fail!("{} is named twice", fight.name(ship)),
                    ship => ships.push(ship),
                }
            }
            Command::Reorder(ships)
        }
        Keyword::Modifier => {
            let ship = words.ship(fight)?;
            amend(
                ship,
                match words.rest("a modifier, such as piloting+4, or clear")? {
                    text if same(&text, "clear") => ShipAmendment::ClearModifiers,
                    text => ShipAmendment::Modifier(read_modifier(&text)?),
                },
            )
        }
        Keyword::Ruling => {
            let read = |(name, value): &(String, String)| read_ruling::<G>(name, value);
            Amend(Amendment::Rulings(pairs(&words.rest("NAME=VALUE")?)?.iter().map(read).collect::<Result<_>>()?))
        }
        Keyword::Obstacle => {
            Amend(Amendment::Obstacle { add: words.word::<Edit>()? == Edit::Add, hex: hex(&mut words)? })
        }
        Keyword::Remove => amend(words.ship(fight)?, ShipAmendment::Remove),
        Keyword::Restore => amend(words.ship(fight)?, ShipAmendment::Restore),
        Keyword::Side => amend(words.ship(fight)?, ShipAmendment::Side(Name::read(&words.rest("a side")?)?.0)),
        Keyword::Roll => Command::Roll(read_rolls::<G>(&words.rest("a roll, as NAME=N")?)?),
        Keyword::Next => Command::Next(read_rolls::<G>(&words.take_pairs())?),

        Keyword::End => {
            let sides = &fight.board().sides;
            let choices = sides.iter().map(String::as_str).chain(["draw"]);
            let side = choose("winner", &words.rest("the side that wins, or draw")?, choices)?;
            Command::End(if side < sides.len() { Ending::Won(SideId(side)) } else { Ending::Draw })
        }
        Keyword::Undo => Command::Undo(count(&mut words)?),
        Keyword::Redo => Command::Redo(count(&mut words)?),
        Keyword::Auto | Keyword::Note => unreachable!("read above"),
    };
    words.end().map(|()| command)
}

/// `[SHIP] [ROLE]`, as `auto` and `hint` take it.
pub fn read_bot_task<Role: Words>(fight: &impl Game, text: &str) -> Result<BotTask> {
    let mut words = Sentence::split(text)?;
    let mut after_role = words.clone();
    let unnamed = after_role.peek().is_none() || after_role.maybe::<Role>().is_some() && after_role.end().is_ok();
    let ship = if unnamed { words.ship_by_word(fight).ok() } else { Some(words.ship(fight)?) };
    let role = words.peek().is_some().then(|| words.word::<Role>()).transpose()?;
    words.end().map(|()| BotTask { ship, role: role.map(|role| role.word().into()) })
}

/// One `KEY=VALUE`, `KEY+=N` or `KEY-=N` of a `set`.
fn revision(setting: Setting) -> Result<Revision> {
    // Reading a key turns its `-` into `_`.
    let Some(key) = setting.key.strip_suffix(['+', '_', '−']) else { return Ok(Revision::To(setting)) };
    let amount = number(setting.value.to_string().trim_matches('"'), 0, 100_000).map_err(|error| error.about(key))?;
    Ok(Revision::By(key.into(), if setting.key.ends_with('+') { amount } else { -amount }))
}

/// `3 -1`, or `[3, -1]` as the roster prints it.
fn hex(words: &mut Sentence) -> Result<Hex> {
    let mut coordinate = || Coordinate::read(words.next("a hex, as Q R")?.trim_matches(['[', ']']));
    Ok(Hex::new(coordinate()?.0, coordinate()?.0))
}

fn count(words: &mut Sentence) -> Result<Option<usize>> {
    words.next("a count").ok().map(|word| Ok(number(&word, 1, 1_000_000)? as usize)).transpose()
}
