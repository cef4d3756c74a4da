//! The struct of a kernel's arguments.

use native_struct_reflect::c::{self, Kind, Language, Parameter, Space, TypeId};

use super::catalog::Site;
use super::types::Types;
use crate::model::{Field, FieldName, Kernel, Key, Record, Scalar, Type};

/// The struct is plain, since the types that it holds are imported with the kernel's own layouts.
pub(super) fn record(types: &mut Types<'_>, key: &Key, c_name: Option<String>, kernel: &c::Kernel) -> Record {
    let mut field = |parameter: &Parameter| {
        let site = Site { owner: key, member: parameter.name.as_deref().unwrap_or("unnamed") };
        let name = parameter.name.clone().map_or(FieldName::Generated("unnamed"), FieldName::Member);
        Field::new(name, argument(types, parameter, site))
    };
    let mut fields = Vec::from_iter(kernel.parameters.iter().map(&mut field));
    if fields.is_empty() {
        // The derive wants at least one field.
        let nothing = Type::Foreign("core::marker::PhantomData", vec![Scalar::U8.into()]);
        fields.push(Field::new(FieldName::Generated("no_arguments"), nothing));
    }
    Record { c_name, fields, kernel: Some(Kernel { driver_name: kernel.driver_name() }), ..Record::default() }
}

fn argument(types: &mut Types<'_>, parameter: &Parameter, site: Site<'_>) -> Type {
    let memory_object = |target| Type::Foreign("native_struct_core::MemObject", vec![target]);
    match (types.unit.kind(parameter.ty), parameter.space) {
        (_, Space::Opaque) => memory_object(Type::Void),
        (&Kind::Pointer(target), Space::Global) => memory_object(types.of(target, site)),
        (&Kind::Pointer(target), Space::Local) => {
            let element = Some(types.of(target, site)).filter(|element| *element != Type::Void);
            Type::Foreign("native_struct_core::LocalMemory", vec![element.unwrap_or(Scalar::U8.into())])
        }
        _ => on_device(types, parameter.ty, site),
    }
}

/// The type, with an address for each level of pointer.
fn on_device(types: &mut Types<'_>, id: TypeId, site: Site<'_>) -> Type {
    match types.unit.kind(id) {
        &Kind::Pointer(target) if types.language == Language::Cuda => {
            Type::Foreign("native_struct_core::DeviceAddress", vec![on_device(types, target, site)])
        }
        _ => types.of(id, site),
    }
}
