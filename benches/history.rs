//! Time and memory with a short history and a very long one: `cargo bench --bench history`.

#![allow(clippy::unwrap_used)]

mod running;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use running::commands::{command, repeated, report};
use running::{GUESSCADE, Running, words};

const OPENINGS: usize = 20;

fn play(arguments: &str, lines: &str, home: &Path) {
    running::commands::play(arguments.split(' '), lines, home);
}

/// Plays a hundred real games of four kinds, and repeats their lines under new ids.
fn write_history(games: usize, home: &Path) {
    let counting: String = (1..=12).map(|guess| format!("{guess}\n")).chain(["y\n".into()]).collect();
    play("hilo --player Ann --max 12", &counting.repeat(40), home);
    play("race --player cpu:easy --player cpu:expert", &"y\n".repeat(29), home);
    play("phrase --player cpu:easy --player cpu:normal", &"y\n".repeat(19), home);
    play("show --player cpu:normal --player cpu:expert", &"y\n".repeat(9), home);
    fs::remove_dir_all(home.join("data/saves")).unwrap();
    fs::write(home.join("config.toml"), "animations = false").unwrap();

    let path = home.join("data/history.jsonl");
    let history = fs::read_to_string(&path).unwrap();
    let (header, lines) = history.split_once('\n').unwrap();
    let mut file = BufWriter::new(File::create(&path).unwrap());
    writeln!(file, "{header}").unwrap();
    for (copy, line) in lines.lines().cycle().take(games).enumerate() {
        writeln!(file, "{}", line.replace("\"id\":\"", &format!("\"id\":\"{copy}-"))).unwrap();
    }
    file.into_inner().unwrap().sync_all().unwrap();
}

/// Ten classes each have 200 lessons of 20 words, from 25 lists of their own.
fn write_a_year_of_lessons(home: &Path) {
    let word = |number: usize| -> String {
        (0..3).flat_map(|place| [char::from(b'a' + (number / 26usize.pow(place) % 26) as u8), 'o']).collect()
    };
    let (list, roster) = (home.join("list.csv"), home.join("roster.txt"));
    fs::write(&roster, (0..30).map(|pupil| word(pupil) + "\n").collect::<String>()).unwrap();
    for class in 0..10 {
        play(&format!("groups add C{class} {}", roster.display()), "", home);
        for week in 0..25 {
            let rows = (0..20)
                .map(|at| format!("{},what it means in a few words\n", word((class * 25 + week) * 20 + at)));
            fs::write(&list, format!("phrase,clue\n{}", rows.collect::<String>())).unwrap();
            let lesson = "/right\n/wrong\n/right\n".repeat(10) + "y\n";
            play(
                &format!("lesson --group C{class} --phrases {}", list.display()),
                lesson.repeat(8).trim_end_matches("y\n"),
                home,
            );
        }
    }
}

fn screen(arguments: &str, home: &Path) -> Running {
    Running::start(&words(GUESSCADE, arguments), home).unwrap()
}

/// The time of the first opening, and the peak after many. A game between them makes each read anew.
fn openings(key: &str, shows: &str, home: &Path) -> (f64, f64) {
    let mut menu = screen("", home);
    menu.frame("F1");
    let first = menu.press(key).frame(shows).0;
    for _ in 1..OPENINGS {
        play("hilo --player Bo --min 1 --max 1", "1\n", home);
        menu.press("\x1b").frame("Word lists");
        menu.press(key);
        std::thread::sleep(Duration::from_secs_f64(first / 1e3 / 8.0 + 0.05));
    }
    menu.frame(shows);
    (first, menu.peak_megabytes())
}

fn main() {
    let year = tempfile::tempdir().unwrap();
    write_a_year_of_lessons(year.path());
    let opening = || {
        let mut menu = screen("", year.path());
        menu.frame("F1");
        (menu.press("7").frame("due").0, menu.peak_megabytes())
    };
    report("The Lesson screen, after 2,000 lessons", repeated(opening));

    for games in [100, 1_000_000] {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        write_history(games, home);
        println!(
            "{games} games, {} MB",
            home.join("data/history.jsonl").metadata().unwrap().len() / 1_000_000
        );
        report("counting after a change from outside", command("scores", home));
        report("scores", repeated(|| command("scores", home)));
        report("history --format json", command("history --format json", home));
        let frame = |arguments, key, shows| {
            let mut running = screen(arguments, home);
            let launch = running.frame("F1").0;
            (if shows == "F1" { launch } else { running.press(key).frame(shows).0 }, running.peak_megabytes())
        };
        report("launch", repeated(|| frame("", "", "F1")));
        report(
            "winning key to results",
            repeated(|| frame("hilo --player Bo --min 1 --max 1", "1\rx\r", "Results")),
        );
        report("Leaderboards", openings("8", "History", home));
    }
    for rounds in [100, 1_000] {
        let players = " --player cpu:easy".repeat(12);
        let arguments = format!("match --games race --rounds {rounds} --seed bench{players}");
        let folder = tempfile::tempdir().unwrap();
        report(&format!("A match of {rounds} rounds"), command(&arguments, folder.path()));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut race =
        screen(&format!("race --max 1000000000{}", " --player cpu:easy".repeat(100)), folder.path());
    race.frame("F1");
    race.press(" \r").frame("Results");
    std::thread::sleep(Duration::from_secs(1));
    report(
        "The coach for a race of 100",
        (race.press("c\x1b[F").frame("Summing-up").0, race.peak_megabytes()),
    );
}
