//! A struct or a union.

use super::shader::{ShaderAttribute, ShaderMember};
use super::ty::{Key, Scalar, Sign, Type};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) is_union: bool,
    /// What the checks look for on the other side. A record without one is not in `LAYOUTS`.
    pub(crate) c_name: Option<String>,
    pub(crate) repr: Repr,
    pub(crate) fields: Vec<Field>,
    /// The roots whose chains the struct may join. Those that the module lacks are left out.
    pub(crate) extends: Vec<Key>,
    /// The names of ash's `Extends` traits to implement. With `Some`, `TaggedStructure` is implemented too.
    pub(crate) ash_traits: Option<Vec<String>>,
    pub(crate) shader: Option<ShaderAttribute>,
    /// It has a shader's members with no padding, so its Rust bytes are not the other side's.
    pub(crate) is_from_shader: bool,
    /// Its fields are this kernel's arguments.
    pub(crate) kernel: Option<Kernel>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kernel {
    /// The name that a driver looks up, if it is known.
    pub(crate) driver_name: Option<String>,
}

/// What stands beside `C` in the `repr`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Repr {
    #[default]
    Natural,
    Packed(usize),
    Aligned(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) name: FieldName,
    pub(crate) ty: Type,
    /// The paragraphs of the field's docs.
    pub(crate) comments: Vec<String>,
    /// What the field starts with.
    pub(crate) default: Option<Initial>,
    pub(crate) view: View,
    pub(crate) shader: ShaderMember,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FieldName {
    /// The name of the other side's member.
    Member(String),
    /// A Rust name, for a field that has no name there.
    Generated(&'static str),
}

/// What a field means beyond its type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Value,
    /// A string in an array of `c_char`.
    CStr,
    /// Elements that the member of this name counts.
    Counted(CountUnit, String),
    Bits(Vec<BitField>),
    /// A flexible or run-time array.
    Tail,
    /// The link of a chain.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountUnit {
    Elements,
    Bytes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitField {
    /// The member's name. A gap has none.
    pub(crate) name: Option<String>,
    pub(crate) width: usize,
    /// The bitfield's sign, where that is not its integer's.
    pub(crate) sign: Option<Sign>,
}

impl Field {
    pub(crate) fn new(name: FieldName, ty: Type) -> Self {
        Self { name, ty, comments: Vec::new(), default: None, view: View::Value, shader: ShaderMember::default() }
    }

    /// The field for the member of this name.
    pub(crate) fn member(name: &str, ty: Type) -> Self {
        Self::new(FieldName::Member(name.to_owned()), ty)
    }

    /// The integer that holds these bitfields.
    pub(crate) fn storage_unit(integer: Scalar, bit_fields: Vec<BitField>) -> Self {
        Self { view: View::Bits(bit_fields), ..Self::new(FieldName::Generated("bits"), integer.into()) }
    }

    pub(crate) fn bit_fields(&self) -> &[BitField] {
        if let View::Bits(bit_fields) = &self.view { bit_fields } else { &[] }
    }
}

/// A constant of some type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Initial {
    /// The type's own default.
    Inherited,
    /// A number or a truth value, as Rust spells it.
    Literal(String),
    /// An enum's value, by its name on the other side.
    Named(String),
    Array(Vec<Initial>),
    /// The members that differ from the struct's default, by their names on the other side.
    Struct(Vec<(String, Initial)>),
}

impl Initial {
    /// A float of `size` bytes.
    pub(crate) fn float(value: f64, size: usize) -> Self {
        let bits = size * 8;
        Self::Literal(match value {
            f64::INFINITY => format!("f{bits}::INFINITY"),
            f64::NEG_INFINITY => format!("f{bits}::NEG_INFINITY"),
            _ if value.is_nan() => format!("f{bits}::NAN"),
            _ if bits == 32 => format!("{:?}", value as f32),
            _ => format!("{value:?}"),
        })
    }
}
