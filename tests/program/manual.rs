//! The manual against the program: its examples run, its list of commands is whole, and its links lead somewhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{BINARY, Sandbox, files_in, finish};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(ROOT);
    let files =
        [root.join("README.md"), root.join("CHANGELOG.md")].into_iter().chain(files_in(&root.join("docs")));
    files
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

/// Each page starts from an empty data folder, and its commands follow on from each other.
#[test]
fn every_example_runs() {
    let mut examples = 0;
    for (path, page) in pages() {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.path("docs/examples")).unwrap();
        for file in files_in(&Path::new(ROOT).join("docs/examples")) {
            fs::copy(&file, sandbox.path("docs/examples").join(file.file_name().unwrap())).unwrap();
        }
        for example in
            blocks(&page, "sh").flat_map(str::lines).filter_map(|line| line.strip_prefix("guesscade "))
        {
            let arguments = shlex::split(example.split(" > ").next().unwrap()).unwrap();
            let ran = finish(sandbox.command(BINARY).args(arguments).spawn().unwrap(), "");
            assert_eq!(ran.status, Some(0), "{}: {example}: {ran:?}", path.display());
            examples += 1;
        }
    }
    assert!(examples > 20, "only {examples} examples were found");
}

fn flags_in(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    words
        .filter(|word| word.starts_with("--") && !word.trim_matches('-').is_empty())
        .map(String::from)
        .collect()
}

/// Each command, such as `scores import`, with the flags that its help lists.
fn commands(sandbox: &Sandbox, parent: &str) -> Vec<(String, BTreeSet<String>)> {
    let help = sandbox.ok(&format!("{parent} --help"), "");
    let first_column = |line: &str| line.trim().split("  ").next().unwrap().to_owned();
    let flags = help.lines().map(first_column).filter(|it| it.starts_with('-')).flat_map(|it| flags_in(&it));
    let children = help.lines().skip_while(|&line| line != "Commands:").skip(1).map(first_column);
    let mut found = vec![(parent.trim().to_owned(), flags.collect())];
    for child in children.take_while(|child| !child.is_empty()).filter(|child| child != "help") {
        found.extend(commands(sandbox, &format!("{parent} {child}")));
    }
    found
}

#[test]
fn the_list_of_commands_matches_the_help() {
    let page = include_str!("../../docs/command-line.md");
    let usages: Vec<&str> =
        blocks(page, "text").flat_map(|block| block.split("\nguesscade ")).skip(1).collect();
    let first_cells = [page, include_str!("../../docs/word-lists.md")].into_iter().flat_map(str::lines);
    let mut shared: BTreeSet<String> = first_cells
        .filter_map(|row| row.strip_prefix("| `--")?.split('|').next())
        .flat_map(|cell| flags_in(&format!("--{cell}")))
        .collect();
    shared.extend(["--help", "--version"].map(String::from));

    let commands = commands(&Sandbox::new(), "");
    assert_eq!(
        usages.len(),
        commands
            .iter()
            .skip(1)
            .filter(|(name, _)| !["groups", "phrases", "config"].contains(&name.as_str()))
            .count()
    );
    for usage in usages {
        let name: Vec<&str> =
            usage.split_whitespace().take_while(|word| word.starts_with(char::is_lowercase)).collect();
        let (_, flags) = commands.iter().find(|(known, _)| *known == name.join(" ")).expect(usage);
        assert!(flags_in(usage).is_subset(flags), "{usage}");
        assert_eq!(flags - &shared, &flags_in(usage) - &shared, "{usage}");
    }
}

#[test]
fn every_link_leads_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (path, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            if link.starts_with("https://") {
                continue;
            }
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section =
                |text: String| text.lines().any(|line| line.starts_with('#') && anchor(line) == section);
            let is_there = if section.is_empty() {
                target.exists()
            } else {
                fs::read_to_string(target).is_ok_and(has_section)
            };
            assert!(is_there, "{}: {link}", path.display());
        }
    }
}
