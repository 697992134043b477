//! Input on Unix, where it is a stream of bytes.
//!
//! crossterm's own reader waits for ever for the end of a sequence or a paste, and takes Ctrl-C for
//! part of it. So the bytes are read here, and terminput turns each sequence into crossterm's event.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use crossterm::event::Event;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A terminal sends a sequence in one go, so after this long the rest is not coming.
const LONGEST_PAUSE: Duration = Duration::from_millis(400);
/// A paste may stall on a slow link, and what follows must not be played as moves.
const LONGEST_PAUSE_IN_A_PASTE: Duration = Duration::from_secs(2);
const LONGEST_SEQUENCE: usize = 32;
const LONGEST_PASTE: usize = 16 << 20;

#[derive(Default)]
pub struct Reader {
    /// A sequence, a character or a paste that has begun.
    pending: Vec<u8>,
}

impl Reader {
    /// Fails once the terminal has closed, whether or not a SIGHUP comes.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        let (mut bytes, started) = ([0; 8192], Instant::now());
        match io::stdin().read(&mut bytes) {
            Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(read) => Ok(self.decode(&bytes[..read], started.elapsed())),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn decode(&mut self, bytes: &[u8], pause: Duration) -> Vec<Event> {
        if pause > if self.is_in_paste() { LONGEST_PAUSE_IN_A_PASTE } else { LONGEST_PAUSE } {
            self.pending.clear();
        }
        let ends_a_paste = bytes.windows(PASTE_END.len()).any(|end| end == PASTE_END);
        let mut events = Vec::new();
        for (at, &byte) in bytes.iter().enumerate() {
            let is_pasted = self.is_in_paste() && (byte != CTRL_C || ends_a_paste);
            if !is_pasted && (byte == CTRL_C || (byte == ESC && self.pending.len() > 1)) {
                self.pending.clear();
            }
            self.pending.push(byte);
            if is_pasted {
                events.extend(self.finished_paste());
            } else if self.pending == [ESC, ESC] {
                self.pending.pop();
                events.extend(at.checked_sub(1).and_then(|_| parse(&[ESC]).ok()?));
            }
            if !self.is_in_paste() && (self.pending != [ESC] || at + 1 == bytes.len()) {
                events.extend(self.finished_key());
            }
        }
        events
    }

    fn is_in_paste(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    fn finished_paste(&mut self) -> Option<Event> {
        let Some(pasted) = self.pending[PASTE_START.len()..].strip_suffix(PASTE_END) else {
            if self.pending.len() > LONGEST_PASTE + PASTE_END.len() {
                self.pending.remove(LONGEST_PASTE);
            }
            return None;
        };
        let pasted = String::from_utf8_lossy(pasted).into_owned();
        self.pending = Vec::new();
        Some(Event::Paste(pasted))
    }

    fn finished_key(&mut self) -> Option<Event> {
        let parsed = match self.pending[..] {
            // The keypad in application mode: `p` to `y` are the digits, and `M` is Enter.
            [ESC, b'O', key @ (b'j'..=b'y' | b'M')] => parse(&[key - 0x40]),
            _ => parse(&self.pending),
        };
        if !matches!(parsed, Ok(None)) || self.pending.len() > LONGEST_SEQUENCE {
            self.pending.clear();
        }
        parsed.ok()?
    }
}

/// `None` if more bytes are needed.
fn parse(bytes: &[u8]) -> io::Result<Option<Event>> {
    let convert =
        |event| terminput_crossterm::to_crossterm(event).map_err(|_| io::ErrorKind::Unsupported.into());
    terminput::Event::parse_from(bytes)?.map(convert).transpose()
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
        let events: Vec<Event> = chunks.iter().flat_map(|chunk| reader.decode(chunk, pause)).collect();
        events.into_iter().flat_map(super::super::keys::translate).collect()
    }

    fn keys<const N: usize>(keys: [Key; N]) -> [Meaning; N] {
        keys.map(|key| Meaning::App(Message::Key(key)))
    }

    #[test]
    fn keys_are_whole_however_the_bytes_arrive() {
        let chunks: [&[u8]; 4] = [b"a\xc3", b"\xa9\x1b[", b"A\x1b\x1b\x1bOq\x1bOM\x1bb\x7f\n", b"\x1b"];
        use Key::*;
        let expected =
            [Char('a'), Char('é'), Up, Esc, Esc, Char('1'), Enter, WordLeft, Backspace, Enter, Esc];
        assert_eq!(meanings(&chunks, Duration::ZERO), keys(expected));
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
