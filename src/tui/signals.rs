//! Unix signals, as events for the loop, and suspending.

use std::io;
use std::sync::mpsc::Sender;

use nix::sys::signal::{self, SigSet};
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Event;

/// SIGTSTP is held back and waited for, not handled, so that it keeps its default action. That action
/// stops a process only if a shell is there to continue it.
fn suspension() -> SigSet {
    SigSet::from(signal::SIGTSTP)
}

/// Must come before any thread starts, since threads inherit what is held back.
pub fn catch() -> io::Result<Signals> {
    suspension().thread_block()?;
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])
}

pub fn forward(mut signals: Signals, sender: &Sender<Event>) {
    let (on_signal, on_suspension) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        let event = |signal| match signal {
            SIGCONT => Event::Continued,
            SIGWINCH => Event::Resized,
            fatal => Event::Signal(fatal),
        };
        signals.forever().try_for_each(|signal| on_signal.send(event(signal)).ok())
    });
    std::thread::spawn(
        move || while suspension().wait().is_ok() && on_suspension.send(Event::Suspend).is_ok() {},
    );
}

/// Whether the shell has the terminal, as after `bg`.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp())
}

/// Sends SIGTSTP to the whole job, as Ctrl-Z does outside raw mode.
pub fn suspend_job() {
    let _ = match rustix::termios::tcgetpgrp(io::stdin()) {
        Ok(_) => process::kill_current_process_group(process::Signal::TSTP),
        Err(_) => process::kill_process(process::getpid(), process::Signal::TSTP),
    };
}

/// Returns when the process is continued, or at once if nothing could continue it.
pub fn stop() {
    let _ = signal::raise(signal::SIGTSTP).and_then(|()| suspension().thread_unblock());
    let _ = suspension().thread_block();
}

/// Queues a SIGCONT behind any signal that came while the process was stopped.
pub fn announce_continued() {
    let _ = signal::raise(signal::SIGCONT);
}
