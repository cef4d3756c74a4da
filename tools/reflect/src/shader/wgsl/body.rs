//! Finds the variables and the functions that one function names, by WGSL's scopes.

use std::rc::Rc;

use super::body_conditions::{self, CONDITIONAL_BLOCK};
use super::file::Declaration;
use super::index::ItemKind;
use super::predeclared::is_vector_or_matrix;
use super::scope::Meaning;
use super::survey::Survey;
use super::syntax::{self, path_len};
use super::tokens::{self, Token, UnsetFlag};
use crate::shader::error::{Error, ErrorKind};

const KEYWORDS: [&str; 14] = [
    "_",
    "break",
    "case",
    "const_assert",
    "continue",
    "continuing",
    "default",
    "discard",
    "else",
    "if",
    "loop",
    "return",
    "switch",
    "while",
];

#[derive(Default)]
pub(super) struct Body {
    /// Each with the reason why the function may not name it after all.
    pub(super) uses: Vec<(Declaration, Option<Rc<Error>>)>,
    /// Each parameter of a callee, with what is passed for it.
    pub(super) arguments: Vec<(Handle, Handle)>,
    /// Each texture that is sampled or gathered, with its sampler.
    pub(super) samplings: Vec<(Handle, Handle)>,
    /// Why it may use anything at all.
    pub(super) hidden: Option<Rc<Error>>,
}

/// What an expression of a texture or a sampler starts with.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Handle {
    Variable(Declaration),
    /// A function, and the index of a parameter.
    Parameter(Declaration, usize),
    Other,
}

struct Local {
    name: String,
    /// `None` until its value names something.
    handle: Option<Handle>,
    /// Why it may not be declared here.
    doubt: Option<Rc<Error>>,
}

/// A `{`, or the head of a `for`.
struct Block<'t> {
    opener: &'t Token,
    /// How many locals were declared before it.
    outer_locals: usize,
}

/// A `(` that is not closed yet.
struct Call {
    callee: Callee,
    /// What each argument so far starts with.
    arguments: Vec<Option<Handle>>,
}

enum Callee {
    /// More than one if a flag decides.
    Declared(Vec<Declaration>),
    /// A built-in that samples. A gather may take a component before the texture.
    Sampling {
        is_gather: bool,
    },
    Other,
}

struct Walk<'a> {
    survey: &'a Survey<'a>,
    function: &'a Declaration,
    body: Body,
    locals: Vec<Local>,
    /// The local whose declaration has not ended, and which is so not yet in scope.
    declaring: Option<Local>,
    blocks: Vec<Block<'a>>,
    calls: Vec<Call>,
}

impl Body {
    pub(super) fn read(survey: &Survey<'_>, function: &Declaration) -> Self {
        Self::try_read(survey, function)
            .unwrap_or_else(|error| Self { hidden: Some(Rc::new(error)), ..Self::default() })
    }

    fn try_read(survey: &Survey<'_>, function: &Declaration) -> Result<Self, Error> {
        let (context, item) = (survey.scope.context(), function.item());
        let line_before = function.file.index.text[..item.keyword].trim_end().lines().last().unwrap_or_default();
        if line_before.ends_with("virtual") && !line_before.contains("//") {
            return Err(
                function.error(ErrorKind::Import, format!("another file may replace the virtual `{}`", item.name))
            );
        }
        let tokens = body_conditions::apply(context, &function.file, tokens::function_body(context, function)?)?;
        let parameters = syntax::members(context, function, UnsetFlag::Include)?.into_iter().enumerate();
        let locals = parameters.map(|(index, parameter)| Local {
            name: parameter.name.text,
            handle: Some(Handle::Parameter(function.clone(), index)),
            doubt: parameter.name.doubt,
        });
        let (locals, body, blocks, calls) = (locals.collect(), Self::default(), Vec::new(), Vec::new());
        let mut walk = Walk { survey, function, body, locals, declaring: None, blocks, calls };
        let mut at = 0;
        while at < tokens.len() {
            at += walk.step(&tokens, at)?;
        }
        match (walk.blocks.first(), &tokens[..]) {
            (None, [_, ..]) => Ok(walk.body),
            _ => Err(function.error(ErrorKind::Syntax, format!("the body of `{}` lacks its `}}`", item.name))),
        }
    }
}

