//! Holds the source to the rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The path of each module, such as `ui::shell`, and its code without comments and tests.
fn modules() -> BTreeMap<Vec<String>, String> {
    fn gather(folder: &Path, path: &[String], found: &mut BTreeMap<Vec<String>, String>) {
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
            let own = [path, std::slice::from_ref(&name)].concat();
            if ["tests", "samples", "fuzz", "lib", "main"].contains(&name.as_str()) {
                continue;
            } else if file.is_dir() {
                gather(&file, &own, found);
            } else {
                let text = fs::read_to_string(&file).unwrap();
                let code =
                    text.split("mod tests {").next().unwrap().lines().filter(|line| !line.trim().starts_with("//"));
                found.insert(if name == "mod" { path.to_vec() } else { own }, code.collect::<Vec<_>>().join("\n"));
            }
        }
    }
    let mut found = BTreeMap::new();
    // The program names the engine's modules as its own.
    for folder in ["engine/src", "screenshot/src", "src"] {
        gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &[], &mut found);
    }
    assert!(found.len() > 100);
    found
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The modules that `own` names: its children, and all that it reaches by `crate::` or `super::`.
fn imports(own: &[String], all: &BTreeMap<Vec<String>, String>) -> BTreeSet<Vec<String>> {
    let mut found: BTreeSet<_> = all.keys().filter(|other| other[..other.len() - 1] == *own).cloned().collect();
    for (start, root) in [("crate::", &own[..0]), ("super::", &own[..own.len() - 1])] {
        for rest in all[own].split(start).skip(1) {
            let statement = rest.split([';', '(']).next().unwrap();
            let (stem, leaves) = statement.split_once('{').unwrap_or((statement, "self"));
            for leaf in leaves.split(',') {
                let full: Vec<String> =
                    root.iter().cloned().chain(words(stem).chain(words(leaf)).map(String::from)).collect();
                found.extend(
                    (1..=full.len()).rev().map(|length| full[..length].to_vec()).find(|path| all.contains_key(path)),
                );
            }
        }
    }
    found.remove(own);
    found
}

#[test]
fn no_file_imports_one_that_leads_back_to_it() {
    let all = modules();
    let mut left: BTreeMap<_, _> = all.keys().map(|own| (own.clone(), imports(own, &all))).collect();
    let is_used = |own: &Vec<String>, left: &BTreeMap<_, BTreeSet<_>>| left.values().any(|used| used.contains(own));
    while let Some(free) =
        left.iter().find(|(own, used)| !is_used(own, &left) || !used.iter().any(|other| left.contains_key(other)))
    {
        left.remove(&free.0.clone());
    }
    assert_eq!(left.keys().map(|own| own.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_type_has_a_name_of_its_own_and_all_its_impls_in_its_file() {
    let all = modules();
    let mut homes = BTreeMap::new();
    for (own, line) in all.iter().flat_map(|(own, code)| code.lines().map(move |line| (own, line))) {
        let mut declaration = words(line).skip_while(|word| ["pub", "super"].contains(word));
        if !line.starts_with(' ')
            && declaration.next().is_some_and(|word| ["struct", "enum", "trait", "type"].contains(&word))
        {
            assert_eq!(homes.insert(declaration.next().unwrap(), own), None, "{line} in {own:?}");
        }
    }
    for (own, line) in all.iter().flat_map(|(own, code)| code.lines().map(move |line| (own, line))) {
        // A notation belongs with its format, which the type must not depend on.
        let is_notation = own.contains(&"board_text".to_owned()) && line.contains(" for ");
        let (Some(rest), false) = (line.strip_prefix("impl"), is_notation) else { continue };
        let subject = rest.rsplit_once(" for ").or_else(|| rest.rsplit_once("> ").filter(|(_, after)| *after != "{"));
        let home = words(subject.map_or(rest, |(_, after)| after)).next().and_then(|name| homes.get(name));
        assert!(home.is_none_or(|home| *home == own), "{line} in {own:?}");
    }
}
