//! How a guess measured up to the expert's, on scales that every game shares.

use std::collections::BTreeMap;

pub const BEST_SKILL: u32 = 100;
/// The coach points at a move of less skill than this.
pub const WEAK_SKILL: u32 = 75;

/// A row of the coach's table.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// The secrets that still fit after it, or on a board the tiles that are still hidden.
    pub left: i64,
    /// From 0 to 100, which is as good as the expert's choice.
    pub skill: u32,
    /// From 0 to 100, where 50 is usual. `None` if the answer was certain.
    pub luck: Option<u32>,
    /// The expert's choice.
    pub best: String,
}

pub fn percent(share: f64) -> u32 {
    (100.0 * share).round().clamp(0.0, 100.0) as u32
}

/// For an answer that saved so many guesses, compared with the average one. A whole guess reaches the end of
/// the scale.
pub fn luck_of_saving(guesses: f64) -> u32 {
    percent(0.5 + guesses / 2.0)
}

/// How a guess divides the secrets that may be the one.
pub struct Split {
    pub secrets: usize,
    /// How many would give each wrong answer.
    pub groups: Vec<usize>,
}

impl Split {
    fn mean(&self, of_a_group: impl Fn(usize) -> f64) -> f64 {
        self.groups.iter().map(|&size| size as f64 * of_a_group(size)).sum::<f64>() / self.secrets as f64
    }

    /// What an answer tells that leaves so many. Being right counts as one more halving than leaving one.
    pub fn bits(&self, left: usize) -> f64 {
        libm::log2((2 * self.secrets) as f64 / (2 * left).max(1) as f64)
    }

    pub fn likely_bits(&self) -> f64 {
        self.bits(0) - self.mean(|size| self.bits(0) - self.bits(size))
    }

    /// How many it leaves on average.
    pub fn leaves(&self) -> f64 {
        self.mean(|size| size as f64)
    }
}

/// A guess at a word or a code, beside the expert's.
pub struct Sifting<Guess> {
    /// The secrets that fitted every answer, before and after it. A right guess leaves none.
    pub before: Vec<Guess>,
    pub after: Vec<Guess>,
    pub own: Split,
    pub best: Guess,
    pub of_the_best: Split,
}

impl<Guess: Clone + PartialEq + ToString> Sifting<Guess> {
    /// `answer` says what a guess gets if the second is the secret. This guess `got` one of those.
    pub fn new<Answer: Ord>(
        before: Vec<Guess>,
        (guess, got): (&Guess, &Answer),
        best: Guess,
        answer: impl Fn(&Guess, &Guess) -> Answer,
    ) -> Self {
        let groups = |guess: &Guess| {
            let mut groups: BTreeMap<Answer, Vec<Guess>> = BTreeMap::new();
            for secret in before.iter().filter(|&secret| secret != guess) {
                groups.entry(answer(guess, secret)).or_default().push(secret.clone());
            }
            groups
        };
        let split = |groups: &BTreeMap<Answer, Vec<Guess>>| Split {
            secrets: before.len(),
            groups: groups.values().map(Vec::len).collect(),
        };
        let mut own_groups = groups(guess);
        let (own, of_the_best) = (split(&own_groups), split(&groups(&best)));
        Self { after: own_groups.remove(got).unwrap_or_default(), before, own, best, of_the_best }
    }

    pub fn judgement(&self) -> Judgement {
        let left = self.after.len();
        // The share of the secrets that would have left more. Ties count half, and a right guess ties with itself.
        let worse = self.own.mean(|size| (size.cmp(&left) as i8 + 1) as f64 / 2.0);
        let itself = if left == 0 { 0.5 / self.before.len() as f64 } else { 0.0 };
        Judgement {
            left: left as i64,
            skill: percent(self.own.likely_bits() / self.of_the_best.likely_bits()),
            luck: (self.before.len() > 1).then(|| percent(worse + itself)),
            best: self.best.to_string(),
        }
    }
}
