//! Writes the cases in Rust, GLSL, HLSL, OpenCL C, CUDA and WGSL.

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{StructMember, TypeInner};

use super::model::{Case, Language, Struct, Type};

/// The structs, with `option` on each root.
pub(super) fn rust(cases: &[Case], option: &str) -> String {
    let mut items = String::new();
    for case in cases {
        for Struct { name, repr, fields } in &case.0 {
            let rule = if *name == case.root().name { option } else { "" };
            items += &format!("#[derive(NativeStruct, Clone, Copy)] #[repr(C, {repr})] #[native(no_buffer, {rule})]\n");
            items += &format!("struct {name} {{\n");
            for field in fields {
                let hint = field.hint.as_deref().unwrap_or_default();
                let attribute = if field.shader.is_some() { format!("#[native(skip, {hint})]") } else { String::new() };
                items += &format!("    {attribute} {}: {},\n", field.name, field.rust);
            }
            items += "}\n";
        }
    }
    items
}

/// Each root is the element of an array, whose stride is its size.
pub(super) fn glsl(cases: &[Case], rule: &str) -> String {
    let mut text = String::from("#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n");
    text += "#extension GL_EXT_scalar_block_layout : require\n";
    for (number, case) in cases.iter().enumerate() {
        text.extend(case.0.iter().map(|item| format!("struct {} {{ {} }};\n", item.name, c_members(item, glsl_type))));
        let root = &case.root().name;
        text += &format!("layout({rule}, binding = {number}) buffer Block{number} {{ {root} items{number}[]; }};\n");
    }
    text + "void main() {}\n"
}

/// Each root is the element of an array, whose stride is its size.
pub(super) fn hlsl(cases: &[Case]) -> String {
    let mut text = String::new();
    for (number, case) in cases.iter().enumerate() {
        text.extend(case.0.iter().map(|item| format!("struct {} {{ {} }};\n", item.name, c_members(item, hlsl_type))));
        text += &format!("struct Block{number} {{ {} items[2]; }};\n", case.root().name);
        text += &format!("[[vk::binding({number})]] ConstantBuffer<Block{number}> block{number};\n");
    }
    text + "[shader(\"compute\")] [numthreads(1, 1, 1)] void main() {}\n"
}

/// In OpenCL C, or in C++ with CUDA's types.
pub(super) fn c(cases: &[Case], language: Language) -> String {
    let (header, leaf): (_, fn(&_) -> _) = match language {
        Language::Cuda => ("#include <vector_types.h>\n#include <cuda_fp16.h>\n", cuda_type),
        _ => ("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n", opencl_type),
    };
    let items = cases.iter().flat_map(|case| &case.0);
    let items = items.map(|item| format!("typedef struct {{ {} }} {};\n", c_members(item, leaf), item.name));
    items.fold(header.into(), |text: String, item| text + &item)
}

/// `leaf` gives a type that is not an array, and any dimensions that it adds.
fn c_members(item: &Struct, leaf: fn(&Type) -> (String, String)) -> String {
    let declare = |(name, mut ty): (&str, &Type)| {
        let mut dimensions = String::new();
        while let Type::Array(element, len) = ty {
            (dimensions, ty) = (format!("{dimensions}[{len}]"), element);
        }
        let (ty, inner_dimensions) = leaf(ty);
        format!("{ty} {name}{dimensions}{inner_dimensions}; ")
    };
    item.members().map(declare).collect()
}

fn glsl_type(ty: &Type) -> (String, String) {
    let name = match ty {
        Type::Scalar(scalar) => match scalar.split_at(1) {
            ("i", bits) => format!("int{bits}_t"),
            ("u", bits) => format!("uint{bits}_t"),
            (_, bits) => format!("float{bits}_t"),
        },
        Type::Vector(scalar, len) => format!("{}vec{len}", scalar.to_lowercase()),
        Type::Matrix { scalar, columns, rows } => format!("{}mat{columns}x{rows}", scalar.to_lowercase()),
        Type::Struct(name) => name.clone(),
        Type::Array(..) => unreachable!(),
    };
    (name, String::new())
}

fn hlsl_type(ty: &Type) -> (String, String) {
    let scalar = |scalar| glsl_type(&Type::Scalar(scalar)).0;
    let name = match *ty {
        Type::Vector(component, len) => format!("vector<{}, {len}>", scalar(component)),
        Type::Matrix { scalar: component, columns, rows } => {
            format!("matrix<{}, {rows}, {columns}>", scalar(component))
        }
        _ => glsl_type(ty).0,
    };
    (name, String::new())
}

