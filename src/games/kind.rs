//! The table of games. Setup, the command line and the leaderboards are built from it, and from the table of
//! options in `records/setup/options.rs`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use crate::games::{Better, Measure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Race,
    Hilo,
    Phrase,
    Show,
    Liar,
    Daily,
    Match,
    Tossup,
    Codebreaker,
    Gauntlet,
    Lesson,
    Closest,
    Party,
    Word,
    About,
    Hot,
}

/// A row of the table.
pub struct GameInfo {
    /// The name on the command line and in data.
    pub id: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub phrases: Phrases,
    pub seats: RangeInclusive<usize>,
    /// What setup offers first, unless the config has a key for it.
    pub usual_seats: usize,
    pub measure: Measure,
    /// Whether the top 10 shows before the first move.
    pub opens_with_top_ten: bool,
    /// Whether all players guess at the same secret, so that their scores do not say who won.
    pub shares_one_secret: bool,
    /// Whether the `score_per` setting applies.
    pub has_score_per: bool,
    /// Whether a computer can solve a lone player's secret by itself, for the two games to be compared.
    pub can_be_played_apart: bool,
    /// `None` if it can't be a round of a party.
    pub party_moves: Option<UsualMoves>,
    /// Whether it is never played by itself, and so has no command, menu entry or leaderboard.
    pub is_only_a_round: bool,
}

/// How many moves one board, question or lap takes, with the key presses between them.
#[derive(Clone, Copy)]
pub struct UsualMoves {
    pub for_the_table: usize,
    pub for_each_seat: usize,
}

/// What a row of the table has unless it says otherwise.
const USUAL: GameInfo = GameInfo {
    id: "",
    title: "",
    blurb: "",
    phrases: Phrases::None,
    seats: 1..=1,
    usual_seats: 1,
    measure: Measure::Points,
    opens_with_top_ten: false,
    shares_one_secret: false,
    has_score_per: false,
    can_be_played_apart: false,
    party_moves: None,
    is_only_a_round: false,
};

impl GameKind {
    /// The games that have one deal a day for everyone.
    pub const TODAY: [Self; 3] = [Self::Word, Self::Daily, Self::Gauntlet];
    /// The games of the ladder of rivals.
    pub const RIVALS: [Self; 6] =
        [Self::Word, Self::Codebreaker, Self::Liar, Self::Phrase, Self::Show, Self::Tossup];
    /// What a party plays, unless other games are chosen.
    pub const PARTY_MIX: [Self; 4] = [Self::Tossup, Self::Closest, Self::About, Self::Hot];
    /// The rounds of a match, in turn, unless others are chosen.
    pub const MATCH_MIX: [Self; 5] = [Self::Phrase, Self::Race, Self::Tossup, Self::Codebreaker, Self::Show];

