//! Chooses the registry's types, and declares each.

use native_struct_reflect::vk_xml::{self, Registry};

use super::ash::AshTraits;
use super::{record, types};
use crate::error::{Error, Result};
use crate::filter::Filter;
use crate::model::{Abi, Access, Enum, EnumValue, Function, Item, Key, Kind, Module, Record, Scalar, Type, Unwritable};
use crate::options::Options;

pub(crate) fn read(options: &Options, filter: &Filter) -> Result<Module> {
    let registry = &Registry::read(&options.input).map_err(Error::new)?;
    let reader = ItemReader { registry, ash: options.ash.then(|| AshTraits::new(registry)) };
    let module = Module::collect(&wanted(registry, options, filter)?, |key| reader.item(key));
    Ok(Module { files: registry.files.clone(), ..module })
}

fn wanted(registry: &Registry, options: &Options, filter: &Filter) -> Result<Vec<Key>> {
    let all: Vec<_> = registry.types().map(|(name, _)| name).collect();
    filter.check(&all)?;
    let mut names = Vec::new();
    for extension in &options.extensions {
        names.extend(registry.extension(extension).map_err(Error::new)?.types.iter().map(String::as_str));
    }
    let takes_all = filter.is_empty() && options.extensions.is_empty();
    names.extend(all.into_iter().filter(|name| takes_all || filter.matches(name)));
    // An extension also lists macros and headers.
    names.retain(|name| registry.get(name).is_some() && types::built_in(name).is_none());
    Ok(names.into_iter().map(Key::from).collect())
}

struct ItemReader<'a> {
    registry: &'a Registry,
    ash: Option<AshTraits<'a>>,
}

impl ItemReader<'_> {
    fn item(&self, key: &Key) -> std::result::Result<Item, Unwritable> {
        let (registry, name) = (self.registry, &*key.0);
        let unwritable = |reason: &str| Unwritable(reason.to_owned());
        let ty = registry.get(name);
        let kind = match ty.ok_or_else(|| unwritable("neither the registry nor a video.xml beside it defines it"))? {
            vk_xml::Type::Record(record) => return self.record(key, record),
            vk_xml::Type::Alias(_) => match registry.canonical(name) {
                aliased if matches!(registry.get(aliased), Some(vk_xml::Type::Alias(_))) => {
                    return Err(unwritable("it is an alias of itself"));
                }
                aliased => Kind::Alias(types::built_in(aliased).unwrap_or_else(|| Type::Named(aliased.into()))),
            },
            // One type serves for a bit and for a set of bits.
            vk_xml::Type::Enum => match registry.bitmask_of(name) {
                Some(bitmask) => Kind::Alias(Type::Named(bitmask.into())),
                None if registry.is_wide(name) => self.enumeration(Some(name), Scalar::U64, true),
                None => self.enumeration(Some(name), Scalar::I32, false),
            },
            vk_xml::Type::Bitmask { base } => {
                let integer = types::integer(registry, base).ok_or_else(|| unwritable("it is not an integer"))?;
                self.enumeration(registry.bits_of(name), integer, true)
            }
            vk_xml::Type::Handle { is_dispatchable: true } => Kind::Handle(Type::Void.pointer(Access::Mut)),
            vk_xml::Type::Handle { is_dispatchable: false } => Kind::Handle(Scalar::U64.into()),
            vk_xml::Type::Typedef(ty) => Kind::Alias(types::raw(registry, ty)),
            vk_xml::Type::Function { output, parameters } => Kind::Alias(Type::Callback(Box::new(Function {
                abi: Abi::System,
                parameters: parameters.iter().map(|parameter| types::raw(registry, &parameter.ty)).collect(),
                output: types::raw(registry, output),
            }))),
        };
        Ok(Item::new(key.clone(), kind))
    }

    fn enumeration(&self, name: Option<&str>, integer: Scalar, is_flags: bool) -> Kind {
        let values = name.into_iter().flat_map(|name| self.registry.enumerants(name)).map(|enumerant| EnumValue {
            name: enumerant.name.clone(),
            number: enumerant.value,
            comment: enumerant.comment.clone(),
        });
        Kind::Enum(Enum { integer, is_flags, values: values.collect() })
    }

    fn record(&self, key: &Key, source: &vk_xml::Record) -> std::result::Result<Item, Unwritable> {
        let roots = self.roots(source);
        let is_tagged = record::is_chainable(source) && source.members[0].value.is_some();
        let record = Record {
            is_union: source.is_union,
            c_name: Some(key.0.clone()),
            fields: record::fields(self.registry, source)?,
            extends: roots.iter().copied().map(Key::from).collect(),
            ash_traits: self.ash.as_ref().filter(|_| is_tagged).map(|ash| ash.of_roots(&roots)),
            ..Record::default()
        };
        // A chain needs its root. A root that only some platforms have comes only if it is asked for.
        let companions = roots.into_iter().filter(|root| !self.registry.needs_platform(root)).map(Key::from).collect();
        Ok(Item { companions, ..Item::new(key.clone(), Kind::Record(record)) })
    }

    /// The structs whose chains this one may join.
    fn roots<'a>(&'a self, source: &'a vk_xml::Record) -> Vec<&'a str> {
        let mut roots = Vec::new();
        for root in source.extends.iter().map(|root| self.registry.canonical(root)) {
            let has_link =
                matches!(self.registry.get(root), Some(vk_xml::Type::Record(it)) if record::is_chainable(it));
            if has_link && record::is_chainable(source) && self.registry.is_vulkan(root) && !roots.contains(&root) {
                roots.push(root);
            }
        }
        roots
    }
}
