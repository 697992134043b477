//! What became of each line of a file.

use derive_more::Display;

use crate::games::Name;
use crate::phrases::Unusable;
use crate::text::{count, joined, listed};

#[derive(Clone, Debug, PartialEq)]
pub struct Found<T> {
    pub items: Vec<T>,
    pub account: Account,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub skipped: Vec<Skipped>,
    /// The first says how the file was read. Each continues a sentence that starts with the file's name.
    pub notes: Vec<String>,
    /// One for each row, in order.
    pub fates: Vec<Fate>,
}

impl Account {
    /// The lines that are neither used nor skipped, as in "1 title and 2 comments".
    pub fn others_left_out(&self) -> Option<String> {
        let counted = [Fate::Title, Fate::Comment, Fate::Repeat].into_iter().filter_map(|fate| {
            let lines = self.fates.iter().filter(|&&other| other == fate).count();
            (lines > 0).then(|| count(lines, &fate.to_string()))
        });
        Some(listed(counted, "and")).filter(|list| !list.is_empty())
    }
}

/// A row with several items has the last of their fates in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display(rename_all = "lowercase")]
pub enum Fate {
    Used,
    /// It belongs to the phrase above it.
    Clue,
    Heading,
    Header,
    Title,
    Comment,
    Repeat,
    #[display("skipped")]
    Skipped(SkipReason),
}

/// A row and its fate, for showing.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub number: usize,
    pub fate: Fate,
    pub cells: Vec<String>,
    /// Its text that is in no column.
    pub rest: String,
    /// What a row that is used has besides.
    pub left_out: String,
}

impl Line {
    pub fn text(&self) -> String {
        joined(self.cells.iter().chain([&self.rest]).filter(|cell| !cell.is_empty()), " | ")
    }

    /// Why the row, or a part of it, is not used. It may be empty.
    pub fn remark(&self) -> String {
        match self.fate {
            Fate::Skipped(reason) => format!("It {reason}."),
            _ if self.left_out.is_empty() => String::new(),
            _ => format!("Left out: {}", self.left_out),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("Skipped line {line}, which {reason}.")]
pub struct Skipped {
    pub line: usize,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum SkipReason {
    Unusable(Unusable),
    #[display("was taken for a title")]
    Title,
    #[display("is no part of the list")]
    Aside,
    #[display("hides a part of a picture, and has no words")]
    Picture,
    #[display("has a language code that is not known")]
    UnknownLanguage,
    #[display("has no name with a number of guesses (1 or more)")]
    NoScore,
    #[display("has no name")]
    NoName,
    #[display("has a name over {} characters long", Name::LONGEST)]
    LongName,
    #[display("has a date that can't be read; 2027-03-25 can")]
    BadDate,
    #[display("is a score of another leaderboard")]
    OtherBoard,
    #[display("is a total, not a player")]
    Total,
    #[display("is a row of the gradebook, not a pupil")]
    NoPupil,
}
