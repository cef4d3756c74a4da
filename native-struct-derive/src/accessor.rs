//! Decides which inherent items a struct gets, and what each is called.

use std::collections::HashMap;

use proc_macro2::Ident;
use syn::Type;

use crate::attrs::{Access, BitField};
use crate::errors::Errors;
use crate::model::{Container, Field};
use crate::names::{Stem, joined};
use crate::shape::{Borrow, Spelled};

/// One generated item.
#[derive(Clone)]
pub(crate) struct Accessor<'a> {
    pub(crate) name: String,
    pub(crate) stem: &'a Stem,
    pub(crate) field: &'a Field<'a>,
    pub(crate) view: View<'a>,
    pub(crate) role: Role<'a>,
}

/// What a field's accessors take and return.
#[derive(Clone, Copy)]
pub(crate) enum View<'a> {
    /// The value.
    Value,
    /// An array, which the getter lends.
    Array,
    /// An array with a count, whose filled part the getter lends.
    Filled { element: &'a Type },
    /// A string in an array of `c_char`.
    Text { element: &'a Type },
    /// The slice behind a pointer with a count.
    Slice(Borrow<'a>),
    /// One bitfield.
    Bits(&'a BitField),
}

#[derive(Clone, Copy)]
pub(crate) enum Role<'a> {
    Offset,
    Get,
    GetMut,
    Set,
    With,
    GetAt { element: &'a Type },
    SetAt { element: &'a Type },
}

impl Role<'_> {
    pub(crate) fn name(self, stem: &Stem) -> String {
        let stem = &*stem.text;
        match self {
            Self::Offset => joined("OFFSET_", &stem.to_uppercase(), ""),
            Self::Get => stem.to_owned(),
            Self::GetMut => joined("", stem, "_mut"),
            Self::Set => joined("set_", stem, ""),
            Self::With => joined("with_", stem, ""),
            Self::GetAt { .. } => joined("", stem, "_at"),
            Self::SetAt { .. } => joined("set_", stem, "_at"),
        }
    }

    fn needs(self) -> Access {
        match self {
            Self::Offset => Access::Skip,
            Self::Get | Self::GetAt { .. } => Access::Read,
            Self::GetMut | Self::Set | Self::With | Self::SetAt { .. } => Access::Write,
        }
    }
}

impl Accessor<'_> {
    pub(crate) fn ident(&self) -> Ident {
        self.stem.ident(&self.name)
    }
}

/// Lists the items in the order of the fields. Where names collide, it reports that and keeps the first.
pub(crate) fn plan<'a>(container: &'a Container<'a>, errors: &mut Errors) -> Vec<Accessor<'a>> {
    let mut accessors = Vec::new();
    if !container.has_accessors() {
        return accessors;
    }
    for field in &container.fields {
        let mut add = |stem: &'a Stem, view, role: Role<'a>| {
            if field.access() >= role.needs() {
                accessors.push(Accessor { name: role.name(stem), stem, field, view, role });
            }
        };
        if !field.name.is_padding() {
            let view = view(container, field);
            roles(container, field, view, |role| add(field.stem(), view, role));
        }
        for (stem, bits) in field.bit_fields().filter(|(stem, _)| !stem.is_padding()) {
            for role in [Role::Get, Role::Set, Role::With] {
                add(stem, View::Bits(bits), role);
            }
        }
    }
    drop_collisions(container, accessors, errors)
}

fn view<'a>(container: &Container<'_>, field: &Field<'a>) -> View<'a> {
    let is_counted = field.attrs.count.is_some();
    match field.shape {
        Spelled::Array { element } if field.attrs.cstr.is_some() => View::Text { element },
        Spelled::Array { element } if is_counted => View::Filled { element },
        Spelled::Array { .. } if !container.is_packed() => View::Array,
        Spelled::Borrow(borrow) if is_counted => View::Slice(borrow),
        _ => View::Value,
    }
}

fn roles<'a>(container: &Container<'_>, field: &Field<'a>, view: View<'_>, mut add: impl FnMut(Role<'a>)) {
    if container.has_offset_constants() {
        add(Role::Offset);
    }
    add(Role::Get);
    let lends_mutably = match view {
        View::Slice(borrow) => borrow.is_mut,
        _ => !field.shape.is_primitive() && !container.is_packed(),
    };
    if lends_mutably {
        add(Role::GetMut);
    }
    add(Role::Set);
    add(Role::With);
    if let Spelled::Array { element } = field.shape {
        add(Role::GetAt { element });
        add(Role::SetAt { element });
    }
}

fn drop_collisions<'a>(
    container: &Container<'_>,
    mut accessors: Vec<Accessor<'a>>,
    errors: &mut Errors,
) -> Vec<Accessor<'a>> {
    let mut owners = HashMap::with_capacity(accessors.len() + 1);
    if container.attrs.set_all.is_some() {
        owners.insert("set_all", None);
    }
    let mut reported: Option<&Stem> = None;
    let mut losers = Vec::new();
    for (index, accessor) in accessors.iter().enumerate() {
        let Some(owner) = owners.insert(&*accessor.name, Some(accessor)) else { continue };
        owners.insert(&*accessor.name, owner);
        losers.push(index);
        if !reported.is_some_and(|stem| std::ptr::eq(stem, accessor.stem)) {
            reported = Some(accessor.stem);
            report_collision(accessor, owner, errors);
        }
    }
    while let Some(index) = losers.pop() {
        accessors.remove(index);
    }
    accessors
}

fn report_collision(accessor: &Accessor<'_>, owner: Option<&Accessor<'_>>, errors: &mut Errors) {
    let describe = |accessor: &Accessor<'_>| match accessor.view {
        View::Bits(bits) => format!("the bitfield `{}`", bits.name),
        _ => format!("the field `{}`", accessor.field.ident),
    };
    let (token, fix) = match (accessor.view, &accessor.field.attrs.name) {
        (View::Bits(bits), _) => (&bits.name, "rename the bitfield"),
        (_, Some(name)) => (name, "choose another `name`"),
        (_, None) => (accessor.field.ident, "rename its accessors with `#[native(name = other)]`"),
    };
    let owner = owner.map_or_else(|| "`#[native(set_all)]`".to_owned(), describe);
    errors.on(token, format!("{} generates `{}`, as {owner} does: {fix}", describe(accessor), accessor.name));
}
