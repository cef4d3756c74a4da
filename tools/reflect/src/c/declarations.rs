//! Splits preprocessed C++ into its outermost declarations, and finds the names that each declares.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::model::Declares;
use super::syntax::is_word_character;
use super::tokens::{ATTRIBUTES, is_pack_pragma, tokens};

/// The section that `__global__` puts a kernel in. Mach-O asks for the comma, and the other formats allow it.
pub(super) const KERNEL_SECTION: &str = "\"__TEXT,__kernels\"";

const TAGS: [&str; 4] = ["struct", "class", "union", "enum"];

/// Tells a declaration from each other one, by its tokens, its namespace and the packing before it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u64);

/// A declaration, or a brace of a namespace, with the space and the directives before it.
pub(super) struct Declaration<'a> {
    pub(super) text: &'a str,
    /// Its tokens, without those.
    pub(super) words: Vec<&'a str>,
    pub(super) fingerprint: Fingerprint,
    /// The namespaces around it, as in `sim::detail::`.
    pub(super) scope: String,
    /// As the last line marker before its end spells it.
    pub(super) file: &'a str,
    pub(super) is_in_system_header: bool,
    /// It is `None` for a brace of a namespace, or of `extern "C"`.
    pub(super) declares: Option<Declares>,
    pub(super) names: Vec<&'a str>,
    pub(super) has_parameters: bool,
}

/// All of `source`, in order.
pub(super) fn split(source: &str) -> Vec<Declaration<'_>> {
    let (mut all, mut scopes, mut packing) = (Vec::new(), Vec::<String>::new(), Vec::new());
    let (mut start, mut end, mut file, mut is_in_system_header) = (0, 0, "", false);
    let (mut words, mut outline) = (Vec::new(), Outline::default());
    for token in tokens(source).chain([""]) {
        end += token.len();
        if let Some((name, flags)) = token.strip_prefix("# ").and_then(|rest| rest.split_once('"')?.1.rsplit_once('"'))
        {
            (file, is_in_system_header) = (name, flags.contains('3'));
        }
        packing.extend(is_pack_pragma(token).then_some(token));
        if token.starts_with(char::is_whitespace) || token.starts_with('#') {
            continue;
        }
        words.push(token);
        let is_brace = matches!(words[..], ["}" | ""] | ["extern", "\"C\"" | "\"C++\"", "{"])
            || matches!(words[..], ["namespace", .., "{"] | ["inline", "namespace", .., "{"]);
        if !(is_brace || outline.ends_with(token) || token.is_empty()) {
            continue;
        }
        let (words, outline, scope) = (std::mem::take(&mut words), std::mem::take(&mut outline), scopes.concat());
        match words[..] {
            ["}"] => _ = scopes.pop(),
            ["namespace", ..] if is_brace => {
                let names = words[1..].iter().take_while(|word| !ATTRIBUTES.contains(word) && **word != "{");
                scopes.push(names.filter(|word| **word != "::").map(|name| format!("{name}::")).collect());
            }
            _ => scopes.extend(is_brace.then(String::new)),
        }
        let mut hasher = DefaultHasher::new();
        (&words, &scope, &packing).hash(&mut hasher);
        let (text, fingerprint) = (&source[start..end], Fingerprint(hasher.finish()));
        let (declares, names) = ((!is_brace).then(|| outline.declares(&words)), outline.names());
        let has_parameters = outline.has_parameters;
        all.push(Declaration {
            has_parameters,
            text,
            words,
            fingerprint,
            scope,
            file,
            is_in_system_header,
            declares,
            names,
        });
        start = end;
    }
    all
}

impl Declaration<'_> {
    /// Whether it is no brace of a namespace, and lies in no library.
    pub(super) fn is_users(&self) -> bool {
        self.declares.is_some() && !self.is_in_system_header
    }

    /// Its line ends, line markers and packing alone, which keep all that follows as it is.
    pub(super) fn blank(&self) -> impl Iterator<Item = &str> {
        tokens(self.text).filter(|token| *token == "\n" || token.starts_with("# ") || is_pack_pragma(token))
    }
}

/// The tokens of a declaration that lie in no brackets, as far as they have been read.
#[derive(Default)]
struct Outline<'a> {
    previous: &'a str,
    depth: usize,
    angle_brackets: usize,
    /// The last word so far.
    last: Option<&'a str>,
    /// The last word before the parameters, the value, the bases or the members.
    name: Option<Option<&'a str>>,
    /// The enumerators, and the declarators after a comma.
    more_names: Vec<&'a str>,
    awaits_declarator: bool,
    has_tag: bool,
    has_bases: bool,
    is_unscoped_enum: bool,
    has_parameters: bool,
    has_value: bool,
    has_member_initializers: bool,
    /// The outermost brace that is open is that of a function's body.
    is_in_body: bool,
    is_typedef: bool,
    is_constant: bool,
    /// The `(` of `void (*name)(int)` has just been read, with its `*`.
    awaits_pointer_name: bool,
}

