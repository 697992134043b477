//! Prints the licences of the crates that are linked into the program, in any of its archives.
//!
//! After a change of dependencies: `cargo run --example crate_licences > assets/CRATES.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;

const TARGETS: &str = "--target x86_64-unknown-linux-musl --target x86_64-pc-windows-msvc \
    --target aarch64-apple-darwin --target x86_64-apple-darwin";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    manifest_path: String,
}

fn cargo(arguments: &str) -> Result<String, Box<dyn Error>> {
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Where there is a choice, the MIT licence is taken.
fn licence_texts(package: &Package) -> Result<Vec<String>, Box<dyn Error>> {
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(Path::new(&package.manifest_path).with_file_name(""))? {
        let (path, name) =
            entry.map(|entry| (entry.path(), entry.file_name().to_string_lossy().to_uppercase()))?;
        if path.is_file() && ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts.insert(name, fs::read_to_string(path)?.replace('\r', "").trim().to_owned());
        }
    }
    if texts.keys().any(|name| name.contains("MIT")) {
        texts.retain(|name, _| !name.contains("APACHE"));
    }
    if texts.is_empty() {
        return Ok(vec![mit_from_readme(package)?]);
    }
    Ok(texts.into_values().collect())
}

/// For a crate that was published without its licence files.
fn mit_from_readme(package: &Package) -> Result<String, Box<dyn Error>> {
    let readme = fs::read_to_string(Path::new(&package.manifest_path).with_file_name("README.md"))?;
    let copyright = readme.lines().find(|line| line.starts_with("Copyright"));
    let offers_mit = package.license.as_ref().is_some_and(|licence| licence.contains("MIT"));
    let terms = include_str!("../LICENSE").trim().split_once("Permission");
    match (copyright, terms) {
        (Some(copyright), Some((_, terms))) if offers_mit => Ok(format!("{copyright}\n\nPermission{terms}")),
        _ => Err(format!("{} has no licence text", package.name).into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let tree = cargo(&format!("tree --locked {TARGETS} --edges normal,no-proc-macro --prefix none"))?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Metadata = serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;
    let mut crates_by_text: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();

    println!("# Libraries\n\n| Crate | Licence |\n|---|---|");
    for package in &metadata.packages {
        if linked.contains(format!("{} v{}", package.name, package.version).as_str()) {
            println!(
                "| {} {} | {} |",
                package.name,
                package.version,
                package.license.as_deref().unwrap_or("")
            );
            for text in licence_texts(package)? {
                crates_by_text.entry(text).or_default().insert(&package.name);
            }
        }
    }
    for (text, crates) in crates_by_text {
        println!("\n## {}\n\n````text\n{text}\n````", Vec::from_iter(crates).join(", "));
    }
    Ok(())
}
