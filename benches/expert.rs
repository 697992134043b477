//! Plays phrase boards as the expert does, and reports its misses, speed and calibration.
//!
//! `cargo bench --bench expert -- FILE` plays FILE: one phrase a line, `#` for comments.
//! With no file it plays the packs in `assets/packs/`.

// With no test harness the module's tests are dropped, which leaves their fixtures unused.
#[cfg_attr(test, allow(dead_code, unused_imports))]
#[path = "../src/strategy/lexicon/mod.rs"]
mod lexicon;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The upper ends of the ranges in which forecasts are compared with outcomes.
const BANDS: [f64; 7] = [0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1.0];

struct Forecast {
    chance: f64,
    came_true: bool,
}

#[derive(Default)]
struct Record {
    misses: usize,
    read_times: Vec<Duration>,
    solve_times: Vec<Duration>,
    letters: Vec<Forecast>,
    solutions: Vec<Forecast>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let phrases = match std::env::args_os().skip(1).find(|arg| arg != "--bench") {
        Some(file) => listed_phrases(Path::new(&file))?,
        None => pack_phrases()?,
    };
    if phrases.is_empty() {
        return Err("no phrases to play".into());
    }
    let mut record = Record::default();
    for phrase in &phrases {
        let unaccented: String = phrase.nfd().filter(|&c| !is_combining_mark(c)).collect();
        play(&unaccented.to_uppercase().replace('_', " "), &mut record);
    }

    println!("{} boards, {} moves", phrases.len(), record.letters.len());
    let mean_misses = record.misses as f64 / phrases.len() as f64;
    println!("mean misses: {mean_misses:.3}");
    print_times("read", &mut record.read_times);
    print_times("solve", &mut record.solve_times);
    print_calibration("called letters", &record.letters);
    print_calibration("solutions", &record.solutions);
    Ok(())
}

fn listed_phrases(file: &Path) -> Result<Vec<String>, String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    let lines = text.lines().map(str::trim);
    let phrases = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(phrases.map(String::from).collect())
}

fn pack_phrases() -> Result<Vec<String>, Box<dyn Error>> {
    let mut phrases = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packs"))? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "csv") {
            continue;
        }
        let mut pack = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .comment(Some(b'#'))
            .from_path(path)?;
        for row in pack.records() {
            let row = row?;
            let phrase = row.get(1).filter(|&phrase| phrase != "phrase");
            phrases.extend(phrase.map(String::from));
        }
    }
    Ok(phrases)
}

/// Calls the likeliest letter until the board is full. Solutions are scored but never played.
fn play(phrase: &str, record: &mut Record) {
    let mut called = String::new();
    loop {
        let hidden = |c: char| c.is_ascii_uppercase() && !called.contains(c);
        let board = phrase.replace(hidden, "_");
        if board == phrase {
            return;
        }

        let started = Instant::now();
        let solution = lexicon::solve(&board, &called, &[]);
        record.solve_times.push(started.elapsed());
        record.solutions.extend(
            solution
                .map(|solution| Forecast { chance: solution.confidence, came_true: solution.text == phrase }),
        );

        let started = Instant::now();
        let reading = lexicon::read(&board, &called);
        record.read_times.push(started.elapsed());
        let uncalled = ('A'..='Z').filter(|&letter| !called.contains(letter));
        let likeliest = uncalled.max_by(|&a, &b| reading.chance(a).total_cmp(&reading.chance(b)));
        let Some(letter) = likeliest else { return };
        let came_true = phrase.contains(letter);
        record.misses += usize::from(!came_true);
        record.letters.push(Forecast { chance: reading.chance(letter), came_true });
        called.push(letter);
    }
}

fn print_times(name: &str, times: &mut [Duration]) {
    times.sort();
    let Some(worst) = times.last() else { return };
    let total: Duration = times.iter().sum();
    let mean = total.div_f64(times.len() as f64);
    let slow = times[times.len() * 99 / 100];
    println!("{name}: mean {mean:.2?}, 99th percentile {slow:.2?}, worst {worst:.2?}, total {total:.2?}");
}

fn print_calibration(name: &str, forecasts: &[Forecast]) {
    println!("{name}:");
    let mut lower = f64::NEG_INFINITY;
    for upper in BANDS {
        let in_band = |forecast: &&Forecast| lower < forecast.chance && forecast.chance <= upper;
        let band: Vec<&Forecast> = forecasts.iter().filter(in_band).collect();
        if !band.is_empty() {
            let percent = |sum: f64| 100.0 * sum / band.len() as f64;
            let said = percent(band.iter().map(|forecast| forecast.chance).sum());
            let right = percent(band.iter().filter(|forecast| forecast.came_true).count() as f64);
            println!("  said {said:5.1}%, right {right:5.1}% of {}", band.len());
        }
        lower = upper;
    }
}
