//! A program on a pseudo-terminal, and the screen that a player would see.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{BINARY, Sandbox};

/// Only ever used up by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, ..PtySize::default() }
}

pub fn command(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(sandbox.path(""));
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    for (name, value) in sandbox.environment() {
        command.env(name, value);
    }
    command
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Pty {
    /// Starts the game and waits for its first frame.
    pub fn play(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut pty =
            Self::start(command(sandbox, BINARY, &arguments.split_whitespace().collect::<Vec<_>>()));
        pty.expect("F1");
        pty
    }

    pub fn start(command: CommandBuilder) -> Self {
        Self::with_child(|pair| pair.slave.spawn_command(command).unwrap())
    }

    /// The game, on a terminal that another program has left non-blocking.
    pub fn without_blocking(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        Self::with_child(|pair| {
            let flags = OFlags::RDWR | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
            let terminal = rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
            let mut command = sandbox.command(BINARY);
            command
                .args(arguments)
                .env("TERM", "xterm")
                .stdin(terminal.try_clone().unwrap())
                .stdout(terminal);
            Box::new(command.spawn().unwrap())
        })
    }

    fn with_child(spawn: impl FnOnce(&PtyPair) -> Box<dyn Child + Send + Sync>) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let child = spawn(&pair);
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..read].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self { master: pair.master, child, keys, output, parser: vt100::Parser::default(), modes_before }
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) -> String {
        while !is_so(self.parser.screen()) {
            let bytes = self.output.recv_timeout(PATIENCE);
            self.parser.process(
                &bytes.unwrap_or_else(|_| panic!("expected {what} in:\n{}", self.parser.screen().contents())),
            );
        }
        self.parser.screen().contents()
    }

    /// Waits for `text` to be on the screen, and gives the screen.
    pub fn expect(&mut self, text: &str) -> String {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Waits for the end, and gives the status and what is left on the screen.
    pub fn end(&mut self) -> (ExitStatus, String) {
        eventually("the program to end", || self.child.try_wait().unwrap().is_some());
        for bytes in self.output.iter() {
            self.parser.process(&bytes);
        }
        (self.child.wait().unwrap(), self.parser.screen().contents())
    }

    pub fn assert_restored(&mut self) {
        self.wait_until("a restored screen", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
        });
        eventually("the terminal's modes to be restored", || {
            format!("{:?}", self.master.get_termios()) == self.modes_before
        });
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
