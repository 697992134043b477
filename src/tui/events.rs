//! Everything that can wake the event loop.

use std::sync::mpsc::Sender;

use super::keys;
use crate::app::Message;

#[derive(Debug, PartialEq)]
pub enum Event {
    App(Message),
    Resized,
    /// Ctrl-C.
    Interrupt,
    /// The terminal is gone.
    Closed,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    /// A signal that ends the program.
    #[cfg(unix)]
    Signal(i32),
}

/// Input gets a thread of its own because crossterm can block past a timeout, and spins for ever
/// once the terminal has hung up. The loop must stay free to end the process.
pub fn forward_input(sender: Sender<Event>) {
    std::thread::spawn(move || {
        while let Ok(input) = crossterm::event::read() {
            if keys::translate(input).into_iter().any(|event| sender.send(event).is_err()) {
                return;
            }
        }
        let _ = sender.send(Event::Closed);
    });
}
