//! Input on Unix, where it is a stream of bytes.
//!
//! crossterm's own reader waits for ever for the end of a sequence or a paste, and takes Ctrl-C for
//! part of it. So the bytes are read here, and handed over as crossterm's events.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::sequence::{self, ESC, Framing};
use crate::app::LONGEST_PASTE;
use crate::runtime::stdio;

const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Over a slow link the rest of a sequence may trail its Esc. After this long it is the Esc key.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(50);
/// After this long the rest of a sequence is not coming.
const LONGEST_PAUSE: Duration = Duration::from_millis(400);
/// A paste may stall on a slow link, and what follows must not be played as moves.
const LONGEST_PAUSE_IN_A_PASTE: Duration = Duration::from_secs(2);
const LONGEST_SEQUENCE: usize = 256;

#[derive(Default)]
pub struct Reader {
    /// A sequence, a character or a paste that has begun.
    pending: Vec<u8>,
}

impl Reader {
    /// Fails once the terminal has closed, whether or not a SIGHUP comes.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        let is_a_signal = |error: &io::Error| error.kind() == io::ErrorKind::Interrupted;
        self.wait_for_events().or_else(|error| if is_a_signal(&error) { Ok(Vec::new()) } else { Err(error) })
    }

    fn wait_for_events(&mut self) -> io::Result<Vec<Event>> {
        // A read this large passes by the buffer of stdin, where waiting would not see the bytes.
        let (mut input, mut bytes, started) = (stdio::input(), [0; 8192], Instant::now());
        if self.has_only_escapes() && !input.is_ready_within(Some(WAIT_AFTER_ESC))? {
            return Ok(self.take_escapes());
        }
        match input.read(&mut bytes)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            read => Ok(self.decode(&bytes[..read], started.elapsed())),
        }
    }

    fn has_only_escapes(&self) -> bool {
        matches!(self.pending[..], [ESC] | [ESC, ESC])
    }

    fn take_escapes(&mut self) -> Vec<Event> {
        self.pending.drain(..).filter_map(|escape| sequence::key(&[escape])).collect()
    }

    fn decode(&mut self, bytes: &[u8], pause: Duration) -> Vec<Event> {
        let patience = match self.pending[..] {
            // A terminal's answer would have gone on at once, so this was Alt with a key.
            [ESC, b']' | b'P' | b'_'] => WAIT_AFTER_ESC,
            _ if self.is_in_paste() => LONGEST_PAUSE_IN_A_PASTE,
            _ => LONGEST_PAUSE,
        };
        if pause > patience && !self.has_only_escapes() {
            self.pending.clear();
        }
        let ends_a_paste = bytes.windows(PASTE_END.len()).any(|end| end == PASTE_END);
        let mut events = Vec::new();
        for &byte in bytes {
            if byte == CTRL_C && !(self.is_in_paste() && ends_a_paste) {
                self.pending.clear();
            }
            if self.is_in_paste() {
                events.extend(self.add_to_paste(byte));
            } else {
                self.add_to_key(byte, &mut events);
            }
        }
        events
    }

    fn add_to_key(&mut self, byte: u8, events: &mut Vec<Event>) {
        self.pending.push(byte);
        match sequence::framing(&self.pending) {
            // An endless sequence keeps its start and its latest bytes, which is all that its end is told by.
            Framing::Unfinished if self.pending.len() > LONGEST_SEQUENCE => {
                _ = self.pending.remove(LONGEST_SEQUENCE / 2)
            }
            Framing::Unfinished => {}
            Framing::Whole if self.pending.ends_with(PASTE_START) => self.pending = PASTE_START.into(),
            Framing::Whole => events.extend(sequence::key(&std::mem::take(&mut self.pending))),
            Framing::Interrupted => {
                self.pending.pop();
                // Of two Escs the first was the key, and the second may begin something.
                if self.has_only_escapes() {
                    self.pending.pop();
                    events.extend(sequence::key(&[ESC]));
                } else {
                    self.pending.clear();
                }
                self.add_to_key(byte, events);
            }
        }
    }

    fn is_in_paste(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    /// Of a paste that is too long, it keeps just enough for the app to see that.
    fn add_to_paste(&mut self, byte: u8) -> Option<Event> {
        const MOST_KEPT: usize = PASTE_START.len() + LONGEST_PASTE + 1;
        self.pending.push(byte);
        if self.pending.len() > MOST_KEPT + PASTE_END.len() {
            self.pending.remove(MOST_KEPT);
        }
        let pasted = self.pending[PASTE_START.len()..].strip_suffix(PASTE_END)?;
        let pasted = String::from_utf8_lossy(pasted).into_owned();
        self.pending = Vec::new();
        Some(Event::Paste(pasted))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::app::{Input, Key, Message};
    use crate::testing::seeded;
    use crate::tui::Event as Meaning;

    fn meanings(chunks: &[&[u8]], pause: Duration) -> Vec<Meaning> {
        let mut reader = Reader::default();
        let mut events: Vec<Event> = chunks.iter().flat_map(|chunk| reader.decode(chunk, pause)).collect();
        if reader.has_only_escapes() {
            events.extend(reader.take_escapes());
        }
        events.into_iter().flat_map(super::super::keys::translate).collect()
    }

    fn keys<const N: usize>(keys: [Key; N]) -> [Meaning; N] {
        keys.map(|key| Meaning::App(Message::Key(key)))
    }

    #[test]
    fn keys_are_whole_however_the_bytes_arrive() {
        let chunks: [&[u8]; 4] = [b"a\xc3", b"\xa9\x1b[", b"A\x1b\x1b\x1b\x1bOq\x1bOM\x1bb\x7f\n", b"\x1b"];
        use Key::*;
        let expected =
            [Char('a'), Char('é'), Up, Esc, Esc, Esc, Char('1'), Enter, WordLeft, Backspace, Enter, Esc];
        assert_eq!(meanings(&chunks, Duration::ZERO), keys(expected));
    }

    /// The bytes come one at a time, and a 5 after them shows that they were used up, and no more.
    fn assert_means(bytes: &[u8], key: Option<Key>, label: &str) {
        let chunks: Vec<&[u8]> = bytes.chunks(1).chain([&b"5"[..]]).collect();
        let expected: Vec<Meaning> =
            key.into_iter().chain([Key::Char('5')]).flat_map(|key| keys([key])).collect();
        assert_eq!(meanings(&chunks, Duration::from_millis(10)), expected, "{label}");
    }

    /// What a key should do, from its name in terminfo. A last digit above 2 stands for Alt, Ctrl or both.
    fn meant_by(capability: &str) -> Option<Key> {
        let (name, has_alt_or_control) = match capability.strip_suffix(['3', '4', '5', '6', '7']) {
            Some(name) if name.ends_with(char::is_uppercase) => (name, true),
            _ => (capability, false),
        };
        Some(match name {
            "kLFT" if has_alt_or_control => Key::WordLeft,
            "kRIT" if has_alt_or_control => Key::WordRight,
            "kcub1" | "kLFT" => Key::Left,
            "kcuf1" | "kRIT" => Key::Right,
            "kcuu1" | "kUP" | "kri" => Key::Up,
            "kcud1" | "kDN" | "kind" => Key::Down,
            "khome" | "kHOM" | "kfnd" => Key::Home,
            "kend" | "kEND" | "kslt" | "kel" => Key::End,
            "kpp" | "kPRV" => Key::PageUp,
            "knp" | "kNXT" => Key::PageDown,
            "kdch1" | "kDC" => Key::Delete,
            "kbs" => Key::Backspace,
            "kcbt" | "kcbt2" => Key::BackTab,
            "kent" => Key::Enter,
            "kf1" => Key::F1,
            "kf2" => Key::F2,
            "kf3" => Key::F3,
            _ => return None,
        })
    }

    #[test]
    fn every_key_that_terminfo_lists_means_what_was_pressed_or_nothing() {
        let lines = include_str!("terminfo-keys.txt").lines().filter(|line| !line.starts_with('#'));
        for line in lines {
            let (terminal, capabilities) = line.split_once(' ').unwrap();
            for (capability, spelled) in capabilities.split(' ').map(|one| one.split_once('=').unwrap()) {
                let bytes = spelled
                    .replace("\\E", "\x1b")
                    .replace("^?", "\x7f")
                    .replace("^I", "\t")
                    .replace("\\^", "^");
                assert_means(bytes.as_bytes(), meant_by(capability), &format!("{capability} of {terminal}"));
            }
        }
    }

    #[test]
    fn alt_may_come_as_an_esc_and_the_keypad_as_sequences() {
        assert_means(b"\x1b\x1b[D", Some(Key::WordLeft), "Alt and Left");
        assert_means(b"\x1b\x1bOC", Some(Key::WordRight), "Alt and Right");
        for (letter, typed) in (b'j'..=b'y').zip("*+,-./0123456789".chars()) {
            assert_means(&[ESC, b'O', letter], Some(Key::Char(typed)), "the keypad");
        }
    }

    #[test]
    fn a_sequence_that_is_no_key_does_nothing() {
        let long = format!("\x1b[{}q", "1;".repeat(999));
        for sequence in [
            "\x1b[?62;22c",
            "\x1b[>0;10;1c",
            "\x1b[?1;2$y",
            "\x1b[12;40R",
            "\x1b[<0;0;0M",
            "\x1b[M qq",
            "\x1b[I",
            "\x1b[201~",
            "\x1b\x1b[99~",
            "\x1b]11;rgb:00/00/00\x07",
            "\x1bP>|name 1\x1b\\",
            "\x1b_Gi=1;OK\x1b\\",
            &long,
        ] {
            assert_means(sequence.as_bytes(), None, &sequence.escape_debug().to_string());
        }
    }

    #[test]
    fn alt_with_a_key_that_could_begin_an_answer_swallows_nothing() {
        let typed = [Key::Char('5'), Key::Char('0'), Key::Enter];
        for alt in [b"\x1b_", b"\x1b^", b"\x1b]", b"\x1bP"] {
            assert!(meanings(&[alt, b"5", b"0", b"\r"], Duration::from_millis(80)).ends_with(&keys(typed)));
            assert!(meanings(&[alt, b"x5"], Duration::ZERO).ends_with(&keys([Key::Char('x'), typed[0]])));
        }
        assert_eq!(meanings(&[b"\x1b_50\r"], Duration::ZERO), keys(typed));
    }

    #[test]
    fn a_paste_is_whole_up_to_the_limit_and_longer_than_the_limit_past_it() {
        for (sent, kept) in [(LONGEST_PASTE, LONGEST_PASTE), (LONGEST_PASTE + 99, LONGEST_PASTE + 1)] {
            let mut reader = Reader { pending: [PASTE_START, &vec![b'x'; LONGEST_PASTE - 9]].concat() };
            let rest = [&vec![b'x'; sent + 9 - LONGEST_PASTE], PASTE_END].concat();
            assert!(
                matches!(&reader.decode(&rest, Duration::ZERO)[..], [Event::Paste(text)] if text.len() == kept)
            );
        }
    }

    #[test]
    fn a_paste_is_one_event_whatever_is_in_it() {
        let pasted = Meaning::App(Message::Input(Input::Paste("5\r\x1b[A\x03".into())));
        assert_eq!(meanings(&[b"\x1b[200~5\r", b"\x1b[A\x03\x1b[201~"], Duration::ZERO), [pasted]);
    }

    #[test]
    fn keys_work_again_after_a_sequence_that_never_ended() {
        for cut in [&b"\x1b[200~abc"[..], b"\x1b[1;", b"\x1b[", b"\x1bO", b"\xe5\xb0"] {
            assert_eq!(meanings(&[cut, b"5"], Duration::from_secs(3)), keys([Key::Char('5')]));
        }
    }

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn ctrl_c_quits_after_any_bytes(before in "(\x1b|\x1b\\[|\x1b\\[200~|[0-9;?<MOu~é])*") {
            let meanings = meanings(&[before.as_bytes(), &[CTRL_C]], Duration::ZERO);
            prop_assert_eq!(meanings.last(), Some(&Meaning::Interrupt));
        }
    }
}
