//! The GM's last word: changing a fight by hand. Each change gives the event that tells of it.

use std::path::Path;

use crate::files::{
    Amendment, Error, Imported, MOST_OBSTACLES, Placed, Result, Revision, ShipAmendment, ShipFiles, fail, same_name,
    side_named,
};
use crate::hex::{Hex, Pose};
use crate::rules::{Away, Common, Game, MOST_SHIPS, Modifiers, Piece, Reading, ShipChange, ShipId, SideId, Status};

/// `folder` is where a ship that is added may be looked for.
pub fn amend<G: ShipFiles>(fight: &mut G, amendment: &Amendment, folder: Option<&Path>) -> Result<Common> {
    let standings = |fight: &G| -> Vec<_> {
        let pieces = ShipId::enumerate(&fight.board().pieces);
        pieces.map(|(ship, piece)| (fight.status(ship), piece.pose, piece.side)).collect()
    };
    let (before, mid_move) = (standings(fight), fight.mid_move());
    let event = match *amendment {
        Amendment::Ship(ship, ref amendment) => amend_ship(fight, ship, amendment)?,
        Amendment::Add(ref placed) => add(fight, placed, folder)?,
        Amendment::Obstacle { hex, add } => obstacle(fight, hex, add)?,
        Amendment::Rulings(ref readings) => {
            let rulings = &mut fight.board_mut().rulings;
            let changes = readings.iter().map(|&(ruling, reading)| {
                let was = rulings.reading(ruling);
                rulings.set(ruling, reading);
                [was, reading].map(|reading| Reading::of(ruling, reading))
            });
            Common::GmRulings { changes: changes.collect() }
        }
    };
    if mid_move && !standings(fight).starts_with(&before) {
        fail!("a move is half done; finish it or undo it before a ship changes its place, side or status");
    }
    Ok(event)
}

fn amend_ship<G: ShipFiles>(fight: &mut G, ship: ShipId, amendment: &ShipAmendment) -> Result<Common> {
    let (name, status, from) = (fight.name(ship).to_owned(), fight.status(ship), fight.board().pose(ship));
    let piece = &mut fight.board_mut().pieces[ship];
    let change = match *amendment {
        ShipAmendment::Set(ref revisions) => set(fight, ship, revisions)?,
        ShipAmendment::Place(hex, facing) => {
            let to = Pose { hex, facing: facing.unwrap_or(from.facing) };
            piece.pose = to;
            check_room(fight, ship)?;
            let partner = fight.lashed_to(ship);
            if let Some(partner) = partner {
                let pose = &mut fight.board_mut().pieces[partner].pose;
                pose.hex = pose.hex + (hex - from.hex);
            }
            ShipChange::Placed { from, to, partner }
        }
        ShipAmendment::Modifier(_) if piece.modifiers.0.len() >= Modifiers::MOST => {
            fail!("at most {} modifiers can wait on one ship", Modifiers::MOST)
        }
        ShipAmendment::Modifier(ref modifier) if !modifier.stat.fits(G::ROLLS) => {
            fail!(WrongGame: "this game has no {} roll to modify", modifier.stat)
        }
        ShipAmendment::Modifier(ref modifier) => {
            piece.modifiers.0.push(modifier.clone());
            ShipChange::ModifierGiven { modifier: Some(modifier.clone()) }
        }
        ShipAmendment::ClearModifiers if piece.modifiers.0.is_empty() => fail!("no modifier waits on {name}"),
        ShipAmendment::ClearModifiers => {
            piece.modifiers.0.clear();
            ShipChange::ModifiersCleared {}
        }
        ShipAmendment::Remove if status == Status::Removed => fail!("{name} is removed already"),
        ShipAmendment::Remove => {
            piece.away = Some(if piece.has_arrived() { Away::Removed } else { Away::CalledOff });
            ShipChange::Removed {}
        }
        ShipAmendment::Restore if piece.away.is_none() => {
            fail!("{name} is {status}, and has not left the map; set its hull to repair it")
        }
        ShipAmendment::Restore => {
            (piece.away, piece.fleeing) = (None, false);
            check_room(fight, ship)?;
            ShipChange::Restored { at: from }
        }
        ShipAmendment::Side(ref side) => {
            let (from, (to, new_side)) = (piece.side, join(fight, side)?);
            let plan = fight.board().plan(to);
            let piece = &mut fight.board_mut().pieces[ship];
            (piece.side, piece.plan) = (to, plan);
            ShipChange::ChangedSides { from, to, new_side }
        }
        ShipAmendment::Morale(_) if !status.on_map() => fail!("{name} is {status}, and out of the fight"),
        ShipAmendment::Morale(morale) => {
            piece.set_morale(morale);
            return Ok(Common::Morale { ship, morale });
        }
    };
    Ok(Common::GmShip { ship, off_map: !fight.board().pieces[ship].has_arrived(), change })
}