impl<'a> Walk<'a> {
    /// Takes in what starts at `at`, and returns how many tokens that is.
    fn step(&mut self, tokens: &'a [Token], at: usize) -> Result<usize, Error> {
        let (token, rest) = (&tokens[at], &tokens[at + 1..]);
        match &*token.text {
            "{" | CONDITIONAL_BLOCK | "for" => {
                self.blocks.push(Block { opener: token, outer_locals: self.locals.len() })
            }
            "}" => self.close_block(token)?,
            ";" => self.locals.extend(self.declaring.take()),
            "(" => self.calls.push(Call { callee: Callee::Other, arguments: vec![None] }),
            "," => self.calls.last_mut().into_iter().for_each(|call| call.arguments.push(None)),
            ")" => self.close_call(),
            "let" | "var" | "const" => {
                let len = template_len(rest);
                let local = |name: &Token| Local { name: name.text.clone(), handle: None, doubt: name.doubt.clone() };
                self.declaring = rest.get(len).map(local);
                return Ok(2 + len);
            }
            // A member follows, or a type, which can name no variable.
            "." | ":" if path_len(rest) > 0 => {
                let len = path_len(rest);
                return Ok(1 + len + if token.text == ":" { template_len(&rest[len..]) } else { 0 });
            }
            // The suffix of a number that the host gives, as in `#{COUNT}u`.
            text if text.starts_with('#') && rest.first().is_some_and(|next| next.range.start == token.range.end) => {
                return Ok(1 + path_len(rest));
            }
            text if KEYWORDS.contains(&text) || path_len(&tokens[at..]) == 0 => {}
            _ => return Ok(self.path(&tokens[at..])),
        }
        Ok(1)
    }

    fn close_block(&mut self, closer: &Token) -> Result<(), Error> {
        let Some(Block { opener, mut outer_locals }) = self.blocks.pop() else { return Ok(()) };
        let flags = [opener, closer].map(|brace| brace.doubt.as_ref().map(|doubt| &doubt.message));
        if let Some(doubt) = opener.doubt.as_ref().or(closer.doubt.as_ref()).filter(|_| flags[0] != flags[1]) {
            // The flag decides where a scope ends.
            return Err(Error::clone(doubt));
        }
        if opener.text == CONDITIONAL_BLOCK {
            let message = "what this block declares may be in scope after it: give such a local a name of its own";
            let doubt = Rc::new(self.function.file.error(ErrorKind::Disputed, opener.range.start, message));
            for local in &mut self.locals[outer_locals..] {
                local.doubt.get_or_insert(Rc::clone(&doubt));
            }
            return Ok(());
        }
        if let Some(head) = self.blocks.pop_if(|outer| outer.opener.text == "for") {
            outer_locals = head.outer_locals;
        }
        self.locals.truncate(outer_locals);
        Ok(())
    }

    fn close_call(&mut self) {
        let Some(Call { callee, arguments }) = self.calls.pop() else { return };
        let arguments: Vec<_> = arguments.into_iter().map(|handle| handle.unwrap_or(Handle::Other)).collect();
        match callee {
            Callee::Declared(functions) => {
                for (index, argument) in arguments.into_iter().enumerate().filter(|(_, it)| *it != Handle::Other) {
                    let parameters = functions.iter().map(|function| Handle::Parameter(function.clone(), index));
                    self.body.arguments.extend(parameters.map(|parameter| (parameter, argument.clone())));
                }
            }
            Callee::Sampling { is_gather } => {
                let pairs = arguments.windows(2).take(1 + usize::from(is_gather));
                self.body.samplings.extend(pairs.map(|pair| (pair[0].clone(), pair[1].clone())));
            }
            Callee::Other => {}
        }
    }

