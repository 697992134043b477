//! Taking over the terminal, and handing it back however the program ends.

use std::io::{self};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::output::FrameWriter;
use super::palette::Colours;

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
        let backend = CrosstermBackend::new(FrameWriter::new(colours));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        take_over().map(|()| screen)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.terminal.draw(render)?;
        }
        Ok(())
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
        take_over()?;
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

fn take_over() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Another program may have left the keypad sending sequences instead of digits.
    #[cfg(unix)]
    execute!(io::stdout(), crossterm::style::Print("\x1b>"))?;
    // Older Windows consoles refuse this, and can do without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Tries every step whatever the others did: the terminal may be half gone.
fn hand_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