/// CUDA's vectors have OpenCL's names, but for those of `half`. Its scalars are C's.
fn cuda_type(ty: &Type) -> (String, String) {
    let (name, dimensions) = opencl_type(ty);
    let name = match ty {
        Type::Scalar(_) if name.starts_with('u') => name.replacen('u', "unsigned ", 1),
        _ => name.replace("half", "__half"),
    };
    (name, dimensions)
}

fn opencl_type(ty: &Type) -> (String, String) {
    let name = |scalar: &str| {
        let rust = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "F16", "f32", "f64"];
        let c = ["char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "half", "float", "double"];
        c[rust.iter().position(|other| *other == scalar).unwrap()]
    };
    match ty {
        Type::Scalar(scalar) => (name(scalar).into(), String::new()),
        Type::Vector(scalar, len) => (format!("{}{len}", name(scalar)), String::new()),
        Type::Matrix { scalar, columns, rows } => (format!("{}{rows}", name(scalar)), format!("[{columns}]")),
        Type::Struct(name) => (name.clone(), String::new()),
        Type::Array(..) => unreachable!(),
    }
}

/// One case in WGSL, and the size that naga gives its root.
///
/// For a uniform buffer, an attribute is added wherever naga's own numbers break a constraint, and nowhere else.
pub(super) fn wgsl(case: &Case, binding: usize, is_uniform: bool) -> (String, usize) {
    let mut writer = Wgsl { text: String::new(), is_uniform, binding };
    case.0.iter().for_each(|item| writer.structure(item));
    let root = &case.root().name;
    let (_, size) = writer.lay_out(&format!("root: {root}"));
    let (space, ty) = if is_uniform { ("uniform", root.clone()) } else { ("storage", format!("array<{root}>")) };
    writer.text += &format!("@group(0) @binding({binding}) var<{space}> buffer{binding}: {ty};\n");
    Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&writer.parse("")).unwrap();
    (writer.text, size)
}

pub(super) const WGSL_HEADER: &str = "enable f16;\n";

struct Wgsl {
    text: String,
    is_uniform: bool,
    binding: usize,
}

impl Wgsl {
    fn structure(&mut self, item: &Struct) {
        let (mut members, mut follows_struct) = (String::new(), false);
        for (name, ty) in item.members() {
            let member = format!("{name}: {},", self.ty(ty));
            let is_constrained = follows_struct || matches!(ty, Type::Array(..) | Type::Struct(_));
            if self.is_uniform
                && is_constrained
                && !self.lay_out(&format!("{members} {member}")).0.offset.is_multiple_of(16)
            {
                members += " @align(16)";
            }
            members += &format!(" {member}");
            follows_struct = matches!(ty, Type::Struct(_));
        }
        self.text += &format!("struct {} {{{members} }}\n", item.name);
    }

    fn ty(&mut self, ty: &Type) -> String {
        match ty {
            Type::Scalar(scalar) => scalar.to_lowercase(),
            Type::Vector(scalar, len) => format!("vec{len}<{}>", scalar.to_lowercase()),
            Type::Matrix { scalar, columns, rows } => format!("mat{columns}x{rows}<{}>", scalar.to_lowercase()),
            Type::Struct(name) => name.clone(),
            Type::Array(element, len) => {
                let mut element = self.ty(element);
                if self.is_uniform && !self.lay_out(&format!("value: {element}")).1.is_multiple_of(16) {
                    let wrapper = format!("Slot{}At{}", self.binding, self.text.len());
                    self.text += &format!("struct {wrapper} {{ @align(16) value: {element} }}\n");
                    element = wrapper;
                }
                format!("array<{element}, {len}>")
            }
        }
    }

    /// The last member and the size of a struct with these members.
    fn lay_out(&self, members: &str) -> (StructMember, usize) {
        let module = self.parse(&format!("struct Probe {{ {members} }}"));
        let probe = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Probe")).unwrap().1;
        let TypeInner::Struct { members, span } = &probe.inner else { unreachable!() };
        (members.last().unwrap().clone(), *span as usize)
    }

    fn parse(&self, extra: &str) -> naga::Module {
        naga::front::wgsl::parse_str(&format!("{WGSL_HEADER}{}{extra}", self.text)).unwrap()
    }
}
