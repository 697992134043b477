//! Flags that take the same named values as the config.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, Error};

use crate::config::Named;

/// Takes every spelling that the config does, and lists the usual ones.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    Parser(PhantomData)
}

#[derive(Clone)]
struct Parser<T>(PhantomData<T>);

impl<T: Named + Send + Sync> TypedValueParser for Parser<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, typed: &OsStr) -> Result<T, Error> {
        let names = PossibleValuesParser::new(T::NAMES.iter().map(|(_, name)| *name));
        // Clap's own parser fails too, in clap's words.
        T::named(&typed.to_string_lossy())
            .map_or_else(|| names.parse_ref(command, arg, typed).map(|_| T::NAMES[0].0), Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::NAMES.iter().map(|(_, name)| PossibleValue::new(name))))
    }
}
