//! A line of text being typed.

use tui_input::{Input, InputRequest};

use super::Key;
use crate::text;

/// More than any name, number or phrase, so that a long entry is refused with a reason and an
/// endless one costs nothing.
const MOST_CHARS: usize = 240;

#[derive(Clone, Debug, Default)]
pub struct Field {
    input: Input,
    /// Whether the text is only a suggestion. Typing replaces a suggestion, and editing keys keep it.
    is_offered: bool,
}

impl Field {
    pub fn offering(text: impl ToString) -> Self {
        Self { input: Input::new(text.to_string()), is_offered: true }
    }

    pub fn offer(&mut self) {
        *self = Self::offering(self.text());
    }

    /// As if just that had been typed.
    pub fn set(&mut self, text: &str) {
        *self = Self::default();
        for c in text.chars() {
            self.press(Key::Char(c));
        }
    }

    pub fn is_full(&self) -> bool {
        self.text().chars().count() >= MOST_CHARS
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn input(&self) -> &Input {
        &self.input
    }

    pub fn is_offered(&self) -> bool {
        self.is_offered && !self.text().is_empty()
    }

    pub fn is_being_edited(&self) -> bool {
        !self.is_offered && !self.text().is_empty()
    }

    pub fn press(&mut self, key: Key) {
        let request = match key {
            Key::Char(c) if text::is_unsafe(c) => return,
            Key::Char(c) => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete if self.is_offered => InputRequest::DeleteLine,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::ClearLine => InputRequest::DeleteLine,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::WordLeft => InputRequest::GoToPrevWord,
            Key::WordRight => InputRequest::GoToNextWord,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            _ => return,
        };
        let is_insert = matches!(key, Key::Char(_));
        if std::mem::take(&mut self.is_offered) && is_insert {
            self.input.reset();
        }
        if !is_insert || !self.is_full() {
            self.input.handle(request);
        }
    }

    /// Takes the first line only, and never submits it.
    pub fn paste(&mut self, pasted: &str) {
        let line = pasted.trim_start().split(['\n', '\r']).next().unwrap_or_default();
        for c in text::tidy_chars(line).take(MOST_CHARS) {
            self.press(Key::Char(c));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editing_moves_and_deletes_whole_characters() {
        for (text, before, after) in [("Jo\u{308}r", "J", "r"), ("小明好", "小", "好"), ("a👩‍🚀🇵🇱", "a", "🇵🇱")]
        {
            let mut field = Field::offering(text);
            field.press(Key::Left);
            field.press(Key::Backspace);
            field.press(Key::Char('|'));
            assert_eq!(field.text(), format!("{before}|{after}"));
        }
    }

    #[test]
    fn typing_replaces_what_is_on_offer() {
        let mut field = Field::offering(100);
        field.paste("\n5\u{1b}0\n60\n");
        assert_eq!(field.text(), "50");
    }
}
