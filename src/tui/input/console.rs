//! Input on Windows, where the console sends key events and marks no paste.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Nobody types this many different keys at the same moment.
const SHORTEST_PASTE: usize = 3;

#[derive(Default)]
pub struct Reader {
    /// The key of the latest key event, if that was a press.
    just_pressed: Option<KeyCode>,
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
    fn decode(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if let Some(text) = self.pasted(events.iter().filter_map(Event::as_key_event)) {
            events.retain(|event| !event.is_key());
            events.push(Event::Paste(text));
        }
        events
    }

    /// The classic console pastes a character that the keyboard lacks as an Alt code, which is a release
    /// with no press. Outside a paste, that can't be told from a dead key, and types nothing.
    fn pasted(&mut self, keys: impl Iterator<Item = KeyEvent>) -> Option<String> {
        let mut characters = Vec::new();
        for key in keys {
            // The V of Ctrl+V has no press either.
            let is_beyond_ascii = key.code.as_char().is_some_and(|c| !c.is_ascii());
            if !key.is_release() || (is_beyond_ascii && self.just_pressed != Some(key.code)) {
                characters.push(as_text(key));
            }
            self.just_pressed = (!key.is_release()).then_some(key.code);
        }
        let text: Vec<char> = characters.into_iter().collect::<Option<_>>()?;
        // A held key repeats itself.
        (text.len() >= SHORTEST_PASTE && text.iter().any(|&c| c != text[0])).then(|| String::from_iter(text))
    }
}

fn as_text(key: KeyEvent) -> Option<char> {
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
    use crossterm::event::KeyEventKind::{self, Press, Release};

    use super::*;

    fn key(c: char, kind: KeyEventKind) -> Event {
        let code = if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    /// As the classic console sends it, with a keyboard that has é.
    fn sent(text: &str) -> Vec<Event> {
        let kinds = |c: char| if c.is_ascii() || c == 'é' { &[Press, Release][..] } else { &[Release] };
        text.chars().flat_map(|c| kinds(c).iter().map(move |&kind| key(c, kind))).collect()
    }

    /// The loop ignores a release.
    fn decoded(events: Vec<Event>) -> Vec<Event> {
        Reader::default().decode(events).into_iter().filter(|event| !event.is_key_release()).collect()
    }

    #[test]
    fn a_burst_is_a_paste_and_a_held_key_is_not() {
        assert_eq!(decoded(sent("50\n25\n")), [Event::Paste("50\n25\n".into())]);
        assert_eq!(decoded(sent("777")), vec![key('7', Press); 3]);
    }

    #[test]
    fn a_paste_keeps_the_characters_that_the_keyboard_lacks() {
        let text = "¿qué? – l’été —— what\n";
        assert_eq!(decoded(sent(text)), [Event::Paste(text.into())]);
    }

    #[test]
    fn a_key_that_is_split_between_two_bursts_counts_once() {
        let (mut reader, events) = (Reader::default(), sent("café noir"));
        let pastes = [&events[..7], &events[7..]].map(|burst| reader.decode(burst.into()));
        assert_eq!(pastes, ["café", " noir"].map(|text| [Event::Paste(text.into())]));
    }

    #[test]
    fn a_dead_key_and_the_v_of_a_paste_type_nothing() {
        let after = |released, text| decoded([vec![key(released, Release)], sent(text)].concat());
        assert_eq!(after('´', "é"), [key('é', Press)]);
        assert_eq!(after('v', "cat\n"), [Event::Paste("cat\n".into())]);
    }

    #[test]
    fn an_event_that_is_no_key_does_not_break_a_paste() {
        for other in [Event::FocusGained, Event::FocusLost, Event::Resize(80, 24)] {
            let events = [sent("5"), vec![other.clone()], sent("0\n")].concat();
            assert_eq!(decoded(events), [other, Event::Paste("50\n".into())]);
        }
    }
}
