//! The types that a field of a `Bindings` struct can have, and how its value reaches an API.

use core::marker::PhantomData;

use super::binding::{Binding, Bindings};
use crate::__private::internals::Held;

/// A graphics API. Each adapter has a type that implements it.
pub trait Api {
    /// The name of the adapter's module.
    const NAME: &'static str;
    /// What one field is bound as.
    type Bound<'a>;
    /// Where the fields are bound.
    type Target<'a>;
    /// What comes of that.
    type Output;

    /// Binds the value of each field to its binding.
    fn bind<const N: usize>(
        target: Self::Target<'_>,
        bindings: &[Binding],
        fields: [Self::Bound<'_>; N],
    ) -> Self::Output;
}

/// A resource of one API, a reference to one, or a list of them.
pub trait BindField {
    /// Whose resource it is.
    type Api: Api;
    /// What the check needs to know.
    const TYPE: FieldType;

    /// Its value as the API takes it.
    fn bound(&self) -> <Self::Api as Api>::Bound<'_>;
}

/// A [`BindField`] as the field at `INDEX`. Without that number, the bounds on `&'a T` and on `&'b T` would be ambiguous.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no resource of this API",
    note = "a `Bindings` struct goes to the adapter of its fields' API, and of their release of it"
)]
pub trait BindsTo<A: Api, const INDEX: usize> {
    /// As [`BindField::bound`].
    fn bound(&self) -> A::Bound<'_>;
}

#[diagnostic::do_not_recommend]
impl<F: BindField, const INDEX: usize> BindsTo<F::Api, INDEX> for F {
    #[inline(always)]
    fn bound(&self) -> <F::Api as Api>::Bound<'_> {
        BindField::bound(self)
    }
}

/// A `Bindings` struct whose fields are resources of `A`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no group of this API's resources",
    note = "a `Bindings` struct goes to the adapter of its fields' API, and of their release of it"
)]
pub trait Bind<A: Api>: Bindings {
    /// Calls [`Api::bind`].
    fn bind(&self, target: A::Target<'_>) -> A::Output;
}

/// What a field's type can be bound to.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the check, which needs a feature, reads it all")]
pub struct FieldType {
    pub(crate) api: &'static str,
    pub(crate) kind: FieldKind,
    /// How many levels of slices and arrays it has.
    pub(crate) depth: usize,
    /// The length of the outermost, if it is an array.
    pub(crate) len: Option<usize>,
    /// What it holds, if it is a `GpuBuffer`.
    pub(crate) held: Option<Held>,
}

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each adapter has only some kinds")]
pub(crate) enum FieldKind {
    Buffer,
    TextureView,
    ExternalTexture,
    Sampler,
    AccelerationStructure,
    /// Vulkan's description of an image, a sampler or both.
    ImageInfo,
    BufferView,
}

#[cfg(any(feature = "ash-0_38", feature = "wgpu-30", feature = "wgpu-31"))]
impl FieldType {
    pub(crate) const fn of<A: Api>(kind: FieldKind) -> Self {
        Self { api: A::NAME, kind, depth: 0, len: None, held: None }
    }
}

impl<F: BindField + ?Sized> BindField for &F {
    type Api = F::Api;
    const TYPE: FieldType = F::TYPE;

    #[inline(always)]
    fn bound(&self) -> <F::Api as Api>::Bound<'_> {
        F::bound(self)
    }
}

/// Tells what `F` is: if it is a [`BindField`] its inherent constant applies, and else that of [`NoResource`].
pub struct Probe<F>(PhantomData<F>);

impl<F: BindField> Probe<F> {
    /// What it is.
    pub const TYPE: Option<FieldType> = Some(F::TYPE);
}

/// What [`Probe`] falls back on, so that a wrong type is one error, which can name the binding.
pub trait NoResource {
    /// It is no resource.
    const TYPE: Option<FieldType> = None;
}

impl<F> NoResource for Probe<F> {}

/// What a field's buffer holds: by its `holds`, or else by its type.
#[inline]
pub const fn contents(ty: Option<FieldType>, holds: Option<Held>) -> Option<Held> {
    match (holds, ty) {
        (None, Some(ty)) => ty.held,
        (holds, _) => holds,
    }
}

/// A field's `count`, or 0 if it is out of range, which the check refuses.
#[inline]
pub const fn count(given: i128) -> u32 {
    if given as u32 as i128 == given { given as u32 } else { 0 }
}
