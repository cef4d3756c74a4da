//! Names in generated source and in advice.

use std::borrow::Cow;

/// The keywords of every edition that `r#` turns into names.
const ESCAPABLE: [&str; 48] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn", "else", "enum",
    "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro", "match", "mod", "move",
    "mut", "override", "priv", "pub", "ref", "return", "static", "struct", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];

/// The keywords that have no raw form.
const UNESCAPABLE: [&str; 5] = ["Self", "_", "crate", "self", "super"];

/// How many names an error offers.
const MAX_NEAREST: usize = 5;

/// The name as Rust source spells it: `type` gives `r#type`, and `self`, which has no raw form, gives `self_`.
pub fn identifier(name: &str) -> Cow<'_, str> {
    if ESCAPABLE.contains(&name) {
        format!("r#{name}").into()
    } else if UNESCAPABLE.contains(&name) {
        format!("{name}_").into()
    } else {
        name.into()
    }
}

/// The few `names` that are most like `wanted`, the best first. It is empty only if `names` is.
///
/// Case does not count, and a name that contains `wanted` comes before one that merely resembles it.
fn nearest<'a>(wanted: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let wanted = wanted.to_lowercase();
    let rank = |name: &'a str| {
        let lowercase = name.to_lowercase();
        (!lowercase.contains(&wanted), native_struct_names::distance(&wanted, name), name)
    };
    let mut ranked: Vec<_> = names.into_iter().map(rank).collect();
    ranked.sort_unstable();
    ranked.dedup();
    ranked.into_iter().take(MAX_NEAREST).map(|(_, _, name)| name).collect()
}

/// The end of an error about an unknown name, such as "the nearest names are `a`, `b` and `c`".
pub fn nearest_advice<'a>(wanted: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    match &nearest(wanted, names)[..] {
        [] => "there are none".to_owned(),
        [only] => format!("the nearest name is `{only}`"),
        [others @ .., last] => format!("the nearest names are `{}` and `{last}`", others.join("`, `")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_become_names() {
        assert_eq!(["type", "gen", "self", "union"].map(identifier), ["r#type", "r#gen", "self_", "union"]);
    }

    #[test]
    fn nearest_names_come_best_first_and_once() {
        let names = ["Camera", "Light", "PointLightList", "Lights", "Light", "Fog", "Sky", "Material"];
        assert_eq!(nearest("Ligth", names)[..2], ["Light", "Lights"]);
        assert_eq!(nearest("light", names)[..3], ["Light", "Lights", "PointLightList"]);
        assert_eq!(nearest("x", names).len(), MAX_NEAREST);
    }

    #[test]
    fn advice_is_a_phrase_for_any_number_of_names() {
        assert_eq!(nearest_advice("a", []), "there are none");
        assert_eq!(nearest_advice("a", ["b"]), "the nearest name is `b`");
        assert_eq!(nearest_advice("a", ["c", "ab", "b"]), "the nearest names are `ab`, `b` and `c`");
    }
}
