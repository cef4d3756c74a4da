//! Makes the module: each struct with the attribute that keeps it true to the shader.

use native_struct_reflect::shader::Selector;

use super::input::Input;
use super::items::Items;
use super::roots::{Root, Roots};
use crate::error::Result;
use crate::filter::Filter;
use crate::model::{Choice, Key, Module, Purpose, Record, ShaderFile, ShaderUse, Tie, Unwritable};
use crate::options::{Language, Options};

pub(crate) fn read(options: &Options, language: Language, filter: &Filter) -> Result<Module> {
    let input = Input::open(options, language)?;
    let Roots { found, failed } = Roots::choose(&input, filter)?;
    let (file, items) = (input.attribute(options)?, Items::new(options.math.unwrap_or_default()));
    let mut binder = Binder { input: &input, file, items, named: 0 };

    let mut wanted: Vec<_> = found.iter().map(|root| binder.add(root)).collect();
    wanted.extend(failed.into_iter().map(|(name, reason)| binder.items.insert(&name, Err(Unwritable(reason)))));
    let module = Module::collect(&wanted, |key| binder.items.all[key].clone());
    Ok(Module { files: input.files_read(), ..module })
}

struct Binder<'a> {
    input: &'a Input,
    file: ShaderFile,
    items: Items,
    /// How many of the items have been looked for by their names.
    named: usize,
}

impl Binder<'_> {
    fn add(&mut self, root: &Root) -> Key {
        let key = self.items.add(&root.name, &root.types, &root.block);
        self.tie_namesakes();
        let Some(record) = self.items.record_mut(&key).filter(|record| record.shader.0.is_none()) else { return key };
        let Some((choice, purpose)) = root.route.clone() else {
            let reason = "its name stands for several layouts, and no buffer holds just one of them";
            return self.items.insert(&root.name, Err(Unwritable(reason.into())));
        };
        let shader = ShaderUse(Some(Tie { file: self.file.clone(), choice: choice.clone(), purpose }));
        let suffix = match choice {
            Choice::Namesake | Choice::Entry(_) => {
                record.shader = shader;
                return key;
            }
            Choice::Variable(name) => name,
            Choice::Binding { set, binding } => format!("set{set}_binding{binding}"),
            Choice::PushConstants => "push".into(),
        };
        // Other structs may hold the record in other layouts, so this buffer gets one of its own.
        let record = Record { shader, ..record.clone() };
        self.items.insert(&format!("{}_{suffix}", root.name), Ok(record))
    }

    /// Gives each new struct an attribute if its name finds it alone, so that it can be uploaded by itself too.
    fn tie_namesakes(&mut self) {
        while let Some(name) = self.items.met.get(self.named).cloned() {
            self.named += 1;
            let Ok(selection) = self.input.select(Selector::Name(&name)) else { continue };
            let [root] = &Root::named(&name, &selection)[..] else { continue };
            let key = self.items.add(&name, &root.types, &root.block);
            let purpose = if root.is_vertex() { Purpose::Vertex } else { Purpose::Whole };
            // In arrays of two strides, it has no one size.
            if let (Some(record), ..=1) = (self.items.record_mut(&key), selection.matches[0].strides.len()) {
                record.shader = ShaderUse(Some(Tie { file: self.file.clone(), choice: Choice::Namesake, purpose }));
            }
        }
    }
}
