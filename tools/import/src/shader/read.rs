//! Makes the module: each struct with the attribute that keeps it true to the shader.

use std::collections::HashMap;

use native_struct_reflect::shader::Selector;

use super::input::{Input, with_detail};
use super::interface;
use super::items::Items;
use super::roots::{Failure, Root, Roots};
use crate::error::Result;
use crate::filter::Filter;
use crate::model::{Choice, Interface, Key, Module, Purpose, Record, ShaderAttribute, ShaderFile, Unwritable};
use crate::options::{Options, ShaderFormat};

pub(crate) fn read(options: &Options, format: ShaderFormat, filter: &Filter) -> Result<Module> {
    let input = Input::open(options, format)?;
    let mut roots = Roots::choose(&input, filter)?;
    let variables = options.bindings.map(|_| input.bindings().map_err(with_detail)).transpose()?.unwrap_or_default();
    for buffer in variables.iter().filter_map(interface::buffer_of) {
        if roots.found.iter().all(|root| root.buffer.as_ref() != Some(buffer)) && !filter.is_empty() {
            roots.add_buffer(&input, buffer);
        }
    }
    let Roots { found, failed, held_vertices } = roots;
    let (math, file) = (options.math.unwrap_or_default(), input.attribute(options)?);
    let mut declarer =
        Declarer { input: &input, file: file.clone(), items: Items::new(math, held_vertices), looked_up: 0 };

    let mut wanted: Vec<_> = found.iter().map(|root| declarer.add(root)).collect();
    let keys: HashMap<_, _> =
        found.iter().zip(&wanted).filter_map(|(root, key)| Some((root.buffer.clone()?, key.clone()))).collect();
    for Failure { name, reason } in failed {
        wanted.push(declarer.items.insert(&name, Err(Unwritable(reason))));
    }
    let mut module = Module::collect(&wanted, |key| declarer.items.all[key].clone());

    let constants = if filter.is_empty() { interface::constants(&input) } else { Vec::new() };
    let groups = options.bindings.map(|api| interface::groups(&variables, api, math, &keys, &mut module));
    let interface = Some(Interface { file, constants, groups: groups.unwrap_or_default() });
    Ok(Module { files: input.files_read(), interface, ..module })
}

struct Declarer<'a> {
    input: &'a Input,
    file: ShaderFile,
    items: Items,
    /// How many of the items have been looked up by their names.
    looked_up: usize,
}

impl Declarer<'_> {
    fn add(&mut self, root: &Root) -> Key {
        let key = self.items.add(&root.name, &root.types, &root.block);
        self.add_attributes_by_name();
        let Some(record) = self.items.record_mut(&key).filter(|record| record.shader.is_none()) else { return key };
        let Some((choice, purpose)) = root.route.clone() else {
            let reason = "its name stands for several layouts, and no buffer holds just one of them";
            return self.items.insert(&root.name, Err(Unwritable(reason.into())));
        };
        let shader =
            Some(ShaderAttribute { file: self.file.clone(), choice: choice.clone(), purpose, base: root.base });
        let suffix = match choice {
            Choice::OwnName | Choice::Entry(_) => {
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
    fn add_attributes_by_name(&mut self) {
        while let Some(name) = self.items.names.get(self.looked_up).cloned() {
            self.looked_up += 1;
            let Ok(blocks) = self.input.blocks(Selector::Name(&name)) else { continue };
            let [root] = &Root::named(&name, &blocks)[..] else { continue };
            let key = self.items.add(&name, &root.types, &root.block);
            // In arrays of two strides, it has no one size.
            let has_one_size = blocks[0].strides.len() <= 1;
            let purpose = match root.is_vertex() {
                true => Purpose::Vertex,
                false if self.items.held_vertices.contains_key(&name) => Purpose::HeldVertex,
                false => Purpose::Whole,
            };
            if let Some(record) = self.items.record_mut(&key).filter(|_| has_one_size) {
                let (file, choice) = (self.file.clone(), Choice::OwnName);
                record.shader = Some(ShaderAttribute { file, choice, purpose, base: root.base });
            }
        }
    }
}
