//! Writes the same structs with our derive, with the crates that it replaces, and by hand.

/// How a crate gets its accessors and assertions.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Derived,
    Peers,
    ByHand,
    NoAccessors,
    /// What bytemuck has of that.
    Pod,
}

/// How much a crate declares.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) structs: usize,
    pub(super) fields: usize,
}

struct Field {
    name: String,
    ty: &'static str,
    offset: usize,
}

const ARRAY: &str = "[f32; 4]";

/// The types that the fields cycle through, with their sizes. They leave no padding, which `Pod` would refuse.
const TYPES: [(&str, usize); 10] = [
    (ARRAY, 16),
    (ARRAY, 16),
    ("u64", 8),
    ("u32", 4),
    ("u32", 4),
    ("i32", 4),
    ("f32", 4),
    ("f32", 4),
    ("u16", 2),
    ("u16", 2),
];

/// Ends a crate with accessors, so that one that lacks an accessor or a trait does not compile.
const USE: &str = "
pub fn use_accessors(source: &Struct0) -> String {
    let mut copy = Struct0::default().with_field_0([1.0; 4]).with_field_2(source.field_2());
    copy.set_field_3(source.field_3()).set_field_6(source.field_1()[0]);
    format!(\"{:?}\", [copy; 2])
}
";

impl Style {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Derived => "native-struct",
            Self::Peers => "bytemuck + getset",
            Self::ByHand => "by hand",
            Self::NoAccessors => "native-struct, with `no_accessors`",
            Self::Pod => "bytemuck",
        }
    }

    pub(super) fn package_name(self) -> String {
        let words = self.label().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words).join("-")
    }

    /// The lines of `[dependencies]`, for a crate three folders below `target`.
    pub(super) fn dependencies(self) -> &'static str {
        match self {
            Self::Derived | Self::NoAccessors => "native-struct-core = { path = \"../../../../native-struct-core\" }\n",
            Self::Peers => "bytemuck = { version = \"*\", features = [\"derive\"] }\ngetset = \"*\"\n",
            Self::Pod => "bytemuck = { version = \"*\", features = [\"derive\"] }\n",
            Self::ByHand => "",
        }
    }

    pub(super) fn source(self, Size { structs, fields }: Size) -> String {
        let mut size = 0;
        let fields: Vec<_> = (TYPES.iter().cycle().take(fields).enumerate())
            .map(|(index, &(ty, bytes))| {
                size += bytes;
                Field { name: format!("field_{index}"), ty, offset: size - bytes }
            })
            .collect();
        let (prelude, uses) = match self {
            Self::Derived => (DERIVED_PRELUDE, USE),
            Self::Peers => (PEERS_PRELUDE, USE),
            Self::ByHand => (BY_HAND_PRELUDE, USE),
            Self::NoAccessors => (DERIVED_PRELUDE, "pub fn bytes(item: &Struct0) -> &[u8] { item.as_bytes() }\n"),
            Self::Pod => (POD_PRELUDE, "pub fn bytes(item: &Struct0) -> &[u8] { bytemuck::bytes_of(item) }\n"),
        };
        let declare = |name: &str| match self {
            Self::Derived => derived(name, &fields, size, ""),
            Self::Peers => with_peers(name, &fields, size),
            Self::ByHand => by_hand(name, &fields, size),
            Self::NoAccessors => derived(name, &fields, size, ", no_accessors"),
            Self::Pod => pod(name, &fields, size),
        };
        let structs: String = (0..structs).map(|index| declare(&format!("Struct{index}"))).collect();
        [prelude, &structs, uses].concat()
    }
}

const DERIVED_PRELUDE: &str = "use native_struct_core::NativeStruct;\n";

fn derived(name: &str, fields: &[Field], size: usize, more_attributes: &str) -> String {
    let body = body(fields, |field| format!("#[native(offset = {})] ", field.offset));
    format!(
        "
#[derive(NativeStruct, Debug, Default, Clone, Copy)]
#[repr(C)]
#[native(size = {size}{more_attributes})]
pub struct {name} {{\n{body}}}
"
    )
}

const PEERS_PRELUDE: &str = "use bytemuck::{Pod, Zeroable};\nuse getset::{CopyGetters, Setters, WithSetters};\n";

