//! HTML and Markdown inside a cell, as plain text.

use html5gum::{Token, Tokenizer};
use pulldown_cmark::{Event, Parser};

use crate::text::is_among;

/// The tags that part no words.
const INLINE_TAGS: &str = "a b i u s em strong span font mark small big sub sup code ruby";
/// The tags whose contents don't show.
const HIDDEN_TAGS: &str = "style script";

pub fn from_html(html: &str) -> String {
    let (mut text, mut is_hidden) = (String::new(), false);
    for Ok(token) in Tokenizer::new(html) {
        let (name, opens) = match token {
            Token::String(piece) if !is_hidden => {
                text.push_str(&String::from_utf8_lossy(&piece));
                continue;
            }
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            _ => continue,
        };
        let name = String::from_utf8_lossy(&name);
        is_hidden = opens && is_among(HIDDEN_TAGS, &name);
        text.extend((!is_among(INLINE_TAGS, &name)).then_some(' '));
    }
    text
}

/// Flashcards name a recording as `[sound:kettle.mp3]`.
pub fn without_sounds(text: &str) -> String {
    let mut pieces = text.split("[sound:");
    let first = pieces.next().unwrap_or_default();
    [first]
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after)))
        .collect()
}

/// What shows of a piece of Markdown.
pub fn shown(event: &Event) -> String {
    match event {
        Event::Text(text) | Event::Code(text) => text.to_string(),
        Event::Html(html) | Event::InlineHtml(html) => from_html(html),
        _ => String::new(),
    }
}

fn is_html(cell: &str) -> bool {
    let has_entity =
        || cell.split('&').skip(1).any(|rest| rest.split(' ').next().is_some_and(|name| name.contains(';')));
    ["</", "<br", "<ul>", "<ol>", "<p>", "<div", "<img ", "[sound:"].iter().any(|mark| cell.contains(mark))
        || has_entity()
}

fn is_markdown(cell: &str) -> bool {
    cell.contains("](") || cell.matches("**").count() > 1 || cell.matches('`').count() > 1
}

/// For a file that doesn't say what its cells hold. `None` if the cell has no markup.
pub fn removed_from(cell: &str) -> Option<String> {
    if !cell.bytes().any(|byte| matches!(byte, b'<' | b'&' | b'[' | b'*' | b'`')) {
        None
    } else if is_markdown(cell) {
        Some(Parser::new(cell).map(|event| shown(&event)).collect())
    } else {
        is_html(cell).then(|| from_html(&without_sounds(cell)))
    }
}
