//! Empties the bodies of functions in preprocessed source.
//!
//! A body decides no layout, but it calls what only a toolkit or the target's C library declares.

use super::tokens::{ATTRIBUTES, is_pack_pragma, tokens};

/// `source` with nothing between the braces of each function, and with its lines where they were.
///
/// A function that may decide a type or a constant stays: one that is `constexpr`, or whose result is deduced.
pub(super) fn remove(source: &str) -> String {
    let mut output = String::with_capacity(source.len());
    let mut declaration = Declaration::default();
    let mut tokens = tokens(source);
    while let Some(token) = tokens.next() {
        output += token;
        match declaration.take(token) {
            Braces::Enter => {}
            Braces::Keep => output.extend(until_closed(&mut tokens)),
            Braces::Empty => {
                let is_kept = |token: &&str| *token == "\n" || token.starts_with("# ") || is_pack_pragma(token);
                output.extend(until_closed(&mut tokens).filter(is_kept).chain(["}"]));
            }
        }
    }
    output
}

/// What to do with the text up to the matching brace.
enum Braces {
    /// Go on with the next token.
    Enter,
    Keep,
    Empty,
}

/// What has been seen of the present declaration.
#[derive(Default)]
struct Declaration<'a> {
    previous: &'a str,
    parentheses: usize,
    angle_brackets: usize,
    /// Between `operator` and its parameters, where `<` and `=` are a name.
    is_in_operator: bool,
    has_parameters: bool,
    has_member_initializers: bool,
    has_value: bool,
    is_deduced: bool,
    is_constant: bool,
}

impl<'a> Declaration<'a> {
    fn take(&mut self, token: &'a str) -> Braces {
        if token.starts_with(char::is_whitespace) || token.starts_with('#') {
            return Braces::Enter;
        }
        let previous = std::mem::replace(&mut self.previous, token);
        let is_outermost = self.parentheses == 0 && self.angle_brackets == 0;
        match token {
            "(" | "[" => {
                self.has_parameters |= token == "(" && is_outermost && !ATTRIBUTES.contains(&previous);
                self.is_in_operator = false;
                self.parentheses += 1;
            }
            ")" | "]" => self.parentheses = self.parentheses.saturating_sub(1),
            "{" if self.parentheses > 0 => return Braces::Keep,
            _ if self.parentheses > 0 => {}
            "{" => return self.open(previous),
            ";" | "}" => *self = Self::default(),
            _ if self.is_in_operator => {}
            "<" if !self.has_value => self.angle_brackets += 1,
            ">" => self.angle_brackets = self.angle_brackets.saturating_sub(1),
            _ if !is_outermost => {}
            "operator" => self.is_in_operator = true,
            "=" => self.has_value = true,
            ":" => self.has_member_initializers = self.has_parameters,
            "auto" => self.is_deduced = true,
            "->" => self.is_deduced = false,
            "constexpr" | "consteval" | "requires" => self.is_constant = true,
            _ => {}
        }
        Braces::Enter
    }

    fn open(&mut self, previous: &str) -> Braces {
        if self.angle_brackets > 0 && previous == ")" {
            // One `<` was a comparison, as in `enable_if_t<N < 4>`, and has hidden the parameters.
            (self.angle_brackets, self.has_parameters) = (0, true);
        }
        let initializes_member = self.has_member_initializers && !matches!(previous, ")" | "{" | ".");
        if self.has_value || initializes_member || self.angle_brackets > 0 && !self.has_parameters {
            return Braces::Keep;
        }
        match std::mem::take(self) {
            Self { has_parameters: false, .. } => Braces::Enter,
            Self { is_constant: false, is_deduced: false, .. } => Braces::Empty,
            _ => Braces::Keep,
        }
    }
}

/// The tokens up to and including the brace that closes an open one.
fn until_closed<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let mut depth = 1_usize;
    std::iter::from_fn(move || {
        let token = if depth > 0 { tokens.next()? } else { return None };
        depth = depth + usize::from(token == "{") - usize::from(token == "}");
        Some(token)
    })
}

#[cfg(test)]
mod tests {
    use super::remove;

    #[test]
    fn bodies_are_emptied() {
        for (source, expected) in [
            ("void k(int n) { if (n) { f<<<1, 1>>>(\"}\", '}', R\"x(\")})x\", 1'0); } }", "void k(int n) {}"),
            ("struct S { int f() const { x; } int a; };", "struct S { int f() const {} int a; };"),
            ("S::S() : a(1), b{2} { x; }", "S::S() : a(1), b{2} {}"),
            ("bool operator<(A, B) { x; } A &operator=(A) { x; }", "bool operator<(A, B) {} A &operator=(A) {}"),
            ("template <int N = (1)> auto f() -> V<N> { x; }", "template <int N = (1)> auto f() -> V<N> {}"),
            ("void f() {\n#pragma unroll\nx;\n# 9 \"a\"\n}", "void f() {\n\n\n# 9 \"a\"\n}"),
        ] {
            assert_eq!(remove(source), expected);
        }
    }

    #[test]
    fn what_decides_a_type_stays() {
        for source in [
            "struct __attribute__((aligned(16))) S : B<void(int)> { int a; };",
            "struct alignas(8) S { void (*f)(int); struct { int a; } b; int c = g(1); int d{2}; };",
            "template <class T> struct [[deprecated(\"no\")]] S<T(int)> { T a; };",
            "constexpr int n() { return 4; } auto m() { return 1; } int a[] = { f(1) };",
            "enum E : decltype(1) { A = f(1), B = 1 << 2 }; struct S { int a; };",
        ] {
            assert_eq!(remove(source), source);
        }
    }
}
