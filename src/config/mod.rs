//! The settings as values. `store::config_file` does the reading and writing.

mod choices;
mod parse;
mod setting;
mod values;

pub use choices::{Named, Theme};
pub use parse::{DEFAULT_FILE, Parsed, parse};
pub use setting::Setting;
pub use values::Config;
