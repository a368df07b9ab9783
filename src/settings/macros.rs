//! The C preprocessor's `#define`, as resource files use it.

use std::collections::HashMap;

const DEEPEST: usize = 64;

/// The allowance of text, or of nesting, is used up.
#[derive(Debug)]
pub struct TooMuch;

pub fn charge(allowance: &mut usize, bytes: usize) -> Result<(), TooMuch> {
    *allowance = allowance.checked_sub(bytes).ok_or(TooMuch)?;
    Ok(())
}

struct Macro {
    parameters: Option<Vec<String>>,
    body: String,
}

#[derive(Default)]
pub struct Macros(HashMap<String, Macro>);

/// Splits off the word that `text` starts with, which may be empty.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()))
}

/// Splits off the first word, or else the first character.
fn split_token(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    Some(text.split_at(split_word(text).0.len().max(first.len_utf8())))
}

/// The items of a leading `(a, b)`, and what follows it.
fn split_arguments(text: &str) -> Option<(Vec<&str>, &str)> {
    let inner = text.strip_prefix('(')?;
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, character) in inner.char_indices() {
        match (character, depth) {
            (',' | ')', 0) => {
                arguments.push(inner[start..at].trim());
                start = at + 1;
                if character == ')' {
                    return Some((arguments, &inner[start..]));
                }
            }
            ('(', _) => depth += 1,
            (')', _) => depth -= 1,
            _ => {}
        }
    }
    None
}

impl Macros {
    /// `definition` is what follows `#define`.
    pub fn define(&mut self, definition: &str) {
        let (name, rest) = split_word(definition);
        let (parameters, body) = match split_arguments(rest) {
            Some((parameters, body)) => (Some(parameters.into_iter().map(String::from).collect()), body),
            None => (None, rest),
        };
        self.0.insert(name.into(), Macro { parameters, body: body.trim().into() });
    }

    pub fn undefine(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Every replacement is charged to `allowance`.
    pub fn expand(&self, text: &str, allowance: &mut usize) -> Result<String, TooMuch> {
        let mut expanded = String::with_capacity(text.len());
        self.expand_into(&mut expanded, text, &mut Vec::new(), allowance)?;
        Ok(expanded)
    }

    /// `active` are the macros being replaced, which stand for themselves meanwhile.
    fn expand_into<'a>(
        &'a self,
        out: &mut String,
        mut text: &str,
        active: &mut Vec<&'a str>,
        allowance: &mut usize,
    ) -> Result<(), TooMuch> {
        while let Some((token, rest)) = split_token(text) {
            text = rest;
            let defined = if active.contains(&token) { None } else { self.0.get_key_value(token) };
            let Some((name, found)) = defined else {
                out.push_str(token);
                continue;
            };
            charge(allowance, found.body.len() + 1)?;
            let mut body = found.body.clone();
            if let Some(parameters) = &found.parameters {
                let Some((arguments, rest)) = split_arguments(text) else {
                    // Looking for the closing bracket is work too.
                    charge(allowance, if text.starts_with('(') { text.len() } else { 0 })?;
                    out.push_str(token);
                    continue;
                };
                body = substitute(&body, parameters, &arguments, allowance)?;
                text = rest;
            }
            if active.len() == DEEPEST {
                return Err(TooMuch);
            }
            active.push(name);
            self.expand_into(out, &body, active, allowance)?;
            active.pop();
        }
        Ok(())
    }
}

fn substitute(
    mut body: &str,
    parameters: &[String],
    arguments: &[&str],
    allowance: &mut usize,
) -> Result<String, TooMuch> {
    let mut filled = String::new();
    while let Some((token, rest)) = split_token(body) {
        let given = parameters.iter().zip(arguments).find(|(parameter, _)| *parameter == token);
        let piece = given.map_or(token, |(_, argument)| argument);
        charge(allowance, piece.len() + parameters.len())?;
        filled.push_str(piece);
        body = rest;
    }
    Ok(filled)
}
