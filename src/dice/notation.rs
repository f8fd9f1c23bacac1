//! Dice as the books print them: `2d4`, `1d4+2`, `2d4 × 10`.

use serde::{Deserialize, Serialize};

use std::fmt;
use std::str::FromStr;

/// `count` dice of so many `sides`, their total multiplied by `times`, and then `plus` added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dice {
    pub count: i32,
    pub sides: i32,
    pub times: i32,
    pub plus: i32,
    /// What a die that shows 1 counts as. It is 1 for ordinary dice.
    #[serde(rename = "lowest")]
    pub one: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    Unreadable,
    PastLimit,
}

impl Dice {
    pub const NONE: Self = Self::new(0, 1);
    pub const MOST_DICE: i32 = 100;
    pub const MOST_SIDES: i32 = 20;
    pub const MOST_TIMES: i32 = 20;
    pub const MOST_PLUS: i32 = 1000;

    pub const fn new(count: i32, sides: i32) -> Self {
        Self { count, sides, times: 1, plus: 0, one: 1 }
    }

    pub const fn die(sides: i32) -> Self {
        Self::new(1, sides)
    }

    pub const fn times(self, times: i32) -> Self {
        Self { times, ..self }
    }

    pub const fn plus(self, plus: i32) -> Self {
        Self { plus, ..self }
    }

    /// Each die that shows 1 counts as `face`, or as its highest face if that is less.
    pub fn counting_ones_as(self, face: i32) -> Self {
        Self { one: self.sides.min(face), ..self }
    }

    /// The least that one die can count as.
    pub fn lowest(self) -> i32 {
        self.one.min(2)
    }

    /// The same dice with no bonus or multiplier.
    pub const fn bare(self) -> Self {
        Self { times: 1, plus: 0, ..self }
    }

    pub fn value(self, natural: i32) -> i32 {
        natural * self.times + self.plus
    }

    pub fn can_show(self, natural: i32) -> bool {
        (self.count * self.lowest()..=self.count * self.sides).contains(&natural)
    }

    /// The inverse of [`Self::value`]: the sum that the dice must show to give `value`, or `None` if no roll gives it.
    pub fn natural_for(self, value: i32) -> Option<i32> {
        let natural = value.checked_sub(self.plus)?.checked_div(self.times)?;
        (self.can_show(natural) && self.value(natural) == value).then_some(natural)
    }

    /// These dice so many times over, within the limits of a roll.
    pub fn repeated(self, times: i32) -> Self {
        let (count, plus) = (self.count.saturating_mul(times), self.plus.saturating_mul(times));
        Self { count: count.min(Self::MOST_DICE), plus: plus.clamp(-Self::MOST_PLUS, Self::MOST_PLUS), ..self }
    }

    pub fn least(self) -> i32 {
        self.value(self.count * self.lowest())
    }

    pub fn most(self) -> i32 {
        self.value(self.count * self.sides)
    }

    /// Twice the average value. Doubling makes it a whole number, unless `one` is above 1, when it is rounded down.
    pub fn twice_mean(self) -> i32 {
        self.value(self.count) + self.most() + 2 * (self.one - 1) * self.count * self.times / self.sides
    }
}

impl FromStr for Dice {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        // Spaces are dropped only beside a sign, so that "2d4 10" is not read as 2d410.
        let text = text.to_lowercase().replace(['×', '*'], "x").replace(['−', '–'], "-");
        let (rest, plus) = match text.rfind(['+', '-']) {
            Some(at) if text[at..].starts_with('-') => (&text[..at], -number(&text[at + 1..])?),
            Some(at) => (&text[..at], number(&text[at + 1..])?),
            None => (text.as_str(), 0),
        };
        let (rest, times) = match rest.split_once('x') {
            Some((dice, times)) => (dice.trim(), number(times)?),
            None => (rest.trim(), 1),
        };
        let rest = rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(rest);
        let dice = match rest.split_once('d') {
            Some(("", sides)) => Self::die(number(sides)?).times(times).plus(plus),
            Some((count, sides)) => Self::new(number(count)?, number(sides)?).times(times).plus(plus),
            None if (times, plus) == (1, 0) => Self::NONE.plus(number(rest)?),
            None => return Err(NotationError::Unreadable),
        };
        let within = dice.count <= Self::MOST_DICE
            && (1..=Self::MOST_SIDES).contains(&dice.sides)
            && (1..=Self::MOST_TIMES).contains(&dice.times)
            && dice.plus.abs() <= Self::MOST_PLUS;
        let dice = if dice.count == 0 { Self::NONE.plus(dice.plus) } else { dice };
        if within && dice.least() >= 0 { Ok(dice) } else { Err(NotationError::PastLimit) }
    }
}

fn number(text: &str) -> Result<i32, NotationError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(NotationError::Unreadable);
    }
    digits.parse().map_err(|_| NotationError::PastLimit)
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == 0 {
            return write!(f, "{}", self.plus);
        }
        write!(f, "{}d{}", self.count, self.sides)?;
        if self.times != 1 {
            write!(f, "x{}", self.times)?;
        }
        if self.plus != 0 {
            write!(f, "{:+}", self.plus)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_read_as_the_books_print_them() {
        for text in ["2d4x10", "2d4×10", "2D4 * 10", " (2d4)*10 ", "2d4 X 10"] {
            assert_eq!(text.parse(), Ok(Dice::new(2, 4).times(10)), "{text}");
        }
        assert_eq!("1d4 + 2".parse(), Ok(Dice::die(4).plus(2)));
        assert_eq!("2d6–1".parse(), Ok(Dice::new(2, 6).plus(-1)));
        assert_eq!("d8".parse(), Ok(Dice::die(8)));
        assert_eq!("0".parse(), Ok(Dice::NONE));
        assert_eq!("0d8x2+3".parse(), Ok(Dice::NONE.plus(3)));
    }

    #[test]
    fn doubtful_dice_are_refused() {
        for text in ["", "2d", "2d4 10", "2d4+1x10", "2d4+1d6", "-3", "two"] {
            assert_eq!(text.parse::<Dice>(), Err(NotationError::Unreadable), "{text}");
        }
        for text in ["101d4", "2d0", "1d4x0", "1d4-2", "99999999999d4"] {
            assert_eq!(text.parse::<Dice>(), Err(NotationError::PastLimit), "{text}");
        }
    }

    #[test]
    fn a_total_gives_back_the_dice_only_if_they_can_show_it() {
        let capital = Dice::new(2, 4).times(10);
        assert_eq!([50, 55, 90].map(|total| capital.natural_for(total)), [Some(5), None, None]);
    }
}
