//! Drives the real binary, over pipes and on a pseudo-terminal, always in a folder of its own.

// Helpers fail a test by panicking, like the tests themselves.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod alone;
mod command_line;
mod examples;
mod formats;
#[cfg(unix)]
mod full_screen;
mod lesson;
mod lists;
mod manual;
mod nothing_lost;
mod party;
mod plain;
#[cfg(unix)]
mod pty;
mod sandbox;
mod storage;
#[cfg(unix)]
mod terminal;
mod today;
mod together;
mod user_files;
