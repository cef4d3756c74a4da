//! Writes a struct in C and in Rust.

use crate::model::{Alignment, Bits, Member, Naming, Record, Type};

pub(crate) fn c(case: &Record) -> String {
    format!("typedef {} {};\n", c_record(case), case.name)
}

fn c_record(record: &Record) -> String {
    let attribute = match record.alignment {
        Alignment::Natural => String::new(),
        Alignment::Packed => "__attribute__((packed))".into(),
        Alignment::Raised(align) => format!("__attribute__((aligned({align})))"),
    };
    let tag = if record.naming == Naming::Tagged { &record.name } else { "" };
    let members: String = record.members.iter().map(c_member).collect();
    format!("{} {attribute} {tag} {{ {members}}}", keyword(record))
}

fn c_member(Member { name, dimensions, ty }: &Member) -> String {
    let dimensions: String = dimensions.iter().map(|len| format!("[{len}]")).collect();
    match ty {
        Type::Number((_, number)) => format!("{number} {name}{dimensions}; "),
        Type::Pointer { is_const, target: (_, target) } => {
            format!("{}{target} *{name}{dimensions}; ", if *is_const { "const " } else { "" })
        }
        Type::Record(record) if record.naming == Naming::Anonymous => format!("{}; ", c_record(record)),
        Type::Record(record) => format!("{} {name}{dimensions}; ", c_record(record)),
        Type::Bits(bits) => {
            let declare = |bits: &Bits| format!("{} {} : {}; ", sign(bits), bits.name, bits.width);
            format!("unsigned : 0; {}unsigned : 0; ", bits.iter().map(declare).collect::<String>())
        }
    }
}

/// The record, and those inside it.
pub(crate) fn rust(record: &Record) -> String {
    let repr = match record.alignment {
        Alignment::Natural => String::new(),
        Alignment::Packed => ", packed".into(),
        Alignment::Raised(align) => format!(", align({align})"),
    };
    let mut text = format!(
        "#[derive(NativeStruct, Clone, Copy)] #[repr(C{repr})] #[native(no_accessors)] pub {} {} {{ {}}}\n",
        keyword(record),
        record.name,
        record.members.iter().map(rust_field).collect::<String>(),
    );
    for member in &record.members {
        if let Type::Record(inner) = &member.ty {
            text += &rust(inner);
        }
    }
    text
}

fn rust_field(Member { name, dimensions, ty }: &Member) -> String {
    let element = match ty {
        Type::Number((number, _)) => (*number).into(),
        Type::Pointer { is_const, target: (target, _) } => {
            format!("*{} {target}", if *is_const { "const" } else { "mut" })
        }
        Type::Record(record) => record.name.clone(),
        Type::Bits(bits) => {
            let list: Vec<_> =
                bits.iter().map(|bits| format!("{} {}: {}", sign(bits), bits.name, bits.width)).collect();
            return format!("#[native(bits({}))] pub {name}: u32, ", list.join(", "));
        }
    };
    format!("pub {name}: {}, ", dimensions.iter().rfold(element, |element, len| format!("[{element}; {len}]")))
}

fn keyword(record: &Record) -> &'static str {
    if record.is_union { "union" } else { "struct" }
}

fn sign(bits: &Bits) -> &'static str {
    if bits.is_signed { "signed" } else { "unsigned" }
}
