//! Shell completions, the man page and the licences.

use std::io::{self, Write};

use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use color_eyre::eyre::Result;

use super::args::Cli;
use super::output;
use crate::games::{GameKind, Level};
use crate::phrases::{Language, packs};
use crate::text::joined;

pub fn completions(shell: Shell) -> Result<()> {
    // Written to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "guesscade", &mut script);
    if shell == Shell::Fish {
        fish_values(&Cli::command(), &mut script)?;
    }
    output::print(|out| Ok(out.write_all(&script)?))
}

/// The generator's script offers no value for a positional argument, or for a flag before the command.
fn fish_values(command: &clap::Command, script: &mut Vec<u8>) -> io::Result<()> {
    for argument in command.get_arguments() {
        let values = match argument.get_long() {
            Some("player") => joined(Level::ALL.map(|level| format!("cpu:{}", level.id())), " "),
            Some("phrases") => joined(packs::bundled_names(), " "),
            Some("language") => joined(Language::all().map(Language::code), " "),
            Some("board") => {
                let has_one = |game: &GameKind| game.filed_under() == *game && *game != GameKind::Lesson;
                joined(GameKind::all().filter(has_one).map(GameKind::id), " ")
            }
            _ => joined(argument.get_possible_values().iter().map(|value| value.get_name()), " "),
        };
        let here = format!("-n '__fish_seen_subcommand_from {}'", command.get_name());
        let no_files = if argument.get_value_hint() == ValueHint::FilePath { "" } else { " -f" };
        let place = match argument.get_long() {
            _ if values.is_empty() || !argument.get_action().takes_values() => continue,
            Some(flag) if argument.is_global_set() => format!("-l {flag} -r"),
            Some(flag) => format!("{here} -l {flag} -r"),
            None => here,
        };
        writeln!(script, "complete -c guesscade {place}{no_files} -a '{values}'")?;
    }
    command.get_subcommands().try_for_each(|subcommand| fish_values(subcommand, script))
}

pub fn licences() -> Result<()> {
    let texts = [
        concat!("# Guesscade\n\n", include_str!("../../LICENSE")),
        include_str!("../../assets/words/NOTICE.md"),
        include_str!("../../assets/CRATES.md"),
    ];
    output::write(texts.join("\n"))
}

/// One page for everything. The generator's own list of commands would point to a page for each.
pub fn man_page() -> Result<()> {
    let command = Cli::command().disable_help_subcommand(true);
    let page = Man::new(command.clone());
    output::print(|out| {
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        writeln!(out, ".SH COMMANDS")?;
        command.get_subcommands().try_for_each(|subcommand| describe(out, subcommand, "guesscade"))?;
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        verbatim(out, ".SH EXAMPLES", examples.trim_start_matches("Examples:\n"))?;
        Ok(page.render_version_section(out)?)
    })
}

fn describe(out: &mut dyn Write, command: &clap::Command, parent: &str) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    let help =
        command.clone().bin_name(&name).disable_help_flag(true).disable_help_subcommand(true).render_help();
    verbatim(out, &format!(".SS {name}"), &help.to_string())?;
    command.get_subcommands().try_for_each(|subcommand| describe(out, subcommand, &name))
}

fn verbatim(out: &mut dyn Write, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "{heading}\n.nf\n{}\n.fi", text.trim_end().replace('-', "\\-"))
}
