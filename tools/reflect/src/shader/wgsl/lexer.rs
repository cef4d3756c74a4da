//! Splits text into words and signs. Any text is accepted, since a dialect may hold anything.

/// A word, a number, a quoted string, `::`, or one other character.
#[derive(Clone, Copy)]
pub(super) struct Lexeme<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
    pub(super) starts_line: bool,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl Lexeme<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

impl<'a> Lexer<'a> {
    /// Reads `text` from byte `at` on.
    pub(super) fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// Where the last lexeme ended.
    pub(super) fn offset(&self) -> usize {
        self.at
    }

    pub(super) fn peek(&self) -> Option<Lexeme<'a>> {
        self.clone().next()
    }

    /// Takes the next lexeme only if it passes `test`.
    pub(super) fn next_if(&mut self, test: impl FnOnce(&Lexeme<'a>) -> bool) -> Option<Lexeme<'a>> {
        let lexeme = self.peek().filter(test)?;
        self.at = lexeme.end();
        Some(lexeme)
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.next_if(|lexeme| lexeme.text == text).is_some()
    }

    pub(super) fn next_on_line(&mut self) -> Option<Lexeme<'a>> {
        self.next_if(|lexeme| !lexeme.starts_line)
    }

    /// Takes the rest of `#NAME` or `#{NAME}`.
    pub(super) fn placeholder(&mut self) -> Option<&'a str> {
        let mut ahead = self.clone();
        let has_braces = ahead.eat("{");
        let name = ahead.next_if(|name| is_name(name.text))?;
        (!has_braces || ahead.eat("}")).then(|| {
            *self = ahead;
            name.text
        })
    }

    /// Where a comment starts that runs to the end of the text. Call it when no lexeme is left.
    pub(super) fn unclosed_comment(&self) -> Option<usize> {
        let closed = format!("{}\n;", &self.text[self.at..]);
        closed.find("/*").filter(|_| Lexer::new(&closed, 0).next().is_none()).map(|start| self.at + start)
    }

    pub(super) fn skip_line(&mut self) {
        while self.next_on_line().is_some() {}
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let bytes = self.text.as_bytes();
        let (mut start, mut starts_line) = (self.at, false);
        let len = loop {
            let rest = &bytes[start..];
            start += match rest {
                [] => return None,
                [b' ', ..] => 1,
                [b'/', b'/', ..] => line_len(rest),
                [b'/', b'*', ..] => block_comment_len(rest),
                [b':', b':', ..] => break 2,
                [b'"', ..] => break string_len(rest),
                _ => match (line_break_len(rest), blank_len(rest)) {
                    (0, 0) => break word_len(rest).max(1),
                    (0, len) => len,
                    (len, _) => {
                        starts_line = true;
                        len
                    }
                },
            };
        };
        self.at = start + len;
        Some(Lexeme { text: &self.text[start..self.at], start, starts_line })
    }
}

/// Whether a lexeme is a name, a keyword or a number.
pub(super) fn is_word(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 0x80.., ..])
}

/// Whether a lexeme is a name or a keyword.
pub(super) fn is_name(text: &str) -> bool {
    is_word(text) && !text.as_bytes()[0].is_ascii_digit()
}

/// The value of an integer literal.
pub(super) fn integer(text: &str) -> Option<i64> {
    let digits = text.strip_suffix(['u', 'i']).unwrap_or(text);
    match digits.strip_prefix("0x") {
        Some(hex) => i64::from_str_radix(hex, 16).ok(),
        None => digits.parse().ok(),
    }
}

/// WGSL's line breaks include U+0085, U+2028 and U+2029.
fn line_break_len(text: &[u8]) -> usize {
    match text {
        [b'\n'..=b'\r', ..] => 1,
        [0xC2, 0x85, ..] => 2,
        [0xE2, 0x80, 0xA8 | 0xA9, ..] => 3,
        _ => 0,
    }
}

/// WGSL's blanks include U+200E and U+200F. Files that were joined leave byte-order marks in the middle.
fn blank_len(text: &[u8]) -> usize {
    match text {
        [b' ' | b'\t', ..] => 1,
        [0xE2, 0x80, 0x8E | 0x8F, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

fn word_len(text: &[u8]) -> usize {
    let mut rest = text;
    loop {
        rest = match rest {
            [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', tail @ ..] => tail,
            [0x80..=0xFF, tail @ ..] if line_break_len(rest) + blank_len(rest) == 0 => tail,
            _ => return text.len() - rest.len(),
        };
    }
}

fn line_len(text: &[u8]) -> usize {
    let mut rest = text;
    loop {
        rest = match rest {
            [b' '..=b'~', tail @ ..] => tail,
            [_, tail @ ..] if line_break_len(rest) == 0 => tail,
            _ => return text.len() - rest.len(),
        };
    }
}

/// Block comments nest. An unclosed comment runs to the end of the file.
fn block_comment_len(text: &[u8]) -> usize {
    let (mut rest, mut depth) = (text, 0_usize);
    loop {
        (rest, depth) = match rest {
            [b'/', b'*', tail @ ..] => (tail, depth + 1),
            [b'*', b'/', tail @ ..] => (tail, depth - 1),
            [_, tail @ ..] => (tail, depth),
            [] => (rest, 0),
        };
        if depth == 0 {
            return text.len() - rest.len();
        }
    }
}

/// A quote that its line does not close stands alone.
fn string_len(text: &[u8]) -> usize {
    let mut rest = &text[1..];
    loop {
        rest = match rest {
            [b'"', tail @ ..] => return text.len() - tail.len(),
            [] | [b'\n', ..] => return 1,
            [_, tail @ ..] => tail,
        };
    }
}
