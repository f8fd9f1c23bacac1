//! A check of the GM's own, for a class feature or an idea of the moment.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{Event, Fight, Forbidden, MemberId, Referee, Skill, rolls};
use crate::dice::Roller;
use crate::rules::{Bonus, Check, Modifier, Modifiers, ShipId, Stat};
use crate::words::Words;

/// It costs nobody an action, since only the GM knows whether it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GmCheck {
    pub member: MemberId,
    /// Any skill of the game, and not only those that a ship file lists.
    pub skill: Label,
    /// With `None`, it is the member's own bonus in that skill.
    pub bonus: Option<i32>,
    pub dc: i32,
    pub reward: Option<Reward>,
}

/// The modifier that the ship gains if the check succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub stat: Stat,
    pub amount: i32,
    pub label: Label,
}

/// A few words of the GM's. They are kept in place, because every order must be `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Label(ArrayVec<[u8; Label::MOST_BYTES]>);

impl Label {
    const MOST_BYTES: usize = 64;
}

impl TryFrom<String> for Label {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.trim().is_empty() || text.contains(char::is_control) {
            return Err("this needs a few plain words");
        }
        text.as_bytes().try_into().map(Self).or(Err("this is too long; a few words will do"))
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.to_string()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl GmCheck {
    pub(super) fn is_in_range(self) -> bool {
        let numbers = [self.bonus, Some(self.dc), self.reward.map(|reward| reward.amount)];
        numbers.into_iter().flatten().all(|number| (-1000..=1000).contains(&number))
    }
}

impl Fight {
    pub(super) fn make_gm_check(
        &mut self,
        ship: ShipId,
        GmCheck { member, skill: name, bonus, dc, reward }: GmCheck,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Forbidden> {
        let skill = Skill::from_word(&name.to_string());
        let known = skill.filter(|&skill| self.ships[ship].design.crew[member].skills[skill].is_some());
        let bonus = match (bonus, known) {
            (Some(bonus), _) => Bonus::none(referee.working).with_named(bonus, || name.to_string().into()),
            (None, Some(skill)) => self.skill(ship, member, skill, referee.working),
            (None, None) => return Err(Forbidden::NoBonus { ship, member }),
        };
        if reward.is_some() && self.board.pieces[ship].modifiers.0.len() >= Modifiers::MOST {
            return Err(Forbidden::TooManyModifiers(ship));
        }
        referee.note(|| Event::GmCheck { ship, member, skill: name.to_string() });
        let roll = skill.map_or(rolls::CHECK, rolls::for_skill);
        let check = Check::new(roll, ship, self.spend_on(ship, roll, bonus), Bonus::of(referee.working, dc, "DC"));
        let success = referee.check(&check, self.board.rulings).success;
        if let Some(Reward { stat, amount, label }) = reward.filter(|_| success) {
            let modifier = Modifier::new(stat, amount, label);
            referee.note(|| Event::Rewarded { ship, modifier: modifier.clone() });
            self.board.pieces[ship].modifiers.0.push(modifier);
        }
        Ok(())
    }
}
