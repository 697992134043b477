//! How a command that failed ends: with one sentence, a suggestion and an exit status.

use std::io;

use color_eyre::eyre::Report;
use derive_more::{Display, Error};

use crate::games::Undealt;
use crate::store::StoreError;
use crate::store::advice::Advised;
use crate::text;

const SEE_HELP: &str = "Add --help to see what the command takes.";

/// A command line that clap accepts but that makes no sense.
#[derive(Debug, Display, Error)]
struct WrongUsage(#[error(not(source))] String);

pub fn wrong_usage(why: impl ToString) -> Report {
    WrongUsage(why.to_string()).into()
}

pub fn is_closed_pipe(error: &Report) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn status(error: &Report) -> u8 {
    let cause = error.downcast_ref::<Advised>().map_or(error, |advised| &advised.error);
    if cause.is::<WrongUsage>() { 2 } else { 1 }
}

pub fn describe(error: &Report) -> String {
    let given = error.downcast_ref::<Advised>().map(|advised| advised.suggestion.as_str());
    let suggestion = given.unwrap_or_else(|| usual_suggestion(error));
    // Either part may quote a user's file.
    format!("Error: {}\nSuggestion: {}", text::sentence(&format!("{error:#}")), text::defuse(suggestion))
}

fn usual_suggestion(error: &Report) -> &'static str {
    match error.downcast_ref::<StoreError>() {
        Some(StoreError::NoFolder) => "Name a folder with --data-dir.",
        Some(StoreError::Busy | StoreError::OpenElsewhere) => "Close the other Guesscade, and try again.",
        Some(StoreError::Newer(_)) => "Use the newer Guesscade, or another folder with --data-dir.",
        Some(StoreError::BrokenLink(_)) => "Bring back what the link points to, or delete the link.",
        Some(StoreError::Gone) => "Continue, on the menu, has the unfinished games.",
        Some(StoreError::Io(..) | StoreError::Uncounted) => {
            "Check that the disk has room and that the data folder can be read and written, and try again."
        }
        Some(StoreError::Group(_)) => "`guesscade groups list` shows the classes.",
        Some(StoreError::NoPack(_) | StoreError::PackIsTaken(_) | StoreError::NoPreviousPack(_)) => {
            "`guesscade phrases list` shows the lists."
        }
        None if error.is::<Undealt>() => "Choose other --rounds or --phrases.",
        None if error.is::<io::Error>() => "Check where the input comes from and where the output goes.",
        None => SEE_HELP,
    }
}
