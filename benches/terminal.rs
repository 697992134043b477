//! Times programs on a pseudo-terminal, in turns, so that all of them meet the same machine.
//!
//! `cargo bench --bench terminal` measures Guesscade, and ttyper and hangman if they are on the
//! `PATH`. `cargo bench --bench terminal -- 'COMMAND' KEY KEY...` measures any commands, each with its
//! two keys pressed in turn.

#![allow(clippy::unwrap_used)]

mod running;

use std::fs;
use std::time::Duration;

use portable_pty::PtySize;
use running::{GUESSCADE, IDLE, QUIET, Running, median, words};

const ROUNDS: usize = 30;
const KEYS_PER_ROUND: usize = 10;

struct Subject {
    label: String,
    command: Vec<String>,
    keys: [String; 2],
}

fn subject(label: &str, program: &str, arguments: &str, keys: [&str; 2]) -> Subject {
    Subject { label: label.into(), command: words(program, arguments), keys: keys.map(String::from) }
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
                if press % 2 == 0 {
                    sizes.push(bytes);
                }
            }
            peaks.push(running.peak_megabytes());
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
        ("spin", "show --player Ann --player Bo --seed bench", &["1"][..], 2_000),
        ("confetti", "hilo --player Ann --min 1 --max 1", &["1\r", "\r"], 1_500),
    ];
    println!("\n{:<20} frames  ms each, of 33", "at 160x50");
    for (label, arguments, keys, milliseconds) in animations {
        let (home, size) =
            (tempfile::tempdir().unwrap(), PtySize { cols: 160, rows: 50, ..PtySize::default() });
        let command = words(GUESSCADE, arguments);
        let mut running = Running::start_at(size, &command, home.path()).unwrap();
        running.frame("F1");
        for key in keys {
            // A key that follows the end of a game at once is taken for a slip.
            std::thread::sleep(Duration::from_secs(1));
            running.press(key);
        }
        std::thread::sleep(QUIET * 3);
        let sample = || (running.processor_time(), running.status("voluntary_ctxt_switches:")[0]);
        let (time_before, sleeps_before) = sample();
        std::thread::sleep(Duration::from_millis(milliseconds));
        let (time, sleeps) = sample();
        let frames = (sleeps - sleeps_before).min(milliseconds / 33);
        println!("{label:<20} {frames:>6} {:>15.2}", (time - time_before) / frames as f64);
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
    println!("\nbinary: {:.2} MB", fs::metadata(GUESSCADE).unwrap().len() as f64 / 1e6);
}