impl<'a> Outline<'a> {
    /// Takes the next token, and returns whether it is the last.
    fn ends_with(&mut self, token: &'a str) -> bool {
        let (previous, is_word) = (std::mem::replace(&mut self.previous, token), token.starts_with(is_word_character));
        let is_outermost = self.depth == 0 && self.angle_brackets == 0;
        if std::mem::take(&mut self.awaits_pointer_name) && is_word {
            (self.name, self.last, self.has_value) = (Some(Some(token)), Some(token), true);
        }
        if is_word && self.is_unscoped_enum && self.depth == 1 && matches!(previous, "{" | ",") {
            self.more_names.push(token);
        }
        if is_word && std::mem::take(&mut self.awaits_declarator) {
            self.more_names.push(token);
        }
        // One `<` was a comparison, as in `enable_if_t<N < 4>`.
        if self.angle_brackets > 0 && (token == KERNEL_SECTION || (self.depth, previous, token) == (0, ")", "{")) {
            self.has_parameters |= token == "{";
            self.angle_brackets = 0;
        }
        match token {
            "(" | "[" | "{" => {
                self.has_bases &= token != "{";
                let is_attribute = token == "(" && ATTRIBUTES.contains(&previous) || token == "[";
                self.has_parameters |= is_outermost && token == "(" && !is_attribute && self.name.is_none();
                if is_outermost && !is_attribute {
                    self.name.get_or_insert(self.last);
                }
                if self.depth == 0 {
                    let initializes_member = self.has_member_initializers && !matches!(previous, ")" | "}" | ".");
                    self.is_in_body = token == "{" && self.has_parameters && !self.has_value && !initializes_member;
                }
                self.depth += 1;
            }
            ")" | "]" | "}" => {
                self.depth = self.depth.saturating_sub(1);
                return self.depth == 0 && self.is_in_body;
            }
            "*" if previous == "(" && self.depth == 1 && self.has_parameters => self.awaits_pointer_name = true,
            _ if self.depth > 0 => {}
            ";" => return true,
            "<" => self.angle_brackets += 1,
            ">" => self.angle_brackets = self.angle_brackets.saturating_sub(1),
            _ if !is_outermost => {}
            "operator" => (self.name, self.has_parameters) = (Some(None), true),
            "=" | ":" => {
                self.has_value |= token == "=" && !self.has_parameters;
                self.has_member_initializers |= token == ":" && self.has_parameters;
                self.has_bases |= token == ":";
                self.name.get_or_insert(self.last);
            }
            "," if !self.has_bases && !self.has_member_initializers => {
                self.name.get_or_insert(self.last);
                self.awaits_declarator = true;
            }
            "typedef" => self.is_typedef = true,
            "constexpr" | "consteval" | "auto" => self.is_constant = true,
            _ if TAGS.contains(&token) => {
                (self.has_tag, self.is_unscoped_enum, self.last) = (true, token == "enum", None)
            }
            // A member that is defined outside its class, and `using std::size_t`, declare no new name.
            _ if previous == "::" && !self.has_tag => self.last = None,
            "final" | "static_assert" | "_Static_assert" => {}
            _ if is_word && !ATTRIBUTES.contains(&token) => self.last = Some(token),
            _ => {}
        }
        false
    }

    fn names(&self) -> Vec<&'a str> {
        let alias = self.last.filter(|last| self.is_typedef && Some(Some(*last)) != self.name && self.name.is_some());
        alias.into_iter().chain(self.name.unwrap_or(self.last)).chain(self.more_names.iter().copied()).collect()
    }

    fn declares(&self, words: &[&str]) -> Declares {
        let is_template = words.windows(3).any(|words| matches!(words, ["template", "<", first] if *first != ">"));
        match self {
            _ if words.contains(&KERNEL_SECTION) && is_template => Declares::KernelTemplate,
            _ if words.contains(&KERNEL_SECTION) => Declares::Kernel,
            Self { has_parameters: true, has_value: false, is_constant: false, is_typedef: false, .. } => {
                Declares::Function
            }
            Self { has_tag: true, has_parameters: false, .. } if !is_template && words.contains(&"{") => Declares::Type,
            _ => Declares::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_declaration_is_found_with_its_names() {
        let source = "namespace a::b { typedef struct Tag { int x; } Alias; extern \"C\" { void f(int n) {} } }
            template <class T = int> struct __attribute__((packed)) Row<T, 1> final : Base<T> { T x; } ;
            bool operator<(A, A) {} S::S() : a{1}, b(2) {} using Real = float; typedef Row *(*Callback)(int); using namespace a::b;
            constexpr int LEN[] = { g(1) }; enum class Mode : int { On }; static_assert(LEN[0] < 2);
            enum { A = B, C }; int a = b, *c; using Map = Of<int, float, char>; struct D : A, C {};\n";
        let all = split(source);
        assert_eq!(String::from_iter(all.iter().map(|it| it.text)), source);
        let named =
            all.iter().filter(|it| it.declares.is_some()).map(|it| format!("{}{}", it.scope, it.names.join(" ")));
        let expected = [
            "a::b::Alias Tag",
            "a::b::f",
            "Row",
            "",
            "",
            "Real",
            "Callback",
            "",
            "LEN",
            "Mode",
            "",
            "A C",
            "a c",
            "Map",
            "D",
        ];
        assert_eq!(Vec::from_iter(named), expected);
    }
}
