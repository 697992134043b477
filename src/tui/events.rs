//! Everything that can wake the event loop.

use crate::app::Message;

#[derive(Debug, PartialEq)]
pub enum Event {
    App(Message),
    Resized,
    /// Ctrl-C.
    Interrupt,
    /// The terminal is gone.
    Closed,
    /// Ctrl-Z.
    #[cfg(unix)]
    SuspendKey,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    /// A signal that ends the program.
    #[cfg(unix)]
    Signal(i32),
}
