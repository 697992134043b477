//! Times programs on a pseudo-terminal, in turns, so that all of them meet the same machine.
//!
//! `cargo bench --bench terminal` measures Guesscade, and ttyper and hangman if they are on the
//! `PATH`. `cargo bench --bench terminal -- 'COMMAND' KEY KEY...` measures any commands, each with its
//! two keys pressed in turn. Memory and wake-ups come from `/proc`, and so need Linux.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const GUESSCADE: &str = env!("CARGO_BIN_EXE_guesscade");
const ROUNDS: usize = 30;
const KEYS_PER_ROUND: usize = 10;
const HISTORY_GAMES: usize = 100_000;
/// A frame has ended when nothing more comes for this long.
const QUIET: Duration = Duration::from_millis(30);
const IDLE: Duration = Duration::from_secs(3);

struct Subject {
    label: String,
    command: Vec<String>,
    keys: [String; 2],
}

fn subject(label: &str, program: &str, arguments: &str, keys: [&str; 2]) -> Subject {
    let command = [program].into_iter().chain(arguments.split_whitespace()).map(String::from).collect();
    Subject { label: label.into(), command, keys: keys.map(String::from) }
}

struct Running {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    screen: vt100::Parser,
    /// When the program was started, or last had a key.
    asked: Instant,
    _master: Box<dyn MasterPty + Send>,
}

fn places(home: &Path) -> [(&str, PathBuf); 3] {
    [
        ("HOME", home.into()),
        ("GUESSCADE_DATA_DIR", home.join("data")),
        ("GUESSCADE_CONFIG", home.join("config.toml")),
    ]
}

impl Running {
    fn start(command: &[String], home: &Path) -> Option<Self> {
        Self::start_at(PtySize::default(), command, home)
    }

