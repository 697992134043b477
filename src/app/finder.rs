//! Finding a name in a long list by typing the start of it.

use crate::text::plain_words;

#[derive(Clone, Debug, Default)]
pub struct Finder {
    typed: String,
}

impl Finder {
    /// While it is, a space is part of the name.
    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    /// The place of a first name, or else of a surname. A letter that carries on no name starts another.
    pub fn find<'a>(&mut self, letter: char, names: impl Iterator<Item = &'a str>) -> Option<usize> {
        let names: Vec<String> = names.map(|name| format!(" {}", plain_words(name))).collect();
        let find = |typed: String| {
            let start = format!(" {}", plain_words(&typed));
            let by_first_name = names.iter().position(|name| name.starts_with(&start));
            Some((by_first_name.or_else(|| names.iter().position(|name| name.contains(&start)))?, typed))
        };
        let (at, typed) = find(format!("{}{letter}", self.typed)).or_else(|| find(letter.into()))?;
        self.typed = typed;
        Some(at)
    }
}
