//! Finds the descriptors of the Rust types behind pointers.

use core::any::TypeId;
use core::cell::RefCell;
use core::ffi::c_void;
use std::collections::{HashMap, HashSet};
use std::vec::Vec;

use crate::__private::internals::{AnyType, KnownType, known_type};
use crate::{Bool32, F16, StructLayout, TypeLayout};

/// What is known of a Rust type.
#[derive(Clone, Copy)]
pub(super) enum Knowledge {
    /// It is `c_void` or `()`.
    Void,
    Described(&'static TypeLayout),
    /// It is no `NativeType`, so it has only a size.
    Foreign,
    /// No derive has seen it, as when it is part of a checked struct's generic argument.
    Hidden,
}

/// The types that the checked structs reach.
pub(super) struct KnownTypes(HashMap<TypeId, Knowledge>);

impl KnownTypes {
    pub(super) fn new(layouts: &[&StructLayout]) -> Self {
        let mut roots = built_in();
        roots.extend(layouts.iter().filter_map(|layout| layout.known_type).map(|known_type| known_type()));

        let mut types = HashMap::from([TypeId::of::<c_void>(), TypeId::of::<()>()].map(|id| (id, Knowledge::Void)));
        let (pending, mut walked) = (RefCell::new(roots), HashSet::new());
        let next = || pending.borrow_mut().pop();
        while let Some(KnownType { id, layout, walk_fields }) = next() {
            match layout {
                Some(layout) => _ = types.insert(id, Knowledge::Described(layout)),
                None => _ = types.entry(id).or_insert(Knowledge::Foreign),
            }
            if let Some(walk_fields) = walk_fields.filter(|_| walked.insert(id)) {
                walk_fields(&|found| pending.borrow_mut().push(found));
            }
        }
        Self(types)
    }

    pub(super) fn get(&self, ty: AnyType) -> Knowledge {
        self.0.get(&(ty.id)()).copied().unwrap_or(Knowledge::Hidden)
    }
}

/// The numbers and the pointers to them, which are known even inside a generic argument.
fn built_in() -> Vec<KnownType> {
    let mut types = Vec::from([known_type::<*const c_void>(), known_type::<*mut c_void>()]);
    macro_rules! add {
        ($($ty:ty)+) => {
            $(types.extend([known_type::<$ty>(), known_type::<*const $ty>(), known_type::<*mut $ty>()]);)+
        };
    }
    add!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool Bool32 F16);
    types
}
