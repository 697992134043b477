//! What an entry of the table of options is made of.

use std::fmt;

use super::Setup;
use crate::games::GameKind;
use crate::text::{as_a_name, listed};

pub struct GameOption {
    /// No two options have the same. In plain mode, `/name value` sets it.
    pub name: &'static str,
    pub label: &'static str,
    /// What setup says while its row is in focus.
    pub tip: &'static str,
    /// The games whose setup has its row above Start, and those that have it below.
    pub above_start_in: &'static [GameKind],
    pub below_start_in: &'static [GameKind],
    /// The games that have no row for it. A flag or a command of plain mode chooses it, for one sitting.
    pub flag_only_in: &'static [GameKind],
    pub flag: Option<Flag>,
    pub value: &'static dyn Value,
    /// As it would be typed. Without one, the field stays as [`Setup::new`] and the config leave it.
    pub default: Option<&'static str>,
    /// Whether its row starts where the last game of that kind left it.
    pub is_remembered: bool,
    /// What plain mode asks. Enter passes over a row that has no question.
    pub question: Option<fn(&Setup) -> String>,
    pub control: Control,
}

/// How setup shows an option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Row,
    Nothing,
    // The setup screen and the command line have code of their own for these, which take several rows or flags.
    Range,
    List,
    HostPhrase,
    Class,
}

pub struct Flag {
    /// Without its dashes.
    pub name: &'static str,
    pub help: &'static str,
    pub takes: Takes,
    pub conflicts_with: &'static [&'static str],
}

/// What follows a flag. A text is what `--help` calls that.
pub enum Takes {
    Nothing { means: &'static str },
    Name(&'static str),
    NumberUpTo(u32),
    Text(&'static str),
}

impl Flag {
    pub const fn new(name: &'static str, takes: Takes, help: &'static str) -> Self {
        Self { name, help, takes, conflicts_with: &[] }
    }

    /// A flag that stands alone, and `means` this value.
    pub const fn switch(name: &'static str, means: &'static str, help: &'static str) -> Self {
        Self::new(name, Takes::Nothing { means }, help)
    }
}

impl GameOption {
    pub fn has_a_row_in(&self, game: GameKind) -> bool {
        self.above_start_in.contains(&game) || self.below_start_in.contains(&game)
    }

    pub fn is_for(&self, game: GameKind) -> bool {
        self.has_a_row_in(game) || self.flag_only_in.contains(&game)
    }
}

impl PartialEq for GameOption {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for GameOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Reads and changes one field of a setup, whatever its type. A bare [`Field`] can only be copied.
pub trait Value: Sync {
    fn copy(&self, from: &Setup, to: &mut Setup);

    /// The error is a warning for the player.
    fn set(&self, _: &mut Setup, _typed: &str) -> Result<(), String> {
        Ok(())
    }

    /// Goes to the next value, or with -1 to the one before.
    fn step(&self, _: &mut Setup, _steps: isize) {}

    fn shown(&self, _: &Setup) -> String {
        String::new()
    }

    /// All that can be typed, if that is a few names.
    fn names(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

pub struct Field<T> {
    pub get: fn(&Setup) -> &T,
    pub set: fn(&mut Setup, T),
}

/// `field!(choices.tier)` is the [`Field`] for `setup.choices.tier`.
macro_rules! field {
    ($($name:ident).+) => {
        Field { get: |setup| &setup.$($name).+, set: |setup, value| setup.$($name).+ = value }
    };
}
pub(super) use field;

impl<T: Clone> Value for Field<T> {
    fn copy(&self, from: &Setup, to: &mut Setup) {
        (self.set)(to, (self.get)(from).clone());
    }
}

impl<T: Clone + PartialEq> Field<T> {
    /// After the last of the values comes the first.
    fn step_through(&self, values: &[T], setup: &mut Setup, steps: isize) {
        let at = values.iter().position(|value| value == (self.get)(setup)).unwrap_or(0);
        if let Some(next) = (at as isize + steps).checked_rem_euclid(values.len() as isize) {
            (self.set)(setup, values[next as usize].clone());
        }
    }
}

/// A field that has one of a few values, each with its name.
pub struct OneOf<T: 'static>(pub Field<T>, pub &'static [(T, &'static str)]);

impl<T: Copy + PartialEq + Sync> Value for OneOf<T> {
    fn copy(&self, from: &Setup, to: &mut Setup) {
        self.0.copy(from, to);
    }

    fn set(&self, setup: &mut Setup, typed: &str) -> Result<(), String> {
        let Self(field, values) = self;
        let Some(&(value, _)) = values.iter().find(|(_, name)| *name == as_a_name(typed)) else {
            let names = values.iter().map(|(_, name)| format!("\"{name}\""));
            return Err(format!("Choose {}.", listed(names, "or")));
        };
        (field.set)(setup, value);
        Ok(())
    }

    fn step(&self, setup: &mut Setup, steps: isize) {
        let values: Vec<T> = self.1.iter().map(|&(value, _)| value).collect();
        self.0.step_through(&values, setup, steps);
    }

    fn shown(&self, setup: &Setup) -> String {
        let Self(field, values) = self;
        let chosen = values.iter().find(|(value, _)| value == (field.get)(setup));
        chosen.map(|(_, name)| name.replace('-', " ")).unwrap_or_default()
    }

    fn names(&self) -> Vec<&'static str> {
        self.1.iter().map(|&(_, name)| name).collect()
    }
}

/// A field whose value is typed, such as a number.
pub struct Typed<T: 'static> {
    pub field: Field<T>,
    pub read: fn(&str) -> Result<T, String>,
    pub show: fn(&T) -> String,
    /// What the arrows go through.
    pub usual: &'static [T],
}

impl<T> Typed<T> {
    /// For an option that has no row, or one that setup words itself.
    pub const fn unshown(field: Field<T>, read: fn(&str) -> Result<T, String>) -> Self {
        Self { field, read, show: |_| String::new(), usual: &[] }
    }
}

impl<T: Clone + PartialEq + Sync> Value for Typed<T> {
    fn copy(&self, from: &Setup, to: &mut Setup) {
        self.field.copy(from, to);
    }

    fn set(&self, setup: &mut Setup, typed: &str) -> Result<(), String> {
        (self.field.set)(setup, (self.read)(typed)?);
        Ok(())
    }

    fn step(&self, setup: &mut Setup, steps: isize) {
        self.field.step_through(self.usual, setup, steps);
    }

    fn shown(&self, setup: &Setup) -> String {
        (self.show)((self.field.get)(setup))
    }
}
