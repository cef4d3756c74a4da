//! What a pointer points to.
//!
//! A pointee need not be a `NativeType`, and a linked struct's descriptor cannot hold itself. So a pointer records only
//! what the compiler tells of any type, and `CHeader` finds the rest by the type's id.

use core::any::{TypeId, type_name};
use core::marker::PhantomData;

/// The target of a pointer.
#[derive(Clone, Copy, Debug)]
pub enum Pointee {
    /// `is_const` is `None` for a pointer that serves for `const T *` and for `T *`.
    Data {
        target: AnyType,
        is_const: Option<bool>,
    },
    Function(Callback),
}

/// The signature of a function pointer.
#[derive(Clone, Copy, Debug)]
pub struct Callback {
    pub abi: Abi,
    pub parameters: &'static [AnyType],
    pub result: AnyType,
}

/// What follows `extern`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Abi {
    C,
    System,
}

/// What is known of a type without any bound on it.
#[derive(Clone, Copy, Debug)]
pub struct AnyType {
    pub id: fn() -> TypeId,
    /// For messages alone.
    pub name: fn() -> &'static str,
    pub size: usize,
}

impl Pointee {
    /// The target of `*const T`.
    pub(crate) const fn constant<T>() -> &'static Self {
        const { &Self::Data { target: AnyType::of::<T>(), is_const: Some(true) } }
    }

    /// The target of `*mut T`.
    pub(crate) const fn mutable<T>() -> &'static Self {
        const { &Self::Data { target: AnyType::of::<T>(), is_const: Some(false) } }
    }

    /// The target of a pointer that serves for `const T *` and for `T *`.
    pub(crate) const fn either<T>() -> &'static Self {
        const { &Self::Data { target: AnyType::of::<T>(), is_const: None } }
    }

    /// The size of the target. A function has none.
    #[inline]
    pub const fn size(&self) -> usize {
        match self {
            Self::Data { target, .. } => target.size,
            Self::Function(_) => 0,
        }
    }
}

impl AnyType {
    pub(crate) const fn of<T>() -> Self {
        Self { id: id_of::<T>, name: type_name::<T>, size: size_of::<T>() }
    }
}

/// The id of `T` with `'static` for each of its lifetimes. `TypeId::of` refuses a type that borrows.
pub(crate) fn id_of<T>() -> TypeId {
    trait Marker {
        fn id(&self) -> TypeId
        where
            Self: 'static;
    }

    impl<T> Marker for PhantomData<T> {
        fn id(&self) -> TypeId
        where
            Self: 'static,
        {
            TypeId::of::<T>()
        }
    }

    // SAFETY: only the lifetime changes. The marker holds no data, and `id` returns none that borrows. The ids are
    // compared with each other, and never justify a cast.
    unsafe { core::mem::transmute::<&dyn Marker, &(dyn Marker + 'static)>(&PhantomData::<T>) }.id()
}
