//! Taking over the terminal, writing to it, and handing it back however the program ends.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::palette::Colours;
use crate::runtime::stdio;
use crate::text::joined;

/// Global, because the panic hook needs it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct FullScreen {
    /// Never dropped: ratatui's own clean-up panics if the terminal is gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter>>>,
}

impl FullScreen {
    pub fn open(colours: Colours) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            hand_back();
            report(panic);
            // A panic on any thread ends the program, so that none goes on without a terminal.
            std::process::exit(1);
        }));
        let backend = CrosstermBackend::new(FrameWriter { frame: Vec::new(), colours });
        let mut screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        take_over(screen.terminal.backend_mut()).map(|()| screen)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.terminal.draw(render)?;
        }
        Ok(())
    }

    /// It goes out with the next frame. Older Windows consoles refuse it, and some terminals ignore it.
    pub fn copy(&mut self, text: &str) {
        let _ = queue!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
    }

    /// The screen stays closed until SIGCONT comes through the loop, so that a job that is killed
    /// while stopped can end without touching the terminal.
    #[cfg(unix)]
    pub fn suspend(&mut self) {
        hand_back();
        super::signals::stop();
        super::signals::announce_continued();
    }

    /// The terminal goes back first, since the shell takes over as soon as a wrapping script stops.
    #[cfg(unix)]
    pub fn suspend_job(&mut self) {
        hand_back();
        super::signals::suspend_job();
    }

    #[cfg(unix)]
    pub fn reopen(&mut self) -> io::Result<()> {
        if super::signals::is_in_background() {
            super::signals::stop();
            return Ok(());
        }
        // After a SIGSTOP the shell has reset the terminal, though crossterm believes it raw.
        hand_back();
        take_over(self.terminal.backend_mut())?;
        // Unlike `clear`, this forces a full redraw without asking the terminal anything.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        hand_back();
    }
}

fn take_over(out: &mut impl Write) -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    // These go out with the frame that follows.
    queue!(out, EnterAlternateScreen)?;
    // Another program may have left the keypad sending sequences instead of digits.
    #[cfg(unix)]
    queue!(out, crossterm::style::Print("\x1b>"))?;
    // Older Windows consoles refuse this, and can do without.
    let _ = queue!(out, EnableBracketedPaste);
    Ok(())
}

/// Tries every step whatever the others did: the terminal may be half gone.
fn hand_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdio::output(), DisableBracketedPaste);
        let _ = execute!(stdio::output(), ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Holds a frame back until it is whole, so that it reaches the terminal in one write.
struct FrameWriter {
    frame: Vec<u8>,
    colours: Colours,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.colours == Colours::Ansi {
            self.frame = with_basic_colours(&String::from_utf8_lossy(&self.frame)).into();
        }
        let mut out = stdio::output();
        let written = out.write_all(&self.frame).and_then(|()| out.flush());
        self.frame.clear();
        written
    }
}

/// crossterm writes even the sixteen basic colours as `38;5;N`, which a terminal that has only those
/// need not understand.
fn with_basic_colours(frame: &str) -> String {
    let rewrite = |piece: &str| {
        let (codes, text) = piece.strip_prefix('[')?.split_once('m')?;
        let codes: Vec<u8> = codes.split(';').map(|code| code.parse::<u8>().ok()).collect::<Option<_>>()?;
        let (mut basic, mut rest) = (Vec::new(), &codes[..]);
        while let [first, others @ ..] = rest {
            let (code, after) = match (first, others) {
                (38 | 48, [5, colour @ 0..8, after @ ..]) => (first - 8 + colour, after),
                (38 | 48, [5, bright @ 8..16, after @ ..]) => (first + 44 + bright, after),
                _ => (*first, others),
            };
            basic.push(code);
            rest = after;
        }
        Some(format!("[{}m{text}", joined(basic, ";")))
    };
    joined(frame.split('\x1b').map(|piece| rewrite(piece).unwrap_or(piece.into())), "\x1b")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_colour_codes_change() {
        assert_eq!(
            super::with_basic_colours("\x1b[38;5H38;5;1m\x1b[38;5;1;49mam\x1b[38;5;8;48;5;15m\x1b[1m"),
            "\x1b[38;5H38;5;1m\x1b[31;49mam\x1b[90;107m\x1b[1m"
        );
    }
}
