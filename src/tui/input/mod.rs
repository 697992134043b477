//! The terminal's input, as events for the loop. It gets a thread of its own, so that the loop can
//! sleep until there is something to do. Only their timing tells Esc and a key from Alt with that key,
//! and the thread keeps time even while the loop waits for the disk.

#[cfg(any(windows, test))]
mod console;
mod keys;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod stream;

use std::sync::mpsc::Sender;

#[cfg(windows)]
use console::Reader;
#[cfg(unix)]
use stream::Reader;

use super::Event;

/// Under mintty without ConPTY the input passes for a terminal, but it is a pipe and no key event comes.
#[cfg(windows)]
pub fn has_keys() -> bool {
    use crossterm_winapi::{ConsoleMode, Handle};
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

#[cfg(unix)]
pub fn has_keys() -> bool {
    std::io::IsTerminal::is_terminal(&std::io::stdin())
}

pub fn forward(sender: Sender<Event>) {
    std::thread::spawn(move || {
        let mut reader = Reader::default();
        while let Ok(inputs) = reader.read() {
            if inputs.into_iter().flat_map(keys::translate).any(|event| sender.send(event).is_err()) {
                return;
            }
        }
        let _ = sender.send(Event::Closed);
    });
}
