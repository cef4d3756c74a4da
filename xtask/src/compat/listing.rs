//! A crate's public API as lines, each of which a compatible version has too.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use public_api::PublicItem;
use public_api::tokens::Token;
use rustdoc_types::{Attribute, Crate, Id, Item, ItemEnum, StructKind};

/// Reads rustdoc's JSON.
pub(super) fn read(json: &Path) -> Result<BTreeSet<String>> {
    let unreadable = || format!("cannot read {}: this rustdoc may need a newer `public-api`", json.display());
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build().with_context(unreadable)?;
    let krate: Crate = serde_json::from_slice(&fs::read(json)?).with_context(unreadable)?;

    let mut lines = BTreeSet::new();
    for item in api.items() {
        let line = signature(item);
        if let Some(members) = krate.index.get(&Id(item.id().0)).and_then(|item| fixed_members(&krate, item)) {
            lines.insert(format!("{line}, with exactly these members: {}", members.join(", ")));
        }
        // A function may become `const`.
        lines.insert(line.replacen("pub const fn ", "pub fn ", 1).replacen("pub const unsafe ", "pub unsafe ", 1));
        lines.insert(line);
    }
    Ok(lines)
}

/// The item with its whole path. The types that it mentions lose their modules, which may be private, and may move.
fn signature(item: &PublicItem) -> String {
    let tokens: Vec<_> = item.tokens().collect();
    let kind = tokens.iter().position(|token| matches!(token, Token::Qualifier(word) if word == "pub"));
    let path = kind.and_then(|_| tokens.iter().position(|token| matches!(token, Token::Identifier(_))));
    let is_in_path = |token: &&&Token| !matches!(token, Token::Whitespace) && !matches!(token.text(), "(" | "<");
    let path_end = path.map_or(0, |start| start + tokens[start..].iter().take_while(is_in_path).count());

    let (head, mut rest) = tokens.split_at(path_end);
    let mut text: String = head.iter().map(|token| token.text()).collect();
    loop {
        rest = match rest {
            [Token::Identifier(_), separator, after @ ..] if separator.text() == "::" => after,
            [token, after @ ..] => {
                text += token.text();
                after
            }
            [] => return text,
        };
    }
}

/// The members that a user's `match`, struct literal or `impl` has to name in full, so that one more would break it.
fn fixed_members<'a>(krate: &'a Crate, item: &Item) -> Option<Vec<&'a str>> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    let members: Vec<&Id> = match &item.inner {
        ItemEnum::Enum(inner) if !inner.has_stripped_variants => inner.variants.iter().collect(),
        ItemEnum::Struct(inner) => match &inner.kind {
            StructKind::Unit => Vec::new(),
            StructKind::Tuple(fields) => fields.iter().map(Option::as_ref).collect::<Option<_>>()?,
            StructKind::Plain { fields, has_stripped_fields: false } => fields.iter().collect(),
            StructKind::Plain { .. } => return None,
        },
        ItemEnum::Trait(inner) => inner.items.iter().filter(|id| is_required(&krate.index[id])).collect(),
        _ => return None,
    };
    let mut names: Vec<_> = members.iter().filter_map(|id| krate.index[id].name.as_deref()).collect();
    names.sort_unstable();
    Some(names)
}

fn is_required(trait_item: &Item) -> bool {
    match &trait_item.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        ItemEnum::AssocType { type_, .. } => type_.is_none(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use xshell::{Shell, cmd};

    use super::*;

    const RELEASED: &str = "
        mod old_home { pub struct Buffer(u8); }
        pub use old_home::Buffer;
        impl Buffer { pub fn len(&self, unit: u8) -> usize { 0 } pub const fn new() -> Buffer { loop {} } }
        pub struct Point { pub x: f32, }
        pub enum Mode { On, }
        #[non_exhaustive] pub enum Error { Short, }
        pub trait Allocator { fn allocate(&self); }";

    fn lines(source: &str) -> BTreeSet<String> {
        let (shell, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        shell.change_dir(folder.path());
        shell.write_file("sample.rs", source).unwrap();
        let rustdoc = cmd!(shell, "rustdoc --edition=2024 -Zunstable-options --output-format=json sample.rs");
        rustdoc.env("RUSTC_BOOTSTRAP", "1").quiet().run().unwrap();
        read(&folder.path().join("doc/sample.json")).unwrap()
    }

    fn lost(edits: &[(&str, &str)]) -> String {
        let today = edits.iter().fold(RELEASED.to_owned(), |source, (from, to)| source.replace(from, to));
        Vec::from_iter(lines(RELEASED).difference(&lines(&today)).cloned()).join("\n")
    }

    #[test]
    #[ignore = "needs a rustdoc whose JSON `public-api` reads"]
    fn additions_and_private_moves_lose_nothing() {
        let edits = [
            ("old_home", "new_home"),
            ("pub fn len(&self, unit", "pub fn clear(&self) {} pub const fn len(&self, scale"),
            ("Short,", "Short, Long"),
            ("fn allocate(&self);", "fn allocate(&self); fn grow(&self) {}"),
        ];
        assert_eq!(lost(&edits), "");
    }

    #[test]
    #[ignore = "needs a rustdoc whose JSON `public-api` reads"]
    fn each_kind_of_break_is_named() {
        for (from, to, named) in [
            ("pub fn len", "fn len", "sample::Buffer::len"),
            ("-> usize", "-> u32", "sample::Buffer::len"),
            ("pub const fn new", "pub fn new", "pub const fn sample::Buffer::new"),
            ("Buffer(u8)", "Buffer(*mut u8)", "impl Send for Buffer"),
            ("pub x: f32,", "pub x: f32, y: f32", "sample::Point, with exactly these members: x"),
            ("On,", "On, Off", "sample::Mode, with exactly these members: On"),
            ("fn allocate(&self);", "fn allocate(&self); fn grow(&self);", "members: allocate"),
        ] {
            let lost = lost(&[(from, to)]);
            assert!(lost.contains(named), "after `{to}`, no `{named}` in:\n{lost}");
        }
    }
}
