//! Declares the flags and the handles of all three APIs.

/// Declares a `bitflags` type that can be a field, and keeps the bits that it has no name for.
macro_rules! native_flags {
    ($($(#[$attr:meta])* pub struct $name:ident: $repr:ty { $($flags:tt)* })+) => {$(
        $(#[$attr])*
        ///
        /// Bits without a name are kept, so `all()` has every bit set.
        #[derive(native_struct_core::NativeType, Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name($repr);

        bitflags::bitflags! {
            impl $name: $repr {
                $($flags)*
                const _ = !0;
            }
        }

        impl core::fmt::Debug for $name {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(concat!(stringify!($name), "("))?;
                bitflags::parser::to_writer(self, &mut *f)?;
                f.write_str(if self.is_empty() { "0x0)" } else { ")" })
            }
        }
    )+};
}
pub(crate) use native_flags;

/// Declares a handle that C spells as a pointer to a struct that only the driver knows.
macro_rules! pointer_handle {
    ($($(#[$attr:meta])* pub struct $name:ident;)+) => {$(
        $(#[$attr])*
        #[derive(native_struct_core::NativeType, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name(pub *mut core::ffi::c_void);

        impl $name {
            /// No object.
            pub const NULL: Self = Self(core::ptr::null_mut());

            /// Whether this is [`NULL`](Self::NULL).
            #[inline]
            #[must_use]
            pub const fn is_null(self) -> bool {
                self.0.is_null()
            }
        }

        // SAFETY: the pointer only names a driver's object. Nothing here dereferences it.
        unsafe impl Send for $name {}
        // SAFETY: as above.
        unsafe impl Sync for $name {}
    )+};
}
pub(crate) use pointer_handle;
