//! Input on Windows, where the console sends key events and marks no paste.

use crossterm::event::{Event, KeyCode, KeyModifiers};

/// Nobody types this many different keys at the same moment.
const SHORTEST_PASTE: usize = 3;

#[cfg(windows)]
#[derive(Default)]
pub struct Reader {}

#[cfg(windows)]
impl Reader {
    pub fn read(&mut self) -> std::io::Result<Vec<Event>> {
        let mut burst = vec![crossterm::event::read()?];
        while crossterm::event::poll(std::time::Duration::from_millis(3))? {
            burst.push(crossterm::event::read()?);
        }
        Ok(decode(burst))
    }
}

/// Takes the events that came at the same moment. An Alt code is lost, since it comes as a release with no
/// press, just as a dead key and the V of Ctrl+V do.
fn decode(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|event| !event.is_key_release());
    let text: Option<Vec<char>> = events.iter().map(as_text).collect();
    // A held key repeats itself.
    match text.filter(|text| text.len() >= SHORTEST_PASTE && text.iter().any(|&c| c != text[0])) {
        Some(text) => vec![Event::Paste(text.into_iter().collect())],
        None => events,
    }
}

fn as_text(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    let is_command =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(c) if !is_command => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;

    fn key(c: char, kind: KeyEventKind) -> Event {
        let code = if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn typed(text: &str) -> Vec<Event> {
        text.chars().flat_map(|c| [key(c, KeyEventKind::Press), key(c, KeyEventKind::Release)]).collect()
    }

    #[test]
    fn a_burst_is_a_paste_and_a_held_key_is_not() {
        assert_eq!(decode(typed("50\n25\n")), [Event::Paste("50\n25\n".into())]);
        assert_eq!(decode(typed("777")), vec![key('7', KeyEventKind::Press); 3]);
    }

    #[test]
    fn a_release_without_a_press_types_nothing() {
        let after =
            |released, text| decode([vec![key(released, KeyEventKind::Release)], typed(text)].concat());
        assert_eq!(after('´', "é"), [key('é', KeyEventKind::Press)]);
        assert_eq!(after('v', "cat\n"), [Event::Paste("cat\n".into())]);
    }
}
