//! The expressions after `#if`: whole numbers, `defined`, `!`, comparisons, `&&`, `||` and brackets.

use super::macros::{Macros, split_word};

const LONGEST: usize = 1000;

type Operator = (&'static str, fn(i64, i64) -> bool);

/// From the loosest binding to the tightest.
const OPERATORS: [&[Operator]; 3] = [
    &[("||", |a, b| a != 0 || b != 0)],
    &[("&&", |a, b| a != 0 && b != 0)],
    &[
        ("==", |a, b| a == b),
        ("!=", |a, b| a != b),
        ("<=", |a, b| a <= b),
        (">=", |a, b| a >= b),
        ("<", |a, b| a < b),
        (">", |a, b| a > b),
    ],
];

/// None if `text` is not such an expression.
pub fn holds(text: &str, macros: &Macros, allowance: &mut usize) -> Option<bool> {
    let mut parser = Parser { rest: Some(text).filter(|text| text.len() <= LONGEST)?, macros, allowance };
    let value = parser.expression(0)?;
    parser.rest.trim().is_empty().then_some(value != 0)
}

struct Parser<'a> {
    rest: &'a str,
    macros: &'a Macros,
    allowance: &'a mut usize,
}

impl<'a> Parser<'a> {
    fn takes(&mut self, symbol: &str) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = split_word(self.rest.trim_start());
        self.rest = rest;
        Some(word).filter(|word| !word.is_empty())
    }

    fn expression(&mut self, level: usize) -> Option<i64> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut value = self.expression(level + 1)?;
        while let Some((_, apply)) = operators.iter().find(|(symbol, _)| self.takes(symbol)) {
            value = apply(value, self.expression(level + 1)?).into();
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<i64> {
        if self.takes("!") {
            return Some((self.operand()? == 0).into());
        }
        if self.takes("(") {
            let value = self.expression(0)?;
            return self.takes(")").then_some(value);
        }
        match self.word()? {
            "defined" => {
                let bracketed = self.takes("(");
                let name = self.word()?;
                (!bracketed || self.takes(")")).then(|| self.macros.is_defined(name).into())
            }
            // As in C, a name that stands for no number is 0.
            word => Some(self.macros.expand(word, self.allowance).ok()?.parse().unwrap_or(0)),
        }
    }
}
