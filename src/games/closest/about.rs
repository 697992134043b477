//! About You: Closest with a person for a picture.

use serde::{Deserialize, Serialize};

use crate::games::{Name, Player, Seat};
use crate::text::tidy;

/// One to a line, each beginning `From 0 to`.
const QUESTIONS: &str = include_str!("../../../assets/about-you.txt");
const BLANK: &str = "NAME";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// They have a blank for the name.
    words: String,
    /// Of its scale, which starts at 0.
    pub top: u16,
}

/// A question, as it is put to one seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Interview {
    pub question: Question,
    pub subject: Seat,
    /// How many rounds of About You came before.
    pub lap: usize,
}

impl Interview {
    /// The members of a team take turns, from round to round.
    pub fn person<'a>(&self, players: &'a [Player]) -> &'a Name {
        let people = players[self.subject.0].people();
        &people[self.lap % people.len()]
    }

    pub fn words(&self, players: &[Player]) -> String {
        tidy(&self.question.words).replace(BLANK, self.person(players).as_str())
    }
}

pub fn questions() -> Vec<Question> {
    let question = |line: &str| {
        let (top, _) = line.strip_prefix("From 0 to ")?.split_once(',')?;
        Some(Question { words: line.into(), top: top.parse().ok()? })
    };
    QUESTIONS.lines().filter_map(question).collect()
}

/// The seats that a question can be about.
pub fn subjects(players: &[Player]) -> impl Iterator<Item = &Player> + Clone {
    players.iter().filter(|player| player.computer.is_none())
}

/// It takes three people, in two seats or more. A team has two at least, even if they are not named.
pub fn has_enough_people(players: &[Player]) -> bool {
    let heads = |player: &Player| {
        if player.is_a_team() && player.members.is_empty() { 2 } else { player.people().len() }
    };
    subjects(players).count() >= 2 && subjects(players).map(heads).sum::<usize>() >= 3
}