    pub const fn info(self) -> &'static GameInfo {
        match self {
            Self::Race => &GameInfo {
                id: "race",
                title: "Number Race",
                blurb: "A secret number each. Fewest guesses wins.",
                seats: 1..=100,
                usual_seats: 2,
                party_moves: Some(UsualMoves { for_the_table: 0, for_each_seat: 5 }),
                measure: Measure::Guesses,
                ..USUAL
            },
            Self::Hilo => &GameInfo {
                id: "hilo",
                title: "Hi-Lo",
                blurb: "One secret number. Can you make the top 10?",
                measure: Measure::Guesses,
                opens_with_top_ten: true,
                can_be_played_apart: true,
                ..USUAL
            },
            Self::Phrase => &GameInfo {
                id: "phrase",
                title: "Phrase Board",
                blurb: "Call letters, fill the board, score the most.",
                phrases: Phrases::Boards { alone: 1, in_a_match: 1 },
                has_score_per: true,
                seats: 1..=6,
                usual_seats: 2,
                party_moves: Some(UsualMoves { for_the_table: 14, for_each_seat: 0 }),
                can_be_played_apart: true,
                ..USUAL
            },
            Self::Show => &GameInfo {
                id: "show",
                title: "Wheel Show",
                blurb: "Spin, buy a vowel, solve. Mind the Bankrupt.",
                phrases: Phrases::Boards { alone: 4, in_a_match: 1 },
                seats: 1..=6,
                usual_seats: 2,
                party_moves: Some(UsualMoves { for_the_table: 26, for_each_seat: 0 }),
                ..USUAL
            },
            Self::Liar => &GameInfo {
                id: "liar",
                title: "Liar",
                blurb: "Hi-Lo, but one of the answers may be a lie.",
                measure: Measure::Guesses,
                can_be_played_apart: true,
                ..USUAL
            },
            Self::Daily => &GameInfo {
                id: "daily",
                title: "Daily Trio",
                blurb: "A Hi-Lo, a Liar and a phrase, for one low score.",
                phrases: Phrases::Boards { alone: 1, in_a_match: 1 },
                measure: Measure::Total,
                can_be_played_apart: true,
                ..USUAL
            },
            Self::Match => &GameInfo {
                id: "match",
                title: "Match",
                blurb: "Rounds of the games that you choose, and one winner.",
                has_score_per: true,
                seats: 2..=12,
                usual_seats: 2,
                measure: Measure::Total,
                ..USUAL
            },
            Self::Tossup => &GameInfo {
                id: "tossup",
                title: "Toss-Up",
                blurb: "The tiles turn and the prize falls. Buzz first.",
                phrases: Phrases::Boards { alone: 5, in_a_match: 5 },
                seats: 1..=12,
                usual_seats: 2,
                party_moves: Some(UsualMoves { for_the_table: 5, for_each_seat: 0 }),
                ..USUAL
            },
            Self::Codebreaker => &GameInfo {
                id: "codebreaker",
                title: "Codebreaker",
                blurb: "Crack four digits from the pegs. Alone, you get eight tries.",
                seats: 1..=6,
                party_moves: Some(UsualMoves { for_the_table: 18, for_each_seat: 0 }),
                shares_one_secret: true,
                measure: Measure::Guesses,
                can_be_played_apart: true,
                ..USUAL
            },
            Self::Gauntlet => &GameInfo {
                id: "gauntlet",
                title: "Gauntlet",
                blurb: "Twelve stages, three lives. How far can you get?",
                phrases: Phrases::OwnChoice,
                measure: Measure::Stages,
                ..USUAL
            },
            Self::Lesson => &GameInfo {
                id: "lesson",
                title: "Lesson",
                blurb: "Quiz a class on its words. It remembers what they forgot.",
                phrases: Phrases::WholeList,
                seats: 1..=12,
                ..USUAL
            },
            Self::Closest => &GameInfo {
                id: "closest",
                title: "Closest",
                blurb: "One look, one guess each. Who comes closest?",
                seats: 2..=12,
                usual_seats: 2,
                party_moves: Some(UsualMoves { for_the_table: 3, for_each_seat: 1 }),
                ..USUAL
            },
            Self::Word => &GameInfo {
                id: "word",
                title: "Word Code",
                blurb: "Find a five-letter word in six tries.",
                phrases: Phrases::SingleWord,
                seats: 1..=6,
                party_moves: Some(UsualMoves { for_the_table: 12, for_each_seat: 0 }),
                shares_one_secret: true,
                measure: Measure::Guesses,
                can_be_played_apart: true,
                ..USUAL
            },
            Self::About => &GameInfo {
                id: "about",
                title: "About You",
                seats: 2..=12,
                party_moves: Some(UsualMoves { for_the_table: 2, for_each_seat: 1 }),
                is_only_a_round: true,
                ..USUAL
            },
            Self::Hot => &GameInfo {
                id: "hot",
                title: "Hot Number",
                seats: 2..=12,
                party_moves: Some(UsualMoves { for_the_table: 0, for_each_seat: 1 }),
                is_only_a_round: true,
                ..USUAL
            },
            Self::Party => &GameInfo {
                id: "party",
                title: "Party",
                blurb: "A mix of games in which everyone plays every round.",
                phrases: Phrases::OwnChoice,
                seats: 2..=12,
                usual_seats: 4,
                ..USUAL
            },
        }
    }

    /// Those that can be played by themselves.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::iter().filter(|game| !game.info().is_only_a_round)
    }

    /// Those that can be a round of a party or of a match, the usual mix first.
    pub fn in_a_match() -> impl Iterator<Item = Self> {
        let others = Self::iter().filter(|game| game.can_be_in_a_match() && !Self::PARTY_MIX.contains(game));
        Self::PARTY_MIX.into_iter().chain(others)
    }

    pub fn id(self) -> &'static str {
        self.info().id
    }

    pub fn title(self) -> &'static str {
        self.info().title
    }

    pub fn most_seats(self) -> usize {
        *self.info().seats.end()
    }

    pub fn better(self) -> Better {
        match self.info().measure {
            Measure::Points | Measure::Stages => Better::Higher,
            Measure::Guesses | Measure::Total => Better::Lower,
        }
    }

    /// A computer would give the Daily's answers away, and has no words to learn in a lesson.
    pub fn offers_computers(self) -> bool {
        !matches!(self, Self::Daily | Self::Lesson)
    }

    /// How many phrases it draws when it is played by itself.
    pub fn boards(self) -> usize {
        if let Phrases::Boards { alone, .. } = self.info().phrases { alone } else { 0 }
    }

    pub fn boards_in_a_match(self) -> usize {
        if let Phrases::Boards { in_a_match, .. } = self.info().phrases { in_a_match } else { 0 }
    }

    pub fn is_a_party_or_match(self) -> bool {
        matches!(self, Self::Match | Self::Party)
    }

    /// Whether its scores can be set against those of other sittings.
    pub fn has_a_top_ten(self) -> bool {
        !self.is_a_party_or_match() && self != Self::Lesson
    }

    /// The game whose leaderboard and history it shares.
    pub fn filed_under(self) -> Self {
        if self.is_a_party_or_match() { Self::Party } else { self }
    }

    pub fn can_be_in_a_match(self) -> bool {
        self.info().party_moves.is_some()
    }

    /// By its id or its title, in any case.
    pub fn called(id: &str) -> Option<Self> {
        let id = id.trim().to_lowercase().replace(['-', ' '], "");
        Self::iter().find(|game| game.id() == id || game.title().to_lowercase().replace(['-', ' '], "") == id)
    }
}

/// What a game needs from the pool of phrases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrases {
    None,
    /// One phrase is drawn for each board.
    Boards {
        alone: usize,
        in_a_match: usize,
    },
    /// The game picks those that suit it.
    OwnChoice,
    /// All of them, up to a limit.
    WholeList,
    /// One word of the user's list. Without a list, the game has words of its own.
    SingleWord,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_id_is_the_stored_name() {
        for game in GameKind::iter() {
            assert_eq!(serde_json::to_value(game).unwrap(), game.id());
        }
    }
}
