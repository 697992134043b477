//! Guessing against others. The guess that tells most is no longer best, since the next player hears
//! the answer too.

use super::solver::answer;
use crate::games::codebreaker::Digits;

/// How many guesses are weighed for this move, and for each later one.
const BREADTH: (usize, usize) = (60, 3);
/// With more codes left than this, everyone's chances are taken as even.
const MOST_SEARCHED: usize = 24;

/// The code that gives the mover the best chance to be the one who cracks it.
pub fn best(codes: &[Digits], seats: usize) -> Option<Digits> {
    best_of(codes, seats, BREADTH.0).map(|(guess, _)| guess)
}

/// With everyone's chances after it, from the mover round the table.
fn best_of(codes: &[Digits], seats: usize, breadth: usize) -> Option<(Digits, Vec<f64>)> {
    let weighed = codes.iter().step_by(codes.len().div_ceil(breadth).max(1));
    weighed.map(|&guess| (guess, chances(guess, codes, seats))).max_by(|a, b| a.1[0].total_cmp(&b.1[0]))
}

fn chances(guess: Digits, codes: &[Digits], seats: usize) -> Vec<f64> {
    let mut others: Vec<Digits> = codes.iter().copied().filter(|&code| code != guess).collect();
    others.sort_by_cached_key(|&code| answer(guess, code));
    let mut wins = vec![0.0; seats];
    wins[0] = 1.0;
    for part in others.chunk_by(|a, b| guess.pegs(*a) == guess.pegs(*b)) {
        let searched = if part.len() <= MOST_SEARCHED { best_of(part, seats, BREADTH.1) } else { None };
        let next = searched.map_or(vec![1.0 / seats as f64; seats], |(_, chances)| chances);
        for (place, chance) in next.into_iter().enumerate() {
            wins[(place + 1) % seats] += chance * part.len() as f64;
        }
    }
    wins.into_iter().map(|wins| wins / codes.len() as f64).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leaves_the_next_player_a_toss_of_a_coin_rather_than_the_answer() {
        // 0123 gets the same answer from both others. Each of those tells the remaining two apart.
        let codes = ["0124", "0123", "0153"].map(|code| code.parse().unwrap());
        assert_eq!(chances(codes[0], &codes, 2), [1.0 / 3.0, 2.0 / 3.0]);
        assert_eq!(best_of(&codes, 2, 3), Some((codes[1], vec![2.0 / 3.0, 1.0 / 3.0])));
    }
}
