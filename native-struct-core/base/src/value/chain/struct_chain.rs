//! Links borrowed structs, and unlinks them again.

use core::fmt;
use core::marker::PhantomData;
use core::ptr;

use super::link::{Chainable, ExtendsChain, check_extends};

/// A root struct and the structs that extend it, linked through their `#[native(next)]` fields.
///
/// It borrows them and allocates nothing. Dropping it sets each link to null, so the structs are then free to read and
/// to chain again. C may write to the structs, but must leave their links as it found them.
///
/// ```
/// use core::ffi::c_void;
/// use native_struct_core::{StructChain, prelude::*};
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// struct Features {
///     s_type: i32,
///     #[native(next)]
///     p_next: *mut c_void,
/// }
///
/// #[derive(NativeStruct, Clone, Copy)]
/// #[repr(C)]
/// #[native(extends(Features))]
/// struct MeshFeatures {
///     s_type: i32,
///     #[native(next)]
///     p_next: *mut c_void,
///     task_shader: u32,
/// }
///
/// # unsafe fn get_features(root: *mut Features) { unsafe { (*(*root).p_next.cast::<MeshFeatures>()).task_shader = 1 } }
/// let (mut features, mut mesh) = (Features::create(), MeshFeatures::create());
/// let mut chain = StructChain::new(&mut features);
/// chain.push(&mut mesh);
/// unsafe { get_features(chain.as_mut_ptr()) };
/// drop(chain);
/// assert!(mesh.task_shader == 1 && features.p_next.is_null());
/// ```
#[doc(alias = "pNext", alias = "push_next")]
#[must_use = "dropping a chain unlinks it"]
pub struct StructChain<'a, Root: Chainable> {
    /// From here, `extensions` links lead to `last`. Each struct on the way is borrowed for `'a`, and has its link at the
    /// root's offset. Nothing lends out a reference through which one of the links could change.
    root: *mut Root,
    last: *mut u8,
    /// Known when the pushes are inlined, so that unlinking needs no loop.
    extensions: usize,
    borrow: PhantomData<&'a mut Root>,
}

impl<'a, Root: Chainable> StructChain<'a, Root> {
    /// Starts a chain of `root` alone, overwriting its old link.
    #[inline]
    pub fn new(root: &'a mut Root) -> Self {
        let root = ptr::from_mut(root);
        // SAFETY: `root` comes from a `&mut Root`.
        unsafe { Self::link_of(root.cast()).write_unaligned(ptr::null_mut()) };
        Self { root, last: root.cast(), extensions: 0, borrow: PhantomData }
    }

    /// Adds `extension` at the end, overwriting its old link.
    #[inline]
    pub fn push<T: ExtendsChain<Root>>(&mut self, extension: &'a mut T) -> &mut Self {
        const { check_extends::<T, Root>() };
        let extension = ptr::from_mut(extension).cast::<u8>();
        // SAFETY: both structs are borrowed mutably, and the check has shown that the new one has its link at the root's
        // offset too. By `Chainable`, a link takes any address.
        unsafe {
            Self::link_of(extension).write_unaligned(ptr::null_mut());
            Self::link_of(self.last).write_unaligned(extension);
        }
        self.last = extension;
        self.extensions += 1;
        self
    }

    /// The address of the root, for C to read the chain.
    #[inline]
    pub fn as_ptr(&self) -> *const Root {
        self.root
    }

    /// The address of the root, for C to fill in the chain.
    #[inline]
    pub fn as_mut_ptr(&mut self) -> *mut Root {
        self.root
    }

    /// The link of a struct of this chain. It is accessed as unaligned, since a macro could have packed the struct after
    /// the derive read it.
    #[inline]
    fn link_of(member: *mut u8) -> *mut *mut u8 {
        member.wrapping_add(Root::__LINK_OFFSET).cast()
    }
}

impl<Root: Chainable> Drop for StructChain<'_, Root> {
    #[inline]
    fn drop(&mut self) {
        let mut member = self.root.cast::<u8>();
        for _ in 0..self.extensions {
            let link = Self::link_of(member);
            // SAFETY: `member` is one of the borrowed structs, and not the last. Only unsafe code can have written to
            // it since `push`, and that must leave the link alone, so it leads to the next.
            unsafe {
                member = link.read_unaligned();
                link.write_unaligned(ptr::null_mut());
            }
        }
    }
}

impl<Root: Chainable> fmt::Debug for StructChain<'_, Root> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StructChain").field("root", &Root::LAYOUT.name).field("extensions", &self.extensions).finish()
    }
}
