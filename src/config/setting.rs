//! The keys that the Settings screen changes.

use super::{Config, Named};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Ascii,
    Animations,
    ComputerPace,
    ScorePer,
}

impl Setting {
    pub const ALL: [Self; 5] =
        [Self::Theme, Self::Ascii, Self::Animations, Self::ComputerPace, Self::ScorePer];

    pub fn step(self, config: &mut Config, steps: isize) {
        match self {
            Self::Theme => config.theme = config.theme.stepped(steps),
            Self::Ascii => config.ascii = !config.ascii,
            Self::Animations => config.animations = !config.animations,
            Self::ComputerPace => config.computer_pace = config.computer_pace.stepped(steps),
            Self::ScorePer => config.score_per = config.score_per.stepped(steps),
        }
    }

    /// The key and its value, as the file has them.
    pub fn entry(self, config: &Config) -> (&'static str, toml_edit::Value) {
        match self {
            Self::Theme => ("theme", config.theme.name().into()),
            Self::Ascii => ("ascii", config.ascii.into()),
            Self::Animations => ("animations", config.animations.into()),
            Self::ComputerPace => ("computer_pace", config.computer_pace.name().into()),
            Self::ScorePer => ("score_per", config.score_per.name().into()),
        }
    }
}
