//! A SPIR-V module, ready to be read under any options.

use std::sync::{Arc, Mutex, PoisonError};

use super::module::Module;
use super::reader;
use super::specialization::answers_to;
use super::words::Words;
use crate::shader::error::{Error, ErrorKind, Format};
use crate::shader::options::{OptionKey, Options};

#[derive(Debug)]
pub(in crate::shader) struct Binary {
    words: Words,
    /// The last reading, since the structs that name a module mostly give the same options.
    last: Mutex<(Options, Arc<Module>)>,
}

impl Binary {
    pub(in crate::shader) fn read(bytes: &[u8]) -> Result<Self, Error> {
        let words = Words::new(bytes).map_err(|reason| Error::unreadable(Format::Spirv, ErrorKind::Source, reason))?;
        let options = Options::default();
        let module = read(&words, &options)?;
        Ok(Self { words, last: Mutex::new((options, module)) })
    }

    pub(in crate::shader) fn module(&self, options: &Options) -> Result<Arc<Module>, Error> {
        if !options.imports.is_empty() {
            return Err(Error::option(OptionKey::Imports, "SPIR-V has no imports: remove `imports`"));
        }
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if last.0.defines != options.defines || last.0.language != options.language {
            *last = (options.clone(), read(&self.words, options)?);
        }
        Ok(Arc::clone(&last.1))
    }
}

fn read(words: &Words, options: &Options) -> Result<Arc<Module>, Error> {
    let module =
        reader::read(words, options).map_err(|error| Error::unreadable(Format::Spirv, ErrorKind::Limit, error))?;
    match options.defines.keys().find(|name| !module.constants.iter().any(|constant| answers_to(constant, name))) {
        Some(name) => {
            let message = format!("it has no specialization constant named `{name}`, or was stripped of its names");
            Err(Error::unreadable(Format::Spirv, ErrorKind::Define, message))
        }
        None => Ok(Arc::new(module)),
    }
}