    fn start_at(size: PtySize, command: &[String], home: &Path) -> Option<Self> {
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        places(home).into_iter().for_each(|(name, value)| command.env(name, value));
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

    fn press(&mut self, key: &str) -> &mut Self {
        self.asked = Instant::now();
        self.keys.write_all(key.as_bytes()).unwrap();
        self
    }

    /// Milliseconds to the last byte of the first frame that shows `text`, and the bytes written.
    fn frame(&mut self, text: &str) -> (f64, f64) {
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
                (last, bytes) = (at, bytes + chunk.len());
                self.screen.process(&chunk);
            }
        }
    }

    /// Milliseconds that the program has spent on a processor.
    fn processor_time(&self) -> f64 {
        let path = format!("/proc/{}/schedstat", self.child.process_id().unwrap());
        let nanoseconds = fs::read_to_string(path).ok().and_then(|stat| stat.split(' ').next()?.parse().ok());
        nanoseconds.unwrap_or(f64::NAN) / 1e6
    }

    /// The values of one field of `/proc`'s status, for each thread.
    fn status(&self, field: &str) -> Vec<u64> {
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

fn median(samples: &mut [f64]) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn compare(mut subjects: Vec<Subject>) {
    let start = |subject: &Subject| {
        let home = tempfile::tempdir().unwrap();
        Running::start(&subject.command, home.path()).map(|running| (running, home))
    };
    subjects.retain(|subject| start(subject).is_some());
    let mut samples = vec![[const { Vec::new() }; 4]; subjects.len()];
    for _ in 0..ROUNDS {
        for (subject, [launches, answers, sizes, peaks]) in subjects.iter().zip(&mut samples) {
            let (mut running, _home) = start(subject).unwrap();
            launches.push(running.frame("").0);
            for press in 0..KEYS_PER_ROUND {
                let (time, bytes) = running.press(&subject.keys[press % 2]).frame("");
                answers.push(time);
                sizes.extend((press % 2 == 0).then_some(bytes));
            }
            peaks.push(running.status("VmHWM:").first().map_or(f64::NAN, |&kib| kib as f64 * 1024.0 / 1e6));
        }
    }
    println!("{:<20} launch ms  key ms  key bytes  idle wake-ups  idle bytes  peak MB", "");
    for (subject, samples) in subjects.iter().zip(samples) {
        let (mut running, _home) = start(subject).unwrap();
        running.frame("");
        let wake_ups = || running.status("voluntary_ctxt_switches:").iter().sum::<u64>();
        let before = wake_ups();
        std::thread::sleep(IDLE);
        let (woken, written) =
            (wake_ups() - before, running.output.try_iter().map(|(_, chunk)| chunk.len()).sum::<usize>());

        let [launch, key, bytes, peak] = samples.map(|mut samples| median(&mut samples));
        println!(
            "{:<20} {launch:>9.2} {key:>7.3} {bytes:>10} {woken:>14} {written:>11} {peak:>8.2}",
            subject.label
        );
    }
}

/// The processor time of a frame in a large window. The loop sleeps once between frames.
fn animations() {
    let animations = [
        ("spin", "show --player Ann --player Bo --seed bench", "1", 2_000),
        ("confetti", "hilo --player Ann --min 1 --max 1", "1\r", 1_500),
    ];
    println!("\n{:<20} frames  ms each, of 33", "at 160x50");
    for (label, arguments, keys, milliseconds) in animations {
        let (home, size) =
            (tempfile::tempdir().unwrap(), PtySize { cols: 160, rows: 50, ..PtySize::default() });
        let command = subject("", GUESSCADE, arguments, ["", ""]).command;
        let mut running = Running::start_at(size, &command, home.path()).unwrap();
        running.frame("F1");
        running.press(keys);
        std::thread::sleep(QUIET * 3);
        let sample = || (running.processor_time(), running.status("voluntary_ctxt_switches:")[0]);
        let (time_before, sleeps_before) = sample();
        std::thread::sleep(Duration::from_millis(milliseconds));
        let (time, sleeps) = sample();
        let frames = (sleeps - sleeps_before).min(milliseconds / 33);
        println!("{label:<20} {frames:>6} {:>15.2}", (time - time_before) / frames as f64);
    }
}

/// Plays real games of four kinds, and repeats their lines under new ids.
fn write_long_history(home: &Path) {
    let counting: String = (1..=12).map(|guess| format!("{guess}\n")).chain(["y\n".into()]).collect();
    let games = [
        ("hilo --player Ann --max 12", counting.repeat(40)),
        ("race --player cpu:easy --player cpu:expert", "y\n".repeat(29)),
        ("phrase --player cpu:easy --player cpu:normal", "y\n".repeat(19)),
        ("show --player cpu:normal --player cpu:expert", "y\n".repeat(9)),
    ];
    for (game, lines) in games {
        let mut command = Command::new(GUESSCADE);
        let mut child = command
            .args(game.split(' '))
            .envs(places(home))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        child.wait().unwrap();
    }
    let path = home.join("data/history.jsonl");
    let history = fs::read_to_string(&path).unwrap();
    let (header, games) = history.split_once('\n').unwrap();
    let copies = games.lines().cycle().take(HISTORY_GAMES).enumerate();
    let copies: String =
        copies.map(|(copy, line)| line.replace("\"id\":\"", &format!("\"id\":\"{copy}-")) + "\n").collect();
    fs::write(&path, format!("{header}\n{copies}")).unwrap();
    fs::remove_dir_all(home.join("data/saves")).unwrap();
    // The first launch after a change from outside counts the history again.
    let started = Instant::now();
    Command::new(GUESSCADE).envs(places(home)).output().unwrap();
    println!(
        "\n{HISTORY_GAMES} games, {} MB; counted once in {:.2?}",
        copies.len() / 1_000_000,
        started.elapsed()
    );
}

fn long_history() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    write_long_history(homes[1].path());
    let guesscade = |arguments: &str, home: &Path| {
        Running::start(&subject("", GUESSCADE, arguments, ["", ""]).command, home).unwrap()
    };
    let mut samples = [(); 2].map(|()| [(); 5].map(|()| Vec::new()));
    for _ in 0..ROUNDS {
        for (home, [launch, save, statistics, history, meanwhile]) in
            homes.iter().map(|home| home.path()).zip(&mut samples)
        {
            if home == homes[0].path() {
                let _ = fs::remove_dir_all(home.join("data"));
            }
            fs::write(home.join("config.toml"), "animations = false").unwrap();
            launch.push(guesscade("", home).frame("").0);
            let mut game = guesscade("hilo --player Bo --min 1 --max 1", home);
            game.frame("your guess");
            save.push(game.press("1\r").frame("Results").0);
            game.press("\x1b").frame("Leaderboards");
            statistics.push(game.press("8").frame("played").0);
            game.press("\x1b").frame("Leaderboards");
            history.push(game.press("9").frame("1 of ").0);
            game.press("\x1b").frame("Leaderboards");
            meanwhile.push(game.press("9?").frame("Help").0);
        }
    }
    println!("{:<20} launch ms  saving ms  statistics ms  history ms  key while loading ms", "");
    for (label, samples) in ["no history", "long history"].into_iter().zip(samples) {
        let [launch, save, statistics, history, meanwhile] = samples.map(|mut samples| median(&mut samples));
        println!(
            "{label:<20} {launch:>9.2} {save:>10.2} {statistics:>14.1} {history:>11.1} {meanwhile:>21.1}"
        );
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if !arguments.is_empty() {
        let given = arguments.chunks_exact(3).map(|given| {
            let (program, rest) = given[0].split_once(' ').unwrap_or((&given[0], ""));
            subject(program, program, rest, [&given[1], &given[2]])
        });
        return compare(given.collect());
    }
    compare(vec![
        subject("guesscade, menu", GUESSCADE, "", ["\x1b[B", "\x1b[A"]),
        subject("guesscade, round", GUESSCADE, "race --player Ann --player Bo", ["5", "\x7f"]),
        subject("ttyper", "ttyper", "", ["a", "\x7f"]),
        subject("hangman", "hangman", "", ["1", "e"]),
    ]);
    animations();
    long_history();
    println!("\nbinary: {:.2} MB", fs::metadata(GUESSCADE).unwrap().len() as f64 / 1e6);
}
