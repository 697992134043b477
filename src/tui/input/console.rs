//! Input on Windows, where the console sends key events and marks no paste.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Nobody types this many different keys at the same moment.
const SHORTEST_PASTE: usize = 3;

#[derive(Default)]
pub struct Reader {
    /// The characters whose keys are down.
    down: Vec<char>,
}

impl Reader {
    #[cfg(windows)]
    pub fn read(&mut self) -> std::io::Result<Vec<Event>> {
        let mut burst = vec![crossterm::event::read()?];
        while crossterm::event::poll(std::time::Duration::from_millis(3))? {
            burst.push(crossterm::event::read()?);
        }
        Ok(self.decode(burst))
    }

    /// Takes the events that came at the same moment.
    fn decode(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let events: Vec<Event> = burst.into_iter().filter_map(|event| self.without_release(event)).collect();
        let text: Option<Vec<char>> = events.iter().map(as_text).collect();
        // A held key repeats itself.
        match text.filter(|text| text.len() >= SHORTEST_PASTE && text.iter().any(|&c| c != text[0])) {
            Some(text) => vec![Event::Paste(text.into_iter().collect())],
            None => events,
        }
    }

    /// An Alt code arrives as the release of a key that never went down, and becomes a press.
    fn without_release(&mut self, event: Event) -> Option<Event> {
        let Event::Key(KeyEvent { code, kind, .. }) = event else { return Some(event) };
        match (code, kind == KeyEventKind::Release) {
            (KeyCode::Char(_), true) if self.down.is_empty() => return Some(Event::Key(code.into())),
            // Shift may have been let go first, and then the character differs.
            (KeyCode::Char(c), true) => {
                _ = self.down.remove(self.down.iter().position(|&down| down == c).unwrap_or(0))
            }
            (KeyCode::Char(c), false) if !self.down.contains(&c) => self.down.push(c),
            _ => {}
        }
        (kind != KeyEventKind::Release).then_some(event)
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
        let mut reader = Reader::default();
        assert_eq!(reader.decode(typed("50\n25\n")), [Event::Paste("50\n25\n".into())]);
        assert_eq!(reader.decode(typed("777")), vec![key('7', KeyEventKind::Press); 3]);
    }

    #[test]
    fn an_alt_code_types_its_letter_and_other_releases_type_nothing() {
        let mut reader = Reader::default();
        assert_eq!(reader.decode(vec![key('é', KeyEventKind::Release)]), [key('é', KeyEventKind::Press)]);
        assert_eq!(reader.decode(vec![key('!', KeyEventKind::Press)]).len(), 1);
        assert_eq!(reader.decode(vec![key('1', KeyEventKind::Release)]), []);
    }
}
