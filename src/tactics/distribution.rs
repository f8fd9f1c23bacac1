//! Probability distributions of dice totals.

use crate::dice::Dice;

/// Each value that the dice can add up to, with its chance.
pub fn totals(all: impl Iterator<Item = Dice>) -> Vec<(i32, f64)> {
    let (mut chances, mut scratch, mut least) = (vec![1.0], Vec::new(), 0);
    for dice in all {
        least += dice.least();
        if dice.times == 1 {
            add_dice(&mut chances, &mut scratch, dice);
        } else {
            // The dice are summed first and the multiplier is applied afterwards, so that no work is spent on the
            // values between its multiples.
            let mut bare = vec![1.0];
            add_dice(&mut bare, &mut scratch, dice);
            add(&mut chances, &mut scratch, bare.iter().copied(), dice.times as usize);
        }
    }
    (least..).zip(chances).filter(|&(_, chance)| chance > 0.0).collect()
}

fn add_dice(chances: &mut Vec<f64>, scratch: &mut Vec<f64>, dice: Dice) {
    let faces = |face| f64::from(if face == dice.one && face > 1 { 2 } else { 1 });
    for _ in 0..dice.count {
        add(chances, scratch, (dice.lowest()..dice.sides + 1).map(|face| faces(face) / f64::from(dice.sides)), 1);
    }
}

/// The binomial distribution: each number of successes in `tries` tries, with its chance.
pub fn successes(tries: i32, chance: f64) -> impl Iterator<Item = (i32, f64)> {
    let (mut chances, mut scratch) = (vec![1.0], Vec::new());
    (0..tries).for_each(|_| add(&mut chances, &mut scratch, [1.0 - chance, chance].into_iter(), 1));
    (0..).zip(chances)
}

/// Convolves `chances` with the distribution `term`, whose values are `stride` apart. `sums` is scratch space.
fn add(chances: &mut Vec<f64>, sums: &mut Vec<f64>, term: impl ExactSizeIterator<Item = f64>, stride: usize) {
    sums.clear();
    sums.resize(chances.len() + (term.len() - 1) * stride, 0.0);
    for (step, weight) in term.enumerate() {
        for (sum, chance) in sums[step * stride..].iter_mut().zip(&*chances) {
            *sum += weight * chance;
        }
    }
    std::mem::swap(chances, sums);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_multiplied_die_is_rolled_once_and_then_multiplied() {
        let distribution = totals([Dice::die(2).times(10), Dice::new(2, 2).plus(1)].into_iter());
        assert_eq!(distribution, [(13, 0.125), (14, 0.25), (15, 0.125), (23, 0.125), (24, 0.25), (25, 0.125)]);
    }
}
