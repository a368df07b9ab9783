//! The resource that a mistaken name was meant to be.

use super::pattern::NamePattern;
use super::table::{self, Resource};

const MOST_SLIPS: usize = 2;

/// By its shortest name.
pub fn for_pattern(pattern: &NamePattern) -> Option<String> {
    let slips = |typed: &str, name: &str| strsim::levenshtein(&typed.to_lowercase(), &name.to_lowercase());
    let owner = pattern.0.iter().rev().nth(1).map_or("", |component| &component.word);
    let short_name = |resource: Resource| match resource {
        Resource::Application((leaf, _)) => ("xbomb", leaf.to_owned()),
        Resource::Grid((leaf, _)) => ("grid", format!("grid.{leaf}")),
        Resource::Element(paths, (leaf, _)) => {
            let element = paths[0].last().map_or("", |&(name, _): &table::Word| name);
            (element, format!("{element}.{leaf}"))
        }
    };
    let rated = Resource::all().map(|resource| (slips(pattern.leaf(), resource.leaf().0), short_name(resource)));
    let near = rated.filter(|&(slips, _)| slips <= MOST_SLIPS);
    near.min_by_key(|(of_leaf, (own_owner, _))| (*of_leaf, slips(owner, own_owner))).map(|(_, (_, name))| name)
}
