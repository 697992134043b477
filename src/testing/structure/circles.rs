//! No files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};

use super::{sources, without_comments};

/// The code of each module, by its path, such as `crate::games::board`.
struct Modules(BTreeMap<String, String>);

impl Modules {
    fn read() -> Self {
        let module = |(file, source): (String, String)| {
            let path = format!("crate/{}", file.trim_end_matches(".rs")).replace('/', "::");
            (path.trim_end_matches("::mod").trim_end_matches("::main").into(), without_comments(&source))
        };
        Self(sources().into_iter().map(module).collect())
    }

    /// Each name that a module imports, with the path that it stands for. A glob is called `*`.
    fn imports(&self, module: &str) -> Vec<(String, String)> {
        let statements = self.0[module].split(';').filter_map(|statement| {
            let start =
                statement.rfind("use ").filter(|&at| at == 0 || statement[..at].ends_with([' ', '\n']))?;
            Some(&statement[start + 4..]).filter(|tree| !tree.contains(['"', '(']))
        });
        let leaves = statements.flat_map(|tree| {
            let (stem, leaves) = tree.split_once('{').unwrap_or(("", tree));
            leaves.split([',', '}']).map(move |leaf| format!("{stem}{}", leaf.trim()))
        });
        let named = |leaf: String| {
            let (path, alias) = leaf.split_once(" as ").unwrap_or((&leaf, ""));
            let path = path.trim_end_matches("::self");
            (if alias.is_empty() { path.rsplit("::").next().unwrap() } else { alias }.into(), path.into())
        };
        leaves.filter(|leaf| !leaf.is_empty() && !leaf.ends_with("::")).map(named).collect()
    }

    /// The module that `path` leads to from `from`, and whether it ends at an item in it.
    fn follow(&self, from: &str, path: &str) -> Option<(String, bool)> {
        let mut at = from.to_owned();
        for name in path.split("::") {
            let (child, imports) = (format!("{at}::{name}"), self.imports(&at));
            let imported = imports.iter().find(|(alias, path)| alias == name && path != name);
            let next = match (name, imported) {
                ("crate", _) => (name.into(), false),
                ("super", _) => (at.rsplit_once("::")?.0.into(), false),
                _ if self.0.contains_key(&child) => (child, false),
                (_, Some((_, path))) => self.follow(&at, path)?,
                (_, None) => {
                    let globs =
                        imports.iter().filter_map(|(_, path)| self.follow(&at, path.strip_suffix("::*")?));
                    (
                        globs
                            .map(|(module, _)| module)
                            .chain([at.clone()])
                            .find(|module| self.defines(module, name))?,
                        true,
                    )
                }
            };
            if next.1 {
                return Some(next);
            }
            at = next.0;
        }
        Some((at, false))
    }

    fn defines(&self, module: &str, name: &str) -> bool {
        let is_whole =
            |(at, found): (usize, &str)| !self.0[module][at + found.len()..].starts_with(is_in_a_name);
        let kinds = ["fn", "const", "static", "struct", "enum", "trait", "type"];
        kinds.iter().any(|kind| self.0[module].match_indices(&format!("{kind} {name}")).any(is_whole))
    }

    /// The modules whose items this one uses. Those that it lies in don't count: a folder is one whole,
    /// and its `mod.rs` holds what the files in it share.
    fn used_by(&self, module: &str) -> BTreeSet<String> {
        let imports = self.imports(module);
        let code = self.0[module].lines().filter(|line| !line.contains("use "));
        let words = code.flat_map(|line| line.split(|c| !is_in_a_name(c) && c != ':'));
        let paths: BTreeSet<&str> =
            words.filter(|word| word.contains("::")).chain(imports.iter().map(|(_, path)| &**path)).collect();
        let items =
            paths.into_iter().filter_map(|path| self.follow(module, path)).filter(|(_, is_item)| *is_item);
        items
            .map(|(used, _)| used)
            .filter(|used| !format!("{module}::").starts_with(&format!("{used}::")))
            .collect()
    }
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = Modules::read();
    let mut left: BTreeMap<&String, BTreeSet<String>> =
        modules.0.keys().map(|module| (module, modules.used_by(module))).collect();
    assert!(
        left[&"crate::games::seats".to_owned()].contains("crate::games::moves"),
        "re-exports are followed"
    );
    // Whatever uses nothing that is left, or is used by nothing, is in no circle.
    loop {
        let before = left.clone();
        left.values_mut().for_each(|used| used.retain(|module| before.contains_key(module)));
        left.retain(|module, used| {
            !used.is_empty() && before.values().any(|others| others.contains(*module))
        });
        if left == before {
            break;
        }
    }
    let walk = std::iter::successors(left.keys().next().copied(), |module| left[module].first());
    let circle: BTreeSet<&String> = walk.skip(left.len()).take(left.len()).collect();
    assert!(circle.is_empty(), "{circle:?}");
}
