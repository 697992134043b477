//! A program on a pseudo-terminal, and what it costs. Memory and wake-ups come from `/proc`, and so
//! need Linux.

// Each benchmark uses a part of this.
#![allow(dead_code)]

pub mod commands;

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const GUESSCADE: &str = env!("CARGO_BIN_EXE_guesscade");
/// A frame has ended when nothing more comes for this long.
pub const QUIET: Duration = Duration::from_millis(30);
pub const IDLE: Duration = Duration::from_secs(3);

pub fn words(program: &str, arguments: &str) -> Vec<String> {
    [program].into_iter().chain(arguments.split_whitespace()).map(String::from).collect()
}

pub struct Running {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    pub output: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    /// When the program was started, or last had a key.
    asked: Instant,
    _master: Box<dyn MasterPty + Send>,
}

pub fn places(home: &Path) -> [(&str, PathBuf); 3] {
    [
        ("HOME", home.into()),
        ("GUESSCADE_DATA_DIR", home.join("data")),
        ("GUESSCADE_CONFIG", home.join("config.toml")),
    ]
}

impl Running {
    pub fn start(command: &[String], home: &Path) -> Option<Self> {
        Self::start_at(PtySize::default(), command, home)
    }

    pub fn start_at(size: PtySize, command: &[String], home: &Path) -> Option<Self> {
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        for (name, value) in places(home) {
            command.env(name, value);
        }
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send((Instant::now(), buffer[..read].to_vec()));
            }
        });
        let (keys, mut screen) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        screen.screen_mut().set_size(size.rows.try_into().unwrap(), size.cols.try_into().unwrap());
        let asked = Instant::now();
        Some(Self {
            child: pair.slave.spawn_command(command).ok()?,
            keys,
            output,
            screen,
            asked,
            _master: pair.master,
        })
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.asked = Instant::now();
        self.keys.write_all(key.as_bytes()).unwrap();
        self
    }

    /// Milliseconds to the last byte of the first frame that shows `text`, and the bytes written.
    pub fn frame(&mut self, text: &str) -> (f64, f64) {
        let (mut last, mut bytes) = (self.asked, 0);
        loop {
            let is_shown = bytes > 0 && self.screen.screen().contents().contains(text);
            // Sleeping first keeps this thread off the processor while the program works.
            std::thread::sleep(QUIET / 2);
            let Ok(first) = self.output.recv_timeout(if is_shown { QUIET / 2 } else { IDLE }) else {
                assert!(is_shown, "no frame with {text:?}:\n{}", self.screen.screen().contents());
                return ((last - self.asked).as_secs_f64() * 1e3, bytes as f64);
            };
            for (at, chunk) in [first].into_iter().chain(self.output.try_iter()) {
                last = at;
                bytes += chunk.len();
                self.screen.process(&chunk);
            }
        }
    }

    pub fn peak_megabytes(&self) -> f64 {
        self.status("VmHWM:").first().map_or(f64::NAN, |&kib| kib as f64 * 1024.0 / 1e6)
    }

    /// Milliseconds that the program has spent on a processor.
    pub fn processor_time(&self) -> f64 {
        let path = format!("/proc/{}/schedstat", self.child.process_id().unwrap());
        let nanoseconds = fs::read_to_string(path).ok().and_then(|stat| stat.split(' ').next()?.parse().ok());
        nanoseconds.unwrap_or(f64::NAN) / 1e6
    }

    /// The values of one field of `/proc`'s status, for each thread.
    pub fn status(&self, field: &str) -> Vec<u64> {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap())).into_iter().flatten();
        let value = |status: String| {
            status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok())
        };
        threads
            .filter_map(|thread| value(fs::read_to_string(thread.ok()?.path().join("status")).ok()?))
            .collect()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn median(samples: &mut [f64]) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
