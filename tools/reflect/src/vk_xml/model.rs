//! The registry as data.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::declaration::{CType, Declaration};
use super::error::{Error, Result};
use crate::names::nearest_advice;

/// The types and numbers of one release.
#[derive(Debug, Default)]
pub struct Registry {
    /// `VK_HEADER_VERSION`, the last number of the release.
    pub header_version: Option<u32>,
    /// The files that were read.
    pub files: Vec<PathBuf>,
    pub(super) types: BTreeMap<String, Type>,
    /// The types that only another API, or a disabled extension, asks for.
    pub(super) foreign_types: BTreeSet<String>,
    /// The types of window systems, and of provisional extensions.
    pub(super) platform_types: BTreeSet<String>,
    /// The values of each enum, by the enum's name.
    pub(super) enumerants: BTreeMap<String, Vec<Enumerant>>,
    /// The enums whose values have 64 bits.
    pub(super) wide_enums: BTreeSet<String>,
    /// The enum that names the bits of each bitmask.
    pub(super) bits: BTreeMap<String, String>,
    /// The whole numbers that belong to no enum, such as array lengths.
    pub(super) constants: BTreeMap<String, i128>,
    /// The second names of each enum's values, as `(alias, aliased)`, by the enum's name.
    pub(super) value_aliases: BTreeMap<String, Vec<(String, String)>>,
    pub(super) extensions: BTreeMap<String, Extension>,
}

/// What a type's name stands for.
#[derive(Debug)]
pub enum Type {
    /// Another name of the same type.
    Alias(String),
    /// A struct or a union.
    Record(Record),
    /// An enum, or the bits of a bitmask: see [`Registry::enumerants`].
    Enum,
    /// A set of flags: see [`Registry::bits_of`].
    Bitmask {
        /// `VkFlags` or `VkFlags64`.
        base: String,
    },
    /// An object.
    Handle {
        /// A dispatchable handle is a pointer, and any other has 64 bits.
        is_dispatchable: bool,
    },
    /// A plain `typedef`, such as `VkDeviceSize`.
    Typedef(CType),
    /// A pointer to a function.
    Function {
        /// The result.
        output: CType,
        /// The parameters.
        parameters: Vec<Declaration>,
    },
}

/// A struct or a union.
#[derive(Debug)]
pub struct Record {
    /// Whether the members overlap.
    pub is_union: bool,
    /// The members, in order.
    pub members: Vec<Member>,
    /// The structs whose chains this one may join.
    pub extends: Vec<String>,
}

/// A member of a struct or a union.
#[derive(Debug)]
pub struct Member {
    /// `Display` writes the member as C, without the semicolon.
    pub declaration: Declaration,
    /// The number of elements, outermost pointer first: a member's name, a C expression or `null-terminated`.
    pub lengths: Vec<String>,
    /// Whether the specification derives the member's rules from its type and its `lengths`, and has none of its own.
    pub has_implicit_rules: bool,
    /// The one enumerant that the member must hold, as `sType` must.
    pub value: Option<String>,
    /// What the registry says of the member.
    pub comment: Option<String>,
}

/// A named value of an enum.
#[derive(Debug)]
pub struct Enumerant {
    /// The name in C.
    pub name: String,
    /// The number.
    pub value: i128,
    /// What the registry says of the value.
    pub comment: Option<String>,
}

/// What an extension, or a version of Vulkan, adds.
#[derive(Debug, Default)]
pub struct Extension {
    /// The names of the types.
    pub types: Vec<String>,
    /// The macros, such as the name and the revision, each with its C text.
    pub defines: Vec<(String, String)>,
}

impl Registry {
    /// The type of this name. There is none for the types of C itself, or of a window system.
    pub fn get(&self, name: &str) -> Option<&Type> {
        self.types.get(name)
    }

    /// Vulkan's types, in the order of their names.
    pub fn types(&self) -> impl Iterator<Item = (&str, &Type)> {
        self.types.iter().map(|(name, ty)| (&**name, ty)).filter(|(name, _)| self.is_vulkan(name))
    }

    /// Whether the type is Vulkan's, and not that of another API or of a disabled extension alone.
    pub fn is_vulkan(&self, name: &str) -> bool {
        !self.foreign_types.contains(name)
    }

    /// Whether `vulkan_core.h` lacks the type, because it is a platform's or a provisional extension's.
    pub fn needs_platform(&self, name: &str) -> bool {
        self.platform_types.contains(name)
    }

    /// The name that `name` is an alias of, or else `name`.
    pub fn canonical<'a>(&'a self, mut name: &'a str) -> &'a str {
        // The bound ends a cycle of aliases.
        for _ in 0..self.types.len() {
            let Some(Type::Alias(aliased)) = self.get(name) else { break };
            name = aliased;
        }
        name
    }

    /// The values of an enum, with those that extensions add, but without aliases.
    pub fn enumerants(&self, name: &str) -> &[Enumerant] {
        self.enumerants.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether an enum's values have 64 bits. C has them as constants.
    pub fn is_wide(&self, name: &str) -> bool {
        self.wide_enums.contains(name)
    }

    /// The enum that names the bits of a bitmask, if any has a name.
    pub fn bits_of(&self, bitmask: &str) -> Option<&str> {
        self.bits.get(bitmask).map(|bits| self.canonical(bits))
    }

    /// The bitmask whose bits an enum names, if there is one.
    pub fn bitmask_of(&self, bits: &str) -> Option<&str> {
        let mut bitmasks = self.bits.keys().map(String::as_str);
        bitmasks.rfind(|bitmask| self.bits_of(bitmask) == Some(bits) && self.is_vulkan(bitmask))
    }

    /// The second names that an enum's own declaration gives its values, as `(alias, aliased)`.
    pub fn value_aliases(&self, name: &str) -> &[(String, String)] {
        self.value_aliases.get(name).map_or(&[], Vec::as_slice)
    }

    /// An extension, or a version such as `VK_VERSION_1_2`.
    ///
    /// # Errors
    ///
    /// There is none of this name. The error has the nearest names.
    pub fn extension(&self, name: &str) -> Result<&Extension> {
        self.extensions.get(name).ok_or_else(|| {
            let advice = nearest_advice(name, self.extensions.keys().map(String::as_str));
            Error::new(format!("the registry has no extension `{name}`: {advice}"))
        })
    }

    /// The value of an array's length, which is written as a number or as the name of a constant.
    ///
    /// # Errors
    ///
    /// There is no such constant.
    pub fn length(&self, written: &str) -> Result<i128> {
        let value = written.parse().ok().or_else(|| self.constants.get(written).copied());
        value.ok_or_else(|| Error::new(format!("the registry has no constant `{written}`")))
    }
}
