//! From what terminals send to what the app means by a key.

use crossterm::event::{Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::{Input, Key, Message};
use crate::tui::Event;

pub fn translate(input: TerminalEvent) -> Vec<Event> {
    match input {
        // Windows also reports a key's release.
        TerminalEvent::Key(key) if key.kind != KeyEventKind::Release => pressed(key),
        TerminalEvent::Paste(text) => vec![Event::App(Message::Input(Input::Paste(text)))],
        TerminalEvent::Resize(..) => vec![Event::Resized],
        _ => Vec::new(),
    }
}

fn pressed(event: KeyEvent) -> Vec<Event> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let keys = match event.code {
        // Windows sends an AltGr character with both Ctrl and Alt. Elsewhere that is Esc, then a control key.
        KeyCode::Char(c) if control && alt && !c.is_ascii_alphabetic() => vec![Key::Char(c)],
        KeyCode::Char(c) if control => match c.to_ascii_lowercase() {
            'c' => return vec![Event::Interrupt],
            #[cfg(unix)]
            'z' => return vec![Event::SuspendKey],
            'h' => vec![Key::Backspace],
            'j' | 'm' => vec![Key::Enter],
            'a' => vec![Key::Home],
            'e' => vec![Key::End],
            'u' => vec![Key::ClearLine],
            _ => Vec::new(),
        },
        // Option and an arrow on macOS.
        KeyCode::Char('b') if alt => vec![Key::WordLeft],
        KeyCode::Char('f') if alt => vec![Key::WordRight],
        KeyCode::Left if alt || control => vec![Key::WordLeft],
        KeyCode::Right if alt || control => vec![Key::WordRight],
        // In a stream of bytes, a key that follows Esc quickly looks like Alt and that key.
        KeyCode::Char(_) | KeyCode::Enter if alt && cfg!(unix) => {
            [Key::Esc].into_iter().chain(plain(event.code)).collect()
        }
        KeyCode::Char(_) | KeyCode::Enter if alt => Vec::new(),
        KeyCode::F(_) if !event.modifiers.is_empty() => Vec::new(),
        code => plain(code).into_iter().collect(),
    };
    keys.into_iter().map(|key| Event::App(Message::Key(key))).collect()
}

fn plain(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(1) => Key::F1,
        KeyCode::F(2) => Key::F2,
        KeyCode::F(3) => Key::F3,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(c: char, modifiers: KeyModifiers) -> Vec<Event> {
        translate(TerminalEvent::Key(KeyEvent::new(KeyCode::Char(c), modifiers)))
    }

    fn key(key: Key) -> Event {
        Event::App(Message::Key(key))
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        let release = KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(translate(TerminalEvent::Key(release)), []);
    }

    #[test]
    fn altgr_letters_type() {
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(typed('ł', altgr), [key(Key::Char('ł'))]);
        assert_eq!(typed('Ł', altgr | KeyModifiers::SHIFT), [key(Key::Char('Ł'))]);
    }

    #[test]
    fn keys_in_disguise_are_recognised() {
        assert_eq!(typed('h', KeyModifiers::CONTROL), [key(Key::Backspace)]);
        assert_eq!(typed('j', KeyModifiers::CONTROL), [key(Key::Enter)]);
        assert_eq!(typed('C', KeyModifiers::CONTROL), [Event::Interrupt]);
        assert_eq!(typed('c', KeyModifiers::CONTROL | KeyModifiers::ALT), [Event::Interrupt]);
        assert_eq!(typed('b', KeyModifiers::ALT), [key(Key::WordLeft)]);
        let after_esc = if cfg!(unix) { vec![key(Key::Esc), key(Key::Char('q'))] } else { Vec::new() };
        assert_eq!(typed('q', KeyModifiers::ALT), after_esc);
    }
}
