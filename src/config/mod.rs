//! The settings as values. `store::config_file` does the reading and writing.

mod choices;
mod parse;
mod values;

pub use choices::{Named, Theme};
pub use parse::{DEFAULT_FILE, Parsed, parse};
pub use values::{Config, Setting};
