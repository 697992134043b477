//! Where the bytes of one key end, and what they stand for.
//!
//! The end is found from the grammar of escape sequences alone, so that no part of an unknown one is
//! typed. terminput knows xterm's spellings, so those of other terminals are put into them first.

use crossterm::event::{Event, KeyModifiers};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

#[derive(Debug, PartialEq, Eq)]
pub enum Framing {
    Unfinished,
    Whole,
    /// The last byte is no part of what came before it.
    Interrupted,
}

/// `bytes` must have been unfinished without their last one.
pub fn framing(bytes: &[u8]) -> Framing {
    use Framing::{Interrupted, Unfinished, Whole};
    let whole_if = |is_whole| if is_whole { Whole } else { Unfinished };
    match bytes {
        [ESC] | [ESC, ESC] => Unfinished,
        [ESC, ESC, b'[' | b'O', ..] => framing(&bytes[1..]),
        [ESC, ESC, _] => Interrupted,
        // These are Alt with a key, unless a terminal goes on with its answer to another program's question.
        [ESC, b']' | b'P' | b'_'] => Unfinished,
        [ESC, b']', b'0'..=b'9', text @ ..]
        | [ESC, b'P', b'0'..=b'9' | b'>' | b'!', text @ ..]
        | [ESC, b'_', b'G', text @ ..] => match text {
            [.., BELL] | [.., ESC, b'\\'] => Whole,
            [.., 0..ESC] => Interrupted,
            _ => Unfinished,
        },
        [ESC, b']' | b'P' | b'_', _] => Interrupted,
        [ESC, b'[' | b'O', .., 0..b' ' | 0x7f] => Interrupted,
        [ESC, b'[', b'M', mouse @ ..] => whole_if(mouse.len() == 3),
        // The Linux console's function keys have a second bracket.
        [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => Unfinished,
        [ESC, b'[', b'0'..=b'9', .., b'$'] if !bytes.contains(&b';') => Whole,
        [ESC, b'[' | b'O', .., 0x80..=0xff] => Interrupted,
        [ESC, b'[' | b'O', .., last] => whole_if(*last >= b'@'),
        [ESC, character @ ..] | character => {
            match str::from_utf8(character).map_err(|error| error.error_len()) {
                Err(None) => Unfinished,
                Err(Some(_)) if character.len() > 1 => Interrupted,
                _ => Whole,
            }
        }
    }
}

/// `None` if the bytes stand for no key that is known.
pub fn key(bytes: &[u8]) -> Option<Event> {
    // PuTTY and rxvt send Alt as an Esc before the key's own sequence.
    if let [ESC, sequence @ ..] = bytes
        && let [ESC, _, ..] = sequence
    {
        let mut key = key(sequence)?.as_key_event()?;
        key.modifiers |= KeyModifiers::ALT;
        return Some(Event::Key(key));
    }
    let event = terminput::Event::parse_from(&as_xterm_spells_it(bytes)?).ok()??;
    terminput_crossterm::to_crossterm(event).ok().filter(|event| event.as_key_event().is_some())
}

fn as_xterm_spells_it(bytes: &[u8]) -> Option<Vec<u8>> {
    const SHIFT: &[u8] = b"2";
    const CONTROL: &[u8] = b"5";
    const BOTH: &[u8] = b"6";
    let modified =
        |number: &[u8], modifiers: &[u8], last: u8| [b"\x1b[", number, b";", modifiers, &[last]].concat();
    Some(match *bytes {
        // The keypad in application mode: `p` to `y` are the digits, and `M` is Enter.
        [ESC, b'O', key @ (b'j'..=b'y' | b'M')] => vec![key - 0x40],
        // The Linux console.
        [ESC, b'\t'] => b"\x1b[Z".into(),
        // rxvt.
        [ESC, b'[', arrow @ b'a'..=b'd'] => modified(b"1", SHIFT, arrow.to_ascii_uppercase()),
        [ESC, b'O', arrow @ b'a'..=b'd'] => modified(b"1", CONTROL, arrow.to_ascii_uppercase()),
        [ESC, b'[', ref number @ .., b'$'] => modified(number, SHIFT, b'~'),
        [ESC, b'[', ref number @ .., b'^'] => modified(number, CONTROL, b'~'),
        [ESC, b'[', ref number @ .., b'@'] => modified(number, BOTH, b'~'),
        // Konsole.
        [ESC, b'O', ref modifiers @ .., last @ b'A'..=b'Z'] if !modifiers.is_empty() => {
            modified(b"1", modifiers.strip_prefix(b"1;").unwrap_or(modifiers), last)
        }
        // The mouse, and a terminal's answers.
        [ESC, b'[', b'M' | b'<', ..] | [ESC, b'[', .., b'M'] | [ESC, b']' | b'P' | b'_', ..] => {
            return None;
        }
        _ => bytes.into(),
    })
}
