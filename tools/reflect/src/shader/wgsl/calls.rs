//! Finds the names that an entry point uses, through the functions of its own file.

use std::collections::{HashMap, HashSet};

use super::lexer::Lexer;

pub(super) struct Calls<'a> {
    pub(super) entry_points: Vec<String>,
    /// The words of each function, under any condition.
    words: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Calls<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut calls = Self { entry_points: Vec::new(), words: HashMap::new() };
        let (mut words, mut is_entry_point) = (Lexer::new(text, 0).map(|lexeme| lexeme.text), false);
        while let Some(word) = words.next() {
            match word {
                "@" => {
                    is_entry_point |= matches!(words.next(), Some("vertex" | "fragment" | "compute" | "task" | "mesh"))
                }
                "fn" => {
                    let name = words.next().unwrap_or_default();
                    calls.entry_points.extend(std::mem::take(&mut is_entry_point).then(|| name.into()));
                    let mut depth = 0;
                    let body = words.by_ref().take_while(|word| {
                        depth += i64::from(*word == "{") - i64::from(*word == "}");
                        depth > 0 || *word != "}"
                    });
                    calls.words.entry(name).or_default().extend(body);
                }
                _ => {}
            }
        }
        calls
    }

    pub(super) fn used_by(&self, entry: &'a str) -> HashSet<&'a str> {
        let (mut pending, mut used) = (vec![entry], HashSet::new());
        while let Some(word) = pending.pop() {
            if used.insert(word) {
                pending.extend(self.words.get(word).into_iter().flatten());
            }
        }
        used
    }
}