    /// Takes in the name that `tokens` start with, and the `(` of a call. Returns how many tokens that is.
    fn path(&mut self, tokens: &[Token]) -> usize {
        let (path, rest) = tokens.split_at(path_len(tokens));
        let name = &*path[0].text;
        let local = self.locals.iter().rfind(|local| path.len() == 1 && local.name == name);
        let (local, local_doubt) = (local.map(|it| it.handle.clone()), local.and_then(|it| it.doubt.clone()));
        let named = match (&local, local_doubt) {
            (None, _) => self.declarations(path, path[0].doubt.clone(), true),
            (Some(_), doubt @ Some(_)) => self.declarations(path, doubt, false),
            (Some(_), None) => Vec::new(),
        };
        let handle = match (named.iter().find(|it| it.item().kind.is_variable()), local.clone()) {
            (Some(variable), _) => Handle::Variable(variable.clone()),
            (None, local) => local.flatten().unwrap_or(Handle::Other),
        };
        let arguments = self.calls.iter_mut().filter_map(|call| call.arguments.last_mut());
        for start in arguments.chain(self.declaring.as_mut().map(|local| &mut local.handle)) {
            start.get_or_insert_with(|| handle.clone());
        }

        let is_built_in = local.is_none() && named.is_empty();
        if is_built_in && (matches!(name, "array" | "bitcast") || is_vector_or_matrix(name) || name.starts_with("coop"))
        {
            return path.len() + template_len(rest);
        }
        if rest.first().is_none_or(|next| next.text != "(") {
            return path.len();
        }
        let callee = match name {
            _ if !is_built_in => Callee::Declared(named),
            _ if name.starts_with("textureSample") => Callee::Sampling { is_gather: false },
            _ if name.starts_with("textureGather") => Callee::Sampling { is_gather: true },
            _ => Callee::Other,
        };
        self.calls.push(Call { callee, arguments: vec![None] });
        path.len() + 1
    }

    /// The variables, overrides or functions that a path may stand for, which are noted as used.
    fn declarations(&mut self, path: &[Token], mut doubt: Option<Rc<Error>>, must_exist: bool) -> Vec<Declaration> {
        let file = &self.function.file;
        let mut named = match self.survey.scope.resolve(file, path) {
            Ok(Meaning::Declared(declaration)) => vec![declaration],
            Ok(Meaning::Defined(_) | Meaning::Predeclared) => Vec::new(),
            // A flag chooses among declarations, or there is none and the host gives a constant.
            Err(error) if error.kind == ErrorKind::Define => {
                doubt.get_or_insert(Rc::new(error));
                self.survey.namesakes(file, &path[path.len() - 1].text)
            }
            Err(error) => {
                self.body.hidden = self.body.hidden.take().or(must_exist.then(|| Rc::new(error)));
                Vec::new()
            }
        };
        named.retain(|declaration| {
            let kind = declaration.item().kind;
            kind.is_variable() || kind.is_function() || kind == ItemKind::Override
        });
        self.body.uses.extend(named.iter().map(|declaration| (declaration.clone(), doubt.clone())));
        named
    }
}

/// How many of the tokens are a list such as `<f32, 3>`.
fn template_len(tokens: &[Token]) -> usize {
    let (mut angles, mut parentheses) = (0_usize, 0_usize);
    for (index, token) in tokens.iter().enumerate() {
        match (&*token.text, parentheses) {
            ("<", 0) => angles += 1,
            _ if angles == 0 => return 0,
            (">", 0) if angles == 1 => return index + 1,
            (">", 0) => angles -= 1,
            ("(", _) => parentheses += 1,
            (")", 1..) => parentheses -= 1,
            // A shift in the list, as in `array<u32, 1 << 4>`, has been taken for brackets. The names are then read as uses.
            (";" | "{" | "}" | "=" | ")", _) => return 0,
            _ => {}
        }
    }
    0
}
