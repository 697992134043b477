//! What to do about an error. The command line prints it under the error, and the screens leave it out.

use color_eyre::eyre::Report;
use derive_more::{Display, Error};

#[derive(Debug, Display, Error)]
#[display("{error:#}")]
pub struct Advised {
    #[error(not(source))]
    pub error: Report,
    pub suggestion: String,
}

pub trait Advise {
    fn suggestion(self, suggestion: impl ToString) -> Self;
}

impl Advise for Report {
    /// An error that has a suggestion keeps it, since that one was made nearer the cause.
    fn suggestion(self, suggestion: impl ToString) -> Self {
        if self.is::<Advised>() {
            self
        } else {
            Advised { error: self, suggestion: suggestion.to_string() }.into()
        }
    }
}

impl<T> Advise for Result<T, Report> {
    fn suggestion(self, suggestion: impl ToString) -> Self {
        self.map_err(|error| error.suggestion(suggestion))
    }
}
