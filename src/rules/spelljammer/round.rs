//! The round: initiative, each ship's turn, the fight on deck, and what happens as it ends.

use super::{Event, Fight, Helmsman, Pull, Referee, Ship, rolls, rulings};
use crate::dice::Roller;
use crate::rules::{Bonus, Game, MOST_SHIPS, ShipId, Status, WeaponId, sort_ships};

impl Fight {
    /// Rolls initiative. The highest roll moves first. A tie goes to the better crew, then the better MC, and then the
    /// winner of a roll-off.
    pub(super) fn roll_initiative(&mut self, referee: &mut Referee<impl Roller>) {
        let mut totals = [0; MOST_SHIPS];
        for (ship, Ship { design, .. }) in ShipId::enumerate(&self.ships) {
            let (crew, label) = design.crew.modifier();
            let modifiers = &mut self.board.pieces[ship].modifiers;
            let bonus = modifiers.onto_roll(rolls::INITIATIVE, Bonus::none(referee.working).with(crew, label));
            modifiers.spend_roll(rolls::INITIATIVE);
            totals[ship] = referee.contest(rolls::INITIATIVE, ship, bonus, None);
        }
        let rank = |ship: ShipId| {
            let Ship { design, now, .. } = &self.ships[ship];
            (-totals[ship], -design.crew.modifier().0, design.mc(now))
        };
        let roll_off = |ship| -referee.contest(rolls::ROLL_OFF, ship, Bonus::none(referee.working), None);
        sort_ships(&mut self.board.order, rank, roll_off);
    }

    /// Ends the grapples of ships that are out, and ends the fight if it is over. Returns whether the fight goes on.
    pub(super) fn check_ending(&mut self, referee: &mut Referee<impl Roller>) -> bool {
        self.board.ids().for_each(|ship| self.end_grapple_if_out(ship));
        self.board.check_ending(|ship| self.ships[ship].now.status(), referee);
        self.board.ending.is_none()
    }

    /// Moves on from a turn, or from a pause for the fight on deck, to the next decision.
    pub(super) fn end_turn(&mut self, referee: &mut Referee<impl Roller>) {
        let mut next_pair = self.deck.take().map_or(ShipId(0), |ship| ShipId(ship.0 + 1));
        if !self.check_ending(referee) {
            return;
        }
        loop {
            self.board.turn += 1;
            if self.board.turn >= self.ships.len() {
                self.board.turn = self.ships.len() - 1;
                self.pause_for_deck(std::mem::take(&mut next_pair), referee);
                if self.deck.is_some() {
                    return;
                }
                if !self.end_round(referee) {
                    return self.board.turn = 0;
                }
                self.board.next_round(referee);
            }
            if self.status(self.mover()) == Status::Active {
                return self.start_turn(referee);
            }
        }
    }

    /// Applies what happens at the end of a round. Returns whether the fight goes on.
    fn end_round(&mut self, referee: &mut Referee<impl Roller>) -> bool {
        for ship in self.board.ids() {
            if self.status(ship) == Status::Active {
                self.recover(ship, referee);
                self.burn(ship, referee);
            }
        }
        self.board.end_round(rulings::ESCAPE, |ship| self.ships[ship].now.status(), referee);
        self.check_ending(referee)
    }

    /// Counts one round off a ship's temporary losses of MC and rating, and off its weapons' loading times.
    fn recover(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let Ship { design, now, stations, .. } = &mut self.ships[ship];
        if now.mc_losses.tick() | now.sr_losses.tick() {
            referee.note(|| Event::Recovered { ship, mc: design.mc(now), rating: design.rating(now) });
        }
        let weapons = stations.tick(design.weapons.len()) & !now.damaged_weapons;
        if weapons != 0 {
            let loaded = WeaponId::enumerate(&design.weapons).filter(|(weapon, _)| weapons >> weapon.0 & 1 == 1);
            referee.note(|| Event::Loaded { ship, weapons: loaded.map(|(_, weapon)| weapon.name.clone()).collect() });
        }
    }

    /// Called when the GM changes the turn order so that a turn which had begun will begin again later in the round.
    /// Each start of a turn counts one round off the wait for a new helmsman, so this gives that round back.
    pub(super) fn put_off_turn(&mut self, ship: ShipId) {
        if let Helmsman::Taking(rounds) = &mut self.ships[ship].now.helmsman {
            *rounds = Helmsman::LONGEST_WAIT.min(*rounds + 1);
        }
    }

    pub(super) fn start_turn(&mut self, referee: &mut Referee<impl Roller>) {
        let ship = self.mover();
        let with = self.sharing(ship).next();
        (self.pull, self.started_with) = (Pull::Untried, with);
        let now = &mut self.ships[ship].now;
        now.has_reaction = true;
        if let Helmsman::Taking(rounds) = now.helmsman {
            now.helmsman = if rounds > 1 { Helmsman::Taking(rounds - 1) } else { Helmsman::Seated };
            if now.manned() {
                referee.note(|| Event::HelmTaken { ship });
            }
        }
        let speed = self.allowance(ship).map_or(0, |allowance| allowance.speed);
        if std::mem::replace(&mut self.ships[ship].now.speed, speed) != speed {
            referee.note(|| Event::Slowed { ship, speed });
        }
    }
}