/// The fewest derives that give `x`, `set_x` and `with_x`. Arrays come by value, with no `_mut` or `_at`.
fn with_peers(name: &str, fields: &[Field], size: usize) -> String {
    let body = body(fields, |_| String::new());
    format!(
        "
#[derive(Pod, Zeroable, CopyGetters, Setters, WithSetters, Debug, Default, Clone, Copy)]
#[repr(C)]
#[getset(get_copy = \"pub\", set = \"pub\", set_with = \"pub\")]
pub struct {name} {{\n{body}}}
{}",
        assertions(name, fields, size)
    )
}

const POD_PRELUDE: &str = "use bytemuck::{Pod, Zeroable};\n";

fn pod(name: &str, fields: &[Field], size: usize) -> String {
    let body = body(fields, |_| String::new());
    format!(
        "
#[derive(Pod, Zeroable, Debug, Default, Clone, Copy)]
#[repr(C)]
pub struct {name} {{\n{body}}}
{}",
        assertions(name, fields, size)
    )
}

const BY_HAND_PRELUDE: &str = "\
pub struct Row { pub name: &'static str, pub offset: usize, pub size: usize }
const fn row<T>(name: &'static str, offset: usize) -> Row { Row { name, offset, size: size_of::<T>() } }
";

fn by_hand(name: &str, fields: &[Field], size: usize) -> String {
    let (body, accessors) = (body(fields, |_| String::new()), fields.iter().map(accessors).collect::<String>());
    let rows: String = (fields.iter())
        .map(|Field { name, ty, .. }| {
            format!("        row::<{ty}>(\"{name}\", Self::OFFSET_{}),\n", name.to_uppercase())
        })
        .collect();
    format!(
        "
#[derive(Debug, Default, Clone, Copy)]
#[repr(C)]
pub struct {name} {{\n{body}}}
impl {name} {{
    pub const FIELDS: &[Row] = &[\n{rows}    ];
{accessors}}}
{}",
        assertions(name, fields, size)
    )
}

/// The items that the derive makes for a field.
fn accessors(Field { name, ty, .. }: &Field) -> String {
    let constant = name.to_uppercase();
    let common = format!(
        "    /// The offset of `{name}`.
    pub const OFFSET_{constant}: usize = core::mem::offset_of!(Self, {name});
    /// Sets `{name}`.
    #[inline] pub const fn set_{name}(&mut self, value: {ty}) -> &mut Self {{ self.{name} = value; self }}
    /// Returns a copy with `{name}` set.
    #[inline] #[must_use] pub const fn with_{name}(mut self, value: {ty}) -> Self {{ self.{name} = value; self }}
    /// Returns `{name}`.\n"
    );
    if *ty != ARRAY {
        return format!("{common}    #[inline] pub const fn {name}(&self) -> {ty} {{ self.{name} }}\n");
    }
    format!(
        "{common}    #[inline] pub const fn {name}(&self) -> &{ty} {{ &self.{name} }}
    /// Borrows `{name}` mutably.
    #[inline] pub const fn {name}_mut(&mut self) -> &mut {ty} {{ &mut self.{name} }}
    /// Returns an element of `{name}`.
    #[inline] pub const fn {name}_at(&self, i: usize) -> f32 {{ self.{name}[i] }}
    /// Sets an element of `{name}`.
    #[inline] pub const fn set_{name}_at(&mut self, i: usize, x: f32) -> &mut Self {{ self.{name}[i] = x; self }}\n"
    )
}

fn body(fields: &[Field], attribute: impl Fn(&Field) -> String) -> String {
    fields.iter().map(|field| format!("    {}pub {}: {},\n", attribute(field), field.name, field.ty)).collect()
}

/// In one block, which is the cheapest way to write them.
fn assertions(owner: &str, fields: &[Field], size: usize) -> String {
    let offsets: String = (fields.iter())
        .map(|Field { name, offset, .. }| format!("    assert!(core::mem::offset_of!({owner}, {name}) == {offset});\n"))
        .collect();
    format!("const _: () = {{\n    assert!(size_of::<{owner}>() == {size});\n{offsets}}};\n")
}
