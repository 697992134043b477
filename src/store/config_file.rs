//! The user's config file: reading it, and changing one key while keeping everything else.

use std::path::Path;

use color_eyre::eyre::{OptionExt, Result, WrapErr, bail, eyre};
use toml_edit::{DocumentMut, Item};

use super::error::reason;
use super::{disk, files, user_file};
use crate::config::{self, Config, Parsed, Setting};
use crate::reading::{self, Recipe};
use crate::store::advice::Advise;

const MOST_BYTES: u64 = 1 << 20;
const NEW_FILE: &str =
    "# Your Guesscade settings. `guesscade config default` prints all that there are.\nformat_version = 1\n";

fn is_missing(path: &Path) -> bool {
    disk::exists(path).is_ok_and(|exists| !exists)
}

/// The file's text with plain line ends, whether it had CRLF ones, and what it says.
fn open(path: &Path) -> Result<(String, bool, Parsed)> {
    let bytes = user_file::bytes(path, MOST_BYTES)?;
    let decoded = reading::decode(&bytes, &Recipe::default());
    let text = decoded.map_err(|_| eyre!("{} is not a text file.", path.display()))?.text;
    let parsed = config::parse(&text).map_err(|problem| eyre!("{}, {problem}.", path.display()))?;
    Ok((text, bytes.contains(&b'\r'), parsed))
}

/// The config and its warnings. A missing file means the defaults.
pub fn read(path: Option<&Path>) -> Result<(Config, Vec<String>)> {
    let Some(path) = path.filter(|path| !is_missing(path)) else {
        return Ok((config::parse("")?.config, Vec::new()));
    };
    let (.., Parsed { config, warnings, .. }) = open(path)
        .wrap_err("The settings can't be used")
        .suggestion("`guesscade config default` prints every setting and what it allows.")?;
    Ok((config, warnings.iter().map(|warning| format!("{}, {warning}.", path.display())).collect()))
}

/// Reads the file afresh, and leaves it alone unless it is fully understood.
pub fn write(path: Option<&Path>, setting: Setting, config: &Config) -> Result<()> {
    let path = path.ok_or_eyre("there is no home folder; name a file with --config")?;
    let (text, has_crlf, parsed) =
        if is_missing(path) { (NEW_FILE.into(), false, config::parse(NEW_FILE)?) } else { open(path)? };
    if parsed.is_newer {
        bail!("{} is for a newer Guesscade.", path.display());
    }
    let mut document: DocumentMut = text.parse()?;
    let (key, mut value) = setting.entry(config);
    if let Some(old) = document.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[key] = Item::Value(value);
    let text = if has_crlf { document.to_string().replace('\n', "\r\n") } else { document.to_string() };
    files::replace(path, |file| file.write_all(text.as_bytes()))
        .map_err(|error| eyre!("{} ({}).", reason(&error), path.display()))
}
