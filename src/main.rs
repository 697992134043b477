//! Guesscade: a terminal arcade of guessing games. `docs/architecture.md` is a tour of the code.
//!
//! The crate is a program only. What it promises is its command line, config and data files.

// Pure: no terminal, file, clock or entropy.
mod app;
mod config;
mod games;
mod phrases;
mod reading;
mod records;
mod strategy;
mod text;

// The outside world.
mod cli;
mod plain;
mod runtime;
mod store;
#[cfg(test)]
mod testing;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
