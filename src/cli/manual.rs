//! Shell completions and the man page.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use color_eyre::eyre::Result;

use super::args::Cli;
use super::output;

pub fn completions(shell: Shell) -> Result<()> {
    // Written to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "guesscade", &mut script);
    output::print(|out| Ok(out.write_all(&script)?))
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
