//! Lists, plurals and big numbers, as a sentence has them.

use std::fmt::Display;

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<i64>) -> String {
    let number = number.into();
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 guess`, `2 guesses`, `1,000 points`.
pub fn count(how_many: impl TryInto<i64>, noun: &str) -> String {
    let how_many = how_many.try_into().unwrap_or(i64::MAX);
    let ending = match how_many {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(how_many))
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` before the last item.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// 1st, 2nd, 11th and so on.
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{number}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(grouped(-1_000_000), "-1,000,000");
        assert_eq!(grouped(999), "999");
        assert_eq!(count(1, "guess"), "1 guess");
        assert_eq!(count(2000, "guess"), "2,000 guesses");
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
    }
}
