//! Where the config file and the data folder are: a flag, then the environment, then the platform's own.

use std::path::PathBuf;

use color_eyre::eyre::{OptionExt, Result};
use directories::ProjectDirs;

use super::args::Options;
use super::{note, output};
use crate::config::Config;
use crate::store::advice::Advise;
use crate::store::{Store, config_file};
use crate::{runtime, text};

/// A path is `None` if there is no home folder to put it in.
pub struct Places {
    pub config: Option<PathBuf>,
    is_config_from_flag: bool,
    data: Option<PathBuf>,
}

impl Places {
    pub fn new(options: &Options) -> Self {
        let chosen = |flag: &Option<PathBuf>, variable, standard: fn(ProjectDirs) -> PathBuf| {
            let set = std::env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
            flag.clone().or(set).or_else(|| ProjectDirs::from("", "", "guesscade").map(standard))
        };
        Self {
            config: chosen(&options.config, "GUESSCADE_CONFIG", |dirs| dirs.config_dir().join("config.toml")),
            is_config_from_flag: options.config.is_some(),
            data: chosen(&options.data_dir, "GUESSCADE_DATA_DIR", |dirs| dirs.data_dir().into()),
        }
    }

    pub fn print_config_path(&self) -> Result<()> {
        let path = self.config.as_ref().ok_or_eyre("There is no home folder to keep a config in.");
        output::write(text::defuse(&path.suggestion("Name a file with --config.")?.to_string_lossy()) + "\n")
    }

    /// The config, and the store with the config's warnings among its notices.
    pub fn open(&self) -> Result<(Config, Store)> {
        let (config, mut warnings) = config_file::read(self.config.as_deref())?;
        if let Some(path) = self.config.as_ref().filter(|path| self.is_config_from_flag && !path.exists()) {
            warnings.push(format!("{} does not exist yet, so the default settings apply.", path.display()));
        }
        let mut store = Store::new(self.data.clone(), runtime::today);
        for warning in warnings {
            store.notices().add(warning);
        }
        Ok((config, store))
    }

    /// Runs a command that prints. Notices go to stderr, so that stdout stays fit for parsing.
    pub fn with_store(&self, command: impl FnOnce(&mut Store) -> Result<()>) -> Result<()> {
        let (_, mut store) = self.open()?;
        let result = command(&mut store);
        for notice in store.notices().take_new() {
            note(notice);
        }
        result
    }
}
