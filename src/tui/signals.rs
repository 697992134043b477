//! Unix signals and hang-ups, as events for the loop.

use std::io;
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::events::Event;

pub fn catch() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])
}

pub fn forward(mut signals: Signals, sender: &Sender<Event>) {
    let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            let event = match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                fatal => Event::Signal(fatal),
            };
            on_signal.send(event).ok()
        })
    });
    std::thread::spawn(move || wait_for_hang_up() && on_hang_up.send(Event::Closed).is_ok());
}

/// SIGHUP does not reach every process whose terminal closes, so the terminal is watched as well.
/// Returns false if it can't be.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
    terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

fn foreground_group() -> Option<process::Pid> {
    rustix::termios::tcgetpgrp(io::stdin()).ok()
}

/// Whether the shell has the terminal, as after `bg`.
pub fn is_in_background() -> bool {
    foreground_group().is_some_and(|group| group != process::getpgrp())
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. Returns when it is continued.
pub fn stop() {
    let _ = match foreground_group() {
        Some(_) => process::kill_current_process_group(Signal::STOP),
        None => process::kill_process(process::getpid(), Signal::STOP),
    };
}
