//! What a type's name in the registry stands for.

use std::iter;

use native_struct_reflect::vk_xml::{self, CType, Registry};

use crate::model::{Access, Scalar, Sign, Type};

/// More typedefs of typedefs than this are a cycle.
const MAX_TYPEDEFS: usize = 16;

/// The type of a name that the module does not declare: one of C's, or of a window system's.
pub(super) fn built_in(name: &str) -> Option<Type> {
    let scalar = match name {
        "void" => return Some(Type::Void),
        "char" => Scalar::CChar,
        "int" => Scalar::CInt(Sign::Signed),
        "float" => Scalar::F32,
        "double" => Scalar::F64,
        "VkBool32" => Scalar::Bool32,
        "RROutput" | "VisualID" | "Window" => Scalar::CLong(Sign::Unsigned),
        "DWORD" | "GgpStreamDescriptor" | "xcb_visualid_t" | "xcb_window_t" | "zx_handle_t" => Scalar::U32,
        "GgpFrameToken" => Scalar::U64,
        "LPCWSTR" => return Some(Type::from(Scalar::U16).pointer(Access::Const)),
        "HANDLE" | "HINSTANCE" | "HMONITOR" | "HWND" | "IOSurfaceRef" => return Some(Type::Void.pointer(Access::Mut)),
        _ if name.starts_with("MTL") && name.ends_with("_id") => return Some(Type::Void.pointer(Access::Mut)),
        _ => Scalar::of_standard_name(name)?,
    };
    Some(scalar.into())
}

/// The type under all of `ty`'s pointers.
pub(super) fn base(registry: &Registry, ty: &CType) -> Type {
    let name = registry.canonical(&ty.base);
    // The structs of window systems are only ever pointed to. Those of the video codecs are in `video.xml`.
    let is_opaque = registry.get(name).is_none() && !ty.pointers.is_empty() && !name.starts_with("StdVideo");
    built_in(name).unwrap_or_else(|| if is_opaque { Type::Void } else { Type::Named(name.into()) })
}

/// The type with raw pointers, as a typedef or a function has them.
pub(super) fn raw(registry: &Registry, ty: &CType) -> Type {
    ty.pointers.iter().copied().fold(base(registry, ty), Type::pointer)
}

/// `pointee` behind pointers that borrow.
pub(super) fn borrowed(pointee: Type, pointers: &[Access]) -> Type {
    pointers.iter().fold(pointee, |pointee, access| Type::Borrow(*access, Box::new(pointee)))
}

/// The built-in integer under any typedefs and bitmasks.
pub(super) fn integer(registry: &Registry, name: &str) -> Option<Scalar> {
    let names = iter::successors(Some(name), |name| match registry.get(registry.canonical(name))? {
        vk_xml::Type::Typedef(ty) if ty.pointers.is_empty() => Some(&*ty.base),
        vk_xml::Type::Bitmask { base } => Some(base),
        _ => None,
    });
    match built_in(names.take(MAX_TYPEDEFS).last()?)? {
        Type::Scalar(scalar) => scalar.sign().map(|_| scalar),
        _ => None,
    }
}
