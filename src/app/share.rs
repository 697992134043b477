//! Lines to paste to friends. They show how a game went, and give no answer away.

use crate::config::Config;

pub const GREEN: char = '🟩';
pub const YELLOW: char = '🟨';
pub const ORANGE: char = '🟧';
pub const RED: char = '🟥';
pub const BLACK: char = '⬛';
pub const BULLSEYE: char = '🎯';

#[derive(Clone, Debug, Default)]
pub struct ShareLine {
    words: String,
    /// The marks that follow the words, in ASCII and in colour.
    signs: String,
    squares: String,
}

impl ShareLine {
    pub fn marked(words: String, signs: String, square_of: fn(char) -> char) -> Self {
        Self { words, squares: signs.chars().map(square_of).collect(), signs }
    }

    pub fn text(&self, config: &Config) -> String {
        let marks = if config.ascii || config.plain { &self.signs } else { &self.squares };
        format!("{}{marks}", self.words).trim_end().into()
    }
}

impl From<String> for ShareLine {
    fn from(words: String) -> Self {
        Self { words, ..Self::default() }
    }
}
