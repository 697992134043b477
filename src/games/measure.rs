//! What a score counts, and which end of the scores wins.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Guesses,
    Points,
    Stages,
    /// The sum over a series. A match says for itself which end wins.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Lower,
    Higher,
}

impl Better {
    pub fn beats(self, score: u32, other: u32) -> bool {
        match self {
            Self::Lower => score < other,
            Self::Higher => score > other,
        }
    }

    /// Times a score, it gives a merit.
    pub fn sign(self) -> i64 {
        match self {
            Self::Lower => -1,
            Self::Higher => 1,
        }
    }
}
