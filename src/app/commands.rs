//! Keys, commands, and the bindings between them. Each screen lists its bindings once, and that
//! list drives key dispatch, the footer and help.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    /// Ctrl-U.
    ClearLine,
    F1,
    F2,
    F3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Confirm,
    Back,
    Quit,
    Help,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    /// The item with this number beside it.
    Pick(usize),
    /// The row in this place, on a screen whose numbers pick something else.
    Row(usize),
    /// The page in this place, on a screen that has several.
    Show(usize),
    Toggle,
    Start,
    SeatExpert,
    Discard,
    Hint,
    Coach,
    /// Shows all that there is to say about a file.
    Notes,
    Overrule,
    /// Takes an answer that the game has refused.
    Accept,
    Export,
    /// All of those on offer.
    All,
    /// The lines to share.
    Copy,
    /// Opens the host's menu, or that of the screen.
    Host,
    Add,
    New,
    Rename,
    Restore,
    /// Shows or hides what may be an answer.
    Peek,
    /// Cuts a wait short: a computer's thinking, a spin, or the pause between boards.
    Skip,
}

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub label: &'static str,
    pub does: &'static str,
    /// Worth listing only while something is out of view.
    pub is_for_scrolling: bool,
    keys: &'static [(Key, Command)],
}

impl Binding {
    pub const fn new(label: &'static str, does: &'static str, keys: &'static [(Key, Command)]) -> Self {
        Self { label, does, is_for_scrolling: false, keys }
    }

    /// Tells of keys that reach the screen as typing.
    pub const fn typing(label: &'static str, does: &'static str) -> Self {
        Self::new(label, does, &[])
    }

    /// For keys that the screen itself shows beside what they do.
    pub const fn unlisted(keys: &'static [(Key, Command)]) -> Self {
        Self::new("", "", keys)
    }

    pub const fn enter(does: &'static str) -> Self {
        Self::new("Enter", does, &[(Key::Enter, Command::Confirm)])
    }

    pub const fn escape(does: &'static str) -> Self {
        Self::new("Esc", does, &[(Key::Esc, Command::Back)])
    }

    pub const fn delete(does: &'static str) -> Self {
        Self::new("Del", does, &[(Key::Delete, Command::Discard), (Key::Backspace, Command::Discard)])
    }

    pub const fn peek(is_showing: bool) -> Self {
        let does = if is_showing { "hide" } else { "show answers" };
        Self::new("V", does, &[(Key::Char('v'), Command::Peek)])
    }

    pub const fn left_right(does: &'static str) -> Self {
        Self::new("←→", does, &[(Key::Left, Command::Left), (Key::Right, Command::Right)])
    }

    pub const LIST_KEYS: &[(Key, Command)] = &[
        (Key::Up, Command::Up),
        (Key::Down, Command::Down),
        (Key::PageUp, Command::PageUp),
        (Key::PageDown, Command::PageDown),
        (Key::Home, Command::First),
        (Key::End, Command::Last),
        (Key::Char('k'), Command::Up),
        (Key::Char('j'), Command::Down),
    ];
    pub const LIST_KEYS_WITHOUT_LETTERS: &[(Key, Command)] =
        Self::LIST_KEYS.split_last_chunk::<2>().unwrap().0;

    /// For lists, where letters are not input.
    pub const fn up_down(does: &'static str) -> Self {
        Self::new("↑↓", does, Self::LIST_KEYS)
    }

    pub const fn digits(label: &'static str, does: &'static str) -> Self {
        const KEYS: [(Key, Command); 10] = {
            let mut keys = [(Key::Enter, Command::Confirm); 10];
            let mut digit = 0;
            while digit < 10 {
                keys[digit] = (Key::Char((b'0' + digit as u8) as char), Command::Pick(digit));
                digit += 1;
            }
            keys
        };
        Self::new(label, does, &KEYS)
    }

    pub const SCROLL: Self = Self { is_for_scrolling: true, ..Self::up_down("scroll") };
    /// Where the arrows have another job.
    pub const PAGE: Self = Self {
        is_for_scrolling: true,
        ..Self::new("PgDn", "scroll", &[(Key::PageUp, Command::PageUp), (Key::PageDown, Command::PageDown)])
    };
    /// For a list of names, where letters find one.
    pub const SEARCH: Self = Self::new("↑↓", "or type a name", Self::LIST_KEYS_WITHOUT_LETTERS);
    /// For forms, where letters are input.
    pub const FIELDS: Self = Self::new(
        "↑↓",
        "move",
        &[
            (Key::Up, Command::Up),
            (Key::Down, Command::Down),
            (Key::BackTab, Command::Up),
            (Key::Tab, Command::Down),
            (Key::PageUp, Command::PageUp),
            (Key::PageDown, Command::PageDown),
        ],
    );

    pub const HOST_KEYS: &[(Key, Command)] = &[(Key::F2, Command::Host), (Key::Char('/'), Command::Host)];
    pub const RENAME: Self = Self::new("R", "rename", &[(Key::Char('r'), Command::Rename)]);

    pub const HINT: Self = Self::new("Tab", "hint", &[(Key::Tab, Command::Hint)]);
    pub const HELP: Self =
        Self::new("F1", "help", &[(Key::F1, Command::Help), (Key::Char('?'), Command::Help)]);
    /// For fields in which `?` is text.
    pub const HELP_F1_ONLY: Self = Self::new("F1", "help", &[(Key::F1, Command::Help)]);

    /// Letters match in either case, so Caps Lock changes nothing.
    pub fn command_for(&self, key: Key) -> Option<Command> {
        let key = match key {
            Key::Char(c) => Key::Char(c.to_ascii_lowercase()),
            other => other,
        };
        self.keys.iter().find(|(bound, _)| *bound == key).map(|&(_, command)| command)
    }
}

impl Command {
    /// Where this command takes the cursor in a list of `length` items. Single steps go round.
    pub fn moved(self, at: usize, length: usize) -> usize {
        const PAGE: usize = 10;
        let last = length.saturating_sub(1);
        match self {
            Self::Up | Self::Left => at.checked_sub(1).unwrap_or(last),
            Self::Down | Self::Right if at >= last => 0,
            Self::Down | Self::Right => at + 1,
            Self::PageUp => at.saturating_sub(PAGE),
            Self::PageDown => at + PAGE,
            Self::Pick(number) => number.saturating_sub(1),
            Self::First => 0,
            Self::Last => last,
            _ => at,
        }
        .min(last)
    }

    /// The value that this command leads to from `now`.
    pub fn next_of<T: Clone + PartialEq>(self, values: &[T], now: &T) -> T {
        values[self.moved(values.iter().position(|value| value == now).unwrap_or(0), values.len())].clone()
    }

    /// Like [`Self::moved`], but stops at the ends.
    pub fn moved_within(self, at: usize, length: usize) -> usize {
        match self {
            Self::Up | Self::Left if at == 0 => at,
            Self::Down | Self::Right if at + 1 >= length => at,
            _ => self.moved(at, length),
        }
    }
}
