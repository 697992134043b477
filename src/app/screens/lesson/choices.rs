//! What a class's screen offers, and what its dialogs ask.

use strum::VariantArray;

use crate::records::Group;

/// What can be done with a class, in the order of their digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ClassAction {
    Start,
    Review,
    NewList,
    Absent,
    Options,
    Words,
    League,
    Teams,
    Roster,
    NewTerm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ClassOption {
    Direction,
    Order,
    Minutes,
    Turns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum TeamsChange {
    Move,
    Rename,
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum RosterChange {
    File,
    Add,
    Remove,
    RemoveClass,
    Restore,
}

/// What a dialog about a class asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassQuestion {
    /// The first question of an action.
    Action(ClassAction),
    Minutes,
    Teams(TeamsChange),
    /// For the member in this place.
    NewTeamOf(usize),
    /// For the team in this place.
    NewNameOf(usize),
    Roster(RosterChange),
    ReplaceRoster,
}

/// A row of the list of classes.
#[derive(Clone, Copy)]
pub enum ClassRow<'a> {
    Class(&'a Group),
    New,
    NoClass,
    BringBack,
}
