//! Lets a struct tell `CHeader::strict` about the types behind its pointers, where they are `NativeType`s.

use core::marker::PhantomData;
use core::ops::Deref;

use super::NativeType;
use crate::model::layout::TypeLayout;

/// A type that a struct's pointers name. A call of `tell` reaches `Undescribed` unless `T` has a descriptor.
pub struct Named<T: ?Sized>(PhantomData<T>);

impl<T: ?Sized> Named<T> {
    /// The only value.
    pub const VALUE: Self = Self(PhantomData);
}

impl<T: NativeType> Named<T> {
    /// Passes the type's name and its descriptor to `listener`.
    pub fn tell(&self, listener: &mut dyn FnMut(&'static str, &'static TypeLayout)) {
        listener(core::any::type_name::<T>(), T::__TYPE);
    }
}

impl<T: ?Sized> Deref for Named<T> {
    type Target = Undescribed;

    fn deref(&self) -> &Undescribed {
        &Undescribed
    }
}

/// A type of which only the name and the size are known.
pub struct Undescribed;

impl Undescribed {
    /// Tells nothing.
    pub fn tell(&self, _listener: &mut dyn FnMut(&'static str, &'static TypeLayout)) {}
}
