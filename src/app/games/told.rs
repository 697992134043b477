//! The words for an event, and how the screens treat them.

pub struct Told {
    pub sentence: String,
    /// What plain mode says instead, where the full screen has a picture.
    pub read_out: Option<String>,
    /// A word or two, for where the player's name is beside it.
    pub brief: Option<String>,
    pub role: Role,
    /// Whether the host may accept the answer all the same.
    pub is_of_a_refused_answer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    News,
    /// What the move before it cost or earned.
    Consequence,
    /// What the move before it means for another player.
    Aftermath,
    /// The full screen shows it in another way.
    SaidOnly,
}

impl Told {
    pub fn new(sentence: impl Into<String>) -> Self {
        Self {
            sentence: sentence.into(),
            read_out: None,
            brief: None,
            role: Role::News,
            is_of_a_refused_answer: false,
        }
    }

    pub fn briefly(self, brief: impl Into<String>) -> Self {
        Self { brief: Some(brief.into()), ..self }
    }

    pub fn of_a_refused_answer(self) -> Self {
        Self { is_of_a_refused_answer: true, ..self }
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}
