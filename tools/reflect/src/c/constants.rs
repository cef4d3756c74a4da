//! Reads the values of macros, enumerators and constant variables.
//!
//! Debug information has only the enumerators. So each value initialises data behind a mark, by which it is found again
//! in an object file of any format.

use std::collections::HashMap;

use super::error::Error;
use super::language::Language;
use super::probe::{PREFIX, Probe};
use super::source::Source;
use super::syntax::is_constant_name;

const MARK: &str = "native-struct:=";
/// The mark with its NUL, then four words: 1, the index, the integer and the float. The 1 shows the byte order.
const RECORD_SIZE: usize = 16 + 4 * 8;

/// The value of a constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    /// A whole number, of any type.
    Integer(i128),
    /// Any other number.
    Real(f64),
}

impl Source {
    /// The value of each name, or `None` where it is not a constant number.
    ///
    /// # Errors
    ///
    /// The source does not compile, or a name is not an identifier, which in C++ may have scopes.
    pub fn constants(&self, target: Option<&str>, names: &[&str]) -> Result<Vec<Option<Constant>>, Error> {
        let language = self.language.with_flags(&self.flags)?;
        match names.iter().find(|name| !is_constant_name(name, language)) {
            Some(name) => Err(Error::new(format!("{name:?} cannot be the name of a {language} constant"), "")),
            None => self.evaluate(target, names),
        }
    }

    /// As [`constants`](Self::constants), for expressions. Each must be made of names that the compiler gave.
    ///
    /// # Errors
    ///
    /// The source does not compile.
    pub fn evaluate(&self, target: Option<&str>, names: &[&str]) -> Result<Vec<Option<Constant>>, Error> {
        let mut probe = Probe::new(self, target)?;
        let language = probe.language();
        let declarations: Vec<_> =
            names.iter().enumerate().map(|(index, name)| declare(index, name, language)).collect();
        let compiled = probe.ask("", &declarations)?;
        let records = compiled.object.bytes.windows(RECORD_SIZE).filter(|bytes| bytes.starts_with(MARK.as_bytes()));
        let values: HashMap<_, _> = records.filter_map(decode).collect();
        let value = |(index, name)| match values.get(&index) {
            None if !compiled.refused.contains_key(&index) => Err(Error::unreadable(format!("it lacks `{name}`"))),
            value => Ok(value.copied()),
        };
        names.iter().enumerate().map(value).collect()
    }
}

fn declare(index: usize, name: &str, language: Language) -> String {
    let (storage, word) = match language {
        Language::C => ("const", "long long"),
        Language::Cpp | Language::Cuda => ("extern constexpr", "long long"),
        Language::OpenCl => ("__constant", "long"),
    };
    let ty = format!("struct {PREFIX}{index}");
    let real = format!("(double)({name})");
    let integer = format!("{real} > -1e19 && {real} < 2e19 ? ({word})({name}) : 0");
    format!(
        "{ty} {{ char {PREFIX}mark[16]; {word} {PREFIX}words[3]; double {PREFIX}real; char {PREFIX}end; }}; \
         {storage} {ty} {PREFIX}v{index} = {{ \"{MARK}\", {{ 1, {index}, {integer} }}, {real}, 1 }};"
    )
}

fn decode(record: &[u8]) -> Option<(usize, Constant)> {
    let (words, _) = record[16..].as_chunks::<8>();
    let read = [u64::from_le_bytes, u64::from_be_bytes].into_iter().find(|read| read(words[0]) == 1)?;
    let (index, bits, real) = (read(words[1]), read(words[2]), f64::from_bits(read(words[3])));
    let integer = if real < 0.0 { i128::from(bits.cast_signed()) } else { i128::from(bits) };
    let value =
        if (integer as f64).to_bits() == real.to_bits() { Constant::Integer(integer) } else { Constant::Real(real) };
    Some((usize::try_from(index).ok()?, value))
}
