//! Standard input and output that wait until they are ready. Another program may have left the terminal
//! non-blocking. That setting is shared with the shell, so it is borne with rather than changed.

use std::io::{self, ErrorKind, Read, Stdin, Stdout, Write};
#[cfg(unix)]
use std::os::fd::AsFd;
#[cfg(unix)]
use std::time::Duration;

#[cfg(unix)]
use nix::sys::select::{FdSet, select};
#[cfg(unix)]
use nix::sys::time::{TimeVal, TimeValLike};

pub struct Input(Stdin);

pub struct Output(Stdout);

pub fn input() -> Input {
    Input(io::stdin())
}

pub fn output() -> Output {
    Output(io::stdout())
}

// These use `select`, since `poll` does not work on a terminal of macOS.
impl Input {
    /// Whether there is something to read within that time.
    #[cfg(unix)]
    pub fn is_ready_within(&self, time: Option<Duration>) -> io::Result<bool> {
        let mut descriptors = FdSet::new();
        descriptors.insert(self.0.as_fd());
        let mut time = time.map(|time| TimeVal::milliseconds(time.as_millis() as i64));
        Ok(select(None, &mut descriptors, None, None, time.as_mut())? > 0)
    }

    fn wait(&self) -> io::Result<()> {
        #[cfg(unix)]
        self.is_ready_within(None)?;
        Ok(())
    }
}

impl Output {
    fn wait(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            let mut descriptors = FdSet::new();
            descriptors.insert(self.0.as_fd());
            select(None, None, &mut descriptors, None, None)?;
        }
        Ok(())
    }
}

fn patiently<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    wait: impl Fn() -> io::Result<()>,
) -> io::Result<T> {
    loop {
        match attempt() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => match wait() {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            },
            result => return result,
        }
    }
}

impl Read for Input {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        patiently(|| self.0.lock().read(bytes), || self.wait())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        patiently(|| self.0.lock().write(bytes), || self.wait())
    }

    fn flush(&mut self) -> io::Result<()> {
        patiently(|| self.0.lock().flush(), || self.wait())
    }
}
