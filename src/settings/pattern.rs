//! Matches resource patterns by Xrm's rules. x11rb's matcher gives only the winning value, but
//! choosing between two paths and naming a value's source need to know how well each line matches.

/// The name and the class of each level, from the application down.
pub type ResourcePath<'a> = [(&'a str, &'a str)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    /// Whether levels may be skipped before this one.
    pub loose: bool,
    pub word: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamePattern(pub Vec<Component>);

impl NamePattern {
    pub fn parse(text: &str) -> Option<Self> {
        let mut components = Vec::new();
        let mut loose = false;
        for piece in text.split_inclusive(['.', '*']) {
            let word = piece.trim_end_matches(['.', '*']).trim();
            if !word.is_empty() {
                components.push(Component { loose: std::mem::take(&mut loose), word: word.to_owned() });
            }
            loose |= piece.ends_with('*');
        }
        (!components.is_empty() && !text.ends_with(['.', '*'])).then_some(Self(components))
    }

    pub fn leaf(&self) -> &str {
        self.0.last().map_or("", |component| &component.word)
    }

    /// Whether it speaks to every program alike, as `*background` does.
    pub fn is_global(&self) -> bool {
        self.0.len() == 1
    }

    /// How well this matches `path`, if it does; greater is more specific.
    pub fn rank(&self, path: &ResourcePath) -> Option<u32> {
        rank(&self.0, path)
    }
}

/// One octal digit for each level, the first level counting most.
fn rank(components: &[Component], path: &ResourcePath) -> Option<u32> {
    let (Some((component, later)), Some((&(name, class), below))) = (components.split_first(), path.split_first())
    else {
        return (components.is_empty() && path.is_empty()).then_some(0);
    };
    let closeness = ["?", class, name].iter().rposition(|&word| word == component.word);
    let matched = closeness.and_then(|closeness| {
        let digit = 2 * closeness as u32 + if component.loose { 1 } else { 2 };
        Some(rank(later, below)? + (digit << (3 * below.len())))
    });
    if matched.is_none() && component.loose { rank(components, below) } else { matched }
}

#[cfg(test)]
mod tests {
    use x11rb::resource_manager::Database;

    use super::*;

    #[test]
    fn the_winner_is_the_one_that_x11rb_picks() {
        let path = [("xbomb", "XBomb"), ("form", "Form"), ("start", "Command"), ("font", "Font")];
        let patterns = [
            "*font",
            "*Font",
            "*.font",
            "XBomb*font",
            "xbomb*Font",
            "*start.font",
            "*Command*font",
            "*Form.start.font",
            "?.form*font",
            "xbomb.font",
            "xbomb.form.start.font",
            "XBomb.?.?.font",
            "*quit.font",
            "font",
            "*form*font",
        ];
        for (first, second) in patterns.iter().flat_map(|first| patterns.map(|second| (first, second))) {
            let ranks = [first, second].map(|text| NamePattern::parse(text).unwrap().rank(&path));
            let theirs = Database::new_from_data(format!("{first}: 0\n{second}: 1\n").as_bytes());
            let winner = theirs.get_value::<usize>("xbomb.form.start.font", "XBomb.Form.Command.Font").unwrap();
            assert_eq!(winner.and_then(|index| ranks[index]), ranks[0].max(ranks[1]), "{first} {second}");
        }
    }
}
