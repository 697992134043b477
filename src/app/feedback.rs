//! What the player is being told, apart from the game itself.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Warning,
    Advice,
    /// The position has changed.
    News,
}

/// A reply to the last input, shown until the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Flash {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    pub flash: Option<Flash>,
    /// Everything that the player has been told about files.
    pub notices: Vec<String>,
    dismissed: usize,
    /// Lines to leave in the terminal after exit.
    pub parting: Vec<String>,
}

impl Feedback {
    pub fn new_notices(&self) -> &[String] {
        &self.notices[self.dismissed..]
    }

    pub(super) fn dismiss_notices(&mut self) {
        self.dismissed = self.notices.len();
    }
}
