//! An exact solver for Liar.
//!
//! A position is three counts: the suspects that need no lie, and those on each side of them that
//! have used it up. Fewer suspects are never harder, so for each number of guesses it is enough to
//! know how many there may be on the right, given the other two counts.

use std::sync::OnceLock;

use crate::games::numbers::{Guess, Response, SURE_WIN, Suspects};

/// One more than the largest range that [`SURE_WIN`] guesses solve.
const LIMIT: usize = 134;

/// `most_right[left][middle]`: the most suspects on the right that a number of guesses can cope
/// with, or `None` if it can't cope even with none.
struct Layer(Vec<[Option<u16>; LIMIT + 1]>);

impl Layer {
    fn most_right(&self, left: usize, middle: usize) -> Option<usize> {
        self.0[left][middle].map(usize::from)
    }

    fn build(entry: impl Fn(usize, usize) -> Option<usize>) -> Self {
        let row = |left| {
            std::array::from_fn(|middle| {
                if left + middle <= LIMIT { entry(left, middle).map(|most| most as u16) } else { None }
            })
        };
        Self((0..=LIMIT).map(row).collect())
    }

    /// The layer for `guesses`, from this one for one guess fewer.
    fn deeper(&self, guesses: usize) -> Self {
        // Once the lie is known to be told, the search is an ordinary one.
        let honest_reach = |guesses: usize| (1usize << guesses) - 1;
        Self::build(|left, middle| {
            if middle == 0 {
                return honest_reach(guesses).checked_sub(left);
            }
            // A guess among the middle: whichever side the answer denies stays on, needing the lie.
            let in_middle = (0..middle).filter_map(|below| {
                let above = middle - 1 - below;
                if self.most_right(left, below)? >= above { self.most_right(below, above) } else { None }
            });
            // A guess on a side: an answer that points outwards means the lie is told, and leaves
            // the middle together with this many suspects beyond the guess.
            let beyond = honest_reach(guesses - 1).checked_sub(middle);
            let on_left = beyond.and_then(|beyond| self.most_right(left.saturating_sub(1 + beyond), middle));
            let on_right = beyond.and_then(|beyond| Some(self.most_right(left, middle)? + 1 + beyond));
            in_middle.chain(on_left).chain(on_right).max()
        })
    }
}

fn layers() -> &'static [Layer] {
    static LAYERS: OnceLock<Vec<Layer>> = OnceLock::new();
    LAYERS.get_or_init(|| {
        let mut layers = vec![Layer::build(|left, middle| (left + middle == 0).then_some(0))];
        for guesses in 1..=SURE_WIN {
            layers.push(layers[guesses - 1].deeper(guesses));
        }
        layers
    })
}

fn needed_for([left, middle, right]: [usize; 3]) -> usize {
    let copes = |layer: &Layer| layer.most_right(left, middle).is_some_and(|most| right <= most);
    layers().iter().position(copes).unwrap_or(SURE_WIN + 1)
}

/// The guesses that are sure to find the secret, the right one included.
pub fn guesses_needed(suspects: Suspects) -> usize {
    needed_for(suspects.counts())
}

/// The guesses needed, this one included, if `number` gets its least helpful answer.
pub fn worst_case(suspects: Suspects, number: i64) -> usize {
    let after = |answer| guesses_needed(suspects.after(Guess { number, response: answer }));
    1 + after(Response::TooLow).max(after(Response::TooHigh))
}

/// The suspects whose worst case is the best, in order.
pub fn best_guesses(suspects: Suspects) -> Vec<i64> {
    let needed = guesses_needed(suspects);
    suspects
        .numbers()
        .map(|(number, _)| number)
        .filter(|&number| worst_case(suspects, number) == needed)
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::numbers::SURE_WIN;

    #[test]
    fn the_largest_ranges_are_the_known_ones() {
        let largest =
            |guesses| (1..=LIMIT).filter(|&size| needed_for([0, size, 0]) <= guesses).max().unwrap();
        assert_eq!((1..=10).map(largest).collect::<Vec<_>>(), [1, 2, 3, 5, 9, 15, 25, 43, 75, 133]);
    }

    #[test]
    fn one_to_a_hundred_opens_with_29_to_72() {
        assert_eq!(guesses_needed(Suspects::ALL), SURE_WIN);
        assert_eq!(best_guesses(Suspects::ALL), (29..=72).collect::<Vec<_>>());
    }

    /// Tries every guess, ruled-out ones too, on a list of each number's lies.
    fn brute_force(lies: Vec<u8>, known: &mut HashMap<Vec<u8>, usize>) -> usize {
        if lies.iter().all(|&told| told > 1) {
            return 0;
        }
        if let Some(&needed) = known.get(&lies) {
            return needed;
        }
        let after = |guess: usize, denied: std::cmp::Ordering| -> Vec<u8> {
            let told = |(number, &told): (usize, &u8)| {
                if number == guess { 2 } else { (told + u8::from(number.cmp(&guess) == denied)).min(2) }
            };
            lies.iter().enumerate().map(told).collect()
        };
        let worst = (0..lies.len()).filter_map(|guess| {
            let (low, high) =
                (after(guess, std::cmp::Ordering::Less), after(guess, std::cmp::Ordering::Greater));
            (low != lies && high != lies).then(|| 1 + brute_force(low, known).max(brute_force(high, known)))
        });
        let needed = worst.min().unwrap();
        known.insert(lies, needed);
        needed
    }

    #[test]
    fn the_table_agrees_with_brute_force() {
        let mut known = HashMap::new();
        for counts in (0..125).map(|n| [n / 25, n / 5 % 5, n % 5]) {
            let lies = [vec![1; counts[0]], vec![0; counts[1]], vec![1; counts[2]]].concat();
            assert_eq!(needed_for(counts), brute_force(lies, &mut known), "{counts:?}");
        }
    }
}
