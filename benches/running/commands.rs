//! Commands that run to their end without a terminal, and what they cost.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::{GUESSCADE, median, places};

const ROUNDS: usize = 11;

fn spawn<'a>(arguments: impl IntoIterator<Item = &'a str>, home: &Path) -> Child {
    let mut command = Command::new(GUESSCADE);
    command.args(arguments).envs(places(home)).current_dir(home);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Types the lines in plain mode, and gives the milliseconds for the whole program.
pub fn play<'a>(arguments: impl IntoIterator<Item = &'a str>, lines: &str, home: &Path) -> f64 {
    let (started, mut game) = (Instant::now(), spawn(arguments, home));
    game.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    assert!(game.wait().unwrap().success());
    started.elapsed().as_secs_f64() * 1e3
}

/// Milliseconds, and the peak megabytes as last seen before the end.
pub fn command(arguments: &str, home: &Path) -> (f64, f64) {
    let (started, mut child, mut kib) = (Instant::now(), spawn(arguments.split(' '), home), 0.0);
    drop(child.stdin.take());
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        kib = peak.unwrap_or(kib);
        std::thread::sleep(Duration::from_micros(100));
    }
    assert!(child.wait().unwrap().success(), "{arguments}");
    (started.elapsed().as_secs_f64() * 1e3, kib * 1024.0 / 1e6)
}

/// The median time, and the highest peak.
pub fn repeated(measure: impl Fn() -> (f64, f64)) -> (f64, f64) {
    let (mut times, peaks): (Vec<f64>, Vec<f64>) = (0..ROUNDS).map(|_| measure()).unzip();
    (median(&mut times), peaks.into_iter().fold(0.0, f64::max))
}

pub fn report(label: &str, (time, peak): (f64, f64)) {
    println!("  {label:<36} {time:>10.1} ms {peak:>6.1} MB");
}
