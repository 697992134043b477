//! The rows of the form.

use crate::games::{GameKind, Seat};
use crate::records::{Control, GameOption, options};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupRow {
    Count,
    Seat(Seat),
    Min,
    Max,
    Packs,
    Host,
    HostClue,
    /// Lets the host see what they typed.
    Peek,
    Group,
    Teams,
    Option(&'static GameOption),
    Start,
}

impl SetupRow {
    pub const GAMES: Self = Self::Option(&options::PARTY_GAMES);
    pub const CHILDREN: Self = Self::Option(&options::CHILDREN);
    pub const TIER: Self = Self::Option(&options::TIER);
    pub const DAY: Self = Self::Option(&options::DAY);
    pub const CLUES: Self = Self::Option(&options::CLUES);

    pub fn of(option: &'static GameOption) -> Vec<Self> {
        match option.control {
            Control::Row => vec![Self::Option(option)],
            Control::Nothing => Vec::new(),
            Control::Range => vec![Self::Min, Self::Max],
            Control::List => vec![Self::Packs],
            Control::HostPhrase => vec![Self::Host, Self::HostClue, Self::Peek],
            Control::Class => vec![Self::Group, Self::Teams],
        }
    }

    /// The plain-mode command that sets this row, unless it is asked for.
    pub fn command(self) -> Option<&'static str> {
        match self {
            Self::HostClue => Some("clue"),
            Self::Group => Some("group"),
            Self::Teams => Some("teams"),
            Self::Option(option) if option.question.is_none() => Some(option.name),
            _ => None,
        }
    }

    pub fn marks_children(self, game: GameKind) -> bool {
        self == Self::CHILDREN && game == GameKind::Party
    }

    pub fn opens_a_dialog(self, game: GameKind) -> bool {
        self == Self::Packs || self == Self::GAMES || self.marks_children(game)
    }

    /// Enter passes over the others.
    pub fn is_asked_for(self) -> bool {
        self.command().is_none()
    }

    pub fn label(self, game: GameKind) -> String {
        match self {
            Self::Seat(seat) if game.most_seats() > 1 => return format!("Seat {}", seat.0 + 1),
            Self::Seat(_) => "Name",
            Self::Count => "Players",
            Self::Min => "Minimum",
            Self::Max => "Maximum",
            Self::Packs => "List",
            Self::Host => "Host phrase",
            Self::Peek => "Check it",
            Self::HostClue => "Its clue",
            Self::Option(option) => option.label,
            Self::Start => "",
            Self::Group => "Class",
            Self::Teams => "Teams",
        }
        .into()
    }

    pub fn tip(self, game: GameKind) -> &'static str {
        match self {
            Self::Seat(_) if game == GameKind::Lesson => {
                "Type a name. One person alone has a memory of their own."
            }
            Self::Seat(_) if !game.offers_computers() => "Type your name. Your streak goes by it.",
            Self::Count => "Type a number, use ← and →, or paste a list of names.",
            Self::Seat(_) => "Type a name, or use ← and → to seat a computer.",
            Self::Min | Self::Max => "Any whole number within a billion of zero.",
            Self::Packs => "Press → to choose a list, or to open a file of your own.",
            Self::Host => "A host may type a phrase for the others. Leave it empty to draw one.",
            Self::Peek => "When the others look away, press → to check the phrase.",
            Self::HostClue => "A clue to show with the host's phrase, if you like.",
            Self::Group => "← and → choose a class. Those marked absent in Lesson sit out.",
            Self::Teams => "← and → deal the class into even teams.",
            _ if self.marks_children(game) => {
                "Press → to mark them. A child gets more time, and a head start."
            }
            Self::Option(option) => option.tip,
            Self::Start => "Press Enter to play.",
        }
    }
}