fn set<G: ShipFiles>(fight: &mut G, ship: ShipId, revisions: &[Revision]) -> Result<ShipChange> {
    let (was, on_map) = (fight.file(ship), fight.status(ship).on_map());
    let changed = was.with(&Revision::settings(revisions, &was)?)?;
    if fight.board().ids().any(|other| other != ship && same_name(fight.name(other), changed.name())) {
        fail!("two ships would be called {}, so orders could not tell them apart", changed.name());
    }
    let values = Some(was.changes_to(&changed));
    fight.refit(ship, G::unfile(changed)?);
    if !on_map && fight.status(ship).on_map() {
        check_room(fight, ship)?;
    }
    Ok(ShipChange::Set { values })
}

/// An error whose hex is given to the terminal alone.
fn blocked<T>(hex: Hex, message: String) -> Result<T> {
    Err(Error::new(message).with_field("hex").with_terminal_hint(Some(format!("That hex is {hex}."))))
}

fn check_room<G: ShipFiles>(fight: &G, ship: ShipId) -> Result<()> {
    let hex = fight.board().pose(ship).hex;
    match fight.ships_in(hex).find(|&other| other != ship) {
        _ if fight.board().is_obstacle(hex) => blocked(hex, "There is an obstacle in that hex.".into()),
        Some(other) if !G::SHARES_HEXES && fight.status(ship).on_map() => {
            blocked(hex, format!("{} is in that hex, and two ships cannot stop in one hex.", fight.name(other)))
        }
        _ => Ok(()),
    }
}

fn obstacle(fight: &mut impl Game, hex: Hex, add: bool) -> Result<Common> {
    let others: Vec<_> = fight.board().obstacles.iter().copied().filter(|&other| other != hex).collect();
    let occupant = fight.ships_in(hex).next();
    match (add, fight.board().is_obstacle(hex), occupant) {
        (true, true, _) => return blocked(hex, "There is an obstacle in that hex already.".into()),
        (true, _, Some(ship)) => return blocked(hex, format!("{} is in that hex.", fight.name(ship))),
        (true, ..) if others.len() >= MOST_OBSTACLES => fail!("a map has at most {MOST_OBSTACLES} obstacles"),
        (false, false, _) => return blocked(hex, "There is no obstacle in that hex.".into()),
        _ => fight.board_mut().set_obstacles(others.into_iter().chain(add.then_some(hex))),
    }
    Ok(Common::GmObstacle { hex, added: add })
}

/// The side of this name, and whether it had to be made.
fn join(fight: &mut impl Game, name: &str) -> Result<(SideId, bool)> {
    let mut sides = fight.board().sides.to_vec();
    let side = side_named(&mut sides, name);
    if sides.len() > MOST_SHIPS {
        fail!("a fight has at most {MOST_SHIPS} sides");
    }
    let is_new = sides.len() > fight.board().sides.len();
    fight.board_mut().sides = sides.into();
    Ok((side, is_new))
}

fn add<G: ShipFiles>(fight: &mut G, placed: &Placed, folder: Option<&Path>) -> Result<Common> {
    let earlier: Vec<_> = fight.board().ids().map(|ship| fight.file(ship)).collect();
    if earlier.len() >= MOST_SHIPS {
        fail!("a fight has at most {MOST_SHIPS} ships");
    }
    let blame = |(key, error): (&str, Error)| if error.field().is_none() { error.with_field(key) } else { error };
    let Imported { ship: file, notes } = placed.load(folder, &earlier).map_err(blame)?;
    let (ship, (side, new_side)) = (ShipId(earlier.len()), join(fight, placed.side())?);
    let piece = Piece { plan: fight.board().plan(side), ..placed.piece(side, fight.board().round) };
    let (at, arrives) = (piece.pose, if let Some(Away::Until(round)) = piece.away { Some(round) } else { None });
    fight.enlist(G::unfile(file)?, piece);
    check_room(fight, ship)?;
    let notes = notes.iter().map(ToString::to_string).collect();
    Ok(Common::GmShip {
        ship,
        off_map: arrives.is_some(),
        change: ShipChange::Added { side, new_side, at, arrives, notes },
    })
}
