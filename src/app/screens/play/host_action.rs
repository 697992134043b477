//! What the host can do.

use strum::{EnumIter, EnumString};

pub const HOST_COMMANDS: &str = "The host's commands: /undo, /skip, /drop NAME, /add NAME, /rename OLD NEW, \
    /points NAME N, /reveal, /end, /accept.";

/// What the host's menu offers, in the order of their digits. Each name is also a command of plain mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum HostAction {
    Undo,
    Reveal,
    End,
    Skip,
    Add,
    Drop,
    Rename,
    Points,
    Accept,
}

impl HostAction {
    /// It is the same in every game, whichever other actions are on offer.
    pub fn digit(self) -> usize {
        self as usize + 1
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Accept => "Accept the last answer",
            Self::Undo => "Undo the last move",
            Self::Skip => "Skip this turn",
            Self::Points => "Award or take points",
            Self::Add => "Someone comes late, or back",
            Self::Drop => "Someone leaves",
            Self::Rename => "Rename a player",
            Self::Reveal => "Give up and reveal",
            Self::End => "End now",
        }
    }
}
